//! Judging a typed deck: its faults, their likely causes, and its missing cards.

mod cover;
mod embed;
mod hints;
mod missing;

use std::collections::HashSet;
use std::fmt;

use mathgames_base::text::count;

use crate::pairs::bad_pairs;
use crate::rows::Rows;
use crate::words::list;
use crate::{Deck, Stopped, TypedDeck, Watch};
pub use missing::Completion;

/// A broken deck can have billions of faults, and the first hundred are plenty.
const MOST_FAULTS: usize = 100;

/// What is wrong with one card, or with two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    /// A card has more or fewer symbols than most.
    WrongSize,
    /// A card shows a symbol more than once.
    RepeatedSymbol,
    /// Two cards share no symbol.
    NoSharedSymbol,
    /// Two cards share more than one symbol.
    SeveralSharedSymbols,
    /// Two cards are the same.
    DuplicateCard,
}

/// One thing that is wrong with a deck. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The cards at fault, counted from 1 as people count them.
    pub cards: Vec<usize>,
    /// The line on which each of those cards starts.
    pub lines: Vec<usize>,
    /// The symbols that are repeated or shared.
    pub symbols: Vec<String>,
    message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The verdict of [`TypedDeck::check`].
///
/// ```
/// let typed: dobble::TypedDeck = "cat dog\ndog owl\nowl Cat".parse()?;
/// let report = typed.check(dobble::UNWATCHED)?;
/// assert_eq!(report.faults()[0].cards, [1, 3]);
/// assert!(report.hints()[0].contains("letter case"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    deck: Option<Deck>,
    faults: Vec<Fault>,
    more_faults: bool,
    hints: Vec<String>,
}

impl Report {
    /// The deck, if it has no fault. It need not be complete.
    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    /// The deck, if it has no fault, without the rest of the report.
    pub fn into_deck(self) -> Option<Deck> {
        self.deck
    }

    /// The first hundred faults: those of single cards, then those of pairs.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether there are more faults than [`faults`](Self::faults) lists.
    pub fn has_more_faults(&self) -> bool {
        self.more_faults
    }

    /// Sentences on the likely slips behind the faults, or on what spoils a valid deck for play.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }
}

impl TypedDeck {
    /// Checks that the cards are of one size, and that any two share exactly one symbol.
    ///
    /// # Errors
    ///
    /// `watch` stopped the work.
    pub fn check(&self, watch: Watch<'_>) -> Result<Report, Stopped> {
        let holders = self.cards.transposed();
        let mut faults = self.card_faults(&holders);
        let room = MOST_FAULTS + 1 - faults.len();
        if room > 0 {
            let pairs = bad_pairs(&self.cards, &holders, room, watch)?;
            faults.extend(pairs.into_iter().map(|pair| self.pair_fault(pair)));
        }
        let more_faults = faults.len() > MOST_FAULTS;
        faults.truncate(MOST_FAULTS);
        let hints = hints::find(self, &holders, &faults);
        drop(holders);
        let deck =
            faults.is_empty().then(|| Deck::from_checked(self.cards.clone(), self.names().len()));
        Ok(Report { deck, faults, more_faults, hints })
    }

    fn card_faults(&self, holders: &Rows) -> Vec<Fault> {
        let usual = self.symbols_per_card();
        let odd = (0..self.cards.len()).filter(|&card| self.cards[card].len() != usual);
        let odd = odd.map(|card| {
            let size = count(self.cards[card].len(), "symbol");
            self.fault(FaultKind::WrongSize, &[card], &[], format!("has {size}, not {usual}"))
        });
        let repeats = (0..).zip(holders.iter()).flat_map(|(symbol, holders)| {
            holders.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).map(move |run| {
                let says = format!("shows {} {} times", self.quoted(symbol), run.len());
                self.fault(FaultKind::RepeatedSymbol, &[run[0] as usize], &[symbol], says)
            })
        });
        odd.chain(repeats).take(MOST_FAULTS + 1).collect()
    }

    fn pair_fault(&self, pair: [usize; 2]) -> Fault {
        let [first, second] = pair.map(|card| &self.cards[card]);
        let mut others: HashSet<&u32> = second.iter().collect();
        let shared: Vec<u32> = first.iter().filter(|s| others.remove(s)).copied().collect();
        let (kind, says) = if shared.is_empty() {
            (FaultKind::NoSharedSymbol, "share no symbol".to_owned())
        } else if shared.len() == first.len() && shared.len() == second.len() {
            (FaultKind::DuplicateCard, "are the same".to_owned())
        } else {
            let names = list(shared.iter().map(|&symbol| self.quoted(symbol)));
            (FaultKind::SeveralSharedSymbols, format!("share {} symbols: {names}", shared.len()))
        };
        self.fault(kind, &pair, &shared, says)
    }

    fn fault(&self, kind: FaultKind, cards: &[usize], symbols: &[u32], says: String) -> Fault {
        Fault {
            kind,
            cards: cards.iter().map(|card| card + 1).collect(),
            lines: cards.iter().map(|&card| self.lines[card]).collect(),
            symbols: symbols.iter().map(|&symbol| self.names()[symbol as usize].clone()).collect(),
            message: format!("{} {says}", list(cards.iter().map(|&card| self.called(card)))),
        }
    }

    fn called(&self, card: usize) -> String {
        format!("card {} (line {})", card + 1, self.lines[card])
    }

    fn quoted(&self, symbol: u32) -> String {
        format!("\"{}\"", self.names()[symbol as usize])
    }
}
