//! Bundle, paste and test Rust solutions for programming contests.

pub mod atomic;
pub mod catalog;
pub mod clipboard;
mod suggest;
