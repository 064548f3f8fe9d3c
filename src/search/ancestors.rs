//! The boards on the path to a node, for `prune` = `path`.

use super::{Node, NodeIndex};
use crate::puzzle::State;
use std::collections::BTreeSet;

/// Remembers one path, and moves to the next by their difference. Walking the parent indices for
/// each child would take hours on the paths that DFS makes.
#[derive(Clone)]
pub(super) struct Ancestors<S> {
    /// The nodes, by depth.
    path: Vec<NodeIndex>,
    boards: BTreeSet<S>,
}

impl<S: State> Ancestors<S> {
    pub fn new() -> Self {
        Self { path: Vec::new(), boards: BTreeSet::new() }
    }

    /// Whether a child's board is its parent's, or that of any node before.
    pub fn include(&mut self, child: &Node<S>, nodes: &[Node<S>]) -> bool {
        let node = |index: NodeIndex| &nodes[index as usize];
        let lineage = std::iter::successors(Some(child.parent), |&index| {
            (index > 0).then(|| node(index).parent)
        });
        let unshared: Vec<NodeIndex> = lineage
            .take_while(|&index| self.path.get(node(index).depth as usize) != Some(&index))
            .collect();

        for index in self.path.drain(child.depth as usize - unshared.len()..) {
            self.boards.remove(&node(index).state);
        }
        for index in unshared.into_iter().rev() {
            self.path.push(index);
            self.boards.insert(node(index).state);
        }
        self.boards.contains(&child.state)
    }
}
