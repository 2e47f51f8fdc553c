//! Where an operand comes from, however it was moved about on the way.
//!
//! The parts of a variable are not told apart, so two operands that hold the same value have an
//! origin in common even if one closure captured a whole struct, and the other only a field.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::driver::witness::ir::{Function, Line};

/// The first of the `steps` at which two lines work on values with no origin in common.
pub(super) fn unrelated_operand(
    functions: [&Function<'_>; 2],
    steps: &[[usize; 2]],
) -> Option<[usize; 2]> {
    let flows = [0, 1].map(|side| Flow::of(functions[side], steps.iter().map(|it| it[side])));
    // A closure that captures nothing is passed in no parameter.
    let with_parameters = flows[0].parameters.len() == flows[1].parameters.len();
    steps.iter().copied().enumerate().find_map(|(step, lines)| {
        let [theirs, ours] = [0, 1].map(|side| &functions[side].lines[lines[side]]);
        let are_unrelated = |(a, b)| {
            let [a, b] = [flows[0].origins(a, step), flows[1].origins(b, step)];
            let is_clear = |origins: &FxHashSet<Origin>| {
                !origins.is_empty()
                    && (with_parameters || origins.iter().all(|it| matches!(it, Origin::Step(_))))
            };
            is_clear(&a) && is_clear(&b) && a.is_disjoint(&b)
        };
        let mut operands = theirs.values.iter().copied().zip(ours.values.iter().copied());
        let is_comparable = !ours.moves_data() && theirs.values.len() == ours.values.len();
        (is_comparable && operands.any(are_unrelated)).then_some(lines)
    })
}

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Origin {
    Parameter(usize),
    Step(usize),
}

/// How values pass through one function.
struct Flow<'f, 't> {
    function: &'f Function<'t>,
    parameters: Vec<&'t str>,
    /// The steps that each line is a part of.
    steps: FxHashMap<usize, Vec<usize>>,
    /// The lines that may write to each variable.
    writers: FxHashMap<&'t str, Vec<usize>>,
}

impl<'f, 't> Flow<'f, 't> {
    fn of(function: &'f Function<'t>, stepped: impl Iterator<Item = usize>) -> Self {
        let mut parameters: Vec<_> = function.header.values.iter().map(|it| whole(it)).collect();
        parameters.dedup();
        let (mut steps, mut writers) = <(FxHashMap<_, Vec<_>>, FxHashMap<_, Vec<_>>)>::default();
        stepped.enumerate().for_each(|(step, line)| steps.entry(line).or_default().push(step));
        for (index, line) in function.lines.iter().enumerate() {
            for variable in targets(line).iter().filter_map(|it| function.variable_at(it)) {
                writers.entry(variable).or_default().push(index);
            }
        }
        Self { function, parameters, steps, writers }
    }

    /// The parameters and steps that `value` may come from, other than the step that is its `user`.
    fn origins(&self, value: &'t str, user: usize) -> FxHashSet<Origin> {
        let (mut origins, mut seen) = (FxHashSet::default(), FxHashSet::default());
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            if !seen.insert(value) {
                continue;
            }
            let Some(definition) = self.function.definitions.get(value) else {
                let parameter = self.parameters.iter().position(|&it| it == whole(value));
                origins.extend(parameter.map(Origin::Parameter));
                continue;
            };
            for index in self.writers.get(value).into_iter().flatten().chain([definition]) {
                let (line, steps) = (&self.function.lines[*index], self.steps.get(index));
                origins.extend(steps.into_iter().flatten().copied().map(Origin::Step));
                if steps.is_none() || line.moves_data() {
                    pending.extend(&line.values);
                }
            }
        }
        origins.remove(&Origin::Step(user));
        origins
    }
}

/// The pointers that `line` may write through.
fn targets<'l, 't>(line: &'l Line<'t>) -> &'l [&'t str] {
    match line.opcode() {
        "store" => &line.values[line.values.len().saturating_sub(1)..],
        "call" if line.callee().is_some_and(|it| it.starts_with("llvm.mem")) => {
            &line.values[..line.values.len().min(1)]
        }
        "call" => &line.values,
        _ => &[],
    }
}

/// A pair is passed as two parameters, `name.0` and `name.1`.
fn whole(parameter: &str) -> &str {
    parameter.split('.').next().unwrap_or(parameter)
}
