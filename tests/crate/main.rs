//! The crate and the command, against independent answers. One binary, so that it links once.

mod algorithms;
mod bfs;
#[cfg(feature = "cli")]
mod command;
mod comparing;
mod detectors;
mod faults;
mod heuristics;
mod plain;
mod reading;
mod rules;
mod scrambles;
mod support;
mod watching;
