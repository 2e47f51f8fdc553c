//! The first stage: which crates a target is built from, as Cargo sees them.

mod catalog;
mod features;
mod graph;
mod package;
mod provided;
mod script;
mod workspace;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::path::{Path, PathBuf};

pub(crate) use catalog::{exists, read};
pub(crate) use provided::Provided;
pub(crate) use script::Script;
use semver::Version;
pub use workspace::{Target, Workspace};

use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::host::cargo;
use crate::host::rustc::CfgOption;
use crate::judge::Judge;

#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub(crate) struct CrateId(pub usize);

/// The crate that is being bundled.
pub(crate) const SOLUTION: CrateId = CrateId(0);

/// What is known of the compiler that will build the bundle.
#[derive(Clone, Copy)]
pub(crate) struct Destination<'a> {
    pub judge: Option<&'static Judge>,
    /// The edition, instead of the judge's or the solution's own.
    pub edition: Option<Edition>,
    /// Crates that the user says it has.
    pub exclude: &'a [String],
}

/// A solution and every crate that it can name.
pub(crate) struct Project {
    crates: Vec<Crate>,
    /// The edition of the bundle.
    pub edition: Edition,
    pub judge: Option<&'static Judge>,
    /// What `--cfg` sets: the judge's names or, with no judge, those in Cargo's `rustflags`.
    pub cfg: BTreeSet<CfgOption>,
    /// Where compilers are run, so that a toolchain file applies.
    pub folder: PathBuf,
    /// The root of the workspace.
    pub root: PathBuf,
}

pub(crate) struct Crate {
    pub package: String,
    /// Its name in code, unless a dependant renames it.
    pub name: String,
    pub role: Role,
    pub is_published: bool,
    pub root: PathBuf,
    pub edition: Edition,
    /// Editions in which its manifest declares that its code means the same.
    pub also_editions: Vec<Edition>,
    pub rust_version: Option<Version>,
    pub features: BTreeSet<String>,
    /// Its dependencies, by the names under which its code uses them.
    pub dependencies: BTreeMap<String, CrateId>,
    /// The variables that Cargo sets while it compiles the crate.
    pub env: BTreeMap<String, String>,
    pub script: Option<Script>,
}

pub(crate) enum Role {
    /// Its source goes into the bundle.
    Embedded,
    /// A procedural macro crate that the judge lacks.
    ProcMacro,
    /// It is left to the judge.
    Provided(Provided),
}

impl Project {
    pub fn of(target: &Target, destination: Destination<'_>) -> Result<Self> {
        let own = target.edition();
        let asked = |own| destination.judge.map_or(own, |judge| judge.edition_for(own));
        let edition = destination.edition.unwrap_or_else(|| asked(own.unwrap_or(Edition::E2021)));
        let folder = target.folder().to_owned();
        let (cfg, variables) = match destination.judge {
            Some(judge) => {
                (judge.cfg.iter().map(|name| (name.clone(), None)).collect(), BTreeMap::new())
            }
            None if target.package().is_some() => cargo::configured(&folder),
            None => Default::default(),
        };
        let solution = Crate::new(&target.name, target.path.clone(), own.unwrap_or(edition));
        let mut project = Self {
            crates: vec![solution],
            edition,
            judge: destination.judge,
            cfg,
            folder,
            root: target.root().to_owned(),
        };
        if let Some(package) = target.package() {
            graph::add_dependencies(&mut project, target, package, destination)?;
        }
        if !target.is_declared() {
            catalog::add_all(&mut project);
            provided::add_the_judges(&mut project);
        }
        project.crates.iter_mut().for_each(|krate| krate.env.extend(variables.clone()));
        provided::check_excluded(&project, destination.exclude)?;
        Ok(project)
    }

    /// A project with no solution of its own, which may use every crate of the catalog.
    pub fn of_catalog() -> Self {
        let (edition, folder) = (Edition::E2021, PathBuf::new());
        let crates = vec![Crate::new("snippet", PathBuf::new(), edition)];
        let mut project = Self {
            crates,
            edition,
            judge: None,
            cfg: BTreeSet::new(),
            root: folder.clone(),
            folder,
        };
        catalog::add_all(&mut project);
        project
    }

    fn add(&mut self, krate: Crate) -> CrateId {
        self.crates.push(krate);
        CrateId(self.crates.len() - 1)
    }
}

impl Index<CrateId> for Project {
    type Output = Crate;

    fn index(&self, id: CrateId) -> &Crate {
        &self.crates[id.0]
    }
}

impl Crate {
    fn new(package: &str, root: PathBuf, edition: Edition) -> Self {
        Self {
            package: package.to_owned(),
            name: package.replace('-', "_"),
            role: Role::Embedded,
            is_published: false,
            root,
            edition,
            also_editions: Vec::new(),
            rust_version: None,
            features: BTreeSet::new(),
            dependencies: BTreeMap::new(),
            env: BTreeMap::new(),
            script: None,
        }
    }

    pub fn is_embedded(&self) -> bool {
        matches!(self.role, Role::Embedded)
    }

    /// A field of its manifest, by the end of the name of Cargo's variable, such as `LICENSE`.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.env.get(&format!("CARGO_PKG_{name}")).map(String::as_str).filter(|it| !it.is_empty())
    }

    /// The folder of its manifest.
    pub fn folder(&self) -> Option<&Path> {
        self.env.get("CARGO_MANIFEST_DIR").map(Path::new)
    }
}
