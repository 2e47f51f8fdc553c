//! What a bundle needs of the compiler here, and of the judge.

use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::base::tokens::{Source, TokenKind, is_keyword};
use crate::host::cargo;
use crate::host::rustc::Compiler;
use crate::judge::Judge;
use crate::stages::project::{Absent, Crate, CrateId, Project, Role, SOLUTION};
use crate::stages::render::Rendered;
use crate::stages::sources::cfg::Cfg;

/// Fails if `compiler` is too old for the bundle's edition, as when the project pins the toolchain
/// that its judge once had.
pub(super) fn check_compiler(project: &Project, compiler: &Compiler) -> Result<()> {
    let (edition, needed) = (project.edition, project.edition.first_rustc());
    match compiler.release() {
        Some(release) if release < needed => Err(Error::new(format!(
            "the bundle's edition {edition} needs Rust {needed}, and the compiler here is {release}"
        ))
        .help(
            "update Rust or the project's toolchain file, or set `RUSTUP_TOOLCHAIN=stable`; or \
             choose an older edition with `--judge` or `--edition`",
        )),
        _ => Ok(()),
    }
}

/// Notes on what a judge may lack to compile `rendered`.
pub(super) fn notes(project: &Project, rendered: &Rendered) -> Result<Vec<String>> {
    let compiler = project.judge.iter().flat_map(|judge| too_new(project, judge, rendered));
    let unread = if project.judge.is_none() { unread_configuration(project) } else { Vec::new() };
    Ok(compiler.chain(other_platforms(project, rendered)?).chain(unread).collect())
}

/// Notes on the parts of Cargo's configuration that the bundle may not follow.
fn unread_configuration(project: &Project) -> Vec<String> {
    let included = cargo::including_file(&project.folder).map(|it| {
        let file = shown(&it);
        format!("the files that `{file}` includes are not read, so no `--cfg` or `[env]` in them applies")
    });
    let flags = cargo::doubtful_flags(&project.folder).map(|it| {
        format!("because of `{it}` in Cargo's configuration, a `--cfg` may not apply as it does in Cargo")
    });
    let has_own_macros =
        project.crates().any(|it| matches!(it.role, Role::ProcMacro(_)) && !it.is_published);
    let hidden = has_own_macros.then(|| cargo::relative_variables(&project.folder));
    let hidden = hidden.into_iter().flatten().map(|name| {
        format!("`{name}` of `[env]` is a path on this machine, so procedural macros do not see it")
    });
    included.into_iter().chain(flags).chain(hidden).collect()
}

/// A note on each crate that asks for a newer compiler than `judge` has.
fn too_new(project: &Project, judge: &Judge, rendered: &Rendered) -> Vec<String> {
    let note = |krate: &Crate| {
        let (needed, rustc) = (krate.rust_version.as_ref()?, judge.rustc_version()?);
        (*needed > rustc).then(|| {
            format!(
                "the `rust-version` of `{}` asks for Rust {needed}, and {} has {rustc}",
                krate.package, judge.name
            )
        })
    };
    rendered.crates().filter_map(|id| note(&project[id])).collect()
}

/// A note on each dependency for another platform that the bundle names and a judge may miss.
fn other_platforms(project: &Project, rendered: &Rendered) -> Result<Vec<String>> {
    let judges_crates = project.judge.map_or(&[][..], |judge| &judge.crates);
    let matters = |absent: &&Absent| {
        may_be_a_judges(&absent.platform)
            && judges_crates.iter().all(|it| it.library() != absent.name)
    };
    let of_crate = |id: CrateId| project[id].absent.iter().filter(matters).map(move |it| (id, it));
    let mut missed: Vec<_> = rendered.crates().flat_map(of_crate).collect();
    if !missed.is_empty() {
        let source = Source::lex(rendered.text.clone())?;
        let owner = |at: usize| {
            let mut libraries = rendered.libraries.iter();
            let library = libraries.find(|(_, bytes)| bytes.contains(&source.bytes(at).start));
            library.map_or(SOLUTION, |&(id, _)| id)
        };
        missed.retain(|&(id, absent)| {
            let mut uses = (0..source.len()).filter(|&at| source.name(at) == absent.name);
            uses.any(|at| starts_a_path(&source, at) && owner(at) == id)
        });
    }
    let note = |(id, Absent { name, platform }): (CrateId, &Absent)| {
        format!(
            "`{}` depends on `{name}` only for `{platform}`, so it is not in the bundle, which a \
             judge on that platform may fail to compile",
            project[id].package
        )
    };
    Ok(missed.into_iter().map(note).collect())
}

/// Whether a judge could run on `platform`, which is `cfg(...)` or a triple.
fn may_be_a_judges(platform: &str) -> bool {
    if !platform.starts_with("cfg(") {
        return platform.split('-').any(|part| matches!(part, "linux" | "windows" | "darwin"));
    }
    Cfg::of_platform(platform).may_hold_on_a_judge()
}

fn starts_a_path(source: &Source, at: usize) -> bool {
    let follows_a_module = source.before(at, 1) == "::"
        && source.kind(at.wrapping_sub(2)) == TokenKind::Word
        && !is_keyword(source.before(at, 2));
    !follows_a_module
        && (source.get(at + 1) == "::" || matches!(source.before(at, 1), "use" | "crate"))
}
