//! The README and the manual say what is so: their examples run, and their links lead somewhere.

#![cfg(unix)]

mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin;

/// Every page, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let inside =
        |folder: &str| fs::read_dir(root.join(folder)).unwrap().map(|it| it.unwrap().path());
    let mut paths = vec![root.join("README.md"), root.join("README.ja.md")];
    paths.extend(["docs", "docs/api", "docs/guides"].into_iter().flat_map(inside));
    paths.extend(inside("crates").map(|folder| folder.join("README.md")));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn console_examples_print_what_they_show() {
    let programs = cargo_bin!("mathgames").parent().unwrap();
    let mut report = String::new();
    for (path, page) in pages() {
        for fault in transcript::faults(&page, tempfile::tempdir().unwrap().path(), programs) {
            report += &format!("{}\n{fault}\n", path.display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// The line for `mathgames`, if it starts that program or a game's own.
fn as_mathgames(line: &str) -> Option<String> {
    if let Some(rest) = line.strip_prefix("cargo run --release -- ") {
        return Some(format!("mathgames {rest}"));
    }
    let (program, rest) = line.split_once(' ')?;
    let subcommand = match program {
        "mathgames" | "mathgames-web" => "",
        "finite-field" => "field",
        "octal-games" | "prime-games" | "subtraction-games" | "trig-mnemonic" => {
            program.split('-').next()?
        }
        "daifugo" | "dobble" | "lightsout" | "nqueens" | "ricochet" | "sasuge" => program,
        _ => return None,
    };
    Some(format!("mathgames {subcommand} {rest}"))
}

/// These are the examples that are slow or need a person.
#[test]
fn shell_examples_are_commands() {
    let mut root = mathgames_cli::program().command();
    let mut report = String::new();
    for (path, page) in pages() {
        let lines = transcript::blocks(&page, "sh").concat();
        for stage in lines.iter().flat_map(|line| line.split(" | ")) {
            if let Some(stage) = as_mathgames(stage).filter(|stage| !stage.contains('$')) {
                let words = shlex::split(&stage).unwrap_or_else(|| panic!("cannot split {stage}"));
                let words = words.into_iter().take_while(|word| word != ">" && word != "<");
                if let Err(error) = root.try_get_matches_from_mut(words) {
                    report += &format!("{}: {stage}\n{error}\n", path.display());
                }
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// The fragment by which a heading is linked to.
fn anchor(heading: &str) -> String {
    let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    kept.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
}

#[test]
fn links_lead_somewhere() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://") && link.contains(['.', '/', '#'])) {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == fragment)
            };
            let found = match fragment {
                "" => target.exists(),
                _ => fs::read_to_string(&target).is_ok_and(has_heading),
            };
            broken.extend((!found).then(|| format!("{}: {link}", path.display())));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
