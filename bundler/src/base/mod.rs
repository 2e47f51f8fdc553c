//! The vocabulary of the whole tool. Nothing here reads a file or starts a process.

pub(crate) mod edition;
pub(crate) mod error;
pub(crate) mod paths;
pub(crate) mod suggest;
pub(crate) mod text;
pub(crate) mod tokens;
