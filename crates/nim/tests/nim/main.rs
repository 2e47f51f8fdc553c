//! Every closed form and every winning move against exhaustive search.

mod coins;
mod plain;
mod token;
mod variants;
