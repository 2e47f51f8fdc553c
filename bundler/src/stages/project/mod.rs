//! The first stage: which crates a target is built from, as Cargo sees them.

mod absent;
mod catalog;
mod features;
mod graph;
mod package;
mod packages;
mod procedural;
mod provided;
mod request;
mod script;
mod settings;
mod workspace;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::mem;
use std::ops::Index;
use std::path::{Path, PathBuf};

pub(crate) use absent::Absent;
use cargo_metadata::PackageId;
pub(crate) use catalog::{exists, read};
pub(crate) use provided::{Obstacle, Pin, Provided};
pub(crate) use request::FeatureRequest;
pub use request::Features;
pub(crate) use script::Script;
use semver::Version;
pub use workspace::{Target, Workspace};

use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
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

impl Destination<'_> {
    /// The edition of the bundle of a solution that is written in `own`.
    fn edition(&self, own: Edition) -> Result<Edition> {
        let Some(judge) = self.judge else { return Ok(self.edition.unwrap_or(own)) };
        let edition = self.edition.unwrap_or_else(|| judge.edition_for(own));
        let needed = edition.first_rustc();
        match judge.rustc_version() {
            Some(rustc) if rustc < needed => Err(Error::new(format!(
                "edition {edition} needs Rust {needed}, and {} has {rustc}",
                judge.name
            ))
            .help(format!("leave out `--edition`, to get edition {}", judge.edition_for(own)))),
            _ => Ok(edition),
        }
    }
}

/// What to make of Cargo's graph.
#[derive(Clone, Hash)]
pub(crate) struct Request {
    pub features: FeatureRequest,
    /// Packages that are not to be left to the judge, each with the name of the bundled package
    /// that it depends on.
    pub joined: BTreeMap<PackageId, String>,
}

impl Request {
    pub fn new(features: FeatureRequest) -> Self {
        Self { features, joined: BTreeMap::new() }
    }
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
    pub request: Request,
    /// The features of the solution's package that are on only because they are its default.
    pub default_features: Vec<String>,
}

pub(crate) struct Crate {
    pub package: String,
    /// `None` if it does not come from Cargo's graph.
    pub id: Option<PackageId>,
    /// Its name in code, unless a dependant renames it.
    pub name: String,
    pub role: Role,
    /// Why it is not left to the judge, although the judge has a copy.
    pub obstacle: Option<Obstacle>,
    pub is_published: bool,
    pub root: PathBuf,
    pub edition: Edition,
    /// Editions in which its manifest declares that its code means the same.
    pub also_editions: Vec<Edition>,
    pub rust_version: Option<Version>,
    pub features: BTreeSet<String>,
    /// Its dependencies, by the names under which its code uses them.
    pub dependencies: BTreeMap<String, CrateId>,
    pub absent: Vec<Absent>,
    /// The triples and each `cfg(...)` for which Cargo builds it. `None` if it does so for all.
    pub platforms: Option<Vec<String>>,
    /// The variables that Cargo sets while it compiles the crate.
    pub env: BTreeMap<String, String>,
    pub script: Option<Script>,
}

pub(crate) enum Role {
    /// Its source goes into the bundle.
    Embedded,
    /// A procedural macro crate that the judge lacks.
    ProcMacro(Box<procedural::MacroPackage>),
    /// It is left to the judge.
    Provided(Provided),
}

impl Project {
    pub fn of(target: &Target, destination: Destination<'_>, request: Request) -> Result<Self> {
        let own = target.edition();
        let edition = destination.edition(own.unwrap_or(Edition::E2021))?;
        let folder = target.folder().to_owned();
        let (cfg, variables) = match destination.judge {
            Some(judge) => {
                (judge.cfg.iter().map(|name| (name.clone(), None)).collect(), BTreeMap::new())
            }
            None if target.package().is_some() => cargo::configured(&folder),
            None => Default::default(),
        };
        let solution = Crate::new(&target.name, target.root_file(), own.unwrap_or(edition));
        let mut project = Self {
            crates: vec![solution],
            edition,
            judge: destination.judge,
            cfg,
            folder,
            root: target.root().to_owned(),
            default_features: target
                .package()
                .map_or(Vec::new(), |it| request.features.unasked(it)),
            request,
        };
        if let Some(package) = target.package() {
            graph::add_dependencies(&mut project, target, package, destination)?;
        }
        if !target.is_declared() {
            catalog::add_all(&mut project);
        }
        if !target.is_declared() || target.is_in_contest() {
            provided::add_the_judges(&mut project);
        }
        for krate in &mut project.crates {
            // Cargo's own variables win.
            krate.env = variables.clone().into_iter().chain(mem::take(&mut krate.env)).collect();
        }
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
            request: Request::new(FeatureRequest { names: Vec::new(), default: true }),
            default_features: Vec::new(),
        };
        catalog::add_all(&mut project);
        project
    }

    pub fn crates(&self) -> impl Iterator<Item = &Crate> + Clone {
        self.crates.iter()
    }

    /// What was chosen for its crates, which their sources do not show.
    pub fn choices(&self) -> impl Hash {
        let crates = self.crates().map(|it| (&it.features, &it.obstacle, &it.absent));
        (&self.request, &self.default_features, crates.collect::<Vec<_>>())
    }

    /// Where rustc runs. Cargo runs it in the workspace's root, which a macro can tell, but with the
    /// toolchain of the folder in which Cargo itself was started.
    pub fn working_folder(&self) -> &Path {
        let mut between = self.folder.ancestors().take_while(|&it| it != self.root);
        let pins = |it: &Path| {
            ["rust-toolchain", "rust-toolchain.toml"].iter().any(|name| it.join(name).exists())
        };
        if !self.folder.starts_with(&self.root) || between.any(pins) {
            &self.folder
        } else {
            &self.root
        }
    }

    /// `krate`, and the crates that it depends on, directly or not.
    pub fn below(&self, krate: CrateId) -> BTreeSet<CrateId> {
        let (mut seen, mut pending) = (BTreeSet::from([krate]), vec![krate]);
        while let Some(id) = pending.pop() {
            pending.extend(self[id].dependencies.values().filter(|&&it| seen.insert(it)));
        }
        seen
    }

    pub fn ids(&self) -> impl Iterator<Item = CrateId> + use<> {
        (0..self.crates.len()).map(CrateId)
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
            id: None,
            role: Role::Embedded,
            obstacle: None,
            is_published: false,
            root,
            edition,
            also_editions: Vec::new(),
            rust_version: None,
            features: BTreeSet::new(),
            dependencies: BTreeMap::new(),
            absent: Vec::new(),
            platforms: None,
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
