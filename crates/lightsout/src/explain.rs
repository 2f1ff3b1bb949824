//! A board solved as it is by hand, with every step kept for a lesson to show.
//!
//! ```
//! use lightsout::explain::Lesson;
//! use lightsout::{Board, Rules, UNWATCHED};
//!
//! let board: Board = "11".parse()?;
//! let lesson = Lesson::new(&Rules::of(&board), board, UNWATCHED)?;
//! assert_eq!(lesson.system, [[1, 1, 1], [1, 1, 1]]);
//! assert!(lesson.sums().iter().map(|sum| &sum.presses).eq(&[[1, 0], [0, 1]]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod gauss;

use serde::Serialize;

use crate::report::{About, Verdict};
use crate::residues::{add_multiple, multiple};
use crate::{Answer, Board, Error, Rules, Solver, Watch};
use gauss::digits;
pub use gauss::{Elimination, Step};

const MAX_LIGHTS: u64 = 64;
const MAX_SUMS: usize = 32;

/// Why there is no lesson.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NoLesson {
    /// There are no lights, or too many.
    #[error("explain takes 1 to {MAX_LIGHTS} lights; solve takes more")]
    Lights,
    /// This number of colours is not prime.
    #[error(
        "Gauss-Jordan elimination divides, so explain needs a prime number of colours; solve takes {0}"
    )]
    Colors(u8),
    /// The solver refused the board.
    #[error(transparent)]
    Solver(#[from] Error),
}

/// The system of equations for a board, and its solution. Lights count in reading order.
#[derive(Debug)]
pub struct Lesson {
    colors: u8,
    /// The levels of the lights.
    pub vector: Vec<u8>,
    /// The matrix, with the right side as its last column.
    pub system: Vec<Vec<u8>>,
    /// The work on it.
    pub elimination: Elimination,
    /// The solver's answer.
    pub answer: Answer,
}

/// The particular solution, with quiet patterns added.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sum {
    /// How often each vector of the kernel's basis is added.
    pub factors: Vec<u8>,
    /// How often each light is pressed.
    pub presses: Vec<u8>,
    /// Whether it is the solver's answer.
    pub is_chosen: bool,
}

#[derive(Serialize)]
struct Document<'a> {
    vector: String,
    matrix: Vec<String>,
    steps: &'a [Step],
    rank: usize,
    free: &'a [usize],
    kernel: Vec<String>,
    particular: Option<String>,
    #[serde(flatten)]
    verdict: Verdict<'a>,
}

impl Lesson {
    /// Checks that the rules suit a lesson, before a board of their size is made.
    ///
    /// # Errors
    ///
    /// They have more than 64 lights, or a number of colours that is not prime.
    pub fn admit(rules: &Rules) -> Result<(), NoLesson> {
        match rules.colors() {
            _ if !(1..=MAX_LIGHTS).contains(&rules.lights()) => Err(NoLesson::Lights),
            2 | 3 | 5 | 7 => Ok(()),
            colors => Err(NoLesson::Colors(colors)),
        }
    }

    /// The lesson on turning `board` off. `watch` may cut the search for a lighter solution short.
    ///
    /// # Errors
    ///
    /// The rules are not [admitted](Self::admit), or the board does not fit them.
    pub fn new(rules: &Rules, board: Board, watch: Watch<'_>) -> Result<Self, NoLesson> {
        Self::admit(rules)?;
        let (colors, vector) = (rules.colors(), board.levels());
        let answer = Solver::new(rules)?.solve(board, watch)?;
        let equation = |(light, right)| {
            let entries = rules.places().map(|(x, y)| {
                rules.changed_by(x, y).iter().filter(|&&it| it == light).count() as u8
            });
            entries.chain([right]).collect()
        };
        let system: Vec<Vec<u8>> =
            rules.places().zip(multiple(&vector, colors - 1, colors)).map(equation).collect();
        let elimination = Elimination::new(system.clone(), colors);
        Ok(Self { colors, vector, system, elimination, answer })
    }

    /// The first 32 solutions, and the solver's if it is not among them.
    pub fn sums(&self) -> Vec<Sum> {
        let (Answer::Solved(solution), Ok(particular)) =
            (&self.answer, self.elimination.particular())
        else {
            return Vec::new();
        };
        let (colors, kernel) = (self.colors, self.elimination.kernel());
        let power = |exponent: usize| usize::from(colors).saturating_pow(exponent as u32);
        let digit = |number: usize, place| (number / power(place) % usize::from(colors)) as u8;
        let factors = |number| (0..kernel.len()).map(|place| digit(number, place)).collect();
        let mut all: Vec<Vec<u8>> = (0..power(kernel.len()).min(MAX_SUMS)).map(factors).collect();
        // A solution's free unknowns are its factors.
        let lightest = solution.presses().levels();
        let chosen = Vec::from_iter(self.elimination.free.iter().map(|&col| lightest[col]));
        all.extend((!all.contains(&chosen)).then(|| chosen.clone()));
        let sum = |factors: Vec<u8>| {
            let mut presses = particular.clone();
            for (q, &factor) in kernel.iter().zip(&factors) {
                add_multiple(&mut presses, q, factor, colors);
            }
            Sum { is_chosen: factors == chosen, factors, presses }
        };
        all.into_iter().map(sum).collect()
    }

    /// The lesson as JSON, in which a vector is a string of digits.
    pub fn report(&self, about: About) -> impl Serialize {
        let Self { vector, system, elimination, answer, .. } = self;
        Document {
            vector: digits(vector),
            matrix: system.iter().map(|row| digits(&row[..vector.len()])).collect(),
            steps: &elimination.steps,
            rank: elimination.pivots.len(),
            free: &elimination.free,
            kernel: elimination.kernel().iter().map(|x| digits(x)).collect(),
            particular: elimination.particular().ok().map(|x| digits(&x)),
            verdict: Verdict::new(about, elimination.free.len(), answer),
        }
    }
}
