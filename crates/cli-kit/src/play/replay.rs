//! `replay`: a record, checked and told.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use tabletop::{Game, Millis, Move, Player, Record, Referee, Seat, Seats, Status};

use super::text::{print, spans};
use super::{Line, Names, Playable, Scene, Stylize, saving};
use crate::{Context, Outcome, Result};

#[derive(Debug, clap::Args)]
pub struct ReplayArgs {
    /// A record that `play --record` wrote, or - for standard input
    file: PathBuf,
    /// Draw the table after every deal, and after every move as the player who made it saw it
    #[arg(long)]
    tables: bool,
}

#[derive(Serialize)]
struct Report<'a, G: Game> {
    game: &'static str,
    rules: &'a G,
    players: &'a [Player],
    moves: usize,
    milliseconds: Millis,
    finished: bool,
    winners: Seats,
    events: Vec<&'a G::Event>,
    view: G::View,
}

impl ReplayArgs {
    pub(super) fn run<G: Playable>(self, context: &Context) -> Result<Outcome> {
        let record: Record<G> = saving::load(context, &self.file)?;
        let referee = record.referee();
        let winners = referee.status().winners();
        let report = Report {
            game: G::NAME,
            rules: referee.game(),
            players: record.players(),
            moves: referee.moves().len(),
            milliseconds: referee.now(),
            finished: winners.is_some(),
            winners: winners.unwrap_or_default(),
            events: referee.log().revealed(..).collect(),
            view: referee.view(None),
        };
        context.report(&report, |out| self.tell(out, &record, context.color()))?;
        Ok(Outcome::Yes)
    }

    fn tell<G: Playable>(
        &self,
        out: &mut dyn Write,
        record: &Record<G>,
        color: bool,
    ) -> io::Result<()> {
        let (game, names) = (record.referee().game(), Names::new(record.players()));
        let table = |referee: &Referee<G>, viewer| {
            let picture = game.draw(&Scene::new(referee, viewer, &names), &G::Cursor::default());
            [vec![Line::default()], picture.to_lines(), vec![Line::default()]].concat()
        };
        let mut title = Line::from(G::TITLE.bold());
        for seat in Seat::all(game.seats()) {
            title.extend([if seat == Seat(0) { ": " } else { ", " }.into(), names.of(seat)]);
        }
        print(out, [title], color)?;

        let mut referee = Referee::new(game.clone());
        for (index, step) in record.referee().moves().iter().enumerate() {
            let told = referee.log().len();
            referee.play(step.clone()).expect("the record was replayed when it was read");
            let news = referee.log().revealed(told..).filter_map(|event| game.tell(event, &names));
            let time = format!("{:>6}  ", referee.now()).dim();
            let note = record.stand_in(index).map(|_| "  (a bot stood in)".dim());
            let timed =
                |line| [time.clone()].into_iter().chain(spans(line)).chain(note.clone()).collect();
            print(out, news.map(timed), color)?;
            if self.tables && referee.status() != Status::Chance {
                let viewer = if let Move::Action { seat, .. } = step { Some(*seat) } else { None };
                print(out, table(&referee, viewer), color)?;
            }
        }
        // A record may stop before its deal, when there is no table to draw.
        if !self.tables && referee.status() != Status::Chance {
            print(out, table(&referee, None), color)?;
        }
        if referee.status().winners().is_some() {
            print(out, G::epilogue(record, &names), color)?;
        }
        let result = referee.status().winners().map(|winners| names.result(winners));
        print(
            out,
            [result.unwrap_or("The game is not over: `play --resume` goes on.".into())],
            color,
        )
    }
}
