//! Random Cargo projects of several crates, to compare a bundle with what Cargo builds.
//!
//! Names come from small pools, so they collide. A model of Rust's name resolution decides which
//! paths are valid, and so every project compiles. Each item mixes a number of its own, its *tag*,
//! into what the program prints: a path that leads elsewhere in the bundle changes the output.
//!
//! ```text
//! plan -> imports -> items -> files
//! ```

mod conditions;
mod editions;
mod expressions;
mod files;
mod imports;
mod items;
mod macros;
mod model;
mod plan;
mod procedural;
mod resolve;
mod routes;
mod types;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use model::World;

/// The editions of a project's libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editions {
    /// That of the solution, and with `std`.
    Same,
    /// Any. Some of the libraries may also be `no_std`.
    Mixed,
}

/// A workspace with one binary, which reads nothing and always prints the same.
#[derive(Debug, PartialEq, Eq)]
pub struct Project {
    files: BTreeMap<PathBuf, String>,
    unreachable: Vec<String>,
}

impl Project {
    /// The project of `seed`.
    pub fn generate(seed: u64, editions: Editions) -> Self {
        let mut world = World::new(seed);
        world.plan_crates(editions);
        for krate in 0..world.crates.len() {
            world.plan_items(krate);
            world.add_imports(krate);
            world.write_crate(krate);
        }
        Self { unreachable: world.unreachable_tags(), files: world.files }
    }

    /// Numbers that stand only in code that the solution cannot reach.
    pub fn unreachable(&self) -> &[String] {
        &self.unreachable
    }

    /// Writes the project into `folder`.
    pub fn write(&self, folder: &Path) {
        for (path, text) in &self.files {
            let path = folder.join(path);
            let parent = path.parent().expect("a file lies in a folder");
            fs::create_dir_all(parent).expect("cannot create the project's folders");
            fs::write(path, text).expect("cannot write the project");
        }
    }
}
