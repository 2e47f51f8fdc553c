//! AtCoder Library Practice D, Maxflow: a domino sends one unit from a black square to a white one.

use fastio::{Bytes, Input, Output};
use grid::Grid;
use max_flow::MaxFlow;

fn main() {
    let mut input = Input::stdin();
    let (height, width): (usize, usize) = input.read();
    let mut board: Vec<Bytes> = input.vec(height);
    let (source, sink) = (height * width, height * width + 1);
    let (mut network, mut dominoes) = (MaxFlow::new(sink + 1), Vec::new());
    for (row, column) in (0..source).map(|square| (square / width, square % width)) {
        let square = row * width + column;
        if board[row][column] == b'#' {
            continue;
        } else if (row + column) % 2 == 1 {
            network.add_edge(square, sink, 1);
            continue;
        }
        network.add_edge(source, square, 1);
        for other in Grid::new([height, width]).neighbours([row, column]) {
            let edge = network.add_edge(square, other[0] * width + other[1], 1);
            dominoes.push((edge, other.min([row, column]), other.max([row, column])));
        }
    }
    let count = network.flow(source, sink);
    for (edge, [top, left], [bottom, right]) in dominoes {
        if network.edge(edge).flow == 1 {
            [board[top][left], board[bottom][right]] = if top == bottom { *b"><" } else { *b"v^" };
        }
    }
    let mut out = Output::stdout();
    out.line(count);
    out.lines(board);
}
