//! Nimbers are the field of polynomials in another basis, so a product is taken there.

use std::array;
use std::sync::OnceLock;

use super::polynomial::Multiplier;

/// The polynomials for the nimbers 2, 4, 16, 256, 2^16 and 2^32. As for those, each is a root of
/// t² + t = the product of the ones before it.
const GENERATORS: [u64; 6] = [
    0x19c9_369f_278a_dc02,
    0xa181_e7d6_6f5f_f794,
    0x013b_052f_bd1c_fb5c,
    0xf56a_0fcd_d619_1e26,
    0x4f6f_64c7_147f_c9a2,
    0xf2f9_2872_b79c_2ec2,
];

pub(super) struct Field {
    to_polynomial: LinearMap,
    to_nimber: LinearMap,
    multiplier: Multiplier,
}

impl Field {
    #[inline(always)]
    pub(super) fn shared() -> &'static Self {
        static FIELD: OnceLock<Field> = OnceLock::new();
        FIELD.get_or_init(|| Self::new(Multiplier::fastest()))
    }

    pub(super) fn new(multiplier: Multiplier) -> Self {
        // The nimber 2^i is the product of the generators that the bits of i select.
        let images = array::from_fn(|i| {
            let selected = (0..GENERATORS.len()).filter(|k| (i >> k) & 1 == 1);
            selected.fold(1, |image, k| multiplier.product(image, GENERATORS[k]))
        });
        let to_nimber = LinearMap::new(invert(images));
        Self { to_polynomial: LinearMap::new(images), to_nimber, multiplier }
    }

    #[inline(always)]
    pub(super) fn product(&self, a: u64, b: u64) -> u64 {
        let (a, b) = (self.to_polynomial.apply(a), self.to_polynomial.apply(b));
        self.to_nimber.apply(self.multiplier.product(a, b))
    }

    pub(super) fn pow(&self, base: u64, mut exponent: u64) -> u64 {
        let (mut square, mut result) = (self.to_polynomial.apply(base), 1);
        while exponent != 0 {
            if exponent % 2 == 1 {
                result = self.multiplier.product(result, square);
            }
            square = self.multiplier.product(square, square);
            exponent /= 2;
        }
        self.to_nimber.apply(result)
    }
}

/// A map that respects XOR, as the image of each value of each byte.
struct LinearMap([[u64; 256]; 8]);

impl LinearMap {
    /// The map that takes 2^i to `images[i]`.
    fn new(images: [u64; 64]) -> Self {
        let mut tables = [[0; 256]; 8];
        for (table, images) in tables.iter_mut().zip(images.chunks(8)) {
            for byte in 1..256 {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    #[inline(always)]
    fn apply(&self, x: u64) -> u64 {
        // Bytes come out of a 32-bit half in fewer instructions.
        let half = |tables: &[[u64; 256]], half: u32| {
            let byte = |i: usize| tables[i][((half >> (8 * i)) & 255) as usize];
            (byte(0) ^ byte(1)) ^ (byte(2) ^ byte(3))
        };
        half(&self.0[..4], x as u32) ^ half(&self.0[4..], (x >> 32) as u32)
    }
}

/// The images of the powers of two under the inverse map, by Gauss-Jordan elimination.
fn invert(images: [u64; 64]) -> [u64; 64] {
    let mut rows: [(u64, u64); 64] = array::from_fn(|i| (images[i], 1 << i));
    for bit in 0..64 {
        let has_bit = |row: &(u64, u64)| (row.0 >> bit) & 1 == 1;
        let found = rows[bit..].iter().position(has_bit).expect("the images are a basis");
        rows.swap(bit, bit + found);
        let pivot = rows[bit];
        for row in rows.iter_mut().filter(|row| has_bit(row)) {
            *row = (row.0 ^ pivot.0, row.1 ^ pivot.1);
        }
        rows[bit] = pivot;
    }
    rows.map(|(_, source)| source)
}
