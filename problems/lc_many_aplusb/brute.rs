//! Reads and writes with the standard library alone.

fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let sum: u64 = line.unwrap().split(' ').map(|word| word.parse::<u64>().unwrap()).sum();
        println!("{sum}");
    }
}
