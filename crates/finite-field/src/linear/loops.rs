//! Loops over lines, in the shapes that a compiler turns into good vector code.

use super::kernel::MAX_VECTORS;

/// As [`update_groups`], in groups that fill a vector with the narrower of the two types.
/// Bytes beside 32-bit words go 16 at a time, since a strip may have no more.
#[inline(always)]
pub(super) fn in_vectors<S: Copy, T: Copy>(
    results: &mut [T],
    a: &[S],
    b: &[S],
    new: impl Fn(T, S, S) -> T,
) {
    match (size_of::<S>(), size_of::<T>()) {
        (1, ..=2) | (..=2, 1) => update_groups::<32, S, T>(results, a, b, new),
        (..=2, _) | (_, ..=2) => update_groups::<16, S, T>(results, a, b, new),
        _ => update_groups::<8, S, T>(results, a, b, new),
    }
}

/// Works on copies, `N` at a time. A compiler unrolls loops as short as these, and then makes vectors
/// of them only if it knows that the slices do not overlap. What is longer than any strip does better
/// as a plain loop.
#[inline(always)]
pub(super) fn update_groups<const N: usize, S: Copy, T: Copy>(
    results: &mut [T],
    a: &[S],
    b: &[S],
    new: impl Fn(T, S, S) -> T,
) {
    if results.len() > MAX_VECTORS * N {
        return update_each(results, a, b, new);
    }
    let (a, a_rest) = a[..results.len()].as_chunks::<N>();
    let (b, b_rest) = b[..results.len()].as_chunks::<N>();
    let (results, rest) = results.as_chunks_mut::<N>();
    for (results, (&a, &b)) in results.iter_mut().zip(a.iter().zip(b)) {
        let mut group = *results;
        for index in 0..N {
            group[index] = new(group[index], a[index], b[index]);
        }
        *results = group;
        // Keeps a compiler from making vectors across the groups, which it fills a lane at a time.
        std::hint::black_box(());
    }
    update_each(rest, a_rest, b_rest, new);
}

#[inline(always)]
fn update_each<S: Copy, T: Copy>(results: &mut [T], a: &[S], b: &[S], new: impl Fn(T, S, S) -> T) {
    for (result, (&a, &b)) in results.iter_mut().zip(a.iter().zip(b)) {
        *result = new(*result, a, b);
    }
}
