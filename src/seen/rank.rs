//! A perfect hash: one bit for each arrangement.

use super::{BATCH, Cantor, Met, bytes_of, roomy_vec};
use crate::puzzle::{Packed, Size, State};

/// A table of bits, addressed by Cantor rank. It never collides, and it grows as cells!.
#[derive(Clone)]
pub struct RankTable {
    cantor: Cantor,
    words: Vec<u32>,
    /// If entry numbers are kept: for each word, its newest entry plus one.
    newest: Vec<u32>,
    /// For each entry, its rank and the link to the one before it in its word.
    numbered: Vec<(u32, u32)>,
    /// If costs are kept: for each rank, the least g that it was met with, or 255 if that is not less.
    least_costs: Vec<u8>,
    pub(super) entries: u32,
    pub(super) probes: u64,
}

impl RankTable {
    pub const WORD_BITS: u32 = u32::BITS;

    pub fn new(size: Size) -> Self {
        let cantor = Cantor::new(size);
        let words = vec![0; cantor.count().div_ceil(Self::WORD_BITS as usize)];
        Self {
            cantor,
            words,
            newest: Vec::new(),
            numbered: Vec::new(),
            least_costs: Vec::new(),
            entries: 0,
            probes: 0,
        }
    }

    #[inline(always)]
    pub fn rank(&self, state: &impl State) -> u32 {
        self.cantor.rank(packed(state))
    }

    /// The bits, with rank 0 lowest in the first word.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn rank_all<'a, S: State>(&self, states: impl Iterator<Item = &'a S>, ranks: &mut [u32]) {
        self.cantor.rank_all(states.map(packed), ranks);
    }

    /// Sets the board's bit, and tells whether it was clear.
    #[inline(always)]
    pub fn insert(&mut self, state: &impl State) -> bool {
        self.insert_at(self.rank(state))
    }

    /// The same for up to [`BATCH`] boards.
    #[inline(never)]
    pub(super) fn insert_all(&mut self, states: &[impl State], are_new: &mut [bool]) {
        let mut ranks = [0; BATCH];
        self.rank_all(states.iter(), &mut ranks);
        let (words, mut added) = (&mut self.words[..], 0);
        for (is_new, &rank) in are_new.iter_mut().zip(&ranks) {
            *is_new = set_bit(words, rank);
            added += u32::from(*is_new);
        }
        self.entries += added;
        self.probes += states.len() as u64;
    }

    #[inline(always)]
    fn insert_at(&mut self, rank: u32) -> bool {
        let is_new = set_bit(&mut self.words, rank);
        self.probes += 1;
        self.entries += u32::from(is_new);
        is_new
    }

    pub(super) fn keep_entry_numbers(&mut self) {
        self.newest = vec![0; self.words.len()];
        self.numbered = roomy_vec([]);
    }

    #[inline(always)]
    pub(super) fn insert_numbered(&mut self, state: &impl State) -> Option<u32> {
        self.insert_numbered_at(self.rank(state))
    }

    pub(super) fn keep_costs(&mut self) {
        self.least_costs = vec![u8::MAX; self.cantor.count()];
    }

    #[inline(always)]
    pub(super) fn meet(&mut self, state: &impl State, g: u32) -> Met {
        let rank = self.rank(state);
        if self.holds_cost(g) && !self.lower_cost(rank, g) {
            return Met::AtNoGreaterCost;
        }
        self.insert_numbered_at(rank).map_or(Met::Never, Met::As)
    }

    /// Whether it keeps costs, and can hold this one.
    #[inline(always)]
    pub fn holds_cost(&self, g: u32) -> bool {
        !self.least_costs.is_empty() && g < u8::MAX.into()
    }

    /// Notes a cost that it can hold, without a branch, and tells whether that is the board's least so far.
    /// If it is, the board must then be inserted.
    #[inline(always)]
    pub fn lower_cost(&mut self, rank: u32, g: u32) -> bool {
        let least = &mut self.least_costs[rank as usize];
        let is_least = (g as u8) < *least;
        *least = (*least).min(g as u8);
        self.probes += u64::from(!is_least);
        is_least
    }

    #[inline(always)]
    pub fn insert_numbered_at(&mut self, rank: u32) -> Option<u32> {
        let is_new = self.insert_at(rank);
        let newest = self.newest.get_mut((rank / Self::WORD_BITS) as usize)?;
        if is_new {
            self.numbered.push((rank, std::mem::replace(newest, self.entries)));
            return None;
        }
        let mut entry = *newest - 1;
        while self.numbered[entry as usize].0 != rank {
            entry = self.numbered[entry as usize].1 - 1;
        }
        Some(entry)
    }

    pub fn contains(&mut self, state: &impl State) -> bool {
        let rank = self.rank(state);
        self.probes += 1;
        self.words[(rank / Self::WORD_BITS) as usize] >> (rank % Self::WORD_BITS) & 1 == 1
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.words)
            + bytes_of(&self.newest)
            + bytes_of(&self.numbered)
            + bytes_of(&self.least_costs)
    }
}

/// Tells whether it was clear.
#[inline(always)]
fn set_bit(words: &mut [u32], rank: u32) -> bool {
    let (word, bit) = (&mut words[(rank / u32::BITS) as usize], 1 << (rank % u32::BITS));
    let was_clear = *word & bit == 0;
    *word |= bit;
    was_clear
}

#[inline(always)]
fn packed(state: &impl State) -> Packed {
    state.packed().expect("boards that can be ranked are packed")
}
