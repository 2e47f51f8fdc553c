//! Accepts a partition into strongly connected groups in which no edge leads backwards.

use fastio::Input;

/// Whether the arcs lead from the roots to every vertex.
fn reach_all(n: usize, arcs: &[(usize, usize)], mut stack: Vec<usize>) -> bool {
    let (graph, mut seen) = (graph::Graph::directed(n, arcs), vec![false; n]);
    while let Some(v) = stack.pop() {
        if !std::mem::replace(&mut seen[v], true) {
            stack.extend(graph.neighbours(v));
        }
    }
    !seen.contains(&false)
}

fn check(mut input: Input, actual: &str) -> Result<(), &'static str> {
    let (n, m) = input.read();
    let mut edges: Vec<(usize, usize)> = input.vec(m);
    let mut tokens = actual.split_whitespace();
    let mut number = || tokens.next().and_then(|it| it.parse().ok()).ok_or("expected a number");
    let (mut group_of, mut roots) = (vec![None; n], Vec::new());
    for group in 0..number()? {
        let members = (0..number()?).map(|_| number()).collect::<Result<Vec<usize>, _>>()?;
        roots.push(*members.first().ok_or("a group is empty")?);
        for v in members {
            if group_of.get_mut(v).ok_or("a vertex is out of range")?.replace(group).is_some() {
                return Err("a vertex is listed twice");
            }
        }
    }
    if tokens.next().is_some() || group_of.contains(&None) {
        return Err("the groups do not list just the vertices");
    }
    if edges.iter().any(|&(u, v)| group_of[u] > group_of[v]) {
        return Err("an edge leads to an earlier group");
    }
    edges.retain(|&(u, v)| group_of[u] == group_of[v]);
    let reversed = Vec::from_iter(edges.iter().map(|&(u, v)| (v, u)));
    let is_connected = reach_all(n, &edges, roots.clone()) && reach_all(n, &reversed, roots);
    is_connected.then_some(()).ok_or("a group is not strongly connected")
}

fn main() {
    let files = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap());
    let [input, actual, _]: [String; 3] = Vec::from_iter(files).try_into().unwrap();
    if let Err(reason) = check(Input::new(std::io::Cursor::new(input)), &actual) {
        println!("{reason}");
        std::process::exit(1);
    }
}
