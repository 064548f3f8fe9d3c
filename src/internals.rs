//! What serves only the page, laid open for the tests and the type generator. It may change at any time.

pub use crate::beam::Beam;
pub use crate::beam::features::{Classes, Feature, Kind, REMOTENESS_LEVELS, Vector};
pub use crate::beam::geometry::Geometry;
pub use crate::beam::weights::{UNIT, Weights};
pub use crate::heuristic::Heuristic;
pub use crate::lab::overview::Overview;
pub use crate::lab::practice::{Question, Quiz, QuizNode};
pub use crate::lab::record::{Role, Standing};
pub use crate::lab::space::{Space, SpaceKind};
pub use crate::lab::tree::{Framing, TreePicture, Viewport};
pub use crate::lab::watch::*;
pub use crate::puzzle::standard::{Orientation, Standard};
pub use crate::puzzle::state::{Packed, State};
pub use crate::seen::{Cantor, ChainedHash, Key, Modulus, OrderedSet};
