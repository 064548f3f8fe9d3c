//! Watching a search from outside.

use super::{Counters, Node, NodeIndex};
use crate::seen::Seen;

/// What became of a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It was kept, with this index.
    Stored(NodeIndex),
    /// It was kept in place of a dearer node with the same board.
    Cheaper { index: NodeIndex, replaces: NodeIndex },
    /// It was dropped, because its board was met before.
    Duplicate,
    /// It was dropped, because it is past the bound of this iteration.
    Beyond,
    /// Its board is in the tree that grows from the other end.
    Meeting,
}

/// A child that has just been judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child<S> {
    pub node: Node<S>,
    pub fate: Fate,
}

/// Is told each thing that a search does. Every method does nothing unless it is overridden, and a
/// search compiles to the same code as if the unused calls were not there.
pub trait Observer<S> {
    /// If false, a search may skip the calls and take many steps at once.
    const WATCHES: bool = true;

    /// A new iteration began, with this root.
    fn restarted(&mut self, _root: &Node<S>) {}

    /// A node came off the frontier.
    fn popped(&mut self, _index: NodeIndex) {}

    /// A node's children are about to be produced.
    fn expanding(&mut self, _index: NodeIndex) {}

    /// The detector is about to be asked about a child, after this many probes in all.
    fn probing(&mut self, _child: &S, _seen: &Seen<S>, _probes: u64) {}

    /// A child was kept or dropped. The counters are worked out only if they are asked for.
    fn child(&mut self, _child: &Child<S>, _counters: impl FnOnce() -> Counters) {}
}

/// The observer of a search that nobody watches.
pub struct Unwatched;

impl<S> Observer<S> for Unwatched {
    const WATCHES: bool = false;
}
