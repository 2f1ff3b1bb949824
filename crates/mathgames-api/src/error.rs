//! Refusals.

use std::fmt::Display;

use dobble::Existence;
use serde::Serialize;
use serde_json::Value;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The body of every response whose status is not 200.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Refusal {
    pub(crate) error: Error,
}

/// Why a request was refused.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ApiError"))]
pub struct Error {
    code: Code,
    /// The cause, in English. Its words may change.
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Box<Detail>>,
}

/// The kind of a refusal, which decides its status. Later releases may add some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ErrorCode"))]
pub enum Code {
    /// 400: it cannot be read, or makes no sense.
    BadInput,
    /// 401: it needs the token of a seat in this room.
    NoSeat,
    /// 403: only the host may do it.
    NotHost,
    /// 403: it comes from another site, or under a host name that is not the server's.
    Foreign,
    /// 404: there is no such route, room or picture.
    NotFound,
    /// 405: the route takes another method.
    WrongMethod,
    /// 408: its body did not arrive in time.
    TooSlow,
    /// 409: the room is not in the state for it.
    Conflict,
    /// 409: the room has changed since the version that the move was made on.
    Stale,
    /// 413: it is past a limit, which the message gives.
    TooLarge,
    /// 422: the rules forbid the move, and nothing has changed.
    Illegal,
    /// 422: the solver stopped at its limit with no answer.
    OutOfTime,
    /// 500: a room cannot be read or saved, or the program has a fault.
    Internal,
    /// 503: there is no place for it just now.
    Busy,
}

impl Code {
    pub(crate) fn status(self) -> u16 {
        match self {
            Self::BadInput => 400,
            Self::NoSeat => 401,
            Self::NotHost | Self::Foreign => 403,
            Self::NotFound => 404,
            Self::WrongMethod => 405,
            Self::TooSlow => 408,
            Self::Conflict | Self::Stale => 409,
            Self::TooLarge => 413,
            Self::Illegal | Self::OutOfTime => 422,
            Self::Internal => 500,
            Self::Busy => 503,
        }
    }
}

/// The facts of a refusal, for a page to word in another language. Each has those that concern it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ErrorDetail"))]
pub(crate) struct Detail {
    /// Tells the refusals of one code apart: a name, or an object of one key, the name, that holds
    /// its facts. Each route lists its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<Value>,
    /// The limit that was passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) most: Option<String>,
    /// The lower end of the range that a course's value is outside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) least: Option<String>,
    /// How much was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<String>,
    /// The key of the request whose cards cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) key: Option<&'static str>,
    /// Which move is illegal, or which stage of a course is unsound, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) index: Option<usize>,
    /// Of a list whose names could be in several: the header of each, or else its first cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) columns: Option<Vec<String>>,
    /// The `header_rows` that reads a list's first line as a title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rows: Option<usize>,
    /// The name that a list has twice, or that may be its title; a player's; or the key or word at
    /// fault in a course.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    /// The wishes for a schedule that are at fault, from 0: those of `apart`, `together` and
    /// `balance`, in that order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wishes: Option<Vec<usize>>,
    /// The line at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<usize>,
    /// The ids of the pictures that are not known. Send them again, and use the new ids.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) missing: Option<Vec<String>>,
    /// The format of a picture that cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) format: Option<String>,
    /// Of a picture with too many pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) width: Option<u32>,
    /// Of a picture with too many pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) height: Option<u32>,
    /// The character that the font lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) character: Option<char>,
    #[serde(flatten)]
    pub(crate) no_field: Option<NoField>,
}

/// What is known of an order that has no field.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct NoField {
    /// The order as a product, such as `2^2 × 3`; `null` below order 2.
    pub(crate) factors: Option<String>,
    /// The prime powers next below and above it.
    pub(crate) nearest: Vec<u32>,
    /// Whether a plane of that order exists anyway; `null` below order 2.
    pub(crate) plane: Option<Existence>,
}

impl Detail {
    pub(crate) fn cause(cause: impl Serialize) -> Self {
        Self { cause: Some(to_json(cause)), ..Self::default() }
    }

    pub(crate) fn most(most: impl Display) -> Self {
        Self { most: Some(most.to_string()), ..Self::default() }
    }
}

/// A value whose type its holder need not know.
pub(crate) fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("the keys of a game's maps are strings")
}

impl Error {
    /// A refusal with no detail.
    pub fn new(code: Code, message: impl Display) -> Self {
        Self { code, message: message.to_string(), detail: None }
    }

    /// Input that a library would not take: `text.parse().map_err(Error::bad_input)`.
    pub fn bad_input(message: impl Display) -> Self {
        Self::new(Code::BadInput, message)
    }

    /// A failure that is not the asker's fault.
    pub fn internal(message: impl Display) -> Self {
        Self::new(Code::Internal, message)
    }

    /// The room is not in the state for it.
    pub(crate) fn conflict(cause: &str, message: &str) -> Self {
        Self::new(Code::Conflict, message).with_cause(cause)
    }

    /// A queue is full.
    pub fn busy() -> Self {
        Self::new(Code::Busy, "the server is busy; try again in a moment")
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Puts the name of what is at fault before the message.
    pub(crate) fn about(self, name: &str) -> Self {
        Self { message: format!("{name}: {}", self.message), ..self }
    }

    pub(crate) fn with_detail(self, detail: Detail) -> Self {
        Self { detail: Some(Box::new(detail)), ..self }
    }

    /// Says which of its code's causes this is.
    pub(crate) fn with_cause(self, cause: impl Serialize) -> Self {
        self.with_detail(Detail::cause(cause))
    }
}

/// Refuses a `size` of more than `most`. `what` is its unit, as in `letters in a name`.
pub(crate) fn at_most<T: PartialOrd + Display>(size: T, most: T, what: &str) -> Result<()> {
    if size <= most { Ok(()) } else { Err(too_large(size, most, what)) }
}

pub(crate) fn too_large<T: Display>(size: T, most: T, what: &str) -> Error {
    Error::new(Code::TooLarge, format!("the limit is {most} {what}, not {size}"))
        .with_detail(Detail { size: Some(size.to_string()), ..Detail::most(most) })
}

impl Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}
