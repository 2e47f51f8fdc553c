//! The slope against every assignment of flows to the edges.

use std::collections::BTreeMap;

use min_cost_flow::{Edge, MinCostFlow};
use rng::Rng;

/// The amount from the first vertex to the last and its cost, if `flows` balance elsewhere.
fn value(n: usize, edges: &[Edge], flows: impl Iterator<Item = i64>) -> Option<(i64, i64)> {
    let (mut gains, mut cost) = (vec![0; n], 0);
    for (edge, flow) in edges.iter().zip(flows) {
        assert!((0..=edge.capacity).contains(&flow));
        gains[edge.from] -= flow;
        gains[edge.to] += flow;
        cost += flow * edge.cost;
    }
    gains[1..n - 1].iter().all(|&gain| gain == 0).then_some((gains[n - 1], cost))
}

#[test]
fn every_amount_has_its_least_cost() {
    let mut rng = Rng::new(1);
    for n in (2..=5).cycle().take(1200) {
        // Heights make costs negative, and leave every cycle as it was.
        let (mut network, heights) = (MinCostFlow::new(n), rng.vec(n, 0..9));
        for _ in 0..rng.range(0..=8) {
            let (u, v) = (rng.range(0..n - 1), rng.range(0..n));
            network.add_edge(u, v, rng.range(0..3), rng.range(0..4) + heights[u] - heights[v]);
        }
        let (edges, mut least) = (Vec::from_iter(network.edges()), BTreeMap::new());
        for mut code in 0..edges.iter().map(|edge| edge.capacity + 1).product() {
            let flows = edges.iter().map(|edge| {
                let flow = code % (edge.capacity + 1);
                code /= edge.capacity + 1;
                flow
            });
            if let Some((amount, cost)) = value(n, &edges, flows) {
                least.entry(amount).and_modify(|it| *it = cost.min(*it)).or_insert(cost);
            }
        }
        let most = *least.keys().last().unwrap();
        let is_corner = |&it: &i64| {
            it == 0 || it == most || least[&(it - 1)] + least[&(it + 1)] != 2 * least[&it]
        };
        let corners = Vec::from_iter((0..=most).filter(is_corner).map(|it| (it, least[&it])));
        assert_eq!(network.clone().slope(0, n - 1, i64::MAX), corners);

        let part = rng.range(0..=most);
        assert_eq!(network.flow_up_to(0, n - 1, part), (part, least[&part]));
        assert_eq!(network.flow(0, n - 1), (most - part, least[&most] - least[&part]));
        assert_eq!(value(n, &edges, network.edges().map(|it| it.flow)), Some((most, least[&most])));
    }
}

#[test]
fn the_greatest_costs_and_capacities_work() {
    let mut network = MinCostFlow::new(4);
    for (v, cost) in [(0, 1 << 57), (1, -1 << 57), (2, 0)] {
        network.add_edge(v, v + 1, i64::MAX, cost);
    }
    assert_eq!(network.flow(0, 3), (i64::MAX, 0));
}

#[test]
#[should_panic(expected = "min-cost-flow: a cycle has a negative cost")]
fn a_negative_cycle_is_refused() {
    let mut network = MinCostFlow::new(2);
    network.add_edge(0, 1, 1, 1);
    network.add_edge(1, 0, 1, -2);
    network.flow(0, 1);
}

#[test]
#[should_panic(expected = "min-cost-flow: the cost overflows")]
fn a_cost_that_is_too_large_panics() {
    let mut network = MinCostFlow::new(2);
    network.add_edge(0, 1, 1 << 40, 1 << 40);
    network.flow(0, 1);
}
