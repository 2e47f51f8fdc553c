//! Bundle, paste and test Rust solutions for programming contests.
//!
//! [`bundle()`] turns a [`Target`] into the one file that a judge takes, [`build`] compiles that
//! file, and [`snippet()`] gives sente's own crates as text to paste. All three run one pipeline,
//! in which each stage is a module:
//!
//! ```text
//! project -> sources -> prune -> link -> render -> verify
//! ```

pub mod atomic;
mod bundle;
mod cache;
mod carry;
pub mod catalog;
pub mod clipboard;
pub mod contest;
mod edition;
mod error;
mod executable;
mod fit;
pub mod judge;
mod link;
mod pipeline;
mod project;
mod prune;
mod render;
pub mod runner;
mod shrink;
pub mod snippet;
mod sources;
mod suggest;
mod text;
mod verify;

pub use bundle::{Bundle, Options, bundle};
pub use edition::Edition;
pub use error::Error;
pub use executable::{Executable, Profile, build};
pub use project::{Target, Workspace};
pub use snippet::snippet;
pub use text::{Location, shown};
