//! Dobble: pictures, the decks and cards that they make, schedules, and the sizes of a race.

mod cards;
mod decks;
mod handouts;
mod pictures;
mod schedule_files;
mod schedules;
mod sheets;
mod uploads;

use dobble::race::Race;
use dobble::{ListLayout, Names, NamesError, Pairs};
use serde::{Deserialize, Serialize};

pub(super) use self::sheets::PaperName;
use crate::call::Call;
use crate::error::{Detail, Error, Result, at_most};
use crate::extract::Json;
use crate::{Route, Weight};

/// The largest deck is the full one of 14 symbols a card, which has as many cards as symbols.
const MOST_SYMBOLS: usize = 183;
const MOST_ON_A_CARD: usize = 14;
const LIST_BYTES: usize = 32 << 10;
const MOST_COLUMNS: usize = 32;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("dobble/names", names).about(
            "Reads a list of names. A `bad_input` may have the `cause` `duplicate` (with `name`), \
             `columns` (with `line` and `columns`), `title` (with `line`, `name` and `rows`) or \
             `text` (with `line`).",
        ),
        Route::post("dobble/pairs", pairs).about(
            "Reads a list in two columns: words and their partners, or files and their captions. A \
             `bad_input` may have the `cause` `pair` or `text`, with `line`.",
        ),
        Route::post("dobble/schedules", schedules::schedule).weighing(Weight::Search).about(
            "Rounds of tables in which the players meet as many others as can be. A `bad_input` \
             may have the `cause` `table_size`, `too_few`, `unknown` (with `name`), `lone_wish` or \
             `conflict` (with `wishes`), `wishes_unmet`, `no_fresh_round`, `endless`, `strangers` \
             or `held`.",
        ),
        Route::post("dobble/schedules/read", schedule_files::read).weighing(Weight::Search).about(
            "Reads a schedule's file, as JSON or CSV. A `bad_input` has the `cause` `saved_game`.",
        ),
        Route::post("dobble/schedules/spreadsheet", schedule_files::spreadsheet)
            .weighing(Weight::Search)
            .about("A schedule as CSV, and as text to paste into a spreadsheet."),
        Route::get("dobble/races", races).about("The sizes of a race."),
    ]
}

pub(super) fn card_routes() -> Vec<Route> {
    vec![
        Route::get("dobble/pictures", pictures::catalogue)
            .about("The built-in pictures, and the limits on others."),
        Route::get("dobble/pictures/{id}", pictures::picture).about(
            "A picture or word, as a square SVG. Pictures that are not kept are `not_found`, with \
             the `cause` `missing`.",
        ),
        Route::post("dobble/decks", decks::deck).weighing(Weight::Search).about(
            "The largest deck that these pictures make. Pictures that are not kept are \
             `not_found`, with the `cause` `missing`.",
        ),
        Route::post("dobble/cards", cards::cards).weighing(Weight::Layout).about(
            "Lays pictures out on cards. If they do not fit at `min_size`, the `cause` is `no_room`. \
             Pictures that are not kept are `not_found`, with the \
             `cause` `missing`.",
        ),
    ]
}

pub(super) fn print_routes() -> Vec<Route> {
    vec![
        Route::post("dobble/pictures", uploads::picture).weighing(Weight::Search).about(
            "Prepares a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG file. The same file under the same name gives the \
             same cards. A refusal's message starts with the name, and its `cause` is `broken`, \
             `format` (with `format`), `pixels` (with `width` and `height`), `blank`, `linked`, \
             `intricate`, `undrawable` or `character` (with `character`).",
        ),
        Route::post("dobble/words", uploads::words).weighing(Weight::Search).about(
            "Prepares words as pictures. The `cause` of an `error` is as for a file, or \
             `too_long`.",
        ),
        Route::post("dobble/fonts", uploads::font).weighing(Weight::Search).about(
            "Keeps a TrueType or OpenType font for `dobble/words`. A `bad_input` has the `cause` `font`.",
        ),
        Route::post("dobble/backs", sheets::back).weighing(Weight::Search).about(
            "The back of a card, as SVG. A picture that is not kept is `not_found`, with the `cause` \
             `missing`.",
        ),
        Route::post("dobble/schedules/pdf", handouts::pdf).weighing(Weight::Search).about(
            "A schedule as a PDF. A `bad_input` may have the `cause` `character` (with `name` and \
             `character`) or `too_long` (with `name`).",
        ),
        Route::get("dobble/sheets", sheets::pages).about("How many pages so many cards take."),
        Route::post("dobble/sheets", sheets::pdf).weighing(Weight::Search).about(
            "The cards as a PDF, laid out as by `dobble/cards`. Pictures that are not kept are \
             `not_found`, with the `cause` `missing`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct List {
    /// One on each line, or all on one.
    text: String,
    /// The columns that hold the names, by header or by number from 1.
    #[serde(default)]
    columns: Vec<String>,
    /// How many rows at the top are not names.
    header_rows: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NameList {
    names: Vec<String>,
    /// On each row that was set aside, such as a title.
    notes: Vec<String>,
    /// The lines of those rows, from 1.
    skipped: Vec<usize>,
    /// The list's other columns.
    columns: Vec<Column>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ListColumn"))]
struct Column {
    /// From 1.
    number: usize,
    /// Empty if the list has none.
    header: String,
    /// One for each name.
    cells: Vec<String>,
}

fn names(_: &Call<'_>, Json(List { text, columns, header_rows }): Json<List>) -> Result<NameList> {
    at_most(text.len(), LIST_BYTES, "bytes in a list")?;
    let names =
        Names::read(&text, &ListLayout { columns, header_rows, repeats: false }).map_err(unread)?;
    let (notes, skipped) = names.skipped().iter().map(|row| (row.note.clone(), row.line)).unzip();
    let column = |number: usize| {
        let header = names.headers().get(number - 1).cloned().unwrap_or_default();
        Some(Column { number, header, cells: names.column(&number.to_string()).ok()? })
    };
    // The names' own column may have had a bullet or a number before each.
    let is_other = |column: &Column| {
        !column.cells.iter().zip(names.as_slice()).all(|(cell, name)| cell.ends_with(name))
    };
    let columns = (1..=MOST_COLUMNS).map_while(column).filter(is_other).collect();
    Ok(NameList { names: names.as_slice().to_vec(), notes, skipped, columns })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PairList {
    pairs: Vec<[String; 2]>,
    /// The lines that were set aside as titles or headers, from 1.
    skipped: Vec<usize>,
}

fn pairs(_: &Call<'_>, Json(List { text, columns, header_rows }): Json<List>) -> Result<PairList> {
    at_most(text.len(), LIST_BYTES, "bytes in a list")?;
    let list =
        Pairs::read(&text, &ListLayout { columns, header_rows, repeats: true }).map_err(unread)?;
    Ok(PairList {
        pairs: list.rows().iter().map(|(_, pair)| pair.clone()).collect(),
        skipped: list.skipped().iter().map(|row| row.line).collect(),
    })
}

fn unread(error: NamesError) -> Error {
    let refusal = Error::bad_input(&error);
    let at = |cause, line| Detail { line, ..Detail::cause(cause) };
    refusal.with_detail(match error {
        NamesError::Duplicate { name, .. } => Detail { name: Some(name), ..at("duplicate", None) },
        NamesError::Columns { line, columns } => {
            Detail { columns: Some(columns), ..at("columns", Some(line)) }
        }
        NamesError::Title { line, text, rows } => {
            Detail { name: Some(text), rows: Some(rows), ..at("title", Some(line)) }
        }
        NamesError::NoPair { line, .. } => at("pair", Some(line)),
        NamesError::Text(error) => at("text", error.line()),
        _ => return Error::bad_input(error),
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Races {
    /// The rules of every race, each with its largest `pile`.
    races: Vec<Race>,
}

fn races(_: &Call<'_>, (): ()) -> Result<Races> {
    let sizes = |players| (0..=MOST_ON_A_CARD).flat_map(move |size| Race::new(players, size));
    Ok(Races { races: Race::PLAYERS.flat_map(sizes).collect() })
}
