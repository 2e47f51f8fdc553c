//! Accepts any spanning arborescence of the expected weight.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::{env, fs};

use dsu::Dsu;
use fastio::Input;

fn main() -> ExitCode {
    let paths = Vec::from_iter(env::args_os().skip(1));
    let open =
        |index: usize| Input::new(fs::File::open(&paths[index]).expect("cannot open a file"));
    let actual = fs::read(&paths[1]).expect("cannot read the output");
    let mut expected = open(2);
    let least = (!expected.is_at_end()).then(|| expected.read());
    match check(open(0), &String::from_utf8_lossy(&actual), least) {
        Ok(()) if least.is_some() => ExitCode::SUCCESS,
        Ok(()) => {
            eprintln!("the tree is valid, but there is no expected weight to compare with");
            ExitCode::from(3)
        }
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::from(1)
        }
    }
}

fn check(mut input: Input, actual: &str, least: Option<u64>) -> Result<(), String> {
    let (n, m, root): (usize, usize, usize) = input.read();
    let weights = BTreeMap::from_iter(input.vec::<((usize, usize), u64)>(m));
    let mut tokens = actual.split_whitespace();
    let claimed: u64 = tokens.next().and_then(|token| token.parse().ok()).ok_or("no total")?;
    let parents: Vec<usize> =
        tokens.map(str::parse).collect::<Result<_, _>>().map_err(|_| "a parent is not a vertex")?;
    if parents.len() != n || parents[root] != root {
        return Err(format!("expected {n} parents, with the root {root} as its own"));
    }
    let (mut total, mut connected) = (0, Dsu::new(n));
    for (v, &parent) in parents.iter().enumerate().filter(|&(v, _)| v != root) {
        total += weights.get(&(parent, v)).ok_or_else(|| format!("no edge {parent} -> {v}"))?;
        if !connected.merge(parent, v) {
            return Err(format!("the edge {parent} -> {v} closes a cycle"));
        }
    }
    match least {
        _ if total != claimed => Err(format!("the edges weigh {total}, not {claimed}")),
        Some(least) if total != least => Err(format!("the total is {total}, expected {least}")),
        _ => Ok(()),
    }
}
