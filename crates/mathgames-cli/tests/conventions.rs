//! What every command promises alike: examples, the common flags, exit codes and quiet pipes.

use std::process::Stdio;

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use serde_json::Value;

fn each_command(command: &clap::Command, path: &str, visit: &mut impl FnMut(&str, &clap::Command)) {
    visit(path, command);
    for member in command.get_subcommands() {
        each_command(member, &format!("{path} {}", member.get_name()), visit);
    }
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_slice(
        &cargo_bin_cmd!("mathgames").args(arguments).assert().success().get_output().stdout,
    )
    .unwrap()
}

#[test]
fn every_command_has_examples_that_parse() {
    let root = mathgames_cli::program().command();
    root.clone().debug_assert();
    each_command(&root, "mathgames", &mut |path, command| {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let shown = help.lines().any(|line| format!("{line} ").contains(&format!("{path} ")));
        assert!(shown, "{path} has no example");
        for stage in help.lines().flat_map(|line| line.split(" | ")).map(str::trim) {
            if stage.starts_with("mathgames ") {
                let words = shlex::split(stage)
                    .unwrap()
                    .into_iter()
                    .take_while(|word| word != ">" && word != "<");
                root.clone()
                    .try_get_matches_from(words)
                    .unwrap_or_else(|error| panic!("{stage}\n{error}"));
            }
        }
    });
}

#[test]
fn common_flags_go_before_or_after_the_subcommand() {
    let before =
        json(&["--json", "--seed", "7", "--threads", "1", "dobble", "--quiet", "deck", "-k", "4"]);
    assert_eq!(
        before,
        json(&["dobble", "deck", "-k", "4", "--json", "--seed", "7", "--threads", "3", "--quiet"])
    );
    assert_eq!(before["seed"], "7");
}

#[test]
fn a_drawn_seed_is_reported_and_repeats_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let [first, again] =
        ["first.pdf", "again.pdf"].map(|name| folder.path().join(name).display().to_string());
    let report = json(&["dobble", "print", "-k", "3", "--json", "-o", &first]);
    json(&[
        "dobble",
        "print",
        "-k",
        "3",
        "--json",
        "-o",
        &again,
        "--seed",
        report["seed"].as_str().unwrap(),
    ]);
    assert!(std::fs::read(first).unwrap() == std::fs::read(again).unwrap());
}

#[test]
fn yes_no_and_bad_input_have_their_exit_codes() {
    for (deck, code) in [("1 2\n2 3\n1 3", 0), ("1 2\n3 4", 1), ("", 2)] {
        let mut command = cargo_bin_cmd!("mathgames");
        let output =
            command.args(["dobble", "check", "-", "--json"]).write_stdin(deck).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).is_ok(), code < 2);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in [&[][..], &["--json"]] {
        let mut command = std::process::Command::new(cargo_bin!("mathgames"));
        command.args(["field", "table", "256", "--op", "mul"]).args(format);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
