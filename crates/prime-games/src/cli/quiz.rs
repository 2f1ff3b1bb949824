//! `prime quiz`.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::time::{Instant, SystemTime};

use anyhow::Context as _;
use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::folded;
use serde_json::json;

use super::known::read_list;
use super::learn;
use crate::daifugo::{self, Drill, Known, Progress, Question};

const LONGEST_ANSWER: u64 = 4096;
const LARGEST_PROGRESS: u64 = 16 << 20;
const SUGGESTIONS: usize = 3;

#[derive(clap::Args, Debug)]
pub(super) struct Quiz {
    /// What to ask [default: each kind in turn]
    #[arg(long, value_enum)]
    drill: Option<Drill>,
    /// How many cards a question is about, from 2 to 12
    #[arg(long, value_name = "K", default_value_t = 3)]
    cards: usize,
    /// How many questions to ask
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    questions: u32,
    /// Drill this list of your own, in place of random questions
    #[arg(long, value_name = "FILE", conflicts_with = "drill")]
    known: Option<PathBuf>,
    /// Keep your progress in this file: misses come back first, and the rest at growing intervals
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
}

impl Quiz {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let mut quiz = daifugo::Quiz::new(self.drill, self.cards).context("--cards")?;
        let mut rng = context.rng()?;
        let list = self.known.as_deref().map(|path| read_list(path, context)).transpose()?;
        let mut file = self.progress.as_deref().map(|path| context.hold(path)).transpose()?;
        let stored = file.as_ref().map(|file| file.read(LARGEST_PROGRESS)?.parse::<Progress>());
        let mut progress = stored.transpose()?.unwrap_or_default();
        let today = (SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / 86_400) as u32;
        let start = Instant::now();
        let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
        let (mut asked, mut missed) = (0, Vec::new());
        for number in 1..=self.questions {
            // Among random questions, today's misses wait for the next quiz.
            let is_in_turn = list.is_some() || file.is_some() && progress.due(today) > missed.len();
            let due = progress.next(list.as_ref(), today).filter(|_| is_in_turn);
            let is_kept = due.is_some();
            let Some(question) = due.or_else(|| list.is_none().then(|| quiz.ask(&mut rng))) else {
                writeln!(out, "\nNothing more is due today.")?;
                break;
            };
            if number == 1 {
                context.note("Type ? to see the answer, or quit to stop.");
            }
            writeln!(out, "\n{number}/{}  {question}", self.questions)?;
            let Some(is_right) = ask(&question, &mut input, &mut out)? else { break };
            writeln!(
                out,
                "{}: {}.",
                if is_right { "Right" } else { "No" },
                question.explanation()
            )?;
            missed.extend((!is_right).then(|| question.explanation()));
            asked += 1;
            if is_kept || !is_right {
                progress.note(&question, is_right, today);
            }
            if let Some(file) = &mut file {
                file.write(|out| out.write_all(progress.file().as_bytes()))?;
            }
        }
        let size = self.cards.min(daifugo::Suggestion::MAX_SIZE);
        let suggest = |list| Known::List(list).suggest(size, SUGGESTIONS, crate::UNWATCHED);
        let next = list.map(suggest).transpose()?.unwrap_or_default();
        let right = asked - missed.len();
        writeln!(out)?;
        context.report(
            &json!({ "asked": asked, "right": right, "to_learn": missed, "suggestions": next }),
            |out| {
                write!(out, "{right} of {asked} right")?;
                if io::stdin().is_terminal() {
                    write!(out, ", in {} s", start.elapsed().as_secs())?;
                }
                writeln!(out, ".{}", if missed.is_empty() { "" } else { " To learn:" })?;
                missed.iter().try_for_each(|fact| writeln!(out, "  {fact}"))?;
                learn::write(out, &next)
            },
        )?;
        Ok(Outcome::Yes)
    }
}

/// Whether the answer was right, or `None` if the player has left.
fn ask(
    question: &Question,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<Option<bool>> {
    loop {
        write!(out, "> ")?;
        out.flush()?;
        let mut line = String::new();
        let read = input.take(LONGEST_ANSWER + 1).read_line(&mut line);
        let length = read.context("cannot read the answer")? as u64;
        anyhow::ensure!(
            length <= LONGEST_ANSWER,
            "an answer may have at most {LONGEST_ANSWER} bytes"
        );
        match folded(&line).as_str() {
            _ if length == 0 => return Ok(None),
            "quit" | "exit" => return Ok(None),
            "?" => return Ok(Some(false)),
            answer => match question.check(answer) {
                Ok(is_right) => return Ok(Some(is_right)),
                Err(error) => writeln!(out, "Try again: {error}.")?,
            },
        }
    }
}
