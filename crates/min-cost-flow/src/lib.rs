//! The cheapest way to send each amount through a network, by successive shortest paths.
//!
//! ```
//! let mut network = min_cost_flow::MinCostFlow::new(2);
//! network.add_edge(0, 1, 2, 10);
//! network.add_edge(0, 1, 1, -3);
//! assert_eq!(network.clone().flow(0, 1), (3, 17));
//! assert_eq!(network.slope(0, 1, i64::MAX), [(0, 0), (1, -3), (3, 17)]);
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// No path costs more, which leaves room for sums of a few such costs.
const LONGEST: i64 = 1 << 59;

/// An edge, and the flow along it.
///
/// ```
/// let mut network = min_cost_flow::MinCostFlow::new(2);
/// network.add_edge(0, 1, 5, 9);
/// let expected = min_cost_flow::Edge { from: 0, to: 1, capacity: 5, flow: 0, cost: 9 };
/// assert_eq!(network.edge(0), expected);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Its start.
    pub from: usize,
    /// Its end.
    pub to: usize,
    /// The most that it can carry.
    pub capacity: i64,
    /// What it carries.
    pub flow: i64,
    /// The cost of one unit.
    pub cost: i64,
}

/// A network whose costs may be negative, but not round a cycle. A method panics on a vertex outside
/// `0..n`, and on an edge that does not exist.
///
/// ```
/// assert_eq!(min_cost_flow::MinCostFlow::new(2).flow(0, 1), (0, 0));
/// ```
#[derive(Clone, Debug)]
pub struct MinCostFlow {
    /// Edge `i` is arc `2i`, and arc `2i + 1` undoes its flow.
    arcs: Vec<Arc>,
    outgoing: Vec<Vec<usize>>,
    /// After a flow, no arc with room costs less than the rise of these along it.
    potentials: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
struct Arc {
    to: usize,
    room: i64,
    cost: i64,
}

impl MinCostFlow {
    /// `n` vertices and no edge.
    ///
    /// ```
    /// assert_eq!(min_cost_flow::MinCostFlow::new(5).edges().len(), 0);
    /// ```
    pub fn new(n: usize) -> Self {
        Self { arcs: Vec::new(), outgoing: vec![Vec::new(); n], potentials: vec![0; n] }
    }

    /// Adds a directed edge, and returns its index. Panics on a negative capacity, and if `n` times
    /// the size of the cost exceeds 2⁵⁹. After a flow, an edge that would make that flow cheaper counts
    /// as a negative cycle.
    ///
    /// ```
    /// assert_eq!(min_cost_flow::MinCostFlow::new(2).add_edge(0, 1, 5, -9), 0);
    /// ```
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let n = self.check([from, to]);
        assert!(capacity >= 0, "min-cost-flow: a capacity is negative");
        assert!(
            cost.unsigned_abs() <= LONGEST as u64 / n as u64,
            "min-cost-flow: a cost is too large"
        );
        for (from, to, room, cost) in [(from, to, capacity, cost), (to, from, 0, -cost)] {
            self.outgoing[from].push(self.arcs.len());
            self.arcs.push(Arc { to, room, cost });
        }
        self.arcs.len() / 2 - 1
    }

    /// The edge with this index.
    ///
    /// ```
    /// let mut network = min_cost_flow::MinCostFlow::new(2);
    /// let edge = network.add_edge(0, 1, 5, 9);
    /// network.flow(0, 1);
    /// assert_eq!(network.edge(edge).flow, 5);
    /// ```
    #[track_caller]
    pub fn edge(&self, index: usize) -> Edge {
        assert!(index < self.arcs.len() / 2, "min-cost-flow: there is no edge {index}");
        let (Arc { to, room, cost }, back) = (self.arcs[2 * index], self.arcs[2 * index + 1]);
        Edge { from: back.to, to, capacity: room + back.room, flow: back.room, cost }
    }

    /// All the edges, by index.
    ///
    /// ```
    /// let mut network = min_cost_flow::MinCostFlow::new(2);
    /// network.add_edge(0, 1, 5, 9);
    /// assert!(network.edges().all(|edge| edge.cost == 9));
    /// ```
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> + '_ {
        (0..self.arcs.len() / 2).map(|index| self.edge(index))
    }

    /// Sends as much more as possible, and returns the amount and its least cost, as `slope` does.
    ///
    /// ```
    /// let mut network = min_cost_flow::MinCostFlow::new(2);
    /// network.add_edge(0, 1, 5, 9);
    /// assert_eq!(network.flow(0, 1), (5, 45));
    /// ```
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.flow_up_to(source, sink, i64::MAX)
    }

    /// Like [`flow`](Self::flow), and sends at most `limit`.
    ///
    /// ```
    /// let mut network = min_cost_flow::MinCostFlow::new(2);
    /// network.add_edge(0, 1, 5, 9);
    /// assert_eq!(network.flow_up_to(0, 1, 2), (2, 18));
    /// ```
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        self.slope(source, sink, limit).pop().unwrap_or_default()
    }

    /// Sends up to `limit` more. Returns the corners `(amount, cost)` of the least cost as a convex
    /// function of the amount, from `(0, 0)`. O(m log m) for each unit at worst, and O(nm) after a
    /// cost that is negative or new. Panics if `source == sink`, a cycle is negative, or the cost overflows.
    ///
    /// ```
    /// let mut network = min_cost_flow::MinCostFlow::new(2);
    /// network.add_edge(0, 1, 1, 4);
    /// network.add_edge(0, 1, 9, 4);
    /// assert_eq!(network.slope(0, 1, 3), [(0, 0), (3, 12)]);
    /// ```
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.check([source, sink]);
        assert!(source != sink, "min-cost-flow: the source is the sink");
        self.mend_potentials();
        let (mut corners, mut last_price) = (vec![(0, 0)], None);
        while let Some(&(sent, cost)) = corners.last().filter(|corner| corner.0 < limit) {
            let Some(path) = self.cheapest_path(source, sink) else { break };
            let amount = path.iter().map(|&arc| self.arcs[arc].room).fold(limit - sent, i64::min);
            for arc in path {
                self.arcs[arc].room -= amount;
                self.arcs[arc ^ 1].room += amount;
            }
            let price = self.potentials[sink] - self.potentials[source];
            if last_price.replace(price) == Some(price) {
                corners.pop();
            }
            let cost = i64::try_from(i128::from(cost) + i128::from(price) * i128::from(amount));
            corners.push((sent + amount, cost.expect("min-cost-flow: the cost overflows")));
        }
        corners
    }

    /// By Bellman and Ford, which takes one round if the potentials still hold.
    #[track_caller]
    fn mend_potentials(&mut self) {
        let Self { arcs, potentials, .. } = self;
        let top = potentials.iter().copied().max().unwrap_or(0);
        potentials.iter_mut().for_each(|it| *it = (*it - top).max(-LONGEST));
        for _ in 0..potentials.len() {
            let mut holds = true;
            for (arc, &Arc { to, cost, .. }) in arcs.iter().enumerate().filter(|it| it.1.room > 0) {
                let offer = potentials[arcs[arc ^ 1].to] + cost;
                holds &= potentials[to] <= offer;
                potentials[to] = potentials[to].min(offer).max(-2 * LONGEST);
            }
            if holds {
                return;
            }
        }
        panic!("min-cost-flow: a cycle has a negative cost");
    }

    /// Its arcs, by Dijkstra's algorithm. The potentials then rise along it by just its cost.
    fn cheapest_path(&mut self, source: usize, sink: usize) -> Option<Vec<usize>> {
        let potentials = &mut self.potentials;
        let mut labels = vec![(i64::MAX, 0); potentials.len()];
        let mut heap = BinaryHeap::from([Reverse((0, source))]);
        labels[source].0 = 0;
        while let Some(Reverse((distance, v))) = Some(heap.pop()?).filter(|it| it.0 .1 != sink) {
            let arcs = if distance == labels[v].0 { &self.outgoing[v][..] } else { &[] };
            for &arc in arcs {
                let Arc { to, room, cost } = self.arcs[arc];
                let further = distance + cost + potentials[v] - potentials[to];
                if room > 0 && further < labels[to].0 {
                    labels[to] = (further, arc);
                    heap.push(Reverse((further, to)));
                }
            }
        }
        potentials
            .iter_mut()
            .zip(&labels)
            .for_each(|(it, label)| *it += label.0.min(labels[sink].0));
        let arrival = |v: usize| (v != source).then_some(labels[v].1);
        Some(std::iter::successors(arrival(sink), |&arc| arrival(self.arcs[arc ^ 1].to)).collect())
    }

    #[track_caller]
    fn check(&self, [u, v]: [usize; 2]) -> usize {
        let (n, v) = (self.outgoing.len(), u.max(v));
        assert!(v < n, "min-cost-flow: the vertex {v} is outside 0..{n}");
        n
    }
}
