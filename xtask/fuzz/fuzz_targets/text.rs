//! The parsers of the libraries.

#![no_main]

use std::collections::HashSet;
use std::ops::ControlFlow;

use finite_field::Field;
use finite_field::text::{Notation, Reader};
use libfuzzer_sys::{Corpus, fuzz_target};
use lightsout::Rules;
use mathgames_fuzz::{explained, parse, reads_as, round_trip, split, survives_json};
use prime_games::UNWATCHED;
use rand::SeedableRng;
use tabletop::ChaCha8Rng;

fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((name, bytes)) = split(input) else { return Corpus::Reject };
    let text = &*String::from_utf8_lossy(bytes);
    match name {
        "daifugo rules" => daifugo_rules(text),
        "dobble deck" => dobble_deck(text),
        "dobble names" => dobble_names(text),
        "dobble pairs" => dobble_pairs(text),
        "field element" => field_element(text),
        "field polynomial" => field_polynomial(text),
        "field stated" => field_stated(text),
        "lightsout board" => round_trip(text).map(|board| solve_lights(&Rules::of(&board), board)),
        "lightsout flip" => flip(text),
        "lightsout graph" => graph(text),
        "lightsout pbm" => pbm(bytes),
        "lightsout switches" => switches(text),
        "nqueens board" => queens(text),
        "nqueens regions" => regions(text),
        "octal code" => octal_code(text),
        "octal values" => octal_values(text),
        "prime answer" => prime_answer(text),
        "prime cards" => prime_cards(text),
        "prime list" => prime_list(text),
        "prime progress" => prime_progress(text),
        "prime review" => prime_review(text),
        "ricochet moves" => round_trip(text).map(|moves| survives_json::<ricochet::Moves>(&moves)),
        "ricochet puzzles" => ricochet_puzzles(text),
        "sasuge course" => round_trip(text).map(|course| survives_json::<sasuge::Course>(&course)),
        "seating record" => seating_record(text),
        "subtraction list" => parse::<subtraction_games::SetList>(text).map(drop),
        "subtraction moves" => round_trip::<subtraction_games::Moves>(text).map(drop),
        "subtraction set" => set(text),
        "typed text" => typed_text(text),
        "words list" => word_list(text),
        "words word" => word(text),
        "small" => small(text),
        _ => return Corpus::Reject,
    };
    Corpus::Keep
});

/// A watch that stops a search at its first report.
fn stop(_: f64) -> ControlFlow<()> {
    ControlFlow::Break(())
}

fn daifugo_rules(text: &str) -> Option<()> {
    survives_json(&explained(daifugo::Daifugo::new(4).unwrap().with_rules(text))?);
    Some(())
}

fn dobble_deck(text: &str) -> Option<()> {
    let report = parse::<dobble::TypedDeck>(text)?.check(&stop).ok()?;
    report.faults().iter().for_each(|fault| assert_ne!(fault.to_string(), ""));
    let cards: Vec<_> = report.deck()?.cards().collect();
    for (index, card) in cards.iter().enumerate() {
        for other in &cards[..index] {
            assert_eq!(card.iter().filter(|symbol| other.contains(symbol)).count(), 1);
        }
    }
    report.deck()?.completion(&stop);
    Some(())
}

fn dobble_names(text: &str) -> Option<()> {
    let names = parse::<dobble::Names>(text)?;
    let mut seen = HashSet::new();
    assert!(names.as_slice().iter().all(|name| !name.is_empty() && seen.insert(name)));
    explained(seating::Roster::named(names.as_slice())).map(drop)
}

fn dobble_pairs(text: &str) -> Option<()> {
    explained(dobble::Pairs::read(text, &dobble::ListLayout::default())).map(drop)
}

const ORDERS: [u32; 3] = [7, 9, 256];
const NOTATIONS: [Notation; 4] =
    [Notation::Integer, Notation::Hex, Notation::Polynomial, Notation::Power];

/// An element is written in every notation, and read again.
fn field_element(text: &str) -> Option<()> {
    for field in ORDERS.map(|order| Field::new(order).unwrap()) {
        let reader = Reader::new(&field);
        let Some(element) = explained(reader.element(text)) else { continue };
        for written in NOTATIONS.map(|notation| notation.element(element)) {
            assert_eq!(reader.evaluate(&written), Ok(element), "{written}");
        }
    }
    Some(())
}

fn field_polynomial(text: &str) -> Option<()> {
    for field in ORDERS.map(|order| Field::new(order).unwrap()) {
        let reader = Reader::new(&field);
        let read = explained(reader.polynomial(text));
        let Some(polynomial) = read.filter(|it| it.degree() < Some(100)) else { continue };
        let written = Notation::Integer.polynomial(&polynomial);
        assert_eq!(reader.polynomial(&written), Ok(polynomial), "{written}");
    }
    Some(())
}

/// A field, or a polynomial or a matrix that names its own.
fn field_stated(text: &str) -> Option<()> {
    parse::<Field>(text);
    parse::<finite_field::BigField>(text);
    parse::<finite_field::Matrix>(text);
    parse::<finite_field::Polynomial>(text).map(drop)
}

fn solve_lights(rules: &Rules, board: lightsout::Board) {
    let solver = explained(lightsout::Solver::new(rules));
    let answer = solver.and_then(|solver| explained(solver.solve_any(board.clone())));
    if let Some(solution) = answer.and_then(lightsout::Answer::solution) {
        assert!(rules.apply(board, solution.presses()).unwrap().is_off());
    }
}

fn flip(text: &str) -> Option<()> {
    let puzzle = parse::<lightsout::Puzzle>(text)?;
    solve_lights(&puzzle.rules, puzzle.board);
    Some(())
}

/// The all-on board of every graph has a solution.
fn graph(text: &str) -> Option<()> {
    let rules = Rules::graph(&parse(text)?, true);
    let answer = explained(lightsout::Solver::new(&rules))?.solve_any(rules.all_on()).unwrap();
    let solution = answer.solution().expect("a solution");
    assert!(rules.apply(rules.all_on(), solution.presses()).unwrap().is_off());
    Some(())
}

fn pbm(bytes: &[u8]) -> Option<()> {
    let (board, mut written) = (explained(lightsout::Board::read_pbm(bytes))?, Vec::new());
    board.write_pbm(&mut written).unwrap();
    assert_eq!(lightsout::Board::read_pbm(&written[..]).unwrap(), board);
    Some(())
}

fn switches(text: &str) -> Option<()> {
    let switches = explained(lightsout::Switches::read(text, 4))?;
    let [on, off] = [1, 0].map(|level| vec![level; switches.lights().len()]);
    if let Ok(lightsout::Plan::Presses { times, .. }) = switches.solve(&on, Some(&off), &stop) {
        assert_eq!(switches.after(&on, &times), off);
    }
    Some(())
}

fn queens(text: &str) -> Option<()> {
    use nqueens::{Board, Rules};
    for board in explained(Board::parse_solutions(text)).into_iter().flatten() {
        explained(board.check(Rules::Standard));
    }
    explained(Board::parse_diagonals(text, 2));
    let board = parse::<Board>(text).filter(|board| board.size() <= 12)?;
    let solution = board.complete(&stop).ok()??;
    assert!(board.queens().iter().all(|queen| solution.queens().any(|kept| kept == *queen)));
    assert!(!solution.queens().any(|queen| board.is_blocked(queen)));
    solution.to_string().parse::<Board>().unwrap().check(Rules::Standard).unwrap();
    Some(())
}

fn regions(text: &str) -> Option<()> {
    for puzzle in explained(nqueens::regions::Regions::read(text))?.0 {
        for queens in puzzle.solutions(2, &stop).ok()?.first {
            assert_eq!(queens.len(), puzzle.size() * usize::from(puzzle.stars()));
            assert!(puzzle.ruled_out(&queens).iter().all(|square| !queens.contains(square)));
        }
    }
    Some(())
}

fn octal_code(text: &str) -> Option<()> {
    let mut sequence = octal_games::Sequence::new(round_trip(text)?);
    sequence.reach(100, UNWATCHED).unwrap();
    octal_survives(&sequence);
    Some(())
}

fn octal_values(text: &str) -> Option<()> {
    let mut sequence = explained(octal_games::Sequence::read(text))?;
    explained(sequence.reach(100, UNWATCHED));
    octal_survives(&sequence);
    Some(())
}

fn octal_survives(sequence: &octal_games::Sequence) {
    let mut written = Vec::new();
    sequence.write(&mut written).unwrap();
    let again = octal_games::Sequence::read(str::from_utf8(&written).unwrap()).unwrap();
    assert_eq!((again.game(), again.values()), (sequence.game(), sequence.values()));
}

fn prime_answer(text: &str) -> Option<()> {
    use prime_games::daifugo::{Drill, Quiz};
    let (drill, answer) = text.split_once(' ')?;
    let drill: Drill = serde_json::from_value(drill.into()).ok()?;
    let question = Quiz::new(Some(drill), 3).ok()?.ask(&mut ChaCha8Rng::seed_from_u64(1));
    explained(question.check(answer)).map(drop)
}

fn prime_cards(text: &str) -> Option<()> {
    use prime_games::daifugo::{Card, Field, Hand, Pile, Play};
    round_trip::<Card>(text);
    round_trip::<Hand>(text);
    round_trip::<Pile>(text);
    let play = round_trip::<Play>(text).filter(|play| play.size() <= 12)?;
    let field = Field::empty(false);
    if field.judge(&play).is_accepted() && field.after(&play).top().is_some() {
        assert!(!field.after(&play).judge(&play).is_accepted(), "{play} beats itself");
    }
    Some(())
}

fn prime_list(text: &str) -> Option<()> {
    let list = parse::<prime_games::daifugo::PrimeList>(text)?;
    survives_json(&list);
    prime_games::daifugo::Progress::default().next(Some(&list), 0).map(drop)
}

fn prime_progress(text: &str) -> Option<()> {
    let mut progress = parse::<prime_games::daifugo::Progress>(text)?;
    if let Some(question) = progress.next(None, u32::MAX) {
        progress.note(&question, true, u32::MAX);
    }
    reads_as(&progress.file(), &progress);
    Some(())
}

fn prime_review(text: &str) -> Option<()> {
    use prime_games::daifugo::{Rules, Transcript};
    let transcript = explained(Transcript::read(text, &Rules::tournament()))?;
    serde_json::to_string(&transcript.review(UNWATCHED).unwrap()).unwrap();
    serde_json::to_string(&transcript.positions(UNWATCHED).unwrap()).unwrap();
    Some(())
}

fn ricochet_puzzles(text: &str) -> Option<()> {
    for entry in explained(ricochet::read_puzzles(text))? {
        let puzzle = &entry.puzzle;
        reads_as(&puzzle.to_string(), puzzle);
        reads_as(&puzzle.code(), puzzle);
        survives_json(puzzle);
        let outcome = ricochet::Solver::new().with_max_moves(3).solve(puzzle, &stop);
        outcome.solution().inspect(|moves| puzzle.check(moves).unwrap());
    }
    Some(())
}

/// A stored schedule, as JSON or as a spreadsheet.
fn seating_record(text: &str) -> Option<()> {
    let record = parse::<seating::Record>(text)?;
    assert_eq!(record.roster().count(), record.people().len());
    record.cells_by_round(seating::Language::English);
    record.cells_by_person(seating::Language::English);
    let again: seating::Record = serde_json::to_string(&record).unwrap().parse().unwrap();
    assert_eq!(again.places(), record.places());
    Some(())
}

fn set(text: &str) -> Option<()> {
    let set = round_trip::<subtraction_games::Set>(text)?;
    reads_as(&format!("{set:#}"), &set);
    survives_json(&set);
    assert!(set.least() > 0 && set.contains(set.least()) && set.contains(set.largest()));
    subtraction_games::Formula::of(&set).map(drop)
}

/// Every way to read a text that knows no game.
fn typed_text(text: &str) -> Option<()> {
    use mathgames_base::typed::{self, Hash, Text};
    typed::json(text).inspect(|json| _ = explained(typed::check_unique_keys(json)));
    typed::unnumbered(text.lines());
    let texts = [Hash::Comment, Hash::Mark, Hash::Cell].map(|hash| Text::new(text, hash));
    for text in texts.into_iter().chain([Text::of_names(text)]).filter_map(explained) {
        text.comments().for_each(drop);
        text.lines().rows().map_while(explained).for_each(|row| row.cells().for_each(drop));
        text.lines().grid().map_while(explained).for_each(|(_, cells)| cells.for_each(drop));
        explained(text.lines().lists()).inspect(|list| list.items().for_each(drop));
        let mut lines = text.lines();
        lines.titles(|_| false);
        let count = lines.clone().count();
        let blocks = std::iter::from_fn(|| lines.block(|_| true));
        assert_eq!(blocks.flatten().count(), count);
    }
    Some(())
}

const LANGUAGES: [word_basket::Language; 2] =
    [word_basket::Language::Japanese, word_basket::Language::English];

fn word_list(text: &str) -> Option<()> {
    for language in LANGUAGES {
        explained(word_basket::Dictionary::parse(language, text)).inspect(|dictionary| {
            assert!(dictionary.words().all(|word| dictionary.contains(word)));
            survives_json(dictionary);
        });
    }
    Some(())
}

fn word(text: &str) -> Option<()> {
    use word_basket::{Card, Dictionary, Word};
    for language in LANGUAGES {
        explained(Card::parse(language, text)).inspect(|card| reads_as(&card.to_string(), card));
        explained(Dictionary::built_in(language).read(text));
        explained(Word::new(language, text)).inspect(|word| {
            reads_as(word.as_str(), word);
            assert!(word.is_typed_as(text), "{word} is not typed as {text:?}");
        });
    }
    round_trip::<Word>(text).map(drop)
}

/// What is only a word or a number.
fn small(text: &str) -> Option<()> {
    parse::<cli_kit::TimeLimit>(text);
    round_trip::<cli_kit::Shard>(text);
    round_trip::<daifugo::Card>(text);
    round_trip::<lightsout::Pattern>(text);
    round_trip::<prime_games::Number>(text);
    round_trip::<prime_games::chinchiro::Dice>(text);
    round_trip::<ricochet::Cell>(text);
    round_trip::<tabletop::Card>(text);
    round_trip::<tabletop::Rank>(text);
    parse::<trig_mnemonic::Fit>(text);
    round_trip::<word_basket::Card>(text);
    round_trip::<word_basket::Language>(text);
    round_trip::<word_basket::Letter>(text);
    round_trip::<word_basket::Row>(text).map(drop)
}
