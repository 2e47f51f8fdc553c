//! Automata made of others.

use super::Automaton;

/// The automaton that [`Automaton::and`] returns.
#[derive(Clone, Copy, Debug)]
pub struct And<A, B>(pub(super) A, pub(super) B);

impl<A: Automaton, B: Automaton<Symbol = A::Symbol>> Automaton for And<A, B> {
    type Symbol = A::Symbol;
    type State = (A::State, B::State);

    fn start(&self) -> Self::State {
        (self.0.start(), self.1.start())
    }

    #[inline]
    fn step(&self, (a, b): &Self::State, symbol: A::Symbol, mut next: impl FnMut(Self::State)) {
        self.0.step(a, symbol, |a| self.1.step(b, symbol, |b| next((a.clone(), b))));
    }

    fn accepts(&self, (a, b): &Self::State) -> bool {
        self.0.accepts(a) && self.1.accepts(b)
    }
}

/// The automaton that [`Automaton::or`] returns.
pub type Or<A, B> = Not<And<Not<A>, Not<B>>>;

/// The automaton that [`Automaton::not`] returns.
#[derive(Clone, Copy, Debug)]
pub struct Not<A>(pub(super) A);

impl<A: Automaton> Automaton for Not<A> {
    type Symbol = A::Symbol;
    /// `None` once the inner automaton has rejected.
    type State = Option<A::State>;

    fn start(&self) -> Self::State {
        Some(self.0.start())
    }

    #[inline]
    fn step(&self, state: &Self::State, symbol: A::Symbol, mut next: impl FnMut(Self::State)) {
        let mut only = None;
        if let Some(state) = state {
            self.0.step(state, symbol, |state| {
                assert!(only.is_none(), "automaton: `not` and `or` allow at most one next state");
                only = Some(state);
            });
        }
        next(only);
    }

    fn accepts(&self, state: &Self::State) -> bool {
        !state.as_ref().is_some_and(|state| self.0.accepts(state))
    }
}

/// The automaton that [`Automaton::subsequences`] returns.
#[derive(Clone, Copy, Debug)]
pub struct Subsequences<A>(pub(super) A);

impl<A: Automaton> Automaton for Subsequences<A> {
    type Symbol = A::Symbol;
    type State = A::State;

    fn start(&self) -> A::State {
        self.0.start()
    }

    #[inline]
    fn step(&self, state: &A::State, symbol: A::Symbol, mut next: impl FnMut(A::State)) {
        next(state.clone());
        self.0.step(state, symbol, next);
    }

    fn accepts(&self, state: &A::State) -> bool {
        self.0.accepts(state)
    }
}
