//! Writes the text that is built into the tool: the snippet crates, which `src/catalog` includes,
//! and the guides and worked solutions, which `src/snippet/page/documents.rs` includes.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};
use walkdir::{DirEntry, WalkDir};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Manifest {
    package: Package,
    lib: Library,
    #[serde(default)]
    dependencies: Table,
}

#[derive(Deserialize)]
struct Package {
    description: String,
    metadata: Metadata,
}

#[derive(Deserialize)]
struct Metadata {
    sente: Snippet,
}

#[derive(Deserialize)]
struct Snippet {
    editions: Vec<String>,
    search: Vec<String>,
}

#[derive(Deserialize)]
struct Library {
    name: String,
}

fn main() -> ExitCode {
    let Err(error) = generate() else { return ExitCode::SUCCESS };
    eprintln!("cannot build in the crates, guides and solutions: {error}");
    ExitCode::FAILURE
}

fn generate() -> Result<()> {
    println!("cargo::rustc-env=SENTE_TARGET={}", env::var("TARGET")?);
    let (root, manifest_name) = if is_checkout()? {
        // A new problem changes the first of these, and a new guide the second. Solutions are not
        // watched, or `cargo sente test` would build the tool again after every edit.
        println!("cargo::rerun-if-changed=../problems/Cargo.toml");
        println!("cargo::rerun-if-changed=packaged/docs");
        (Path::new(".."), "Cargo.toml")
    } else {
        (Path::new("packaged"), "manifest.toml")
    };
    let (catalog, documents) = (catalog(&root.join("crates"), manifest_name)?, documents(root)?);
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out_dir.join("catalog.rs"), catalog)?;
    Ok(fs::write(out_dir.join("documents.rs"), documents)?)
}

/// Whether this package lies in its workspace, and not in an archive.
///
/// A checkout is read directly, so it builds where symbolic links are plain files, as on Windows.
/// An archive gets its text through the links in `packaged/`, because `cargo package` leaves out
/// what is outside the package, and every folder that holds a Cargo.toml. It also writes out the
/// version that our manifest inherits from the workspace, and that is how an archive is known.
fn is_checkout() -> Result<bool> {
    let own: Table = read_toml(Path::new("Cargo.toml"))?;
    Ok(own["package"].get("version").is_some_and(Value::is_table))
}

/// The crates in the folder `crates` as an expression of type `&[CatalogCrate]`.
fn catalog(crates: &Path, manifest_name: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={}", crates.display());
    let mut catalog = String::from("&[\n");
    for folder in WalkDir::new(crates).min_depth(1).max_depth(1).sort_by_file_name() {
        let folder = folder?.into_path();
        if folder.join(manifest_name).is_file() {
            writeln!(catalog, "{},", describe(&folder, manifest_name)?)?;
        }
    }
    Ok(catalog + "]")
}

/// The guides and solutions under `root` as an expression: a slice of each one's path and text.
///
/// A solution is a problem's `main.rs`, or another of its files that a guide links to.
fn documents(root: &Path) -> Result<String> {
    let read = |path: String| read_text(&root.join(&path)).map(|text| (path, text));
    let is_guide = |path: &String| path.starts_with("docs/guide-") && path.ends_with(".md");
    let guides = paths(root, "docs", 1)?.into_iter().filter(is_guide);
    let guides = guides.map(read).collect::<Result<Vec<_>>>()?;
    for (path, _) in &guides {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
    }
    let is_linked = |path: &str| guides.iter().any(|(_, text)| text.contains(path));
    let is_solution =
        |path: &String| path.ends_with("/main.rs") || (path.ends_with(".rs") && is_linked(path));
    let solutions = paths(root, "problems", 2)?.into_iter().filter(is_solution);
    let solutions = solutions.map(read).collect::<Result<Vec<_>>>()?;
    Ok(format!("&{:?}", [guides, solutions].concat()))
}

/// The paths from `root` to what lies `depth` levels down in its `folder`, in order.
fn paths(root: &Path, folder: &str, depth: usize) -> Result<Vec<String>> {
    let walk = WalkDir::new(root.join(folder)).min_depth(depth).max_depth(depth);
    let mut paths = Vec::new();
    for entry in walk.sort_by_file_name() {
        paths.push(entry?.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/"));
    }
    Ok(paths)
}

/// The crate in `folder` as an expression of type `CatalogCrate`.
fn describe(folder: &Path, manifest_name: &str) -> Result<String> {
    let manifest: Manifest = read_toml(&folder.join(manifest_name))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let (library, summary) = (manifest.lib.name, manifest.package.description);
    let Snippet { editions, search } = manifest.package.metadata.sente;
    let mut dependencies = Vec::new();
    for (package, source) in &manifest.dependencies {
        let path = source.get("path").and_then(Value::as_str);
        let sibling = path.and_then(|path| path.trim_end_matches('/').strip_prefix("../"));
        dependencies.push(sibling.ok_or_else(|| {
            format!("`{name}` depends on `{package}`, which has no `path = \"../NAME\"`")
        })?);
    }
    let files = sources(folder)?;
    Ok(format!(
        "CatalogCrate {{ name: {name:?}, library: {library:?}, summary: {summary:?}, search: &{search:?}, \
         dependencies: &{dependencies:?}, editions: &{editions:?}, files: &{files:?} }}"
    ))
}

/// The Rust files under `src/`, with the same paths and text on every platform.
fn sources(folder: &Path) -> Result<Vec<(String, String)>> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder.join("src")).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_visible) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.push((name, read_text(&path)?));
        }
    }
    Ok(files)
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    Ok(toml::from_str(&read_text(path)?).map_err(|error| format!("{}: {error}", path.display()))?)
}

fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
