//! Bundle, paste and test Rust solutions for programming contests.
