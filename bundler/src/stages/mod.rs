//! The six steps from a Cargo project to the text of one file.
//!
//! Each stage reads what the earlier ones made, and imports from none of the later ones. No stage
//! runs rustc or tries anything twice: both are the driver's business.

pub(crate) mod project;

pub(crate) mod sources;

pub(crate) mod resolve;

pub(crate) mod prune;

pub(crate) mod link;

pub(crate) mod render;
