//! The lab against plain searches, and the claims that the worked solutions rest on.

mod checks;
mod claims;
mod guesses;
mod pictures;
