//! Nim: take any number of stones from one pile.
