//! The blocks of a function.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::line::{self, Line};

pub(in crate::driver::witness) struct Function<'t> {
    /// The list of its parameters.
    pub header: Line<'t>,
    /// Its instructions. An `invoke` has become a `call` and a `br`, as unwinding is left aside.
    pub lines: Vec<Line<'t>>,
    /// The first is where it starts.
    pub blocks: Vec<Block>,
    /// The index of the line that defines each value.
    pub definitions: FxHashMap<&'t str, usize>,
}

pub(in crate::driver::witness) struct Block {
    pub lines: Range<usize>,
    pub successors: Vec<usize>,
}

impl<'t> Function<'t> {
    pub(super) fn of(text: &'t str, types: &FxHashMap<&'t str, &'t str>) -> Self {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        let types = |name: &str| types.get(name).copied();
        let parameters = header.split_once('@').map_or("", |(_, rest)| line::name(rest).1);
        let parameters = parameters.split(" unnamed_addr").next().unwrap_or(parameters);
        let (mut lines, mut starts) = (Vec::new(), Vec::new());
        for statement in statements(body) {
            if !statement.starts_with(' ') {
                starts.push((line::name(statement).0, lines.len()));
                continue;
            }
            let mut line = Line::of(statement, &types);
            if let Some(call) = line.shape.strip_prefix("invoke ") {
                let call = call.rsplit_once("to label").map_or(call, |(call, _)| call.trim_end());
                let successors = std::mem::take(&mut line.successors);
                lines.push(Line { shape: format!("call {call}"), ..line });
                line = Line { shape: "br label".to_owned(), successors, ..Line::default() };
            }
            lines.push(line);
        }
        let labels: FxHashMap<_, _> =
            starts.iter().zip(0..).map(|(it, index)| (it.0, index)).collect();
        let ends = starts.iter().skip(1).map(|it| it.1).chain([lines.len()]);
        let blocks = starts.iter().zip(ends).map(|(&(_, start), end)| {
            let named = lines[start..end].last().into_iter().flat_map(|it| &it.successors);
            let successors = named.filter_map(|label| labels.get(label).copied()).collect();
            Block { lines: start..end, successors }
        });
        let definitions = lines.iter().zip(0..).filter_map(|(it, index)| Some((it.result?, index)));
        let (blocks, definitions) = (blocks.collect(), definitions.collect());
        Self { header: Line::of(parameters, &types), lines, blocks, definitions }
    }

    /// The lines of `block`, and of all that control may go on to without unwinding.
    pub fn lines_from(&self, block: usize) -> impl Iterator<Item = &Line<'t>> {
        let (mut seen, mut pending) = (FxHashSet::from_iter([block]), vec![block]);
        let blocks = std::iter::from_fn(move || {
            let block = &self.blocks[pending.pop()?];
            pending.extend(block.successors.iter().filter(|&&it| seen.insert(it)));
            Some(block)
        });
        blocks.flat_map(|block| &self.lines[block.lines.clone()])
    }

    /// The line that defines `value`, unless it is a parameter.
    pub fn definition(&self, value: &str) -> Option<&Line<'t>> {
        self.definitions.get(value).map(|&index| &self.lines[index])
    }

    /// The variable on the stack that `pointer` is, or plainly points into.
    pub fn variable_at(&self, pointer: &'t str) -> Option<&'t str> {
        let line = self.definition(pointer)?;
        match line.opcode() {
            "alloca" => Some(pointer),
            "getelementptr" if line.globals.is_empty() => self.variable_at(line.values.first()?),
            _ => None,
        }
    }
}

/// The labels and instructions in `body`. An instruction goes on over the lines that are indented
/// further, and the bracket that ends a `switch`.
fn statements(body: &str) -> impl Iterator<Item = &str> {
    let goes_on = |line: &str| line.starts_with("   ") || line.starts_with("  ]");
    let mut rest = body;
    let all = std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n');
        let length =
            lines.next()?.len() + lines.take_while(|it| goes_on(it)).map(str::len).sum::<usize>();
        let statement;
        (statement, rest) = rest.split_at(length);
        Some(statement.trim_end())
    });
    all.filter(|it| !it.is_empty() && !it.starts_with(';'))
}
