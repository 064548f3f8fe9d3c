//! The search tree as a picture: its record, its layout, and the part that is in view.

mod camera;
mod layout;
mod sketch;
mod tidy;
mod view;

pub use camera::{Camera, Framing, Viewport};
pub use sketch::Standing;
pub(crate) use sketch::{Cut, Sketch};
pub(crate) use view::{Emphasis, TreeView};
pub use view::{Point, Role, TreePicture};
#[cfg(feature = "export")]
pub(crate) use {
    layout::{Horizon, Layout},
    sketch::ItemKind,
    tidy::SLOT,
};
