//! Comparing vtables, and the calls that go through them.
//!
//! Pruning a trait's unused methods moves the others up. So a call may use another slot in the
//! bundle, if that is where its method has gone.

use rustc_hash::FxHashSet;

use super::{Comparison, Difference, Pair, short_name};
use crate::driver::witness::ir::{Code, Definition, Symbol};

/// Offsets in a vtable: in the project's, and in the bundle's.
type Move = [usize; 2];

#[derive(Default)]
pub(super) struct Slots<'t> {
    /// Where the methods of the vtables so far have gone.
    moves: FxHashSet<Move>,
    calls: Vec<(Move, Difference<'t>)>,
}

impl<'t> Slots<'t> {
    /// Notes a call that uses these `slots`, and the difference to report if they do not correspond.
    pub fn call(&mut self, slots: Move, difference: Difference<'t>) {
        self.calls.extend((slots[0] != slots[1]).then_some((slots, difference)));
    }

    /// The calls whose method has gone elsewhere. One for which no vtable has a method never runs.
    pub fn misdirected_calls(self) -> impl Iterator<Item = Difference<'t>> {
        let Self { moves, calls } = self;
        let is_wrong = move |slots: &Move| {
            let is_filled = moves.iter().any(|it| it[0] == slots[0]);
            slots[0] < slots[1] || is_filled && !moves.contains(slots)
        };
        calls.into_iter().filter(move |(slots, _)| is_wrong(slots)).map(|it| it.1)
    }
}

impl<'t> Comparison<'_, 't> {
    pub(super) fn compare_vtables(
        &mut self,
        pair: Pair<'t>,
        theirs: Vec<Symbol<'t>>,
        ours: Vec<Symbol<'t>>,
    ) {
        let after = slots(self.bundle, pair.bundle);
        for (from, name) in slots(self.project, pair.project) {
            let to = after.iter().filter(|it| it.1 == name).map(|it| [from, it.0]);
            self.slots.moves.extend(to);
        }
        let [theirs, ours] = self.pair_by_name(theirs, ours, pair.position);
        let lost =
            theirs.into_iter().find(|&it| it.is_drop_glue() && !self.drops[0].is_harmless(it));
        let gained = ours.into_iter().find(|&it| !self.drops[1].is_harmless(it));
        if lost.or(gained).is_some() {
            let (project, bundle) = (lost.unwrap_or(pair.project), gained.unwrap_or(pair.bundle));
            self.differ(Pair { project, bundle, ..pair }, None);
        }
    }
}

/// Whether `data` has no name, and holds a function after room for a drop, a size and an alignment.
pub(super) fn is_like_a_vtable<'t>(code: &Code<'t>, data: Symbol<'t>) -> bool {
    let is_function = |it| matches!(code.definition(it), Definition::Function(_));
    let offsets = || slots(code, data).into_iter().map(|it| it.0).filter(|&it| it > 0);
    short_name(data).is_empty()
        && code.references(data).into_iter().any(is_function)
        && offsets().min().is_none_or(|first| first >= 3 * size_of::<usize>())
}

/// The offset and the short name of each pointer in `vtable`, whose type is a list such as
/// `<{ ptr, [16 x i8], ptr }>`.
fn slots<'t>(code: &Code<'t>, vtable: Symbol<'t>) -> Vec<(usize, String)> {
    let Definition::Data(text) = code.definition(vtable) else { return Vec::new() };
    let fields = text.split("<{ ").nth(1).and_then(|it| it.split(" }>").next()).unwrap_or_default();
    let (mut offset, mut offsets) = (0, Vec::new());
    for field in fields.split(", ") {
        let bytes = field.strip_prefix('[').and_then(|it| it.split(' ').next()?.parse().ok());
        offsets.extend(bytes.is_none().then_some(offset));
        offset += bytes.unwrap_or(size_of::<usize>());
    }
    let names = code.references(vtable).into_iter().map(short_name);
    offsets.into_iter().zip(names).collect()
}
