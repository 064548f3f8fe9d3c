//! `auto` on a big board: a lower bound rises and the best answer falls, until they meet or the
//! plan runs out.

use super::bounds::Bounds;
use super::plan::{Phase, always_proves, plan};
use super::proof::{Proof, grown};
use super::report::least_cost;
use super::{Progress, Report};
use crate::heuristic::HeuristicKind;
use crate::pattern::{Assignment, CacheEntry, Tier};
use crate::puzzle::{Board, CostKind, Puzzle, Standard};
use crate::search::{Algorithm, Counters, Effort, Machine, Options, Settings, Unwatched};
use crate::short::ShortSearch;
use crate::tasks::{Round, Running, Task, Work};

/// The expansions in a slice.
const SLICE: u64 = 10_000;

/// A proof of this many expansions is worth a wider beam first, whose answer may cut it sixfold.
const HARD: u64 = 20_000_000;

/// A gap between answer and bound that IDA* with linear conflict has a chance to close.
const CLOSE: u32 = 10;

pub(super) struct Auto {
    puzzle: Puzzle,
    standard: Standard,
    /// Whether any tables may be used. A search with a budget takes the ones in its plan, so that
    /// what it can prove never depends on earlier requests.
    is_unbounded: bool,
    /// The phases that are left, the present one last.
    phases: Vec<Phase>,
    /// The expansions of the present phase.
    spent: u64,
    /// The iteration of IDA* at the lower bound.
    iteration: Option<Running>,
    /// The expansions of the one before.
    last_iteration: u64,
    proof: Option<Proof>,
    deepening: Option<Machine<Board>>,
    shortening: Option<ShortSearch>,
    bounds: Bounds,
    /// The work of searches that are over.
    earlier: Counters,
}

impl Auto {
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        Self {
            puzzle: *puzzle,
            standard: Standard::of(puzzle),
            is_unbounded: always_proves(puzzle.size(), effort),
            phases: plan(puzzle.size(), effort).into_iter().rev().collect(),
            spent: 0,
            iteration: None,
            last_iteration: 0,
            proof: None,
            deepening: None,
            shortening: None,
            bounds: Bounds { lower: least_cost(puzzle, CostKind::Unit), best: None },
            earlier: Counters::default(),
        }
    }

    /// Works for a slice, and gives the report once there is no more to do.
    #[inline(never)]
    pub fn advance(&mut self) -> Option<Report> {
        let Some(&phase) = self.phases.last().filter(|_| !self.bounds.have_met()) else {
            return self.report();
        };
        let is_over = match phase {
            Phase::Prove(tier, budget) => self.prove(tier) >= budget,
            Phase::Deepen(budget) => self.deepen() >= budget,
            Phase::DeepenIfClose(budget) => {
                self.bounds.gap() > Some(CLOSE) || self.deepen() >= budget
            }
            Phase::Shorten(effort) => self.shorten(effort),
            Phase::ShortenIfHard(effort) => {
                (self.shortening.is_none() && self.work_left() < HARD) || self.shorten(effort)
            }
            Phase::Settle => self.settle(),
        };
        if is_over {
            self.phases.pop();
            self.spent = 0;
        }
        None
    }

    /// Gives the expansions that the phase has had.
    fn prove(&mut self, planned: Tier) -> u64 {
        let tier = match self.best_ready() {
            Some((ready, _)) if self.is_unbounded => ready.max(planned),
            _ => planned,
        };
        if self.iteration.as_ref().is_none_or(|running| running.task.tier() < Some(tier)) {
            self.end_iteration();
            let work = Work::Search(tier, Assignment::whole(self.bounds.lower));
            self.iteration = Some(Running::new(Task::new(&self.standard, work)));
        }
        let Some(running) = &mut self.iteration else { return self.spent };
        let before = running.counters.expanded;
        let result = running.advance();
        self.spent += running.counters.expanded - before;
        if let Some(result) = result {
            self.end_iteration();
            self.last_iteration = result.counters.expanded;
            match result.path() {
                Some(moves) => self.bounds.offer(self.standard.original_path(&moves)),
                // Every move changes g + h by none or by two.
                None => self.bounds.lower += 2,
            }
        }
        self.spent
    }

    fn end_iteration(&mut self) {
        if let Some(running) = self.iteration.take() {
            self.earlier = self.earlier.plus(running.counters);
        }
    }

    fn best_ready(&self) -> Option<(Tier, u64)> {
        CacheEntry::best_ready(self.standard.start.size(), self.standard.home)
    }

    /// About how many expansions the last iteration would take with the present tables.
    fn work_left(&self) -> u64 {
        grown(self.last_iteration, self.bounds.gap().unwrap_or(0))
    }

    /// Tells whether the phase is over.
    fn settle(&mut self) -> bool {
        self.end_iteration();
        let expected = self.work_left();
        let proof = self.proof.get_or_insert_with(|| Proof::new(&self.puzzle, expected));
        proof.advance(&mut self.bounds);
        self.bounds.have_met()
    }

    /// The tasks that it may lend.
    pub fn round(&mut self) -> Option<&mut Round> {
        match (&mut self.shortening, &mut self.proof) {
            (Some(search), _) => Some(&mut search.round),
            (None, Some(proof)) if proof.is_worth_help => Some(&mut proof.round),
            _ => None,
        }
    }

    /// Gives the expansions that the phase has had.
    fn deepen(&mut self) -> u64 {
        let search = self.deepening.get_or_insert_with(|| {
            let options = Options {
                algorithm: Some(Algorithm::Idastar),
                heuristic: Some(HeuristicKind::Conflict),
                max_nodes: Some(u64::MAX),
                ..Options::default()
            };
            Machine::new(
                &self.puzzle,
                &Settings::new(&self.puzzle, &options).expect("they suit any puzzle"),
            )
        });
        search.advance(SLICE, &mut Unwatched);
        self.bounds.lower = search.bound().unwrap_or(self.bounds.lower);
        if let Some(moves) = search.solution() {
            self.bounds.offer(moves);
        }
        self.spent += SLICE;
        self.spent
    }

    /// Tells whether the phase is over.
    fn shorten(&mut self, effort: Effort) -> bool {
        let search = self.shortening.get_or_insert_with(|| ShortSearch::new(&self.puzzle, effort));
        let is_over = search.advance();
        if let Some(moves) = search.best().cloned() {
            self.bounds.offer(moves);
        }
        if let Some(search) = self.shortening.take_if(|_| is_over) {
            self.earlier = self.earlier.plus(search.counters());
        }
        is_over
    }

    fn counters(&self) -> Counters {
        let under_way = [
            self.iteration.as_ref().map(|running| running.counters),
            self.proof.as_ref().map(Proof::counters),
            self.deepening.as_ref().map(Machine::counters),
            self.shortening.as_ref().map(ShortSearch::counters),
        ];
        under_way.into_iter().flatten().fold(self.earlier, Counters::plus)
    }

    /// The best answer so far.
    fn report(&self) -> Option<Report> {
        let lower_bound = (self.bounds.gap()? > 0).then_some(self.bounds.lower);
        Some(Report::solved(
            &self.puzzle,
            Algorithm::Auto,
            CostKind::Unit,
            self.counters(),
            self.bounds.best.clone()?,
            lower_bound,
        ))
    }

    pub fn progress(&self) -> Progress {
        Progress {
            counters: self.counters(),
            tables: match &self.proof {
                Some(proof) => proof.round.tables_done(),
                None => self.iteration.as_ref().and_then(Running::tables_done),
            },
            proof: self.proof.as_ref().and_then(Proof::share_done),
            lower_bound: Some(self.bounds.lower),
            best: self.report(),
        }
    }
}
