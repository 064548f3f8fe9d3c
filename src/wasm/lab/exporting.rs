//! Exports, for the page.
