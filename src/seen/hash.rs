//! A hash table with chaining.

use super::{BATCH, Key, Modulus, bytes_of};
use crate::puzzle::{NamedGoal, Size, State};
use std::hint::select_unpredictable;
use std::ops::Range;

/// A prime a little over a million: five buckets for each board of the 8-puzzle.
pub const DEFAULT_MODULUS: u32 = 1_000_003;

/// The largest table, whose empty buckets take 200 MB.
pub const MAX_MODULUS: u32 = 50_000_000;

/// A place in `entries`, which is the entry number plus one.
type Link = u32;

/// Every chain ends at this spare entry. A look-up puts the board that it wants there, so that its
/// walk has only one thing to test.
const END: Link = 0;

#[derive(Clone)]
struct Entry<S> {
    state: S,
    /// The next entry, and the bit [`COVERED`].
    link: Link,
}

/// Marks an entry that a newer one stands before in its chain.
const COVERED: Link = 1 << 31;

impl<S> Entry<S> {
    #[inline(always)]
    fn next(&self) -> Link {
        self.link & !COVERED
    }
}

/// A board's bucket is its [`Key`] modulo the table's size. New entries go to the head of a chain.
#[derive(Clone)]
pub struct ChainedHash<S> {
    key: Key,
    modulus: Modulus,
    heads: Vec<Link>,
    entries: Vec<Entry<S>>,
    pub(super) probes: u64,
}

impl<S: State> ChainedHash<S> {
    pub fn new(size: Size, modulus: u32) -> Self {
        let spare = Entry { state: S::pack(&NamedGoal::First.board(size)), link: END };
        Self {
            key: Key::new(size),
            modulus: Modulus::new(modulus),
            heads: vec![END; modulus as usize],
            entries: vec![spare],
            probes: 0,
        }
    }

    pub(super) fn reserve(&mut self, boards: usize) {
        // Look-ups add their entries before they know that the boards are new.
        self.entries.reserve_exact(boards + BATCH + 1);
    }

    pub fn modulus(&self) -> u32 {
        self.modulus.value
    }

    #[inline(always)]
    pub fn bucket(&self, state: &S) -> u32 {
        self.key.modulo(state, self.modulus)
    }

    /// Whether the board with this entry number is first in its chain, and so is found with one probe.
    #[inline(always)]
    pub(super) fn is_first(&self, entry: u32) -> bool {
        self.entries[entry as usize + 1].link & COVERED == 0
    }

    /// Adds up to [`BATCH`] boards, in order, and tells of each whether it was new. It does nothing, and
    /// gives false, if one of them might come to stand before an entry of `undisturbed`.
    #[inline(never)]
    pub(super) fn insert_all(
        &mut self,
        states: &[S],
        are_new: &mut [bool],
        undisturbed: Range<u32>,
    ) -> bool {
        let mut buckets = [0; BATCH];
        let buckets = &mut buckets[..states.len()];
        for (bucket, state) in buckets.iter_mut().zip(states) {
            *bucket = self.bucket(state);
        }
        // One look-up after another would each wait for memory alone. In these loops they wait
        // together, and most are settled by the start of their chain.
        let mut earlier_heads = [END; BATCH];
        for (head, &bucket) in earlier_heads.iter_mut().zip(buckets.iter()) {
            *head = self.heads[bucket as usize];
        }
        let (mut are_settled, mut disturbs) = ([false; BATCH], false);
        for ((is_settled, &head), state) in are_settled.iter_mut().zip(&earlier_heads).zip(states) {
            *is_settled = (head == END) | (self.entries[head as usize].state == *state);
            disturbs |= !*is_settled & undisturbed.contains(&head.wrapping_sub(1));
        }
        if disturbs {
            return false;
        }

        let (mut link, mut probes) = (self.entries.len(), 0);
        self.entries.extend(states.iter().map(|&state| Entry { state, link: END }));
        for (index, (is_new, state)) in are_new.iter_mut().zip(states).enumerate() {
            let bucket = buckets[index] as usize;
            let head = self.heads[bucket];
            *is_new = if are_settled[index % BATCH] & (head == earlier_heads[index % BATCH]) {
                probes += u64::from(head != END);
                head == END
            } else {
                let is_new = self.walk(head, state) == END;
                self.entries[head as usize].link |= COVERED * Link::from(is_new);
                is_new
            };
            // The entry is written either way, and overwritten if it is a duplicate.
            self.entries[link] = Entry { state: *state, link: head };
            self.heads[bucket] = select_unpredictable(*is_new, link as Link, head);
            link += usize::from(*is_new);
        }
        self.entries.truncate(link);
        self.probes += probes;
        true
    }

    /// The boards in a bucket, the newest first.
    pub fn chain(&self, bucket: u32) -> impl Iterator<Item = &S> {
        let follow = |link: Link| (link != END).then(|| &self.entries[link as usize]);
        let entries = std::iter::successors(follow(self.heads[bucket as usize]), move |entry| {
            follow(entry.next())
        });
        entries.map(|entry| &entry.state)
    }

    pub(super) fn entries(&self) -> u32 {
        self.entries.len() as u32 - 1
    }

    /// For each length from 0 up, the chains that had it when the table held `entries` boards.
    pub fn chain_lengths(&self, entries: u32) -> Vec<u32> {
        let mut counts = vec![self.modulus()];
        let mut lengths: Vec<u32> = Vec::with_capacity(entries as usize + 1);
        lengths.push(0);
        // Each entry made one chain one longer.
        for entry in &self.entries[1..=entries as usize] {
            let length = lengths[entry.next() as usize] + 1;
            lengths.push(length);
            counts.resize(counts.len().max(length as usize + 1), 0);
            counts[length as usize - 1] -= 1;
            counts[length as usize] += 1;
        }
        counts
    }

    /// The entry number of a board.
    pub fn find(&mut self, state: &S) -> Option<u32> {
        self.walk(self.heads[self.bucket(state) as usize], state).checked_sub(1)
    }

    /// Adds a board. If it is there already, gives its entry number instead.
    #[inline(always)]
    pub fn insert(&mut self, state: &S) -> Option<u32> {
        let bucket = self.bucket(state);
        let head = self.heads[bucket as usize];
        let found = self.walk(head, state);
        // The entry is added either way and taken back if it is a duplicate, to spare a branch.
        let (is_new, link) = (found == END, self.entries.len());
        self.entries.push(Entry { state: *state, link: head });
        self.entries.truncate(link + usize::from(is_new));
        self.entries[head as usize].link |= COVERED * Link::from(is_new);
        self.heads[bucket as usize] = select_unpredictable(is_new, link as Link, head);
        found.checked_sub(1)
    }

    #[inline(always)]
    fn walk(&mut self, mut link: Link, state: &S) -> Link {
        self.entries[END as usize].state = *state;
        let mut passed = 0;
        while self.entries[link as usize].state != *state {
            link = self.entries[link as usize].next();
            passed += 1;
        }
        self.probes += passed + u64::from(link != END);
        link
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.heads) + bytes_of(&self.entries[1..])
    }
}
