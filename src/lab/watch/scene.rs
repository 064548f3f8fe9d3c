//! The sketch at one moment: what every panel is drawn from.

use crate::lab::tree::{Cut, Emphasis, Sketch};
use crate::puzzle::{Moves, State};
use crate::search::{NodeIndex, Settings};
use std::ops::Range;

pub(crate) struct Scene<'a, S> {
    pub sketch: &'a Sketch<S>,
    pub settings: &'a Settings,
    pub cut: Cut,
    /// The part of the solution that has been rebuilt, from the goal back.
    pub rebuilt: Vec<u32>,
}

impl<S: State> Scene<'_, S> {
    /// The places of the nodes that exist.
    pub fn places(&self) -> Range<u32> {
        self.cut.round.first_node as u32..self.cut.nodes as u32
    }

    /// The place of the node with this index, if it exists.
    pub fn find(&self, index: NodeIndex) -> Option<u32> {
        let place = self.sketch.place(index);
        (self.places().contains(&place) && self.sketch.index(place) == index).then_some(place)
    }

    /// The node that the moment is about.
    pub fn focus(&self) -> u32 {
        let otherwise = if self.cut.is_over { self.places().end - 1 } else { self.places().start };
        self.rebuilt.last().copied().or(self.sketch.current(&self.cut)).unwrap_or(otherwise)
    }

    pub fn emphasis(&self, selected: Option<u32>) -> Emphasis {
        if selected.is_none() && !self.rebuilt.is_empty() {
            return Emphasis {
                focus: self.focus(),
                trail: self.rebuilt.clone(),
                is_solution: true,
            };
        }
        let focus = selected.unwrap_or(self.focus());
        Emphasis { focus, trail: self.sketch.lineage(focus).collect(), is_solution: false }
    }

    /// The moves from a node's root to it.
    pub fn moves_to(&self, place: u32) -> Moves {
        let blank = |place: u32| self.sketch.nodes[place as usize].node.state.blank();
        self.sketch.size.moves_back_along(self.sketch.lineage(place).map(blank))
    }
}
