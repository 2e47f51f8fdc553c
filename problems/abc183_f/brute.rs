//! Relabels a whole group, and counts by looking at every student.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, q) = input.read();
    let classes = input.indices(n);
    let mut groups = Vec::from_iter(0..n);
    for _ in 0..q {
        let (kind, a, b) = (input.read::<u32>(), input.index(), input.index());
        if kind == 1 {
            let (old, new) = (groups[a], groups[b]);
            groups.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        } else {
            println!("{}", (0..n).filter(|&i| groups[i] == groups[a] && classes[i] == b).count());
        }
    }
}
