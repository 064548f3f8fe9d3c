//! The columns of a trace, and what each says of one moment.

use super::phrases;
use crate::export::recording::{Recording, Turn};
use crate::lab::watch::{Row, Scene};
use crate::search::{NodeIndex, Outcome, Settings};
use crate::{Algorithm, Board, Move};

choices! {
    /// A column, with its heading.
    pub enum Column for "column" {
        Step = "step",
        Bound = "bound",
        Side = "side",
        Node = "node",
        Board = "board",
        Parent = "parent",
        Move = "move",
        Depth = "g",
        Estimate = "h",
        Priority = "f",
        Action = "action",
        Children = "children",
        Expanded = "expanded",
        Generated = "generated",
        Stored = "stored",
        Frontier = "frontier",
        Open = "open",
        Closed = "closed",
    }
}

impl Column {
    pub fn all_for(settings: &Settings, with_lists: bool) -> Vec<Self> {
        let applies = |column: &Self| match column {
            Self::Bound => !settings.keeps_nodes(),
            Self::Side => settings.algorithm == Algorithm::Bidirectional,
            Self::Estimate | Self::Priority => settings.algorithm.is_informed(),
            Self::Open | Self::Closed => with_lists,
            _ => true,
        };
        Self::ALL.iter().copied().filter(applies).collect()
    }
}

/// The search just after a turn, or before the first.
pub struct Moment<'a> {
    recording: &'a Recording,
    scene: Scene<'a, Board>,
    turn: Option<&'a Turn>,
    /// The node that the turn took.
    node: Option<Row>,
    closed: &'a [NodeIndex],
}

impl<'a> Moment<'a> {
    pub fn new(recording: &'a Recording, turn: Option<&'a Turn>, closed: &'a [NodeIndex]) -> Self {
        let scene = recording.scene();
        let node = turn.and_then(|turn| turn.taken).map(|taken| scene.row(taken));
        Self { recording, scene, turn, node, closed }
    }

    pub fn cell(&self, column: Column) -> String {
        self.text(column).unwrap_or_default()
    }

    fn text(&self, column: Column) -> Option<String> {
        let (search, node) = (&self.recording.search, self.node.as_ref());
        Some(match column {
            Column::Step => self.step().to_string(),
            Column::Bound => search.bound()?.to_string(),
            Column::Side => if node?.from_goal { "goal" } else { "start" }.into(),
            Column::Node => node?.index.to_string(),
            Column::Board => node?.board.to_string(),
            Column::Parent => node?.parent?.to_string(),
            Column::Move => self.last_move(node?)?.to_string(),
            Column::Depth => node?.depth.to_string(),
            Column::Estimate => node?.estimate?.to_string(),
            Column::Priority => node?.priority?.to_string(),
            Column::Action => self.action().into(),
            Column::Children => phrases::children(&self.scene, &node?.board, &self.turn?.children),
            Column::Expanded => search.counters().expanded.to_string(),
            Column::Generated => search.counters().generated.to_string(),
            Column::Stored => search.counters().stored.to_string(),
            Column::Frontier => search.counters().frontier.to_string(),
            Column::Open => phrases::list(&self.scene, &self.scene.frontier()),
            Column::Closed => phrases::list(&self.scene, self.closed),
        })
    }

    /// Steps are expansions, as in the Search view. A node that is not expanded belongs to the next.
    fn step(&self) -> u64 {
        let belongs_to_next = self.turn.is_some_and(|turn| !turn.expanded);
        self.recording.search.counters().expanded + u64::from(belongs_to_next)
    }

    fn last_move(&self, node: &Row) -> Option<Move> {
        let parent = self.scene.row(node.parent?).board;
        Some(parent.size().direction(parent.blank(), node.board.blank()))
    }

    fn action(&self) -> &'static str {
        let (Some(turn), Some(node)) = (self.turn, &self.node) else { return "start" };
        let Recording { search, settings, .. } = self.recording;
        let is_at_bound =
            settings.algorithm == Algorithm::Iddfs && search.bound() == Some(node.depth);
        if turn.expanded {
            "expand"
        } else if search.outcome() == Some(Outcome::Found(node.index)) {
            "goal"
        } else if is_at_bound || node.depth >= settings.depth_limit {
            "cutoff"
        } else {
            "skip"
        }
    }
}
