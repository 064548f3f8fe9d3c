//! The boards of a search tree, with all that a picture says about each.

use super::colours::{self, Colour};
use super::recording::Recording;
use crate::lab::tree::{ItemKind, Standing};
use crate::lab::watch::Scene;
use crate::{Board, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Expanded,
    Frontier,
    /// It left the frontier without being expanded.
    Dropped,
    Path,
    Duplicate,
    Beyond,
    Meeting,
}

impl Role {
    pub fn colour(self) -> Colour {
        match self {
            Self::Expanded | Self::Dropped | Self::Beyond => colours::EXPANDED,
            Self::Frontier => colours::FRONTIER,
            Self::Path | Self::Meeting => colours::PATH,
            Self::Duplicate => colours::DUPLICATE,
        }
    }

    /// Whether it is a child that the search did not keep.
    pub fn is_ghost(self) -> bool {
        matches!(self, Self::Duplicate | Self::Beyond | Self::Meeting)
    }
}

/// One item of a sketch. It names other figures by their items too.
pub struct Figure {
    pub item: usize,
    pub board: Board,
    pub role: Role,
    /// Its parent, and the blank's move from there.
    pub origin: Option<(usize, Move)>,
    /// The node of the other tree that has the same board.
    pub meets: Option<usize>,
    /// `#3` for a node, and `= #3` for a ghost that repeats it.
    pub name: String,
    /// Its g, h and f, in an informed search.
    pub costs: Option<String>,
}

/// The figures of the latest tree, parents before children.
pub fn figures(recording: &Recording) -> Vec<Figure> {
    let scene = recording.scene();
    let first = scene.sketch.nodes[scene.cut.round.first_node].item as usize;
    (first..scene.cut.items).map(|item| figure(&scene, item)).collect()
}

fn figure(scene: &Scene<Board>, item: usize) -> Figure {
    let sketch = scene.sketch;
    let (board, place) = (sketch.state_of(item), sketch.items[item].node);
    let parent = sketch.parent_of(item).map(|parent| &sketch.nodes[parent as usize]);
    let original = sketch.original_of(item);
    let role = role(scene, item);

    let name = match original {
        Some(original) => format!("= #{original}"),
        None if role == Role::Beyond => "> bound".into(),
        None => format!("#{place}"),
    };
    let costs = sketch.costs_of(item).map(|(depth, estimate)| {
        format!("g{depth} h{estimate} f{}", scene.settings.priority(depth, estimate))
    });
    let origin = parent.map(|parent| {
        (parent.item as usize, sketch.size.direction(parent.node.state.blank(), board.blank()))
    });
    let meets = original
        .filter(|_| role == Role::Meeting)
        .map(|other| sketch.nodes[other as usize].item as usize);
    Figure { item, board, role, origin, meets, name, costs }
}

fn role(scene: &Scene<Board>, item: usize) -> Role {
    let item = scene.sketch.items[item];
    match item.kind {
        ItemKind::Duplicate => Role::Duplicate,
        ItemKind::Beyond => Role::Beyond,
        ItemKind::Meeting => Role::Meeting,
        ItemKind::Node if scene.rebuilt.contains(&item.node) => Role::Path,
        ItemKind::Node => match scene.sketch.standing(item.node, &scene.cut) {
            Standing::Frontier => Role::Frontier,
            Standing::Current | Standing::Expanded => Role::Expanded,
            Standing::Dropped => Role::Dropped,
        },
    }
}
