//! A sketch at one moment, which is a prefix of it.

use super::sketch::{Round, Sketch};
use crate::puzzle::State;

/// What exists at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub round: Round,
    pub families: usize,
    pub items: usize,
    pub nodes: usize,
    pub is_over: bool,
}

/// Where a node stands at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Frontier,
    Current,
    Expanded,
    /// It left the frontier without being expanded.
    Dropped,
}

impl<S: State> Sketch<S> {
    /// The moment when `begun` expansions have begun, and `children` of the last are done.
    pub fn cut(&self, begun: u64, children: usize, is_over: bool) -> Cut {
        let (families, items, round) = if is_over {
            (self.families.len(), self.items.len(), self.rounds[self.rounds.len() - 1])
        } else {
            let families = self.held_families + (begun - self.window.start) as usize;
            let last = families.checked_sub(1);
            let items = last
                .map_or(self.held.len(), |last| self.families[last].first_item as usize + children);
            (families, items, self.round_of(last.unwrap_or(0)))
        };
        let nodes = self.nodes.partition_point(|entry| (entry.item as usize) < items);
        // The first iteration may expand nothing, and so shares its first family with the second.
        let round = if begun == 0 { self.rounds[0] } else { round };
        Cut { round, families, items, nodes, is_over }
    }

    fn round_of(&self, family: usize) -> Round {
        self.rounds[self.rounds.partition_point(|round| round.first_family <= family) - 1]
    }

    /// The node whose children are being produced.
    pub fn current(&self, cut: &Cut) -> Option<u32> {
        Some(self.families[cut.families.checked_sub(1).filter(|_| !cut.is_over)?].parent)
    }

    pub fn is_waiting(&self, place: u32, cut: &Cut) -> bool {
        self.nodes[place as usize].left_at as usize >= cut.items + usize::from(cut.is_over)
    }

    pub fn standing(&self, place: u32, cut: &Cut) -> Standing {
        if self.is_waiting(place, cut) {
            Standing::Frontier
        } else if self.current(cut) == Some(place) {
            Standing::Current
        } else if self.nodes[place as usize].was_expanded {
            Standing::Expanded
        } else {
            Standing::Dropped
        }
    }
}
