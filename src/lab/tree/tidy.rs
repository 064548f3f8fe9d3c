//! Tidy drawings of trees, after Reingold and Tilford: subtrees are pushed together until their
//! outlines touch, and a parent stands over the middle of its children.

use std::ops::Range;

/// The least distance between two neighbours in a row.
pub const SLOT: i32 = 32;
/// Cousins stand a little further apart than siblings.
const COUSIN_GAP: i32 = SLOT + SLOT / 4;
const NONE: u32 = u32::MAX;

/// One step down a subtree's outline: the item in the next row, and how far right of this it is.
#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    dx: i32,
}

/// An item on an outline, and where it stands.
#[derive(Clone, Copy)]
struct Walker {
    item: usize,
    x: i32,
}

impl Walker {
    fn down(self, outline: &[Edge]) -> Option<Self> {
        let Edge { to, dx } = outline[self.item];
        (to != NONE).then(|| Self { item: to as usize, x: self.x + dx })
    }

    fn edge_to(self, below: Self) -> Edge {
        Edge { to: below.item as u32, dx: below.x - self.x }
    }
}

/// Places families from the bottom up. Nothing recurses, so depth is no concern.
pub struct Tidy {
    /// Each item's distance to the right of its parent.
    pub offsets: Vec<i32>,
    left: Vec<Edge>,
    right: Vec<Edge>,
}

impl Tidy {
    pub fn new(items: usize) -> Self {
        let leaf = Edge { to: NONE, dx: 0 };
        Self { offsets: vec![0; items], left: vec![leaf; items], right: vec![leaf; items] }
    }

    /// Places the children of `parent`. Their own children must have been placed.
    pub fn place(&mut self, parent: usize, children: Range<usize>) {
        let Some(last) = children.clone().last() else { return };
        let first = children.start;
        for child in first + 1..=last {
            self.offsets[child] = self.join(first, child);
        }
        let middle = self.offsets[last] / 2;
        self.offsets[children].iter_mut().for_each(|offset| *offset -= middle);
        self.left[parent] = Edge { to: first as u32, dx: self.offsets[first] };
        self.right[parent] = Edge { to: last as u32, dx: self.offsets[last] };
    }

    /// Sets `child` beside its elder siblings, joins their outlines, and gives its distance from
    /// the `first`.
    fn join(&mut self, first: usize, child: usize) -> i32 {
        let mut elders_left = Walker { item: first, x: 0 };
        let mut elders_right = Walker { item: child - 1, x: self.offsets[child - 1] };
        // These two are measured from the child, whose own place is not known yet.
        let mut child_left = Walker { item: child, x: 0 };
        let mut child_right = child_left;
        let mut x = elders_right.x + SLOT;
        loop {
            match (elders_right.down(&self.right), child_left.down(&self.left)) {
                (Some(elder), Some(own)) => {
                    x = x.max(elder.x + COUSIN_GAP - own.x);
                    (elders_right, child_left) = (elder, own);
                    elders_left = elders_left.down(&self.left).expect("both outlines are as deep");
                    child_right = child_right.down(&self.right).expect("both outlines are as deep");
                }
                (Some(elder), None) => {
                    self.right[child_right.item] =
                        child_right.edge_to(Walker { x: elder.x - x, ..elder });
                    return x;
                }
                (None, Some(own)) => {
                    self.left[elders_left.item] =
                        elders_left.edge_to(Walker { x: own.x + x, ..own });
                    return x;
                }
                (None, None) => return x,
            }
        }
    }
}
