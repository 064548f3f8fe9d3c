//! The moves of a node in [bulk](super::bulk), worked out once for each cell and each move that may be left out.

use super::tree::Tree;
use crate::puzzle::{Move, Size, Slide, State};
use std::hint::select_unpredictable;

#[derive(Clone)]
pub(super) struct Onward(Vec<Choice>);

#[derive(Clone, Copy, Default)]
struct Choice {
    /// In the search's move order, and then moves that change nothing.
    slides: [Slide; 4],
    moves: usize,
}

impl Onward {
    pub fn new<S: State>(tree: &Tree<S>) -> Self {
        let choice = |blank: usize, left_out: Option<Move>| {
            let came_from = left_out.and_then(|way_back| tree.size.neighbour(blank, way_back));
            let mut choice = Choice::default();
            for target in tree.exits.from(blank).filter(|&target| Some(target) != came_from) {
                choice.slides[choice.moves] = Slide::new(blank, target);
                choice.moves += 1;
            }
            choice
        };
        let left_out = || Move::ALL.into_iter().map(Some).chain([None]);
        Self(
            (0..tree.size.cells())
                .flat_map(|blank| left_out().map(move |way| choice(blank, way)))
                .collect(),
        )
    }

    /// The number of the moves of a board with this parent, with the move back or without.
    #[inline(always)]
    pub fn choice<S: State>(size: Size, state: &S, parent: &S, skips_back: bool) -> u16 {
        let blank = state.blank();
        let way_back = size.direction(blank, parent.blank()) as usize;
        (5 * blank + select_unpredictable(skips_back, way_back, 4)) as u16
    }

    #[inline(always)]
    pub fn slides(&self, choice: u16) -> (&[Slide; 4], usize) {
        let Choice { slides, moves } = &self.0[usize::from(choice)];
        (slides, *moves)
    }
}
