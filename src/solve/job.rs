//! One request, worked on a slice at a time.

use super::Report;
use super::auto::Auto;
use super::cheap::Cheap;
use super::cost_table::CostTable;
use super::table::DistanceTable;
use crate::notation::Posed;
use crate::puzzle::{Puzzle, Standard};
use crate::search::{Algorithm, Counters, Search, Settings};
use crate::tasks::{Crew, Round, Task, TaskResult};
use crate::{Error, HAS_EVERY_SEARCH, Options};
use serde::Serialize;

/// A solve that can be paused, so that its caller can show progress or give up.
///
/// ```
/// use slidelab::{Job, Options, Puzzle};
///
/// let mut job = Job::new(&Puzzle::read("867254301", "last")?, &Options::default())?;
/// let report = loop {
///     match job.advance() {
///         Some(report) => break report,
///         None => println!("{} boards so far", job.progress().counters.stored),
///     }
/// };
/// assert_eq!(report.length, Some(31));
/// # Ok::<(), slidelab::Error>(())
/// ```
pub struct Job {
    puzzle: Puzzle,
    settings: Settings,
    method: Method,
    goal_overridden: bool,
    crew: Option<Crew>,
}

/// How far a job has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SolveProgress"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Progress {
    /// The work so far.
    #[serde(flatten)]
    pub counters: Counters,
    /// While tables are being built: the share that is done, from 0 to 1.
    pub tables: Option<f64>,
    /// While the best answer is being proven shortest: the share that is done.
    pub proof: Option<f64>,
    /// No solution costs less than this.
    pub lower_bound: Option<u32>,
    /// The best answer so far.
    pub best: Option<Report>,
}

enum Method {
    /// Parity has answered already.
    Unsolvable,
    Table,
    Auto(Box<Auto>),
    CostTable(Box<CostTable>),
    Cheap(Box<Cheap>),
    Search(Search),
}

impl Job {
    /// Fails if the options do not suit the puzzle.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let settings = Settings::new(puzzle, options)?;
        let is_auto = settings.algorithm == Algorithm::Auto;
        let method = if (is_auto || options.force != Some(true)) && !puzzle.is_solvable() {
            Method::Unsolvable
        } else if is_auto {
            match (puzzle.size().is_small(), settings.has_costs()) {
                (true, false) => Method::Table,
                _ if !HAS_EVERY_SEARCH => unreachable!(),
                (false, false) => Method::Auto(Box::new(Auto::new(puzzle, settings.effort))),
                (true, true) => Method::CostTable(Box::new(CostTable::to(puzzle.goal()))),
                (false, true) => Method::Cheap(Box::new(Cheap::new(puzzle, settings.effort))),
            }
        } else {
            Method::Search(Search::with_settings(puzzle, &settings))
        };
        Ok(Self { puzzle: *puzzle, settings, method, goal_overridden: false, crew: None })
    }

    /// For a puzzle that was read from text, whose report says if its own goal was replaced.
    pub fn of_posed(posed: &Posed, options: &Options) -> Result<Self, Error> {
        Ok(Self { goal_overridden: posed.goal_overridden, ..Self::new(&posed.puzzle, options)? })
    }

    /// Works for a few milliseconds at most, and gives the report once there is one. With a formula,
    /// pass that through [`Report::checked`].
    pub fn advance(&mut self) -> Option<Report> {
        Some(Report { goal_overridden: self.goal_overridden, ..self.advance_method()? })
    }

    /// Like [`Job::advance`], and the work on a big or hard board may go on in the background, on up to
    /// `helpers` more threads. They change nothing in the report, and stop when the job is dropped.
    pub fn advance_with_helpers(&mut self, helpers: usize) -> Option<Report> {
        if self.round().is_some() {
            let mut crew = self.crew.take().unwrap_or_else(Crew::new);
            while let Some((task, result)) = crew.next_result() {
                self.take_back(&task, result);
            }
            while crew.busy() < helpers
                && let Some(task) = self.lend()
            {
                crew.begin(task);
            }
            self.crew = Some(crew);
        }
        self.advance()
    }

    fn round(&mut self) -> Option<&mut Round> {
        match &mut self.method {
            Method::Auto(auto) => auto.round(),
            Method::Cheap(cheap) => cheap.round(),
            _ => None,
        }
    }

    /// A task for a helper, if there is one to spare just now.
    pub(crate) fn lend(&mut self) -> Option<Task> {
        self.round()?.lend()
    }

    pub(crate) fn take_back(&mut self, task: &Task, result: TaskResult) {
        if let Some(round) = self.round() {
            round.take_back(task, result);
        }
    }

    fn advance_method(&mut self) -> Option<Report> {
        let (puzzle, settings) = (&self.puzzle, &self.settings);
        match &mut self.method {
            Method::Unsolvable => {
                Some(Report::unsolvable(puzzle, settings.algorithm, Counters::default()))
            }
            Method::Table => {
                let standard = Standard::of(puzzle);
                let (moves, counters) = DistanceTable::when_built(&standard)?.solve(&standard);
                Some(Report::solved(puzzle, Algorithm::Auto, settings.cost, counters, moves, None))
            }
            Method::Auto(_) | Method::CostTable(_) | Method::Cheap(_) if !HAS_EVERY_SEARCH => {
                unreachable!()
            }
            Method::CostTable(table) => {
                let (moves, counters) = table.solve(puzzle.start())?;
                Some(Report::solved(puzzle, Algorithm::Auto, settings.cost, counters, moves, None))
            }
            Method::Cheap(cheap) => cheap.advance(),
            Method::Auto(auto) => auto.advance(),
            Method::Search(search) => {
                let outcome = search.advance(search.counters().slice())?;
                let moves = search.solution();
                let report = Report::of_search(puzzle, settings, outcome, moves, search.counters());
                Some(report.refused_for(search.refusal()))
            }
        }
    }

    /// Works to the end.
    pub fn finish(mut self) -> Report {
        loop {
            if let Some(report) = self.advance() {
                return report;
            }
        }
    }

    /// The work so far.
    pub fn progress(&self) -> Progress {
        let counters = match &self.method {
            Method::Auto(_) | Method::Cheap(_) if !HAS_EVERY_SEARCH => unreachable!(),
            Method::Auto(auto) => return auto.progress(),
            Method::Cheap(cheap) => return cheap.progress(),
            Method::Unsolvable | Method::Table | Method::CostTable(_) => Counters::default(),
            Method::Search(search) => search.counters(),
        };
        Progress { counters, ..Progress::default() }
    }
}
