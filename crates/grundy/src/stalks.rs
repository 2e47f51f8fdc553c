//! The Grundy numbers of all the prefixes of a Hackenbush stalk, a path that rises from the ground.
//!
//! Going down one edge takes the number `g` of what is above to `(g ^ load) + 1`, where `load` is
//! the number of whatever else stands on the edge. The steps are composed once, from the tip down.

/// The composition of the steps so far: a permutation of `0..2^bits`, to which an XOR or an
/// increment can be appended in O(bits) time. Each flips a bit depending only on the lower bits, so
/// the permutation can be stored as a trie over the input's bits, lowest first.
pub struct Stalks {
    bits: u32,
    /// For each node of the trie, whether the next bit is flipped. A node's index is the lower bits
    /// of the input, with a 1 put before them.
    flips: Vec<bool>,
    mask: usize,
}

impl Stalks {
    /// For stalks that are worth `limit` at most.
    pub fn new(limit: usize) -> Self {
        let len = (limit + 1).next_power_of_two();
        Self { bits: len.trailing_zeros(), flips: vec![false; len], mask: 0 }
    }

    /// The Grundy number of the stalk's lowest `i` edges, for `i` from 0 to all. `loads` has, from
    /// the tip down, the Grundy number of what stands on each edge's upper end.
    pub fn beginnings(&mut self, loads: impl Iterator<Item = usize>) -> Vec<usize> {
        // Each beginning follows an input that maps to 0 at its tip, so no reset is ever needed.
        let mut inputs = Vec::new();
        for load in loads {
            inputs.push(self.input_of_zero());
            self.mask ^= load;
            self.increment();
        }
        [0].into_iter().chain(inputs.iter().rev().map(|&input| self.output(input))).collect()
    }

    fn flip(&self, node: usize, bit: u32) -> usize {
        usize::from(self.flips[node]) ^ (self.mask >> bit & 1)
    }

    fn output(&self, input: usize) -> usize {
        let node = |bit: u32| 1 << bit | input & ((1 << bit) - 1);
        (0..self.bits).fold(input, |output, bit| output ^ self.flip(node(bit), bit) << bit)
    }

    fn input_of_zero(&self) -> usize {
        (0..self.bits).fold(0, |input, bit| input | self.flip(1 << bit | input, bit) << bit)
    }

    fn increment(&mut self) {
        // A carry reaches the bits whose lower outputs are all ones.
        let mut input = 0;
        for bit in 0..self.bits {
            let node = 1 << bit | input;
            self.flips[node] ^= true;
            input |= self.flip(node, bit) << bit;
        }
    }
}
