//! Nodes as the rows of a table.

use super::scene::Scene;
use crate::lab::tree::Standing;
use crate::puzzle::{Board, State};
use crate::search::NodeIndex;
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
    pub standing: Standing,
    pub on_path: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum List {
    /// The node array.
    Nodes,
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
    /// The first node that still waits, and the last that was stored.
    pub front: Option<NodeIndex>,
    pub rear: NodeIndex,
}

impl<S: State> Scene<'_, S> {
    pub(super) fn row(&self, place: u32) -> Row {
        let sketch = self.sketch;
        let node = sketch.nodes[place as usize].node;
        Row {
            index: sketch.index(place),
            board: node.state.unpack(sketch.size),
            parent: (node.depth > 0).then(|| sketch.index(node.parent)),
            depth: node.depth,
            standing: sketch.standing(place, &self.cut),
            on_path: self.rebuilt.contains(&place),
        }
    }

    pub(super) fn rows(&self, range: RowRange, focus: u32) -> Rows {
        let places = self.places();
        let count = range.count.min(MOST_ROWS);
        let around_focus = ((focus - places.start) as usize).saturating_sub(count / 4);
        let first = range.first.unwrap_or(around_focus).min(places.len().saturating_sub(count));
        let front = places.clone().find(|&place| self.sketch.is_waiting(place, &self.cut));
        Rows {
            total: places.len(),
            first,
            rows: places.clone().skip(first).take(count).map(|place| self.row(place)).collect(),
            front: front.map(|place| self.sketch.index(place)),
            rear: self.sketch.index(places.end - 1),
        }
    }
}
