//! The solvers, and in the first module the rules.

#[cfg(not(feature = "wasm-first"))]
mod helping;
#[cfg(feature = "wasm-first")]
mod rules;
mod solving;
