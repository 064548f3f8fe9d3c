//! Building a batch of nodes and scoring their moves.
//!
//! Each step of the work is a short loop over the whole batch. Its boards stay in the cache, waits
//! for memory overlap, and lists take the place of branches that cannot be guessed.

use super::cutoff::Cutoff;
use super::layer::{Candidate, Layer, Node};
use super::place::{PLACES, in_window, place_after, place_of};
use super::recent::{Keys, Recent};
use super::score::Scorer;
use super::trail::Path;
use super::weights::Weights;
use crate::puzzle::{Move, Standard};

/// The most candidates in a batch. One byte numbers them.
pub const BATCH: usize = 256;

/// A list that is written without a branch.
struct Picked<T> {
    items: [T; BATCH],
    count: usize,
}

impl<T: Copy + Default> Picked<T> {
    fn new() -> Self {
        Self { items: [T::default(); BATCH], count: 0 }
    }

    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.count % BATCH] = item;
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    fn all(&self) -> &[T] {
        &self.items[..self.count]
    }
}

pub struct Expander<'a> {
    scorer: Scorer<'a>,
    keys: Keys,
    pub recent: Recent,
    /// By place, a bit for each move that stays on the board.
    exits: [u8; PLACES],
    blank_home: u8,
    /// For each move, the new nodes that can take it, each with its blank's place.
    movers: [Picked<(u32, u8)>; 4],
}

impl<'a> Expander<'a> {
    /// Puts the start, and its candidates, into the first layer.
    pub fn new(puzzle: &Standard, weights: &'a Weights, width: usize, first: &mut Layer) -> Self {
        let (start, size) = (&puzzle.start, puzzle.start.size());
        let mut expander = Self {
            scorer: Scorer::new(puzzle, weights),
            keys: Keys::new(),
            recent: Recent::new(width),
            exits: [0; PLACES],
            blank_home: place_of(size, puzzle.home),
            movers: std::array::from_fn(|_| Picked::new()),
        };
        let (mut board, mut hash) = ([0; PLACES], 0u64);
        for (cell, &tile) in start.tiles().iter().enumerate() {
            let (place, home) =
                (place_of(size, cell), place_of(size, Standard::home_of(tile, puzzle.home)));
            let exits = Move::ALL.into_iter().filter(|&step| size.neighbour(cell, step).is_some());
            expander.exits[usize::from(place)] = exits.map(|step| 1 << step as u8).sum();
            board[usize::from(place)] = home;
            if cell != start.blank() {
                hash = hash.wrapping_add(expander.keys.of_step(home, home, place));
            }
        }
        first.push(
            Node { hash, path: Path::default(), score: expander.scorer.score(start) },
            &board,
        );
        expander.note_moves(0, place_of(size, start.blank()), 0);
        expander.propose_all(first);
        expander
    }

    /// Turns candidates into at most `room` children, unless they are cut off or have been seen
    /// before. Tells how many had been.
    pub fn expand(
        &mut self,
        batch: &[Candidate],
        cutoff: &Cutoff,
        parents: &Layer,
        children: &mut Layer,
        room: usize,
    ) -> usize {
        let mut admitted = Picked::new();
        for (candidate, index) in batch.iter().zip(0..=u8::MAX) {
            admitted.push_if(cutoff.admits(candidate), index);
        }
        let mut hashes = [0; BATCH];
        for (hash, &index) in hashes.iter_mut().zip(admitted.all()) {
            let Candidate { parent, from, blank, home, .. } = batch[usize::from(index)];
            *hash = parents.nodes[parent as usize]
                .hash
                .wrapping_add(self.keys.of_step(home, blank, from));
        }
        let mut is_new = [false; BATCH];
        for (is_new, &hash) in is_new.iter_mut().zip(&hashes[..admitted.count]) {
            *is_new = self.recent.insert(hash);
        }
        let mut new = Picked::new();
        for (&is_new, place) in is_new[..admitted.count].iter().zip(0..=u8::MAX) {
            new.push_if(is_new, place);
        }

        for place in new.all().iter().take(room).map(|&place| usize::from(place)) {
            let Candidate { score, parent, step, from, blank, home } =
                batch[usize::from(admitted.items[place])];
            self.note_moves(children.nodes.len(), blank, 1 << step.opposite() as u8);
            let path = parents.nodes[parent as usize].path.then(step);
            let board = children
                .push(Node { hash: hashes[place], path, score }, parents.board(parent as usize));
            board[usize::from(from) % PLACES] = home;
            board[usize::from(blank) % PLACES] = self.blank_home;
        }
        self.propose_all(children);
        admitted.count - new.count
    }

    #[inline(always)]
    fn note_moves(&mut self, node: usize, blank: u8, way_back: u8) {
        let exits = self.exits[usize::from(blank) % PLACES] & !way_back;
        for (step, movers) in self.movers.iter_mut().enumerate() {
            movers.push_if(exits >> step & 1 == 1, (node as u32, blank));
        }
    }

    fn propose_all(&mut self, layer: &mut Layer) {
        self.propose::<0>(layer);
        self.propose::<1>(layer);
        self.propose::<2>(layer);
        self.propose::<3>(layer);
        self.movers.iter_mut().for_each(|movers| movers.count = 0);
    }

    /// Adds the candidates of the move with this number.
    #[inline(never)]
    fn propose<const STEP: usize>(&self, layer: &mut Layer) {
        let (step, first, mut crossing) = (Move::ALL[STEP], layer.candidates.len(), Picked::new());
        for (&(parent, from), index) in self.movers[STEP].all().iter().zip(0..=u8::MAX) {
            let around = layer.around(parent as usize, from);
            let (change, crosses_home_line) = self.scorer.change::<STEP>(around, from);
            let (home, blank) = (around[in_window(step.vector())], place_after(from, step));
            let score = layer.nodes[parent as usize].score + change;
            layer.candidates.push(Candidate { score, parent, step, from, blank, home });
            crossing.push_if(crosses_home_line, index);
        }
        for index in crossing.all().iter().map(|&index| first + usize::from(index)) {
            let Candidate { parent, from, home, .. } = layer.candidates[index];
            let change =
                self.scorer.conflict_change(layer.board(parent as usize), home, from, step);
            layer.candidates[index].score += change;
        }
    }
}
