//! The crates reproduce published values of games from their rules. Slow rows run with `--ignored`.
mod minimax;
mod octal;
mod partisan;
