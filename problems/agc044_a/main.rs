//! AGC044 A, Pay to Win: working back from N, step only to the nearest multiples, then divide.
//!
//! After multiplying by k, k steps one way cost more than one step before it, and opposite steps
//! cancel. So the last multiplication, if any, lands less than k from N, and starts from N / k
//! rounded down or up. Every state is then N / (2ᵃ3ᵇ5ᶜ) rounded down or up: O(log³ N) in all.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let cases: usize = input.read();
    for _ in 0..cases {
        let [target, double, triple, quintuple, step]: [u64; 5] = input.read();
        let mut cost = memo::hashed(|cost, n: u64| -> u64 {
            let mut best = n.saturating_mul(step);
            if n > 1 {
                for (k, price) in [(2, double), (3, triple), (5, quintuple)] {
                    for from in [n / k, (n - 1) / k + 1] {
                        best = best.min(cost(from) + price + n.abs_diff(from * k) * step);
                    }
                }
            }
            best
        });
        println!("{}", cost.get(target));
    }
}
