//! The flags for sheets, and the files that they go to.

use std::path::Path;

use anyhow::{bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::count;

use crate::{Language, Layout, Pages, Paper, Studio, Worksheet};

/// The flags of every sheet.
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Sheets")]
pub struct PageFlags {
    /// The size of a page [default: a4]
    #[arg(long, ignore_case = true, value_parser = paper())]
    paper: Option<Paper>,
    /// The language of the sheets [default: en]
    #[arg(long, ignore_case = true, value_parser = language())]
    language: Option<Language>,
    /// Put this at the top of each page [default: the name of the game]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave the answers out of the sheets
    #[arg(long)]
    no_answers: bool,
}

/// The flags of sheets with several puzzles on a page.
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Sheets")]
pub struct SheetFlags {
    /// How many puzzles go on a page [default: all, up to 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    #[command(flatten)]
    page: PageFlags,
}

/// Parses `a4` and `letter`.
pub fn paper() -> impl TypedValueParser<Value = Paper> {
    let paper =
        |name: String| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter };
    PossibleValuesParser::new(["a4", "letter"]).map(paper)
}

/// Parses `en` and `ja`, or the whole names.
pub fn language() -> impl TypedValueParser<Value = Language> {
    let english = PossibleValue::new("en").alias("english");
    PossibleValuesParser::new([english.clone(), PossibleValue::new("ja").alias("japanese")]).map(
        move |name| {
            if english.matches(&name, true) { Language::English } else { Language::Japanese }
        },
    )
}

/// Whether the name of a file ends in a dot and `ending`, in any letter case.
pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

impl From<PageFlags> for SheetFlags {
    fn from(page: PageFlags) -> Self {
        Self { per_page: None, page }
    }
}

impl SheetFlags {
    /// The language that was asked for.
    pub fn language(&self) -> Language {
        self.page.language.unwrap_or_default()
    }

    /// Whether the answers are wanted.
    pub fn has_answers(&self) -> bool {
        !self.page.no_answers
    }

    /// Whether any of the flags was given.
    pub fn is_chosen(&self) -> bool {
        let PageFlags { paper, language, title, no_answers } = &self.page;
        self.per_page.is_some()
            || paper.is_some()
            || language.is_some()
            || title.is_some()
            || *no_answers
    }

    /// The file of sheets that `-o` names, if it does, once that is known to hold so many `puzzles`.
    ///
    /// # Errors
    ///
    /// It is another kind of picture or cannot be written, or these flags have no sheets to act on.
    pub fn file<'a>(
        &self,
        output: Option<&'a Path>,
        puzzles: usize,
        context: &Context,
    ) -> Result<Option<&'a Path>> {
        let named =
            |endings: &[&str]| output.filter(|path| endings.iter().any(|it| ends_in(path, it)));
        if let Some(path) = named(&["png", "jpg", "jpeg", "gif", "webp", "bmp", "pbm"]) {
            bail!("cannot write {}: sheets are written as .svg or .pdf", path.display());
        }
        let Some(path) = named(&["pdf", "svg"]) else {
            ensure!(self.has_answers(), "--no-answers is for sheets: give -o a .pdf or .svg file");
            ensure!(
                !self.is_chosen(),
                "--paper, --per-page, --language and --title are for sheets: give -o a .pdf or .svg file"
            );
            return Ok(None);
        };
        crate::check_count(puzzles)?;
        context.check_output(path)?;
        Ok(Some(path))
    }

    /// How the flags lay a sheet out.
    pub fn layout(&self) -> Layout {
        Layout {
            paper: self.page.paper.unwrap_or_default(),
            per_page: self.per_page,
            title: self.page.title.clone(),
            studio: Studio::new().with_system_fonts(),
        }
    }

    /// Writes the sheet, and gives the words that say so.
    ///
    /// # Errors
    ///
    /// The title cannot be set, or the file cannot be written.
    pub fn write(&self, path: &Path, mut sheet: Worksheet, context: &Context) -> Result<String> {
        sheet.answers.retain(|_| self.has_answers());
        write_pages(path, &self.layout().lay_out(&sheet)?, context)
    }
}

/// Writes pages in the form that the file's name asks for, and gives the words that say so.
///
/// # Errors
///
/// The file cannot be written.
pub fn write_pages(path: &Path, pages: &Pages, context: &Context) -> Result<String> {
    let bytes = match ends_in(path, "pdf") {
        true => pages.to_pdf()?,
        false => pages.to_svg(0..pages.count())?.into_bytes(),
    };
    context.write(path, |out| out.write_all(&bytes))?;
    Ok(format!("Wrote {} to {}", count(pages.count(), "page"), path.display()))
}

/// Says so if fewer puzzles were `made` than `wanted`. `is_all` says that there are proved to be no more.
pub fn outcome(made: usize, wanted: usize, is_all: bool, context: &Context) -> Outcome {
    if made >= wanted {
        return Outcome::Yes;
    }
    let (cause, outcome) = match is_all {
        true => ("there are no more different ones", Outcome::No),
        false => ("the search found no more different ones", Outcome::Stopped),
    };
    context.note(format_args!("Too few puzzles: made only {made} of {wanted}, since {cause}."));
    outcome
}
