//! Games as text.

use std::fmt;

use super::forms::{Forms, Handle, LEFT, RIGHT};
use super::{Dyadic, Game};

/// `game` as a number, a count of ups (downs, if `side` is `RIGHT`) and a nimber, if it is one.
///
/// `{x | x + n ups + *k}` is `x + (n + 1) ups + *(k ^ 1)`, and every such sum has that canonical
/// form, except up-star, which is `{x, x* | x}`.
fn as_ups(forms: &Forms, mut game: Handle, side: usize) -> Option<(Dyadic, usize, usize)> {
    let (mut base, mut ups) = (None, 0);
    let (number, star) = loop {
        if let Handle::Starred(number, star) = game {
            break (number, star);
        }
        let (own, other) = (forms.options(game, side), forms.options(game, 1 - side));
        let (&Handle::Starred(number, 0), &[next]) = (own.first()?, &other[..]) else {
            return None;
        };
        let is_up_star = own[1..] == [Handle::Starred(number, 1)] && next == own[0];
        if *base.get_or_insert(number) != number || (own.len() > 1 && !is_up_star) {
            return None;
        }
        (game, ups) = (next, ups + 1);
    };
    (base.unwrap_or(number) == number).then_some((number, ups, star ^ (ups % 2)))
}

fn short_name(forms: &Forms, game: Handle) -> Option<String> {
    let with_arrow = |side, arrow| Some((as_ups(forms, game, side)?, arrow));
    let ((number, ups, star), arrow) = with_arrow(LEFT, "^").or_else(|| with_arrow(RIGHT, "v"))?;
    let term = |symbol: &str, count| match count {
        0 => String::new(),
        1 => symbol.to_owned(),
        _ => format!("{symbol}{count}"),
    };
    let rest = term(arrow, ups) + &term("*", star);
    Some(if number == Dyadic::ZERO && !rest.is_empty() { rest } else { format!("{number}{rest}") })
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Forms::with(|forms| {
            let forms = &*forms;
            memo::recurse(self.0, |name, game| {
                short_name(forms, game).unwrap_or_else(|| {
                    let [left, right] = [LEFT, RIGHT].map(|side| {
                        let mut names: Vec<String> =
                            forms.options(game, side).into_iter().map(name).collect();
                        names.sort_unstable();
                        names.join(",")
                    });
                    format!("{{{left}|{right}}}")
                })
            })
        });
        f.pad(&text)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
