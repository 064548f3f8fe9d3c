//! Pictures as SVG. They use attributes and no style sheet, which many editors would ignore.

mod board;
mod shapes;
mod strip;
mod tree;

pub use strip::strip;
pub use tree::tree;
