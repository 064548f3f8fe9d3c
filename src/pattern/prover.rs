//! One iteration of IDA* with pattern databases, as `auto` runs it.
//!
//! The IDA* in `search` is there to be watched and counted, with any heuristic. This one takes the
//! larger of two estimates, skips repeated sequences and mirror images, and can be split into parts.

use super::Databases;
use super::batch::{BATCH, Expander, Node};
use super::lookup::read;
use super::symmetry::symmetries;
use crate::puzzle::{Board, Move, Packed, Standard, State};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// A part gets about 2 to this power subtrees, so that the parts come out near one size.
const SUBTREE_BITS: u32 = 6;

/// What a prover is to look through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// The most moves of a solution.
    pub bound: u32,
    /// The two that it estimates with.
    pub partitions: [usize; 2],
    /// Which of how many parts of the tree.
    pub part: u32,
    pub parts: u32,
}

impl Assignment {
    pub fn whole(bound: u32) -> Self {
        Self { bound, partitions: [0, 1], part: 0, parts: 1 }
    }

    /// Each move about doubles the nodes.
    fn split_depth(&self) -> usize {
        (self.parts.ilog2() + SUBTREE_BITS) as usize
    }

    fn owns(&self, node: &Node) -> bool {
        const ODD_MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let Packed(tiles) = node.state;
        let hash = (tiles ^ tiles >> 32).wrapping_mul(ODD_MIXER) >> 32;
        hash as u32 % self.parts == self.part
    }
}

/// The children of one batch, as places among the nodes.
struct Level {
    /// Those that are not yet expanded. The batches are taken from its end.
    waiting: Range<usize>,
    end: usize,
}

/// A search for any solution of one standard puzzle that is within a bound.
pub struct Prover {
    databases: Arc<Databases>,
    assignment: Assignment,
    /// The cells that the blank need not go to first.
    mirrored_openings: Vec<u8>,
    pub expanded: u64,
    pub generated: u64,
    /// The nodes of every level, the root first.
    nodes: Vec<Node>,
    /// One for each depth, down to the one that is being explored.
    levels: Vec<Level>,
    /// Its place among the nodes of the last level.
    goal: Option<usize>,
}

impl Prover {
    pub fn new(start: &Board, databases: Arc<Databases>, assignment: Assignment) -> Self {
        let readings = assignment.partitions.map(|partition| read(&databases, partition, start));
        let root = Node {
            placings: readings.map(|(placings, _)| placings),
            estimates: readings.map(|(_, estimate)| estimate),
            state: Packed::pack(start),
            parent: 0,
            history: 0,
            blank: start.blank() as u8,
        };
        let is_within =
            root.estimates.iter().all(|&estimate| u32::from(estimate) <= assignment.bound);
        Self {
            mirrored_openings: mirrored_openings(start, databases.key.home),
            databases,
            assignment,
            expanded: 0,
            generated: 0,
            nodes: vec![root],
            levels: vec![Level { waiting: 0..usize::from(is_within), end: 1 }],
            goal: is_goal(&root).then_some(0),
        }
    }

    /// The memory that its tables fill.
    pub fn bytes(&self) -> u64 {
        self.databases.bytes()
    }

    /// Expands about `budget` nodes, and tells whether it has ended, with a solution or without.
    pub fn advance(&mut self, budget: u64) -> bool {
        let databases = Arc::clone(&self.databases);
        let mut expander = Expander::new(&databases, self.assignment.partitions);
        let before = self.expanded;
        while self.goal.is_none()
            && self.expanded < before + budget
            && let Some(batch) = self.next_batch()
        {
            self.expand(batch, &mut expander);
        }
        databases.usage.fetch_add(self.expanded - before, Ordering::Relaxed);
        self.goal.is_some() || self.levels.is_empty()
    }

    fn next_batch(&mut self) -> Option<Range<usize>> {
        while self.levels.pop_if(|level| level.waiting.is_empty()).is_some() {}
        let Level { waiting, end } = self.levels.last_mut()?;
        self.nodes.truncate(*end);
        let batch = waiting.end - waiting.len().min(BATCH)..waiting.end;
        waiting.end = batch.start;
        Some(batch)
    }

    /// Adds a level with the batch's children that are within the bound, if there are any.
    fn expand(&mut self, batch: Range<usize>, expander: &mut Expander) {
        let (depth, first) = (self.levels.len(), self.nodes.len());
        let allowed = (self.assignment.bound as usize - depth) as u8;
        self.generated +=
            expander.expand(&mut self.nodes, batch.start, batch.len(), allowed) as u64;
        self.expanded += batch.len() as u64;

        if depth == 1 || depth == self.assignment.split_depth() {
            let is_left_out = |node: &mut Node| match depth {
                1 => self.mirrored_openings.contains(&node.blank),
                _ => !self.assignment.owns(node),
            };
            self.nodes.extract_if(first.., is_left_out).for_each(drop);
        }
        self.goal = self.nodes[first..].iter().position(is_goal).map(|place| first + place);
        let end = self.nodes.len();
        self.levels.push(Level { waiting: first..end, end });
    }

    pub fn solution(&self) -> Option<Vec<Move>> {
        let lineage = std::iter::successors(self.nodes.get(self.goal?), |node| {
            self.nodes.get(node.parent as usize)
        });
        let blanks = lineage.take(self.levels.len()).map(|node| node.blank.into());
        Some(self.databases.key.size.moves_back_along(blanks).0)
    }
}

/// Only the goal has an estimate of 0.
fn is_goal(node: &Node) -> bool {
    node.estimates[0] == 0
}

/// If a puzzle is its own mirror image, its solutions come in pairs. The automaton of repeats keeps
/// the earliest of all shortest ones, so of two mirrored first moves the later can go.
fn mirrored_openings(start: &Board, home: usize) -> Vec<u8> {
    let (size, blank) = (start.size(), start.blank());
    let home_of = |cell: usize| Standard::home_of(start.tiles()[cell], home);
    let mut openings = Vec::new();
    for symmetry in symmetries(size) {
        let image = |cell: usize| usize::from(symmetry[cell]);
        if image(home) == home
            && (0..size.cells()).all(|cell| home_of(image(cell)) == image(home_of(cell)))
        {
            let targets =
                Move::ALL.into_iter().filter_map(|direction| size.neighbour(blank, direction));
            let rank = |target: usize| size.direction(blank, target) as u8;
            openings.extend(
                targets
                    .filter(|&target| rank(image(target)) < rank(target))
                    .map(|target| target as u8),
            );
        }
    }
    openings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::{CacheEntry, CacheKey, Tier};
    use crate::search::Distances;
    use crate::{CostKind, Size};

    /// Each board of a size, with its tables and its distance by BFS.
    fn each_board(size: &str, home: usize, mut check: impl FnMut(&Board, &Arc<Databases>, u32)) {
        let size: Size = size.parse().unwrap();
        let databases = CacheEntry::of(CacheKey { size, home, tier: Tier::Large }).finish();
        for (board, distance) in
            &Distances::of_all(&Standard::goal_of(size, home), CostKind::Unit).boards
        {
            check(&board.unpack(size), &databases, *distance);
        }
    }

    fn finds_solution(start: &Board, databases: &Arc<Databases>, assignment: Assignment) -> bool {
        let mut prover = Prover::new(start, Arc::clone(databases), assignment);
        while !prover.advance(10_000) {}
        let goal = Standard::goal_of(start.size(), databases.key.home);
        prover.solution().inspect(|moves| assert_eq!(start.replay(moves), Ok(goal))).is_some()
    }

    #[test]
    fn some_part_finds_a_shortest_solution_of_every_board_of_two_by_four() {
        for home in [0, 1] {
            each_board("2x4", home, |start, databases, distance| {
                let part = |part| Assignment { part, parts: 3, ..Assignment::whole(distance) };
                assert!(
                    (0..3).any(|number| finds_solution(start, databases, part(number))),
                    "{start}"
                );
            });
        }
    }

    #[test]
    fn no_board_that_is_its_own_image_loses_its_shortest_solutions() {
        for home in [0, 1, 4] {
            let mut symmetric = 0;
            each_board("3x3", home, |start, databases, distance| {
                if !mirrored_openings(start, home).is_empty() {
                    symmetric += 1;
                    assert!(
                        finds_solution(start, databases, Assignment::whole(distance)),
                        "{start}"
                    );
                }
            });
            assert!(symmetric > 10);
        }
    }
}
