//! `nqueens` against Kluev's counter, QS4, a plain search and CP-SAT, on one thread.
//!
//! For counting and solving, a contender's first argument is the size of the board. The answer is
//! the count, or `valid` for a solution that has been checked.

mod completion;
mod instances;
mod plain_search;
mod qs4;
mod regions;

use std::fs::File;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use nqueens::{Counter, Error, Rules, Solution, UNWATCHED};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::case::{Case, Places};
use super::contender::{Contender, Timing, Work};

/// The backtracker's time varies widely with the seed, so it solves this many boards.
const BACKTRACKED: usize = 20;

pub(super) fn cases() -> Vec<Case> {
    let kluev = || Contender::outside("Kluev").target(2.0);
    let qs4 = || Contender::rust("QS4", solve_by_qs4);
    let backtracker = Contender::rust("backtracker", |arguments| {
        solve_many(arguments, |n, rng| Solution::by_backtracking(n, rng, UNWATCHED))
    });
    let random: Work =
        |arguments| solve_many(arguments, |n, rng| Solution::random(n, rng, UNWATCHED));
    let mut cases = vec![
        sized("count 17", 17, count).against(kluev()).rounds(3),
        sized("count 18", 18, count).against(kluev()).rounds(3),
        sized("solve 10^7 in memory", 10_000_000, solve).against(qs4().target(8.0)),
        sized("solve 10^7 with JSON", 10_000_000, solve_and_write).against(qs4().target(4.0)),
        sized("solve 10^8", 100_000_000, solve).rounds(3),
        sized(&format!("solve 1000, {BACKTRACKED} boards"), 1000, random)
            .against(backtracker)
            .rounds(1),
    ];
    cases.extend(completion::cases());
    cases.push(regions::case());
    cases
}

/// The second argument is a file that a contender may write.
fn sized(name: &str, n: u32, product: Work) -> Case {
    let arguments = move |places: &Places| {
        Ok(vec![n.to_string(), places.scratch.join("queens.json").display().to_string()])
    };
    Case::new(format!("nqueens {name}"), arguments, product)
}

fn size(arguments: &[String]) -> Result<u32> {
    Ok(arguments.first().context("expected a size")?.parse()?)
}

fn use_one_thread() -> Result<()> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?)
}

fn count(arguments: &[String]) -> Result<Timing> {
    use_one_thread()?;
    let n = size(arguments)?;
    let work = || Counter::new(n, Rules::Standard)?.count(UNWATCHED);
    Ok(Timing::of(work, |count| count.unwrap_or_default()))
}

type Solved = Result<Option<Solution>, Error>;

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn solve(arguments: &[String]) -> Result<Timing> {
    let n = size(arguments)?;
    Ok(Timing::of(|| Solution::random(n, &mut rng(), UNWATCHED), |solved| judge(n, [solved])))
}

fn solve_and_write(arguments: &[String]) -> Result<Timing> {
    let (n, path) = (size(arguments)?, arguments.get(1).context("expected a file")?);
    let mut out = BufWriter::with_capacity(1 << 16, File::create(path)?);
    let work = || -> io::Result<Solved> {
        let solved = Solution::random(n, &mut rng(), UNWATCHED);
        serde_json::to_writer(&mut out, &solved.as_ref().ok())?;
        out.flush().map(|()| solved)
    };
    Ok(Timing::of(work, |written| written.map_or("unwritten", |solved| judge(n, [solved]))))
}

fn solve_many(arguments: &[String], solve: fn(u32, &mut ChaCha8Rng) -> Solved) -> Result<Timing> {
    let (n, mut rng) = (size(arguments)?, rng());
    Ok(Timing::of(|| [(); BACKTRACKED].map(|()| solve(n, &mut rng)), |all| judge(n, all)))
}

fn solve_by_qs4(arguments: &[String]) -> Result<Timing> {
    let n = size(arguments)?;
    Ok(Timing::of(|| qs4::solve(n as usize, 1), |columns| verdict(is_solution(n, &columns))))
}

fn judge(n: u32, all: impl IntoIterator<Item = Solved>) -> &'static str {
    let is_good = |solved| matches!(solved, Ok::<Option<Solution>, _>(Some(found)) if is_solution(n, found.columns()));
    verdict(all.into_iter().all(is_good))
}

fn verdict(valid: bool) -> &'static str {
    if valid { "valid" } else { "INVALID" }
}

/// Apart from the product's own check, and small enough to leave the peak memory as it is.
fn is_solution(n: u32, columns: &[u32]) -> bool {
    let n = n as usize;
    let distinct = |line: &dyn Fn(usize, usize) -> usize| {
        let mut seen = vec![0_u64; n / 32 + 1];
        columns.iter().enumerate().all(|(row, &column)| {
            let line = line(row, column as usize);
            seen[line / 64] ^= 1 << (line % 64);
            seen[line / 64] >> (line % 64) & 1 == 1
        })
    };
    columns.len() == n
        && columns.iter().all(|&column| (column as usize) < n)
        && distinct(&|_, column| column)
        && distinct(&|row, column| row + column)
        && distinct(&|row, column| row + n - column)
}
