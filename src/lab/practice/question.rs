//! What a question shows, its right answer, and the facts that explain it.

use crate::Board;
use crate::lab::watch::Probe;
use crate::search::NodeIndex;
use serde::Serialize;

/// A stored node, as a question shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QuizNode {
    pub index: NodeIndex,
    pub board: Board,
    pub depth: u32,
    /// Its h and its f, in an informed search.
    pub estimate: Option<u32>,
    pub priority: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// Which node of the frontier is expanded next?
    Next {
        /// The expansions that are done.
        step: u64,
        /// In a random order, so that a place gives nothing away.
        frontier: Vec<QuizNode>,
        answer: NodeIndex,
        /// Whether another node has the same f.
        is_tied: bool,
    },
    /// Is this child a duplicate?
    Duplicate {
        stored: Vec<QuizNode>,
        parent: NodeIndex,
        child: Board,
        answer: bool,
        /// The node with the same board, or else the child's own index.
        index: NodeIndex,
    },
    /// What is this board's Cantor rank?
    Rank { board: Board, answer: u32, working: Probe },
    /// What is this board's h?
    Estimate {
        board: Board,
        answer: u32,
        /// For each tile, its share.
        terms: Vec<u32>,
    },
}
