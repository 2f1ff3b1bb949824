//! `dobble print`.

mod casting;
mod material;
mod outline;
pub(super) mod quadruplet;
mod sources;
mod writing;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use cardprint::{Card, Studio};
use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::count;
use rand::Rng;

use super::files::{DeckFlags, read_deck};
use super::size::SizeArgs;
use crate::existence::full_size;
use crate::{Deck, Upgrade};
use material::SymbolArgs;
use sources::Face;
use writing::{CardArgs, OutputArgs, Printer};

const FONT_BYTES: u64 = 128 << 20;
const MOST_CARDS: usize = full_size(Card::MAX_SYMBOLS);

/// The arguments of `dobble print`.
#[derive(Debug, clap::Args)]
pub(super) struct PrintArgs {
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten, next_help_heading = "Symbols (by default, the built-in pictures)")]
    symbols: SymbolArgs,
    #[command(flatten, next_help_heading = "Deck")]
    size: SizeArgs,
    /// Use every picture and word, and make up the next full deck with built-in pictures
    #[arg(long, conflicts_with_all = ["deck", "symbols"])]
    fill: bool,
    /// Print this deck, in any form that `check` reads
    #[arg(long, value_name = "FILE", conflicts_with_all = ["symbols_per_card", "cards", "symbols"])]
    deck: Option<PathBuf>,
    #[command(flatten)]
    layout: DeckFlags,
    #[command(flatten, next_help_heading = "Cards")]
    card: CardArgs,
}

#[derive(serde::Serialize)]
struct Document<'a> {
    files: Vec<String>,
    pages: Option<usize>,
    symbols_per_card: usize,
    card_count: usize,
    symbol_count: usize,
    complete: bool,
    notes: &'a [String],
    cards: Vec<Vec<&'a str>>,
}

/// A deck, the face of each of its symbols, and what the user should hear about the choice.
struct Cast {
    deck: Deck,
    faces: Vec<Face>,
    /// How many of them, at the end, only fill the deck up.
    fillers: usize,
    notes: Vec<String>,
}

impl PrintArgs {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let studio = studio(self.symbols.font.as_deref(), context)?;
        let printer = Printer::new(&self.output, &self.card, &studio, context)?;
        let material = self.read_material(context)?;
        let layout = self.layout.layout(&self.symbols.list.header);
        let typed =
            self.deck.as_deref().map(|path| read_deck(path, layout, context)).transpose()?;
        let forms = material.forms(typed.as_ref().map_or(&[], |(_, names)| names));
        let studio = studio.for_symbols_on(printer.format()).with_forms(forms);
        let (own, mut rng) = (material.faces(&studio, context)?, context.rng()?);
        let Cast { deck, faces, fillers, mut notes } = match self.deck.as_deref().zip(typed) {
            Some((path, (deck, names))) => {
                Card::check_count(deck.symbols_per_card())?;
                let (faces, notes) =
                    casting::faces_for(&names, own, self.symbols.keep_duplicates, &studio)
                        .with_context(|| path.display().to_string())?;
                Cast { deck, faces, fillers: 0, notes }
            }
            None => self.cast(own, &studio, &mut rng, context)?,
        };
        printer.check_place(deck.card_count(), 0, context)?;

        let symbols = sources::symbols(&faces);
        let hands = if self.symbols.has_pairs() {
            let own = faces.len() - fillers;
            let (partners, note) =
                sources::partners(&faces, own, self.symbols.keep_duplicates, &studio)?;
            notes.extend(note);
            deck.paired_hands(&symbols, &partners)
        } else {
            deck.hands(&symbols)
        };
        let printer = printer.with_legend(&faces, &studio)?;
        let cards = {
            let progress = context.progress("Laying out the cards");
            Card::pack_all(&hands, printer.space(), &mut rng, &|done| progress.update(done))?
        };
        let written = printer.write(&cards, context)?;

        notes.iter().for_each(|note| context.note(note));
        let labels = sources::labels(&faces);
        let document = Document {
            files: written.files.iter().map(|path| path.display().to_string()).collect(),
            pages: written.pages,
            symbols_per_card: deck.symbols_per_card(),
            card_count: deck.card_count(),
            symbol_count: deck.symbol_count(),
            complete: deck.is_complete(),
            notes: &notes,
            cards: deck
                .cards()
                .map(|card| card.iter().map(|&symbol| labels[symbol as usize]).collect())
                .collect(),
        };
        let what = format!("{} of {} symbols", count(cards.len(), "card"), deck.symbols_per_card());
        context.report(&document, |out| written.tell(out, self.output.path(), &what))?;
        Ok(Outcome::Yes)
    }

    /// Refuses sizes and flags that cannot work before it reads anything.
    fn read_material(&self, context: &Context) -> Result<material::Material<'_>> {
        self.size.symbols_per_card.map_or(Ok(()), Card::check_count)?;
        ensure!(
            self.size.cards.is_none_or(|cards| cards <= MOST_CARDS),
            "a printed deck has at most {MOST_CARDS} cards, with {} symbols on each",
            Card::MAX_SYMBOLS
        );
        let SymbolArgs { words, list, .. } = &self.symbols;
        ensure!(
            list.header.header_rows.is_none() || words.is_none() || self.deck.is_none(),
            "--header-rows could be for --deck or for --words; start each title with \"# \" instead"
        );
        self.symbols.read(context)
    }

    fn cast(
        &self,
        own: Option<Vec<Face>>,
        studio: &Studio,
        rng: &mut impl Rng,
        context: &Context,
    ) -> Result<Cast> {
        let (is_own, mut fillers) = (own.is_some(), 0);
        let (plan, mut faces) = match own {
            Some(mut own) if self.fill => {
                let full = Upgrade::full_for(own.len()).map(|full| full.symbols_per_card);
                let symbols_per_card = self.size.symbols_per_card.or(full);
                symbols_per_card.map_or(Ok(()), Card::check_count)?;
                let plan = SizeArgs { symbols_per_card, ..self.size }.plan(None, context)?;
                let (room, given) = (plan.deck().symbol_count(), own.len());
                ensure!(
                    given <= room,
                    "--fill uses all your {given} symbols, and a deck of that size has only {room}"
                );
                sources::fill(&mut own, room, studio)?;
                fillers = room - given;
                (plan, own)
            }
            Some(own) => (self.size.plan(Some(own.len()), context)?, own),
            None => {
                // They limit `--symbols`, but must not pass for a request to use them all.
                let available = self.size.symbols.and(Some(Studio::BUILTIN_SYMBOLS));
                (self.size.plan(available, context)?, sources::builtin(studio))
            }
        };
        let needed = plan.deck().symbol_count();
        Card::check_count(plan.deck().symbols_per_card())?;
        ensure!(
            needed <= faces.len(),
            "this deck has {needed} symbols, and the {} built-in pictures make decks of up to 10 on a card; \
             give your own with --images or --words",
            faces.len()
        );
        let mut notes = plan.notes(sources::noun(&faces));
        let unused = faces.split_off(needed);
        if is_own && !unused.is_empty() {
            notes.extend(sources::left_out(&unused));
            notes.push("--fill leaves none out, and adds built-in pictures instead.".to_owned());
        } else if fillers > 0 {
            let names = faces[needed - fillers..].iter().map(|face| face.symbol.name());
            notes.push(format!(
                "Filled up with {}: {}.",
                count(fillers, "built-in picture"),
                crate::words::list(names)
            ));
        }
        let mut deck = plan.into_deck();
        deck.shuffle(rng);
        Ok(Cast { deck, faces, fillers, notes })
    }
}

/// A studio that prefers this font to its own, and that to the system's.
pub(super) fn studio(font: Option<&Path>, context: &Context) -> Result<Studio> {
    let studio = Studio::new().with_system_fonts();
    let Some(path) = font else { return Ok(studio) };
    let studio = studio.with_font(context.read_bytes(path, FONT_BYTES)?);
    studio.with_context(|| path.display().to_string())
}
