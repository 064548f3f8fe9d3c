//! A perfect hash: one bit for each arrangement.

use super::{Cantor, bytes_of};
use crate::puzzle::{Packed, Size, State};

/// A table of bits, addressed by Cantor rank. It never collides, and it grows as cells!.
#[derive(Clone)]
pub struct RankTable {
    cantor: Cantor,
    words: Vec<u32>,
    pub(super) entries: u32,
    pub(super) probes: u64,
}

impl RankTable {
    pub const WORD_BITS: u32 = u32::BITS;

    pub fn new(size: Size) -> Self {
        let cantor = Cantor::new(size);
        let words = vec![0; cantor.count().div_ceil(Self::WORD_BITS as usize)];
        Self { cantor, words, entries: 0, probes: 0 }
    }

    #[inline(always)]
    pub fn rank(&self, state: &impl State) -> u32 {
        self.cantor.rank(packed(state))
    }

    /// The bits, with rank 0 lowest in the first word.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub(super) fn rank_all<'a, S: State>(
        &self,
        states: impl Iterator<Item = &'a S>,
        ranks: &mut [u32],
    ) {
        self.cantor.rank_all(states.map(packed), ranks);
    }

    /// Sets the board's bit, and tells whether it was clear.
    #[inline(always)]
    pub fn insert(&mut self, state: &impl State) -> bool {
        self.insert_at(self.rank(state))
    }

    #[inline(always)]
    pub(super) fn insert_at(&mut self, rank: u32) -> bool {
        let (word, bit) = self.probe(rank);
        let is_new = *word & bit == 0;
        *word |= bit;
        self.entries += u32::from(is_new);
        is_new
    }

    pub fn contains(&mut self, state: &impl State) -> bool {
        let (word, bit) = self.probe(self.rank(state));
        *word & bit != 0
    }

    #[inline(always)]
    fn probe(&mut self, rank: u32) -> (&mut u32, u32) {
        self.probes += 1;
        (&mut self.words[(rank / Self::WORD_BITS) as usize], 1 << (rank % Self::WORD_BITS))
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.words)
    }
}

#[inline(always)]
fn packed(state: &impl State) -> Packed {
    state.packed().expect("boards that can be ranked are packed")
}
