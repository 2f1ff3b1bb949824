//! The choices that make a match, and their JSON.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use mathgames_base::text::join;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabletop::Millis;
use word_basket::{Dictionary, Language};

use crate::book::Book;
use crate::rule_set::RuleSet;
use crate::{About, Rulebook, RulesError, Standard};

/// Daifugo with the standard rules to choose from.
pub type Daifugo = DaifugoWith<Standard>;

/// One game or a match, with the rules of the book `B` to choose from.
///
/// In JSON every key is optional: `{"players": 4, "rules": [], "games": 1, "self_clear": false,
/// "clock": 10, "edition": 2}`, and a `dictionary`. `rules` is a list of numbers and ids, or a text like `"1..14"`.
///
/// ```
/// use daifugo::Daifugo;
///
/// let game = Daifugo::new(5)?.with_rules("2..3, runs")?.with_games(9)?.with_clock(30)?;
/// let ids: Vec<_> = game.rules().iter().map(|rule| rule.id).collect();
/// assert_eq!(ids, ["word-basket", "skirmish", "runs"]);
/// # Ok::<(), daifugo::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored", bound = "")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoRules"))]
pub struct DaifugoWith<B: Rulebook> {
    pub(crate) settings: Settings,
    book: PhantomData<B>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) book: Book,
    pub(crate) players: usize,
    /// The rules of the first game.
    pub(crate) rules: RuleSet,
    pub(crate) games: u32,
    pub(crate) self_clear: bool,
    pub(crate) clock: Millis,
    pub(crate) dictionary: Dictionary,
    /// The rules of release 0.1.0, under which its records replay: the built-in list is only its
    /// core, and a vote goes on until everybody has voted.
    pub(crate) is_first_edition: bool,
}

const EDITION: u8 = 2;

/// The seconds without a play after which a race's table clears, unless the options say otherwise.
pub(crate) const CLOCK: u64 = 10;
pub(crate) const MAX_CLOCK: u64 = 600;
pub(crate) const MAX_GAMES: u32 = 99;

impl<B: Rulebook> DaifugoWith<B> {
    /// How many may play.
    pub const PLAYERS: RangeInclusive<usize> = 3..=6;

    /// One game under the base rules.
    ///
    /// # Errors
    ///
    /// There are not 3 to 6 players.
    pub fn new(players: usize) -> Result<Self, RulesError> {
        if !Self::PLAYERS.contains(&players) {
            return Err(RulesError::Players(players));
        }
        let settings = Settings {
            book: Book::of::<B>(),
            players,
            rules: RuleSet::default(),
            games: 1,
            self_clear: false,
            clock: Millis::seconds(CLOCK),
            dictionary: Dictionary::built_in(Language::Japanese),
            is_first_edition: false,
        };
        Ok(Self { settings, book: PhantomData })
    }

    /// Starts with these rules in force, in this order: `1..14`, or `3, 4, eight-cut, runs`.
    ///
    /// # Errors
    ///
    /// A rule is unknown or lacks one that it needs, or the list is over 4,096 bytes long.
    pub fn with_rules(mut self, list: &str) -> Result<Self, RulesError> {
        self.settings.rules = self.settings.book.select(list)?;
        Ok(self)
    }

    /// Makes it a match of at most so many games, with rules added between them.
    ///
    /// # Errors
    ///
    /// That is not 1 to 99.
    pub fn with_games(mut self, games: u32) -> Result<Self, RulesError> {
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(RulesError::Games { most: MAX_GAMES, found: games });
        }
        self.settings.games = games;
        Ok(self)
    }

    /// Lets a player in a repeated turn also clear the table and lead again.
    #[must_use]
    pub fn with_self_clear(mut self, self_clear: bool) -> Self {
        self.settings.self_clear = self_clear;
        self
    }

    /// Gives a race so many seconds for each play, instead of 10. The bots keep in step.
    ///
    /// # Errors
    ///
    /// That is not 1 to 600.
    pub fn with_clock(mut self, seconds: u64) -> Result<Self, RulesError> {
        if !(1..=MAX_CLOCK).contains(&seconds) {
            return Err(RulesError::Clock { most: MAX_CLOCK, found: seconds });
        }
        self.settings.clock = Millis::seconds(seconds);
        Ok(self)
    }

    /// Judges words by this list, instead of the built-in nouns.
    ///
    /// # Errors
    ///
    /// It is not Japanese.
    pub fn with_dictionary(mut self, dictionary: Dictionary) -> Result<Self, RulesError> {
        if dictionary.language() != Language::Japanese {
            return Err(RulesError::Language);
        }
        self.settings.dictionary = dictionary;
        Ok(self)
    }

    /// Every rule of the book, in order.
    pub fn book() -> Vec<About> {
        Book::of::<B>().rules().map(|rule| rule.about()).collect()
    }

    /// The rules of the first game, in order.
    pub fn rules(&self) -> Vec<About> {
        self.settings.rules.iter().map(|rule| rule.about()).collect()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Stored {
    players: usize,
    rules: Value,
    games: u32,
    self_clear: bool,
    clock: u64,
    /// 1 has the shorter word list and the longer votes of release 0.1.0.
    edition: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    dictionary: Option<Dictionary>,
}

impl Default for Stored {
    fn default() -> Self {
        let (rules, dictionary) = (Value::Null, None);
        Self {
            players: 4,
            rules,
            games: 1,
            self_clear: false,
            clock: CLOCK,
            edition: EDITION,
            dictionary,
        }
    }
}

impl<B: Rulebook> From<DaifugoWith<B>> for Stored {
    fn from(game: DaifugoWith<B>) -> Self {
        let rules = game.rules().iter().map(|rule| rule.id).collect();
        let edition = if game.settings.is_first_edition { 1 } else { EDITION };
        let Settings { players, games, self_clear, clock, dictionary, .. } = game.settings;
        let dictionary = Some(dictionary).filter(|it| *it != usual_words(edition));
        Self { players, rules, games, self_clear, clock: clock.0 / 1000, edition, dictionary }
    }
}

impl<B: Rulebook> TryFrom<Stored> for DaifugoWith<B> {
    type Error = RulesError;

    fn try_from(stored: Stored) -> Result<Self, RulesError> {
        let edition = stored.edition;
        if !(1..=EDITION).contains(&edition) {
            return Err(RulesError::Edition(edition));
        }
        let mut game = Self::new(stored.players)?;
        game.settings.is_first_edition = edition == 1;
        game.with_rules(&list(&stored.rules))?
            .with_games(stored.games)?
            .with_self_clear(stored.self_clear)
            .with_clock(stored.clock)?
            .with_dictionary(stored.dictionary.unwrap_or_else(|| usual_words(edition)))
    }
}

fn usual_words(edition: u8) -> Dictionary {
    let list = if edition == 1 { Dictionary::core } else { Dictionary::built_in };
    list(Language::Japanese)
}

/// The rules of a JSON value, as text.
fn list(rules: &Value) -> String {
    match rules {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => join(items.iter().map(list), ","),
        other => other.to_string(),
    }
}
