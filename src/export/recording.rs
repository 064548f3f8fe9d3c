//! Runs a search one turn at a time, and keeps its sketch.

use super::{Document, Excerpt, limits};
use crate::lab::tree::Sketch;
use crate::lab::watch::Scene;
use crate::search::{Child, Counters, Node, NodeIndex, Observer, Search, Settings};
use crate::{Algorithm, Board, Error, Puzzle, Report, SeenKind};

/// What a search did in one turn: it took a node off the frontier, or began an iteration.
#[derive(Default)]
pub struct Turn {
    pub taken: Option<NodeIndex>,
    pub expanded: bool,
    pub restarted: bool,
    pub children: Vec<Child<Board>>,
}

/// A search and its sketch. The sketch begins with the search, so a node's place in it is also
/// its index.
pub struct Recording {
    pub puzzle: Puzzle,
    pub settings: Settings,
    pub search: Search<Board>,
    pub sketch: Sketch<Board>,
    steps: Option<u64>,
    most_expansions: u64,
}

impl Recording {
    pub fn new(excerpt: &Excerpt, limit: u64) -> Result<Self, Error> {
        let Excerpt { puzzle, options, steps } = *excerpt;
        // No export shows the detector, and a hash table takes whole boards of every size.
        let mut settings = Settings::new(&puzzle, &options)?.with_usual_detector(puzzle.size());
        settings.seen = SeenKind::Hash;
        if settings.algorithm == Algorithm::Auto {
            settings.algorithm = Algorithm::Bfs;
        }
        let search = Search::new(&puzzle, &settings);
        let mut sketch = Sketch::begin(&search, &puzzle, &settings, 0..u64::MAX);
        sketch.outcome = search.outcome();
        let most_expansions = limits::for_size(limit, puzzle.size());
        Ok(Self { puzzle, settings, search, sketch, steps, most_expansions })
    }

    /// Takes the next turn, if the excerpt has one.
    pub fn next_turn(&mut self) -> Result<Option<Turn>, Error> {
        if self.search.outcome().is_some() || self.steps == Some(self.search.counters().expanded) {
            return Ok(None);
        }
        let mut witness = Witness { sketch: &mut self.sketch, turn: Turn::default() };
        let outcome = self.search.advance(1, &mut witness);
        let turn = witness.turn;
        self.sketch.outcome = outcome;
        if self.search.counters().expanded > self.most_expansions {
            return Err(Error::SearchTooLong { most: self.most_expansions });
        }
        Ok(Some(turn))
    }

    pub fn finish(mut self) -> Result<Self, Error> {
        while self.next_turn()?.is_some() {}
        Ok(self)
    }

    /// All that has been recorded so far.
    pub fn scene(&self) -> Scene<'_, Board> {
        let cut = self.sketch.cut(self.search.counters().expanded, 0, true);
        let rebuilt = self.sketch.solution();
        Scene { sketch: &self.sketch, settings: &self.settings, cut, rebuilt }
    }

    pub fn title(&self) -> String {
        format!("{}: {} → {}", self.settings.algorithm, self.puzzle.start(), self.puzzle.goal())
    }

    pub fn report(&self) -> Option<Report> {
        Report::of_search(&self.search, &self.puzzle, &self.settings)
    }

    pub fn document(&self, text: String) -> Document {
        Document { text, report: self.report() }
    }
}

/// Notes one turn, and passes everything on to the sketch.
struct Witness<'a> {
    sketch: &'a mut Sketch<Board>,
    turn: Turn,
}

impl Observer<Board> for Witness<'_> {
    fn restarted(&mut self, root: &Node<Board>) {
        self.turn.restarted = true;
        self.sketch.restarted(root);
    }

    fn popped(&mut self, index: NodeIndex) {
        self.turn.taken = Some(index);
        self.sketch.popped(index);
    }

    fn expanding(&mut self, index: NodeIndex) {
        self.turn.expanded = true;
        self.sketch.expanding(index);
    }

    fn child(&mut self, child: &Child<Board>, counters: impl FnOnce() -> Counters) {
        self.turn.children.push(*child);
        self.sketch.child(child, counters);
    }
}
