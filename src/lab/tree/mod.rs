//! The search tree as a picture: its record, its layout, and the part that is in view.

mod camera;
mod cut;
mod layout;
mod picture;
mod sketch;
mod tidy;
mod view;

pub use camera::{Camera, Framing, Viewport};
pub use cut::Standing;
pub use picture::{Point, Role, TreePicture};
pub(crate) use {cut::Cut, picture::Emphasis, sketch::Sketch, view::TreeView};
#[cfg(feature = "export")]
pub(crate) use {
    layout::{Horizon, Layout},
    sketch::ItemKind,
    tidy::SLOT,
};
