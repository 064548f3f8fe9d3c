//! What a search counts.

use serde::Serialize;

/// The work that a search has done so far. All of it is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Counters {
    /// Nodes whose children were produced.
    pub expanded: u64,
    /// Children produced, duplicates included. The start is not one.
    pub generated: u64,
    /// Nodes kept, the start included.
    pub stored: u64,
    /// Nodes taken off the frontier, the goal included.
    pub popped: u64,
    /// The most nodes that were on the frontier at once.
    pub peak_frontier: u64,
    /// The nodes on the frontier now. Reports leave it out.
    #[serde(skip)]
    pub frontier: u64,
    /// Children that were dropped as duplicates. Reports leave it out.
    #[serde(skip)]
    pub duplicates: u64,
    /// The depth of the deepest stored node.
    pub max_depth: u32,
    /// Keys compared, or bits tested, by the duplicate detector.
    pub probes: u64,
    /// The memory that nodes, frontier and detector fill.
    pub bytes: u64,
}

impl Counters {
    /// How many steps to take next so that they last about a millisecond. A bad hash table makes
    /// steps thousands of times dearer as it fills, so the past is trusted only a little way ahead.
    pub(crate) fn slice(&self) -> u64 {
        const PROBES_IN_A_SLICE: u64 = 200_000;
        let probes_in_a_step = 4 + self.probes / self.popped.max(1);
        (PROBES_IN_A_SLICE / probes_in_a_step).clamp(1, 256 + self.popped)
    }
}
