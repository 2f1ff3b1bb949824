//! `octal-games` against a scalar loop over the sparse space, on one thread.
//!
//! A contender's arguments are a game's code, and how many values prove its period. The answer is
//! the period and the pre-period.

use anyhow::{Context, Result};
use octal_games::{Game, Sequence, UNWATCHED};

use super::case::{Case, Places};
use super::contender::{Contender, Timing};

pub(super) fn cases() -> Vec<Case> {
    let case = |code: &'static str, values: usize| {
        let arguments = move |_: &Places| Ok(vec![code.to_owned(), values.to_string()]);
        Case::new(format!("octal {code}"), arguments, prove).rounds(1)
    };
    let scalar = || Contender::rust("scalar loop", scalar);
    vec![
        case("0.376", 4_536_507).against(scalar().target(3.0)),
        case("0.354", 20_126_195).against(scalar()),
        case("0.454", 443_139_471),
    ]
}

fn prove(arguments: &[String]) -> Result<Timing> {
    let mut sequence = Sequence::new(arguments.first().context("expected a game")?.parse()?);
    let answer = |found: Result<octal_games::Period, _>| {
        found.map_or_else(|it| format!("{it}"), |it| format!("{} {}", it.period, it.preperiod))
    };
    Ok(Timing::of(|| sequence.prove(UNWATCHED), answer))
}

/// It is told how many values to compute, and finds the period off the clock.
fn scalar(arguments: &[String]) -> Result<Timing> {
    let [game, count] = arguments else { anyhow::bail!("expected a game and a count") };
    let (game, count): (Game, usize) = (game.parse()?, count.parse()?);
    let answer = |values: Vec<u8>| {
        let holds = |period: usize, heap: usize| values[heap] == values[heap - period];
        let period = (1..)
            .find(|&period| (count / 2..count).rev().all(|heap| holds(period, heap)))
            .unwrap_or(0);
        format!(
            "{period} {}",
            (period..count).rfind(|&heap| !holds(period, heap)).map_or(0, |heap| heap + 1 - period)
        )
    };
    Ok(Timing::of(|| sparse_values(&game, count), answer))
}

fn sparse_values(game: &Game, count: usize) -> Vec<u8> {
    let [to_none, to_one, to_two] = [0, 1, 2].map(|heaps| Vec::from_iter(game.takes(heaps)));
    let (mut values, mut mask, mut rare) = (vec![0_u8], 0, Vec::<(usize, u8)>::new());
    for heap in 1..count {
        let is_rare = |value: u8, mask: u8| (value & mask).count_ones().is_multiple_of(2);
        if heap.is_power_of_two() && heap <= 1 << 16 {
            mask = (0..=255)
                .min_by_key(|&mask| values.iter().filter(|&&it| is_rare(it, mask)).count())
                .unwrap_or(0);
            rare = values
                .iter()
                .copied()
                .enumerate()
                .skip(1)
                .filter(|it| is_rare(it.1, mask))
                .collect();
        }
        let mut seen = [false; 256];
        seen[0] = to_none.contains(&heap);
        to_one
            .iter()
            .filter(|&&take| take < heap)
            .for_each(|take| seen[usize::from(values[heap - take])] = true);
        let sizes = || to_two.iter().filter_map(|&take| heap.checked_sub(take));
        for size in sizes() {
            for &(part, value) in rare.iter().take_while(|it| it.0 < size) {
                seen[usize::from(value ^ values[size - part])] = true;
            }
        }
        let common =
            (0..=255).find(|&it| !seen[usize::from(it)] && !is_rare(it, mask)).unwrap_or(255);
        let mut least = 0;
        for part in 1.. {
            while least < common && seen[usize::from(least)] {
                least += 1;
            }
            if least == common || 2 * part > heap {
                break;
            }
            sizes()
                .filter(|&size| part < size)
                .for_each(|size| seen[usize::from(values[part] ^ values[size - part])] = true);
        }
        values.push(least);
        rare.extend(is_rare(least, mask).then_some((heap, least)));
    }
    values
}
