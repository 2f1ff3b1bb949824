//! Products: term by term if a factor is short, and otherwise by transforms.

use super::ntt::{Convolver, MAX_SIZE};
use super::{pack, unpack};
use crate::arithmetic::Residues;
use crate::{Field, InstructionSet};

/// Up to this many terms in the shorter factor, the plain way is the quicker.
pub(super) const SHORT: usize = 64;

/// It may end in zeros.
pub(super) fn product(field: &Field, a: &[u32], b: &[u32]) -> Vec<u32> {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let (p, k) = (field.characteristic(), field.degree() as usize);
    if short.len() <= SHORT {
        let mut sum = vec![0; long.len() + short.len()];
        for (place, &factor) in short.iter().enumerate() {
            field.arithmetic().add_multiple(&mut sum[place..], factor, long);
        }
        return sum;
    }
    if k == 1 {
        return modulo_prime(p, long, short);
    }
    // Kronecker's substitution: the digits of each coefficient, with room for those of a product.
    let (stride, residues) = (2 * k - 1, Residues::new(p));
    let spread = |values: &[u32]| {
        let mut digits = vec![0; values.len() * stride];
        for (digits, &value) in digits.chunks_exact_mut(stride).zip(values) {
            let mut rest = value.into();
            digits[..k].iter_mut().for_each(|digit| (rest, *digit) = residues.div_rem(rest));
        }
        digits
    };
    let (arithmetic, join) = (field.arithmetic(), |digits: &[u32]| {
        digits.iter().rev().fold(0, |sum, digit| sum * p + digit)
    });
    let overflow = arithmetic.pow(p, k as u32);
    let gather = |digits: &[u32]| {
        let (low, high) = digits.split_at(k.min(digits.len()));
        arithmetic.add(join(low), arithmetic.mul(join(high), overflow))
    };
    modulo_prime(p, &spread(long), &spread(short)).chunks(stride).map(gather).collect()
}

fn modulo_prime(p: u32, long: &[u32], short: &[u32]) -> Vec<u32> {
    if p == 2 {
        return unpack(&(&pack(long) * &pack(short)));
    }
    // A long factor is cut into pieces, so that the transforms stay near the short one's length.
    let length = long.len() + short.len() - 1;
    let size = length.min(4 * short.len()).next_power_of_two().min(MAX_SIZE);
    let (convolver, mut sum) = (Convolver::new(p, size, InstructionSet::best()), Vec::new());
    for (start, part) in (0..).step_by(MAX_SIZE / 2).zip(short.chunks(MAX_SIZE / 2)) {
        let (spectrum, step) = (convolver.spectrum(part, size), size + 1 - part.len());
        for (start, piece) in (start..).step_by(step).zip(long.chunks(step)) {
            let wanted = 0..piece.len() + part.len() - 1;
            let product = convolver.product(convolver.spectrum(piece, size), &spectrum, wanted);
            if product.len() == length {
                return product;
            }
            sum.resize(length, 0);
            Residues::new(p).add_multiple(&mut sum[start..], 1, &product);
        }
    }
    sum
}
