//! What the end-to-end tests and the benchmarks share. Everything here panics on failure.

pub mod bench;
mod build;
pub mod generator;
pub mod tables;

pub use build::{build_peer, bundle, compile, root, rustc, sente, sente_release};

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/manual.rs"));

#[cfg(test)]
#[allow(dead_code, reason = "nothing calls their `main`")]
#[clippy::msrv = "1.70"]
mod helpers {
    include!(concat!(env!("OUT_DIR"), "/helpers.rs"));
}
