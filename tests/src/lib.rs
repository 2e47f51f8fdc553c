//! What the end-to-end tests and the benchmarks share. Everything here panics on failure.

pub mod bench;
mod build;
pub mod generator;

pub use build::{build_peer, bundle, compile, root, rustc, sente, sente_release};
