//! The choices that a request can make. Each has one name as a flag, a field and a URL key.

use crate::choices::whole_number;
use crate::{Error, error::excerpt, puzzle::MoveOrder, seen::SeenKind};
use serde::Serialize;

choices! {
    /// How to search.
    pub enum Algorithm for "algorithm" {
        /// The fastest way to the best answer
        Auto = "auto",
        /// Breadth-first search
        Bfs = "bfs",
    }
}

choices! {
    /// When a node is compared with the goal.
    pub enum GoalTest for "goalTest" {
        /// When it comes off the frontier
        Expand = "expand",
        /// As soon as it is generated
        Generate = "generate",
    }
}

choices! {
    /// Which children are dropped.
    pub enum Prune for "prune" {
        /// Any board that was met before
        Reached = "reached",
        /// A board that was expanded; nodes are checked again as they leave the frontier
        Expanded = "expanded",
        /// A board on the path from the start
        Path = "path",
        /// The move straight back
        Parent = "parent",
        /// Nothing
        None = "none",
    }
}

/// How to solve a puzzle. Whatever is `None` takes its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Search"))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// How to search (default: auto)
    #[cfg_attr(feature = "cli", arg(long, short, ignore_case = true))]
    pub algorithm: Option<Algorithm>,
    /// The duplicate detector (default: rank up to 10 cells, then hash)
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub seen: Option<SeenKind>,
    /// The size of the hash table (default: 1000003)
    #[cfg_attr(feature = "cli", arg(long))]
    pub modulus: Option<u32>,
    /// The order in which the blank's moves are tried (default: UDLR)
    #[cfg_attr(feature = "cli", arg(long))]
    pub order: Option<MoveOrder>,
    /// When a node is compared with the goal (default: expand)
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub goal_test: Option<GoalTest>,
    /// Which children are dropped (default: reached)
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub prune: Option<Prune>,
    /// The deepest node that is kept
    #[cfg_attr(feature = "cli", arg(long))]
    pub depth_limit: Option<u32>,
    /// The most nodes that a named algorithm stores
    #[cfg_attr(feature = "cli", arg(long))]
    pub max_nodes: Option<u64>,
    /// Search even if parity shows that there is no solution
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    pub force: Option<bool>,
}

impl Options {
    /// Sets an option from its public name and its value as text.
    ///
    /// ```
    /// # use slidelab::{GoalTest, Options};
    /// let mut options = Options::default();
    /// options.set("goalTest", "generate")?;
    /// assert_eq!(options.goal_test, Some(GoalTest::Generate));
    /// # Ok::<(), slidelab::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        match name {
            "algorithm" => self.algorithm = Some(value.parse()?),
            "seen" => self.seen = Some(value.parse()?),
            "modulus" => self.modulus = Some(whole_number(name, value)?),
            "order" => self.order = Some(value.parse()?),
            "goalTest" => self.goal_test = Some(value.parse()?),
            "prune" => self.prune = Some(value.parse()?),
            "depthLimit" => self.depth_limit = Some(whole_number(name, value)?),
            "maxNodes" => self.max_nodes = Some(whole_number(name, value)?),
            "force" => self.force = Some(flag(name, value)?),
            _ => return Err(Error::UnknownOption { name: excerpt(name) }),
        }
        Ok(())
    }
}

fn flag(name: &str, value: &str) -> Result<bool, Error> {
    match value {
        "" | "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(Error::bad_option(name, value, "true, false")),
    }
}
