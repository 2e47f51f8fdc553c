//! Edits to attributes: removing those that a bundle does not need, moving those that apply to a
//! whole crate, and evaluating `cfg` predicates.

use std::ops::Range;

use super::{Layout, Linker, Site};
use crate::base::error::{Error, Result};
use crate::stages::project::SOLUTION;
use crate::stages::sources::attribute::Attribute;
use crate::stages::sources::cfg::Cfg;
use crate::stages::sources::{ItemId, Kind, RECURSION_LIMIT};

/// Attributes of a library that change nothing but messages and documentation.
const IDLE: [&str; 8] =
    ["deny", "deprecated", "diagnostic", "doc", "forbid", "must_use", "rustfmt", "warn"];
/// Prefixes of the names of lints that only warn, so that an `allow` of them can be removed.
const MILD_LINTS: [&str; 7] =
    ["clippy::", "dead_code", "deprecated", "missing_", "non_", "rustdoc::", "unused"];
/// Attributes of a library's root that mean the same on a module.
const MODULAR: [&str; 5] = ["allow", "cfg", "doc", "expect", "no_implicit_prelude"];
/// Native libraries that come with the operating system.
const SYSTEM_LIBRARIES: [&str; 11] = [
    "System",
    "advapi32",
    "bcrypt",
    "bcryptprimitives",
    "c",
    "dl",
    "kernel32",
    "m",
    "pthread",
    "rt",
    "util",
];

impl Linker<'_> {
    /// Moves the libraries' `#![feature]`, `#![no_builtins]` and highest `#![recursion_limit]` to the
    /// root of the bundle. Also allows, in the libraries, each lint that the solution denies or forbids.
    pub fn hoist_attributes(&mut self) {
        let program = self.program;
        if self.layout != Layout::Bundle || self.linked.names.modules.is_empty() {
            return;
        }
        let mut limits: Vec<(usize, ItemId)> = Vec::new();
        for krate in self.selection.crates(program) {
            for &id in &program[program.roots[&krate]].children {
                let source = program[id].source();
                let attribute = Attribute::at(source, program[id].span.tokens.start);
                let Some(attribute) = attribute.filter(|it| it.is_inner) else { break };
                match (attribute.name(source), krate == SOLUTION) {
                    ("recursion_limit", _) => {
                        limits.extend(
                            attribute.string(source).and_then(|it| Some((it.parse().ok()?, id))),
                        );
                    }
                    ("feature" | "no_builtins", false) => {
                        self.linked
                            .root_attributes
                            .insert(source.slice(attribute.tokens).to_owned());
                    }
                    (level @ ("deny" | "forbid"), true) => {
                        let lints = attribute.words(source).filter(|it| !it.contains('='));
                        self.linked.allowed_lints.extend(lints.map(str::to_owned));
                        if level == "forbid" {
                            self.edit(id, attribute.meta.start..attribute.meta.start + 1, "deny");
                        }
                    }
                    _ => {}
                }
            }
        }
        let Some(&(highest, _)) = limits.iter().max() else { return };
        // A crate that sets no limit has rustc's default.
        let raised = format!("#![recursion_limit = \"{}\"]", highest.max(RECURSION_LIMIT));
        match limits.into_iter().find(|&(_, id)| program[id].krate == SOLUTION) {
            Some((_, own)) => self.edit(own, program[own].span.tokens.clone(), raised),
            None => _ = self.linked.root_attributes.insert(raised),
        }
    }

    /// Removes `attribute` if the output is better without it. Returns whether it did.
    pub fn link_attribute(&mut self, site: &Site<'_>, attribute: &Attribute) -> bool {
        let (item, source) = (site.item, site.item.source());
        let name = attribute.name(source);
        let context = site.contexts.at(attribute.tokens.start);
        // A pasted module keeps its own attributes, since sente recognises it by them.
        let is_library = item.is_library && self.program[item.module].is_library;
        let of_the_crate = matches!(item.kind, Kind::Attribute)
            && item.parent == Some(self.program.roots[&item.krate]);
        let is_idle = match name {
            "allow" | "expect" => {
                attribute.words(source).all(|lint| MILD_LINTS.iter().any(|it| lint.starts_with(it)))
            }
            _ => IDLE.contains(&name),
        };
        // An attribute that a macro can see has to stay: it may decide which rule matches, or how
        // often a repetition runs.
        let is_seen_by_a_macro = match &item.kind {
            Kind::Call(call) if call.ignores_docs && name == "doc" && !context.in_definition => {
                false
            }
            _ => context.in_call || attribute.tokens.clone().any(|at| source.get(at) == "$"),
        };
        let is_for_readers =
            self.layout == Layout::Snippet && source.slice(attribute.meta.clone()) != "doc(hidden)";
        let remove = name == "path" && matches!(item.kind, Kind::Module)
            || of_the_crate
                && (name == "crate_type" || name == "crate_name" && !self.layout.merges())
            || is_library && of_the_crate && self.layout.merges() && !MODULAR.contains(&name)
            || is_library && is_idle && !is_seen_by_a_macro && !is_for_readers;
        if remove {
            self.edit(site.id, attribute.tokens.clone(), "");
        }
        remove
    }

    /// Evaluates the parts of a `cfg` predicate that the judge's compiler will not know, such as
    /// features.
    pub fn link_predicate(&mut self, site: &Site<'_>, tokens: Range<usize>) -> Result<()> {
        let (program, source) = (self.program, site.item.source());
        let written = Cfg::parse(source, tokens.clone());
        let settled = self.agreed(site, tokens.clone(), |user| {
            written.settle(program.project, program[user].krate)
        })?;
        if settled != written {
            self.edit(site.id, tokens, settled.to_string());
        }
        Ok(())
    }

    /// Refuses the `extern` block `site` if it may lead into a library that a judge does not have.
    pub fn refuse_native_library(&self, site: &Site<'_>) -> Result<()> {
        let (item, source) = (site.item, site.item.source());
        let krate = &self.program.project[item.krate];
        let link = item.attribute("link").map(|it| it.arguments(source)).unwrap_or_default();
        let names = link
            .filter(|&at| source.matches(at, &["name", "="]))
            .filter_map(|at| source.string(at + 2));
        let mut libraries: Vec<String> = names.collect();
        if let Some(script) = &krate.script {
            libraries.extend(script.output()?.native_libraries.iter().cloned());
        }
        let is_foreign =
            |it: &&String| !SYSTEM_LIBRARIES.contains(&it.rsplit('=').next().unwrap_or(it));
        match libraries.iter().find(is_foreign).filter(|_| !item.conditional) {
            Some(library) => {
                Err(Error::new(format!("`{}` needs the native library `{library}`", krate.package))
                    .at(item.place())
                    .note("a judge links nothing but the standard library")
                    .help("use a crate that is written in Rust alone"))
            }
            None => Ok(()),
        }
    }
}
