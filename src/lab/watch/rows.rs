//! Nodes as the rows of a table.

use super::scene::Scene;
use crate::lab::tree::Standing;
use crate::puzzle::{Board, State};
use crate::search::{Algorithm, NodeIndex, TieBreak};
use serde::{Deserialize, Serialize};

/// More than any screen shows.
const MOST_ROWS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub index: NodeIndex,
    pub board: Board,
    pub parent: Option<NodeIndex>,
    pub depth: u32,
    /// Its h and its f, in an informed search.
    pub estimate: Option<u32>,
    pub priority: Option<f64>,
    /// Whether it is in the tree that grows from the goal.
    pub from_goal: bool,
    pub standing: Standing,
    pub on_path: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum List {
    /// The node array.
    Nodes,
    /// The nodes that wait, the next to be taken first.
    Frontier,
}

/// The rows that a table has room for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct RowRange {
    pub list: List,
    /// Without it, the rows are those around the node that the moment is about.
    pub first: Option<usize>,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rows {
    pub total: usize,
    pub first: usize,
    pub rows: Vec<Row>,
    /// The node that will be taken next, and the last that was stored.
    pub front: Option<NodeIndex>,
    pub rear: NodeIndex,
}

impl<S: State> Scene<'_, S> {
    pub(crate) fn row(&self, place: u32) -> Row {
        let sketch = self.sketch;
        let entry = sketch.nodes[place as usize];
        let (node, estimate) =
            (entry.node, sketch.heuristic.as_ref().map(|_| entry.estimate.into()));
        Row {
            index: sketch.index(place),
            board: node.state.unpack(sketch.size),
            parent: (node.depth > 0).then(|| sketch.index(node.parent)),
            depth: node.depth,
            estimate,
            priority: estimate.map(|estimate| self.settings.priority(node.depth, estimate)),
            from_goal: entry.from_goal,
            standing: sketch.standing(place, &self.cut),
            on_path: self.rebuilt.contains(&place),
        }
    }

    /// Lower values leave the frontier first.
    fn turn(&self, place: u32) -> (u64, u32) {
        let entry = self.sketch.nodes[place as usize];
        let (oldest_first, newest_first) = (place, u32::MAX - place);
        match self.settings.algorithm {
            Algorithm::Dfs => (0, newest_first),
            Algorithm::Iddfs | Algorithm::Idastar => {
                ((u32::MAX - entry.node.depth).into(), oldest_first)
            }
            Algorithm::Greedy | Algorithm::Astar => {
                let age = if self.settings.tie_break == TieBreak::Lifo {
                    newest_first
                } else {
                    oldest_first
                };
                (self.settings.queue_key(entry.node.depth, entry.estimate.into()), age)
            }
            _ => (0, oldest_first),
        }
    }

    /// The places of all the nodes that wait, the next to be taken first.
    #[cfg(feature = "export")]
    pub(crate) fn frontier(&self) -> Vec<u32> {
        let waiting = self.places().filter(|&place| self.sketch.is_waiting(place, &self.cut));
        let mut turns: Vec<_> = waiting.map(|place| (self.turn(place), place)).collect();
        turns.sort_unstable();
        turns.into_iter().map(|(_, place)| place).collect()
    }

    pub(super) fn rows(&self, range: RowRange, focus: u32) -> Rows {
        let places = self.places();
        let count = range.count.min(MOST_ROWS);
        let waiting = places.clone().filter(|&place| self.sketch.is_waiting(place, &self.cut));
        let (total, first, shown): (_, _, Vec<u32>) = match range.list {
            List::Nodes => {
                let around_focus = ((focus - places.start) as usize).saturating_sub(count / 4);
                let first =
                    range.first.unwrap_or(around_focus).min(places.len().saturating_sub(count));
                (places.len(), first, places.clone().skip(first).take(count).collect())
            }
            List::Frontier => {
                let mut turns: Vec<_> =
                    waiting.clone().map(|place| (self.turn(place), place)).collect();
                let (total, first) =
                    (turns.len(), range.first.unwrap_or(0).min(turns.len().saturating_sub(count)));
                // Only the rows up to those on show need sorting.
                if first + count < total {
                    turns.select_nth_unstable(first + count);
                    turns.truncate(first + count);
                }
                turns.sort_unstable();
                (total, first, turns[first..].iter().map(|&(_, place)| place).collect())
            }
        };
        Rows {
            total,
            first,
            rows: shown.into_iter().map(|place| self.row(place)).collect(),
            front: waiting
                .min_by_key(|&place| self.turn(place))
                .map(|place| self.sketch.index(place)),
            rear: self.sketch.index(places.end - 1),
        }
    }
}
