//! What the end-to-end tests and the benchmarks share. Everything here panics on failure.

pub mod bench;
mod build;
pub mod examples;
pub mod generator;
pub mod lints;
pub mod problems;
pub mod sample;
pub mod sandbox;
pub mod tables;

pub use build::{
    RUSTC, build_baseline, build_peer, bundle, compile, library_flags, root, rustc, sente,
    sente_release, stdout_of,
};

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/doctests.rs"));

#[cfg(test)]
#[allow(dead_code, reason = "nothing calls their `main`")]
#[clippy::msrv = "1.70"]
mod helpers {
    include!(concat!(env!("OUT_DIR"), "/helpers.rs"));
}
