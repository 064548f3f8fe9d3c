//! The Cantor rank: a board's place in the sorted list of all arrangements.
//!
//! It is Σ (smaller tiles to the right of cell i) × (cells − 1 − i)!, with the blank as 0.

use crate::puzzle::{Board, Packed, Size};
use std::sync::OnceLock;

/// The first and the last four cells are looked up whole.
const CHUNK: usize = 4;
const CHUNK_VALUES: usize = 1 << (4 * CHUNK);
const CHUNK_ORDERS: u32 = 24;

/// What four cells tell when they are the first of a board, and when they are the last.
struct Chunks {
    /// The rank so far in the high half, and the set of the tiles used in the low half.
    head: Box<[u32; CHUNK_VALUES]>,
    /// The rank of the four among themselves.
    tail: Box<[u8; CHUNK_VALUES]>,
}

/// Ranks the boards of one size.
#[derive(Clone, Copy)]
pub struct Cantor {
    size: Size,
    cells: usize,
    chunks: Option<&'static Chunks>,
}

impl Cantor {
    /// 12! is the last factorial that fits in 32 bits, and its table of bits takes 60 MB.
    pub const MAX_CELLS: usize = 12;

    /// # Panics
    /// Above [`Self::MAX_CELLS`].
    pub fn new(size: Size) -> Self {
        static CHUNKS: [OnceLock<Chunks>; Cantor::MAX_CELLS + 1] = [const { OnceLock::new() }; _];
        let cells = size.cells();
        let chunks = (cells >= 2 * CHUNK).then(|| CHUNKS[cells].get_or_init(|| Chunks::new(cells)));
        Self { size, cells, chunks }
    }

    /// The number of ranks.
    pub fn count(&self) -> usize {
        (1..=self.cells).product()
    }

    #[inline(always)]
    pub fn rank(&self, state: Packed) -> u32 {
        // The 8-puzzle gets a copy of the code in which the loop is unrolled.
        if self.cells == 9 { self.rank_of(state, 9) } else { self.rank_of(state, self.cells) }
    }

    /// Ranks many boards, and asks for their size only once.
    pub fn rank_all(&self, states: impl Iterator<Item = Packed>, ranks: &mut [u32]) {
        let pairs = ranks.iter_mut().zip(states);
        if self.cells == 9 {
            pairs.for_each(|(rank, state)| *rank = self.rank_of(state, 9));
        } else {
            pairs.for_each(|(rank, state)| *rank = self.rank_of(state, self.cells));
        }
    }

    #[inline(always)]
    fn rank_of(&self, state: Packed, cells: usize) -> u32 {
        let Some(chunks) = self.chunks else {
            return Prefix::default().extended(state.0, cells, cells).rank;
        };
        let head = chunks.head[(state.0 >> 48) as usize];
        let tail = chunks.tail[state.digits(cells) as u16 as usize];
        let prefix = Prefix { rank: head >> 16, used: head & 0xffff };
        let prefix = prefix.extended(state.0 << 16, cells - 2 * CHUNK, cells - CHUNK);
        prefix.rank * CHUNK_ORDERS + u32::from(tail)
    }

    /// The board that has this rank.
    ///
    /// # Panics
    /// If the rank is not below [`Self::count`].
    pub fn board(&self, rank: u32) -> Board {
        let order = order_with_rank(self.cells, rank as usize);
        Board::from_fn(self.size, |cell| order[cell])
    }
}

/// The order of the numbers below `count` that has this rank.
pub fn order_with_rank(count: usize, rank: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..count as u8).collect();
    let (mut rest, mut weight) = (rank, (1..=count).product::<usize>());
    let mut next = || {
        weight /= unused.len();
        let smaller = rest / weight;
        rest %= weight;
        unused.remove(smaller)
    };
    (0..count).map(|_| next()).collect()
}

/// The Cantor sum over the first cells of a board, in Horner's form.
#[derive(Clone, Copy, Default)]
struct Prefix {
    rank: u32,
    used: u32,
}

impl Prefix {
    /// Takes in the highest `count` cells of `word`, when `remaining` cells are still to come.
    #[inline(always)]
    fn extended(mut self, mut word: u64, count: usize, mut remaining: usize) -> Self {
        for _ in 0..count {
            let tile = (word >> 60) as u32;
            // The smaller tiles that are not to the left must be to the right.
            let smaller_to_the_right = (!self.used & ((1 << tile) - 1)).count_ones();
            self.rank = self.rank * remaining as u32 + smaller_to_the_right;
            self.used |= 1 << tile;
            word <<= 4;
            remaining -= 1;
        }
        self
    }
}

impl Chunks {
    fn new(cells: usize) -> Self {
        let mut chunks = Self { head: zeroed(), tail: zeroed() };
        let tiles = (1 << cells) - 1;
        for chunk in 0..cells << 12 {
            let word = (chunk as u64) << 48;
            let head = Prefix::default().extended(word, CHUNK, cells);
            if (head.used & tiles).count_ones() as usize == CHUNK {
                let all_others_used = Prefix { rank: 0, used: !head.used };
                chunks.head[chunk] = head.rank << 16 | head.used;
                chunks.tail[chunk] = all_others_used.extended(word, CHUNK, CHUNK).rank as u8;
            }
        }
        chunks
    }
}

fn zeroed<T: Clone + Default + std::fmt::Debug>() -> Box<[T; CHUNK_VALUES]> {
    vec![T::default(); CHUNK_VALUES].try_into().expect("the lengths are equal")
}
