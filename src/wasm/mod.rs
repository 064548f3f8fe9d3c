//! The boundary with JavaScript. Boards cross it as text, and the rest as plain objects.

mod comparing;
mod convert;
mod rules;
mod solving;
mod watching;
