//! The table of routes: a module for each subject.

mod chains;
mod daifugo;
mod dobble;
mod field;
mod lightsout;
mod news;
mod nqueens;
mod octal;
mod prime;
mod regions;
mod ricochet;
mod rooms;
mod sasuge;
mod server;
mod subtraction;
mod switches;
mod trig;
mod words;
mod worksheets;

use std::sync::LazyLock;

pub use self::news::Awaited;
pub(crate) use self::news::awaited;
use crate::{Method, Response, Route};

impl Route {
    /// Those of every part.
    pub fn all() -> &'static [Self] {
        static ROUTES: LazyLock<Vec<Route>> =
            LazyLock::new(|| Part::ALL.into_iter().flat_map(Part::routes).collect());
        &ROUTES
    }

    /// The route for a path below `/api/v1/`. `None` is a method that no route takes.
    ///
    /// # Errors
    ///
    /// The refusal to send.
    pub fn find(method: Option<Method>, path: &str) -> Result<&'static Self, Response> {
        Self::find_among(Self::all(), method, path)
    }
}

/// The parts into which the routes are divided, so that a program can leave out what is large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Judges, puzzles, explorers and schedules.
    Core,
    /// The played games, with the word lists.
    Rooms,
    /// The built-in pictures, and laying them out on cards.
    Cards,
    /// Users' pictures and words, worksheets and PDF, with the font.
    Print,
}

impl Part {
    pub(crate) const ALL: [Self; 4] = [Self::Core, Self::Rooms, Self::Cards, Self::Print];

    /// The part that answers at a path below `/api/v1/`.
    pub fn of(method: Method, path: &str) -> Self {
        let mut steps = path.split(['/', '?']);
        match (steps.next().unwrap_or_default(), steps.next().unwrap_or_default()) {
            ("games" | "rooms" | "news" | "daifugo" | "sasuge" | "words", _) => Self::Rooms,
            ("worksheets", _) | ("dobble", "sheets" | "words" | "fonts" | "backs") => Self::Print,
            ("dobble", "schedules") if steps.next() == Some("pdf") => Self::Print,
            ("dobble", "pictures") if method == Method::Post => Self::Print,
            ("dobble", "pictures" | "decks" | "cards") => Self::Cards,
            _ => Self::Core,
        }
    }

    /// Its routes. It is inlined, so that a program links only the parts that it names.
    #[inline(always)]
    pub fn routes(self) -> Vec<Route> {
        let subjects: &[fn() -> Vec<Route>] = match self {
            Self::Core => &[
                server::routes,
                octal::routes,
                regions::routes,
                switches::routes,
                chains::routes,
                dobble::routes,
                field::routes,
                lightsout::routes,
                nqueens::routes,
                prime::routes,
                ricochet::routes,
                subtraction::routes,
                trig::routes,
            ],
            Self::Rooms => &[rooms::routes, daifugo::routes, sasuge::routes, words::routes],
            Self::Cards => &[dobble::card_routes],
            Self::Print => &[dobble::print_routes, worksheets::routes],
        };
        subjects.iter().flat_map(|routes| routes()).collect()
    }
}
