//! The boundary with JavaScript. Boards cross it as text, and the rest as plain objects.
//!
//! There are four modules. With no feature, it is the solver, which has every search. `wasm-first` adds the
//! rules and leaves out most searches, for the first view. `wasm-lab` and `wasm-export` make the others.

#[cfg(not(feature = "wasm-export"))]
mod clock;
mod convert;
#[cfg(feature = "wasm-export")]
mod exporting;
#[cfg(feature = "wasm-lab")]
mod lab;
#[cfg(not(any(feature = "wasm-lab", feature = "wasm-export")))]
mod solver;

// Only this module needs no browser API, and Cargo cannot drop a dependency by a feature.
#[cfg(feature = "wasm-export")]
use web_sys as _;
