//! Joins the ends of each edge that stay connected without it.

use dsu::Dsu;
use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let (edges, mut groups) = (input.vec::<(usize, usize)>(m), Dsu::new(n));
    for (cut, &(u, v)) in edges.iter().enumerate() {
        let mut rest = Dsu::new(n);
        for &(a, b) in edges[..cut].iter().chain(&edges[cut + 1..]) {
            rest.merge(a, b);
        }
        if rest.same(u, v) {
            groups.merge(u, v);
        }
    }
    out.line(groups.set_count());
    out.lines(groups.groups().iter().map(|members| (members.len(), members)));
}
