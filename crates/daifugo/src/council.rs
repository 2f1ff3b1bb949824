//! Between games: proposing a rule, naming it, and the vote.

use mathgames_base::text::is_printable;
use tabletop::{Log, Seat, Seats};

use crate::book::Book;
use crate::options::Settings;
use crate::rule_set::RuleSet;
use crate::{Action, Added, Event, Refusal, Rule};

/// The most characters in the name of a rule or of the match.
pub(crate) const MAX_NAME: usize = 40;
/// The most characters in a rule that is written in free text.
pub(crate) const MAX_TEXT: usize = 200;

/// The proposals that follow a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Council {
    /// Who is still to propose, from the one whose turn it is.
    pub(crate) proposers: Vec<Seat>,
    pub(crate) vote: Option<Vote>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vote {
    pub(crate) proposal: Added,
    pub(crate) waiting: Seats,
    pub(crate) objectors: Seats,
}

impl Council {
    pub(crate) fn awaited(&self) -> Seats {
        let proposer = || self.proposers.iter().copied().take(1).collect();
        self.vote.as_ref().map_or_else(proposer, |vote| vote.waiting)
    }

    /// Takes a proposal or a vote, and returns the rule that it causes to be adopted.
    pub(crate) fn act(
        &mut self,
        seat: Seat,
        action: &Action,
        settings: &Settings,
        in_force: &RuleSet,
        log: &mut Log<Event>,
    ) -> Result<Option<Added>, Refusal> {
        let &Settings { players, ref book, is_first_edition, .. } = settings;
        match (&mut self.vote, action) {
            (None, Action::Pass) => {
                log.tell(Event::Declined { seat });
                self.proposers.remove(0);
            }
            (None, _) => {
                let proposal = proposal(seat, action, book, in_force)?;
                log.tell(Event::Proposed(proposal.clone()));
                let waiting = Seats::all(players).without(seat);
                self.vote = Some(Vote { proposal, waiting, objectors: Seats::NONE });
            }
            (Some(vote), Action::Accept | Action::Object) => {
                let objects = *action == Action::Object;
                log.tell(Event::Voted { seat, objects });
                vote.waiting = vote.waiting.without(seat);
                if objects {
                    vote.objectors = vote.objectors.with(seat);
                } else if !is_first_edition {
                    // Only all of them together could have stopped it.
                    vote.waiting = Seats::NONE;
                }
            }
            (Some(_), _) => return Err(Refusal::NotNow),
        }
        let Some(vote) = self.vote.take_if(|vote| vote.waiting.is_empty()) else { return Ok(None) };
        self.proposers.remove(0);
        if vote.objectors.len() == players - 1 {
            log.tell(Event::Vetoed(vote.proposal));
            return Ok(None);
        }
        log.tell(Event::Adopted(vote.proposal.clone()));
        Ok(Some(vote.proposal))
    }
}

fn proposal(
    seat: Seat,
    action: &Action,
    book: &Book,
    in_force: &RuleSet,
) -> Result<Added, Refusal> {
    let find = |rule: &str| {
        book.find(rule).map(Rule::about).ok_or_else(|| Refusal::UnknownRule { rule: rule.into() })
    };
    match action {
        Action::Propose { rule, name } => {
            let rule = find(checked(rule, MAX_NAME)?.as_str())?;
            if in_force.has(rule.id) {
                return Err(Refusal::InForce { rule: rule.into() });
            }
            if let Some(missing) = rule.needs.filter(|id| !in_force.has(id)) {
                return Err(Refusal::Needs { rule: find(missing)?.into() });
            }
            let name = (!name.trim().is_empty()).then(|| checked(name, MAX_NAME)).transpose()?;
            Ok(Added { rule: Some(rule), text: None, name, by: Some(seat) })
        }
        Action::Write { name, text } => {
            if let Some(character) = name.chars().find(|c| matches!(c, ':' | '：')) {
                return Err(Refusal::TextCharacter { character });
            }
            let (name, text) = (checked(name, MAX_NAME)?, checked(text, MAX_TEXT)?);
            Ok(Added { rule: None, text: Some(text), name: Some(name), by: Some(seat) })
        }
        _ => Err(Refusal::NotNow),
    }
}

/// A player's text, trimmed, if it is one line that can neither command a terminal nor turn the text
/// around it.
pub(crate) fn checked(text: &str, most: usize) -> Result<String, Refusal> {
    let text = text.trim();
    let found = text.chars().count();
    if !(1..=most).contains(&found) {
        return Err(Refusal::TextLength { most, found });
    }
    match text.chars().find(|&c| !is_printable(c)) {
        Some(character) => Err(Refusal::TextCharacter { character }),
        None => Ok(text.to_owned()),
    }
}
