//! The node array with its parent indices, and the rules for what goes into it.

use super::exits::{Exits, Targets};
use super::{Child, Counters, Fate, GoalTest, Observer, Outcome, Prune, Settings};
use crate::puzzle::{Moves, Puzzle, Size, State};
use crate::seen::{Seen, bytes_of};
use std::ops::ControlFlow::{self, Break, Continue};

/// A place in the node array. The start is at 0.
pub type NodeIndex = u32;

/// A board, and how the search came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<S> {
    pub state: S,
    /// The node that this one is a child of. The start is its own parent.
    pub parent: NodeIndex,
    /// The moves from the start.
    pub depth: u32,
}

/// A node that is in the array, with its place.
#[derive(Clone, Copy)]
pub(super) struct Stored<S> {
    pub index: NodeIndex,
    pub node: Node<S>,
}

/// What the algorithms that keep their nodes have in common.
#[derive(Clone)]
pub(super) struct Tree<S> {
    pub nodes: Vec<Node<S>>,
    pub seen: Seen<S>,
    pub goal: S,
    size: Size,
    exits: Exits,
    pub settings: Settings,
    pub counters: Counters,
    was_cut_off: bool,
}

impl<S: State> Tree<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let (size, start) = (puzzle.size(), S::pack(puzzle.start()));
        let mut seen = settings.detector(size);
        if settings.prune == Prune::Reached {
            seen.insert(&start);
        }
        Self {
            nodes: vec![Node { state: start, parent: 0, depth: 0 }],
            seen,
            goal: S::pack(puzzle.goal()),
            size,
            exits: Exits::new(size, settings.order),
            settings: *settings,
            counters: Counters { peak_frontier: 1, ..Counters::default() },
            was_cut_off: false,
        }
    }

    pub fn len(&self) -> NodeIndex {
        self.nodes.len() as NodeIndex
    }

    /// Reads a node that has just come off the frontier.
    #[inline(always)]
    pub fn take(&mut self, index: NodeIndex, observer: &mut impl Observer<S>) -> Stored<S> {
        self.note_frontier();
        self.counters.popped += 1;
        observer.popped(index);
        Stored { index, node: self.nodes[index as usize] }
    }

    #[inline(always)]
    pub fn stop_if_goal_on_expansion(&self, stored: &Stored<S>) -> ControlFlow<Outcome> {
        if stored.node.state == self.goal {
            return Break(Outcome::Found(stored.index));
        }
        Continue(())
    }

    #[inline(always)]
    pub fn stop_if_goal_on_generation(&self, stored: &Stored<S>) -> ControlFlow<Outcome> {
        if stored.node.state == self.goal && self.settings.goal_test == GoalTest::Generate {
            return Break(Outcome::Found(stored.index));
        }
        Continue(())
    }

    /// The node's children, in move order. It has none if it lies at the depth limit, or if its
    /// board was expanded while it waited.
    #[inline(always)]
    pub fn expand(&mut self, parent: &Stored<S>, observer: &mut impl Observer<S>) -> Children<S> {
        if parent.node.depth >= self.settings.depth_limit {
            self.was_cut_off = true;
        } else if self.settings.prune != Prune::Expanded || self.close(&parent.node.state) {
            self.counters.expanded += 1;
            observer.expanding(parent.index);
            return self.children(parent.index, &parent.node);
        }
        Children { parent: *parent, blank: 0, targets: Targets::default() }
    }

    #[inline(always)]
    pub fn children(&self, index: NodeIndex, node: &Node<S>) -> Children<S> {
        let blank = node.state.blank();
        Children { parent: Stored { index, node: *node }, blank, targets: self.exits.from(blank) }
    }

    /// Marks a board as expanded, and tells whether this is the first time.
    #[inline(never)]
    fn close(&mut self, state: &S) -> bool {
        self.seen.insert(state)
    }

    /// Whether a child is worth keeping, by the `prune` setting.
    #[inline(always)]
    pub fn is_new(&mut self, child: &Node<S>, observer: &mut impl Observer<S>) -> bool {
        self.counters.generated += 1;
        if self.settings.uses_detector() {
            observer.probing(&child.state, &self.seen);
        }
        let is_new = match self.settings.prune {
            Prune::Reached => self.seen.insert(&child.state),
            _ => !self.is_pruned(*child),
        };
        if !is_new {
            self.counters.duplicates += 1;
            observer.child(&Child { node: *child, fate: Fate::Duplicate }, || self.counters());
        }
        is_new
    }

    #[inline(never)]
    fn is_pruned(&mut self, child: Node<S>) -> bool {
        let is_child = |node: &Node<S>| node.state == child.state;
        match self.settings.prune {
            Prune::Reached | Prune::Expanded => self.seen.contains(&child.state),
            Prune::Path => {
                let mut compared = 0;
                let found = self.lineage(child.parent).inspect(|_| compared += 1).any(is_child);
                self.counters.probes += compared;
                found
            }
            Prune::Parent => self.lineage(child.parent).nth(1).is_some_and(is_child),
            Prune::None => false,
        }
    }

    /// Adds a node at the end of the array, unless that would pass the node limit.
    #[inline(always)]
    pub fn store(
        &mut self,
        node: Node<S>,
        observer: &mut impl Observer<S>,
    ) -> ControlFlow<Outcome, Stored<S>> {
        let index = self.len();
        if u64::from(index) >= self.settings.max_nodes {
            return Break(Outcome::NodeLimit);
        }
        self.nodes.push(node);
        self.counters.max_depth = self.counters.max_depth.max(node.depth);
        observer.child(&Child { node, fate: Fate::Stored(index) }, || self.counters());
        Continue(Stored { index, node })
    }

    /// The outcome when the frontier is empty.
    pub fn exhausted(&self) -> Outcome {
        if self.was_cut_off { Outcome::DepthLimit } else { Outcome::Exhausted }
    }

    /// A node, its parent, and so on back to the start.
    fn lineage(&self, index: NodeIndex) -> impl Iterator<Item = &Node<S>> {
        let parent = |node: &&Node<S>| (node.depth > 0).then(|| &self.nodes[node.parent as usize]);
        std::iter::successors(Some(&self.nodes[index as usize]), parent)
    }

    /// The moves from the start to a node: the walk back along the parent indices, reversed.
    pub fn path_to(&self, index: NodeIndex) -> Moves {
        self.size.moves_back_along(self.lineage(index).map(|node| node.state.blank()))
    }

    #[inline(always)]
    fn frontier(&self) -> u64 {
        u64::from(self.len()) - self.counters.popped
    }

    /// The frontier peaks just before a node leaves it, so it is enough to look then.
    #[inline(always)]
    fn note_frontier(&mut self) {
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.frontier());
    }

    pub fn counters(&self) -> Counters {
        let detector_bytes = if self.settings.uses_detector() { self.seen.bytes() } else { 0 };
        Counters {
            stored: self.len().into(),
            peak_frontier: self.counters.peak_frontier.max(self.frontier()),
            frontier: self.frontier(),
            probes: self.counters.probes + self.seen.probes(),
            bytes: bytes_of(&self.nodes) + detector_bytes,
            ..self.counters
        }
    }
}

/// The children of one node, made one at a time.
pub(super) struct Children<S> {
    parent: Stored<S>,
    blank: usize,
    targets: Targets,
}

impl<S: State> Iterator for Children<S> {
    type Item = Node<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Node<S>> {
        let Stored { index, node } = &self.parent;
        let state = node.state.slide(self.blank, self.targets.next()?);
        Some(Node { state, parent: *index, depth: node.depth + 1 })
    }
}
