use std::io::{BufWriter, Write, stdout};

use ac_library::SccGraph;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    let mut graph = SccGraph::new(n);
    for _ in 0..m {
        input! { a: usize, b: usize }
        graph.add_edge(a, b);
    }
    let components = graph.scc();
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "{}", components.len()).unwrap();
    for members in components {
        write!(out, "{}", members.len()).unwrap();
        for v in members {
            write!(out, " {v}").unwrap();
        }
        writeln!(out).unwrap();
    }
}
