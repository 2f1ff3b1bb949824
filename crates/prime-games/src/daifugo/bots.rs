//! The bots: four that play as people do, and one that calculates.

mod person;
pub(super) mod skill;

use rand::RngExt;
use tabletop::{Bot, BotKind, ChaCha8Rng, Intent, Millis, Turn};

use super::{Action, Phase, Pile, Play, PrimeDaifugo, Rules, View};
use skill::Skill;

pub(super) const KINDS: &[BotKind<PrimeDaifugo>] = &[
    BotKind {
        name: "beginner",
        about: "knows the primes below 100, guesses at three cards, and often forgets to check for 3",
        make: |_| Box::new(Level::Person(&skill::BEGINNER)),
    },
    BotKind {
        name: "amateur",
        about: "knows the primes below 1000 and a few longer ones, and checks for 3 and 11",
        make: |_| Box::new(Level::Person(&skill::AMATEUR)),
    },
    BotKind {
        name: "expert",
        about: "knows every three-card prime and some of up to eight, does the 1001 check, and plans ahead",
        make: |_| Box::new(Level::Person(&skill::EXPERT)),
    },
    BotKind {
        name: "master",
        about: "knows every four-card prime and many of up to twelve, and saves a trump to regain the lead",
        make: |_| Box::new(Level::Person(&skill::MASTER)),
    },
    BotKind {
        name: "perfect",
        about: "never miscalculates, and so wins most deals on its first turn",
        make: |_| Box::new(Level::Perfect),
    },
];

enum Level {
    Person(&'static Skill),
    Perfect,
}

impl Bot<PrimeDaifugo> for Level {
    fn decide(
        &mut self,
        turn: &Turn<'_, PrimeDaifugo>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Intent<Action>> {
        let (rules, view) = (turn.game.rules(), turn.view);
        let action = match (view.phase, &*self) {
            (Phase::Studying, _) => Action::Ready,
            (Phase::Choosing, _) => {
                Action::Discard(worst_cards(view, view.players[turn.seat].owed))
            }
            _ if view.hand.is_empty() => Action::Pass,
            (_, Self::Person(skill)) => person::choose(skill, rules, view, rng),
            (_, Self::Perfect) if rules.bot_list.is_some() => {
                person::choose(&skill::MASTER, rules, view, rng)
            }
            (_, Self::Perfect) => calculate(rules, view),
        };
        let pause = match &action {
            Action::Play(play) => 800 + 100 * play.size().min(10) as u64,
            _ => 500,
        };
        Some(Intent { action, after: Millis(pause + rng.random_range(0..400)) })
    }
}

/// Cards that end no prime go first.
fn worst_cards(view: &View, count: usize) -> Pile {
    let mut cards: Vec<_> = view.hand.cards().collect();
    cards.sort_by_key(|&card| skill::can_end(card));
    cards.truncate(count);
    Pile(cards)
}

fn calculate(rules: &Rules, view: &View) -> Action {
    let (hand, field) = (view.hand, &view.field);
    if let Some(plays) =
        hand.win_at_once(field).filter(|plays| plays.iter().all(|play| rules.allows(play)))
    {
        return Action::Play(plays[0].clone());
    }
    if view.may_draw && is_safe_to_draw(rules, view) {
        return Action::Draw;
    }
    let sizes = (1..=hand.len()).rev().filter(|&size| rules.allows_size(size));
    let longest_prime = || sizes.clone().find_map(|size| hand.best_prime(size, field).ok());
    // Where nothing beats the field, or the rules forbid most ways, a plan is not worth its time.
    let can_move = field
        .size()
        .is_none_or(|size| hand.plays(size, field, &crate::effort::allow(5000)).next().is_some());
    let planned = || -> Option<Play> {
        let ways = view.endgame(rules).ways(1, crate::UNWATCHED).ok()?.0;
        let way =
            ways.into_iter().find(|way| way.steps.iter().all(|step| rules.allows(&step.play)))?;
        way.steps.into_iter().next().map(|step| step.play)
    };
    let plan = (can_move && rules.max_size.is_none()).then(planned).flatten();
    plan.or_else(longest_prime).map_or(Action::Pass, Action::Play)
}

fn is_safe_to_draw(rules: &Rules, view: &View) -> bool {
    rules.hand_limit.is_none_or(|limit| view.hand.len() + view.aside.0.len() + 1 < limit)
}
