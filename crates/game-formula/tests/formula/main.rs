//! The finder on games whose rules are known, on noise, and against the compiler.

mod blind;
mod games;
mod noise;
mod printed;
mod problems;
mod published;
mod shapes;
