//! Exhaustive search of a small position, 512 branches at a time.
//!
//! Each bit of a [`Lanes`] belongs to another position in the tree. One sweep over the squares
//! finds the forced queens and the dead ends of all of them, with no branch to mispredict. The
//! survivors are packed onto a stack, and each is later split in two on its shortest line.

use std::ops::Range;

use super::node::Node;
use super::pool::Pool;
use super::{Found, Goal};
use crate::error::poll;
use crate::kernel::{LANES, Lanes, Vectorized};
use crate::{Error, Watch};

/// A square as one of its row or column sees it.
#[derive(Clone, Copy)]
struct Member {
    square: u32,
    /// The other three lines through it.
    others: [u32; 3],
}

/// A row or column.
struct Line {
    number: usize,
    members: Range<usize>,
}

/// The search of one settled node.
pub(super) struct Sliced<'a> {
    node: &'a Node,
    goal: Goal,
    watch: Watch<'a>,
    /// The rows and columns, those best to branch on first.
    lines: Vec<Line>,
    members: Vec<Member>,
}

/// Working memory for a block of positions.
struct Block {
    /// For each line, where it has no queen yet.
    vacant: Vec<Lanes>,
    /// For each square, where it has a queen.
    queens: Vec<Lanes>,
    /// For each member of the line in hand, where it is open.
    open: Vec<Lanes>,
}

impl<'a> Sliced<'a> {
    pub(super) fn new(node: &'a Node, goal: Goal, watch: Watch<'a>) -> Self {
        let mut end = 0;
        let line = |(number, &size): (usize, &u32)| {
            end += size as usize;
            Line { number, members: end..end }
        };
        let mut lines: Vec<Line> =
            node.sizes()[..2 * node.missing].iter().enumerate().map(line).collect();
        let mut members = vec![Member { square: 0, others: [0; 3] }; end];
        for (square, candidate) in node.candidates.iter().enumerate() {
            let [row, column, rising, falling] = candidate.lines;
            for (own, crossing) in [(row, column), (column, row)] {
                let range = &mut lines[own as usize].members;
                range.start -= 1;
                members[range.start] =
                    Member { square: square as u32, others: [crossing, rising, falling] };
            }
        }
        let costs = node.branching_costs();
        lines.sort_by(|a, b| costs[a.number].total_cmp(&costs[b.number]));
        Self { node, goal, watch, lines, members }
    }

    /// Splits each position on its shortest line: `taken` gets a queen on that line's first open
    /// square, and `passed` loses that square. Returns the lanes that had a choice.
    #[inline(always)]
    fn split(
        &self,
        taken: &mut [Lanes],
        passed: &mut [Lanes],
        at_least: &mut [[Lanes; 3]],
    ) -> Lanes {
        let (mut has_two, mut has_three) = (Lanes::NONE, Lanes::NONE);
        for (line, at_least) in self.lines.iter().zip(at_least.iter_mut()) {
            let [mut one, mut two, mut three, mut four] = [Lanes::NONE; 4];
            for member in &self.members[line.members.clone()] {
                let open = taken[member.square as usize];
                four |= three & open;
                three |= two & open;
                two |= one & open;
                one |= open;
            }
            *at_least = [two, three, four];
            has_two |= two & !three;
            has_three |= three & !four;
        }
        passed.copy_from_slice(taken);
        let mut split = Lanes::NONE;
        for (line, &[two, three, four]) in self.lines.iter().zip(at_least.iter()) {
            let chosen = two & !(three & has_two) & !(four & has_three) & !split;
            if !chosen.any() {
                continue;
            }
            split |= chosen;
            let mut seen = Lanes::NONE;
            for member in &self.members[line.members.clone()] {
                let square = member.square as usize;
                let open = taken[square] & chosen;
                taken[square] &= !seen;
                passed[square] &= !open | seen;
                seen |= open;
            }
        }
        split
    }

    /// Places forced queens until few positions have any more, and returns the lanes not refuted.
    ///
    /// A queen from before is the only square left in her row, so she is simply forced again.
    #[inline(always)]
    fn propagate(&self, squares: &[Lanes], mut live: Lanes, block: &mut Block) -> Lanes {
        let (vacant, queens) = (&mut block.vacant[..], &mut block.queens[..squares.len()]);
        vacant.fill(Lanes::ALL);
        queens.fill(Lanes::NONE);
        let few = live.count() / 4;
        loop {
            let mut changed = Lanes::NONE;
            for line in &self.lines {
                let needy = vacant[line.number] & live;
                if !needy.any() {
                    continue;
                }
                let members = &self.members[line.members.clone()];
                let (mut one, mut two) = (Lanes::NONE, Lanes::NONE);
                for (member, open) in members.iter().zip(&mut block.open) {
                    let [a, b, c] = member.others;
                    *open = squares[member.square as usize]
                        & vacant[a as usize]
                        & vacant[b as usize]
                        & vacant[c as usize];
                    two |= one & *open;
                    one |= *open;
                }
                live &= one | !needy;
                let forced = needy & one & !two;
                if !forced.any() {
                    continue;
                }
                changed |= forced;
                vacant[line.number] &= !forced;
                for (member, &open) in members.iter().zip(&block.open) {
                    let queen = open & forced;
                    queens[member.square as usize] |= queen;
                    for other in member.others {
                        vacant[other as usize] &= !queen;
                    }
                }
            }
            if (changed & live).count() <= few {
                return live;
            }
        }
    }

    /// Leaves in `squares` only the queens and the squares that they do not attack.
    #[inline(always)]
    fn record(&self, squares: &mut [Lanes], block: &Block) {
        let known = self.node.candidates.iter().zip(&block.queens);
        for (open, (candidate, &queens)) in squares.iter_mut().zip(known) {
            let [a, b, c, d] = candidate.lines;
            let vacant = |line: u32| block.vacant[line as usize];
            *open = *open & vacant(a) & vacant(b) & vacant(c) & vacant(d) | queens;
        }
    }

    fn solution(&self, solved: Lanes, block: &Block) -> Found {
        let lane = (0..LANES).find(|&lane| solved.contains(lane)).expect("a lane is solved");
        let squares = self.node.candidates.iter().zip(&block.queens);
        let queens = squares.filter(|(_, queens)| queens.contains(lane)).map(|(c, _)| c.square);
        Found { count: 1, first: Some(self.node.placed.iter().copied().chain(queens).collect()) }
    }
}

impl Vectorized for Sliced<'_> {
    type Output = Result<Found, Error>;

    #[inline(always)]
    fn run(self) -> Self::Output {
        let squares = self.node.candidates.len();
        let mut pool = Pool::new(squares);
        let (mut taken, mut passed) = (vec![Lanes::NONE; squares], vec![Lanes::NONE; squares]);
        let mut at_least = vec![[Lanes::NONE; 3]; self.lines.len()];
        let mut block = Block {
            vacant: vec![Lanes::NONE; self.node.sizes().len()],
            queens: vec![Lanes::NONE; squares],
            open: vec![Lanes::NONE; self.node.missing],
        };
        let mut count = 0;
        for step in 1_u64.. {
            let live = pool.pop(&mut taken);
            if !live.any() {
                break;
            }
            let split = self.split(&mut taken, &mut passed, &mut at_least);
            for (squares, live) in [(&mut passed, live & split), (&mut taken, live)] {
                let live = self.propagate(squares, live, &mut block);
                let mut solved = live;
                for &vacant in &block.vacant[self.node.family(0)] {
                    solved &= !vacant;
                }
                if self.goal == Goal::First && solved.any() {
                    return Ok(self.solution(solved, &block));
                }
                count += solved.count() as u128;
                if (live & !solved).any() {
                    self.record(squares, &block);
                    pool.push(squares, live & !solved);
                }
            }
            if step % 256 == 0 {
                poll(self.watch, 0.0)?;
            }
        }
        Ok(Found { count, first: None })
    }
}
