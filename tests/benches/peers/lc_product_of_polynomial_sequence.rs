use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

use ac_library::{ModInt998244353 as Mint, convolution};
use proconio::input;

fn main() {
    input! { n: usize }
    let mut queue = VecDeque::from([vec![Mint::new(1)]]);
    for _ in 0..n {
        input! { degree: usize, terms: [Mint; degree + 1] }
        queue.push_back(terms);
    }
    while queue.len() > 1 {
        let (a, b) = (queue.pop_front().unwrap(), queue.pop_front().unwrap());
        queue.push_back(convolution(&a, &b));
    }
    let mut out = BufWriter::new(stdout().lock());
    for term in &queue[0] {
        write!(out, "{term} ").unwrap();
    }
    writeln!(out).unwrap();
}
