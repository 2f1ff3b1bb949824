//! How a person chooses among the plays that they know.

use rand::RngExt;
use tabletop::ChaCha8Rng;

use super::is_safe_to_draw;
use super::skill::{Skill, can_end};
use crate::daifugo::{Action, Field, Hand, Known, Play, Rules, View, composite_list};
use crate::effort::allow;

/// How many sets of cards of one size a person looks at.
const ATTENTION: usize = 250;
/// What a sure win is worth, where shedding a card is worth 1.
const WIN: f64 = 40.0;
/// How often a person can answer a middling play of 1, 2, 3, … cards.
const ANSWERED: [f64; 8] = [1.0, 1.0, 0.95, 0.8, 0.6, 0.45, 0.35, 0.25];

pub(super) fn choose(skill: &Skill, rules: &Rules, view: &View, rng: &mut ChaCha8Rng) -> Action {
    let (hand, field) = (view.hand, &view.field);
    let list = rules.bot_list.clone().map(Known::List);
    let mind =
        Mind { skill, list: list.as_ref(), rules, view, lead: Field::empty(field.revolution()) };
    let known = mind.known_plays();
    let trumps: Vec<&Play> = known.iter().filter(|play| mind.holds(play) > 0.7).collect();
    let scored = known.iter().map(|play| (mind.worth(play, &trumps) + rng.random::<f64>(), play));
    let best = scored.max_by(|(a, _), (b, _)| a.total_cmp(b));
    if let Some((worth, play)) = best
        && worth > 0.6 * WIN
    {
        return Action::Play(play.clone());
    }
    // Those who plan draw for a better plan, and the others only when they are stuck.
    if view.may_draw && is_safe_to_draw(rules, view) && (best.is_none() || skill.foresight > 0) {
        return Action::Draw;
    }
    let size = field.size().unwrap_or(hand.len().min(skill.longest_guess));
    let nerve = match best {
        _ if list.is_some() => 0.0,
        _ if size > skill.longest_guess.min(hand.len()) || !rules.allows_size(size) => 0.0,
        Some((worth, _)) if worth > 0.4 * WIN => 0.0,
        _ if size == hand.len() => 0.9,
        None => 0.5,
        Some(_) if skill.foresight == 0 => 0.25,
        Some(_) => 0.0,
    };
    let guess = rng.random_bool(nerve).then(|| skill.guess(&hand, size, field, rng)).flatten();
    guess.or_else(|| best.map(|(_, play)| play.clone())).map_or(Action::Pass, Action::Play)
}

struct Mind<'a> {
    skill: &'a Skill,
    /// Takes the place of all that the level knows.
    list: Option<&'a Known>,
    rules: &'a Rules,
    view: &'a View,
    /// The field as it will be when the player next leads.
    lead: Field,
}

impl Mind<'_> {
    fn known_plays(&self) -> Vec<Play> {
        let (hand, field) = (self.view.hand, &self.view.field);
        if let Some(list) = self.list {
            let of_size = |size| list.plays(hand, size, field, crate::UNWATCHED).flatten();
            let plays = (1..=hand.len()).flat_map(of_size);
            return plays.filter(|play| self.rules.allows(play)).collect();
        }
        let mut plays = Vec::new();
        for size in
            (1..=hand.len().min(self.skill.longest_known())).filter(|&size| field.takes_size(size))
        {
            plays.extend(hand.special_plays(size, field));
            let sets = hand.subsets(size, ATTENTION);
            plays.extend(sets.iter().filter_map(|cards| self.skill.recall(cards, field)));
            if size <= self.skill.longest_composite {
                let watch = allow(300);
                plays.extend(
                    composite_list(hand, size, field.revolution(), &watch).flatten().take(12),
                );
            }
        }
        plays.retain(|play| self.rules.allows(play) && field.admit(play).is_ok());
        plays
    }

    /// A feeling for how likely `play` is to keep the lead.
    fn holds(&self, play: &Play) -> f64 {
        let size = play.size();
        if play.cuts() || self.view.opponents().all(|cards| cards + 1 < size) {
            return 1.0;
        }
        let height = match size {
            1 => play.row.ranks().map(f64::from).sum::<f64>() / 13.0,
            _ => {
                play.row
                    .ranks()
                    .filter(|&rank| rank > 9)
                    .map(|rank| f64::from(rank) / 13.0)
                    .sum::<f64>()
                    / size as f64
            }
        };
        let strength = if self.lead.revolution() { 0.9 * (1.0 - height) } else { height };
        1.0 - ANSWERED[size.min(ANSWERED.len()) - 1] * (1.0 - strength * strength)
    }

    fn can_finish(&self, hand: &Hand) -> bool {
        let is_special = || !hand.special_plays(hand.len(), &self.lead).is_empty();
        let recalled = match self.list {
            Some(list) => list.recall(hand, &self.lead),
            None => self.skill.recall(hand, &self.lead),
        };
        self.rules.allows_size(hand.len()) && (recalled.is_some() || is_special())
    }

    fn worth(&self, play: &Play, trumps: &[&Play]) -> f64 {
        let cards = play.cards();
        let rest = cards.missing(&self.view.hand);
        if rest.is_empty() {
            return 10.0 * WIN;
        }
        let shed = cards.len() as f64 - 2.0 * cards.jokers() as f64;
        if self.skill.foresight == 0 {
            return shed;
        }
        let holds = self.holds(play);
        let mut chance = if self.can_finish(&rest) { holds } else { 0.0 };
        if self.skill.foresight > 1 {
            // If the play is answered, a trump of the same size takes the lead back.
            for trump in
                trumps.iter().filter(|trump| trump.size() == play.size() || trump.cuts()).take(40)
            {
                if rest
                    .without(&trump.cards())
                    .is_some_and(|last| last.is_empty() || self.can_finish(&last))
                {
                    let regains =
                        if trump.size() == play.size() && !play.cuts() { 0.8 } else { 0.0 };
                    chance = chance.max(holds.max(regains) * self.holds(trump));
                }
            }
        }
        let is_stuck = !rest.cards().any(can_end);
        WIN * chance + 0.5 * shed + 3.0 * holds - if is_stuck { 4.0 } else { 0.0 }
    }
}
