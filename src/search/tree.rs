//! The node array with its parent indices, and the rules for what goes into it.

use super::ancestors::Ancestors;
use super::exits::{Exits, Targets};
use super::moves_back::MovesBack;
use super::priority::BYTES_FOR_A_NODE;
use super::{
    Action, Counters, Event, Fate, FrontierKind, GoalTest, Observer, Outcome, Prune, Settings,
};
use crate::heuristic::Estimate;
use crate::puzzle::{Moves, Puzzle, Size, State};
use crate::seen::{Met, Seen, bytes_of, roomy_vec};
use std::ops::ControlFlow::{self, Break, Continue};

/// A place in the node array. The start is at 0.
pub type NodeIndex = u32;

/// A board, and how the search came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<S = crate::Board> {
    /// The board.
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
    /// For each node, its g, if moves have costs.
    pub costs: Vec<u32>,
    pub seen: Seen<S>,
    pub goal: S,
    pub size: Size,
    pub exits: Exits,
    pub settings: Settings,
    pub counters: Counters,
    ancestors: Ancestors<S>,
    /// Nodes that left the frontier because another took their place, and that went back on it.
    pub replaced: u64,
    pub returned: u64,
    was_cut_off: bool,
    pub moves_back: MovesBack,
}

impl<S: State> Tree<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let (size, start) = (puzzle.size(), S::pack(puzzle.start()));
        Self {
            nodes: roomy_vec([Node { state: start, parent: 0, depth: 0 }]),
            seen: settings.detector(size, &start),
            ancestors: Ancestors::new(),
            replaced: 0,
            returned: 0,
            costs: vec![0; settings.has_costs().into()],
            goal: S::pack(puzzle.goal()),
            size,
            exits: Exits::new(size, settings.order),
            settings: *settings,
            counters: Counters { peak_frontier: 1, ..Counters::default() },
            was_cut_off: false,
            moves_back: MovesBack::new(settings),
        }
    }

    /// Gives the array a second root, at index 1.
    pub fn add_goal_as_root(&mut self) {
        if self.seen.insert_numbered(&self.goal).is_none() {
            self.nodes.push(Node { state: self.goal, parent: 1, depth: 0 });
            self.costs.extend(self.settings.has_costs().then_some(0));
        }
    }

    pub fn len(&self) -> NodeIndex {
        self.nodes.len() as NodeIndex
    }

    #[inline(always)]
    pub fn g(&self, index: NodeIndex) -> u32 {
        self.costs.get(index as usize).copied().unwrap_or_else(|| self.nodes[index as usize].depth)
    }

    #[inline(always)]
    pub fn g_of_child(&self, child: &Node<S>) -> u32 {
        if self.settings.has_costs() { self.cost_of_child(*child) } else { child.depth }
    }

    #[inline(never)]
    fn cost_of_child(&self, child: Node<S>) -> u32 {
        let tile = self.nodes[child.parent as usize].state.tile(child.state.blank());
        self.costs[child.parent as usize] + self.settings.cost.of_tile(tile)
    }

    /// Reads a node that has just come off the frontier.
    #[inline(always)]
    pub fn take(&mut self, index: NodeIndex) -> Stored<S> {
        self.note_frontier();
        self.counters.popped += 1;
        Stored { index, node: self.nodes[index as usize] }
    }

    #[inline(always)]
    pub fn tell(&self, event: Event<S>, observer: &mut impl Observer<S>) {
        observer.observe(event, || self.counters());
    }

    #[inline(always)]
    pub fn stop_if_goal_on_expansion(
        &self,
        stored: &Stored<S>,
        observer: &mut impl Observer<S>,
    ) -> ControlFlow<Outcome> {
        if stored.node.state == self.goal {
            self.tell(Event::Take { index: stored.index, action: Action::Goal }, observer);
            return Break(Outcome::Found(stored.index));
        }
        Continue(())
    }

    #[inline(always)]
    pub fn stop_if_goal_on_generation(&mut self, stored: &Stored<S>) -> ControlFlow<Outcome> {
        if stored.node.state == self.goal && self.settings.goal_test == GoalTest::Generate {
            return self.stop_midway(Outcome::Found(stored.index));
        }
        Continue(())
    }

    /// Ends the search among a node's children.
    pub fn stop_midway<T>(&mut self, outcome: Outcome) -> ControlFlow<Outcome, T> {
        self.moves_back.stop_at(self.counters.generated);
        Break(outcome)
    }

    /// The node's children, in move order. It has none if it lies at the depth limit, or if its
    /// board was expanded while it waited.
    #[inline(always)]
    pub fn expand(&mut self, parent: &Stored<S>, observer: &mut impl Observer<S>) -> Children<S> {
        let taken = |action| Event::Take { index: parent.index, action };
        if parent.node.depth >= self.settings.depth_limit {
            self.was_cut_off = true;
            self.tell(taken(Action::Cutoff), observer);
        } else if !self.settings.skips(parent.node.state, &mut self.seen) {
            self.counters.expanded += 1;
            self.tell(taken(Action::Expand), observer);
            return self.children(parent.index, &parent.node);
        } else {
            self.tell(taken(Action::Skip), observer);
        }
        Children { parent: *parent, blank: 0, targets: Targets::default() }
    }

    #[inline(always)]
    pub fn children(&self, index: NodeIndex, node: &Node<S>) -> Children<S> {
        let blank = node.state.blank();
        Children { parent: Stored { index, node: *node }, blank, targets: self.exits.from(blank) }
    }

    /// Whether a child is worth keeping, by the `prune` setting.
    #[inline(always)]
    pub fn is_new(&mut self, child: &Node<S>, observer: &mut impl Observer<S>) -> bool {
        self.counters.generated += 1;
        if self.settings.uses_detector() && self.settings.prune != Prune::Removal {
            observer.probing(&child.state, &self.seen, self.seen.probes());
        }
        let is_new = match self.settings.prune {
            Prune::Reached => self.seen.insert(&child.state),
            _ => !self.is_pruned(*child),
        };
        if !is_new {
            self.reject(child, Fate::Duplicate, observer);
        }
        is_new
    }

    /// Like [`Self::is_new`] with `prune` = `reached`, but tells the entry number of a known board
    /// and leaves its fate to the caller.
    #[inline(always)]
    pub fn earlier_entry(
        &mut self,
        child: &Node<S>,
        observer: &mut impl Observer<S>,
    ) -> Option<u32> {
        self.counters.generated += 1;
        observer.probing(&child.state, &self.seen, self.seen.probes());
        self.seen.insert_numbered(&child.state)
    }

    /// The same, for a child with this g.
    #[inline(always)]
    pub fn meet(&mut self, child: &Node<S>, g: u32, observer: &mut impl Observer<S>) -> Met {
        self.counters.generated += 1;
        observer.probing(&child.state, &self.seen, self.seen.probes());
        self.seen.meet(&child.state, g)
    }

    #[inline(always)]
    pub fn reject(&mut self, child: &Node<S>, fate: Fate, observer: &mut impl Observer<S>) {
        self.counters.duplicates += u64::from(fate == Fate::Duplicate);
        self.tell(Event::dropped(*child, fate), observer);
    }

    #[inline(never)]
    fn is_pruned(&mut self, child: Node<S>) -> bool {
        let is_child = |node: &Node<S>| node.state == child.state;
        match self.settings.prune {
            Prune::Reached | Prune::Expanded | Prune::Closed => self.seen.contains(&child.state),
            Prune::Path => self.ancestors.include(&child, &self.nodes),
            Prune::Parent => self.lineage(child.parent).nth(1).is_some_and(is_child),
            Prune::Removal | Prune::None => false,
        }
    }

    /// Adds a node at the end of the array, unless that would pass the node limit.
    #[inline(always)]
    pub fn store(
        &mut self,
        node: Node<S>,
        observer: &mut impl Observer<S>,
    ) -> ControlFlow<Outcome, Stored<S>> {
        let stored = self.append(node, self.g_of_child(&node), observer)?;
        self.tell_stored(&stored, Estimate::ZERO, Fate::New, None, observer);
        Continue(stored)
    }

    /// Like [`Self::store`], for a caller that has yet to find the node's estimate, and then tells.
    #[inline(always)]
    pub fn append(
        &mut self,
        node: Node<S>,
        g: u32,
        observer: &mut impl Observer<S>,
    ) -> ControlFlow<Outcome, Stored<S>> {
        let index = self.len();
        if u64::from(index) >= self.settings.max_nodes {
            self.tell(Event::dropped(node, Fate::NoRoom), observer);
            return self.stop_midway(Outcome::NodeLimit);
        }
        self.nodes.push(node);
        if self.settings.has_costs() {
            self.costs.push(g);
        }
        self.counters.max_depth = self.counters.max_depth.max(node.depth);
        Continue(Stored { index, node })
    }

    #[inline(always)]
    pub fn tell_stored<O: Observer<S>>(
        &self,
        &Stored { index, node }: &Stored<S>,
        estimate: Estimate,
        fate: Fate,
        replaces: Option<NodeIndex>,
        observer: &mut O,
    ) {
        if O::WATCHES {
            let cost = Some(self.settings.cost(node.depth, self.g(index), estimate));
            self.tell(Event::Child { node, fate, cost, replaces }, observer);
        }
    }

    /// Drops a child that a local search does not take.
    #[inline(always)]
    pub fn pass_over<O: Observer<S>>(
        &mut self,
        child: Node<S>,
        estimate: Estimate,
        observer: &mut O,
    ) {
        self.counters.generated += 1;
        if O::WATCHES {
            let cost = self.settings.cost(child.depth, self.g_of_child(&child), estimate);
            self.tell(Event::judged(child, Fate::Rejected, cost), observer);
        }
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

    /// The moves from the start to the goal through two nodes that are one move apart, each in the
    /// tree of its own end.
    pub fn path_across(&self, forward: NodeIndex, backward: NodeIndex) -> Moves {
        let towards_goal: Vec<&Node<S>> = self.lineage(backward).collect();
        let nodes = towards_goal.into_iter().rev().chain(self.lineage(forward));
        self.size.moves_back_along(nodes.map(|node| node.state.blank()))
    }

    #[inline(always)]
    fn frontier(&self) -> u64 {
        u64::from(self.len()) + self.returned - self.counters.popped - self.replaced
    }

    /// The frontier peaks just before a node leaves it, so it is enough to look then.
    #[inline(always)]
    fn note_frontier(&mut self) {
        self.counters.peak_frontier = self.counters.peak_frontier.max(self.frontier());
    }

    pub fn counters(&self) -> Counters {
        let detector_bytes = if self.settings.uses_detector() { self.seen.bytes() } else { 0 };
        let has_links = self.settings.traits().frontier == FrontierKind::Priority;
        let queued = if has_links { self.len().into() } else { 0 };
        let queue_bytes = queued * BYTES_FOR_A_NODE;
        Counters {
            stored: self.len().into(),
            peak_frontier: self.counters.peak_frontier.max(self.frontier()),
            frontier: self.frontier(),
            generated: self.counters.generated + self.moves_back.count,
            duplicates: self.counters.duplicates + self.moves_back.count,
            probes: self.seen.probes() + self.moves_back.count,
            bytes: bytes_of(&self.nodes) + bytes_of(&self.costs) + detector_bytes + queue_bytes,
            ..self.counters
        }
    }
}

/// The children of one node, made one at a time.
pub(super) struct Children<S> {
    parent: Stored<S>,
    blank: usize,
    pub targets: Targets,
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
