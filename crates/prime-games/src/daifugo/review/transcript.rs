//! A text of games, with the rules that they were played under.

use std::sync::atomic::{AtomicUsize, Ordering};

use mathgames_base::ParseError;
use mathgames_base::typed::{self, Text};
use rayon::prelude::*;
use serde::Serialize;
use tabletop::{ChaCha8Rng, Millis, Move, Player, Record, RecordError, Referee, Seat};

use super::{Replay, Review, read, review_sheet, transcribe};
use crate::daifugo::{Chance, Event, Field, Hand, Known, Phase, Pile, PrimeDaifugo, Rules};
use crate::{Stopped, Watch};

/// How many games are held in their parsed form, and reviewed side by side.
const BATCH: usize = 1024;

/// One game or many in the players' notation (数譜).
///
/// ```
/// use prime_games::UNWATCHED;
/// use prime_games::daifugo::{Rules, Transcript};
///
/// let text = "花子:(257)\n太郎:(468)\n花子:57[GC]\n花子:2#";
/// let transcript = Transcript::read(text, &Rules::tournament())?;
/// assert_eq!(transcript.review(UNWATCHED)?[0].winner.as_deref(), Some("花子"));
/// assert_eq!(transcript.positions(UNWATCHED)?[0][1].hands[0], "2".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    text: String,
    rules: Rules,
    known: Known,
    focus: Option<usize>,
}

/// Why a game cannot go on from some line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BranchError {
    /// The line is not a turn of a game that is sound up to there.
    #[error("that line is no turn of a game that is sound up to there")]
    NoTurn,
    /// The record draws cards that had gone under the stock, and in another order.
    #[error("the record has cards come back from the stock in another order than they went under")]
    StockOrder,
    /// There is no such bot.
    #[error("there is no such bot")]
    NoBot,
}

/// Why a text has no game to review.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// No line is a starting hand.
    #[error(
        "there is no game record here: a game starts with a line for each hand, as in name:(7899T4J395A)"
    )]
    NoGame,
    /// It starts as the JSON of a saved game does, but is no record of this game.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It holds control characters.
    #[error(transparent)]
    NotText(#[from] ParseError),
}

/// The table after the deal or a later line of a record, with nothing hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewPosition"))]
pub struct Position {
    /// Which line of the text, from 1. The deal's is that of the last hand.
    pub line: usize,
    /// What happened on it.
    pub events: Vec<Event>,
    /// The cards that each seat can play. Of a hand that is not given, those that fouls have shown.
    pub hands: Vec<Hand>,
    /// How many each seat holds.
    pub cards: Vec<usize>,
    /// Who is to move, unless the game is over.
    pub turn: Option<Seat>,
    /// The play to beat, and the order of strength.
    pub field: Field,
    /// How many cards the stock has.
    pub stock: usize,
}

impl Transcript {
    /// Takes games in the notation, which were played under `rules` but for each one's own players
    /// and deal. The JSON of a [`Record`] is [transcribed](transcribe), and brings its own rules.
    ///
    /// # Errors
    ///
    /// There is no game. A fault within a game is no error, but part of its [`Review`].
    pub fn read(text: &str, rules: &Rules) -> Result<Self, TranscriptError> {
        let transcript = if let Some(json) = typed::json(text) {
            let record: Record<PrimeDaifugo> = json.parse()?;
            Self {
                text: transcribe(&record),
                rules: record.referee().game().rules().clone(),
                known: Known::default(),
                focus: None,
            }
        } else {
            Self {
                text: text.to_owned(),
                rules: rules.clone(),
                known: Known::default(),
                focus: None,
            }
        };
        let has_game =
            read::games(&Text::of_names(&transcript.text)?).any(|sheet| sheet.has_hand());
        has_game.then_some(transcript).ok_or(TranscriptError::NoGame)
    }

    /// Has the [review](Self::review) find wins with these plays only.
    #[must_use]
    pub fn with_known(self, known: Known) -> Self {
        Self { known, ..self }
    }

    /// Has the review find wins only in the game at this index, and just check the others.
    #[must_use]
    pub fn with_focus(self, game: usize) -> Self {
        Self { focus: Some(game), ..self }
    }

    /// The text as the reader takes it, and how many lines it has.
    fn cleaned(&self) -> (Text<'_>, f64) {
        let text = Text::of_names(&self.text).expect("`read` has checked the characters");
        let lines = text.lines().with_empty().count() as f64;
        (text, lines)
    }

    /// The notation, whose lines the reviews and positions count.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The rules that the games are replayed under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Replays every game, on all cores, and looks for contradictions and for wins that were let go.
    ///
    /// # Errors
    ///
    /// `watch` stopped it.
    pub fn review(&self, watch: Watch<'_>) -> Result<Vec<Review>, Stopped> {
        let ((text, lines), replayed) = (self.cleaned(), AtomicUsize::new(0));
        let review = |(index, sheet): &(usize, read::Sheet)| {
            let mut watched = Ok(());
            let searching = |_| watch(replayed.load(Ordering::Relaxed) as f64 / lines);
            let is_wanted = self.focus.is_none_or(|focus| focus == *index);
            let advice = is_wanted.then_some((&self.known, &searching as Watch<'_>));
            let review = review_sheet(sheet, &self.rules, advice, &mut |_, _| {
                let done = replayed.fetch_add(1, Ordering::Relaxed) as f64 / lines;
                watched = Stopped::check(watch, done);
                watched.is_ok()
            });
            // A search that was stopped has found nothing, which is no verdict.
            let done = replayed.load(Ordering::Relaxed) as f64 / lines;
            watched.and_then(|()| Stopped::check(watch, done)).map(|()| review)
        };
        let (mut sheets, mut reviews) = (read::games(&text).enumerate().peekable(), Vec::new());
        while sheets.peek().is_some() {
            let batch: Vec<_> = sheets.by_ref().take(BATCH).collect();
            reviews.extend(batch.par_iter().map(review).collect::<Result<Vec<_>, _>>()?);
        }
        Ok(reviews)
    }

    /// For each game of the [`review`](Self::review), the table after the deal and after each
    /// later line, up to the first that cannot be true.
    ///
    /// # Errors
    ///
    /// `watch` stopped it.
    pub fn positions(&self, watch: Watch<'_>) -> Result<Vec<Vec<Position>>, Stopped> {
        let (text, lines) = self.cleaned();
        let follow = |sheet: read::Sheet| {
            let (mut positions, mut told, mut watched) = (Vec::new(), 0, Ok(()));
            review_sheet(&sheet, &self.rules, None, &mut |line, replay| {
                positions.push(Position::new(line, replay, told));
                (told, watched) = (replay.log.len(), Stopped::check(watch, line as f64 / lines));
                watched.is_ok()
            });
            watched.map(|()| positions)
        };
        read::games(&text).map(follow).collect()
    }

    /// The game just before the turn on `line`, to be played on: by a person in the seat to move,
    /// and by bots of the kind `bot` in the others. The stock has the cards that the record goes on
    /// to draw, and under them the rest in a random order.
    ///
    /// # Errors
    ///
    /// That is no turn, the position cannot be dealt, or the bot is unknown.
    pub fn branch(
        &self,
        line: usize,
        bot: &str,
        rng: &mut ChaCha8Rng,
    ) -> Result<Record<PrimeDaifugo>, BranchError> {
        let bot = tabletop::BotKind::<PrimeDaifugo>::named(bot).map_err(|_| BranchError::NoBot)?;
        let (text, _) = self.cleaned();
        let sheet = read::games(&text).find(|sheet| sheet.lines.iter().any(|it| it.number == line));
        let (mut made, mut last) = (None, None::<Replay>);
        let sheet = sheet.ok_or(BranchError::NoTurn)?;
        let review = review_sheet(&sheet, &self.rules, None, &mut |at, replay| {
            if at < line {
                made = Some(replay.actions.len());
            }
            last = Some(replay.clone());
            true
        });
        let is_sound = review.error.is_none_or(|error| error.line >= line);
        let (made, last) = made.zip(last).filter(|_| is_sound).ok_or(BranchError::NoTurn)?;
        let (rules, (order, rest)) = (last.game.rules(), last.pack());
        let (dealt, drawn) = order.split_at(rules.players * rules.deal);
        let hands = dealt.chunks(rules.deal).map(|cards| Pile(cards.to_vec()).to_hand()).collect();
        let stock = Pile([drawn, rest.sample(usize::MAX, rng).cards()].concat());
        let actions = last.actions[..made].iter().cloned();
        let moves = actions.map(|(seat, action)| Move::Action { at: Millis::ZERO, seat, action });
        let mut referee = Referee::new(last.game.clone());
        for step in [Move::Chance(Chance::Deal { hands, stock, first: last.first })]
            .into_iter()
            .chain(moves)
        {
            referee.play(step).map_err(|_| BranchError::StockOrder)?;
        }
        let table = referee.view(None);
        let player = |(seat, name): (usize, &String)| match Seat(seat) == table.turn {
            true => Player::person(name),
            false => Player::bot(name, bot.name),
        };
        let players = review.players.iter().enumerate().map(player).collect();
        let record = Record::new(referee, players).ok().filter(|_| table.phase != Phase::Over);
        record.ok_or(BranchError::NoTurn)
    }
}

impl Position {
    /// The earlier positions have `told` so many events.
    fn new(line: usize, replay: &Replay, told: usize) -> Self {
        let (table, hidden) = (replay.view(Seat(0)), replay.hidden());
        let events = match hidden {
            Some(hidden) => {
                let viewer = hidden.next(table.players.len());
                replay.log.seen_by(Some(viewer), told..).cloned().collect()
            }
            None => replay.log.revealed(told..).cloned().collect(),
        };
        let hand = |seat| match hidden == Some(seat) {
            true => table.players[seat].shown,
            false => replay.view(seat).hand,
        };
        Self {
            line,
            events,
            hands: Seat::all(table.players.len()).map(hand).collect(),
            cards: table.players.iter().map(|player| player.cards).collect(),
            turn: (table.phase != Phase::Over).then_some(table.turn),
            field: table.field,
            stock: table.stock,
        }
    }
}
