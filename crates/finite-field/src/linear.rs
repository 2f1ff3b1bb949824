//! The work behind [`Matrix`]: elimination and products, on the best engine for the field and CPU.
//!
//! Both algorithms are written in terms of one step, [`Engine::subtract_product`], on entries that
//! are split into *planes*: the bytes of an element in characteristic 2, and otherwise its digits.
//! Multiplying by an element is a linear map of the planes, so a product of matrices over GF(pᵏ)
//! is a larger product over bytes or over GF(p), which vector instructions do well.

#[cfg(target_arch = "x86_64")]
mod binary;
mod blocked;
mod eliminate;
mod formats;
mod grid;
mod kernel;
mod modular;
mod multiples;
mod plain;
mod ternary;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod trits;

pub(crate) use eliminate::{Goal, Reduced};
pub use kernel::InstructionSet;

use crate::{Field, Matrix};
use blocked::Blocked;
use formats::{Bytes, Doubles, Shorts};
use grid::{Grid, Layout, Limb, Update};
use kernel::{Kernel, Portable, Proof};
use modular::Modular;
use ternary::Ternary;

/// Up to this many multiplications, setting up a vector engine takes longer than the work.
const SMALL_WORK: usize = 512;

/// One way to multiply matrices over one field.
trait Engine {
    type Limb: Limb;

    fn layout(&self) -> Layout;

    /// Subtracts from each target row the combination of source rows that its factors name.
    fn subtract_product(&mut self, update: Update<'_, Self::Limb>);
}

/// What every engine can do, with its type of limb out of sight.
pub(crate) trait Algorithms {
    /// Row-reduces the matrix that has `parts` side by side, and tells `progress` the share done.
    fn eliminate(&mut self, parts: &[&Matrix], goal: Goal, progress: &dyn Fn(f64)) -> Reduced;

    /// The entries of the product, row by row. No dimension may be 0.
    fn product(&mut self, left: &Matrix, right: &Matrix) -> Vec<u32>;
}

impl<E: Engine> Algorithms for E {
    fn eliminate(&mut self, parts: &[&Matrix], goal: Goal, progress: &dyn Fn(f64)) -> Reduced {
        eliminate::run(self, parts, goal, progress)
    }

    fn product(&mut self, left: &Matrix, right: &Matrix) -> Vec<u32> {
        let (count, width) = (right.rows(), right.columns());
        // The engine subtracts, so the factors go in negated.
        let mut target = Grid::new(self.layout(), &[&-left], width);
        let source = Grid::new(self.layout(), &[right], 0);
        self.subtract_product(target.update_from(&source));
        let mut values = vec![0; left.rows() * width];
        for (row, values) in values.chunks_exact_mut(width).enumerate() {
            target.read(row, count, values);
        }
        values
    }
}

/// The best engine for about `work` multiplications.
pub(crate) fn engine(field: &Field, work: usize, set: InstructionSet) -> Box<dyn Algorithms> {
    if work <= SMALL_WORK {
        return Box::new(plain::Plain(field.clone()));
    }
    match (set.proof(), field.characteristic()) {
        (Proof::Portable, 2) => Box::new(multiples::Multiples::new(field)),
        (Proof::Portable, 3) => {
            Box::new(Ternary::new(field, set, Blocked::new(Modular::<Bytes>::new(field), Portable)))
        }
        // Such digits are cut in halves for 32-bit sums, which pays only with x86's paired products.
        (Proof::Portable, 8192..) => {
            Box::new(Blocked::new(Modular::<Doubles>::new(field), Portable))
        }
        (Proof::Portable, _) => odd_engine(field, Portable),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), 2) => {
            Box::new(Blocked::new(binary::Binary::<binary::NibbleTables>::new(field), cpu))
        }
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), 3) => {
            let short = Blocked::new(Modular::<trits::Trits>::new(field), cpu);
            Box::new(Ternary::new(field, set, short))
        }
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), _) => odd_engine(field, cpu),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), 2) => {
            Box::new(Blocked::new(binary::Binary::<binary::BitMatrix>::new(field), cpu))
        }
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), 3) => Box::new(Blocked::new(Modular::<trits::Trits>::new(field), cpu)),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), _) => odd_engine(field, cpu),
    }
}

fn odd_engine<K>(field: &Field, kernel: K) -> Box<dyn Algorithms>
where
    K: Kernel<[i8; 2], u16> + Kernel<[i16; 2], u32> + Kernel<f64, f64> + 'static,
{
    match field.characteristic() {
        // Above 31, so few products fit in 16 bits that reducing the sums would take over.
        ..=31 => Box::new(Blocked::new(Modular::<Bytes>::new(field), kernel)),
        32..=0xFFFF => Box::new(Blocked::new(Modular::<Shorts>::new(field), kernel)),
        _ => Box::new(Blocked::new(Modular::<Doubles>::new(field), kernel)),
    }
}
