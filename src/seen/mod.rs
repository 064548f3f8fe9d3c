//! Duplicate detectors: three answers to "have I met this board before?".
//!
//! All three give the same answers, and so the same search. They differ in what an answer costs,
//! which each counts in *probes*: keys compared, or bits tested.

mod cantor;
mod hash;
mod key;
mod rank;
mod set;

pub use cantor::{Cantor, order_with_rank};
pub use hash::{ChainedHash, DEFAULT_MODULUS, MAX_MODULUS};
pub use key::{Key, Modulus};
pub use rank::RankTable;
pub use set::OrderedSet;

use crate::picked::Picked;
use crate::puzzle::{Size, State};
use std::ops::Range;

choices! {
    /// Which detector a search uses.
    pub enum SeenKind for "seen" {
        /// One bit for each arrangement, addressed by its Cantor rank
        Rank = "rank",
        /// A hash table with chains: the board as a number, modulo the table's size
        Hash = "hash",
        /// An ordered set: a balanced search tree of boards
        Set = "set",
    }
}

/// The most boards that [`Seen::insert_all`] takes at once.
pub const BATCH: usize = Picked::<u8>::ROOM;

/// Whether a board was met before.
pub enum Met {
    Never,
    /// With this entry number.
    As(u32),
    /// And then it cost no more. Only a table that keeps costs can tell.
    AtNoGreaterCost,
}

/// A set of boards. Each has an *entry number*: how many boards were added before it.
#[derive(Clone)]
pub enum Seen<S> {
    Rank(RankTable),
    Hash(ChainedHash<S>),
    Set(OrderedSet<S>),
}

impl<S: State> Seen<S> {
    /// An empty detector. Only `hash` uses the modulus.
    ///
    /// # Panics
    /// If `rank` is asked for more than [`Cantor::MAX_CELLS`], or the modulus is 0.
    pub fn new(kind: SeenKind, size: Size, modulus: u32) -> Self {
        match kind {
            SeenKind::Rank => Self::Rank(RankTable::new(size)),
            SeenKind::Hash => Self::Hash(ChainedHash::new(size, modulus)),
            SeenKind::Set => Self::Set(OrderedSet::default()),
        }
    }

    /// Adds a board, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, state: &S) -> bool {
        match self {
            Self::Rank(table) => table.insert(state),
            Self::Hash(table) => table.insert(state).is_none(),
            Self::Set(set) => set.insert(state).is_none(),
        }
    }

    /// The same as [`Self::insert`], kept out of a loop that seldom needs it.
    #[inline(never)]
    pub(crate) fn insert_apart(&mut self, state: S) -> bool {
        self.insert(&state)
    }

    /// Makes an empty detector ready for [`Self::insert_numbered`]. Only bits need anything more.
    pub fn keep_entry_numbers(&mut self) {
        if let Self::Rank(table) = self {
            table.keep_entry_numbers();
        }
    }

    /// Adds a board. If it is there already, gives its entry number instead. A table of bits can do
    /// that only after [`Self::keep_entry_numbers`].
    #[inline(always)]
    pub fn insert_numbered(&mut self, state: &S) -> Option<u32> {
        match self {
            Self::Rank(table) => table.insert_numbered(state),
            Self::Hash(table) => table.insert(state),
            Self::Set(set) => set.insert(state),
        }
    }

    /// Gives a table of bits a byte for each board's least cost. That spares most look-ups of entry
    /// numbers, and pays in a search that meets much of the table.
    pub fn keep_costs(&mut self) {
        if let Self::Rank(table) = self {
            table.keep_costs();
        }
    }

    /// Like [`Self::insert_numbered`], for a board that was reached at this cost.
    #[inline(always)]
    pub fn meet(&mut self, state: &S, g: u32) -> Met {
        match self {
            Self::Rank(table) => table.meet(state, g),
            _ => self.insert_numbered(state).map_or(Met::Never, Met::As),
        }
    }

    /// Whether a look-up of the board with this entry number would now take just one probe.
    #[inline(always)]
    pub fn takes_one_probe(&self, entry: u32) -> bool {
        match self {
            Self::Rank(_) => true,
            Self::Hash(table) => table.is_first(entry),
            Self::Set(_) => false,
        }
    }

    /// Adds up to [`BATCH`] boards, in order. Lists the numbers of those that were new.
    /// It refuses if that might make an entry of `undisturbed` take more probes than one.
    pub(crate) fn insert_all(
        &mut self,
        states: &[S],
        undisturbed: Range<u32>,
    ) -> Option<Picked<u8>> {
        let mut are_new = [false; BATCH];
        let are_new = &mut are_new[..states.len()];
        match self {
            Self::Rank(table) => table.insert_all(states, are_new),
            Self::Hash(table) => table.insert_all(states, are_new, undisturbed).then_some(())?,
            Self::Set(set) => {
                for (is_new, state) in are_new.iter_mut().zip(states) {
                    *is_new = set.insert(state).is_none();
                }
            }
        }
        Some(Picked::places_of(are_new))
    }

    /// Makes room for this many more boards.
    pub fn reserve(&mut self, boards: usize) {
        if let Self::Hash(table) = self {
            table.reserve(boards);
        }
    }

    pub fn contains(&mut self, state: &S) -> bool {
        match self {
            Self::Rank(table) => table.contains(state),
            Self::Hash(table) => table.find(state).is_some(),
            Self::Set(set) => set.find(state).is_some(),
        }
    }

    /// The boards that were added.
    pub fn entries(&self) -> u32 {
        match self {
            Self::Rank(table) => table.entries,
            Self::Hash(table) => table.entries(),
            Self::Set(set) => set.len,
        }
    }

    pub fn probes(&self) -> u64 {
        match self {
            Self::Rank(table) => table.probes,
            Self::Hash(table) => table.probes,
            Self::Set(set) => set.probes,
        }
    }

    /// The memory in use, without the room that is held in reserve for growth.
    pub fn bytes(&self) -> u64 {
        match self {
            Self::Rank(table) => table.bytes(),
            Self::Hash(table) => table.bytes(),
            Self::Set(set) => set.bytes(),
        }
    }
}

/// The memory that these items fill.
pub(crate) fn bytes_of<T>(items: &[T]) -> u64 {
    size_of_val(items) as u64
}

/// A vector that a short search never has to move.
pub(crate) fn roomy_vec<T>(first: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::with_capacity(4096);
    items.extend(first);
    items
}
