//! A short cut for searches that nobody watches: the move straight back is counted, and not made.
//!
//! Its board is sure to be a duplicate, and in a table of bits sure to take one probe. Leaving it
//! out spares a look-up and a branch that cannot be guessed. Every counter comes out the same.

use super::tree::{Children, Stored, Tree};
use super::{Observer, Prune, Settings};
use crate::puzzle::State;
use crate::seen::SeenKind;

#[derive(Clone)]
pub(super) struct MovesBack {
    applies: bool,
    pub count: u64,
    /// The other children that there are when the latest move back has its turn.
    due_after: u64,
}

impl MovesBack {
    pub fn new(settings: &Settings) -> Self {
        let applies = settings.prune == Prune::Reached && settings.seen == SeenKind::Rank;
        Self { applies, count: 0, due_after: 0 }
    }

    /// The search has ended with this many other children, perhaps before that turn came.
    pub fn stop_at(&mut self, generated: u64) {
        self.count -= u64::from(generated <= self.due_after);
    }
}

impl<S: State> Tree<S> {
    /// Like [`Self::expand`], but takes the short cut where it can.
    #[inline(always)]
    pub fn expand_onward<O: Observer<S>>(
        &mut self,
        parent: &Stored<S>,
        observer: &mut O,
    ) -> Children<S> {
        let mut children = self.expand(parent, observer);
        if !O::WATCHES
            && self.moves_back.applies
            && parent.node.depth > 0
            && !children.targets.is_empty()
        {
            let came_from = self.nodes[parent.node.parent as usize].state.blank();
            let (onward, place) = children.targets.without(came_from);
            children.targets = onward;
            self.moves_back.count += 1;
            self.moves_back.due_after = self.counters.generated + u64::from(place);
        }
        children
    }
}
