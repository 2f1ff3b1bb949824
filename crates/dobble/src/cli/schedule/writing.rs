//! The options that say where a schedule goes and in what form, and writing it so.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};
use cardprint::Paper;
use clap::ValueEnum;
use cli_kit::{Align, Context, Result, Table};
use seating::{Handout, HandoutError, Language, Person, Record, Schedule, Sheet};
use worksheet::cli::{language, paper};

use super::verdict::Verdict;
use crate::cli::print::studio;

#[derive(Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// Write to this file: CSV, JSON or PDF by its ending, or else text; may be given several times
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// List by round or by person, or make table cards [default: round; all three in a PDF]
    #[arg(long, value_enum, ignore_case = true, value_name = "WHAT", value_delimiter = ',')]
    by: Vec<By>,
    /// The language of the headings in CSV and PDF
    #[arg(long, ignore_case = true, default_value = "en", value_parser = language())]
    language: Language,
    /// The size of a PDF's pages
    #[arg(long, ignore_case = true, default_value = "a4", value_parser = paper())]
    paper: Paper,
    /// Set a PDF in this TrueType or OpenType font [default: a built-in one, and the system's where that lacks a letter]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum By {
    Round,
    #[value(alias = "player")]
    Person,
    #[value(alias = "cards")]
    Table,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Csv,
    Pdf,
    /// Text or JSON, as any command writes them.
    Report,
}

impl Form {
    fn of(path: &Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match ending.as_str() {
            "csv" => Self::Csv,
            "pdf" => Self::Pdf,
            "xlsx" | "xls" | "ods" | "docx" | "png" | "svg" | "html" => {
                bail!("cannot write .{ending}; end the name in .csv, .json, .pdf or .txt")
            }
            _ => Self::Report,
        })
    }
}

/// Output options that are known to be sound, so that a long search is not made in vain.
pub(super) struct Writer<'a> {
    files: Vec<(&'a Path, Form)>,
    by: &'a [By],
    handout: Handout,
}

impl OutputArgs {
    pub(super) fn writer(&self, context: &Context) -> Result<Writer<'_>> {
        let files = self.output.iter().map(|path| Ok((path.as_path(), Form::of(path)?)));
        let files: Vec<_> = files.collect::<Result<_>>()?;
        let has_pdf = files.iter().any(|&(_, form)| form == Form::Pdf);
        let is_one_list = self.by.len() < 2 && !self.by.contains(&By::Table);
        ensure!(
            has_pdf || is_one_list,
            "table cards, and several lists, are for a PDF; add -o FILE.pdf"
        );
        let studio = studio(self.font.as_deref(), context)?;
        context.check_outputs(&self.output)?;
        Ok(Writer {
            files,
            by: &self.by,
            handout: Handout { paper: self.paper, language: self.language, studio },
        })
    }
}

impl Writer<'_> {
    /// The verdict is for whoever plans, and so is in no file that could be handed out.
    pub(super) fn write(
        &self,
        schedule: &Schedule,
        verdict: &Verdict,
        context: &Context,
    ) -> Result<()> {
        let record = schedule.record();
        if self.files.is_empty() {
            return context.report(schedule, |out| {
                self.text(out, record)?;
                write!(out, "{verdict}")
            });
        }
        // A name that cannot be printed is found before any file is written.
        let has_pdf = self.files.iter().any(|&(_, form)| form == Form::Pdf);
        let pdf = if has_pdf { self.pdf(record)? } else { Vec::new() };
        for &(path, form) in &self.files {
            match form {
                Form::Csv => {
                    context.write(path, |out| out.write_all(self.csv(record).as_bytes()))?
                }
                Form::Pdf => context.write(path, |out| out.write_all(&pdf))?,
                Form::Report => context.save(path, schedule, |out| self.text(out, record))?,
            }
        }
        if context.json() && self.files.iter().all(|&(_, form)| form != Form::Report) {
            return context.report(schedule, |_| Ok(()));
        }
        context.note(verdict.to_string().trim_end());
        Ok(())
    }

    fn is_by_person(&self) -> bool {
        self.by.first() == Some(&By::Person)
    }

    fn csv(&self, record: &Record) -> String {
        seating::csv(&match self.is_by_person() {
            true => record.cells_by_person(self.handout.language),
            false => record.cells_by_round(self.handout.language),
        })
    }

    fn pdf(&self, record: &Record) -> Result<Vec<u8>> {
        let by = if self.by.is_empty() { By::value_variants() } else { self.by };
        let sheet = |by: &By| match by {
            By::Round => Sheet::Round,
            By::Person => Sheet::Person,
            By::Table => Sheet::Table,
        };
        let pdf = self.handout.to_pdf(record, &Vec::from_iter(by.iter().map(sheet)));
        pdf.map_err(|error| match error {
            HandoutError::Name { cause: cardprint::Error::MissingCharacter(_), .. } => {
                anyhow!("{error}; give a font that has it with --font")
            }
            error => error.into(),
        })
    }

    fn text(&self, out: &mut dyn Write, record: &Record) -> io::Result<()> {
        if self.is_by_person() { by_person(out, record) } else { by_round(out, record) }
    }
}

fn by_round(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let is_numbered = matches!(record.people().first(), Some(Person::Number(_)));
    let labels: Vec<_> = record.people().iter().map(Person::to_string).collect();
    for (number, round) in (record.first_round()..).zip(record.rounds()) {
        let tables = (1..).zip(round.tables()).map(|(n, table)| (format!("  Table {n}"), table));
        let resting = Some(("  Sitting out".to_owned(), round.sitting_out()));
        let mut rows =
            Table::new(&[Align::Left, if is_numbered { Align::Right } else { Align::Left }]);
        for (head, players) in tables.chain(resting.filter(|(_, players)| !players.is_empty())) {
            rows.row([&head].into_iter().chain(players.iter().map(|&p| &labels[p as usize])));
        }
        writeln!(out, "Round {number}\n{rows}")?;
    }
    Ok(())
}

fn by_person(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let numbers = (record.first_round()..).take(record.rounds().len()).map(|n| n.to_string());
    let mut rows = Table::new(&[Align::Left, Align::Right]);
    rows.row(["Round".to_owned()].into_iter().chain(numbers));
    for (person, places) in record.people().iter().zip(record.places()) {
        let places = places.into_iter().map(|place| place.label("out", "-"));
        rows.row([person.to_string()].into_iter().chain(places));
    }
    writeln!(out, "{rows}")
}
