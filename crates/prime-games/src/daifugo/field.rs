//! What a play has to beat.

use std::cmp::Ordering;

use super::composite::ways_to_play;
use super::plays::thrift;
use super::{Foul, Hand, Illegal, MAX_PACKS, Play, Verdict};
use crate::Number;
use crate::effort::allow;

/// The last accepted play, if it still stands, and whether the game is in revolution.
///
/// The default is an empty field, in the normal order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeField"))]
pub struct Field {
    top: Option<Play>,
    revolution: bool,
}

/// All that the next player cares about in a [`Field`], without its cards.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Height(Option<Number>, u16, bool);

/// Why a play cannot lie on the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FieldError {
    /// No field would take it.
    #[error("{0}")]
    Illegal(Illegal),
    /// Its factors are false.
    #[error("{0}")]
    Foul(Foul),
    /// It is a lone joker, which clears the field.
    #[error("a lone joker clears the field")]
    LoneJoker,
}

impl Field {
    /// A field with nothing on it.
    pub fn empty(revolution: bool) -> Self {
        Self::new(None, revolution)
    }

    /// A field that shows `top`. A bare composite may stand for a play whose factors are left out.
    ///
    /// # Errors
    ///
    /// The play could not be there.
    ///
    /// ```
    /// use prime_games::daifugo::{Field, FieldError};
    ///
    /// assert_eq!(Field::showing("KK".parse()?, false)?.size(), Some(2));
    /// assert_eq!(Field::showing("X".parse()?, false), Err(FieldError::LoneJoker));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn showing(top: Play, revolution: bool) -> Result<Self, FieldError> {
        match Self::default().judge(&top) {
            Verdict::Illegal(illegal) => Err(FieldError::Illegal(illegal)),
            Verdict::Foul(foul) if top.has_factors() => Err(FieldError::Foul(foul)),
            _ if top.value.is_none() => Err(FieldError::LoneJoker),
            _ => Ok(Self::new(Some(top), revolution)),
        }
    }

    /// The play to beat.
    pub fn top(&self) -> Option<&Play> {
        self.top.as_ref()
    }

    /// Whether smaller numbers are the stronger.
    pub fn revolution(&self) -> bool {
        self.revolution
    }

    /// How many cards a play must have, or `None` if any number will do.
    pub fn size(&self) -> Option<usize> {
        self.top().map(Play::size)
    }

    /// The field once `play` has been accepted on it.
    #[must_use]
    pub fn after(&self, play: &Play) -> Self {
        let revolution = self.revolution != (play.claim() == Verdict::Revolution);
        Self::new((!play.cuts()).then(|| play.clone()), revolution)
    }

    /// The number of `play` in as many cards as the field has, if that is all that is wrong with it.
    ///
    /// ```
    /// use prime_games::daifugo::Field;
    ///
    /// let field = Field::showing("Q9A".parse()?, false)?;
    /// assert_eq!(field.respell(&"2129".parse()?), Some("2Q9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn respell(&self, play: &Play) -> Option<Play> {
        let (size, value) = (self.size().filter(|&size| size != play.size())?, play.value()?);
        let ways = ways_to_play(&value, &[], Hand::packs(MAX_PACKS), size, 0, &allow(100)).ok()?;
        let row = ways.into_iter().min_by_key(thrift)?.row;
        let respelt = Play::composite(row, play.factors.clone());
        self.judge(&respelt).is_accepted().then_some(respelt)
    }

    /// `top` is known to be sound, and is no lone joker.
    pub(super) fn new(top: Option<Play>, revolution: bool) -> Self {
        Self { top, revolution }
    }

    pub(super) fn value(&self) -> Option<&Number> {
        self.top()?.value.as_ref()
    }

    pub(super) fn height(&self) -> Height {
        Height(self.value().cloned(), self.size().unwrap_or(0) as u16, self.revolution)
    }

    pub(super) fn takes_size(&self, size: usize) -> bool {
        size > 0 && self.size().is_none_or(|own| own == size)
    }

    pub(super) fn is_beaten_by(&self, value: &Number) -> bool {
        self.value().is_none_or(|own| self.compare(value, own).is_gt())
    }

    /// `Greater` if `a` is the stronger.
    pub(super) fn compare(&self, a: &Number, b: &Number) -> Ordering {
        if self.revolution { b.cmp(a) } else { a.cmp(b) }
    }

    /// `Greater` if `a` is the stronger of two plays of one size.
    pub(super) fn compare_plays(&self, a: &Play, b: &Play) -> Ordering {
        match (&a.value, &b.value) {
            (Some(a), Some(b)) => self.compare(a, b),
            (a, b) => b.is_some().cmp(&a.is_some()),
        }
    }
}
