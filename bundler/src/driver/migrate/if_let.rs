//! Giving `if let` its meaning of edition 2024 in an older one.
//!
//! There, the temporaries of the condition end before the `else` branch. A statement ends them in
//! every edition, so the branch moves behind one:
//!
//! ```text
//! if let P = E { A } else B
//! '__taken: { if let P = E { break '__taken { A } }; break '__taken B; }
//! ```

use std::collections::BTreeMap;

use crate::base::text::Edits;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::sources::context::is_call;

const LABEL: &str = "'__taken";
const LOOP_LABEL: &str = "'__around";

/// The `let` of each `if let ... else` whose condition seems to take the guard of a `RefCell` or a
/// lock, which rustc's lint passes over. The witness decides whether the guess was enough.
pub(super) fn taking_guards(source: &Source) -> impl Iterator<Item = usize> {
    let takes_one = |at: usize| {
        let is_taker =
            matches!(source.get(at), "borrow" | "borrow_mut" | "lock" | "read" | "write");
        is_taker && source.matches(at + 1, &["(", ")"])
    };
    let chains = (0..source.len()).filter(|&at| source.matches(at, &["if", "let"]));
    let chains = chains.filter(|&at| source.before(at, 1) != "else");
    chains
        .filter(move |&at| block_of(source, at).is_some_and(|block| (at..block).any(takes_one)))
        .map(|at| at + 1)
        .filter(|&at| end_temporaries_before_else(source, at).is_some())
}

/// The edits for the `if let` whose `let` is the token `at`, and for the later ones of its chain,
/// of which rustc's lint says nothing. `None` if a macro hides their shape.
pub(super) fn end_temporaries_before_else(source: &Source, at: usize) -> Option<Edits> {
    let before = |at: usize| source.bytes(at).start..source.bytes(at).start;
    let (mut edits, mut closing) = (Vec::new(), String::new());
    let mut branch = at.checked_sub(1).filter(|&at| source.matches(at, &["if", "let"]))?;
    loop {
        let block = block_of(source, branch)?;
        let keyword = source.next(block);
        if block == branch || source.get(keyword) != "else" {
            let end = source.bytes(source.partner(block)).end;
            edits.push((end..end, closing.as_str().into()));
            return (!closing.is_empty()).then_some(edits);
        }
        if source.get(branch + 1) == "let" {
            // The braces around the label let it follow an `else`.
            edits.push((before(branch), format!("{{ {LABEL}: {{ ").into()));
            edits.push((before(block), format!("{{ break {LABEL} (").into()));
            edits.push((source.bytes(keyword), format!(") }}; break {LABEL} (").into()));
            closing += "); } }";
        }
        branch = keyword + 1;
    }
}

/// The edits that label each `break` and `continue` of a loop that holds a rewritten `if let`. Only
/// one with a label may leave a labelled block.
pub(super) fn label_jumps(source: &Source) -> Edits {
    let is_loop = |&at: &usize| {
        matches!(source.get(at), "for" | "loop" | "while") && !source.matches(at, &["for", "<"])
    };
    let loops: BTreeMap<_, _> = (0..source.len())
        .filter(is_loop)
        .filter_map(|at| Some((block_of(source, at)?, at)))
        .collect();
    let mut edits = Vec::new();
    for (&body, &keyword) in &loops {
        // A jump may belong to a loop whose body is unknown. Without a label, rustc will judge it.
        if source.inside(body).all(|at| source.get(at) != LABEL)
            || source.inside(body).filter(is_loop).any(|at| block_of(source, at).is_none())
        {
            continue;
        }
        let has_label = source.before(keyword, 1) == ":";
        let label = if has_label { source.before(keyword, 2) } else { LOOP_LABEL };
        let start = source.bytes(keyword).start;
        edits.extend((!has_label).then(|| (start..start, format!("{label}: ").into())));
        let mut at = body;
        while at < source.partner(body) {
            let is_jump = matches!(source.get(at), "break" | "continue");
            if is_jump && source.kind(at + 1) != TokenKind::Lifetime {
                edits.push((source.bytes(at), format!("{} {label}", source.get(at)).into()));
            }
            // A macro may put its arguments into a loop of its own.
            let is_apart = loops.contains_key(&(at + 1)) || is_call(source, at.wrapping_sub(1));
            at = if is_apart { source.next(at + 1) } else { at + 1 };
        }
    }
    edits
}

/// The block of the branch or loop that starts at the token `at`, with its keyword or its block.
/// A pattern or a condition may have braces too, so it is the first that completes an expression.
fn block_of(source: &Source, at: usize) -> Option<usize> {
    let is_inside = |&at: &usize| source.get(at) != ";" && source.kind(at) != TokenKind::Close;
    let mut rest = source.trees(at..source.len()).take_while(is_inside);
    // The `for` of an impl has no `in`, and every item after it would be parsed in vain.
    if source.get(at) == "for" {
        rest.find(|&it| source.get(it) == "in")?;
    }
    rest.filter(|&it| source.get(it) == "{").find(|&block| {
        // A macro's variable parses as a name.
        let header = source.slice(at..block).replace('$', "");
        syn::parse_str::<syn::Expr>(&(header + " {}")).is_ok()
    })
}
