//! The second module: watching and comparing searches.

mod comparing;
mod exporting;
mod practising;
mod watching;
