//! The options that say how cards look on paper or in files, and writing them so.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail, ensure};
use cardprint::{Back, Card, Format, MM_PER_INCH, Paper, Shape, Sheets, Space, Studio};
use clap::ValueEnum;
use cli_kit::{Context, Result};
use mathgames_base::text::count;
use rayon::prelude::*;

use super::sources::{self, Face};

const TILE_MM: f32 = 30.0;
const USUAL_DPI: u16 = 300;
/// Cards are drawn side by side up to this many pixels, each of which takes about ten bytes.
const PIXELS_AT_ONCE: f32 = 64e6;

#[derive(Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// The PDF to write; for png and svg, the folder to write one file a card into
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = FileFormat::Pdf)]
    format: FileFormat,
    /// The resolution of png files, in pixels to an inch: from 30 to 600 [default: 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(30..=600))]
    dpi: Option<u16>,
    /// Delete an earlier deck's cards from the folder, where this deck has fewer
    #[arg(long)]
    replace: bool,
}

impl OutputArgs {
    pub(super) fn path(&self) -> &Path {
        &self.output
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct CardArgs {
    #[command(flatten)]
    outline: super::outline::OutlineArgs,
    /// Carry the background this many millimetres beyond the cut, up to 20
    #[arg(long, value_name = "MM", default_value_t = 0.0)]
    bleed: f32,
    /// Draw a line to cut along [default for pdf]
    #[arg(long, overrides_with = "no_cut_lines")]
    cut_lines: bool,
    /// Draw no such line [default for png and svg]
    #[arg(long)]
    no_cut_lines: bool,
    /// The size of the pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = worksheet::cli::paper())]
    paper: Option<Paper>,
    /// Follow each page with its cards' backs, for two-sided printing that turns on the long edge
    #[arg(long)]
    backs: bool,
    /// Add backs that show this picture
    #[arg(long, value_name = "FILE")]
    back_image: Option<PathBuf>,
    /// End with a page that names every symbol
    #[arg(long)]
    legend: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum FileFormat {
    Pdf,
    Png,
    Svg,
}

/// The options, checked before any slow work is done.
pub(super) struct Printer<'a> {
    output: &'a OutputArgs,
    space: Space,
    format: Format,
    legend: bool,
    /// Present for a PDF.
    sheets: Option<Sheets>,
    /// Small pieces that get files of their own, if this is no PDF.
    tiles: Vec<Card>,
    tile_format: Format,
}

pub(super) struct Written {
    pub(super) files: Vec<PathBuf>,
    pub(super) pages: Option<usize>,
}

impl Written {
    /// Says where `what` went, unless it went to standard output.
    pub(super) fn tell(&self, out: &mut dyn Write, path: &Path, what: &str) -> io::Result<()> {
        match self.pages {
            _ if path == "-" => Ok(()),
            Some(pages) => writeln!(
                out,
                "Wrote {}: {what} on {}. Print it at 100%, not \"fit to page\".",
                path.display(),
                count(pages, "page")
            ),
            None => writeln!(out, "Wrote {what} to the folder {}.", path.display()),
        }
    }
}

impl<'a> Printer<'a> {
    pub(super) fn new(
        output: &'a OutputArgs,
        card: &CardArgs,
        studio: &Studio,
        context: &Context,
    ) -> Result<Self> {
        let is_pdf = output.format == FileFormat::Pdf;
        let (shape, format, space) = card.outline.resolved()?;
        let cut_lines = card.cut_lines || is_pdf && !card.no_cut_lines;
        let format = format.with_bleed(card.bleed)?.with_cut_lines(cut_lines);

        let path = output.path();
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let promised = FileFormat::from_str(&ending, true).ok().filter(|_| !path.is_dir());
        ensure!(
            !ending.eq_ignore_ascii_case("json")
                && (promised.is_none() || is_pdf && promised == Some(FileFormat::Pdf)),
            "{}: -o names a PDF file, or a folder for --format png or --format svg",
            path.display()
        );
        ensure!(path != "-" || is_pdf && !context.json(), "-o - is for a PDF, without --json");
        ensure!(
            is_pdf || !(card.backs || card.back_image.is_some() || card.legend),
            "backs and the legend are pages of a PDF; png and svg give one file a card and nothing else"
        );
        ensure!(
            is_pdf || card.paper.is_none(),
            "--paper is for a PDF; png and svg files are the size of a card"
        );
        ensure!(
            output.dpi.is_none() || output.format == FileFormat::Png,
            "--dpi is for --format png"
        );
        let sheets = is_pdf.then(|| card.sheets(shape, format, studio, context)).transpose()?;
        let tile_format = Format::new(TILE_MM)?.with_bleed(card.bleed)?.with_cut_lines(cut_lines);
        Ok(Self {
            output,
            space,
            format,
            legend: card.legend,
            sheets,
            tiles: Vec::new(),
            tile_format,
        })
    }

    pub(super) fn space(&self) -> Space {
        self.space
    }

    pub(super) fn format(&self) -> &Format {
        &self.format
    }

    /// Adds the legend of `faces`, if one was asked for.
    pub(super) fn with_legend(mut self, faces: &[Face], studio: &Studio) -> Result<Self> {
        if let Some(sheets) = self.sheets.take_if(|_| self.legend) {
            let mut faces = faces.to_vec();
            faces.sort_by_cached_key(|face| {
                (face.symbol.is_word(), face.symbol.name().to_lowercase())
            });
            let named = |error| match error {
                cardprint::Error::Caption { index, cause, .. } => {
                    sources::explained(&format!("the name of {}", faces[index].origin), &cause)
                }
                other => other.into(),
            };
            self.sheets =
                Some(sheets.with_legend(&sources::symbols(&faces), studio).map_err(named)?);
        }
        Ok(self)
    }

    /// Adds small pieces, after the cards.
    pub(super) fn with_tiles(self, tiles: Vec<Card>) -> Result<Self> {
        let sheets =
            self.sheets.map(|sheets| sheets.with_pieces(&tiles, self.tile_format)).transpose()?;
        Ok(Self { sheets, tiles, ..self })
    }

    /// Refuses, before any slow work, a place where so many cards and tiles cannot safely go.
    pub(super) fn check_place(&self, cards: usize, tiles: usize, context: &Context) -> Result<()> {
        if self.sheets.is_some() {
            return context.check_output(self.output.path());
        }
        context.check_output_folder(self.output.path())?;
        let leftovers = self.leftovers(cards, tiles);
        let Some(first) = leftovers.first().filter(|_| !self.output.replace) else { return Ok(()) };
        bail!(
            "{} holds {} of an earlier deck, from {} on, which would not match this one; \
             choose another folder, or add --replace to delete them",
            self.output.path().display(),
            count(leftovers.len(), "more file"),
            first.file_name().unwrap_or_default().display(),
        )
    }

    /// The cards and tiles in the folder that a deck with so many of each would not replace.
    fn leftovers(&self, cards: usize, tiles: usize) -> Vec<PathBuf> {
        let beyond =
            |kind, used| (used..super::MOST_CARDS).map(move |index| self.path_of(kind, index));
        beyond("card", cards).chain(beyond("tile", tiles)).filter(|path| path.exists()).collect()
    }

    /// Four digits serve for every deck, so that printing again replaces the same names.
    fn path_of(&self, kind: &str, index: usize) -> PathBuf {
        let ending = if self.output.format == FileFormat::Png { "png" } else { "svg" };
        self.output.path().join(format!("{kind}-{:04}.{ending}", index + 1))
    }

    pub(super) fn write(&self, cards: &[Card], context: &Context) -> Result<Written> {
        let path = self.output.path();
        let Some(sheets) = &self.sheets else {
            return Ok(Written { files: self.write_each(cards, context)?, pages: None });
        };
        let pdf = sheets.to_pdf(cards)?;
        context.write(path, |out| out.write_all(&pdf))?;
        Ok(Written { files: vec![path.to_owned()], pages: Some(sheets.pages(cards.len())) })
    }

    fn write_each(&self, cards: &[Card], context: &Context) -> Result<Vec<PathBuf>> {
        let folder = self.output.path();
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let is_png = self.output.format == FileFormat::Png;
        let dpi = self.output.dpi.unwrap_or(USUAL_DPI);
        let draw = |card: &Card, format| match is_png {
            true => card.to_png(format, dpi),
            false => Ok(card.to_svg(format).into_bytes()),
        };

        let progress = context.progress("Drawing the cards");
        let (mut batch, mut files) = (context.batch(), Vec::new());
        let side = self.format.size_mm() / MM_PER_INCH * f32::from(dpi);
        let at_once = (PIXELS_AT_ONCE / (side * side)) as usize;
        for some in cards.chunks(at_once.clamp(1, 4 * rayon::current_num_threads())) {
            for bytes in some
                .par_iter()
                .map(|card| draw(card, &self.format))
                .collect::<Result<Vec<_>, _>>()?
            {
                let path = self.path_of("card", files.len());
                batch.add(&path, |out| out.write_all(&bytes))?;
                files.push(path);
            }
            let _ = progress.update(files.len() as f64 / cards.len() as f64);
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let (path, bytes) = (self.path_of("tile", index), draw(tile, &self.tile_format)?);
            batch.add(&path, |out| out.write_all(&bytes))?;
            files.push(path);
        }
        if self.output.replace {
            for path in self.leftovers(cards.len(), self.tiles.len()) {
                batch.remove(&path)?;
            }
        }
        batch.commit()?;
        Ok(files)
    }
}

impl CardArgs {
    fn sheets(
        &self,
        shape: Shape,
        format: Format,
        studio: &Studio,
        context: &Context,
    ) -> Result<Sheets> {
        let sheets = Sheets::new(self.paper.unwrap_or_default(), shape, format)?;
        Ok(match &self.back_image {
            Some(path) => sheets.with_backs(Back::Symbol(
                Face::picture(path, &studio.clone().for_backs_of(&format), context)?.symbol,
            )),
            None if self.backs => sheets.with_backs(Back::Pattern),
            None => sheets,
        })
    }
}
