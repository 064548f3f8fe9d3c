//! Breadth-first search.
//!
//! Nodes are stored in the order that they are found, so the node array is also the queue: `front`
//! marks its head, and the array's end is its rear. All nodes at one depth come before any at the
//! next, which is why the first path to the goal is a shortest one.

use super::onward::Onward;
use super::tree::{NodeIndex, Tree};
use super::{Observer, Outcome, Settings, Traits};
use crate::puzzle::{Puzzle, State};
use std::ops::ControlFlow::{self, Break, Continue};

pub(super) const TRAITS: Traits = Traits::PLAIN;

#[derive(Clone)]
pub(super) struct Bfs<S> {
    pub tree: Tree<S>,
    pub front: NodeIndex,
    /// For [`Self::advance`], which takes many steps at once.
    pub onward: Option<Onward>,
}

impl<S: State> Bfs<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        Self { tree: Tree::new(puzzle, settings), front: 0, onward: None }
    }

    /// Takes one node from the front of the queue, and adds its new children at the rear.
    pub fn step(&mut self, observer: &mut impl Observer<S>) -> ControlFlow<Outcome> {
        let tree = &mut self.tree;
        if self.front == tree.len() {
            return Break(tree.exhausted());
        }
        let node = tree.take(self.front);
        self.front += 1;
        tree.stop_if_goal_on_expansion(&node, observer)?;

        for child in tree.expand(&node, observer) {
            if tree.is_new(&child, observer) {
                let child = tree.store(child, observer)?;
                tree.stop_if_goal_on_generation(&child)?;
            }
        }
        Continue(())
    }
}
