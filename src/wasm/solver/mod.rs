//! The first module: the rules, and the solvers.

mod rules;
mod solving;
