//! Canonical forms, each stored once, so that equal games have equal handles.
//!
//! A game that is a number is stored with no options, because they are never needed:
//!
//! - it is compared with other games through cuts, which are places on the number line;
//! - in a sum with a game that is not a number, nobody needs to move in it (number avoidance);
//! - a move that reverses through it leaves only dominated options.

use std::sync::{Mutex, OnceLock, PoisonError};

use fasthash::FastMap;

use super::dyadic::{Cut, Dyadic};

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// The order is arbitrary, and serves to sort options.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Handle {
    /// A number plus a nimber.
    Starred(Dyadic, usize),
    /// Any other game, by its index.
    Form(usize),
}

/// Those of Left and those of Right.
pub type Options = [Vec<Handle>; 2];

/// A game that equals no number.
struct Form {
    options: Options,
    cuts: [Cut; 2],
}

#[derive(Default)]
pub struct Forms {
    /// Includes forms with reversible options, whose handles never leave `simplify`.
    forms: Vec<Form>,
    canonical: FastMap<Options, Handle>,
    at_most: FastMap<[Handle; 2], bool>,
    sums: FastMap<[Handle; 2], Handle>,
    negatives: FastMap<Handle, Handle>,
}

impl Forms {
    /// Runs `task` on the one store. All threads share it, so a game means the same in each.
    pub fn with<T>(task: impl FnOnce(&mut Self) -> T) -> T {
        static FORMS: OnceLock<Mutex<Forms>> = OnceLock::new();
        // Only finished results are stored, so a panic leaves nothing amiss.
        let lock = FORMS.get_or_init(Mutex::default).lock();
        let mut forms = lock.unwrap_or_else(PoisonError::into_inner);
        task(&mut forms)
    }

    pub fn options(&self, game: Handle, side: usize) -> Vec<Handle> {
        match game {
            Handle::Starred(number, star) => {
                (0..star).map(|k| Handle::Starred(number, k)).collect()
            }
            Handle::Form(index) => self.forms[index].options[side].clone(),
        }
    }

    /// The two places on the number line between which `game` is incomparable with numbers. Each
    /// number above the left cut is at least `game`, and each below the right cut is at most
    /// `game`.
    fn cuts(&self, game: Handle) -> [Cut; 2] {
        match game {
            Handle::Starred(number, star) => {
                [star > 0, star == 0].map(|is_above| Cut { number, is_above })
            }
            Handle::Form(index) => self.forms[index].cuts,
        }
    }

    pub fn is_at_most(&mut self, g: Handle, h: Handle) -> bool {
        memo::recurse_with(self, [g, h], |at_most, forms, [g, h]| {
            let (of_g, of_h) = (forms.cuts(g), forms.cuts(h));
            if g == h || of_g[LEFT] < of_h[RIGHT] {
                return true;
            }
            let both_starred = matches!((g, h), (Handle::Starred(..), Handle::Starred(..)));
            if both_starred || of_g[LEFT] > of_h[LEFT] || of_g[RIGHT] > of_h[RIGHT] {
                return false;
            }
            if let Some(&known) = forms.at_most.get(&[g, h]) {
                return known;
            }
            let (left, right) = (forms.options(g, LEFT), forms.options(h, RIGHT));
            let holds = !left.into_iter().any(|option| at_most(forms, [h, option]))
                && !right.into_iter().any(|option| at_most(forms, [option, g]));
            forms.at_most.insert([g, h], holds);
            holds
        })
    }

    /// Whether the player on `side` likes `h` at least as much as `g`.
    fn prefers(&mut self, side: usize, g: Handle, h: Handle) -> bool {
        if side == LEFT {
            self.is_at_most(g, h)
        } else {
            self.is_at_most(h, g)
        }
    }

    /// The canonical form of the game with these options.
    pub fn simplify(&mut self, options: Options) -> Handle {
        let low = options[LEFT].iter().map(|&option| self.cuts(option)[RIGHT]).max();
        let high = options[RIGHT].iter().map(|&option| self.cuts(option)[LEFT]).min();
        let cuts = match (low, high) {
            (Some(low), Some(high)) if low >= high => [low, high],
            _ => return Handle::Starred(Dyadic::simplest(low, high), 0),
        };
        let [left, right] = options;
        let options = [self.undominated(LEFT, left), self.undominated(RIGHT, right)];
        if let Some(known) = self.recognise(&options) {
            return known;
        }
        let draft = self.push(&options, cuts);
        let reduced = [LEFT, RIGHT].map(|side| self.bypass(draft, side));
        let game = if reduced == options {
            draft
        } else {
            self.recognise(&reduced).unwrap_or_else(|| self.push(&reduced, cuts))
        };
        self.canonical.extend([(options, game), (reduced, game)]);
        game
    }

    fn push(&mut self, options: &Options, cuts: [Cut; 2]) -> Handle {
        self.forms.push(Form { options: options.clone(), cuts });
        Handle::Form(self.forms.len() - 1)
    }

    fn recognise(&self, options: &Options) -> Option<Handle> {
        let [left, right] = options;
        if let Some(&Handle::Starred(number, 0)) = left.first() {
            let star = Handle::Starred(number, left.len());
            if left == right && *left == self.options(star, LEFT) {
                return Some(star);
            }
        }
        self.canonical.get(options).copied()
    }

    /// Sorted, and without repeats.
    fn undominated(&mut self, side: usize, mut options: Vec<Handle>) -> Vec<Handle> {
        options.sort_unstable();
        let mut kept = Vec::new();
        for option in options {
            if !kept.iter().any(|&other| self.prefers(side, option, other)) {
                kept.retain(|&other| !self.prefers(side, other, option));
                kept.push(option);
            }
        }
        kept
    }

    /// The options on `side`, where each that the opponent can reverse gives way to what follows.
    fn bypass(&mut self, game: Handle, side: usize) -> Vec<Handle> {
        let (mut pending, mut kept) = (self.options(game, side), Vec::new());
        let mut seen = fasthash::FastSet::default();
        while let Some(option) = pending.pop() {
            if seen.insert(option) {
                let replies = self.options(option, 1 - side);
                match replies.into_iter().find(|&reply| self.prefers(side, reply, game)) {
                    Some(reply) => pending.extend(self.options(reply, side)),
                    None => kept.push(option),
                }
            }
        }
        self.undominated(side, kept)
    }

    pub fn sum(&mut self, g: Handle, h: Handle) -> Handle {
        memo::recurse_with(self, [g, h], |sum, forms, [g, h]| {
            let [g, h] = [g.min(h), g.max(h)];
            match (g, h) {
                (Handle::Starred(x, j), Handle::Starred(y, k)) => {
                    return Handle::Starred(x + y, j ^ k)
                }
                (Handle::Starred(Dyadic::ZERO, 0), _) => return h,
                _ => {}
            }
            if let Some(&known) = forms.sums.get(&[g, h]) {
                return known;
            }
            let options = [LEFT, RIGHT].map(|side| {
                let in_g = forms.options(g, side).into_iter().map(|option| [option, h]);
                let in_h = forms.options(h, side).into_iter().map(|option| [g, option]);
                in_g.chain(in_h).map(|parts| sum(forms, parts)).collect()
            });
            let total = forms.simplify(options);
            forms.sums.insert([g, h], total);
            total
        })
    }

    pub fn negative(&mut self, game: Handle) -> Handle {
        memo::recurse_with(self, game, |negative, forms, game| {
            if let Handle::Starred(number, star) = game {
                return Handle::Starred(-number, star);
            }
            if let Some(&known) = forms.negatives.get(&game) {
                return known;
            }
            let options = [RIGHT, LEFT].map(|side| {
                let options = forms.options(game, side);
                options.into_iter().map(|option| negative(forms, option)).collect()
            });
            let opposite = forms.simplify(options);
            forms.negatives.extend([(game, opposite), (opposite, game)]);
            opposite
        })
    }
}
