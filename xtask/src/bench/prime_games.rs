//! `prime-games`: its primality test against GMP's, and its searches at their worst.
//!
//! A test's arguments are `REPEATS FILE`, with a prime on each line; the time is that of one test.
//! For a search, the preparation picks the worst of many hands, and the argument is that hand.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use prime_games::daifugo::{Card, Endgame, Field, Hand, Solution};
use prime_games::{Number, UNWATCHED};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::case::{Case, Places};
use super::contender::{Contender, Timing, Work};

/// How many primality tests `best` may cost.
const TESTS_PER_SEARCH: u32 = 2000;
const DEALS: usize = 1000;
/// Hands with few primes or none, and those where many spellings share a value.
const AWKWARD: [&str; 12] = [
    "AAAA",
    "AAJ",
    "XX",
    "AXX",
    "88889",
    "AAAJJJJ",
    "AAAAJJJJXX",
    "TTTTJJQQQQ",
    "TTTTJJJJQQQQKKKK",
    "AAAA22223333TTTTJJJJQQQQKKKKXX",
    "2222444455556666888TTTTQQQQX",
    "22224444555566668888TTTTQQQQ7",
];

pub(super) fn cases() -> Vec<Case> {
    let gmp = || Contender::python("GMP", "prime_gmpy2.py", "gmpy2");
    let budget = Contender::rust("2,000 tests of that length", budget).target(1.0);
    vec![
        test_case(72).against(gmp().target(1.0)),
        test_case(18).against(gmp()),
        test_case(144).against(gmp()),
        test_case(300).against(gmp().target(1.0)),
        Case::new("prime best, worst hand", |_| Ok(vec![worst_for_best()?]), best).against(budget),
        page_case("plays", plays),
        page_case("finish", finish),
        large_case("primes and cuts", false),
        large_case("with composites", true),
    ]
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn random_prime(digits: usize, rng: &mut ChaCha8Rng) -> Number {
    let mut digit = |place| char::from(b'0' + rng.random_range(u8::from(place == 0)..10));
    let numbers = std::iter::repeat_with(|| (0..digits).map(&mut digit).collect::<String>());
    numbers
        .filter_map(|text| text.parse().ok())
        .find(Number::is_prime)
        .expect("there is no last prime")
}

fn test_case(digits: usize) -> Case {
    let prepare = move |places: &Places| {
        let (path, mut rng) = (places.scratch.join("primes"), rng());
        fs::write(
            &path,
            (0..20).map(|_| format!("{}\n", random_prime(digits, &mut rng))).collect::<String>(),
        )?;
        Ok(vec![(1_000_000 / digits.pow(2)).to_string(), path.display().to_string()])
    };
    Case::new(format!("prime test, {digits} digits"), prepare, test)
}

fn test(arguments: &[String]) -> Result<Timing> {
    let [repeats, path] = arguments else { bail!("expected two arguments") };
    let numbers: Vec<Number> =
        fs::read_to_string(path)?.lines().map(str::parse).collect::<Result<_, _>>()?;
    let tests = numbers.len() * repeats.parse::<usize>()?;
    let count = || numbers.iter().cycle().take(tests).filter(|&n| black_box(n).is_prime()).count();
    let timing = Timing::of(count, |primes| primes);
    Ok(Timing { seconds: timing.seconds / tests as f64, ..timing })
}

fn deal(size: usize, rng: &mut ChaCha8Rng) -> String {
    let mut cards: Vec<Card> = Hand::packs(1).cards().collect();
    cards.shuffle(rng);
    cards[..size].iter().map(Card::to_string).collect()
}

/// The least time of a few runs, so that an interruption is not taken for a hard hand.
fn seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(once).fold(f64::INFINITY, f64::min)
}

fn hand_of(arguments: &[String]) -> Result<Hand> {
    Ok(arguments.first().context("expected a hand")?.parse()?)
}

/// The length of the hand's longest row.
fn digits(hand: &Hand) -> usize {
    hand.cards().map(|card| if card.rank().is_some_and(|rank| rank < 10) { 1 } else { 2 }).sum()
}

/// The mean time of a test of a prime of so many digits.
fn test_seconds(digits: usize) -> f64 {
    let mut rng = rng();
    let primes: Vec<Number> = (0..20).map(|_| random_prime(digits, &mut rng)).collect();
    seconds(5, || primes.iter().filter(|&prime| black_box(prime).is_prime()).count()) / 20.0
}

fn best_seconds(hand: &Hand) -> f64 {
    seconds(3, || hand.best_prime(hand.len(), &Field::default()))
}

/// Of 100 hands of each size up to the whole pack, and the awkward ones, the one that costs the most tests.
fn worst_for_best() -> Result<String> {
    let (mut rng, tests) = (rng(), (1..=72).map(test_seconds).collect::<Vec<_>>());
    let dealt = (1..=54).flat_map(|size| [size; 100]).map(|size| deal(size, &mut rng));
    let hands: Vec<Hand> = dealt
        .chain(AWKWARD.map(String::from))
        .map(|text| text.parse())
        .collect::<Result<_, _>>()?;
    let costs = hands.iter().map(|hand| (best_seconds(hand) / tests[digits(hand) - 1], hand));
    Ok(costs.max_by(|(a, _), (b, _)| a.total_cmp(b)).context("no hands")?.1.to_string())
}

fn best(arguments: &[String]) -> Result<Timing> {
    let hand = hand_of(arguments)?;
    Ok(Timing { seconds: best_seconds(&hand), answer: hand.to_string() })
}

fn budget(arguments: &[String]) -> Result<Timing> {
    let hand = hand_of(arguments)?;
    Ok(Timing {
        seconds: f64::from(TESTS_PER_SEARCH) * test_seconds(digits(&hand)),
        answer: hand.to_string(),
    })
}

fn page_case(command: &str, page: Work) -> Case {
    let prepare = move |_: &Places| {
        let mut rng = rng();
        let time = |hand: String| Ok((page(std::slice::from_ref(&hand))?.seconds, hand));
        let mut times: Vec<(f64, String)> =
            (0..DEALS).map(|_| time(deal(11, &mut rng))).collect::<Result<_>>()?;
        times.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        println!("median deal: {:.2} ms", 1e3 * times[DEALS / 2].0);
        Ok(vec![times.swap_remove(DEALS - 1).1])
    };
    Case::new(format!("prime {command}, first page, worst of {DEALS} deals"), prepare, page)
}

/// Five plays of each size.
fn plays(arguments: &[String]) -> Result<Timing> {
    let hand = hand_of(arguments)?;
    let page = || {
        (1..=hand.len())
            .map(|size| hand.plays(size, &Field::default(), UNWATCHED).take(5).count())
            .sum()
    };
    Ok(Timing::of(page, |plays: usize| format!("{hand} has a page of {plays}")))
}

fn finish(arguments: &[String]) -> Result<Timing> {
    let hand = hand_of(arguments)?;
    let page = || {
        Endgame::new(hand, Field::default())
            .finishes(5, UNWATCHED)
            .map_or(0, |finishes| finishes.ways.len())
    };
    Ok(Timing::of(page, |ways| format!("{hand} has a page of {ways}")))
}

/// A hand of 24 cards against 11 unknown ones, and for every other `seed` a prime to beat. A
/// `max_size` of 0 is none.
fn large_position(seed: u64, max_size: usize, composites: bool) -> Result<Endgame> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let most = if max_size == 0 { 54 } else { max_size };
    loop {
        let laid = if seed.is_multiple_of(2) { 0 } else { rng.random_range(1..=most.min(11)) };
        let cards = deal(24 + laid, rng);
        let field = match cards[24..].parse::<Hand>()?.best_prime(laid, &Field::default()) {
            Ok(top) => Field::showing(top, false)?,
            Err(_) if laid == 0 => Field::default(),
            Err(_) => continue,
        };
        let endgame = Endgame::new(cards[..24].parse()?, field).with_composites(composites);
        return Ok(endgame.with_max_size(most));
    }
}

fn large_case(name: &str, composites: bool) -> Case {
    let prepare = move |_: &Places| {
        let mut worst = (0.0, Vec::new());
        for max_size in [0, 4, 7, 11] {
            let mut tally = std::collections::BTreeMap::new();
            for seed in 0..DEALS as u64 {
                let endgame = large_position(seed, max_size, composites)?;
                let mut solution = Solution::Unknown;
                let time = seconds(1, || endgame.solve(UNWATCHED).map(|found| solution = found));
                *tally.entry(if time < 1.0 { solution.name() } else { "late" }).or_insert(0) += 1;
                if time > worst.0 {
                    worst = (
                        time,
                        vec![seed.to_string(), max_size.to_string(), composites.to_string()],
                    );
                }
            }
            println!("largest play {max_size} (0 is any): {tally:?}");
        }
        Ok(worst.1)
    };
    Case::new(format!("prime finish, 24 cards, {name}, worst position"), prepare, large)
}

fn large(arguments: &[String]) -> Result<Timing> {
    let [seed, max_size, composites] = arguments else { bail!("expected three arguments") };
    let endgame = large_position(seed.parse()?, max_size.parse()?, composites.parse()?)?;
    Ok(Timing::of(|| endgame.solve(UNWATCHED).map_or("refused", |it| it.name()), str::to_owned))
}
