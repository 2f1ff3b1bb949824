//! The algebra of one set of rules, done once for all of its boards.

use std::fmt;

use std::sync::OnceLock;

use crate::chase::Chase;
use crate::lightest::Kernel;
use crate::peel::Peeled;
use crate::{Answer, Board, Error, Rules, Solution, UNWATCHED, Watch, Witness, residues};

/// The most bytes that the quiet patterns may take when written out light by light.
const MAX_KERNEL_BYTES: u64 = 1 << 28;

/// Solves, analyses and makes the boards of one set of [`Rules`].
///
/// Two solutions of a board differ by a *quiet pattern*: presses that together change nothing.
///
/// ```
/// use lightsout::{Rules, Solver, UNWATCHED};
///
/// let rules = Rules::grid(5, 5)?;
/// let solver = Solver::new(&rules)?;
/// assert_eq!(solver.nullity(), 2);
/// let answer = solver.solve(rules.all_on(), UNWATCHED)?;
/// assert_eq!(answer.solution().unwrap().count(), 15);
/// # Ok::<(), lightsout::Error>(())
/// ```
pub struct Solver {
    rules: Rules,
    engine: Engine,
    kernel: OnceLock<Kernel>,
}

enum Engine {
    Chase(Chase),
    Peeled(Peeled),
}

impl Solver {
    /// Prepares to solve the boards of `rules`.
    ///
    /// # Errors
    ///
    /// Two colours with the cross and no holes have only the limits of [`Board`]. Other rules may
    /// have 2^20 cells, and leave 8,192 presses open when the lights are chased (4,096 with more than
    /// two colours): about one for each column and hole, and at worst one for each vertex of a graph.
    pub fn new(rules: &Rules) -> Result<Self, Error> {
        Self::watched(rules, UNWATCHED)
    }

    /// As [`new`](Self::new), with a `watch` on the elimination that other rules need.
    ///
    /// One with up to 64 open presses takes no longer than solving a board, and is never stopped.
    ///
    /// # Errors
    ///
    /// Those of `new`, and [`Error::Stopped`].
    pub fn watched(rules: &Rules, watch: Watch<'_>) -> Result<Self, Error> {
        let engine = match rules.is_chased() {
            true => Engine::Chase(Chase::new(rules.width(), rules.height(), rules.is_torus())),
            false => Engine::Peeled(Peeled::new(rules, watch)?),
        };
        Ok(Self { rules: rules.clone(), engine, kernel: OnceLock::new() })
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The fewest quiet patterns that generate all of them. For a prime number of colours, that is
    /// the dimension of the kernel. At 0, every board has exactly one solution.
    pub fn nullity(&self) -> usize {
        match &self.engine {
            Engine::Chase(chase) => chase.nullity(),
            Engine::Peeled(peeled) => peeled.orders().len(),
        }
    }

    /// For each of the [`quiet_patterns`](Self::quiet_patterns), how often it can be pressed before
    /// nothing is left of it. That is the number of colours if it is prime, and otherwise a divisor.
    ///
    /// A solvable board has the product of these as its number of solutions, and one board in that
    /// many is solvable.
    pub fn quiet_orders(&self) -> Vec<u8> {
        match &self.engine {
            Engine::Chase(chase) => vec![2; chase.nullity()],
            Engine::Peeled(peeled) => peeled.orders(),
        }
    }

    /// How many solutions a solvable board has, or `u64::MAX` if there are more.
    pub(crate) fn solution_count(&self) -> u64 {
        self.quiet_orders().into_iter().fold(1, |count, order| count.saturating_mul(order.into()))
    }

    /// [`nullity`](Self::nullity) quiet patterns of which all others are sums, made one at a time.
    pub fn quiet_patterns(&self) -> impl Iterator<Item = Board> {
        let patterns: Box<dyn Iterator<Item = Board>> = match &self.engine {
            Engine::Chase(chase) => Box::new(chase.quiet_patterns()),
            Engine::Peeled(peeled) => Box::new(
                (0..self.nullity()).map(|index| self.rules.board_of(&peeled.quiet_pattern(index))),
            ),
        };
        patterns
    }

    /// Some solution, or a witness. Under the classic rules it is made in the board's own memory.
    ///
    /// # Errors
    ///
    /// The board does not fit the rules.
    pub fn solve_any(&self, board: Board) -> Result<Answer, Error> {
        self.rules.check(&board)?;
        let found = match &self.engine {
            Engine::Chase(chase) => {
                chase.solve(board).map_err(|weights| Witness { weights, sum: 1 })
            }
            Engine::Peeled(peeled) => {
                let levels = board.levels();
                let witness = |weights: Vec<u8>| Witness {
                    sum: residues::dot(&weights, &levels, self.rules.colors()),
                    weights: self.rules.board_of(&weights),
                };
                peeled.solve(&levels).map(|presses| self.rules.board_of(&presses)).map_err(witness)
            }
        };
        Ok(found.map_or_else(Answer::Unsolvable, |presses| {
            let minimal = self.nullity() == 0 || presses.is_off();
            Answer::Solved(Solution { presses, minimal })
        }))
    }

    /// The solution with the fewest presses, or a witness.
    ///
    /// The search uses all of rayon's threads, and its result does not depend on their number. It
    /// calls `watch` now and then with the share that is done. If `watch` stops it, or there are too
    /// many solutions to compare (over 2^48, or 2^40 with more colours) and no bound settles the
    /// matter, the result is the best found and is not [minimal](Solution::is_minimal).
    ///
    /// # Errors
    ///
    /// The board does not fit the rules.
    pub fn solve(&self, board: Board, watch: Watch<'_>) -> Result<Answer, Error> {
        // A press of the cross toggles at most five lights.
        let floor =
            if self.rules.is_chased() && self.nullity() > 0 { board.sum().div_ceil(5) } else { 0 };
        Ok(match self.solve_any(board)? {
            Answer::Solved(Solution { presses, minimal: false }) if presses.sum() <= floor => {
                Answer::Solved(Solution { presses, minimal: true })
            }
            Answer::Solved(Solution { presses, minimal: false }) => {
                Answer::Solved(self.lighten(presses, watch))
            }
            settled => settled,
        })
    }

    /// The board with all lights alike that takes the fewest presses, and the answer for it. If there
    /// is none, it is the board with all off, and its witness.
    ///
    /// # Errors
    ///
    /// The board does not fit the rules.
    pub fn solve_alike(&self, board: &Board, watch: Watch<'_>) -> Result<(Board, Answer), Error> {
        self.nearest(board, (0..self.rules.colors()).map(|level| self.rules.all_at(level)), watch)
    }

    /// The same among any `targets`, of which there must be one.
    pub(crate) fn nearest(
        &self,
        board: &Board,
        targets: impl Iterator<Item = Board>,
        watch: Watch<'_>,
    ) -> Result<(Board, Answer), Error> {
        let solve = |target: Board| {
            self.solve(self.rules.difference(board.clone(), &target)?, watch).map(|it| (target, it))
        };
        let answers = targets.map(solve).collect::<Result<Vec<_>, _>>()?;
        let is_sure = answers
            .iter()
            .all(|(_, it)| !matches!(it, Answer::Solved(Solution { minimal: false, .. })));
        let cost = |(_, answer): &(Board, Answer)| {
            if let Answer::Solved(it) = answer { it.count() } else { u64::MAX }
        };
        let mut best = answers.into_iter().min_by_key(cost).ok_or(Error::Empty)?;
        if let Answer::Solved(solution) = &mut best.1 {
            solution.minimal = is_sure;
        }
        Ok(best)
    }

    /// The lightest presses found that do what `presses` do.
    pub(crate) fn lighten(&self, presses: Board, watch: Watch<'_>) -> Solution {
        if self.nullity() == 0 || presses.is_off() {
            return Solution { presses, minimal: true };
        }
        if let Engine::Chase(chase) = &self.engine
            && chase.can_lighten(self.kernel_fits())
        {
            return chase.lighten(presses, watch);
        }
        let Some(kernel) = self.kernel() else { return Solution { presses, minimal: false } };
        let mut levels = presses.levels();
        let minimal = kernel.lighten(&mut levels, watch);
        Solution { presses: self.rules.board_of(&levels), minimal }
    }

    fn kernel_fits(&self) -> bool {
        self.rules.lights() * self.nullity() as u64 <= MAX_KERNEL_BYTES
    }

    /// The quiet patterns written out, unless they would take too much memory.
    pub(crate) fn kernel(&self) -> Option<&Kernel> {
        let generators = || match &self.engine {
            Engine::Chase(chase) => {
                chase.quiet_patterns().map(|quiet| (2, quiet.levels())).collect()
            }
            Engine::Peeled(peeled) => peeled.generators(),
        };
        let make = || Kernel::new(self.rules.colors(), generators());
        self.kernel_fits().then(|| self.kernel.get_or_init(make))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
