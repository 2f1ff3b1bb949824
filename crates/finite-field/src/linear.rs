//! The work behind [`Matrix`](crate::Matrix): elimination and products, on the best engine for the field and CPU.
//!
//! Both algorithms are written in terms of one step, [`Engine::subtract_product`], on entries that
//! are split into *planes*: the bytes of an element in characteristic 2, and otherwise its digits.
//! Multiplying by an element is a linear map of the planes, so a product of matrices over GF(pᵏ)
//! is a larger product over bytes or over GF(p), which vector instructions do well.

mod binary;
mod blocked;
mod eliminate;
mod formats;
mod grid;
mod halved;
mod kernel;
mod loops;
mod modular;
mod multiples;
mod plain;
mod ternary;
#[cfg(test)]
mod tests;
mod trits;

pub(crate) use eliminate::{Goal, Reduced};

use crate::Field;
use crate::cpu::{InstructionSet, Proof};
use binary::{Binary, NibbleTable};
use blocked::Blocked;
use formats::{Bytes, Doubles, Format, Shorts};
use grid::{Grid, Layout, Limb, Update};
use halved::Halved;
use kernel::{Kernel, Portable, Shuffles};
use modular::Modular;
use ternary::Ternary;
use trits::Trits;

/// Up to this many multiplications, setting up a vector engine takes longer than the work.
const SMALL_WORK: usize = 512;
/// Below this side, the sums of Strassen's scheme, which wait on memory, cost more than it saves.
const STRASSEN_SIDE: usize = 1500;

/// A matrix's entries, row by row.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a> {
    pub(crate) field: &'a Field,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) values: &'a [u32],
}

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
    fn eliminate(&mut self, parts: &[Entries<'_>], goal: Goal, progress: &dyn Fn(f64)) -> Reduced;

    /// The entries of the product, row by row. No dimension may be 0.
    fn product(self: Box<Self>, left: Entries<'_>, right: Entries<'_>) -> Vec<u32>;
}

impl<E: Engine> Algorithms for E {
    fn eliminate(&mut self, parts: &[Entries<'_>], goal: Goal, progress: &dyn Fn(f64)) -> Reduced {
        eliminate::run(self, parts, goal, progress)
    }

    fn product(mut self: Box<Self>, left: Entries<'_>, right: Entries<'_>) -> Vec<u32> {
        let (count, width) = (right.rows, right.columns);
        let mut target = Grid::new(self.layout(), &[left], width);
        let mut source = Grid::new(self.layout(), &[right], 0);
        // The engine subtracts.
        source.negate(right.field);
        self.subtract_product(target.update_from(&source));
        // Freed first, so that the result can have their pages: fresh ones are slow.
        drop((self, source));
        let mut values = Vec::with_capacity(left.rows * width);
        (0..left.rows).for_each(|row| target.read(row, count, &mut values));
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
        #[cfg(target_arch = "x86_64")]
        (Proof::Narrow(level), ..=3) => {
            shuffling_engine(field, set, Shuffles(level.as_sse4_2().expect("it was detected")))
        }
        #[cfg(not(target_arch = "x86_64"))]
        (Proof::Narrow(level), ..=3) => {
            fearless_simd::dispatch!(level, simd => shuffling_engine(field, set, Shuffles(simd)))
        }
        // Such digits are cut in halves for 32-bit sums, which pays only with x86's paired products.
        (Proof::Portable | Proof::Narrow(_), 8192..) => {
            modular_engine::<Doubles, _>(field, set, Portable)
        }
        (Proof::Portable | Proof::Narrow(_), _) => odd_engine(field, set, Portable),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), ..=3) => shuffling_engine(field, set, cpu),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), p @ 8192..=0xFFFF) => {
            modular_engine::<formats::WholeShorts, _>(field, set, kernel::Carrying { cpu, p })
        }
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx2(cpu), _) => odd_engine(field, set, cpu),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), 2) => {
            Box::new(Blocked::new(Binary::<binary::BitMatrix>::new(field), cpu))
        }
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), 3) => Box::new(Blocked::new(Modular::<Trits>::new(field), cpu)),
        #[cfg(target_arch = "x86_64")]
        (Proof::Avx512(cpu), _) => odd_engine(field, set, cpu),
    }
}

/// For characteristic 2 or 3.
fn shuffling_engine<K>(field: &Field, set: InstructionSet, kernel: K) -> Box<dyn Algorithms>
where
    K: Kernel<NibbleTable, u8> + Kernel<u8, u8> + 'static,
{
    if field.characteristic() == 2 {
        return Box::new(Blocked::new(Binary::<NibbleTable>::new(field), kernel));
    }
    Box::new(Ternary::new(field, set, Blocked::new(Modular::<Trits>::new(field), kernel)))
}

fn odd_engine<K>(field: &Field, set: InstructionSet, kernel: K) -> Box<dyn Algorithms>
where
    K: Kernel<[i8; 2], u16> + Kernel<[i16; 2], u32> + Kernel<f64, f64> + 'static,
{
    match field.characteristic() {
        // Above 31, so few products fit in 16 bits that reducing the sums would take over.
        ..=31 => modular_engine::<Bytes, K>(field, set, kernel),
        32..=0xFF => modular_engine::<Shorts<u8>, K>(field, set, kernel),
        0x100..=0xFFFF => modular_engine::<Shorts, K>(field, set, kernel),
        _ => modular_engine::<Doubles, K>(field, set, kernel),
    }
}

fn modular_engine<F, K>(field: &Field, set: InstructionSet, kernel: K) -> Box<dyn Algorithms>
where
    F: Format + 'static,
    K: Kernel<F::Factor, F::Word> + 'static,
{
    Box::new(Halved::new(Blocked::new(Modular::<F>::new(field), kernel), set, STRASSEN_SIDE))
}
