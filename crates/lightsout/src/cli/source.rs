//! A board that is named on the command line: a file, standard input, or the board itself.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context as _, bail, ensure};
use cli_kit::{Context, Input, Result};

use super::json;
use crate::board::text::plain;
use crate::{Board, Puzzle, Rules};

/// The most bytes of text. Binary PBM pictures are bound only by the limits of a board.
pub(super) const TEXT_BYTES: u64 = 1 << 28;

pub(super) struct Source {
    /// What errors call it.
    pub(super) name: String,
    pub(super) puzzle: Puzzle,
    pub(super) is_pbm: bool,
    /// It says that it is a graph's board, but does not hold the graph.
    pub(super) needs_graph: bool,
}

impl Source {
    pub(super) fn new(name: impl Into<String>, puzzle: Puzzle) -> Self {
        Self { name: name.into(), puzzle, is_pbm: false, needs_graph: false }
    }

    pub(super) fn of_board(name: impl Into<String>, board: Board) -> Self {
        Self::new(name, Puzzle { rules: Rules::of(&board), board })
    }

    pub(super) fn read(argument: &Path, context: &Context) -> Result<Self> {
        Self::find(argument, |note| context.note(note))
    }

    /// A file of this name wins over the name as a board. A folder does not: `../..` is a board.
    pub(super) fn find(argument: &Path, note: impl FnOnce(String)) -> Result<Self> {
        if argument == Path::new("-") {
            return Self::stream("standard input", io::stdin().lock());
        }
        let name = argument.display().to_string();
        let inline = name.parse::<Puzzle>();
        if argument.metadata().is_ok_and(|found| !found.is_dir()) {
            if inline.is_ok() {
                note(format!("Reading the file {name}, though its name is a board too"));
            }
            return Self::stream(
                &name,
                File::open(argument).with_context(|| format!("cannot read {name}"))?,
            );
        }
        let short = match name.char_indices().nth(60) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.clone(),
        };
        match inline {
            Ok(puzzle) => Ok(Self::new(short, puzzle)),
            Err(_) if argument.is_dir() => bail!("{short} is a folder"),
            Err(_) if size(&name).is_some() => {
                bail!(
                    "{short} is a size, not a board: for the board with every light on, use --all-on {short}"
                )
            }
            Err(mut error) => {
                error.line = error.line.filter(|_| name.contains('\n'));
                bail!("there is no file {short:?}, and it is not a board either: {error}")
            }
        }
    }

    fn stream(name: &str, mut input: impl Read) -> Result<Self> {
        let cannot_read = || format!("cannot read {name}");
        let mut bytes = Vec::new();
        input.by_ref().take(3).read_to_end(&mut bytes).with_context(cannot_read)?;
        if let [b'P', b'1' | b'4', b' ' | b'\t' | b'\r' | b'\n' | b'#'] = bytes[..] {
            let board = Board::read_pbm(BufReader::with_capacity(1 << 16, bytes.chain(input)));
            return Ok(Self {
                is_pbm: true,
                ..Self::of_board(name, board.context(name.to_owned())?)
            });
        }
        let is_picture =
            matches!(bytes[..], [b'P', b'2'..=b'7', b'\n'] | [0x89, b'P', _] | [0xff, 0xd8, _]);
        ensure!(!is_picture, "{name}: a picture must be black-and-white PBM (P1 or P4)");
        input.take(TEXT_BYTES).read_to_end(&mut bytes).with_context(cannot_read)?;
        ensure!(
            bytes.len() as u64 <= TEXT_BYTES,
            "{name} is past the limit of 256 MiB of text; use PBM"
        );
        let input = Input::decode(name, &bytes)?;
        if json::is_json(input.text()) {
            let read = || json::level(name, &serde_json::from_str(input.text())?);
            return read().context(name.to_owned());
        }
        Ok(Self::new(name, input.parse()?))
    }
}

/// `WxH`, or `N` for a square.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let text = plain(text);
    let (width, height) = text.split_once(['x', 'X', '*']).unwrap_or((&text, &text));
    let side = |side: &str| {
        let is_number = !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| side.parse().unwrap_or(usize::MAX))
    };
    side(width.trim()).zip(side(height.trim()))
}
