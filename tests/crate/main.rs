//! The crate and the command, against independent answers. One binary, so that it links once.

mod bfs;
#[cfg(feature = "cli")]
mod command;
mod detectors;
mod faults;
mod plain;
mod reading;
mod rules;
mod scrambles;
mod support;
mod watching;
