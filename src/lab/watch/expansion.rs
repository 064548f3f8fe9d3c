//! One expansion, child by child.

use super::Probe;
use crate::puzzle::{Size, State};
use crate::search::{Child, Counters, Fate, Observer};
use crate::seen::Seen;

/// A child, and the state of the search just after it.
pub(super) struct ChildRecord<S> {
    pub child: Child<S>,
    pub counters: Counters,
    /// Whether the detector compared it with a different board.
    pub met_another: bool,
    pub probe: Option<Probe>,
    /// The detector's entries and bytes before it was asked.
    pub detector_before: (u32, u64),
}

/// Notes the children of the next expansion.
pub(super) struct Expansion<S> {
    pub children: Vec<ChildRecord<S>>,
    /// The size of the boards, if look-ups are to be explained, which is slow.
    explains: Option<Size>,
    probe: Option<Probe>,
    detector_before: (u32, u64),
    /// The probes of the whole search before the look-up that is under way.
    probes_before: Option<u64>,
}

impl<S> Expansion<S> {
    pub fn new(explains: Option<Size>) -> Self {
        Self {
            children: Vec::new(),
            explains,
            probe: None,
            detector_before: (0, 0),
            probes_before: None,
        }
    }
}

impl<S: State> Observer<S> for Expansion<S> {
    fn probing(&mut self, child: &S, seen: &Seen<S>, probes: u64) {
        self.probe = self.explains.map(|size| Probe::of(seen, child, size));
        self.detector_before = (seen.entries(), seen.bytes());
        self.probes_before = Some(probes);
    }

    fn child(&mut self, child: &Child<S>, counters: impl FnOnce() -> Counters) {
        let counters = counters();
        let was_there = !matches!(child.fate, Fate::Stored(_));
        let compared = self.probes_before.take().map_or(0, |before| counters.probes - before);
        self.children.push(ChildRecord {
            child: *child,
            counters,
            met_another: compared > u64::from(was_there),
            probe: self.probe.take(),
            detector_before: self.detector_before,
        });
    }
}
