//! Trial division.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let queries = input.read();
    for mut n in input.vec::<u64>(queries) {
        let (mut factors, mut divisor) = (Vec::new(), 2);
        while n > 1 {
            divisor = (divisor..).take_while(|it| it * it <= n).find(|it| n % it == 0).unwrap_or(n);
            factors.push(divisor);
            n /= divisor;
        }
        out.line((factors.len(), factors));
    }
}
