//! Writes the snippet crates into the tool as text: the array that `src/catalog.rs` includes.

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
    let Err(error) = write_catalog() else { return ExitCode::SUCCESS };
    eprintln!("cannot carry the snippet crates: {error}");
    ExitCode::FAILURE
}

fn write_catalog() -> Result<()> {
    let (crates, manifest_name) = locate_crates()?;
    println!("cargo::rustc-env=SENTE_TARGET={}", env::var("TARGET")?);
    println!("cargo::rerun-if-changed={crates}");
    println!("cargo::rustc-env=SENTE_CRATES={crates}");
    let mut catalog = String::from("&[\n");
    for folder in WalkDir::new(crates).min_depth(1).max_depth(1).sort_by_file_name() {
        let folder = folder?.into_path();
        if folder.join(manifest_name).is_file() {
            writeln!(catalog, "{},", describe(&folder, manifest_name)?)?;
        }
    }
    catalog.push(']');
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    Ok(fs::write(out_dir.join("catalog.rs"), catalog)?)
}

/// The folder of the crates, and the name of each one's manifest there.
///
/// `cargo package` leaves out every folder that holds a Cargo.toml, so an archive gets the crates
/// through the links in `carried/`. It also resolves whatever our manifest inherits from the
/// workspace, which tells an archive from a checkout whatever happens to lie beside it.
fn locate_crates() -> Result<(&'static str, &'static str)> {
    let own: Table = read_toml(Path::new("Cargo.toml"))?;
    let in_workspace = own["package"].get("version").is_some_and(Value::is_table);
    Ok(if in_workspace { ("../crates", "Cargo.toml") } else { ("carried", "manifest.toml") })
}

/// The crate in `folder` as an expression of type `Crate`.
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
        "Crate {{ name: {name:?}, library: {library:?}, summary: {summary:?}, search: &{search:?}, \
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
