//! Game records in the players' notation (数譜): checking them, and writing them.

mod entry;
mod fault;
mod numbering;
mod read;
mod transcript;
mod write;

use serde::Serialize;
use tabletop::{Game, Log, Millis, Seat};

use super::{
    Action, Chance, Event, Hand, Phase, Pile, Play, PrimeDaifugo, Rules, State, Verdict, View,
};
use entry::{Entry, Turn};
pub use fault::{Contradiction, Fault};
use read::{Line, MOST_NAMES, Sheet};
pub use transcript::{Position, Transcript, TranscriptError};
pub use write::transcribe;

/// What replaying one game showed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Review {
    /// The game's first line in the text, from 1.
    pub line: usize,
    /// The names, as written, in the order of their starting hands.
    pub players: Vec<String>,
    /// Whether the record agrees with itself and the rules. An unfinished game can be valid.
    pub valid: bool,
    /// Who won, if the record is valid and goes that far.
    pub winner: Option<String>,
    /// How many turns were replayed.
    pub turns: usize,
    /// The first line that cannot be true.
    pub error: Option<Contradiction>,
    /// Turns on which a player could have won at once, and gave an opponent another move.
    pub missed_wins: Vec<MissedWin>,
    /// The lines before and among the game's own that were taken for titles or remarks. Those at
    /// the end of the text count with the last game.
    pub skipped: Vec<usize>,
}

/// A win that was there for the taking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewMissedWin"))]
pub struct MissedWin {
    /// The line of the turn.
    pub line: usize,
    /// Whose turn it was.
    pub player: String,
    /// What would have won: any cuts, and then the last play.
    pub plays: Vec<Play>,
}

/// Sees the game after the deal and after each later line, and says whether to go on.
type Witness<'a> = &'a mut dyn FnMut(usize, &Replay) -> bool;

/// What a replay looks for besides contradictions.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seek {
    Nothing,
    MissedWins,
}

fn review_sheet(
    Sheet { lines, skipped, .. }: &Sheet,
    rules: &Rules,
    seek: Seek,
    witness: Witness,
) -> Review {
    let mut review =
        Review { line: lines[0].number, skipped: skipped.clone(), ..Review::default() };
    review.error = replay(lines, rules, seek, &mut review, witness).err();
    review.valid = review.error.is_none();
    review
}

fn replay(
    lines: &[Line],
    rules: &Rules,
    seek: Seek,
    review: &mut Review,
    witness: Witness,
) -> Result<(), Contradiction> {
    let mut hands = Vec::new();
    for line in lines.iter().take(MOST_NAMES) {
        let Entry::Hand(hand) = line.entry()? else { break };
        if review.players.iter().any(|name| name == line.name) {
            return Err(line.blame(Fault::SecondHand(line.name.to_owned())));
        }
        review.players.push(line.name.to_owned());
        hands.push(*hand);
    }
    let (dealt, turns) = lines.split_at(hands.len());
    let Some(last_hand) = dealt.last().filter(|_| hands.len() > 1) else {
        return Err(lines[0].blame(Fault::Alone));
    };
    let seat_of = |line: &Line| {
        let seat = dealt.iter().position(|hand| hand.name == line.name).map(Seat);
        seat.ok_or_else(|| line.blame(Fault::Stranger(line.name.to_owned())))
    };
    let opening = turns.first().filter(|_| hands.len() < MOST_NAMES);
    let first = opening.map_or(Ok(Seat(0)), |line| line.entry().and_then(|_| seat_of(line)))?;
    let mut replay = Replay::deal(rules, hands, first).map_err(|reason| last_hand.blame(reason))?;
    if !witness(last_hand.number, &replay) {
        return Ok(());
    }

    // The chances that the player on turn has let go by; they are missed once another player plays.
    let mut chances: Vec<MissedWin> = Vec::new();
    for line in turns {
        let (entry, seat) = (line.entry()?, seat_of(line)?);
        let view = replay.view(seat);
        let outcome = match entry {
            _ if view.phase == Phase::Over => Err(Fault::Over),
            _ if view.turn != seat => Err(Fault::OutOfTurn(review.players[view.turn].clone())),
            Entry::Hand(_) => Err(Fault::LateHand),
            Entry::SetAside(cards) => {
                replay.act(seat, &Action::Discard(cards.clone())).map(|()| None)
            }
            Entry::Turn(turn) => replay.turn(seat, turn, seek),
        };
        let chance = outcome.map_err(|reason| line.blame(reason))?;
        if !witness(line.number, &replay) {
            return Ok(());
        }
        review.turns += usize::from(matches!(entry, Entry::Turn(_)));
        if chances.is_empty() {
            chances.extend(chance.map(|plays| MissedWin {
                line: line.number,
                player: line.name.to_owned(),
                plays,
            }));
        }
        let after = replay.view(seat);
        if after.players[seat].cards == 0 {
            chances.clear();
        } else if !matches!(entry, Entry::Turn(Turn { action: Action::Play(play), penalty: None, .. }) if play.cuts())
        {
            review.missed_wins.append(&mut chances);
        }
    }
    let winner = replay.game.status(&replay.state).winners().and_then(|seats| seats.iter().next());
    review.winner = winner.map(|seat| review.players[seat].clone());
    Ok(())
}

struct Replay {
    game: PrimeDaifugo,
    state: State,
    log: Log<Event>,
}

impl Replay {
    fn deal(rules: &Rules, hands: Vec<Hand>, first: Seat) -> Result<Self, Fault> {
        if hands.iter().any(|hand| hand.len() != hands[0].len()) {
            return Err(Fault::Uneven(hands.iter().map(Hand::len).collect()));
        }
        let rules = rules.as_recorded(hands.len(), hands[0].len());
        let game = PrimeDaifugo::new(rules).map_err(|error| Fault::NoDeal(error.to_string()))?;
        let (pack, dealt) =
            (game.rules().cards(), hands.iter().fold(Hand::default(), |all, hand| all.with(hand)));
        let stock = pack.without(&dealt);
        let stock = stock.ok_or_else(|| Fault::TooMany(pack.missing(&dealt)))?;
        let (mut state, mut log) = (game.start(), Log::default());
        let deal = Chance::Deal { hands, stock: Pile(stock.cards().collect()), first };
        game.resolve(&mut state, &deal, Millis::ZERO, &mut log)
            .map_err(|refusal| Fault::NoDeal(refusal.to_string()))?;
        Ok(Self { game, state, log })
    }

    fn view(&self, seat: Seat) -> View {
        self.game.view(&self.state, Some(seat))
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Fault> {
        let acted = self.game.act(&mut self.state, seat, action, Millis::ZERO, &mut self.log);
        acted.map_err(|refusal| Fault::Illegal(action.to_string(), refusal))
    }

    fn stack(&mut self, cards: &Pile) -> Result<(), Fault> {
        let is_possible = self.state.stack(cards.to_hand());
        is_possible.then_some(()).ok_or_else(|| Fault::NotInStock(cards.clone()))
    }

    /// Makes a turn, and returns a win that it offered, if that is sought.
    fn turn(&mut self, seat: Seat, turn: &Turn, seek: Seek) -> Result<Option<Vec<Play>>, Fault> {
        let win = |view: &View, rules: &Rules| {
            let is_sought = seek == Seek::MissedWins && view.aside.0.is_empty();
            let plays = is_sought.then(|| view.hand.win_at_once(&view.field))??;
            plays.iter().all(|play| rules.allows(play)).then_some(plays)
        };
        let mut view = self.view(seat);
        if turn.in_revolution && !view.field.revolution() {
            return Err(Fault::NoRevolution);
        }
        let mut chance = win(&view, self.game.rules());
        if let Some(card) = turn.drawn {
            self.stack(&Pile(vec![card]))?;
            self.act(seat, &Action::Draw)?;
            view = self.view(seat);
            if !view.players[seat].active {
                return Ok(chance);
            }
            chance = win(&view, self.game.rules()).or(chance);
        }
        self.check_claims(turn, &view)?;
        self.act(seat, &turn.action)?;
        match self.view(seat).players[seat].cards {
            left @ 1.. if turn.wins => Err(Fault::NoWin(left)),
            _ => Ok(chance),
        }
    }

    /// Compares what the record says of a play with the ruling, and makes any penalty come true.
    fn check_claims(&mut self, turn: &Turn, view: &View) -> Result<(), Fault> {
        let Action::Play(play) = &turn.action else { return Ok(()) };
        match (view.field.judge(play), &turn.penalty) {
            // Making the play will say what is wrong with it.
            (Verdict::Illegal(_), _) => Ok(()),
            _ if view.hand.without(&play.cards()).is_none() => Ok(()),
            (Verdict::Foul(foul), None) => Err(Fault::NoPenalty(play.clone(), foul)),
            (Verdict::Foul(_), Some(cards)) => {
                match self.game.rules().penalty.cards(play).min(view.stock) {
                    due if due == cards.0.len() => self.stack(cards),
                    due => Err(Fault::WrongPenalty(due, cards.0.len())),
                }
            }
            (_, Some(_)) => Err(Fault::NoFoul(play.clone())),
            (verdict, None) => match turn.remark {
                Some(remark) if Some(remark) != write::remark(play, &verdict) => {
                    Err(Fault::WrongMark(remark, play.clone()))
                }
                _ => Ok(()),
            },
        }
    }
}
