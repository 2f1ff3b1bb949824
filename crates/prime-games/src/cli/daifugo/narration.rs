//! The game in words: its log, and hints.

use cli_kit::play::{Line, Names, Stylize};
use mathgames_base::text::{count, join};

use crate::cli::position::with_value;
use crate::daifugo::{Event, Known, Pile, Play, Rules, Verdict, View};
use crate::effort::allow;

pub(super) fn tell(event: &Event, names: &Names) -> Option<Line<'static>> {
    let cards = |shown: &Option<Pile>, number: usize| match shown {
        Some(pile) if number > 0 => join(pile.cards(), " "),
        _ => count(number, "card"),
    };
    Some(match *event {
        Event::Dealt { seat, hand } => names.did(seat, format!("got {}.", join(hand.cards(), " "))),
        Event::Leads { seat } => names.did(seat, "had the first turn."),
        Event::Drew { seat, card: Some(card) } => names.did(seat, format!("drew {card}.")),
        Event::Drew { seat, card: None } => names.did(seat, "drew a card."),
        Event::Played { seat, ref play, ref verdict } => {
            let cheer = match verdict {
                Verdict::Cut if play.value().is_some() => " Grothendieck cut!".yellow().bold(),
                Verdict::Cut => " The field is cleared.".into(),
                Verdict::Revolution => " Ramanujan revolution!".yellow().bold(),
                Verdict::Composite => " Composite!".green(),
                _ => " Prime!".green(),
            };
            names.did(seat, vec!["played ".into(), with_value(play).bold(), ".".into(), cheer])
        }
        Event::Fouled { seat, ref play, ref foul, count, cards: ref drawn, .. } => {
            let foul = format!("fouled with {play}: {foul}.").red();
            names.did(seat, vec![foul, format!(" Drew {}.", cards(drawn, count)).into()])
        }
        Event::Passed { seat, timed_out: false } => names.did(seat, "passed."),
        Event::Passed { seat, timed_out: true } => names.did(seat, "ran out of time, and passed."),
        Event::Cleared => "The field was cleared.".dim().into(),
        Event::SetAside { seat, count, cards: ref chosen } => {
            names.did(seat, format!("set {} aside, to discard one a turn.", cards(chosen, count)))
        }
        Event::Discarded { seat, card: Some(card) } => {
            names.did(seat, format!("discarded {card}."))
        }
        Event::Discarded { seat, card: None } => names.did(seat, "discarded a card."),
        Event::Finished { seat, place: 1 } => names.did(seat, "went out first!".bold()),
        Event::Finished { seat, place } => names.did(seat, format!("went out, in place {place}.")),
        Event::Overloaded { seat } => {
            names.did(seat, "held too many cards, and dropped out.".red())
        }
        Event::OutOfTurns => "The limit on turns was reached.".into(),
    })
}

pub(super) fn hint(known: &Known, rules: &Rules, view: &View) -> String {
    match known.hint(view.hand, &view.field, rules) {
        Some(play) => format!("You could play {}.", with_value(&play)),
        None => stuck(view),
    }
}

pub(super) fn plays(known: &Known, rules: &Rules, view: &View) -> String {
    let strongest = |size, most| -> Vec<Play> {
        let watch = allow(20_000);
        let plays = known.plays(view.hand, size, &view.field, &watch).flatten();
        plays.filter(|play| rules.allows(play)).take(most).collect()
    };
    let plays = match view.field.size() {
        Some(size) => strongest(size, 6),
        None => (1..=view.hand.len().min(4)).flat_map(|size| strongest(size, 2)).collect(),
    };
    if plays.is_empty() { stuck(view) } else { join(plays, "  ") }
}

fn stuck(view: &View) -> String {
    format!("No play was found: {}.", if view.may_draw { "draw a card, or pass" } else { "pass" })
}
