//! A record of a search tree, in the order that it grew. Any moment is a prefix of it.
//!
//! It is three lists. *Nodes* are what the search stored, *items* are all that is drawn, dropped
//! children too, and a *family* is the items of one expansion. A node's *place* is its number here.
//! That is also its index in the search, unless the sketch begins in the middle of one.

use crate::heuristic::Heuristic;
use crate::puzzle::{Puzzle, Size, State};
use crate::search::{Child, Counters, Fate, Node, NodeIndex, Observer, Outcome, Search, Settings};
use std::ops::Range;

/// A search that forgets its nodes may make billions, so it is sketched this many expansions at a time.
const WINDOW: u64 = 1 << 15;
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemKind {
    Node,
    Duplicate,
    Beyond,
    Meeting,
}

/// Something to draw: a stored node, or the ghost of a dropped child.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    /// The node itself, or a ghost's parent.
    pub node: u32,
    pub kind: ItemKind,
    /// The cell of its blank.
    pub blank: u8,
}

/// A stored node. Its parent is a place in the sketch, which need not be the search's own index.
#[derive(Clone, Copy)]
pub(crate) struct Entry<S> {
    pub node: Node<S>,
    pub item: u32,
    pub estimate: u16,
    pub from_goal: bool,
    pub(super) was_expanded: bool,
    /// The items that there were when it left the frontier.
    pub(super) left_at: u32,
}

/// The children of one node, which are the items from `first_item` to the next family's.
#[derive(Clone, Copy)]
pub(crate) struct Family {
    pub parent: u32,
    pub first_item: u32,
}

/// Where one tree begins. A search with iterations has a tree for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Round {
    pub first_family: usize,
    pub first_node: usize,
}

pub(crate) struct Sketch<S> {
    pub size: Size,
    pub heuristic: Option<Heuristic>,
    /// The expansions that it covers.
    pub window: Range<u64>,
    pub is_whole: bool,
    pub outcome: Option<Outcome>,
    pub nodes: Vec<Entry<S>>,
    pub items: Vec<Item>,
    pub families: Vec<Family>,
    pub(super) rounds: Vec<Round>,
    /// The search's indices of the nodes that it held when the window began.
    pub(super) held: Vec<NodeIndex>,
    /// The search's index of the first node after those.
    first_new: NodeIndex,
    /// The families that were made up for the held nodes.
    pub(super) held_families: usize,
}

impl<S: State> Sketch<S> {
    /// The window that has this expansion, counted from 1.
    pub fn window(settings: &Settings, expansion: u64) -> Range<u64> {
        if settings.keeps_nodes() {
            return 0..u64::MAX;
        }
        let start = expansion.saturating_sub(1) / WINDOW * WINDOW;
        start..start + WINDOW
    }

    /// An empty record, but for the nodes that the search holds, which are given families of their own.
    pub fn begin(
        search: &Search<S>,
        puzzle: &Puzzle,
        settings: &Settings,
        window: Range<u64>,
    ) -> Self {
        let held = search.held();
        let mut sketch = Self {
            size: puzzle.size(),
            heuristic: settings
                .algorithm
                .is_informed()
                .then(|| Heuristic::new(settings.heuristic, puzzle.goal())),
            window,
            is_whole: false,
            outcome: None,
            nodes: Vec::new(),
            items: Vec::new(),
            families: Vec::new(),
            rounds: vec![Round::default()],
            held: held.iter().map(|&(index, _)| index).collect(),
            first_new: search.counters().stored as NodeIndex,
            held_families: 0,
        };
        for (_, node) in held {
            let begins_family =
                sketch.families.last().is_none_or(|last| last.parent != sketch.place(node.parent));
            if node.depth > 0 && begins_family {
                sketch.popped(node.parent);
                sketch.expanding(node.parent);
            }
            sketch.add_node(node);
        }
        sketch.held_families = sketch.families.len();
        sketch
    }

    /// From the search's index of a node to its place here.
    pub fn place(&self, index: NodeIndex) -> u32 {
        match index.checked_sub(self.first_new) {
            Some(newer) => self.held.len() as u32 + newer,
            None => self.held.partition_point(|&held| held < index) as u32,
        }
    }

    /// From a node's place here to the search's index of it.
    pub fn index(&self, place: u32) -> NodeIndex {
        match place.checked_sub(self.held.len() as u32) {
            Some(newer) => self.first_new + newer,
            None => self.held[place as usize],
        }
    }

    fn add_node(&mut self, node: Node<S>) {
        let (place, item) = (self.nodes.len() as u32, self.items.len() as u32);
        self.items.push(Item {
            node: place,
            kind: ItemKind::Node,
            blank: node.state.blank() as u8,
        });
        let parent = self.place(node.parent);
        let is_second_root = place == 1 && self.rounds.len() == 1;
        let from_goal =
            if node.depth == 0 { is_second_root } else { self.nodes[parent as usize].from_goal };
        let estimate = self.heuristic.as_ref().map(|heuristic| heuristic.estimate(&node.state));
        self.nodes.push(Entry {
            node: Node { parent, ..node },
            item,
            estimate: estimate.unwrap_or(0) as u16,
            from_goal,
            was_expanded: false,
            left_at: NEVER,
        });
    }

    /// The families and the nodes of a whole round.
    pub fn extent(&self, round: Round) -> (Range<usize>, Range<usize>) {
        let next = self.rounds.iter().find(|next| next.first_node > round.first_node);
        let (families, nodes) = next.map_or((self.families.len(), self.nodes.len()), |next| {
            (next.first_family, next.first_node)
        });
        (round.first_family..families, round.first_node..nodes)
    }

    /// The items of a family.
    pub fn children(&self, family: usize) -> Range<usize> {
        let Family { parent, first_item } = self.families[family];
        let first = first_item as usize;
        let next =
            self.families.get(family + 1).map_or(self.items.len(), |next| next.first_item as usize);
        // The root of the next round may lie between two families.
        let count = (first..next).take_while(|&item| self.parent_of(item) == Some(parent)).count();
        first..first + count
    }

    pub fn parent_of(&self, item: usize) -> Option<u32> {
        let Item { node, kind, .. } = self.items[item];
        let Node { parent, depth, .. } = self.nodes[node as usize].node;
        if kind == ItemKind::Node { (depth > 0).then_some(parent) } else { Some(node) }
    }

    pub fn state_of(&self, item: usize) -> S {
        let Item { node, blank, .. } = self.items[item];
        let state = self.nodes[node as usize].node.state;
        state.slide(state.blank(), blank.into())
    }

    /// An item's g and h, in an informed search.
    pub fn costs_of(&self, item: usize) -> Option<(u32, u32)> {
        let estimate = self.heuristic.as_ref()?.estimate(&self.state_of(item));
        let parent = self.parent_of(item).map(|parent| self.nodes[parent as usize].node);
        Some((parent.map_or(0, |parent| parent.depth + 1), estimate))
    }

    /// The node that a ghost repeats.
    pub fn original_of(&self, item: usize) -> Option<u32> {
        if matches!(self.items[item].kind, ItemKind::Node | ItemKind::Beyond) {
            return None;
        }
        let (state, parent) = (self.state_of(item), self.items[item].node);
        let is_original = |&place: &u32| self.nodes[place as usize].node.state == state;
        let earlier = self.nodes.partition_point(|entry| (entry.item as usize) < item) as u32;
        // Most are the move straight back, and the rest are seldom far behind.
        self.lineage(parent).take(2).find(is_original).or_else(|| (0..earlier).rfind(is_original))
    }

    /// A node, its parent, and so on up to its root.
    pub fn lineage(&self, place: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(place), |&place| {
            let Node { parent, depth, .. } = self.nodes[place as usize].node;
            (depth > 0).then_some(parent)
        })
    }

    /// The nodes of the solution, in the order that the parent indices give them.
    pub fn solution(&self) -> Vec<u32> {
        match self.outcome {
            Some(Outcome::Found(goal)) => self.lineage(self.place(goal)).collect(),
            Some(Outcome::Met { forward, backward }) => {
                self.lineage(backward).chain(self.lineage(forward)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl<S: State> Observer<S> for Sketch<S> {
    fn popped(&mut self, index: NodeIndex) {
        let (place, items) = (self.place(index), self.items.len() as u32);
        let left_at = &mut self.nodes[place as usize].left_at;
        *left_at = items.min(*left_at);
    }

    fn restarted(&mut self, root: &Node<S>) {
        self.rounds.push(Round { first_family: self.families.len(), first_node: self.nodes.len() });
        self.add_node(*root);
    }

    fn expanding(&mut self, index: NodeIndex) {
        let parent = self.place(index);
        self.nodes[parent as usize].was_expanded = true;
        self.families.push(Family { parent, first_item: self.items.len() as u32 });
    }

    fn child(&mut self, child: &Child<S>, _: impl FnOnce() -> Counters) {
        let kind = match child.fate {
            Fate::Stored(_) => return self.add_node(child.node),
            Fate::Cheaper { replaces, .. } => {
                self.popped(replaces);
                return self.add_node(child.node);
            }
            Fate::Duplicate => ItemKind::Duplicate,
            Fate::Beyond => ItemKind::Beyond,
            Fate::Meeting => ItemKind::Meeting,
        };
        self.items.push(Item {
            node: self.place(child.node.parent),
            kind,
            blank: child.node.state.blank() as u8,
        });
    }
}
