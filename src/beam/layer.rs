//! The nodes of a beam at one depth.

use super::boards::Boards;
use super::place::{STRIDE, place_of};
use super::trail::Path;
use super::weights::OFF_BOARD;
use crate::puzzle::{Move, Size};

#[derive(Clone, Copy)]
pub struct Node {
    pub hash: u64,
    pub path: Path,
    pub score: i32,
}

impl Node {
    pub fn is_goal(&self) -> bool {
        self.hash == 0
    }
}

/// A child that has been scored but not built, for most children are dropped.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub score: i32,
    pub parent: u32,
    pub step: Move,
    /// The blank's place in the parent and in the child.
    pub from: u8,
    pub blank: u8,
    /// The home of the tile that slides.
    pub home: u8,
}

pub struct Layer {
    pub nodes: Vec<Node>,
    /// The children of all the nodes.
    pub candidates: Vec<Candidate>,
    /// By place, the home of the tile there. Places off the board hold anything.
    pub homes: Boards,
    /// By home, the code of its tile. Places next to the board hold [`OFF_BOARD`].
    pub codes: Boards,
}

impl Layer {
    pub fn new(capacity: usize, size: Size) -> Self {
        let places = usize::from(place_of(size, size.cells() - 1)) + 1;
        Self {
            nodes: Vec::with_capacity(capacity),
            candidates: Vec::with_capacity(5 * capacity / 2),
            homes: Boards::new(capacity, places, 0),
            // The row below one board is also the row above the next.
            codes: Boards::new(capacity, places + STRIDE + 1, OFF_BOARD),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.candidates.clear();
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + self.homes.board_bytes + self.codes.board_bytes)
            + size_of_val(&self.candidates[..])
    }
}
