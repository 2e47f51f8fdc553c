//! AtCoder Library Practice E, MinCostFlow: a chosen square carries one unit from its row to its column.

use fastio::{Input, Output};
use min_cost_flow::MinCostFlow;

fn main() {
    let mut input = Input::stdin();
    let (n, k) = input.read();
    let (source, sink) = (2 * n, 2 * n + 1);
    let mut network = MinCostFlow::new(2 * n + 2);
    let mut square = |row, column| network.add_edge(row, n + column, 1, -input.read::<i64>());
    let squares =
        Vec::from_iter((0..n).map(|row| Vec::from_iter((0..n).map(|it| square(row, it)))));
    for line in 0..n {
        network.add_edge(source, line, k, 0);
        network.add_edge(n + line, sink, k, 0);
    }
    // A way round, because fewer squares may be worth more.
    network.add_edge(source, sink, i64::MAX, 0);
    let (_, cost) = network.flow(source, sink);
    let mut out = Output::stdout();
    out.line(-cost);
    let mark = |&edge| if network.edge(edge).flow == 1 { 'X' } else { '.' };
    out.lines(squares.iter().map(|row| String::from_iter(row.iter().map(mark))));
}
