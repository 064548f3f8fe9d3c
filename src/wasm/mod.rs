//! The boundary with JavaScript. Boards cross it as text, and the rest as plain objects.
//!
//! There are three modules. The first has the rules and the solvers, and is all that the first view
//! and the package need. The features `wasm-lab` and `wasm-export` make those that load on demand.

#[cfg(not(feature = "wasm-export"))]
mod clock;
mod convert;
#[cfg(feature = "wasm-export")]
mod exporting;
#[cfg(feature = "wasm-lab")]
mod lab;
#[cfg(not(any(feature = "wasm-lab", feature = "wasm-export")))]
mod solver;
