//! Sorting the lines of a text into games, and telling records from the remarks around them.

use mathgames_base::typed::{Text, identity, trim_separators};

use super::entry::{Entry, entry};
use super::numbering::{numbered, unnumbered};
use super::{Contradiction, Fault};
use crate::daifugo::notation::tidy;
use crate::daifugo::{Card, NotationError, PrimeDaifugo};

/// Stands for a comment, which the report lists with the other remarks.
const REMARK: &str = "# …";
const COLONS: [char; 2] = [':', '：'];
/// What may stand before the hands that share a line.
const LABELS: [&str; 4] = ["初期手札", "手札", "Hands", "hands"];
/// What may stand for the name of whoever wrote down only their own hand.
const OWN_LABELS: [&str; 5] = ["初期手札", "手札", "自分の手札", "HAND", "MY HAND"];
/// What a name cannot hold, because it is how a starting hand begins.
pub(super) const HAND_START: &str = ":(";

const NO_COLON: NotationError = NotationError::Expected(
    "a name and a colon before the hand or turn, or \"# \" before a remark",
);
const GLUED: NotationError =
    NotationError::Expected("only one hand or turn on a line, or nothing but hands");
/// One more than a table seats, so that a crowd is seen but not searched for every line.
pub(super) const MOST_NAMES: usize = PrimeDaifugo::MAX_PLAYERS + 1;

pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) name: &'a str,
    pub(super) entry: Result<Entry, NotationError>,
    /// Whether it is meant as a starting hand, though that may have a slip in it.
    is_hand: bool,
}

impl Line<'_> {
    /// Whether it is a hand that does not say whose it is.
    pub(super) fn is_nameless(&self) -> bool {
        is_own_label(self.name)
    }

    pub(super) fn blame(&self, cause: Fault) -> Contradiction {
        Contradiction { line: self.number, reason: cause.to_string(), cause: cause.into() }
    }

    pub(super) fn entry(&self) -> Result<&Entry, Contradiction> {
        self.entry.as_ref().map_err(|error| self.blame(Fault::Unreadable(error.clone())))
    }
}

/// The text of one game.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub(super) lines: Vec<Line<'a>>,
    /// The numbers of the lines that were taken for titles or remarks.
    pub(super) skipped: Vec<usize>,
    /// How many of the lines are starting hands.
    hands: usize,
    /// Whether the last line is marked as the winning one.
    is_won: bool,
}

/// The games of a text, each with at least one line.
///
/// Whatever looks like notation is kept, so that a slip in it is reported and not passed over.
pub(super) fn games<'a>(text: &'a Text<'_>) -> impl Iterator<Item = Sheet<'a>> {
    let mut comments = text.comments().peekable();
    let mut lines = text.lines().with_empty().flat_map(move |line| {
        let is_comment = comments.next_if(|comment| comment.number == line.number).is_some();
        let text = if is_comment { REMARK } else { line.text };
        statements(text).into_iter().map(move |text| (line.number, text))
    });
    let mut game = Sheet::default();
    let next = move || {
        let (mut skipped, mut is_after_gap) = (Vec::new(), false);
        for (number, text) in lines.by_ref() {
            let Some(line) = game.read(number, text, is_after_gap) else {
                is_after_gap |= text.is_empty();
                skipped.extend((!text.is_empty()).then_some(number));
                continue;
            };
            let ended = game.ends_before(&line, is_after_gap).then(|| std::mem::take(&mut game));
            game.hands += usize::from(line.is_hand);
            game.is_won = matches!(&line.entry, Ok(Entry::Turn(turn)) if turn.wins);
            game.lines.push(line);
            game.skipped.append(&mut skipped);
            is_after_gap = false;
            if ended.is_some() {
                return ended;
            }
        }
        game.skipped.append(&mut skipped);
        Some(std::mem::take(&mut game)).filter(|game| !game.lines.is_empty())
    };
    std::iter::from_fn(next).map(Sheet::without_numbers)
}

/// Each hand of a line that has several and nothing else; or the line, out of its spreadsheet's cell.
fn statements(line: &str) -> Vec<&str> {
    let line = trim_separators(line);
    let line = line.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(line);
    let unlabelled = LABELS.iter().find_map(|label| {
        let rest = line.strip_prefix(label)?;
        rest.strip_prefix(|c: char| c.is_whitespace() || COLONS.contains(&c))
    });
    let hands = |text| {
        let hands = str::split_inclusive(text, [')', '）']).take(MOST_NAMES + 1).map(|hand| {
            let hand = trim_separators(trim_separators(hand).trim_start_matches(['/', '／']));
            let (name, cards) = hand.rsplit_once(COLONS)?;
            (!name.is_empty() && is_hand(&tidy(cards))).then_some(hand)
        });
        hands.collect::<Option<Vec<_>>>().filter(|hands| hands.len() > 1)
    };
    unlabelled.and_then(hands).or_else(|| hands(line)).unwrap_or_else(|| vec![line])
}

impl<'a> Sheet<'a> {
    /// Whether some starting hand can be read.
    pub(super) fn has_hand(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.entry, Ok(Entry::Hand(_))))
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        self.lines[..self.hands.min(MOST_NAMES)].iter().map(|line| line.name)
    }

    /// The player that `name` means, as their hand's line has it. Either line may be numbered.
    fn seated(&self, name: &str) -> Option<&'a str> {
        let bare = unnumbered(name);
        let find = |name: &str| self.names().find(|&known| known == name);
        let alike = || self.names().find(|known| identity(unnumbered(known)) == identity(bare));
        find(name).or_else(|| find(bare)).or_else(alike)
    }

    /// A name may start with a number too, so those before the hands go only if they count up.
    fn without_numbers(mut self) -> Self {
        let numbers = self.names().map(|name| Some(numbered(name)?.0));
        let numbers: Vec<u64> = numbers.collect::<Option<_>>().unwrap_or_default();
        if numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b)) {
            self.lines.iter_mut().for_each(|line| line.name = unnumbered(line.name));
        }
        self
    }

    /// What follows a player's name, for each that `text` starts with.
    fn after_name<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        let names = self.names().map(unnumbered).filter(|name| !name.is_empty());
        names.filter_map(move |name| unnumbered(text).strip_prefix(name))
    }

    /// The hand or turn that `text` is meant as, unless it is empty or a remark.
    fn read(&self, number: usize, text: &'a str, is_after_gap: bool) -> Option<Line<'a>> {
        if text.is_empty() || unnumbered(text).starts_with("# ") {
            return None;
        }
        let is_inside = !(self.lines.is_empty() || self.is_won || is_after_gap);
        // The colon of `4: Ann 89` is that of its number.
        let is_named = |(name, body): &(&str, String)| {
            unnumbered(text).contains(COLONS) || self.seated(name).is_some() || is_hand(body)
        };
        let parts = text.rsplit_once(COLONS).map(|(name, body)| (name.trim(), tidy(body)));
        let Some((name, body)) = parts.filter(is_named) else {
            let is_hand = self.lacks_colon(text, is_inside)?;
            return Some(Line { number, name: "", entry: Err(NO_COLON), is_hand });
        };
        if let Ok(hand) = body.parse::<crate::daifugo::Hand>()
            && is_own_label(name)
            && !hand.is_empty()
            && !is_inside
        {
            return Some(Line { number, name, entry: Ok(Entry::Hand(hand)), is_hand: true });
        }
        let (seated, is_hand, entry) = (self.seated(name), is_hand(&body), entry(&body));
        let is_second = !is_hand || self.lines.len() > self.hands;
        let follows_turn = is_second && self.after_name(text).any(|it| it.starts_with(COLONS));
        if name.contains(HAND_START) || seated.is_none() && follows_turn {
            return Some(Line { number, name, entry: Err(GLUED), is_hand: false });
        }
        let is_player = seated.is_some()
            || self.names().any(|known| tidy(unnumbered(known)) == tidy(unnumbered(name)));
        // `Round: 3` reads as a turn, so outside a game a bare row needs a player's name.
        let is_turn = match entry {
            Ok(_) => is_player || is_inside || has_marks(&body) || self.lines.len() == 1,
            Err(_) => is_player && !self.is_won,
        };
        let is_one_sided = self.hands == 1 && !is_hand;
        let name = seated.filter(|_| !is_hand).unwrap_or(if is_one_sided {
            unnumbered(name)
        } else {
            name
        });
        (is_hand || is_turn).then_some(Line { number, name, entry, is_hand })
    }

    /// If `text` is notation but for its colon, whether it is a hand.
    fn lacks_colon(&self, text: &str, is_inside: bool) -> Option<bool> {
        let whole = tidy(unnumbered(text));
        let last_word = whole.rsplit([' ', ';']).next().unwrap_or_default();
        let is_turn = |text: &str| matches!(entry(text), Ok(Entry::Turn(_) | Entry::SetAside(_)));
        if is_turn(&whole) && (is_inside || has_marks(&whole))
            || is_turn(last_word) && has_marks(last_word)
            || self.after_name(text).any(|rest| is_turn(trim_separators(&tidy(rest))))
        {
            return Some(false);
        }
        let brackets = entry(&whole[whole.rfind('(')?..]);
        matches!(brackets, Ok(Entry::Hand(hand)) if hand.len() > 1).then_some(true)
    }

    /// Whether `line` belongs to another game.
    fn ends_before(&self, line: &Line, is_after_gap: bool) -> bool {
        let is_seated = || self.seated(line.name).is_some();
        match &self.lines[..] {
            [] => false,
            _ if !line.is_hand => self.is_won && is_after_gap,
            lines if lines.len() > self.hands => true,
            [_] => is_after_gap && is_seated(),
            // A deal may have no turns. Then the next has the same names, or is set further apart.
            [first, second, ..] => {
                let last = self.lines.last().unwrap_or(second);
                is_seated() || line.number - last.number > second.number - first.number
            }
        }
    }
}

fn is_own_label(name: &str) -> bool {
    OWN_LABELS.contains(&tidy(name).as_str())
}

/// Whether a hand or turn has a sign that sets it apart from a number or a word.
fn has_marks(entry: &str) -> bool {
    entry.contains(['(', '[', '=', '%', '#'])
}

/// Tells a hand with a slip in it from words in brackets.
fn is_hand(text: &str) -> bool {
    let signs = text.chars().filter(|c| c.is_alphanumeric());
    let (cards, others): (Vec<char>, Vec<char>) =
        signs.partition(|c| *c == '0' || c.to_string().parse::<Card>().is_ok());
    text.starts_with('(') && cards.len() >= others.len()
}
