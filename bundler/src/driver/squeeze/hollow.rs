//! Emptying the functions that never run.
//!
//! Such a function has to stay if a trait requires it, or other code that never runs calls it. Its
//! body need not, and with the body goes all that only it uses.
//!
//! The evidence is rustc's own: it generates code only for functions that `main` can reach. So each
//! body gets a mark, and those whose mark is missing from the generated code are emptied. An emptied
//! body calls a function that does not exist, so a platform that does reach it cannot link the bundle.

use rustc_hash::FxHashSet;

use super::Squeezer;
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::stages::link::{Edit, Layout, link};
use crate::stages::project::SOLUTION;
use crate::stages::prune::{Body, bodies};
use crate::stages::render::render;
use crate::stages::sources::{ItemId, Kind, Rewritten};

const MARK: &str = "sente reaches body ";
pub(super) const EMPTIED: &str = "{ removed!() }";

impl Squeezer<'_> {
    pub(super) fn hollow(&self) -> Result<Option<Rewritten>> {
        let Self { program, selection, findings, .. } = *self;
        let items = selection.written(program).filter(|&id| program[id].krate != SOLUTION);
        let all: Vec<_> = items.flat_map(|id| bodies(program, id)).collect();
        let reached = self.reached(&all)?;
        let (live, mut idle): (Vec<_>, Vec<_>) =
            all.iter().enumerate().partition(|(number, _)| reached.contains(number));
        let live: FxHashSet<_> = live.iter().map(|(_, body)| body.item).collect();
        // Going on through types would reach every impl, and spare nearly everything.
        let is_followed = |id: ItemId| {
            matches!(program[id].kind, Kind::Value | Kind::Member { .. }) && !live.contains(&id)
        };
        let spared = findings.needed_elsewhere(selection, |id| !is_followed(id));
        idle.retain(|(_, body)| findings.is_checked(body.item) && !spared.contains(&body.item));

        let crates = self.crates(|krate, linked| {
            for (_, Body { item, tokens }) in &idle {
                let edit = Edit { tokens: tokens.clone(), text: EMPTIED.to_owned() };
                linked.edits.entry(*item).or_default().push(edit);
            }
            if krate != SOLUTION {
                let additions = linked.additions.entry(program.roots[&krate]).or_default();
                additions.insert(definition(program.project.edition));
            }
        })?;
        Ok((!idle.is_empty()).then_some(crates))
    }

    /// The indices of those of `bodies` that rustc generates code for, in a release or a debug build.
    fn reached(&self, bodies: &[Body]) -> Result<FxHashSet<usize>> {
        let Self { program, resolver, selection, .. } = *self;
        let mut linked = link(program, resolver, selection, Layout::Bundle)?;
        for (number, Body { item, tokens }) in bodies.iter().enumerate() {
            let text = format!("::std::hint::black_box(\"{MARK}{number};\");");
            let inside = tokens.start + 1;
            linked.edits.entry(*item).or_default().push(Edit { tokens: inside..inside, text });
        }
        let text = render(program, selection, &linked, Layout::Bundle).text;
        let mut code = String::new();
        for assertions in ["-Cdebug-assertions=off", "-Cdebug-assertions=on"] {
            code += &self.witness.code(&text, self.externs, &[assertions, "--cap-lints=allow"])?;
        }
        let marks = code.split(MARK).skip(1);
        Ok(marks.filter_map(|rest| rest.split_once(';')?.0.parse().ok()).collect())
    }
}

/// The macro that an emptied body calls.
fn definition(edition: Edition) -> String {
    let safety = if edition >= Edition::E2024 { "unsafe " } else { "" };
    let missing = "removed_to_fit_the_limit()";
    let call = format!("{safety}extern \"C\" {{ fn {missing} -> !; }} unsafe {{ {missing} }}");
    format!("macro_rules! removed {{ () => {{{{ {call} }}}} }}")
}
