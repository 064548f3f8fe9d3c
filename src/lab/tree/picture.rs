//! The items that are on screen, thinned to what the pixels can show.

use super::camera::{Camera, Viewport, in_slots};
use super::cut::{Cut, Standing};
use super::layout::Layout;
use super::sketch::{ItemKind, Sketch};
use crate::puzzle::State;
use crate::search::Settings;
use serde::Serialize;

/// In pixels: items nearer than this are drawn as one, and so are rows.
const GRAIN: f64 = 5.0;
/// In pixels: a board whose tiles would be too small for their numbers is a dot.
const LEGIBLE_TILE: f64 = 9.0;
/// In pixels: a ghost with less room is left out.
const GHOST_ROOM: f64 = 9.0;
/// Beyond the screen's edge, as a share of its size, so that a pan has something to show at once.
const OVERSCAN: f64 = 0.3;

/// How an item is drawn. The page has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Expanded,
    Frontier,
    Dropped,
    Duplicate,
    Current,
    Path,
    Beyond,
    Meeting,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point {
    pub item: usize,
    pub x: f64,
    pub y: f64,
}

/// One view of the tree. Places are in slots and rows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TreePicture {
    pub camera: Camera,
    /// The newest item, and the node that it repeats if it is a duplicate.
    pub newest: Option<Point>,
    pub original: Option<Point>,
    /// The line through the emphasised nodes.
    pub trail: Vec<Point>,
    /// For each item: its number, x and y; the same of its parent; its role; its room in slots;
    /// the index of its node (or -1); where its tiles begin (or -1); and its f (or -1).
    #[serde(skip)]
    pub sprites: Vec<f64>,
    #[serde(skip)]
    pub tiles: Vec<u8>,
}

impl TreePicture {
    /// The numbers that each item has in `sprites`.
    pub const FIELDS: usize = 11;
}

/// What stands out, as places in the sketch.
pub(crate) struct Emphasis {
    pub focus: u32,
    /// A chain of nodes, each next to the one before.
    pub trail: Vec<u32>,
    pub is_solution: bool,
}

impl Emphasis {
    /// The part of the trail beside the focus: the last few hops, or else its parent.
    pub(super) fn nearby(&self) -> &[u32] {
        let len = self.trail.len();
        if self.is_solution {
            &self.trail[len.saturating_sub(6)..]
        } else {
            &self.trail[..len.min(2)]
        }
    }
}

pub(super) fn point(layout: &Layout, item: usize) -> Point {
    Point { item, x: in_slots(layout.x(item)), y: layout.row_of(item) as f64 }
}

pub(super) struct Painter<'a, S> {
    pub sketch: &'a Sketch<S>,
    pub layout: &'a Layout,
    pub cut: &'a Cut,
    pub settings: &'a Settings,
    pub emphasis: &'a Emphasis,
    /// For each row, the item of the trail.
    pub on_trail: Vec<Option<usize>>,
    pub picture: TreePicture,
}

impl<S: State> Painter<'_, S> {
    pub fn paint(mut self, viewport: &Viewport) -> TreePicture {
        let Camera { x, y, zoom, row_height } = self.picture.camera;
        let across = viewport.width * (0.5 + OVERSCAN) / zoom;
        let down = viewport.height * (0.5 + OVERSCAN) / row_height + 1.0;
        let stride = (GRAIN / row_height).ceil() as usize;
        // Starting on a multiple keeps the same rows on show during a pan.
        let rows = (y - down) as usize / stride * stride
            ..((y + down) as usize + 2).min(self.layout.row_count());

        for &place in &self.emphasis.trail {
            let item = self.sketch.nodes[place as usize].item as usize;
            self.on_trail[self.layout.row_of(item)] = Some(item);
        }
        for row in rows.step_by(stride) {
            self.picture.trail.extend(self.on_trail[row].map(|item| point(self.layout, item)));
            self.paint_row(self.layout.row(row), x - across, x + across);
        }
        self.picture
    }

    fn paint_row(&mut self, row: &[u32], left: f64, right: f64) {
        let (layout, zoom) = (self.layout, self.picture.camera.zoom);
        let x = |slot: usize| in_slots(layout.x(row[slot] as usize));
        let first_from =
            |edge: f64| row.partition_point(|&item| in_slots(layout.x(item as usize)) < edge);
        // A node on screen may have all its children off it, and the lines to them still show.
        let (mut slot, end) =
            (first_from(left).saturating_sub(4), (first_from(right) + 4).min(row.len()));
        while slot < end {
            let item = row[slot] as usize;
            let gaps = [slot.checked_sub(1), Some(slot + 1).filter(|&next| next < row.len())];
            let room = || {
                gaps.iter()
                    .flatten()
                    .map(|&other| (x(other) - x(slot)).abs())
                    .fold(f64::MAX, f64::min)
            };
            let is_ghost = self.sketch.items[item].kind != ItemKind::Node;
            if item >= self.cut.items || (is_ghost && room() * zoom < GHOST_ROOM) {
                slot += 1;
                continue;
            }
            self.add(item, room());
            let grain = GRAIN / zoom;
            slot = first_from(((x(slot) / grain).floor() + 1.0) * grain).max(slot + 1);
        }
    }

    fn add(&mut self, item: usize, room: f64) {
        let Self { sketch, layout, .. } = *self;
        let Camera { zoom, row_height, .. } = self.picture.camera;
        let at = point(layout, item);
        let parent = sketch
            .parent_of(item)
            .map_or(at, |parent| point(layout, sketch.nodes[parent as usize].item as usize));
        let longest_side = sketch.size.rows().max(sketch.size.cols()).max(3) as f64;
        let is_board = (room * zoom * 0.8).min(row_height * 0.6) >= LEGIBLE_TILE * longest_side;
        let node = match sketch.items[item].kind {
            ItemKind::Node => Some(sketch.items[item].node),
            _ if is_board => sketch.original_of(item),
            _ => None,
        };
        let mut tiles_at = -1.0;
        if is_board {
            tiles_at = self.picture.tiles.len() as f64;
            self.picture.tiles.extend(sketch.state_of(item).unpack(sketch.size).tiles());
        }
        let index = node.map_or(-1.0, |place| sketch.index(place).into());
        let costs = is_board.then(|| sketch.costs_of(item)).flatten();
        let priority =
            costs.map_or(-1.0, |(depth, estimate)| self.settings.priority(depth, estimate));
        let role = f64::from(self.role(item) as u8);
        let sprites = &mut self.picture.sprites;
        sprites.extend([item as f64, at.x, at.y, parent.item as f64, parent.x, parent.y]);
        sprites.extend([role, room, index, tiles_at, priority]);
    }

    fn role(&self, item: usize) -> Role {
        let entry = self.sketch.items[item];
        match entry.kind {
            ItemKind::Duplicate => Role::Duplicate,
            ItemKind::Beyond => Role::Beyond,
            ItemKind::Meeting => Role::Meeting,
            ItemKind::Node
                if self.emphasis.is_solution
                    && self.on_trail[self.layout.row_of(item)] == Some(item) =>
            {
                Role::Path
            }
            ItemKind::Node => match self.sketch.standing(entry.node, self.cut) {
                Standing::Frontier => Role::Frontier,
                Standing::Current => Role::Current,
                Standing::Expanded => Role::Expanded,
                Standing::Dropped => Role::Dropped,
            },
        }
    }
}
