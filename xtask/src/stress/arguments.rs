//! Each value of each job, replaced in turn by absurd ones. Every run must answer or refuse.

use std::collections::BTreeSet;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};
use clap::Command;

use crate::jobs::{self, Files, Job};

const NUMBERS: [&str; 7] = [
    "0",
    "-1",
    "1000000",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "1000000000000000000000000000000000000000000",
];
const OTHERS: [&str; 4] = ["", "1e308", "NaN", "1..4294967295"];
/// 2 GiB, and 10 seconds of processor time, so that a busy machine fails no run.
const CAPPED: &str = r#"ulimit -v 2097152 && ulimit -t 10 && exec "$0" "$@""#;

/// Returns how many runs went wrong.
pub(super) fn run(program: &Path, jobs: &[Job]) -> Result<usize> {
    let root = mathgames_cli::program().command();
    let (mut runs, mut faults, mut tried) = (0, 0, BTreeSet::new());
    jobs::walk(program, jobs, |job, jobs::Run { before, .. }| {
        let (command, depth) = job.target(&root);
        let mut variants = with_values_replaced(job, depth);
        if tried.insert(job.words[..depth].to_vec()) {
            variants.extend([command, &root].into_iter().flat_map(|it| with_flags_added(job, it)));
        }
        for mut variant in variants {
            // Work that is long by right is asked to stop.
            let stoppable = command.get_arguments().any(|it| it.get_long() == Some("time-limit"));
            if stoppable && !variant.has("--time-limit") {
                variant.words.extend(["--time-limit", "0.2"].map(String::from));
            }
            runs += 1;
            if let Some(fault) = fault_of(&variant, program, before)? {
                println!("mathgames {variant}\n    {fault}");
                faults += 1;
            }
        }
        Ok(())
    })?;
    println!("{runs} runs");
    Ok(faults)
}

/// Each value as a whole, and each number inside one such as `5x5` or `3,7,8`.
fn with_values_replaced(job: &Job, depth: usize) -> Vec<Job> {
    let mut variants = Vec::new();
    let values = job.words.iter().enumerate().skip(depth).filter(|(_, it)| !it.starts_with('-'));
    for (at, word) in values {
        let mut words: BTreeSet<String> =
            NUMBERS.iter().chain(&OTHERS).map(|&it| it.into()).collect();
        let is_digit = |byte: &u8| byte.is_ascii_digit();
        let mut start = 0;
        for run in word.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b)) {
            let (head, tail) = (&word[..start], &word[start + run.len()..]);
            if is_digit(&run[0]) {
                words.extend(NUMBERS.map(|number| format!("{head}{number}{tail}")));
            }
            start += run.len();
        }
        variants.extend(words.into_iter().map(|word| {
            let mut variant = job.clone();
            variant.words[at] = word;
            variant
        }));
    }
    variants
}

/// Each flag that takes a value and that the job leaves out.
fn with_flags_added(job: &Job, command: &Command) -> Vec<Job> {
    let flags = command.get_arguments().filter(|flag| flag.get_action().takes_values());
    let flags = flags.filter_map(|flag| Some(format!("--{}", flag.get_long()?)));
    let added = |flag: String| {
        NUMBERS.iter().chain(&OTHERS).map(move |&value| {
            let mut variant = job.clone();
            variant.words.extend([flag.clone(), value.to_owned()]);
            variant
        })
    };
    flags.filter(|flag| !job.has(flag)).flat_map(added).collect()
}

fn fault_of(job: &Job, program: &Path, files: &Files) -> Result<Option<String>> {
    let (folder, mut errors) = (files.lay_out()?, tempfile::tempfile()?);
    let mut capped = job.clone();
    capped.words.splice(..0, ["-c".into(), CAPPED.into(), program.display().to_string()]);
    let mut command = capped.command(Path::new("sh"), folder.path())?;
    // Each thread's stack and heap count against the cap.
    command.env("RAYON_NUM_THREADS", "2").stdout(Stdio::piped()).stderr(errors.try_clone()?);
    let mut child = command.spawn()?;
    // An answer that has begun to stream is an answer. The closed pipe then ends it.
    let answer = child.stdout.take().context("no standard output")?;
    io::copy(&mut answer.take(1 << 20), &mut io::sink())?;
    let status = child.wait()?;
    let mut message = Vec::new();
    errors.rewind()?;
    errors.take(300).read_to_end(&mut message)?;
    let message = String::from_utf8_lossy(&message).trim().replace('\n', " ");
    Ok(match status.code() {
        Some(0 | 1 | 3) => None,
        Some(2) if message.contains("error: ") => None,
        _ => Some(format!("{status}: {message}")),
    })
}
