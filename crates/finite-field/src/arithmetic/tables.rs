//! Extension fields of up to 65536 elements, through tables of logarithms.

use super::Arithmetic;

pub(super) struct Tables {
    /// The number of nonzero elements.
    units: u32,
    /// The powers of the generator g.
    powers: Vec<u16>,
    /// The inverse of `powers`.
    logs: Vec<u16>,
    /// Zech's logarithms, log(1 + gⁱ), for an odd characteristic.
    zech: Vec<u16>,
}

impl Tables {
    pub(super) fn new(plain: &Arithmetic, generator: u32) -> Self {
        let p = plain.characteristic;
        let powers =
            if p == 2 { binary_powers(plain, generator) } else { odd_powers(plain, generator) };
        let mut logs = vec![0; plain.order as usize];
        for (log, &power) in powers.iter().enumerate() {
            logs[usize::from(power)] = log as u16;
        }
        let mut zech = Vec::new();
        if p != 2 {
            zech.resize(powers.len(), 0);
            // Adding 1 steps round each run of p values that differ only in the lowest digit.
            for run in logs.chunks_exact(p as usize).rev() {
                let mut successor = run[0];
                for &log in run.iter().rev() {
                    zech[usize::from(log)] = std::mem::replace(&mut successor, log);
                }
            }
            // The value 0 has no logarithm, and has just overwritten the entry of g⁰.
            zech[0] = logs[2];
        }
        Self { units: plain.order - 1, powers, logs, zech }
    }

    #[inline]
    pub(super) fn log(&self, a: u32) -> u32 {
        self.logs[a as usize].into()
    }

    /// Reduces an exponent that is less than twice the number of units.
    #[inline]
    fn wrap(&self, exponent: u32) -> usize {
        exponent.min(exponent.wrapping_sub(self.units)) as usize
    }

    #[inline]
    fn power(&self, exponent: u32) -> u32 {
        self.powers[self.wrap(exponent)].into()
    }

    /// For an odd characteristic only: a + b = a(1 + b/a).
    #[inline]
    pub(super) fn add(&self, a: u32, b: u32) -> u32 {
        if a == 0 || b == 0 {
            return a | b;
        }
        let ratio = self.wrap(self.log(b) + self.units - self.log(a));
        if ratio == self.units as usize / 2 {
            return 0;
        }
        self.power(self.log(a) + u32::from(self.zech[ratio]))
    }

    /// For an odd characteristic only, where -1 is halfway round the powers.
    #[inline]
    pub(super) fn neg(&self, a: u32) -> u32 {
        if a == 0 { 0 } else { self.power(self.log(a) + self.units / 2) }
    }

    #[inline]
    pub(super) fn mul(&self, a: u32, b: u32) -> u32 {
        if a == 0 || b == 0 { 0 } else { self.power(self.log(a) + self.log(b)) }
    }

    /// `a` must not be 0.
    pub(super) fn pow(&self, a: u32, exponent: u32) -> u32 {
        self.power(self.log(a) * (exponent % self.units) % self.units)
    }

    #[inline]
    pub(super) fn inverse(&self, a: u32) -> u32 {
        self.power(self.units - self.log(a))
    }
}

/// Multiplying by the generator is linear, so it is the sum of a look-up for each byte.
fn binary_powers(plain: &Arithmetic, generator: u32) -> Vec<u16> {
    let images = |unit: u32| -> [u16; 256] {
        std::array::from_fn(|byte| plain.mul(byte as u32 * unit % plain.order, generator) as u16)
    };
    let (low, high) = (images(1), images(256));
    let mut next = 1_u16;
    let step = |_| {
        let power = next;
        next = low[usize::from(power & 0xFF)] ^ high[usize::from(power >> 8)];
        power
    };
    (1..plain.order).map(step).collect()
}

/// As [`binary_powers`], with a look-up for each half of the digits.
///
/// The two images are written in base 2p - 1, where they add without carries.
fn odd_powers(plain: &Arithmetic, generator: u32) -> Vec<u16> {
    let p = plain.characteristic;
    let half_degree = plain.order.ilog(p).div_ceil(2);
    let (half, wide) = (p.pow(half_degree), 2 * p - 1);
    // Each table of `half_degree` digits is made from the table of one digit fewer.
    let rebase = |from: u32, to: u32| {
        (0..half_degree).fold(vec![0], |higher: Vec<u32>, _| {
            let digits = (0..from).map(|digit| if digit < p { digit } else { digit - p });
            higher.iter().flat_map(|high| digits.clone().map(move |d| high * to + d)).collect()
        })
    };
    let (widen, narrow) = (rebase(p, wide), rebase(wide, p));
    let image = |value: u32| {
        let product = plain.mul(value, generator);
        widen[(product % half) as usize] | widen[(product / half) as usize] << 16
    };
    let low_images: Vec<u32> = (0..half).map(image).collect();
    let high_images: Vec<u32> = (0..plain.order / half).map(|high| image(high * half)).collect();
    let (mut low, mut high) = (1, 0);
    let step = |_| {
        let power = high * half + low;
        let sum = low_images[low as usize] + high_images[high as usize];
        (low, high) = (narrow[sum as usize & 0xFFFF], narrow[sum as usize >> 16]);
        power as u16
    };
    (1..plain.order).map(step).collect()
}
