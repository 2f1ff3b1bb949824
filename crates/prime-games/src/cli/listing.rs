//! `prime plays` and `prime list`, which write their entries as they find them.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use cli_kit::{Context, Outcome, Result, TimeLimit};
use mathgames_base::text::{count, join};
use serde::{Serialize, Serializer};

use super::known::KnownFlags;
use super::position::{self, Position, heading};
use crate::daifugo::{
    Flashcard, Hand, ListFormat, MAX_PACKS, Play, Quadruplet, best_of_each_set, composite_list,
    prime_list, quadruplet_list,
};
use crate::{Number, Stopped};

/// How many entries a page has, if all are of one size.
const PAGE: u64 = 20;
/// How many it has of each size, if there are several.
const PAGE_PER_SIZE: u64 = 5;
const MOST_SAVED: u64 = 100_000;

#[derive(clap::Args, Debug)]
pub(super) struct Plays {
    #[command(flatten)]
    position: Position,
    /// Only plays that put this many cards on the field
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..))]
    cards: Option<u16>,
    /// At most this many of each size [default: 5, unless --limit, --cards or --field is given]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    per_size: Option<u64>,
    #[command(flatten)]
    known: KnownFlags,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args, Debug)]
pub(super) struct List {
    /// How many cards go on the field
    #[arg(long, value_name = "K", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    cards: u16,
    /// What to list
    #[arg(long, value_enum, default_value_t = Kind::Primes)]
    kind: Kind,
    /// Use the jokers too
    #[arg(long)]
    jokers: bool,
    /// How many packs supply the cards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_PACKS)))]
    packs: u8,
    /// Start from the smallest, which is the strongest in revolution
    #[arg(long)]
    revolution: bool,
    /// Only the strongest prime of each set of cards
    #[arg(long)]
    best_per_set: bool,
    /// Write the whole list, or --limit entries: as CSV to a .csv file, or for Anki to a .txt or .tsv file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    /// Prime plays
    Primes,
    /// Rows such as 82X, which are prime when X is any of A, 3, 7 and 9
    Quadruplets,
    /// Composite plays, with their factors
    Composites,
}

#[derive(clap::Args, Debug)]
struct Limits {
    /// List at most this many in all [default: 20, if they are of one size]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Stop after this long [default: 10, unless --limit is given]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

impl Limits {
    fn time(&self) -> Option<TimeLimit> {
        self.time_limit.or_else(|| "10".parse().ok().filter(|_| self.limit.is_none()))
    }
}

impl Plays {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (hand, field) = self.position.read()?;
        let size = position::size(self.cards, &hand, &field)?;
        let known = self.known.read(context)?;
        let page = self.limits.limit.map_or(size.map_or(PAGE_PER_SIZE, |_| PAGE), |_| u64::MAX);
        let progress = context.progress("searching").with_limit(self.limits.time());
        let watch = |done| progress.update(done);
        let sizes = size.map_or(1..=hand.len(), |size| size..=size);
        let groups = sizes
            .map(|size| known.plays(hand, size, &field, &watch).map(|play| play.map(Entry::from)));
        let limits = (self.per_size.unwrap_or(page), self.limits.limit.unwrap_or(u64::MAX));
        report(context, &heading(&hand, &field), groups, limits)
    }
}

impl List {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (pack, size, rising) = (Hand::packs(self.packs), self.cards.into(), self.revolution);
        anyhow::ensure!(
            !(self.jokers && self.kind == Kind::Quadruplets),
            "--jokers does not go with quadruplets, whose X is the last card"
        );
        anyhow::ensure!(
            !self.best_per_set || self.kind == Kind::Primes,
            "--best-per-set goes only with primes"
        );
        let cards = if self.jokers { pack } else { pack.without_jokers() };
        anyhow::ensure!(
            size <= cards.len(),
            "--cards is {size}, but there are only {}",
            cards.len()
        );
        let progress = context.progress("searching").with_limit(self.limits.time());
        let watch = |done| progress.update(done);
        let (name, entries): (_, Box<dyn Iterator<Item = Result<Entry, Stopped>>>) = match self.kind
        {
            Kind::Primes if self.best_per_set => {
                let list = best_of_each_set(prime_list(cards, size, rising, &watch), rising);
                ("The best primes", Box::new(list.map(|play| play.map(Entry::from))))
            }
            Kind::Primes => {
                let list = prime_list(cards, size, rising, &watch);
                ("Primes", Box::new(list.map(|play| play.map(Entry::from))))
            }
            Kind::Quadruplets => {
                let list = quadruplet_list(cards, size, rising, &watch);
                ("Prime quadruplets", Box::new(list.map(|found| found.map(Entry::from))))
            }
            Kind::Composites => {
                let list = composite_list(cards, size, rising, &watch);
                ("Composite plays", Box::new(list.map(|play| play.map(Entry::from))))
            }
        };
        if let Some(path) = &self.output {
            return save(context, path, entries, self.limits.limit);
        }
        let order = if rising { "smallest" } else { "greatest" };
        let heading = format!("{name} of {}, {order} first", count(size, "card"));
        report(
            context,
            &heading,
            [entries].into_iter(),
            (u64::MAX, self.limits.limit.unwrap_or(PAGE)),
        )
    }
}

fn save(
    context: &Context,
    path: &Path,
    entries: impl Iterator<Item = Result<Entry, Stopped>>,
    limit: Option<u64>,
) -> Result<Outcome> {
    let format = match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("csv") => ListFormat::Csv,
        Some("txt" | "tsv") => ListFormat::Anki,
        _ => anyhow::bail!("-o: end the name in .csv for a spreadsheet, or in .txt for Anki"),
    };
    let wanted = limit.unwrap_or(u64::MAX).min(MOST_SAVED + 1);
    let cards = entries.take(wanted as usize).map(|entry| entry.map(|entry| entry.flashcard));
    let Ok(cards) = cards.collect::<Result<Vec<_>, _>>() else {
        context.note("The time ran out before the list did, so nothing was written: give --limit.");
        return Ok(Outcome::Stopped);
    };
    anyhow::ensure!(
        cards.len() as u64 <= MOST_SAVED,
        "a file takes {MOST_SAVED} entries: give --limit"
    );
    context.write(path, |out| out.write_all(format.write(&cards).as_bytes()))?;
    let json = serde_json::json!({ "count": cards.len(), "file": path });
    context.report(&json, |out| {
        writeln!(out, "Wrote {} to {}", count(cards.len(), "play"), path.display())
    })?;
    Ok((!cards.is_empty()).into())
}

#[derive(Serialize)]
struct Entry {
    play: String,
    size: usize,
    value: Option<Number>,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    primes: Option<[Number; 4]>,
    #[serde(skip)]
    numbers: String,
    #[serde(skip)]
    flashcard: Flashcard,
}

impl From<Play> for Entry {
    fn from(play: Play) -> Self {
        let (kind, value, numbers) = (play.claim().name(), play.value(), play.in_numbers());
        Self {
            play: play.to_string(),
            size: play.size(),
            value,
            kind,
            primes: None,
            numbers,
            flashcard: (&play).into(),
        }
    }
}

impl From<Quadruplet> for Entry {
    fn from(quadruplet: Quadruplet) -> Self {
        let (play, primes) = (quadruplet.to_string(), quadruplet.primes());
        let (size, numbers, value) = (play.len(), join(&primes, " "), Some(primes[0].clone()));
        Self {
            play,
            size,
            value,
            kind: "quadruplet",
            primes: Some(primes),
            numbers,
            flashcard: (&quadruplet).into(),
        }
    }
}

/// The fields after `plays` are filled in while it is being written.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(serialize_with = "drain")]
    plays: RefCell<&'a mut dyn Iterator<Item = Entry>>,
    count: &'a Cell<u64>,
    /// Whether a limit on their number left plays out.
    more: &'a Cell<bool>,
    timed_out: &'a Cell<bool>,
}

fn drain<S: Serializer>(
    entries: &RefCell<&mut dyn Iterator<Item = Entry>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(&mut **entries.borrow_mut())
}

fn report(
    context: &Context,
    heading: &str,
    mut groups: impl Iterator<Item: Iterator<Item = Result<Entry, Stopped>>>,
    (per_group, in_all): (u64, u64),
) -> Result<Outcome> {
    let (listed, more, stopped) = (Cell::new(0), Cell::new(false), Cell::new(false));
    let (mut group, mut in_group) = (groups.next(), 0);
    let mut entries = std::iter::from_fn(|| {
        loop {
            let is_full = in_group == per_group || listed.get() == in_all;
            // Once it is known that there are more, another need not be looked for.
            let next = if is_full && more.get() { None } else { group.as_mut()?.next() };
            match next {
                Some(Ok(entry)) if !is_full => {
                    in_group += 1;
                    listed.set(listed.get() + 1);
                    return Some(entry);
                }
                Some(Err(Stopped)) => {
                    stopped.set(true);
                    return None;
                }
                _ => more.set(more.get() || next.is_some()),
            }
            (group, in_group) = (Some(groups.next()?), 0);
        }
    });
    let report = Report {
        plays: RefCell::new(&mut entries),
        count: &listed,
        more: &more,
        timed_out: &stopped,
    };
    context.report(&report, |out| {
        writeln!(out, "{heading}")?;
        for entry in &mut **report.plays.borrow_mut() {
            let remark = match entry.kind {
                "cut" | "revolution" => format!(" ({})", entry.kind),
                _ => String::new(),
            };
            writeln!(out, "{:>3}  {:<24}  {}{remark}", entry.size, entry.play, entry.numbers)?;
            if listed.get() <= 1000 {
                out.flush()?;
            }
        }
        if listed.get() == 0 && !stopped.get() {
            writeln!(out, "There are none.")?;
        }
        Ok(())
    })?;
    match (stopped.get(), more.get()) {
        _ if context.json() => {}
        (true, _) => context.note("The time ran out before the list did: raise --time-limit."),
        (_, true) => context.note("There are more: raise --limit."),
        _ => {}
    }
    Ok(if listed.get() == 0 && stopped.get() {
        Outcome::Stopped
    } else {
        (listed.get() > 0).into()
    })
}
