//! Beam search: a breadth-first search that keeps only the best nodes of each layer.

use super::cutoff::Cutoff;
use super::expander::{BATCH, Expander};
use super::layer::Layer;
use super::place::{PLACES, cell_of, place_of};
use super::trail::{Path, STRETCH, Trail};
use super::weights::{UNIT, Weights};
use crate::Counters;
use crate::puzzle::{Board, Move, Size, Standard};

/// The candidates that one call to [`Beam::advance`] looks at.
const SLICE: usize = 64 * BATCH;

/// The layers without a better score after which a beam gives up.
const PATIENCE: usize = 120;

/// The best-scoring node so far.
struct Leader {
    score: i32,
    path: Path,
    depth: usize,
}

pub struct Beam<'a> {
    size: Size,
    blank_home: usize,
    width: usize,
    length_to_beat: Option<usize>,
    expander: Expander<'a>,
    parents: Layer,
    children: Layer,
    /// The depth of the children.
    depth: usize,
    cutoff: Cutoff,
    /// How many of the parents' candidates have been looked at.
    examined: usize,
    /// How many of those passed the cutoff but had been seen before.
    duplicates: usize,
    trail: Trail,
    leader: Leader,
}

impl<'a> Beam<'a> {
    /// For a standard puzzle.
    pub fn new(
        start: &Board,
        blank_home: usize,
        weights: &'a Weights,
        width: usize,
        length_to_beat: Option<usize>,
    ) -> Self {
        let size = start.size();
        let mut children = Layer::new(capacity(width), size);
        Self {
            size,
            blank_home,
            width,
            length_to_beat,
            expander: Expander::new(start, blank_home, weights, width, &mut children),
            parents: Layer::new(capacity(width), size),
            children,
            depth: 0,
            cutoff: Cutoff::NONE,
            examined: 0,
            duplicates: 0,
            trail: Trail::default(),
            leader: Leader { score: i32::MAX, path: Path::default(), depth: 0 },
        }
    }

    /// Does a slice of work, within one layer. At the end it returns the path to the best board
    /// that it found, which is the goal unless the beam gave up.
    pub fn advance(&mut self, counters: &mut Counters) -> Option<Vec<Move>> {
        if self.examined == self.parents.candidates.len() {
            self.count_layer(counters);
            let best = self.best_child();
            if let Some(node) = best.map(|best| self.children.nodes[best])
                && (node.is_goal() || node.score < self.leader.score)
            {
                self.leader = Leader { score: node.score, path: node.path, depth: self.depth };
            }
            match best.filter(|&best| !self.children.nodes[best].is_goal() && self.has_hope()) {
                Some(best) => self.descend(best),
                None => return Some(self.trail.moves(self.leader.path, self.leader.depth)),
            }
        }
        let end = self.parents.candidates.len().min(self.examined + SLICE);
        for batch in self.parents.candidates[self.examined..end].chunks(BATCH) {
            let room = capacity(self.width) - self.children.nodes.len();
            self.duplicates +=
                self.expander.expand(batch, &self.cutoff, &self.parents, &mut self.children, room);
        }
        self.examined = end;
        None
    }

    /// The scores of the newest layer.
    pub fn scores(&self) -> impl Iterator<Item = i32> {
        self.children.nodes.iter().map(|node| node.score)
    }

    /// A board of the newest layer.
    pub fn board(&self, node: usize) -> Board {
        Board::from_fn(self.size, |cell| {
            let home = self.children.homes.board(node)[usize::from(place_of(self.size, cell))];
            Standard::tile_at(cell_of(self.size, home), self.blank_home)
        })
    }

    fn best_child(&self) -> Option<usize> {
        let (mut best, mut least) = (None, i32::MAX);
        for (index, node) in self.children.nodes.iter().enumerate() {
            if node.is_goal() {
                return Some(index);
            } else if node.score < least {
                (best, least) = (Some(index), node.score);
            }
        }
        best
    }

    fn has_hope(&self) -> bool {
        self.length_to_beat.is_none_or(|length| self.depth + 1 < length)
            && self.depth < self.leader.depth + PATIENCE
    }

    /// Makes the children the parents.
    fn descend(&mut self, best: usize) {
        self.cutoff = self.choose_cutoff(best);
        std::mem::swap(&mut self.parents, &mut self.children);
        self.children.clear();
        if self.depth > 0 && self.depth.is_multiple_of(STRETCH) {
            self.trail.checkpoint(self.parents.nodes.iter_mut().map(|node| &mut node.path));
        }
        (self.examined, self.duplicates) = (0, 0);
        self.depth += 1;
    }

    fn choose_cutoff(&self, best: usize) -> Cutoff {
        // The score sees least far at the start, so width gains least there. It is full from a third of the way.
        let percent =
            self.length_to_beat.map_or(100, |length| (25 + 225 * self.depth / length).min(100));
        let width = (self.width * percent).div_ceil(100);
        // A beam that has stopped gaining must look farther afield.
        let stall = (self.depth - self.leader.depth) as i32;
        let (spread, pull) = ((20 + 2 * stall).min(100), (4 + stall) * UNIT / 64);
        // The next layer will lose about as many to duplicates as the last one did.
        Cutoff::new(
            &self.children.candidates,
            width + self.duplicates,
            spread,
            &self.handicaps(best, pull),
        )
    }

    /// For each place, what it costs the blank to be there and not at the outermost unfinished
    /// cell of a child. Without this, a beam may leave a swapped pair behind for good.
    fn handicaps(&self, child: usize, pull: i32) -> [i32; PLACES] {
        let (size, board) = (self.size, self.children.homes.board(child));
        let is_unfinished =
            |&cell: &usize| board[usize::from(place_of(size, cell))] != place_of(size, cell);
        let unfinished = (0..size.cells()).filter(is_unfinished);
        let outermost = unfinished
            .max_by_key(|&cell| size.distance(cell, self.blank_home))
            .unwrap_or(self.blank_home);
        let mut handicaps = [0; PLACES];
        for cell in 0..size.cells() {
            handicaps[usize::from(place_of(size, cell))] =
                pull * size.distance(cell, outermost) as i32;
        }
        handicaps
    }

    fn count_layer(&self, counters: &mut Counters) {
        let nodes = self.children.nodes.len() as u64;
        let layer_bytes = self.parents.bytes() + self.children.bytes();
        let bytes = layer_bytes + self.expander.recent.bytes() + self.trail.bytes();
        counters.expanded += nodes;
        counters.stored += nodes;
        counters.generated += self.children.candidates.len() as u64;
        counters.duplicates += self.duplicates as u64;
        counters.peak_frontier = counters.peak_frontier.max(nodes);
        counters.max_depth = counters.max_depth.max(self.depth as u32);
        counters.bytes = counters.bytes.max(bytes as u64);
    }
}

/// The most nodes in a layer. A cutoff admits all of a tie, so it overshoots the width a little.
fn capacity(width: usize) -> usize {
    width + width / 4
}
