//! Each job that writes, killed at random moments. Every file must then be whole, old or new.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::jobs::{self, Files, Job, Run};

const KILLS: usize = 25;
const KILLS_OF_A_LONG_JOB: usize = 3;
/// The flags whose files pass through many states, and are checked by going on from them.
const GROWING: [&str; 4] = ["--bests", "--checkpoint", "--record", "--resume"];
const EARLIER: &[u8] = b"what an earlier run wrote";

/// Returns how many runs went wrong.
pub(super) fn run(program: &Path, jobs: &[Job]) -> Result<usize> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut killed, mut while_writing, mut faults) = (0, 0, 0);
    jobs::walk(program, jobs, |job, Run { before, after, output, duration }| {
        let (mut before, mut after) = (before.clone(), after.clone());
        // The file that keeps standard output is not written by the program.
        if let Some(name) = &job.output {
            for files in [&mut before, &mut after] {
                files.0.remove(Path::new(name));
            }
        }
        if after.0 == before.0 {
            return Ok(());
        }
        if !GROWING.iter().any(|flag| job.has(flag)) {
            let new = after.0.keys().filter(|&path| !before.0.contains_key(path));
            before.0.extend(new.map(|path| (path.clone(), EARLIER.into())).collect::<Vec<_>>());
        }
        for _ in 0..if job.is_long { KILLS_OF_A_LONG_JOB } else { KILLS } {
            let folder = before.lay_out()?;
            let mut command = job.command(program, folder.path())?;
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            std::thread::sleep(duration.mul_f64(rng.random()));
            child.kill()?;
            killed += usize::from(child.wait()?.code().is_none());

            let mut left = Files::read(folder.path())?;
            let is_draft = |path: &Path| path.to_string_lossy().contains(".draft-");
            while_writing += usize::from(left.0.keys().any(|path| is_draft(path)));
            left.0.retain(|path, _| !is_draft(path));
            let verdict = check_files(job, &left, &before, &after)
                .and_then(|()| go_on(job, program, folder.path(), output));
            if let Err(fault) = verdict {
                println!("mathgames {job}\n    {fault:#}");
                faults += 1;
            }
        }
        Ok(())
    })?;
    println!("{killed} runs were killed, {while_writing} of them in the middle of a write");
    ensure!(killed > 0, "no job that writes was killed");
    Ok(faults)
}

fn value_of<'a>(job: &'a Job, flag: &str) -> Option<&'a String> {
    job.words.iter().skip_while(|&word| word != flag).nth(1)
}

fn check_files(job: &Job, left: &Files, before: &Files, after: &Files) -> Result<()> {
    for path in before.0.keys() {
        ensure!(left.0.contains_key(path), "{} is lost", path.display());
    }
    let growing = GROWING.map(|flag| value_of(job, flag).map(Path::new));
    for (path, bytes) in left.0.iter().filter(|(path, _)| !growing.contains(&Some(path))) {
        let whole = [before, after].iter().any(|files| files.0.get(path) == Some(bytes));
        ensure!(whole, "{} is neither what it was nor what it becomes", path.display());
    }
    Ok(())
}

/// A record must replay, bests must open, and a checkpoint must lead to the `answer` of a run that was
/// left alone.
fn go_on(job: &Job, program: &Path, folder: &Path, answer: &[u8]) -> Result<()> {
    let readers = [("--record", "replay"), ("--resume", "replay"), ("--bests", "bests --bests")];
    for (flag, reader) in readers {
        if let Some(file) = value_of(job, flag).filter(|name| folder.join(name).exists()) {
            let game = job.words.iter().map(String::as_str).take_while(|&word| word != "play");
            let mut reading = job.clone();
            reading.words =
                game.chain(reader.split(' ')).chain([&**file]).map(From::from).collect();
            reading.run(program, folder)?;
        }
    }
    if job.has("--checkpoint") {
        ensure!(job.run(program, folder)? == answer, "going on gives another answer");
    }
    Ok(())
}
