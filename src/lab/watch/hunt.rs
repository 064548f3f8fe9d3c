//! Recognising a landmark as the search passes it.

use super::Landmark;
use super::expansion::ChildRecord;
use crate::puzzle::State;
use crate::search::Fate;

/// A landmark with its board read, and what it is measured against.
pub(super) struct Hunt<S> {
    pub landmark: Landmark,
    pub board: Option<S>,
    pub depth: u32,
    pub bound: Option<u32>,
}

impl<S: State> Hunt<S> {
    /// The first of the children from `first` on that is the landmark.
    pub fn find(
        &self,
        children: &[ChildRecord<S>],
        first: usize,
        bound: Option<u32>,
    ) -> Option<usize> {
        let is_landmark = |record: &ChildRecord<S>| match self.landmark {
            Landmark::Layer if bound.is_some() => bound != self.bound,
            Landmark::Layer => record.counters.max_depth > self.depth,
            Landmark::Duplicate => record.child.fate == Fate::Duplicate,
            Landmark::Collision => record.met_another,
            Landmark::Board(_) => Some(record.child.node.state) == self.board,
        };
        (first..children.len()).find(|&index| is_landmark(&children[index]))
    }
}
