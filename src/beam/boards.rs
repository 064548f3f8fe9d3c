//! A byte for each place of each node of a layer.

use super::place::{MARGIN, Places, Window};

/// Boards are copied in pieces of this many bytes, each of which takes a few instructions and no call.
const PIECE: usize = 32;

pub struct Boards {
    /// End to end, with a margin on both sides.
    bytes: Vec<u8>,
    pub board_bytes: usize,
}

impl Boards {
    /// Each board has at least `places`. The margin before the first holds `filler`.
    pub fn new(capacity: usize, places: usize, filler: u8) -> Self {
        let board_bytes = places.next_multiple_of(PIECE);
        let mut bytes = vec![0; MARGIN + capacity * board_bytes + size_of::<Places>() + MARGIN];
        bytes[..MARGIN].fill(filler);
        Self { bytes, board_bytes }
    }

    /// What lies past the board's last place belongs to other boards.
    #[inline(always)]
    pub fn board(&self, node: usize) -> &Places {
        self.bytes[MARGIN + node * self.board_bytes..].first_chunk().expect("there is a margin")
    }

    /// Gives a node its own copy of a board, and returns that.
    #[inline(always)]
    pub fn copy(&mut self, node: usize, board: &Places) -> &mut Places {
        let start = MARGIN + node * self.board_bytes;
        let own: &mut Places = self.bytes[start..].first_chunk_mut().expect("there is a margin");
        for first in [0, PIECE, 2 * PIECE, 3 * PIECE, 4 * PIECE] {
            if first < self.board_bytes {
                own[first..first + PIECE].copy_from_slice(&board[first..first + PIECE]);
            }
        }
        own
    }

    #[inline(always)]
    pub fn around(&self, node: usize, place: u8) -> &Window<u8> {
        self.bytes[node * self.board_bytes + usize::from(place)..]
            .first_chunk()
            .expect("there is a margin")
    }
}
