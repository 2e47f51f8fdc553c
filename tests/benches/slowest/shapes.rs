//! The largest inputs of each problem: at random, and in the shapes that are worst for some method.

use std::iter::{repeat_n, repeat_with};

use fastio::Writable;
use rng::{Rng, Shape};

/// Inputs, each with its name.
pub type Cases = Vec<(&'static str, String)>;
type Generator = fn() -> Cases;

pub const PROBLEMS: [(&str, Generator); 18] = [
    ("lc_scc", scc),
    ("lc_two_sat", two_sat),
    ("lc_convolution_mod", convolution),
    ("lc_product_of_polynomial_sequence", polynomials),
    ("lc_many_aplusb", || pairs(1_000_000_000_000_000_000)),
    ("lc_nim_product_64", || pairs(u64::MAX)),
    ("lc_range_affine_range_sum", range_affine),
    ("lc_point_add_range_sum", point_add),
    ("lc_staticrmq", static_minimum),
    ("lc_shortest_path", shortest_path),
    ("lc_lca", lca),
    ("lc_bipartitematching", matching),
    ("lc_suffixarray", texts),
    ("lc_zalgorithm", texts),
    ("lc_factorize", factorize),
    ("lc_inv_of_formal_power_series", series),
    ("lc_matrix_product", matrices),
    ("lc_range_kth_smallest", kth_smallest),
];

const N: usize = 500_000;
const MODULUS: usize = 998_244_353;
const BILLION: usize = 1_000_000_000;

/// A first line, and then each of the `rest`.
fn text(first: impl Writable, rest: impl IntoIterator<Item = impl Writable>) -> String {
    let mut text = Vec::new();
    first.write_to(&mut text);
    for line in rest {
        text.push(b'\n');
        line.write_to(&mut text);
    }
    String::from_utf8(text).unwrap() + "\n"
}

fn random_pairs(rng: &mut Rng, count: usize, end: usize) -> Vec<(usize, usize)> {
    (0..count).map(|_| (rng.range(0..end), rng.range(0..end))).collect()
}

/// A range of `0..n` that is not empty, with at most `longest` places.
fn range(rng: &mut Rng, n: usize, longest: usize) -> (usize, usize) {
    let start = rng.range(0..n);
    (start, rng.range(start..n.min(start + longest)) + 1)
}

/// The edges of a path through `order`, shuffled.
fn chain(rng: &mut Rng, order: &[usize]) -> Vec<(usize, usize)> {
    let mut edges = Vec::from_iter(order.windows(2).map(|pair| (pair[0], pair[1])));
    rng.shuffle(&mut edges);
    edges
}

/// A number of values and as many queries, on ranges of any length and on short ones.
fn range_queries(n: usize, query: fn(&mut Rng, (usize, usize)) -> Vec<usize>) -> Cases {
    let mut rng = Rng::new(1);
    let case = |(name, longest)| {
        let values = rng.vec(n, 0..MODULUS);
        let queries = (0..n).map(|_| {
            let range = range(&mut rng, n, longest);
            query(&mut rng, range)
        });
        (name, text((n, n), [values].into_iter().chain(queries)))
    };
    [("random", n), ("short", 40)].map(case).into()
}

fn scc() -> Cases {
    let (mut rng, graph) = (Rng::new(1), |n, edges: Vec<_>| text((n, edges.len()), edges));
    let order = rng.permutation(N);
    vec![
        ("random", graph(N, random_pairs(&mut rng, N, N))),
        ("dense", graph(N / 20, random_pairs(&mut rng, N, N / 20))),
        ("chain", graph(N, chain(&mut rng, &order))),
        ("cycle", graph(N, chain(&mut rng, &[&order[..], &order[..1]].concat()))),
        ("star", graph(N, order[..N / 2].iter().flat_map(|&v| [(0, v), (v, 0)]).collect())),
    ]
}

fn two_sat() -> Cases {
    // A literal is `2 * variable + value`, and a pair is an implication.
    let formula = |n: usize, pairs: Vec<(usize, usize)>| {
        let signed = |code: usize| (code / 2 + 1) as i64 * [-1, 1][code % 2];
        text(("p cnf", n, pairs.len()), pairs.iter().map(|&(a, b)| (signed(a ^ 1), signed(b), 0)))
    };
    let mut rng = Rng::new(1);
    let literals =
        Vec::from_iter(rng.permutation(N).into_iter().map(|it| 2 * it + rng.range(0..2)));
    let mut planted = random_pairs(&mut rng, N, N / 10);
    planted.retain(|&(a, b)| a % 2 <= b % 2);
    vec![
        ("random", formula(N, random_pairs(&mut rng, N, 2 * N))),
        ("dense", formula(N / 20, planted)),
        ("chain", formula(N, chain(&mut rng, &literals))),
        ("cycle", formula(N, chain(&mut rng, &[&literals[..], &literals[..1]].concat()))),
    ]
}

fn convolution() -> Cases {
    let mut rng = Rng::new(1);
    let case = |(name, lens, least): (_, [usize; 2], _)| {
        (name, text(lens, lens.map(|len| rng.vec(len, least..MODULUS))))
    };
    let (most, awkward) = (1 << 19, 340_000);
    [("random", [most; 2], 0), ("repeats", [most; 2], MODULUS - 1), ("awkward", [awkward; 2], 0)]
        .map(case)
        .into()
}

fn polynomials() -> Cases {
    let mut rng = Rng::new(1);
    let case = |(name, degrees): (_, Vec<usize>)| {
        (name, text(degrees.len(), degrees.iter().map(|&it| (it, rng.vec(it + 1, 1..MODULUS)))))
    };
    let (mixed, halving) =
        (Rng::new(2).vec(N * 9 / 10, 0..=2), (1..19).map(|it| N >> it).collect());
    [("linear", vec![1; N]), ("mixed", mixed), ("halving", halving)].map(case).into()
}

fn pairs(greatest: u64) -> Cases {
    let mut rng = Rng::new(1);
    let case = |(name, shifts)| {
        let mut number = || rng.range(..=greatest) >> rng.range(0..shifts);
        (name, text(2 * N, repeat_with(|| (number(), number())).take(2 * N)))
    };
    [("random", 1), ("any_length", 60)].map(case).into()
}

fn range_affine() -> Cases {
    range_queries(N, |rng, (start, end)| {
        let update = [vec![0, start, end], rng.vec(2, 1..MODULUS)].concat();
        rng.pick(&[update, vec![1, start, end]])
    })
}

fn point_add() -> Cases {
    range_queries(N, |rng, (start, end)| {
        let amount = rng.range(0..=BILLION);
        rng.pick(&[vec![0, start, amount], vec![1, start, end]])
    })
}

fn static_minimum() -> Cases {
    range_queries(N, |_, (start, end)| vec![start, end])
}

fn kth_smallest() -> Cases {
    range_queries(200_000, |rng, (start, end)| vec![start, end, rng.range(0..end - start)])
}

fn shortest_path() -> Cases {
    let mut rng = Rng::new(1);
    let order = rng.permutation(N);
    let star = order[1..N - 1].iter().map(|&v| (order[0], v)).collect();
    let graphs = [
        ("random", rng.directed_graph(N / 5, N)),
        ("chain", chain(&mut rng, &order)),
        ("star", star),
    ];
    let case = |(name, edges): (_, Vec<(usize, usize)>)| {
        let start = if name == "random" { edges[0].0 } else { order[0] };
        let lines = edges.iter().map(|edge| (edge, rng.range(0..=BILLION)));
        (name, text((N, edges.len(), start, order[N - 1]), lines))
    };
    graphs.map(case).into()
}

fn lca() -> Cases {
    let mut rng = Rng::new(1);
    let case = |(name, shape)| {
        let parents = rng.parents(N, shape);
        let queries = rng.graph(N, N).into_iter().map(|(u, v)| vec![u.min(v), u.max(v)]);
        (name, text((N, N), [parents].into_iter().chain(queries)))
    };
    let shapes = [
        ("random", Shape::Bushy),
        ("deep", Shape::Deep),
        ("chain", Shape::Path),
        ("star", Shape::Star),
        ("binary", Shape::Binary),
    ];
    shapes.map(case).into()
}

fn matching() -> Cases {
    const SIDE: usize = 100_000;
    let mut rng = Rng::new(1);
    let mut random = random_pairs(&mut rng, 2 * SIDE, SIDE);
    random.sort_unstable();
    random.dedup();
    let cycle = Vec::from_iter((0..2 * SIDE).map(|step| (step / 2, step.div_ceil(2) % SIDE)));
    // Each left vertex has its own right one and an earlier one, so only one matching is perfect.
    let earlier = (1..SIDE).map(|v| (v, v - rng.range(1..=v.min(30))));
    let unique = Vec::from_iter((0..SIDE).map(|v| (v, v)).chain(earlier));
    let stars = Vec::from_iter((1..SIDE).flat_map(|v| [(0, v), (v, 0)]));
    let case = |(name, mut edges): (_, Vec<(usize, usize)>)| {
        let (left, right) = (rng.permutation(SIDE), rng.permutation(SIDE));
        rng.shuffle(&mut edges);
        (name, text((SIDE, SIDE, edges.len()), edges.iter().map(|&(u, v)| (left[u], right[v]))))
    };
    [("random", random), ("cycle", cycle), ("unique", unique), ("stars", stars)].map(case).into()
}

fn texts() -> Cases {
    let (mut fibonacci, mut previous) = ("ab".to_owned(), "a".to_owned());
    while fibonacci.len() < N {
        (previous, fibonacci) = (fibonacci.clone(), fibonacci + &previous);
    }
    let ruler = (1..=N).map(|at| char::from(b'a' + at.trailing_zeros() as u8)).collect();
    let random = Rng::new(1).string(N, "abcdefghijklmnopqrstuvwxyz");
    let texts = [
        ("random", random),
        ("repeats", "a".repeat(N)),
        ("fibonacci", fibonacci[..N].to_owned()),
        ("ruler", ruler),
    ];
    texts.map(|(name, text)| (name, text + "\n")).into()
}

fn factorize() -> Cases {
    let mut rng = Rng::new(1);
    let random = rng.vec(100, 1..=(BILLION as u64).pow(2));
    let mut prime =
        || (rng.range(900_000_000..990_000_000)..).find(|&it| primes::is_prime(it)).unwrap();
    let semiprimes = Vec::from_iter(repeat_with(|| prime() * prime()).take(100));
    let squares = Vec::from_iter(repeat_n(prime().pow(2), 100));
    [("random", random), ("semiprimes", semiprimes), ("squares", squares)]
        .map(|(name, it)| (name, text(100, it)))
        .into()
}

fn series() -> Cases {
    let mut rng = Rng::new(1);
    [("random", N), ("awkward", (1 << 18) + 1)]
        .map(|(name, n)| (name, text(n, [rng.vec(n, 1..MODULUS)])))
        .into()
}

fn matrices() -> Cases {
    let mut rng = Rng::new(1);
    let case =
        |(name, least)| (name, text([1024; 3], (0..2048).map(|_| rng.vec(1024, least..MODULUS))));
    [("random", 0), ("repeats", MODULUS - 1)].map(case).into()
}
