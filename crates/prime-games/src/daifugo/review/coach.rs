//! What a player could have done better, by what they could know at the time.

use serde::Serialize;

use super::{Line, MissedWin, Replay, Review, Turn};
use crate::Watch;
use crate::daifugo::{
    Action, Endgame, Field, Known, Level, Phase, Play, Rules, Solution, View, Win,
};

/// A game has many turns, so each gets this many times less effort than `finish` makes.
const HASTE: usize = 10;

/// A turn that gave up a forced win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewThrownWin"))]
pub struct ThrownWin {
    /// The line of the turn.
    pub line: usize,
    /// Whose turn it was.
    pub player: String,
    /// The easiest win that was found.
    #[serde(flatten)]
    pub win: Win,
    /// The lowest level that knows its plays; `None` if they come from the player's own list.
    pub level: Option<Level>,
    /// Whether it needs the card that was drawn on that turn.
    pub after_draw: bool,
}

/// A foul, and what its cards could have been.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewFoul"))]
pub struct Fouled {
    /// The line of the turn.
    pub line: usize,
    /// Whose turn it was.
    pub player: String,
    /// What was played.
    pub play: Play,
    /// The strongest prime of the cards that went on the field, if they spell one.
    pub prime: Option<Play>,
    /// Whether the field would have taken that.
    pub beats_field: bool,
}

/// The turn that decided a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "ReviewTurningPoint")
)]
pub struct TurningPoint {
    /// The line of the turn.
    pub line: usize,
    /// Whose turn it was.
    pub player: String,
    /// What happened on it.
    pub kind: Twist,
}

/// What makes a turn the turning point. The first of these that the game has counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewTwist"))]
pub enum Twist {
    /// A player who did not win threw away a win: the easiest of theirs, and of those the last.
    ThrownWin,
    /// The last foul of such a player.
    Foul,
    /// From here on, the winner had a forced win and kept it.
    ForcedWin,
}

pub(super) struct Coach<'a> {
    known: &'a Known,
    watch: Watch<'a>,
    /// A win at once that the player on turn has let go by. It is missed once another player plays.
    chance: Option<MissedWin>,
    /// The turn since which somebody has had a forced win.
    streak: Option<TurningPoint>,
}

impl<'a> Coach<'a> {
    pub(super) fn new(known: &'a Known, watch: Watch<'a>) -> Self {
        Self { known, watch, chance: None, streak: None }
    }

    /// Looks at a turn that has been made. Its player saw `views`: at its start, and after any draw.
    pub(super) fn watch_turn(
        &mut self,
        line: &Line<'_>,
        turn: &Turn,
        views: &[View],
        replay: &Replay,
        review: &mut Review,
    ) {
        let (line, player, rules) = (line.number, line.name.to_owned(), replay.game.rules());
        let (seat, field) = (views[0].turn, &views[0].field);
        if let (Action::Play(play), Some(_)) = (&turn.action, &turn.penalty) {
            let cards = Play::bare(play.row.clone()).cards();
            let prime = cards.whole_prime(&Field::empty(field.revolution()));
            let beats_field = prime.as_ref().is_some_and(|prime| field.admit(prime).is_ok());
            let (player, play) = (player.clone(), play.clone());
            review.fouls.push(Fouled { line, player, play, prime, beats_field });
        }
        if replay.hidden() == Some(seat) {
            return;
        }
        let after = replay.view(seat);
        let has_won = after.players[seat].cards == 0;
        let at_once = |view: &View| {
            let plays =
                view.aside.0.is_empty().then(|| self.known.win_at_once(view.hand, field))??;
            plays.iter().all(|play| rules.allows(play)).then_some(plays)
        };
        let chance = || views.iter().rev().find_map(at_once);
        let missed = |plays| MissedWin { line, player: player.clone(), plays };
        self.chance = self.chance.take().or_else(|| chance().map(missed)).filter(|_| !has_won);
        let has_cut =
            turn.penalty.is_none() && matches!(&turn.action, Action::Play(it) if it.cuts());
        review.missed_wins.extend(self.chance.take_if(|_| !has_cut));

        // The solver takes one opponent, and no discards.
        let is_duel = |view: &View| {
            view.opponents().count() == 1 && view.players.iter().all(|it| it.aside + it.owed == 0)
        };
        if !views.iter().all(is_duel) {
            return;
        }
        let forced = self.forced(views, self.known, rules);
        self.streak.take_if(|streak| streak.player == player && forced.is_none() && !has_won);
        if forced.is_none() && !has_won {
            return;
        }
        review.forced_turns += 1;
        let point = TurningPoint { line, player: player.clone(), kind: Twist::ForcedWin };
        self.streak = self.streak.take().filter(|streak| streak.player == player).or(Some(point));
        let Some(forced) = forced.filter(|_| !has_won && self.is_let_go(&after, rules)) else {
            return;
        };
        self.streak = None;
        let easier = |level| Some((self.forced(views, &Known::Level(level), rules)?, Some(level)));
        let ((win, after_draw), level) = match *self.known {
            Known::Level(own) => {
                let mut lower = Level::ALL.into_iter().filter(|&level| level < own);
                lower.find_map(easier).unwrap_or((forced, Some(own)))
            }
            Known::List(_) => (forced, None),
        };
        review.thrown_wins.push(ThrownWin { line, player, win, level, after_draw });
    }

    /// A forced win in one of the `views`, and whether that is the one after the draw.
    fn forced(&self, views: &[View], known: &Known, rules: &Rules) -> Option<(Win, bool)> {
        views.iter().enumerate().find_map(|(index, view)| {
            let solution = position(view, known, rules).solve(self.watch).ok()?;
            Some((solution.win()?.clone(), index > 0))
        })
    }

    /// Whether it is proved that the player who sees this after their turn has no forced win.
    fn is_let_go(&self, after: &View, rules: &Rules) -> bool {
        let endgame = position(after, self.known, rules);
        match after.phase {
            Phase::Playing if after.seat == Some(after.turn) => {
                endgame.solve(self.watch) == Ok(Solution::NotForced)
            }
            Phase::Playing => endgame.is_let_go(self.watch),
            _ => false,
        }
    }

    pub(super) fn turning_point(self, review: &Review) -> Option<TurningPoint> {
        let has_lost = |player: &String| review.winner.as_ref() != Some(player);
        let point =
            |line, player: &String, kind| TurningPoint { line, player: player.clone(), kind };
        let thrown = review.thrown_wins.iter().rev().filter(|thrown| has_lost(&thrown.player));
        let thrown = thrown.min_by_key(|thrown| thrown.level);
        let foul =
            review.fouls.iter().rfind(|foul| has_lost(&foul.player) && review.winner.is_some());
        (thrown.map(|thrown| point(thrown.line, &thrown.player, Twist::ThrownWin)))
            .or_else(|| foul.map(|foul| point(foul.line, &foul.player, Twist::Foul)))
            .or(self.streak.filter(|streak| !has_lost(&streak.player)))
    }
}

fn position(view: &View, known: &Known, rules: &Rules) -> Endgame {
    let mut endgame = view.endgame(rules).with_known(known.clone());
    endgame.haste = HASTE;
    endgame
}
