//! Flows against every cut.

use max_flow::MaxFlow;
use rng::Rng;

#[test]
fn the_flow_is_valid_and_equals_the_least_cut() {
    let mut rng = Rng::new(1);
    for n in (2..=8).cycle().take(1500) {
        let (mut network, mut total) = (MaxFlow::new(n), 0);
        let [source, sink] = rng.distinct(2, 0..n)[..] else { unreachable!() };
        // Edges are added and widened after there is a flow.
        for _ in 0..2 {
            for _ in 0..rng.range(0..3 * n) {
                network.add_edge(rng.range(0..n), rng.range(0..n), rng.range(0..6_i64));
            }
            let last = network.edges().enumerate().last();
            if let Some((index, edge)) = last {
                network.set_edge(index, edge.capacity + 1, edge.flow);
            }
            let across = |network: &MaxFlow<i64>, set: usize| {
                let cut = network.edges().filter(|it| set >> it.from & !(set >> it.to) & 1 == 1);
                cut.map(|it| it.capacity).sum::<i64>()
            };
            let sets = (0..1 << n).filter(|set| set >> source & !(set >> sink) & 1 == 1);
            let (least, set) = sets.map(|set| (across(&network, set), set)).min().unwrap();
            let limit = rng.range(0..5);
            let first = network.flow_up_to(source, sink, limit);
            assert_eq!(first, limit.min(least - total));
            total += first + network.flow(source, sink);
            assert_eq!(total, least);
            assert_eq!(network.min_cut(source), Vec::from_iter((0..n).map(|v| set >> v & 1 == 1)));
            let mut gains = vec![0; n];
            (gains[source], gains[sink]) = (total, -total);
            for edge in network.edges() {
                assert!((0..=edge.capacity).contains(&edge.flow));
                gains[edge.from] -= edge.flow;
                gains[edge.to] += edge.flow;
            }
            assert_eq!(gains, vec![0; n]);
        }
    }
}

#[test]
fn a_long_path_of_the_greatest_capacity_works() {
    let mut network = MaxFlow::new(200_000);
    for v in 1..200_000 {
        network.add_edge(v - 1, v, u64::MAX);
    }
    assert_eq!(network.flow(0, 199_999), u64::MAX);
}

#[test]
#[should_panic(expected = "overflow")]
fn a_flow_that_is_too_large_panics() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, i32::MAX);
    network.add_edge(0, 1, 1);
    network.flow(0, 1);
}
