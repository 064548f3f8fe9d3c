//! What a search counts.

use serde::{Deserialize, Serialize};

/// The work that a search has done so far. All of it is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The memory that nodes, frontier and detector fill, without room held in reserve.
    pub bytes: u64,
}

impl Counters {
    pub(crate) const REPORTED: usize = 8;

    /// The counters that a report has, by their public names.
    pub(crate) fn reported(&self) -> [(&'static str, u64); Self::REPORTED] {
        [
            ("expanded", self.expanded),
            ("generated", self.generated),
            ("stored", self.stored),
            ("popped", self.popped),
            ("peakFrontier", self.peak_frontier),
            ("maxDepth", self.max_depth.into()),
            ("probes", self.probes),
            ("bytes", self.bytes),
        ]
    }

    /// The work of two searches, one after the other.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            expanded: self.expanded + other.expanded,
            generated: self.generated + other.generated,
            stored: self.stored + other.stored,
            popped: self.popped + other.popped,
            peak_frontier: self.peak_frontier.max(other.peak_frontier),
            frontier: other.frontier,
            duplicates: self.duplicates + other.duplicates,
            max_depth: self.max_depth.max(other.max_depth),
            probes: self.probes + other.probes,
            bytes: self.bytes.max(other.bytes),
        }
    }

    /// How many steps to take next so that they last about a millisecond. A bad hash table makes
    /// steps thousands of times dearer as it fills, so the past is trusted only a little way ahead.
    pub(crate) fn slice(&self) -> u64 {
        const PROBES_IN_A_SLICE: u64 = 200_000;
        let probes_in_a_step = 4 + self.probes / self.popped.max(1);
        (PROBES_IN_A_SLICE / probes_in_a_step).clamp(1, 256 + self.popped)
    }
}
