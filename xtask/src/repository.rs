//! What the repository holds, as its folders tell.

use anyhow::{Context, Result};
use toml_edit::DocumentMut;
use xshell::Shell;

/// Everything is in the order of its names.
pub struct Repository {
    pub crates: Vec<Crate>,
    pub problems: Vec<Problem>,
    /// The file names of the guides in `docs/`.
    pub guides: Vec<String>,
}

pub struct Crate {
    /// The name of its folder, such as `game-dp`.
    pub name: String,
    pub summary: String,
}

pub struct Problem {
    pub id: String,
    /// The text of its `main.rs`.
    pub solution: String,
}

impl Repository {
    pub fn read(shell: &Shell) -> Result<Self> {
        let (mut crates, mut problems) = (Vec::new(), Vec::new());
        for name in folders_with(shell, "crates", "Cargo.toml")? {
            let path = format!("crates/{name}/Cargo.toml");
            let manifest: DocumentMut = shell.read_file(&path)?.parse().context(path.clone())?;
            let summary = manifest.get("package").and_then(|it| it.get("description")?.as_str());
            let summary = summary.with_context(|| format!("{path} has no description"))?;
            crates.push(Crate { name, summary: summary.to_owned() });
        }
        for id in folders_with(shell, "problems", "main.rs")? {
            let solution = shell.read_file(format!("problems/{id}/main.rs"))?;
            problems.push(Problem { id, solution });
        }
        let mut guides = names_in(shell, "docs")?;
        guides.retain(|name| name.starts_with("guide-") && name.ends_with(".md"));
        Ok(Self { crates, problems, guides })
    }
}

impl Problem {
    /// A solution opens with `//! Title: the idea`.
    pub fn title(&self) -> &str {
        let opening = self.solution.lines().next().and_then(|line| line.strip_prefix("//! "));
        opening.and_then(|line| line.split_once(": ")).map_or(&self.id, |(title, _)| title)
    }

    /// Whether the solution has a path that starts with `krate`.
    pub fn uses(&self, krate: &Crate) -> bool {
        let start = format!("{}::", library_name(&krate.name));
        let paths = self.solution.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        paths.into_iter().any(|path| path.starts_with(&start))
    }
}

/// What code calls the crate in the folder `name`.
pub fn library_name(name: &str) -> String {
    name.replace('-', "_")
}

/// The names in `folder`, in order. A folder that is not there has none.
pub fn names_in(shell: &Shell, folder: &str) -> Result<Vec<String>> {
    let paths = if shell.path_exists(folder) { shell.read_dir(folder)? } else { Vec::new() };
    Ok(paths.iter().flat_map(|path| path.file_name()).map(|it| it.display().to_string()).collect())
}

fn folders_with(shell: &Shell, parent: &str, file: &str) -> Result<Vec<String>> {
    let mut names = names_in(shell, parent)?;
    names.retain(|name| shell.path_exists(format!("{parent}/{name}/{file}")));
    Ok(names)
}
