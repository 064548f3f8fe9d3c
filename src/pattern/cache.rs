//! The tables that have been built, kept between requests and shared between threads.

use super::build::Build;
use super::layout::{Layout, Pattern, Target};
use super::orders::MOST_TILES;
use super::partition::Tier;
use super::repeats::{Automaton, automaton};
use super::table::{Shape, Table};
use crate::puzzle::Size;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

/// Sets of tables that are kept. One may be large (35 or 53 MB); the others take 7 MB or less each.
const MOST_KEPT: usize = 6;

/// The newest is last.
static KEPT: Mutex<Vec<Arc<CacheEntry>>> = Mutex::new(Vec::new());

/// Names the tables of one tier, for the standard goal whose blank is at `home`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CacheKey {
    pub size: Size,
    pub home: usize,
    pub tier: Tier,
}

/// A whole set of tables.
pub struct Databases {
    pub key: CacheKey,
    pub tables: Vec<Arc<Table>>,
    pub partitions: Vec<Vec<Pattern>>,
    repeats: OnceLock<Automaton>,
    /// The nodes that searches have expanded with these tables, in all requests.
    pub usage: AtomicU64,
}

impl Databases {
    pub fn bytes(&self) -> u64 {
        self.tables.iter().map(|table| 8 * table.bits.len() as u64).sum()
    }

    pub fn repeats(&self) -> &Automaton {
        self.repeats.get_or_init(|| automaton(self.key.size, self.key.tier.longest_repeat()))
    }
}

/// A place for one set of tables. Whoever needs them works on them, and if that request is
/// cancelled, the next goes on from there.
pub struct CacheEntry {
    key: CacheKey,
    layout: Layout,
    /// By the number of tiles.
    shapes: [OnceLock<Arc<Shape>>; MOST_TILES + 1],
    /// One for each of the layout's targets, so that threads can each build their own.
    slots: Vec<Slot>,
    done: OnceLock<Arc<Databases>>,
}

#[derive(Default)]
struct Slot {
    build: Mutex<Option<Build>>,
    /// The thousandths of the build that are done. Reading them must not wait for its lock.
    thousandths: AtomicU64,
    table: OnceLock<Arc<Table>>,
}

/// Nothing that is guarded here is left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

impl CacheEntry {
    /// The entry for these tables, which is empty unless it is kept from before.
    pub fn of(key: CacheKey) -> Arc<Self> {
        let mut kept = lock(&KEPT);
        let earlier =
            kept.iter().position(|entry| entry.key == key).map(|index| kept.remove(index));
        // Tables that a search is using stay, or two searches would throw out each other's for ever.
        let is_used = |entry: &Arc<Self>| Arc::strong_count(entry) > 1;
        if key.tier == Tier::Large {
            kept.retain(|entry| entry.key.tier != Tier::Large || is_used(entry));
        }
        while kept.len() >= MOST_KEPT
            && let Some(oldest) = kept.iter().position(|entry| !is_used(entry))
        {
            kept.remove(oldest);
        }
        let entry = earlier.unwrap_or_else(|| {
            let layout = Layout::new(key);
            let slots = layout.targets.iter().map(|_| Slot::default()).collect();
            Arc::new(Self { key, layout, shapes: Default::default(), slots, done: OnceLock::new() })
        });
        kept.push(Arc::clone(&entry));
        entry
    }

    /// The largest tier that is ready, and the expansions that it has served.
    pub fn best_ready(size: Size, home: usize) -> Option<(Tier, u64)> {
        let kept = lock(&KEPT);
        let alike = kept.iter().filter(|entry| (entry.key.size, entry.key.home) == (size, home));
        alike
            .filter_map(|entry| {
                Some((entry.key.tier, entry.done.get()?.usage.load(Ordering::Relaxed)))
            })
            .max()
    }

    /// The pairs of partitions that cut across each other.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let every_other = |first| (first..self.layout.partitions.len()).step_by(2);
        every_other(0).flat_map(move |even| every_other(1).map(move |odd| [even, odd]))
    }

    /// The numbers of the tables that are not built yet.
    pub fn missing(&self) -> Vec<usize> {
        (0..self.slots.len()).filter(|&index| self.table(index).is_none()).collect()
    }

    pub fn table(&self, index: usize) -> Option<&Arc<Table>> {
        self.slots[index].table.get()
    }

    fn shape_of(&self, target: Target) -> Arc<Shape> {
        let tiles = target.homes.count_ones() as usize;
        Arc::clone(self.shapes[tiles].get_or_init(|| Arc::new(Shape::new(self.key.size, tiles))))
    }

    /// Takes the bits of a table that was built elsewhere.
    #[cfg(target_arch = "wasm32")]
    pub fn add_table(&self, index: usize, bits: Vec<u64>) {
        let (slot, target) = (&self.slots[index], self.layout.targets[index]);
        *lock(&slot.build) = None;
        slot.table.get_or_init(|| Arc::new(Table::new(self.shape_of(target), target, bits)));
    }

    /// Works on one table for a few milliseconds, and tells whether it is whole.
    pub fn advance_table(&self, index: usize) -> bool {
        let (slot, target) = (&self.slots[index], self.layout.targets[index]);
        let mut pending = lock(&slot.build);
        if slot.table.get().is_none() {
            let build = pending.get_or_insert_with(|| Build::new(self.shape_of(target), target));
            let is_whole = build.advance();
            slot.thousandths.store((1000.0 * build.share_done()) as u64, Ordering::Relaxed);
            if let Some(build) = pending.take_if(|_| is_whole) {
                slot.table.get_or_init(|| Arc::new(build.finish()));
            }
        }
        slot.table.get().is_some()
    }

    /// Works for a few milliseconds, and gives the tables once they are whole.
    pub fn advance(&self) -> Option<Arc<Databases>> {
        let missing = self.missing();
        let is_free = |&&index: &&usize| self.slots[index].build.try_lock().is_ok();
        if let Some(&index) = missing.iter().find(is_free).or(missing.first()) {
            self.advance_table(index);
            return None;
        }
        let databases = self.done.get_or_init(|| {
            Arc::new(Databases {
                key: self.key,
                tables: self.slots.iter().filter_map(|slot| slot.table.get().cloned()).collect(),
                partitions: self.layout.partitions.clone(),
                repeats: OnceLock::new(),
                usage: AtomicU64::new(0),
            })
        });
        Some(Arc::clone(databases))
    }

    pub fn finish(&self) -> Arc<Databases> {
        std::iter::repeat_with(|| self.advance()).flatten().next().expect("it repeats without end")
    }

    /// About how much is done, from 0 to 1, unless all is.
    pub fn share_done(&self) -> Option<f64> {
        let weight = |target: &Target| 10f64.powi(target.homes.count_ones() as i32);
        let share = |slot: &Slot| match slot.table.get() {
            Some(_) => 1.0,
            None => slot.thousandths.load(Ordering::Relaxed) as f64 / 1000.0,
        };
        let targets = &self.layout.targets;
        let done: f64 = targets
            .iter()
            .zip(&self.slots)
            .map(|(target, slot)| weight(target) * share(slot))
            .sum();
        (!self.missing().is_empty()).then(|| done / targets.iter().map(weight).sum::<f64>())
    }
}
