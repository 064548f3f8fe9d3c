//! The boundary with JavaScript. Boards cross it as text, and the rest as plain objects.
//!
//! There are two modules. The first has the rules and the solvers, and is all that the first view
//! and the package need. The feature `wasm-lab` makes the second, which is loaded on demand.

mod convert;
#[cfg(feature = "wasm-lab")]
mod lab;
#[cfg(not(feature = "wasm-lab"))]
mod solver;
