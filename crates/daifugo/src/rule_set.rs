//! The rules in force, asked as one: each hook is folded over them in order.

use std::fmt;

use serde::Serialize;
use tabletop::{Die, Seat};
use word_basket::{Dictionary, Letter, Word};

use crate::{Call, Card, Effects, Fault, Play, Rule, Strength, Table, Turns, WordNeed};

#[derive(Clone, Default)]
pub(crate) struct RuleSet(Vec<&'static dyn Rule>);

/// What comes of a play that has been judged.
pub(crate) struct Verdict {
    pub(crate) play: Play,
    pub(crate) strength: Strength,
    pub(crate) effects: Effects,
    /// The calls that are due with it.
    pub(crate) calls: Vec<Call>,
}

/// Cards that the table would take now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoOffer"))]
pub struct Offer {
    /// The cards, as a unit with no word yet.
    #[serde(flatten)]
    pub play: Play,
    /// The words that would suit them and be strong enough. The dictionary may have none.
    pub needs_word: Option<WordNeed>,
    /// The ids of the calls that are due, whatever the word.
    pub calls: Vec<&'static str>,
    /// What follows, whatever the word.
    pub effects: Effects,
}

impl RuleSet {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &'static dyn Rule> + '_ {
        self.0.iter().copied()
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.iter().any(|rule| rule.about().id == id)
    }

    /// Whether a rule is new, and has what it needs.
    pub(crate) fn admits(&self, rule: &dyn Rule) -> bool {
        let about = rule.about();
        !self.has(about.id) && about.needs.is_none_or(|id| self.has(id))
    }

    pub(crate) fn add(&mut self, rule: &'static dyn Rule) {
        self.0.push(rule);
    }

    fn fold<T>(&self, mut value: T, hook: impl Fn(&dyn Rule, &mut T)) -> T {
        self.iter().for_each(|rule| hook(rule, &mut value));
        value
    }

    pub(crate) fn deck(&self) -> Vec<Card> {
        self.fold(Card::playing_pack().collect(), |rule, deck| rule.deck(deck))
    }

    pub(crate) fn die(&self) -> Option<Die> {
        self.fold(None, |rule, die| rule.die(die))
    }

    pub(crate) fn read_die(&self, face: u8) -> u8 {
        self.fold(face, |rule, face| rule.read_die(face))
    }

    pub(crate) fn hand_size(&self, face: u8) -> usize {
        self.fold(self.deck().len(), |rule, size| rule.hand_size(face, size)).max(1)
    }

    pub(crate) fn hand_shift(&self) -> isize {
        self.fold(0, |rule, seats| rule.hand_shift(seats))
    }

    pub(crate) fn turns(&self) -> Turns {
        self.fold(Turns::Clockwise, |rule, turns| rule.turns(turns))
    }

    pub(crate) fn punishes_wrong_plays(&self) -> bool {
        self.iter().any(|rule| rule.punishes_wrong_plays())
    }

    pub(crate) fn calls(&self) -> impl Iterator<Item = Call> + '_ {
        self.iter().filter_map(|rule| rule.call())
    }

    pub(crate) fn proposers(&self, winner: Seat, players: usize) -> Vec<Seat> {
        let mut seats = self.fold(vec![winner], |rule, all| rule.proposers(winner, players, all));
        seats.retain(|seat| seat.0 < players);
        seats
    }

    pub(crate) fn ends_match(&self) -> bool {
        self.iter().any(|rule| rule.ends_match())
    }

    /// Whether cards are played with words.
    pub(crate) fn has_words(&self) -> bool {
        Play::set(&[Card::THREE_OF_DIAMONDS]).and_then(|play| self.word(&play)).is_some()
    }

    fn word(&self, play: &Play) -> Option<WordNeed> {
        self.fold(None, |rule, need| rule.word(play, need))
    }

    /// Checks that the cards are a unit of the kind that the table takes.
    fn unit(&self, cards: &[Card], table: &Table) -> Result<Play, Fault> {
        let play = self.fold(Play::set(cards), |rule, unit| rule.unit(cards, table, unit));
        let play = play.filter(|play| !play.cards.is_empty()).ok_or(Fault::NotAUnit)?;
        match &table.need {
            Some(need) if need.count != cards.len() => Err(Fault::Count { count: need.count }),
            Some(need) if need.shape != play.shape => Err(Fault::Shape { shape: need.shape }),
            _ => self.iter().try_for_each(|rule| rule.check(&play, table)).map(|()| play),
        }
    }

    /// What would follow from a play, whether or not it is legal.
    pub(crate) fn foresee(&self, play: Play, table: &Table) -> Verdict {
        let lowest = play.rank.map_or(Strength::Joker, Strength::Rank);
        let strength = self.fold(lowest, |rule, strength| rule.strength(&play, strength));
        let effects = self.fold(Effects::default(), |rule, all| rule.after_play(&play, table, all));
        let due = self.iter().filter(|rule| rule.is_call_due(&play, table, &effects));
        let calls = due.filter_map(|rule| rule.call()).collect();
        Verdict { play, strength, effects, calls }
    }

    /// Checks the unit, the count, the word and the strength, in that order.
    pub(crate) fn judge(
        &self,
        cards: &[Card],
        word: Option<&Word>,
        table: &Table,
        dictionary: &Dictionary,
    ) -> Result<Verdict, Fault> {
        let mut play = self.unit(cards, table)?;
        if let Some(need) = self.word(&play) {
            let word = word.ok_or(Fault::NoWord)?;
            check_word(&need, word, table.need.as_ref().and_then(|need| need.first), dictionary)?;
            play.word = Some(word.clone());
        }
        let verdict = self.foresee(play, table);
        match &table.need {
            Some(need) if !table.yields_to(verdict.strength) => {
                Err(Fault::TooWeak { beat: need.beat, reversed: table.reversed })
            }
            _ => Ok(verdict),
        }
    }

    /// The units of a sorted hand that the table would take, given a suitable word.
    pub(crate) fn offers(&self, hand: &[Card], table: &Table) -> Vec<Offer> {
        let mut units = self.fold(sets(hand), |rule, units| rule.list_units(hand, units));
        units.retain(|cards| table.need.as_ref().is_none_or(|need| need.count == cards.len()));
        let mut offers: Vec<_> =
            units.iter().filter_map(|cards| self.offer(cards, table)).collect();
        offers.sort_by(|one, other| one.play.cards.cmp(&other.play.cards));
        offers.dedup_by(|one, other| one.play == other.play);
        offers
    }

    fn offer(&self, cards: &[Card], table: &Table) -> Option<Offer> {
        let play = self.unit(cards, table).ok()?;
        let mut needs_word = self.word(&play);
        let Verdict { play, strength, effects, calls } = self.foresee(play, table);
        let is_strong = match &mut needs_word {
            Some(need) => {
                need.endings.retain(|&last| table.yields_to(Strength::Kana(last)));
                !need.endings.is_empty()
            }
            None => table.yields_to(strength),
        };
        let calls = calls.iter().map(|call| call.id).collect();
        is_strong.then_some(Offer { play, needs_word, calls, effects })
    }
}

/// Checks the first kana, then the last kana and the length, and then the dictionary.
fn check_word(
    need: &WordNeed,
    word: &Word,
    first: Option<Letter>,
    dictionary: &Dictionary,
) -> Result<(), Fault> {
    if word.first().is_none() || first.is_some_and(|first| word.first() != Some(first)) {
        return Err(Fault::FirstKana { first });
    }
    if !need.endings.contains(&word.last().ok_or(Fault::EndsInN)?) {
        return Err(Fault::LastKana { endings: need.endings.clone() });
    }
    if !need.allows_length(word.length()) {
        let (shortest, longest) = (need.shortest, need.longest);
        return Err(Fault::Length { shortest, longest, found: word.length() });
    }
    if need.invented_from.is_some_and(|from| word.length() >= from) || dictionary.contains(word) {
        return Ok(());
    }
    Err(Fault::UnknownWord { word: word.clone() })
}

/// Every set in a sorted hand, some more than once.
fn sets(hand: &[Card]) -> Vec<Vec<Card>> {
    let jokers = hand.iter().filter(|&&card| card == Card::JOKER).count();
    let mut sets = Vec::new();
    for group in hand.chunk_by(|one, other| one.matches(*other)) {
        let wild = if group[0] == Card::JOKER { 0 } else { jokers };
        for choice in 1..1_usize << group.len() {
            let chosen = group.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
            let chosen = chosen.map(|(_, &card)| card);
            let with = |count| chosen.clone().chain(std::iter::repeat_n(Card::JOKER, count));
            sets.extend((0..=wild).map(|count| with(count).collect()));
        }
    }
    sets
}

impl FromIterator<&'static dyn Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = &'static dyn Rule>>(rules: I) -> Self {
        Self(rules.into_iter().collect())
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().map(|rule| rule.about().id).eq(other.iter().map(|rule| rule.about().id))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|rule| rule.about().id)).finish()
    }
}
