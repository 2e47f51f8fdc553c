use std::io::{BufWriter, Write, stdout};

use ac_library::{ModInt998244353 as Mint, convolution};
use proconio::input;

fn main() {
    input! { n: usize, m: usize, a: [Mint; n], b: [Mint; m] }
    let mut out = BufWriter::new(stdout().lock());
    for term in convolution(&a, &b) {
        write!(out, "{term} ").unwrap();
    }
    writeln!(out).unwrap();
}
