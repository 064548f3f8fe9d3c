//! IDA* with pattern databases, as `auto` runs it.
//!
//! The IDA* in `search` is there to be watched and counted, with any heuristic. This one carries
//! each pattern's placing from node to node, takes the larger of two estimates, and skips repeated
//! sequences, none of which a course would count.

use super::Databases;
use super::partition::MOST_PATTERNS;
use super::repeats::{FORBIDDEN, automaton};
use super::table::{Placing, Table};
use super::zones::Step;
use crate::puzzle::{BLANK, Board, Move, Packed, Standard, State};
use crate::search::Counters;
use std::sync::Arc;
use std::sync::atomic::Ordering;

const NOWHERE: u8 = u8::MAX;
/// No board of 16 cells needs this many moves.
const DEEPEST: usize = 256;

#[derive(Clone, Copy)]
struct Node {
    placings: [[Placing; MOST_PATTERNS]; 2],
    state: Packed,
    estimates: [u8; 2],
    blank: u8,
    depth: u8,
    /// The state of the automaton of repeats.
    history: u16,
    last_move: u8,
}

/// One of the two ways to look at a board.
struct Opinion<'a> {
    /// Each cell as this opinion sees it.
    cells: [u8; 16],
    /// For each tile, its pattern and that pattern's table.
    patterns: [(usize, &'a Table); 16],
}

impl<'a> Opinion<'a> {
    fn both(databases: &'a Databases) -> [Self; 2] {
        let is_mirror = databases.second.is_empty();
        let second = if is_mirror { &databases.first } else { &databases.second };
        [Self::new(databases, &databases.first, false), Self::new(databases, second, is_mirror)]
    }

    fn new(databases: &Databases, tables: &'a [Table], is_mirror: bool) -> Self {
        let cells = std::array::from_fn(
            |cell| if is_mirror { cell % 4 * 4 + cell / 4 } else { cell } as u8,
        );
        let patterns = std::array::from_fn(|tile| {
            let home = cells[Standard::home_of(tile as u8, databases.home)];
            let pattern = tables.iter().position(|table| table.homes >> home & 1 == 1).unwrap_or(0);
            (pattern, &tables[pattern])
        });
        Self { cells, patterns }
    }

    /// The pattern that a tile's step changes, its new placing, and the new estimate.
    #[inline(always)]
    fn after(&self, node: &Node, which: usize, tile: u8, target: usize) -> (usize, Placing, u8) {
        let (pattern, table) = self.patterns[usize::from(tile & 15)];
        let step = Step {
            from: self.cells[target & 15].into(),
            to: self.cells[usize::from(node.blank & 15)].into(),
        };
        let (placing, is_further) =
            table.after(node.placings[which][pattern % MOST_PATTERNS], step);
        (pattern % MOST_PATTERNS, placing, node.estimates[which] + 2 * u8::from(is_further) - 1)
    }
}

/// A search for a shortest solution of one standard puzzle.
pub struct Prover {
    databases: Arc<Databases>,
    /// No solution is shorter.
    pub bound: u32,
    expanded: u64,
    generated: u64,
    root: Node,
    stack: Vec<Node>,
    /// The move into each depth of the path that is being explored.
    path: [u8; DEEPEST],
    targets: [[u8; 4]; 16],
}

impl Prover {
    /// `bound` is a length that no solution is known to beat, or 0.
    pub fn new(start: &Board, databases: Arc<Databases>, bound: u32) -> Self {
        let size = start.size();
        let mut root = Node {
            placings: Default::default(),
            state: Packed::pack(start),
            estimates: [0; 2],
            blank: start.blank() as u8,
            depth: 0,
            history: 0,
            last_move: 0,
        };
        for (which, opinion) in Opinion::both(&databases).iter().enumerate() {
            // Mirroring twice changes nothing, so one map serves both ways.
            let seen = |cell: usize| usize::from(opinion.cells[cell]);
            let home_of =
                |cell: usize| seen(Standard::home_of(start.tiles()[seen(cell)], databases.home));
            let mut patterns: Vec<_> = start
                .tiles()
                .iter()
                .filter(|&&tile| tile != BLANK)
                .map(|&tile| opinion.patterns[usize::from(tile)])
                .collect();
            while let Some((pattern, table)) = patterns.pop() {
                patterns.retain(|&(other, _)| other != pattern);
                let placing = table.placing(size.cells(), seen(start.blank()), home_of);
                root.placings[which][pattern] = placing;
                root.estimates[which] += table.distance(placing, seen(start.blank())) as u8;
            }
        }
        let target = |cell: usize, direction| {
            size.neighbour(cell, direction).map_or(NOWHERE, |target| target as u8)
        };
        Self {
            databases,
            bound: bound.max(root.estimates[0].max(root.estimates[1]).into()),
            expanded: 0,
            generated: 0,
            root,
            stack: vec![root],
            path: [0; DEEPEST],
            targets: std::array::from_fn(|cell| Move::ALL.map(|direction| target(cell, direction))),
        }
    }

    pub fn counters(&self) -> Counters {
        let (expanded, generated) = (self.expanded, self.generated);
        Counters {
            expanded,
            generated,
            popped: expanded,
            bytes: self.databases.bytes(),
            ..Counters::default()
        }
    }

    /// Expands up to `budget` nodes, and stops early when the bound rises. Gives the solution once
    /// it is found.
    pub fn advance(&mut self, budget: u32) -> Option<Vec<Move>> {
        let (opinions, automaton) = (Opinion::both(&self.databases), automaton());
        let (mut expanded, mut generated, mut solution) = (0, 0, None);
        while expanded < budget {
            let Some(node) = self.stack.pop() else {
                // Every move changes g + h by none or by two.
                self.bound += 2;
                self.stack.push(self.root);
                break;
            };
            self.path[usize::from(node.depth)] = node.last_move;
            if node.estimates[0] == 0 {
                let path = &self.path[1..=node.depth.into()];
                solution =
                    Some(path.iter().map(|&direction| Move::ALL[usize::from(direction)]).collect());
                break;
            }
            expanded += 1;

            let allowed = (self.bound - u32::from(node.depth) - 1) as u8;
            let (targets, histories) =
                (self.targets[usize::from(node.blank & 15)], automaton[usize::from(node.history)]);
            let mut open = (0..4).fold(0u32, |open, way| {
                open | u32::from((targets[way] != NOWHERE) & (histories[way] != FORBIDDEN)) << way
            });
            while open != 0 {
                let direction = open.trailing_zeros() as usize & 3;
                open &= open - 1;
                generated += 1;
                let target = usize::from(targets[direction] & 15);
                let tile = node.state.tile(target);
                let first = opinions[0].after(&node, 0, tile, target);
                let second = opinions[1].after(&node, 1, tile, target);
                if first.2.max(second.2) > allowed {
                    continue;
                }
                self.stack.push(Node {
                    placings: node.placings,
                    state: node.state.slide((node.blank & 15).into(), target),
                    estimates: [first.2, second.2],
                    blank: target as u8,
                    depth: node.depth + 1,
                    history: histories[direction],
                    last_move: direction as u8,
                });
                let child = self.stack.last_mut().expect("it was just pushed");
                (child.placings[0][first.0], child.placings[1][second.0]) = (first.1, second.1);
            }
        }
        self.expanded += u64::from(expanded);
        self.generated += generated;
        self.databases.usage.fetch_add(expanded.into(), Ordering::Relaxed);
        solution
    }
}
