//! Tries every set of vertices.

use std::iter::successors;

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let vertices: Vec<(i32, u32)> = input.vec(n);
    let parent = |&v: &usize| usize::try_from(vertices[v].0 - 1).ok();
    let is_uniform = |set: &u32| {
        let is_member = |v: &usize| (set >> v) & 1 == 1;
        let link = |v| (successors(parent(&v), parent).find(is_member), vertices[v].1);
        let links = Vec::from_iter((0..n).filter(is_member).map(link));
        links.iter().filter(|link| link.0.is_none()).count() == 1
            && links.iter().all(|a| links.iter().all(|b| a.0 != b.0 || a.1 == b.1))
    };
    println!("{}", (0..1 << n).filter(is_uniform).count());
}
