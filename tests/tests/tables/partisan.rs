//! Domineering, and Toads and Frogs.

use partisan::{Dyadic, Game, Hashed, Player};
use sente_tests::tables::rows;

fn eat(text: &mut &str, token: &str) -> bool {
    text.strip_prefix(token).map(|rest| *text = rest).is_some()
}

fn integer(text: &mut &str) -> Option<i128> {
    let len = text.find(|c: char| c != '-' && !c.is_ascii_digit()).unwrap_or(text.len());
    let (digits, rest) = text.split_at(len);
    *text = rest;
    digits.parse().ok()
}

fn list(text: &mut &str, end: &str) -> Vec<Game> {
    let mut games = vec![parse(text)];
    while eat(text, ",") {
        games.push(parse(text));
    }
    assert!(eat(text, end), "no `{end}` before `{text}`");
    games
}

/// Reads one game in the notation of the tables.
fn parse(text: &mut &str) -> Game {
    if eat(text, "+-{") {
        let left = list(text, "}");
        return Game::new(left.clone(), left.iter().map(|&game| -game));
    }
    if eat(text, "{") {
        return Game::new(list(text, "|"), list(text, "}"));
    }
    let numerator = integer(text).unwrap_or(0);
    let denominator = if eat(text, "/") { integer(text).unwrap() } else { 1 };
    let tiny = |game: Game| Game::new([Game::ZERO], [Game::new([Game::ZERO], [-game])]);
    let infinitesimal = if eat(text, "*") {
        Game::nimber(1)
    } else if eat(text, "^") {
        tiny(Game::ZERO)
    } else if eat(text, "Tiny(") {
        tiny(list(text, ")")[0])
    } else if eat(text, "Miny(") {
        -tiny(list(text, ")")[0])
    } else {
        Game::ZERO
    };
    Game::from(Dyadic::new(numerator, denominator)) + infinitesimal
}

fn check(game: Game, published: &str) {
    let mut text = published;
    assert_eq!((game, ""), (parse(&mut text), text));
    // The tables write `{a|-a}` as `+-{a}`, which we never print, and `{0|^}` where we print `^2*`.
    if !published.contains("+-") {
        assert_eq!(game.to_string(), published.replace("{0|^}", "^2*"));
    }
}

pub fn domineering() {
    // A row takes eight bits, more than any board is wide.
    let mut boards = partisan::values(Hashed, |free: u64, player| {
        let domino: u64 = if player == Player::Left { 0x101 } else { 0b11 };
        let placed = (0..48).map(move |cell| domino << cell);
        placed.filter(move |cells| cells & !free == 0).map(move |cells| free ^ cells)
    });
    for row in rows("domineering") {
        let lines = row.text("board").trim_matches(['[', ']']).split('|').enumerate();
        let cells =
            lines.flat_map(|(i, line)| line.match_indices('.').map(move |(j, _)| 8 * i + j));
        check(boards.get(cells.map(|cell| 1 << cell).sum()), row.text("value"));
    }
}

pub fn toads_and_frogs() {
    let mut strips = partisan::values(Hashed, |strip: String, player| {
        let steps = match player {
            Player::Left => [("T.", ".T"), ("TF.", ".FT")],
            Player::Right => [(".F", "F."), (".TF", "FT.")],
        };
        let mut moves = Vec::new();
        for (from, to) in steps {
            for (at, _) in strip.match_indices(from) {
                moves.push([&strip[..at], to, &strip[at + from.len()..]].concat());
            }
        }
        moves
    });
    for row in rows("toads_and_frogs") {
        check(strips.get(row.get("strip")), row.text("value"));
    }
}
