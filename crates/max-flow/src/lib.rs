//! Maximum flow by Dinic's algorithm, and the minimum cut, which has the same value.
//!
//! ```
//! let mut network = max_flow::MaxFlow::new(3);
//! let wide = network.add_edge(0, 1, 5);
//! network.add_edge(1, 2, 3);
//! assert_eq!(network.flow(0, 2), 3);
//! assert_eq!(network.edge(wide).flow, 3);
//! assert_eq!(network.min_cut(0), [true, true, false]);
//! ```
//!
//! To pair off two sides, `matching` is shorter and quicker.

use std::ops::{Add, Sub};

/// An edge, and the flow along it.
///
/// ```
/// let mut network = max_flow::MaxFlow::new(2);
/// network.add_edge(0, 1, 5);
/// assert_eq!(network.edge(0), max_flow::Edge { from: 0, to: 1, capacity: 5, flow: 0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<C> {
    /// Its start.
    pub from: usize,
    /// Its end.
    pub to: usize,
    /// The most that it can carry.
    pub capacity: C,
    /// What it carries.
    pub flow: C,
}

/// A network with capacities of any integer type, up to its `MAX`. A method panics on a vertex
/// outside `0..n`, and on an edge that does not exist.
///
/// ```
/// assert_eq!(max_flow::MaxFlow::<u64>::new(2).flow(0, 1), 0);
/// ```
#[derive(Clone, Debug)]
pub struct MaxFlow<C> {
    /// Where each arc leads, and its room. Edge `i` is arc `2i`, and arc `2i + 1` undoes its flow.
    arcs: Vec<(usize, C)>,
    outgoing: Vec<Vec<usize>>,
}

impl<C: Copy + Default + Ord + Add<Output = C> + Sub<Output = C>> MaxFlow<C> {
    /// `n` vertices and no edge.
    ///
    /// ```
    /// assert_eq!(max_flow::MaxFlow::<u64>::new(5).edges().len(), 0);
    /// ```
    pub fn new(n: usize) -> Self {
        Self { arcs: Vec::new(), outgoing: vec![Vec::new(); n] }
    }

    /// Adds a directed edge, and returns its index. Panics on a negative capacity.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// assert_eq!([7, 8].map(|capacity| network.add_edge(0, 1, capacity)), [0, 1]);
    /// ```
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: C) -> usize {
        self.check([from, to]);
        assert!(capacity >= C::default(), "max-flow: a capacity is negative");
        self.outgoing[from].push(self.arcs.len());
        self.outgoing[to].push(self.arcs.len() + 1);
        self.arcs.extend([(to, capacity), (from, C::default())]);
        self.arcs.len() / 2 - 1
    }

    /// The edge with this index.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// let edge = network.add_edge(1, 0, 7);
    /// assert_eq!(network.edge(edge).from, 1);
    /// ```
    #[track_caller]
    pub fn edge(&self, index: usize) -> Edge<C> {
        assert!(index < self.arcs.len() / 2, "max-flow: there is no edge {index}");
        let ((to, room), (from, flow)) = (self.arcs[2 * index], self.arcs[2 * index + 1]);
        Edge { from, to, capacity: room + flow, flow }
    }

    /// All the edges, by index.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// network.add_edge(0, 1, 7);
    /// assert!(network.edges().all(|edge| edge.flow == 0));
    /// ```
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge<C>> + '_ {
        (0..self.arcs.len() / 2).map(|index| self.edge(index))
    }

    /// Changes an edge, and no other. Panics unless `0 <= flow <= capacity`.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// let edge = network.add_edge(0, 1, 7);
    /// network.set_edge(edge, 9, 4);
    /// assert_eq!(network.flow(0, 1), 5);
    /// ```
    #[track_caller]
    pub fn set_edge(&mut self, index: usize, capacity: C, flow: C) {
        let Edge { from, to, .. } = self.edge(index);
        assert!(C::default() <= flow && flow <= capacity, "max-flow: the flow does not fit");
        (self.arcs[2 * index], self.arcs[2 * index + 1]) = ((to, capacity - flow), (from, flow));
    }

    /// Sends as much more as possible, and returns that amount. O(n²m) at worst and far less in
    /// practice; O(m √m) for capacities of 1. Panics if `source == sink`, or the amount overflows.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// network.add_edge(0, 1, 7);
    /// assert_eq!((network.flow(0, 1), network.flow(0, 1)), (7, 0));
    /// ```
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> C {
        self.send(source, sink, None)
    }

    /// Like [`flow`](Self::flow), and sends at most `limit`.
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(2);
    /// network.add_edge(0, 1, 7);
    /// assert_eq!([5, 5].map(|limit| network.flow_up_to(0, 1, limit)), [5, 2]);
    /// ```
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: C) -> C {
        self.send(source, sink, Some(limit))
    }

    /// After `flow`, whether each vertex is on the smallest source side of a minimum cut. O(n + m).
    ///
    /// ```
    /// let mut network = max_flow::MaxFlow::new(3);
    /// network.add_edge(0, 1, 1);
    /// network.add_edge(1, 2, 1);
    /// network.flow(0, 2);
    /// assert_eq!(network.min_cut(0), [true, false, false]);
    /// ```
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        self.check([source; 2]);
        self.levels(source).into_iter().map(|level| level > 0).collect()
    }

    #[track_caller]
    fn send(&mut self, source: usize, sink: usize, limit: Option<C>) -> C {
        self.check([source, sink]);
        assert!(source != sink, "max-flow: the source is the sink");
        let (zero, mut total) = (C::default(), C::default());
        let (mut levels, mut tried, mut path) = (Vec::new(), Vec::new(), Vec::new());
        while limit.map_or(true, |limit| total < limit) {
            if levels.is_empty() {
                (levels, tried) = (self.levels(source), vec![0; self.outgoing.len()]);
            }
            if levels[sink] == 0 {
                break;
            }
            // The search goes back from the sink, as every vertex with a level is reached.
            let v = path.last().map_or(sink, |&arc: &usize| self.arcs[arc ^ 1].0);
            if v == source {
                let rooms = path.iter().map(|&arc| self.arcs[arc].1);
                let amount = rooms.chain(limit.map(|limit| limit - total)).min().unwrap_or(zero);
                for &arc in &path {
                    self.arcs[arc].1 = self.arcs[arc].1 - amount;
                    self.arcs[arc ^ 1].1 = self.arcs[arc ^ 1].1 + amount;
                }
                assert!(total + amount > total, "max-flow: the flow overflows its type");
                total = total + amount;
                path.truncate(path.iter().take_while(|&&arc| self.arcs[arc].1 > zero).count());
            } else if let Some(&arc) = self.outgoing[v].get(tried[v]) {
                if self.arcs[arc ^ 1].1 > zero && levels[self.arcs[arc].0] + 1 == levels[v] {
                    path.push(arc ^ 1);
                } else {
                    tried[v] += 1;
                }
            } else if path.pop().is_some() {
                levels[v] = 0;
            } else {
                levels.clear();
            }
        }
        total
    }

    /// 1 + the distance from `source` by arcs with room, or 0.
    fn levels(&self, source: usize) -> Vec<u32> {
        let (mut levels, mut queue, mut done) = (vec![0; self.outgoing.len()], vec![source], 0);
        levels[source] = 1;
        while let Some(&v) = queue.get(done) {
            done += 1;
            for (to, room) in self.outgoing[v].iter().map(|&arc| self.arcs[arc]) {
                if room > C::default() && levels[to] == 0 {
                    levels[to] = levels[v] + 1;
                    queue.push(to);
                }
            }
        }
        levels
    }

    #[track_caller]
    fn check(&self, [u, v]: [usize; 2]) {
        let (n, v) = (self.outgoing.len(), u.max(v));
        assert!(v < n, "max-flow: the vertex {v} is outside 0..{n}");
    }
}
