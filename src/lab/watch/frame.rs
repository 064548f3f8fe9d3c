//! Everything that the Search view shows of one moment.

use super::layers::Layer;
use super::probe::Chains;
use super::rows::{Row, Rows};
use super::scene::Scene;
use super::timeline::Timeline;
use super::{Detector, MapColours, Picture, Position, RowRange};
use crate::Report;
use crate::lab::path::Slide;
use crate::lab::tree::{TreePicture, Viewport};
use crate::puzzle::{Board, Moves, State};
use crate::search::{Counters, Fate, NodeIndex};
use crate::seen::Seen;
use serde::{Deserialize, Serialize};

/// The panels that are open. A frame has only what they need.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct View {
    pub tree: Option<Viewport>,
    pub layers: Option<bool>,
    pub map: Option<MapColours>,
    pub rows: Option<RowRange>,
    pub detector: Option<bool>,
    /// The index of a node that the visitor has picked.
    pub selected: Option<NodeIndex>,
    /// At the goal: how many parent indices have been followed.
    pub hops: Option<usize>,
}

/// The latest thing that the search did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchEvent"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Start,
    Child(Box<ChildEvent>),
    End { report: Box<Report> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    New,
    Cheaper,
    Duplicate,
    Beyond,
    Meeting,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChildEvent {
    pub board: Board,
    pub slide: Slide,
    pub verdict: Verdict,
    /// Its own index if it was stored, or else that of the node with the same board.
    pub index: Option<NodeIndex>,
    /// The node that a cheaper child replaces.
    pub replaces: Option<NodeIndex>,
    /// Its h and its f, in an informed search.
    pub estimate: Option<u32>,
    pub priority: Option<f64>,
    /// Whether its parent came off the frontier in this step.
    pub is_first: bool,
    pub is_goal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "NodeSelection"))]
pub struct Selection {
    pub row: Row,
    /// The moves from its root.
    pub moves: Moves,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub position: Position,
    /// The step that is the end: one more than the expansions.
    pub last_step: u64,
    pub counters: Counters,
    pub frontier: u64,
    pub duplicates: u64,
    /// The bound of the iteration, if the search has iterations.
    pub bound: Option<u32>,
    /// For each tile of the selected node, or else of the child or the focus, its share of h.
    pub terms: Option<Vec<u32>>,
    pub event: Event,
    /// The node that is being expanded; at the goal, the one that the hops have come to.
    pub focus: Row,
    /// Whether the landmark that was asked for never came.
    pub missed: bool,
    pub selection: Option<Selection>,
    pub tree: Option<TreePicture>,
    pub layers: Option<Vec<Layer>>,
    pub map: Option<Picture>,
    pub rows: Option<Rows>,
    pub detector: Option<Detector>,
}

impl<S: State> Timeline<S> {
    pub fn frame(&mut self, view: &View) -> Option<Frame> {
        let sketch = self.sketch.as_ref().filter(|sketch| sketch.is_whole)?;
        let cut = sketch.cut(self.moment.begun, self.moment.children, self.is_over());
        let mut rebuilt = if self.is_over() { sketch.solution() } else { Vec::new() };
        rebuilt.truncate(view.hops.unwrap_or(0).saturating_add(1));
        let scene = Scene { sketch, settings: &self.settings, cut, rebuilt };

        let selected = view.selected.and_then(|index| scene.find(index));
        let focus = selected.unwrap_or(scene.focus());
        let tree = view.tree.map(|viewport| {
            self.tree.picture(sketch, &cut, &self.settings, &scene.emphasis(selected), viewport)
        });
        let counters = self.current().map_or(self.live.search.counters(), |record| record.counters);
        let child =
            self.current().filter(|_| selected.is_none()).map(|record| record.child.node.state);
        let shown = child.unwrap_or(sketch.nodes[focus as usize].node.state);
        Some(Frame {
            bound: self.live.search.bound(),
            terms: sketch.heuristic.as_ref().map(|heuristic| heuristic.terms(&shown)),
            position: self.position(),
            last_step: self.total() + 1,
            counters,
            frontier: counters.frontier,
            duplicates: counters.duplicates,
            event: self.event(&scene)?,
            focus: scene.row(scene.focus()),
            missed: self.missed,
            selection: selected
                .map(|place| Selection { row: scene.row(place), moves: scene.moves_to(place) }),
            tree,
            layers: view.layers.filter(|&open| open).map(|_| scene.layers()),
            map: view.map.and_then(|colours| scene.map(colours, focus)),
            rows: view.rows.map(|range| scene.rows(range, focus)),
            detector: view
                .detector
                .filter(|&open| open && self.settings.uses_detector())
                .map(|_| self.detector()),
        })
    }

    fn position(&self) -> Position {
        if self.is_over() || self.moment.children == self.latest.1.len() {
            return Position { step: self.moment.begun, child: 0 };
        }
        Position { step: self.moment.begun - 1, child: self.moment.children }
    }

    fn event(&self, scene: &Scene<S>) -> Option<Event> {
        if self.is_over() {
            let report = Report::of_search(&self.live.search, &self.puzzle, &self.settings)?;
            return Some(Event::End { report: Box::new(report) });
        }
        let Some(record) = self.current() else { return Some(Event::Start) };
        let sketch = scene.sketch;
        let board = record.child.node.state.unpack(sketch.size);
        let original = || sketch.original_of(scene.cut.items - 1).map(|place| sketch.index(place));
        let (verdict, index, replaces) = match record.child.fate {
            Fate::Stored(index) => (Verdict::New, Some(index), None),
            Fate::Cheaper { index, replaces } => (Verdict::Cheaper, Some(index), Some(replaces)),
            Fate::Duplicate => (Verdict::Duplicate, original(), None),
            Fate::Beyond => (Verdict::Beyond, None, None),
            Fate::Meeting => (Verdict::Meeting, original(), None),
        };
        let node = &record.child.node;
        let estimate = sketch.heuristic.as_ref().map(|heuristic| heuristic.estimate(&node.state));
        Some(Event::Child(Box::new(ChildEvent {
            board,
            slide: Slide::between(&scene.row(scene.focus()).board, &board),
            verdict,
            index,
            replaces,
            estimate,
            priority: estimate.map(|estimate| self.settings.priority(node.depth, estimate)),
            is_first: self.moment.children == 1,
            is_goal: board == *self.puzzle.goal(),
        })))
    }

    fn detector(&self) -> Detector {
        let seen = self.live.search.seen();
        // The live search has finished the expansion, which the moment may be in the middle of.
        let next_child = self.latest.1.get(self.moment.children);
        let (entries, bytes) =
            next_child.map_or((seen.entries(), seen.bytes()), |next| next.detector_before);
        let chains = match seen {
            Seen::Hash(table) => Some(Chains::of(table, entries)),
            _ => None,
        };
        Detector {
            probe: self.current().and_then(|record| record.probe.clone()),
            entries,
            bytes,
            chains,
        }
    }
}
