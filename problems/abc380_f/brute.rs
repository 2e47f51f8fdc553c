//! Plays out every game, on lists of cards.

use fastio::Input;

fn wins(mine: &[u32], theirs: &[u32], table: &[u32]) -> bool {
    (0..mine.len()).any(|i| {
        let (mut mine, mut table) = (mine.to_vec(), table.to_vec());
        let laid = mine.remove(i);
        table.push(laid);
        !wins(theirs, &mine, &table)
            || (0..table.len()).filter(|&j| table[j] < laid).any(|j| {
                let (mut mine, mut table) = (mine.clone(), table.clone());
                mine.push(table.remove(j));
                !wins(theirs, &mine, &table)
            })
    })
}

fn main() {
    let mut input = Input::stdin();
    let [first, second, table] = input.read::<[usize; 3]>().map(|size| input.vec(size));
    println!("{}", if wins(&first, &second, &table) { "Takahashi" } else { "Aoki" });
}
