//! Where each item of a sketch stands.
//!
//! A layout is made for the tree as it will be a while ahead, so new nodes appear in places that
//! were kept for them and nothing else moves. The whole future would not do: it would set the
//! root's children a mile apart. So there is a new layout each time that the tree has doubled.

use super::sketch::{Round, Sketch};
use super::tidy::Tidy;
use crate::puzzle::State;
use crate::search::Outcome;
use std::ops::Range;

/// A tree with no more expansions than this has one layout from start to end.
const SMALL_TREE: usize = 32;
const FIRST_HORIZON: usize = 8;

/// The part of a sketch that a layout covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Horizon {
    round: Round,
    families: Range<usize>,
}

impl Horizon {
    /// The horizon once there are this many families. A narrow screen has no room to look far ahead.
    pub fn of<S: State>(
        sketch: &Sketch<S>,
        round: Round,
        families: usize,
        is_narrow: bool,
    ) -> Self {
        let (all, _) = sketch.extent(round);
        let least = match all.len() {
            _ if is_narrow => 1,
            ..=SMALL_TREE => SMALL_TREE,
            _ => FIRST_HORIZON,
        };
        let count = (families - all.start).next_power_of_two().max(least).min(all.len());
        Self { round, families: all.start..all.start + count }
    }
}

pub struct Layout {
    pub horizon: Horizon,
    /// The items that it places.
    pub items: Range<usize>,
    xs: Vec<i32>,
    rows: Vec<u32>,
    /// The items, row by row and from left to right.
    in_order: Vec<u32>,
    row_starts: Vec<usize>,
    pub left: i32,
    pub right: i32,
}

impl Layout {
    pub fn new<S: State>(sketch: &Sketch<S>, horizon: Horizon) -> Self {
        let families = horizon.families.clone();
        let first = sketch.nodes[horizon.round.first_node].item as usize;
        let roots = sketch.nodes[sketch.extent(horizon.round).1]
            .iter()
            .take_while(|entry| entry.node.depth == 0)
            .count();
        let end = families.clone().last().map_or(first + roots, |last| sketch.children(last).end);
        let members = |family: usize| {
            let parent = sketch.nodes[sketch.families[family].parent as usize].item as usize;
            let children = sketch.children(family);
            (parent - first, children.start - first..children.end - first)
        };

        let mut tidy = Tidy::new(end - first);
        for (parent, children) in families.clone().rev().map(members) {
            tidy.place(parent, children);
        }
        let mut xs = tidy.offsets;
        let mut rows = vec![0; xs.len()];
        for (parent, children) in families.map(members) {
            for child in children {
                xs[child] += xs[parent];
                rows[child] = rows[parent] + 1;
            }
        }

        if roots == 2 {
            face_each_other(sketch, &mut xs, &mut rows);
        }

        let (left, right) = xs.iter().fold((0, 0), |(left, right), &x| (x.min(left), x.max(right)));
        let mut layout = Self {
            horizon,
            items: first..end,
            xs,
            rows,
            in_order: Vec::new(),
            row_starts: Vec::new(),
            left,
            right,
        };
        layout.sort_rows();
        layout
    }

    fn sort_rows(&mut self) {
        let mut ends = vec![0; self.rows.iter().max().map_or(0, |&last| last as usize) + 1];
        self.rows.iter().for_each(|&row| ends[row as usize] += 1);
        let mut total = 0;
        for count in &mut ends {
            total += std::mem::replace(count, total);
        }
        self.row_starts = ends.iter().copied().chain([total]).collect();
        self.in_order = vec![0; total];
        for (&row, item) in self.rows.iter().zip(self.items.start as u32..) {
            self.in_order[ends[row as usize]] = item;
            ends[row as usize] += 1;
        }
        for bounds in self.row_starts.windows(2) {
            let row = &mut self.in_order[bounds[0]..bounds[1]];
            row.sort_unstable_by_key(|&item| self.xs[item as usize - self.items.start]);
        }
    }

    pub fn x(&self, item: usize) -> i32 {
        self.xs[item - self.items.start]
    }

    pub fn row_of(&self, item: usize) -> usize {
        self.rows[item - self.items.start] as usize
    }

    pub fn row_count(&self) -> usize {
        self.row_starts.len() - 1
    }

    /// The items of a row, from left to right.
    pub fn row(&self, row: usize) -> &[u32] {
        &self.in_order[self.row_starts[row]..self.row_starts[row + 1]]
    }
}

/// Stands the tree that grows from the goal on its head, below the other, and lines them up where
/// they meet.
fn face_each_other<S: State>(sketch: &Sketch<S>, xs: &mut [i32], rows: &mut [u32]) {
    let from_goal = |item: usize| sketch.nodes[sketch.items[item].node as usize].from_goal;
    let deepest = |side: bool| {
        (0..rows.len()).filter(|&item| from_goal(item) == side).map(|item| rows[item]).max()
    };
    let last_row = deepest(false).unwrap_or(0) + deepest(true).unwrap_or(0) + 1;
    let x_of = |place: u32| xs.get(sketch.nodes[place as usize].item as usize);
    let shift = match sketch.outcome {
        Some(Outcome::Met { forward, backward }) => {
            x_of(forward).zip(x_of(backward)).map_or(0, |(to, from)| to - from)
        }
        _ => 0,
    };
    for item in (0..rows.len()).filter(|&item| from_goal(item)) {
        xs[item] += shift;
        rows[item] = last_row - rows[item];
    }
}
