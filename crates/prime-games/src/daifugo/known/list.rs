//! A player's own list of numbers, as it is typed.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use mathgames_base::ParseError;
use mathgames_base::typed::{self, Text, quoted};
use serde::{Deserialize, Serialize};

use crate::daifugo::composite::ways_to_play;
use crate::daifugo::lists::endings_of;
use crate::daifugo::notation::tidy;
use crate::daifugo::{Card, Field, Hand, MAX_PACKS, Play};
use crate::effort::allow;
use crate::{Factors, Number};

/// What heads the column that holds the list.
const HEADINGS: [&str; 11] =
    ["CARDS", "PLAY", "PLAYS", "PRIME", "PRIMES", "NUMBER", "VALUE", "素数", "カード", "数", "札"];

/// The primes that a player has learnt, and the composites whose factors they know.
///
/// In JSON it is a list of numbers, each a string.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Vec<Number>", try_from = "Vec<Number>")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<Number>"))]
pub struct PrimeList(Arc<Index>);

#[derive(Debug)]
struct Index {
    /// In the list's own order, once each.
    numbers: Vec<Number>,
    /// By size, each spelling of each prime, after its ranks.
    spellings: Vec<Vec<(Hand, Play)>>,
    composites: Vec<(Number, Factors)>,
}

impl PrimeList {
    /// The most numbers.
    pub const MAX_NUMBERS: usize = 20_000;
    /// The most digits in one.
    pub const MAX_DIGITS: usize = 72;

    /// Reads a list, with notes for the user on what was set aside.
    ///
    /// An entry is a row of cards (`2Q9`, `TX9|X=0`), a number (`2129`), a quadruplet (`82X`) or a
    /// composite with its factors (`KK=K*TA`). A line may have several, and then a remark.
    ///
    /// # Errors
    ///
    /// There is no entry, a line can be read in two ways, or the list is past its limits.
    pub fn parse_with_notes(text: &str) -> Result<(Self, Vec<String>), ParseError> {
        // Anki's notes have the prime on their backs.
        let mut column = text.starts_with("#separator:").then_some(1);
        let text = Text::new(text, typed::Hash::Comment)?;
        let (mut numbers, mut notes) = (Vec::new(), Vec::new());
        for line in text.lines() {
            let tidied = tidy(&line.text.replace('\t', ";"));
            let cells = || tidied.split([',', ';']).map(|cell| cell.trim_matches([' ', '"', ':']));
            let heading = cells().position(|cell| HEADINGS.contains(&cell));
            if numbers.is_empty() && heading.is_some() {
                // A single heading may be a title over lines of several entries.
                column = heading.filter(|_| cells().filter(|cell| !cell.is_empty()).count() > 1);
                continue;
            }
            let wanted = column.map_or(Some(&*tidied), |column| cells().nth(column));
            let at = |cause| ParseError::at(line.number, cause);
            match entries(wanted.unwrap_or_default()).map_err(at)? {
                found if found.is_empty() => notes.push(line.skipped()),
                found => {
                    let is_bare = |number: &&Number| !number.is_prime() && !tidied.contains('=');
                    notes.extend(found.iter().find(is_bare).map(|number| {
                        let line = line.number;
                        format!("Line {line}: {number} is not prime, so it needs its factors.")
                    }));
                    numbers.extend(found);
                }
            }
            if numbers.len() > 4 * Self::MAX_NUMBERS {
                break;
            }
        }
        Ok((numbers.try_into()?, notes))
    }

    /// The numbers, in the list's order.
    pub fn numbers(&self) -> &[Number] {
        &self.0.numbers
    }

    /// Each spelling of each prime that `size` cards of `hand` can play on `field`.
    pub(in crate::daifugo) fn primes(
        &self,
        hand: Hand,
        size: usize,
        field: &Field,
    ) -> impl Iterator<Item = Play> {
        let spellings = self.0.spellings.get(size).into_iter().flatten();
        let held = spellings.filter(move |(ranks, _)| hand.spend_all(ranks).is_some());
        held.map(move |(_, play)| play.respelt(hand)).filter(|play| field.admit(play).is_ok())
    }

    pub(super) fn composites(&self) -> impl Iterator<Item = &(Number, Factors)> {
        self.0.composites.iter()
    }
}

/// The numbers at the start of a line that has been through [`tidy`].
fn entries(line: &str) -> Result<Vec<Number>, String> {
    let mut line = line.to_owned();
    for sign in ["=", "*", "^", "|"] {
        line = Vec::from_iter(line.split(sign).map(str::trim)).join(sign);
    }
    let is_break = |c: char| " ,;/\"(:".contains(c);
    let words = line.split(is_break).filter(|word| !word.is_empty());
    let is_bullet = |word: &&str| word.ends_with(['.', ')']) || ["-", "*", "•"].contains(word);
    let words: Vec<&str> = words.skip_while(is_bullet).collect();
    let read: Vec<Vec<Number>> = words.iter().map_while(|word| entry(word)).collect();
    let is_sound = |at: usize| words[at].contains('=') || read[at].iter().all(Number::is_prime);
    let sound = (0..read.len()).take_while(|&at| is_sound(at)).count();

    // `2 12 9` and `131,311` are each one number.
    let is_card = |word: &&str| word.parse::<Card>().is_ok();
    let is_group = |word: &&str| word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    let run = &words[..read.len()];
    let is_one = run.len() > 1
        && (run.iter().all(is_card)
            || run[1..].iter().all(is_group) && line.contains(&run.join(",")));
    let digits: String = match run.iter().skip(1).all(is_group) {
        true => run.concat(),
        false => read.iter().flatten().map(Number::to_string).collect(),
    };
    match digits.parse::<Number>().ok().filter(|whole| is_one && whole.is_prime()) {
        Some(whole) if sound == run.len() => Err(format!(
            "{} may be the one prime {whole}, or several: write it as {whole}, or each on its own line",
            quoted(&line)
        )),
        Some(whole) => Ok(vec![whole]),
        // A first entry that is not prime is a composite. A later one begins a remark.
        None => {
            let numbers = read.into_iter().take(sound.max(1)).flatten();
            Ok(numbers.filter(|number| *number > 1.into()).collect())
        }
    }
}

fn entry(word: &str) -> Option<Vec<Number>> {
    let value = |row: &str| match row.bytes().all(|byte| byte.is_ascii_digit()) {
        true => row.parse::<Number>().ok().filter(|_| row.len() <= 4 * PrimeList::MAX_DIGITS),
        false => row.parse::<Play>().ok()?.value(),
    };
    if let Some(stem) = word.strip_suffix('X').and_then(value) {
        let primes: Vec<_> = endings_of(&stem).into_iter().filter(Number::is_prime).collect();
        return Some(primes).filter(|primes| !primes.is_empty());
    }
    Some(vec![value(word).or_else(|| value(word.split_once('=')?.0))?])
}

impl TryFrom<Vec<Number>> for PrimeList {
    type Error = ParseError;

    fn try_from(mut numbers: Vec<Number>) -> Result<Self, ParseError> {
        let mut seen = BTreeSet::new();
        numbers.retain(|number| seen.insert(number.clone()));
        let digits = |number: &Number| number.with_digits(<[u8]>::len);
        let longest = numbers.iter().map(digits).max();
        let longest = longest.ok_or_else(|| {
            ParseError::new("there is no prime here: write one on each line, as 2Q9 or 2129")
        })?;
        if numbers.len() > Self::MAX_NUMBERS || longest > Self::MAX_DIGITS {
            let (most, long) = (Self::MAX_NUMBERS, Self::MAX_DIGITS);
            return Err(ParseError::new(format!("the limit is {most} numbers of {long} digits")));
        }
        let (mut spellings, mut composites) = (vec![Vec::new(); longest + 1], Vec::new());
        // A number with very many tens and court cards in it has too many spellings to list.
        let watch = allow(100_000);
        for number in &numbers {
            if !number.is_prime() {
                let factors = number.factors(&watch);
                let is_fit = factors.is_complete() && factors.is_proper();
                composites.extend(is_fit.then(|| (number.clone(), factors)));
                continue;
            }
            let sized = spellings[..=digits(number)].iter_mut().enumerate();
            for (size, spellings) in sized.skip(digits(number).div_ceil(2)) {
                let ways = ways_to_play(number, &[], Hand::packs(MAX_PACKS), size, 0, &watch);
                let ways = ways.map_err(|_| {
                    ParseError::new(format!("the list has too many spellings, from {number} on"))
                })?;
                spellings.extend(ways.into_iter().map(|play| (play.ranks(), play)));
            }
        }
        Ok(Self(Arc::new(Index { numbers, spellings, composites })))
    }
}

impl From<PrimeList> for Vec<Number> {
    fn from(list: PrimeList) -> Self {
        list.numbers().to_vec()
    }
}

impl FromStr for PrimeList {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::parse_with_notes(text)?.0)
    }
}

impl PartialEq for PrimeList {
    fn eq(&self, other: &Self) -> bool {
        self.numbers() == other.numbers()
    }
}

impl Eq for PrimeList {}

impl Hash for PrimeList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.numbers().hash(state);
    }
}
