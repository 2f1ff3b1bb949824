//! `dobble print` against another generator, and the largest decks, as whole commands in CPU time.
//!
//! For printing, a contender's arguments are a folder of 57 pictures and an empty folder to write
//! in, and its answer is the number of cards. The pictures are `dobble/symbols57` under `--data`,
//! or else the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::binary;
use super::case::{Case, Places};
use super::contender::{Contender, Timing};

const INK_SEEDS: u32 = 10;
/// A pixel is ink if one of its channels is darker than this.
const WHITE: u8 = 240;

pub(super) fn cases() -> Vec<Case> {
    let deck_file = |places: &Places| {
        binary::build()?;
        let path = places.scratch.join("deck.txt").display().to_string();
        binary::run(["dobble", "deck", "-k", "257", "-o", &path])?;
        Ok(vec![path])
    };
    vec![
        Case::new("dobble print 57 cards", prepare_print, print)
            .against(Contender::outside("ThomasParistech").target(50.0))
            .rounds(1),
        Case::new("dobble deck of order 256", deck_file, build_deck).rounds(1),
        Case::new("dobble check of order 256", deck_file, check_deck).rounds(1),
    ]
}

/// Also reports what is not a time: the size of the PDF, and how much of each card is inked.
fn prepare_print(places: &Places) -> Result<Vec<String>> {
    binary::build()?;
    let pictures = match places.data {
        Some(data) => data.join("dobble/symbols57"),
        None => builtin_pictures(&places.scratch.join("pictures"))?,
    };
    let [pictures, out, cards] =
        [pictures, places.scratch.join("out"), places.scratch.join("cards")]
            .map(|path| path.display().to_string());
    fs::create_dir(&out)?;

    let mut shares = Vec::new();
    for seed in (1..=INK_SEEDS).map(|seed| format!("--seed={seed}")) {
        let options = ["--format=png", "--dpi=150", &seed, "-o", &cards];
        binary::run(["dobble", "print", "--images", &pictures].iter().chain(&options))?;
        for entry in fs::read_dir(&cards)? {
            shares.push(100.0 * ink(&entry?.path())?);
        }
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    let least = shares.iter().copied().fold(f64::INFINITY, f64::min);
    println!(
        "ink of {} cards: mean {mean:.1}% (target 50%), least {least:.1}% (target 42%)",
        shares.len()
    );

    let arguments = vec![pictures, out.clone()];
    print(&arguments)?;
    let bytes = fs::metadata(Path::new(&out).join("deck.pdf"))?.len();
    println!("size of the PDF: {:.2} MB (target 3 MB)", bytes as f64 / 1e6);
    Ok(arguments)
}

fn builtin_pictures(folder: &Path) -> Result<PathBuf> {
    let assets = fs::read_dir(crate::root().join("crates/cardprint/assets/symbols"))?;
    let mut paths = assets.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "svg"));
    paths.sort();
    fs::create_dir(folder)?;
    for path in paths.iter().take(57) {
        fs::copy(path, folder.join(path.file_name().context("a picture has a name")?))?;
    }
    Ok(folder.to_owned())
}

/// The share of the card, which is what is opaque, that is not white.
fn ink(path: &Path) -> Result<f64> {
    let picture = image::open(path)?.into_rgba8();
    let card = picture.pixels().filter(|pixel| pixel[3] == u8::MAX);
    let inked = card.clone().filter(|pixel| pixel.0[..3].iter().any(|&channel| channel < WHITE));
    Ok(inked.count() as f64 / card.count() as f64)
}

fn print(arguments: &[String]) -> Result<Timing> {
    let [pictures, out] = arguments else { bail!("expected two folders") };
    let pdf = format!("{out}/deck.pdf");
    card_count(&["print", "--images", pictures, "--seed=1", "-o", &pdf])
}

fn build_deck(_: &[String]) -> Result<Timing> {
    card_count(&["deck", "-k", "257"])
}

fn check_deck(arguments: &[String]) -> Result<Timing> {
    card_count(&["check", arguments.first().context("expected a file")?])
}

fn card_count(command: &[&str]) -> Result<Timing> {
    #[derive(serde::Deserialize)]
    struct Document {
        card_count: usize,
    }

    let run = binary::run(["dobble", "--json"].iter().chain(command))?;
    let document: Document = serde_json::from_str(&run.output)?;
    Ok(Timing { seconds: run.cpu_seconds, answer: document.card_count.to_string() })
}
