//! What the opponent could answer with.

use std::collections::HashMap;

use rand::SeedableRng;
use tabletop::ChaCha8Rng;

use super::rival::Rival;
use crate::daifugo::{Field, Hand, Play};
use crate::effort::{allow_under, check};
use crate::{Stopped, Watch};

/// How many opposing hands an estimate rests on.
const SAMPLES: usize = 200;
/// Up to this size composites often are a hand's best answer, and an estimate counts them.
const LARGEST_SAMPLED_COMPOSITE: usize = 3;

/// The circumstances in which a play is to be answered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Moment {
    pub(super) revolution: bool,
    /// How many turns the opponent has had since the position that is analysed.
    pub(super) turns: usize,
}

pub(super) struct Threat<'a> {
    watch: Watch<'a>,
    /// After each number of turns, the most that the opponent may hold.
    holdings: Vec<Rival>,
    composites: bool,
    samples: Vec<Hand>,
    strongest: HashMap<(Moment, usize), Result<Option<Play>, Stopped>>,
    strongest_prime: HashMap<(Moment, usize), Option<Play>>,
    sampled: HashMap<(bool, usize), Vec<Play>>,
}

impl<'a> Threat<'a> {
    pub(super) fn new(pack: Hand, rival: Rival, composites: bool, watch: Watch<'a>) -> Self {
        // A turn brings one card by drawing, and a foul on purpose with every card doubles the hand.
        let doubled = |last: &Rival| Some(last.draw(last.len() + 1, &pack)).filter(|it| it != last);
        let holdings = std::iter::successors(Some(rival.draw(1, &pack)), doubled).collect();
        // The sample is part of the method, so the same position always gets the same estimate.
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let sample =
            |_| rival.pool.sample(rival.unknown + 1, &mut rng).to_hand().with(&rival.known);
        let samples = (0..SAMPLES).map(sample).collect();
        let (strongest, strongest_prime, sampled) = Default::default();
        Self { watch, holdings, composites, samples, strongest, strongest_prime, sampled }
    }

    /// The moment after the opponent has had one more turn.
    pub(super) fn later(&self, moment: Moment) -> Moment {
        Moment { turns: (moment.turns + 1).min(self.holdings.len() - 1), ..moment }
    }

    /// The strongest prime of `size` cards that the opponent might have.
    pub(super) fn prime(&mut self, moment: Moment, size: usize) -> Option<&Play> {
        let find = || self.holdings[moment.turns].prime(size, moment.revolution);
        self.strongest_prime.entry((moment, size)).or_insert_with(find).as_ref()
    }

    /// A play that the opponent might answer `play` with. The error means that one was not ruled out.
    pub(super) fn answer(&mut self, moment: Moment, play: &Play) -> Result<Option<&Play>, Stopped> {
        let (field, size) = (Field::empty(moment.revolution), play.size());
        let beats = |answer: &&Play| field.compare_plays(answer, play).is_gt();
        if self.prime(moment, size).filter(beats).is_some() {
            return Ok(self.prime(moment, size));
        }
        let (rival, watch) = (self.holdings[moment.turns], allow_under(20_000, self.watch));
        let find = || {
            let (plays, end) = rival.plays(size, &field, (self.composites, 1), &watch);
            plays.into_iter().next().map_or(end.map(|_| None), |play| Ok(Some(play)))
        };
        match self.strongest.entry((moment, size)).or_insert_with(find) {
            Ok(answer) => Ok(answer.as_ref().filter(beats)),
            Err(stopped) => Err(*stopped),
        }
    }

    /// The share of the sampled hands that beat `play`.
    pub(super) fn risk(&mut self, revolution: bool, play: &Play) -> Result<f64, Stopped> {
        let (field, size) = (Field::empty(revolution), play.size());
        if !self.sampled.contains_key(&(revolution, size)) {
            self.sampled.insert((revolution, size), self.sampled_answers(size, &field)?);
        }
        let beats = |answer: &Play| field.compare_plays(answer, play).is_gt();
        Ok(self.sampled[&(revolution, size)].partition_point(beats) as f64 / SAMPLES as f64)
    }

    /// The strongest play of `size` cards of each sampled hand that has one, strongest first.
    fn sampled_answers(&self, size: usize, field: &Field) -> Result<Vec<Play>, Stopped> {
        let mut answers = Vec::new();
        for hand in &self.samples {
            answers.extend(match size {
                ..=LARGEST_SAMPLED_COMPOSITE if self.composites => {
                    hand.plays(size, field, &allow_under(5000, self.watch)).flatten().next()
                }
                _ => (hand
                    .best_prime(size, field)
                    .into_iter()
                    .chain(hand.special_plays(size, field)))
                .max_by(|a, b| field.compare_plays(a, b)),
            });
            check(self.watch)?;
        }
        answers.sort_by(|a, b| field.compare_plays(b, a));
        Ok(answers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joker_that_was_just_played_can_be_drawn_from_an_empty_stock() {
        let pack = Hand::packs(1);
        let unseen = pack.without(&"KXX".parse().unwrap()).unwrap();
        let beats_a_king = |cards| {
            let mut threat = Threat::new(
                pack,
                Rival::new(Hand::default(), unseen, cards),
                true,
                crate::UNWATCHED,
            );
            let moment = Moment { revolution: false, turns: 0 };
            threat.answer(moment, &"K".parse().unwrap()).unwrap().is_some()
        };
        assert_eq!([beats_a_king(50), beats_a_king(51)], [false, true]);
    }
}
