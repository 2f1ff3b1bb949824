//! The sets of a census in order: by largest move, then by the next largest, and so on.

/// How many ways there are to choose `size` of `count`, or `u64::MAX` if more.
pub(super) fn binomial(count: u64, size: u64) -> u64 {
    let Some(rest) = count.checked_sub(size) else { return 0 };
    let grow = |ways: u64, chosen: u64| {
        u64::try_from(u128::from(ways) * u128::from(count - chosen) / u128::from(chosen + 1)).ok()
    };
    (0..size.min(rest)).try_fold(1, grow).unwrap_or(u64::MAX)
}

/// The set of `size` moves, none above `max`, that has `rank` others before it.
pub(super) fn unrank(mut rank: u64, size: u64, max: u64) -> Vec<u64> {
    let mut moves = vec![0; size as usize];
    let mut take = max;
    for place in (1..=size).rev() {
        while binomial(take - 1, place) > rank {
            take -= 1;
        }
        rank -= binomial(take - 1, place);
        moves[place as usize - 1] = take;
    }
    moves
}

/// Steps to the next set of the same size.
pub(super) fn advance(moves: &mut [u64]) {
    for place in 0..moves.len() {
        if moves.get(place + 1) != Some(&(moves[place] + 1)) {
            moves[place] += 1;
            return;
        }
        moves[place] = place as u64 + 1;
    }
}

/// Bit `s - 1` stands for the move s.
pub(super) fn to_bits(moves: &[u64]) -> u32 {
    moves.iter().map(|take| 1 << (take - 1)).sum()
}

pub(super) fn from_bits(mut bits: u32) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let take = (bits != 0).then(|| u64::from(bits.trailing_zeros()) + 1)?;
        bits &= bits - 1;
        Some(take)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_and_steps_follow_the_order_of_the_bits() {
        for size in 1..=9 {
            let mut moves: Vec<u64> = (1..=size).collect();
            let mut count = 0;
            for bits in (1..512u32).filter(|bits| u64::from(bits.count_ones()) == size) {
                assert!(from_bits(bits).eq(moves.iter().copied()));
                assert_eq!(to_bits(&unrank(count, size, 9)), bits);
                advance(&mut moves);
                count += 1;
            }
            assert_eq!(binomial(9, size), count);
        }
        assert_eq!(binomial(1000, 500), u64::MAX);
    }
}
