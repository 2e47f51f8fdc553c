//! Finding the program that the user means.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cargo_metadata::{Metadata, Package};

use super::package::library_of;
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::base::suggest;
use crate::host::cargo::{self, Answers};

/// A working directory, with the Cargo workspace that it lies in, if any.
#[derive(Debug)]
pub struct Workspace {
    folder: PathBuf,
    /// The error of a broken manifest is kept here, and returned only by the methods that need the
    /// workspace.
    metadata: Result<Option<Arc<Metadata>>>,
}

/// A program that can be bundled.
#[derive(Clone, Debug)]
pub struct Target {
    /// The name of the binary or example; for any other file, its own or its folder's.
    pub name: String,
    /// The file that holds `main`.
    pub path: PathBuf,
    metadata: Option<Arc<Metadata>>,
    /// The index of the package that the file lies in.
    package: Option<usize>,
    /// The index among that package's targets, if it is one.
    declared: Option<usize>,
}

impl Workspace {
    /// Looks for a workspace in `folder` and above it.
    pub fn discover(folder: &Path) -> Result<Self> {
        let folder = canonical(folder)?;
        let has_manifest = folder.ancestors().any(|above| above.join("Cargo.toml").is_file());
        let metadata = has_manifest.then(|| cargo::metadata(&folder, &["--no-deps"]).map(Arc::new));
        Ok(Self { metadata: metadata.transpose(), folder })
    }

    /// The folder of the workspace's Cargo.toml, or `None` outside a workspace.
    pub fn root(&self) -> Result<Option<&Path>> {
        Ok(self.metadata()?.map(|metadata| metadata.workspace_root.as_std_path()))
    }

    /// Every binary and example, in the order of their names.
    pub fn targets(&self) -> Result<Vec<Target>> {
        let Some(metadata) = self.metadata()? else { return Ok(Vec::new()) };
        let mut targets = Vec::new();
        for (package, contents) in metadata.packages.iter().enumerate() {
            let programs = contents.targets.iter().enumerate();
            let programs = programs.filter(|(_, target)| target.is_bin() || target.is_example());
            targets.extend(programs.map(|(declared, target)| Target {
                name: target.name.clone(),
                path:
                    dunce::canonicalize(&target.src_path).unwrap_or(target.src_path.clone().into()),
                metadata: Some(Arc::clone(metadata)),
                package: Some(package),
                declared: Some(declared),
            }));
        }
        targets.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(targets)
    }

    /// The [`targets`](Self::targets), and then each other folder here that has a `main.rs`.
    pub fn programs(&self) -> Result<Vec<Target>> {
        let mut programs = self.targets()?;
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let mains = entries.filter_map(|it| dunce::canonicalize(it.path().join("main.rs")).ok());
        let mut mains: Vec<_> = mains.collect();
        mains.sort();
        for main in mains {
            if programs.iter().all(|known| known.path != main) {
                programs.push(Target::file(&main)?);
            }
        }
        Ok(programs)
    }

    /// The program that `asked` names: a binary or example, a `.rs` file, or a folder.
    /// With no name, the one that the working directory leaves no doubt about.
    pub fn target(&self, asked: Option<&str>) -> Result<Target> {
        let Some(asked) = asked else { return self.only_target() };
        let path = self.folder.join(asked);
        let file = self.folder.join(format!("{asked}.rs"));
        let all = self.targets().unwrap_or_default();
        let mut named: Vec<_> = all.iter().filter(|it| it.name == asked).cloned().collect();
        let mut meanings: Vec<_> =
            [path.join("main.rs"), file.clone()].into_iter().filter(|it| it.is_file()).collect();
        if named.is_empty() && meanings.is_empty() && !path.is_file() {
            named.extend(all.into_iter().filter(|it| it.alias() == Some(asked)));
        }
        let chosen = (!named.is_empty()).then(|| self.choose(named)).transpose()?;
        meanings = meanings.iter().map(|it| canonical(it)).collect::<Result<_>>()?;
        meanings.extend(chosen.as_ref().map(|it| it.path.clone()));
        if let Some(other) = meanings.iter().find(|&it| *it != meanings[0]) {
            let (first, second) = (shown(&meanings[0]), shown(other));
            return Err(Error::new(format!("`{asked}` may mean `{first}` or `{second}`"))
                .help("name the one that you mean by that path"));
        }
        if let Some(target) = chosen {
            return Ok(target);
        }
        if path.is_dir() {
            return Self::discover(&path)?.target_within();
        }
        if let Some(file) = [path, file].iter().find(|it| it.is_file()) {
            return self.file(file);
        }
        let targets = self.targets()?;
        let error = Error::new(format!("there is no binary, example, file or folder `{asked}`"));
        Err(match suggest::nearest(asked, targets.iter().map(|target| target.name.as_str())) {
            Some(nearest) => error.help(format!("did you mean `{nearest}`?")),
            None if targets.is_empty() => error,
            None => error.help(format!("there are {}", listed(&targets, |it| it.name.clone()))),
        })
    }

    fn metadata(&self) -> Result<Option<&Arc<Metadata>>> {
        self.metadata.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// The program in this folder, in the problem's folder above it, or in the whole workspace.
    fn only_target(&self) -> Result<Target> {
        let root = self.root()?;
        let within_reach =
            |folder: &&Path| root.map_or(*folder == self.folder, |it| folder.starts_with(it));
        let folders = self.folder.ancestors().take_while(within_reach);
        let beside_cases = self.folder.parent().filter(|_| self.folder.ends_with("test"));
        let mut mains = folders.chain(beside_cases).map(|folder| folder.join("main.rs"));
        match (mains.find(|main| main.is_file()), self.targets()?) {
            (Some(main), _) if !self.folder.ends_with("bin") => self.file(&main),
            (_, targets) if targets.is_empty() => self.target_within(),
            (_, targets) => self.choose(targets),
        }
    }

    /// The one program in this folder or below it.
    fn target_within(&self) -> Result<Target> {
        let main = self.folder.join("main.rs");
        if main.is_file() {
            return self.file(&main);
        }
        let mut targets = self.targets()?;
        targets.retain(|target| target.path.starts_with(&self.folder));
        if !targets.is_empty() {
            return self.choose(targets);
        }
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|it| it == "rs") && file.is_file());
        files.sort();
        self.choose(files.iter().map(|file| self.file(file)).collect::<Result<_>>()?)
    }

    /// The only one of `targets`, or else the only one in the nearest folder that has any.
    fn choose(&self, mut targets: Vec<Target>) -> Result<Target> {
        let holds_one = |folder: &&Path| targets.iter().any(|it| it.path.starts_with(folder));
        if let Some(nearest) = self.folder.ancestors().find(holds_one) {
            targets.retain(|target| target.path.starts_with(nearest));
        }
        let share_a_name = targets.windows(2).any(|pair| pair[0].name == pair[1].name);
        let label = |it: &Target| if share_a_name { shown(&it.path) } else { it.name.clone() };
        match targets.len() {
            0 => Err(Error::new(format!("there is no program in `{}`", shown(&self.folder)))
                .help("name a binary, an example, a `.rs` file, or a folder with a `main.rs`")),
            1 => Ok(targets.remove(0)),
            _ => Err(Error::new("there are several programs, and none was chosen")
                .help(format!("name one of {}", listed(&targets, label)))),
        }
    }

    fn file(&self, path: &Path) -> Result<Target> {
        let path = canonical(path)?;
        let known = self.targets().unwrap_or_default().into_iter().find(|it| it.path == path);
        known.map_or_else(|| Target::file(&path), Ok)
    }
}

impl Target {
    /// The program whose `main` is in the file at `path`.
    ///
    /// A file that is no target of a package may use the dependencies of the package that it
    /// lies in, if any, and every crate of sente's [catalog](crate::catalog).
    pub fn file(path: &Path) -> Result<Self> {
        let path = canonical(path)?;
        let folder = path.parent().unwrap_or(&path);
        let workspace = Workspace::discover(folder)?;
        if let Some(target) = workspace.targets()?.into_iter().find(|it| it.path == path) {
            return Ok(target);
        }
        let metadata = workspace.metadata()?.cloned();
        let package = folder.ancestors().find_map(|above| {
            let manifest = above.join("Cargo.toml");
            metadata.as_ref()?.packages.iter().position(|package| package.manifest_path == manifest)
        });
        let name = if path.ends_with("main.rs") { folder.file_name() } else { path.file_stem() };
        let name = name.unwrap_or("main".as_ref()).to_string_lossy().into_owned();
        Ok(Self { name, path, metadata, package, declared: None })
    }

    /// `judge` under `[package.metadata.sente]` or else `[workspace.metadata.sente]`.
    pub fn default_judge(&self) -> Option<&str> {
        let package = self.package().map(|package| &package.metadata);
        let workspace = self.workspace_metadata();
        package.into_iter().chain(workspace).find_map(|it| it.pointer("/sente/judge")?.as_str())
    }

    /// The short name that cargo-compete has for it, such as `a` for `abc300-a`.
    fn alias(&self) -> Option<&str> {
        let table = self.package()?.metadata.get("cargo-compete")?;
        let mut entries =
            ["bin", "example"].into_iter().flat_map(|kind| table.get(kind)?.as_object()).flatten();
        // In its older form the key is the alias, and `name` is the binary's.
        entries.find_map(|(key, entry)| {
            let field = |name| entry.get(name).and_then(serde_json::Value::as_str).unwrap_or(key);
            (field("name") == self.name).then(|| field("alias"))
        })
    }

    /// Those of its package and of its workspace.
    pub(crate) fn manifests(&self) -> Vec<PathBuf> {
        [self.folder(), self.root()].map(|folder| folder.join("Cargo.toml")).into()
    }

    /// Whether both lie in one Cargo package.
    pub(crate) fn shares_package_with(&self, other: &Self) -> bool {
        self.package().zip(other.package()).is_some_and(|(own, theirs)| own.id == theirs.id)
    }

    pub(super) fn workspace_metadata(&self) -> Option<&serde_json::Value> {
        self.metadata.as_ref().map(|metadata| &metadata.workspace_metadata)
    }

    pub(super) fn answers(&self) -> Answers {
        Answers::of(self.folder(), self.metadata.as_deref())
    }

    /// The packages of its workspace.
    pub(super) fn members(&self) -> &[Package] {
        self.metadata.as_ref().map_or(&[], |metadata| &metadata.packages)
    }

    pub(super) fn package(&self) -> Option<&Package> {
        Some(&self.metadata.as_ref()?.packages[self.package?])
    }

    fn declaration(&self) -> Option<&cargo_metadata::Target> {
        Some(&self.package()?.targets[self.declared?])
    }

    /// Its file as rustc gets it. For a symbolic link, modules lie beside the link.
    pub(super) fn root_file(&self) -> PathBuf {
        let declared = self.declaration().map(|it| it.src_path.as_std_path());
        declared.filter(|it| it.is_symlink()).unwrap_or(&self.path).to_owned()
    }

    pub(super) fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// Whether it may use dev-dependencies, as an example may.
    pub(super) fn sees_dev(&self) -> bool {
        self.declaration().is_some_and(cargo_metadata::Target::is_example)
    }

    /// The flag with which Cargo builds it, or else its package's library, and no other program.
    pub(super) fn cargo_flag(&self) -> Option<String> {
        match self.declaration() {
            Some(it) if it.is_example() => Some(format!("--example={}", it.name)),
            Some(it) => Some(format!("--bin={}", it.name)),
            None => library_of(self.package()?).map(|_| "--lib".to_owned()),
        }
    }

    pub(super) fn required_features(&self) -> &[String] {
        self.declaration().map_or(&[], |target| &target.required_features)
    }

    pub(super) fn edition(&self) -> Option<Edition> {
        let package = self.package()?;
        self.declaration().map_or(package.edition, |target| target.edition).as_str().parse().ok()
    }

    /// The root of its workspace, or else the folder of the file.
    pub(super) fn root(&self) -> &Path {
        let metadata = self.metadata.as_ref().filter(|_| self.package.is_some());
        metadata.map_or(self.folder(), |it| it.workspace_root.as_std_path())
    }

    /// The folder of its package, or else of the file.
    pub(super) fn folder(&self) -> &Path {
        let file = self.package().map_or(&*self.path, |it| it.manifest_path.as_std_path());
        file.parent().unwrap_or(file)
    }
}

fn canonical(path: &Path) -> Result<PathBuf> {
    dunce::canonicalize(path).map_err(|error| Error::io("open", path, &error))
}

fn listed(targets: &[Target], label: impl Fn(&Target) -> String) -> String {
    targets.iter().map(|target| format!("`{}`", label(target))).collect::<Vec<_>>().join(", ")
}
