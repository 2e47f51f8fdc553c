//! The crates reproduce published values of games from their rules. Slow rows run with `--ignored`.
mod grundy;
mod minimax;
mod nim;
mod octal;
mod partisan;
