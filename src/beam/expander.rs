//! Building a batch of nodes and scoring their moves.
//!
//! Each step of the work is a short loop over the whole batch. Its boards stay in the cache, waits
//! for memory overlap, and lists take the place of branches that cannot be guessed.

use super::cutoff::Cutoff;
use super::layer::{Candidate, Layer, Node};
use super::place::{PLACES, Places, place_after, place_of};
use super::recent::{Keys, Recent};
use super::score::{Change, Scorer};
use super::trail::Path;
use super::weights::{OFF_BOARD, Weights};
use crate::picked::Picked;
use crate::puzzle::{Board, Move, Standard};

/// The most candidates in a batch. One byte numbers them.
pub const BATCH: usize = Picked::<u8>::ROOM;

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
    pub fn new(
        start: &Board,
        blank_home: usize,
        weights: &'a Weights,
        width: usize,
        first: &mut Layer,
    ) -> Self {
        let size = start.size();
        let mut expander = Self {
            scorer: Scorer::new(size, blank_home, weights),
            keys: Keys::new(),
            recent: Recent::new(width),
            exits: [0; PLACES],
            blank_home: place_of(size, blank_home),
            movers: std::array::from_fn(|_| Picked::new()),
        };
        let (mut homes, mut codes, mut hash): (Places, Places, u64) = ([0; _], [OFF_BOARD; _], 0);
        for (cell, &tile) in start.tiles().iter().enumerate() {
            let (place, home) =
                (place_of(size, cell), place_of(size, Standard::home_of(tile, blank_home)));
            let exits = Move::ALL.into_iter().filter(|&step| size.neighbour(cell, step).is_some());
            expander.exits[usize::from(place)] = exits.map(|step| 1 << step as u8).sum();
            // The blank counts as being at home.
            let counted = if cell == start.blank() { home } else { place };
            homes[usize::from(place)] = home;
            codes[usize::from(home)] = expander.scorer.code(home, counted.into());
            hash = hash.wrapping_add(expander.keys.of_step(home, home, counted));
        }
        first.nodes.push(Node { hash, path: Path::default(), score: expander.scorer.score(start) });
        first.homes.copy(0, &homes);
        first.codes.copy(0, &codes);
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
        for (is_new, &hash) in is_new.iter_mut().zip(&hashes[..admitted.all().len()]) {
            *is_new = self.recent.insert(hash);
        }
        let new = Picked::places_of(&is_new[..admitted.all().len()]);

        for place in new.all().iter().take(room).map(|&place| usize::from(place)) {
            let Candidate { score, parent, step, from, blank, home } =
                batch[usize::from(admitted.all()[place])];
            let (parent, child) = (parent as usize, children.nodes.len());
            self.note_moves(child, blank, 1 << step.opposite() as u8);
            let path = parents.nodes[parent].path.then(step);
            children.nodes.push(Node { hash: hashes[place], path, score });
            let homes = children.homes.copy(child, parents.homes.board(parent));
            homes[usize::from(from) % PLACES] = home;
            homes[usize::from(blank) % PLACES] = self.blank_home;
            let codes = children.codes.copy(child, parents.codes.board(parent));
            codes[usize::from(home) % PLACES] = self.scorer.code(home, from.into());
        }
        self.propose_all(children);
        admitted.all().len() - new.all().len()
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
        self.movers.iter_mut().for_each(Picked::clear);
    }

    /// Adds the candidates of the move with this number.
    #[inline(never)]
    fn propose<const STEP: usize>(&self, layer: &mut Layer) {
        let (step, first, mut crossing) = (Move::ALL[STEP], layer.candidates.len(), Picked::new());
        for (&(parent, from), index) in self.movers[STEP].all().iter().zip(0..=u8::MAX) {
            let Change { gain, home, crosses_home_line } =
                self.scorer.change::<STEP>(layer, parent as usize, from);
            let (score, blank) =
                (layer.nodes[parent as usize].score + gain, place_after(from, step));
            layer.candidates.push(Candidate { score, parent, step, from, blank, home });
            crossing.push_if(crosses_home_line, index);
        }
        for index in crossing.all().iter().map(|&index| first + usize::from(index)) {
            layer.candidates[index].score +=
                self.scorer.crossing_gain(layer, &layer.candidates[index], step);
        }
    }
}
