//! The second module: watching and comparing searches.

mod comparing;
mod practising;
mod watching;
