//! Getting to a moment: the scout's two runs, then the live search's.

use super::expansion::{ChildRecord, Expansion};
use super::hunt::Hunt;
use super::replay::Replay;
use super::{Course, Landmark, Position, Progress, Stride};
use crate::lab::tree::{Sketch, TreeView};
use crate::notation::read_board;
use crate::puzzle::{Puzzle, State};
use crate::search::{SMALL_CELLS, Search, Settings};
use crate::seen::SeenKind;
use crate::{Error, Report};

/// A moment, in the terms of the live search: it has `begun` this many expansions, and `children`
/// of the last are on show. Beyond the last expansion is the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Moment {
    pub begun: u64,
    pub children: usize,
}

impl Moment {
    fn after(expansions: u64) -> Self {
        Self { begun: expansions, children: usize::MAX }
    }
}

/// Stands for the latest expansion's number when its children were not noted.
const UNNOTED: u64 = u64::MAX;

enum Errand<S> {
    Stride(Stride, Option<S>),
    Hunt(Hunt<S>),
}

pub(super) struct Timeline<S> {
    pub puzzle: Puzzle,
    pub settings: Settings,
    scout: Option<Replay<S>>,
    /// How the search ends, once the scout knows.
    pub ending: Option<Report>,
    pub sketch: Option<Sketch<S>>,
    pub tree: TreeView,
    pub live: Replay<S>,
    pub moment: Moment,
    /// The children of the live search's latest expansion, and that expansion's number.
    pub latest: (u64, Vec<ChildRecord<S>>),
    errand: Option<Errand<S>>,
    /// Whether the last landmark never came.
    pub missed: bool,
}

impl<S: State> Timeline<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let scout = Search::new(puzzle, &settings.with_usual_detector(puzzle.size()));
        Self {
            puzzle: *puzzle,
            settings: *settings,
            scout: Some(Replay::new(scout)),
            ending: None,
            sketch: None,
            tree: TreeView::default(),
            live: Replay::new(Search::new(puzzle, settings)),
            moment: Moment::after(0),
            latest: (0, Vec::new()),
            errand: None,
            missed: false,
        }
    }

    pub fn set_course(&mut self, course: &Course) -> Result<(), Error> {
        let board = match &course.stride {
            Some(Stride::Until(Landmark::Board(text))) => {
                Some(read_board(text, Some(self.puzzle.size()))?)
            }
            _ => None,
        };
        self.moment = match course.position {
            Position { step, child: 0 } => Moment::after(step),
            Position { step, child } => Moment { begun: step.saturating_add(1), children: child },
        };
        self.errand =
            course.stride.clone().map(|stride| Errand::Stride(stride, board.as_ref().map(S::pack)));
        self.missed = false;
        Ok(())
    }

    /// The expansions in the whole search.
    pub fn total(&self) -> u64 {
        self.ending.as_ref().map_or(0, |report| report.counters.expanded)
    }

    pub fn is_over(&self) -> bool {
        self.moment.begun > self.total()
    }

    pub fn progress(&self) -> Progress {
        let scout = self.scout.as_ref().filter(|_| self.ending.is_none());
        let counters = scout.unwrap_or(&self.live).search.counters();
        let target =
            if self.is_hunting() { self.total() } else { self.moment.begun.min(self.total()) };
        Progress {
            expanded: counters.expanded,
            probes: counters.probes,
            target: self.ending.as_ref().map(|_| target),
        }
    }

    fn is_hunting(&self) -> bool {
        matches!(self.errand, Some(Errand::Hunt(_)))
    }

    pub fn advance(&mut self) -> bool {
        if self.ending.is_none() {
            self.scout_the_end();
            return false;
        }
        self.moment.begun = self.moment.begun.min(self.total() + 1);
        if !self.is_hunting() && !self.approach_moment() {
            return false;
        }
        match self.errand.take() {
            Some(Errand::Stride(stride, board)) => self.take_stride(stride, board),
            Some(Errand::Hunt(hunt)) => self.pursue(hunt),
            None => return self.sketch_the_moment(),
        }
        false
    }

    fn scout_the_end(&mut self) {
        let is_small = self.puzzle.size().cells() <= SMALL_CELLS;
        let Some(scout) = &mut self.scout else { return };
        // A plain first run tells which window to sketch. With only one window it can be spared,
        // but on a small board it is over at once, and has the browser compile what a seek runs.
        if self.settings.keeps_nodes() && !is_small {
            let begin = || Sketch::begin(&scout.search, &self.puzzle, &self.settings, 0..u64::MAX);
            let sketch = self.sketch.get_or_insert_with(begin);
            scout.search.advance(scout.search.counters().slice(), sketch);
        } else {
            scout.approach(u64::MAX);
        }
        self.ending = Report::of_search(&scout.search, &self.puzzle, &self.settings);
        if self.ending.is_some() && !self.settings.keeps_nodes() && !self.settings.uses_detector() {
            // They are the same search, and the scout's copies make any moment quick to reach.
            self.live = scout.clone();
        }
    }

    /// Tells whether the sketch is whole and holds the moment.
    fn sketch_the_moment(&mut self) -> bool {
        let window = Sketch::<S>::window(&self.settings, self.moment.begun.min(self.total()));
        self.sketch.take_if(|sketch| sketch.window != window);
        if self.sketch.as_ref().is_some_and(|sketch| sketch.is_whole) {
            return true;
        }
        let Some(scout) = &mut self.scout else { return true };
        let Some(sketch) = &mut self.sketch else {
            if scout.approach(window.start) {
                self.sketch =
                    Some(Sketch::begin(&scout.search, &self.puzzle, &self.settings, window));
                self.tree = TreeView::default();
            }
            return false;
        };
        // The last window also takes in the steps between the last expansion and the end.
        let is_last =
            self.ending.as_ref().is_some_and(|report| report.counters.expanded <= window.end);
        sketch.is_whole = scout.run(if is_last { u64::MAX } else { window.end }, sketch);
        sketch.outcome = scout.search.outcome();
        if sketch.is_whole && self.settings.keeps_nodes() {
            // There is only one window, so the scout's memory can go.
            self.scout = None;
        }
        false
    }

    /// Tells whether the live search stands at the moment, with its latest children noted.
    fn approach_moment(&mut self) -> bool {
        let begun = self.moment.begun;
        if self.is_over() {
            self.latest = (UNNOTED, Vec::new());
            return self.live.approach(u64::MAX);
        }
        if self.latest.0 != begun {
            self.latest = (UNNOTED, Vec::new());
            if !self.live.approach(begun.saturating_sub(1)) {
                return false;
            }
            let mut expansion = Expansion::new(Some(self.puzzle.size()));
            while !self.live.run(begun, &mut expansion) {}
            self.latest = (begun, expansion.children);
        }
        self.moment.children = self.moment.children.min(self.latest.1.len());
        true
    }

    fn take_stride(&mut self, stride: Stride, board: Option<S>) {
        let Moment { begun, children } = self.moment;
        let is_last_child = self.is_over() || children == self.latest.1.len();
        self.moment = match stride {
            Stride::NextChild if is_last_child => Moment { begun: begun + 1, children: 1 },
            Stride::NextChild => Moment { begun, children: children + 1 },
            Stride::PreviousChild if self.is_over() || children <= 1 => {
                Moment::after(begun.saturating_sub(1))
            }
            Stride::PreviousChild => Moment { begun, children: children - 1 },
            Stride::Until(landmark) => return self.begin_hunt(landmark, board),
        };
    }

    /// The child on show.
    pub fn current(&self) -> Option<&ChildRecord<S>> {
        self.latest.1.get(self.moment.children.checked_sub(1)?)
    }

    fn begin_hunt(&mut self, landmark: Landmark, board: Option<S>) {
        if landmark == Landmark::Collision
            && !(self.settings.uses_detector() && self.settings.seen == SeenKind::Hash)
        {
            self.missed = true;
            return;
        }
        let depth = self.current().map_or(0, |record| record.counters.max_depth);
        let hunt = Hunt { landmark, board, depth, bound: self.live.search.bound() };
        if board == Some(S::pack(self.puzzle.start())) {
            self.moment = Moment::after(0);
            return;
        }
        if board.is_some() {
            // A board is wanted where it first appears, which may lie behind.
            self.live.approach(0);
        } else if let Some(index) = hunt.find(&self.latest.1, self.moment.children, hunt.bound) {
            self.moment.children = index + 1;
            return;
        }
        self.latest = (UNNOTED, Vec::new());
        self.errand = Some(Errand::Hunt(hunt));
    }

    fn pursue(&mut self, hunt: Hunt<S>) {
        let mut expansion = Expansion::new(None);
        let expanded = self.live.search.counters().expanded;
        let last = (expanded + self.live.search.counters().slice() / 8 + 1).min(self.total());
        for begun in expanded + 1..=last {
            expansion.children.clear();
            while !self.live.run(begun, &mut expansion) {}
            if let Some(index) = hunt.find(&expansion.children, 0, self.live.search.bound()) {
                self.moment = Moment { begun, children: index + 1 };
                return;
            }
        }
        self.missed = last == self.total();
        self.errand = (!self.missed).then_some(Errand::Hunt(hunt));
    }
}
