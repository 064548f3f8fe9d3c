//! The nodes of a beam at one depth.

use super::place::{MARGIN, PLACES, STRIDE, Window};
use super::trail::Path;
use crate::puzzle::{Move, Size};

/// Boards are copied in pieces of this many bytes, each of which takes a few instructions and no call.
const PIECE: usize = 32;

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
    /// The nodes' boards, end to end, with a margin on both sides.
    homes: Vec<u8>,
    board_bytes: usize,
}

impl Layer {
    pub fn new(capacity: usize, size: Size) -> Self {
        let board_bytes = ((size.rows() - 1) * STRIDE + size.cols()).next_multiple_of(PIECE);
        Self {
            nodes: Vec::with_capacity(capacity),
            candidates: Vec::with_capacity(5 * capacity / 2),
            homes: vec![0; MARGIN + capacity * board_bytes + PLACES + MARGIN],
            board_bytes,
        }
    }

    /// What lies past the board's last place belongs to other boards.
    #[inline(always)]
    pub fn board(&self, node: usize) -> &[u8; PLACES] {
        self.homes[MARGIN + node * self.board_bytes..].first_chunk().expect("there is a margin")
    }

    /// Adds a node, and returns its own copy of the board.
    #[inline(always)]
    pub fn push(&mut self, node: Node, board: &[u8; PLACES]) -> &mut [u8; PLACES] {
        let start = MARGIN + self.nodes.len() * self.board_bytes;
        self.nodes.push(node);
        let own: &mut [u8; PLACES] =
            self.homes[start..].first_chunk_mut().expect("there is a margin");
        for first in [0, PIECE, 2 * PIECE, 3 * PIECE] {
            if first < self.board_bytes {
                own[first..first + PIECE].copy_from_slice(&board[first..first + PIECE]);
            }
        }
        own
    }

    /// Places off the board hold anything.
    #[inline(always)]
    pub fn around(&self, node: usize, blank: u8) -> &Window<u8> {
        self.homes[node * self.board_bytes + usize::from(blank)..]
            .first_chunk()
            .expect("there is a margin")
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.candidates.clear();
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + self.board_bytes)
            + size_of_val(&self.candidates[..])
    }
}
