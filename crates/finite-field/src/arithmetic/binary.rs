//! GF(2ᵏ) without tables of logarithms: the bits of a value are its coefficients.

pub(super) struct Binary {
    degree: u32,
    /// What each byte of a product above the lowest `degree` bits is congruent to.
    overflow: Box<[[u32; 256]; 4]>,
}

impl Binary {
    pub(super) fn new(modulus: &[u32]) -> Self {
        let degree = modulus.len() as u32 - 1;
        let modulus = modulus.iter().rev().fold(0, |bits, bit| bits << 1 | bit);
        let mut overflow = Box::new([[0; 256]; 4]);
        let mut power = modulus ^ 1 << degree;
        for table in overflow.iter_mut() {
            for bit in (0..8).map(|place| 1 << place) {
                for lower in 0..bit {
                    table[bit + lower] = table[lower] ^ power;
                }
                power = (power << 1).min(power << 1 ^ modulus);
            }
        }
        Self { degree, overflow }
    }

    pub(super) fn mul(&self, a: u32, b: u32) -> u32 {
        let product = carryless_product(a, b);
        let high = ((product >> self.degree) as u32).to_le_bytes();
        let low = product as u32 & ((1 << self.degree) - 1);
        self.overflow
            .iter()
            .zip(high)
            .fold(low, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// Multiplies only every fourth bit at a time, so that the carries fall into the gaps.
fn carryless_product(a: u32, b: u32) -> u64 {
    let comb = |bits: u64, phase: usize| bits & 0x1111_1111_1111_1111 << (phase % 4);
    (0..4).fold(0, |product, phase| {
        let terms = (0..4).map(|i| comb(a.into(), i) * comb(b.into(), phase + 4 - i));
        product | comb(terms.fold(0, |sum, term| sum ^ term), phase)
    })
}
