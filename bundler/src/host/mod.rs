//! The machine that sente runs on: its files, processes and compilers.
//!
//! Nothing here knows of projects, bundles or cases.

pub mod atomic;
pub(crate) mod cache;
pub(crate) mod cargo;
pub mod clipboard;
pub(crate) mod cpp;
pub(crate) mod encoding;
pub(crate) mod files;
pub(crate) mod http;
pub(crate) mod inputs;
pub(crate) mod process;
pub(crate) mod python;
pub(crate) mod rustc;
pub(crate) mod threads;
