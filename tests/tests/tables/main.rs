//! The crates reproduce published values of games from their rules. Slow rows run with `--ignored`.
mod minimax;
mod nim;
mod octal;
mod partisan;
