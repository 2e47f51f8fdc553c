//! `memo` and the game solvers against the same recursions and loops written by hand.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;
use std::hint::black_box;
use std::thread;

use sente_tests::bench::{self, Comparison};
use sente_tests::{build_peer, bundle, compile};

fn main() {
    let mut rows = Vec::new();
    for battle in [Battle::random(), Battle::long_search()] {
        rows.extend(battle.compare_recursions());
        rows.push(battle.compare_programs());
    }
    rows.extend(interval_game());
    rows.push(every_root());
    rows.extend(wide_states());
    bench::print_table(&rows);
}

/// Gives a recursion written by hand the stack that it needs. That stack is new in each run, while
/// `memo` reuses its segments, so only the benchmarks of whole programs charge both sides for
/// touching fresh pages.
fn on_large_stack<T: Send>(run: impl FnOnce() -> T + Send) -> T {
    let builder = thread::Builder::new().stack_size(256 << 20);
    thread::scope(|scope| builder.spawn_scoped(scope, run).unwrap().join().unwrap())
}

/// Where a recursion written by hand keeps its results.
trait Table<K, V> {
    fn find(&self, state: K) -> Option<V>;
    fn keep(&mut self, state: K, value: V);
}

impl<K: Hash + Eq, V: Copy> Table<K, V> for HashMap<K, V> {
    fn find(&self, state: K) -> Option<V> {
        self.get(&state).copied()
    }

    fn keep(&mut self, state: K, value: V) {
        self.insert(state, value);
    }
}

impl Table<[usize; 2], bool> for Vec<[Option<bool>; 7]> {
    fn find(&self, [turn, rest]: [usize; 2]) -> Option<bool> {
        self[turn][rest]
    }

    fn keep(&mut self, [turn, rest]: [usize; 2], value: bool) {
        self[turn][rest] = Some(value);
    }
}

/// `i64::MIN` marks an unknown value, which takes half the memory of an `Option`.
struct Square {
    side: usize,
    values: Vec<i64>,
}

impl Table<[usize; 2], i64> for Square {
    fn find(&self, [l, r]: [usize; 2]) -> Option<i64> {
        Some(self.values[l * self.side + r]).filter(|&value| value != i64::MIN)
    }

    fn keep(&mut self, [l, r]: [usize; 2], value: i64) {
        self.values[l * self.side + r] = value;
    }
}

/// An input of ABC195 E.
struct Battle {
    name: &'static str,
    digits: Vec<u8>,
    turns: Vec<u8>,
}

impl Battle {
    const N: usize = 200_000;

    /// One descent to the end, and few other states.
    fn random() -> Self {
        let mut rng = fastrand::Rng::with_seed(195);
        let digits = (0..Self::N).map(|_| rng.u8(b'0'..=b'9')).collect();
        let turns = (0..Self::N).map(|_| if rng.bool() { b'T' } else { b'A' }).collect();
        Self { name: "ABC195E, random", digits, turns }
    }

    /// Takahashi has every turn but the last, and tries nearly every state in vain.
    fn long_search() -> Self {
        let mut digits = Self::random().digits;
        let mut turns = vec![b'T'; Self::N];
        (digits[Self::N - 1], turns[Self::N - 1]) = (b'1', b'A');
        Self { name: "ABC195E, all states", digits, turns }
    }

    fn with_memo(&self, states: impl memo::States<[usize; 2]>) -> bool {
        let (n, digits, turns) = (self.digits.len(), &self.digits, &self.turns);
        let mut takahashi_wins = memo::table(states, |wins, [turn, rest]| {
            if turn == n {
                return rest == 0;
            }
            let digit = usize::from(digits[turn] - b'0');
            let mut options = [0, digit].into_iter().map(|d| [turn + 1, (10 * rest + d) % 7]);
            if turns[turn] == b'T' { options.any(wins) } else { options.all(wins) }
        });
        takahashi_wins.get([0, 0])
    }

    fn by_hand(&self, table: &mut impl Table<[usize; 2], bool>, turn: usize, rest: usize) -> bool {
        if turn == self.digits.len() {
            return rest == 0;
        }
        if let Some(known) = table.find([turn, rest]) {
            return known;
        }
        let digit = usize::from(self.digits[turn] - b'0');
        let mut wins = |d| self.by_hand(table, turn + 1, (10 * rest + d) % 7);
        let value =
            if self.turns[turn] == b'T' { wins(0) || wins(digit) } else { wins(0) && wins(digit) };
        table.keep([turn, rest], value);
        value
    }

    fn compare_recursions(&self) -> [Comparison; 2] {
        let n = self.digits.len();
        let dense = bench::closures(
            &format!("{}: table / Vec", self.name),
            || on_large_stack(|| self.with_memo([n + 1, 7])),
            || on_large_stack(|| self.by_hand(&mut vec![[None; 7]; n], 0, 0)),
        );
        let hashed = bench::closures(
            &format!("{}: hashed / HashMap", self.name),
            || on_large_stack(|| self.with_memo(memo::Hashed)),
            || on_large_stack(|| self.by_hand(&mut HashMap::new(), 0, 0)),
        );
        [dense, hashed]
    }

    fn compare_programs(&self) -> Comparison {
        let folder = tempfile::tempdir().unwrap();
        let source = bundle("abc195_e");
        let ours = compile(folder.path(), "ours", &source, &["--edition", "2021", "-O"]);
        let peer = build_peer("abc195_e", include_str!("peers/abc195_e.rs"));
        let [digits, turns] = [&self.digits, &self.turns].map(|s| String::from_utf8_lossy(s));
        let input = format!("{}\n{digits}\n{turns}\n", digits.len());
        let name = format!("{}: bundle / proconio program", self.name);
        bench::programs(&name, &ours.unwrap(), &peer, &input)
    }
}

/// The players take numbers from either end of a row.
fn interval_game() -> [Comparison; 3] {
    fn with_memo(row: &[i64], states: impl memo::States<[usize; 2]>) -> i64 {
        let mut lead = memo::table(states, |lead, [l, r]| -> i64 {
            if l == r { 0 } else { (row[l] - lead([l + 1, r])).max(row[r - 1] - lead([l, r - 1])) }
        });
        lead.get([0, row.len()])
    }

    fn with_game_dp(row: &[i64]) -> i64 {
        let mut game = game_dp::scored([row.len() + 1; 2], |[l, r]| {
            game_dp::moves_if(l < r, || [([l + 1, r], row[l]), ([l, r - 1], row[r - 1])])
        });
        game.lead([0, row.len()])
    }

    fn by_hand(row: &[i64], table: &mut impl Table<[usize; 2], i64>, l: usize, r: usize) -> i64 {
        if l == r {
            return 0;
        }
        if let Some(known) = table.find([l, r]) {
            return known;
        }
        let left = row[l] - by_hand(row, table, l + 1, r);
        let value = left.max(row[r - 1] - by_hand(row, table, l, r - 1));
        table.keep([l, r], value);
        value
    }

    let n = black_box(3000);
    let mut rng = fastrand::Rng::with_seed(3000);
    let row: Vec<i64> = (0..n).map(|_| rng.i64(1..=1_000_000_000)).collect();
    let over_vec = || {
        let mut table = Square { side: n + 1, values: vec![i64::MIN; (n + 1) * (n + 1)] };
        by_hand(&row, &mut table, 0, n)
    };
    [
        bench::closures(
            "Interval game: table / Vec",
            || on_large_stack(|| with_memo(&row, [n + 1; 2])),
            || on_large_stack(over_vec),
        ),
        bench::closures(
            "Interval game: game-dp / Vec",
            || on_large_stack(|| with_game_dp(&row)),
            || on_large_stack(over_vec),
        ),
        bench::closures(
            "Interval game: hashed / HashMap",
            || on_large_stack(|| with_memo(&row, memo::Hashed)),
            || on_large_stack(|| by_hand(&row, &mut HashMap::new(), 0, n)),
        ),
    ]
}

/// A search from every vertex of a path.
fn every_root() -> Comparison {
    fn plain(adjacent: &[Vec<usize>], v: usize, parent: usize) -> u64 {
        let children = adjacent[v].iter().filter(|&&u| u != parent);
        children.map(|&u| plain(adjacent, u, v) + 1).max().unwrap_or(0)
    }

    let n: usize = black_box(5000);
    let around = |v: usize| [v.wrapping_sub(1), v + 1].into_iter().filter(|&u| u < n).collect();
    let adjacent: Vec<Vec<usize>> = (0..n).map(around).collect();
    let ours = |root| {
        memo::recurse((root, n), |height, (v, parent): (usize, usize)| -> u64 {
            let children = adjacent[v].iter().filter(|&&u| u != parent);
            children.map(|&u| height((u, v)) + 1).max().unwrap_or(0)
        })
    };
    bench::closures(
        "From every vertex of a path: recurse / plain",
        || (0..n).map(ours).sum::<u64>(),
        || (0..n).map(|root| plain(&adjacent, root, n)).sum(),
    )
}

/// The cost of switching stacks, on a chain of calls whose last state has 100,000 children. On our
/// side, that state is the last to fit a stack segment, so every child has to switch to the next
/// segment. The peer's chain is one call longer, so it switches once, before the children.
fn wide_states() -> Vec<Comparison> {
    const CHILDREN: usize = 100_000;
    const LONGEST: usize = 300_000;
    // With `look`, this returns the depths after which the chain moved to another segment.
    let run = |depth: usize, look: bool| {
        let addresses = RefCell::new(Vec::new());
        let mut leaves = memo::table(depth + CHILDREN + 1, |leaves, state| {
            if look && state < depth {
                addresses.borrow_mut().push(std::ptr::from_ref(&state).addr());
            }
            match state.cmp(&depth) {
                Ordering::Less => black_box(leaves(state + 1)),
                Ordering::Equal => (depth + 1..=depth + CHILDREN).map(leaves).sum(),
                Ordering::Greater => 1,
            }
        });
        assert_eq!(leaves.get(0), CHILDREN);
        let addresses = addresses.take();
        let is_far = |&i: &usize| addresses[i - 1].abs_diff(addresses[i]) > 1 << 16;
        (1..addresses.len()).filter(is_far).map(|i| i - 1).collect()
    };
    let boundaries: Vec<usize> = run(LONGEST, true);
    let compare = |last| {
        let name = format!("100,000 children at depth {last} / {}", last + 1);
        bench::closures(&name, || run(last, false), || run(last + 1, false))
    };
    boundaries.into_iter().map(compare).collect()
}
