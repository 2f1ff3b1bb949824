//! Every command with its flags, and the JSON keys that the jobs give.

use anyhow::{Context, Result, ensure};
use clap::{Arg, Command};
use serde_json::Value;

use super::Listing;
use crate::{jobs, workspace};

pub(super) fn flags() -> Listing {
    let mut listing = Listing::new();
    list_flags(&mathgames_cli::program().command(), "mathgames", &mut listing);
    listing
}

fn list_flags(command: &Command, path: &str, listing: &mut Listing) {
    listing.insert(path.to_owned());
    let places =
        (1..).zip(command.get_positionals()).map(|(at, it)| (format!("argument {at}"), it));
    let flags = command.get_arguments().flat_map(|flag| spellings(flag).map(move |it| (it, flag)));
    for (name, argument) in places.chain(flags) {
        let takes_value = !argument.is_positional() && argument.get_action().takes_values();
        listing.insert(format!("{path} {name}{}", if takes_value { " VALUE" } else { "" }));
        if argument.get_action().takes_values() {
            let values = argument.get_possible_values();
            listing
                .extend(values.iter().map(|value| format!("{path} {name} = {}", value.get_name())));
        }
    }
    for member in command.get_subcommands() {
        list_flags(member, &format!("{path} {}", member.get_name()), listing);
    }
}

fn spellings(flag: &Arg) -> impl Iterator<Item = String> {
    let long = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
    long.map(|name| format!("--{name}")).chain(flag.get_short().map(|letter| format!("-{letter}")))
}

/// Runs every job with `--json`, and lists each key with its type under the job's command.
pub(super) fn json_keys() -> Result<Listing> {
    let (program, jobs) = (workspace::build_mathgames()?, jobs::quick("")?);
    let root = mathgames_cli::program().command();
    let mut untried = leaves(&root, "");
    untried.remove("serve");
    let mut listing = Listing::new();
    jobs::walk(&program, &jobs, |job, jobs::Run { before, .. }| {
        let (command, depth) = job.target(&root);
        let path = job.words[..depth].join(" ");
        untried.remove(&path);
        if matches!(command.get_name(), "play" | "quiz") {
            return Ok(());
        }
        let mut job = job.clone();
        job.words.push("--json".to_owned());
        let output = job.run(&program, before.lay_out()?.path())?;
        // Where `-o` names the report, nothing is left for standard output.
        if !output.is_empty() || !job.has("-o") {
            let document = serde_json::from_slice(&output).context("expected one JSON document")?;
            list_keys(&document, &format!("mathgames {path} "), &mut listing);
        }
        Ok(())
    })?;
    ensure!(untried.is_empty(), "xtask/jobs.txt has no line for {untried:?}");
    Ok(listing)
}

fn leaves(command: &Command, path: &str) -> Listing {
    if !command.has_subcommands() {
        return [path.trim().to_owned()].into();
    }
    let members = command.get_subcommands();
    members.flat_map(|member| leaves(member, &format!("{path} {}", member.get_name()))).collect()
}

fn list_keys(value: &Value, path: &str, listing: &mut Listing) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| list_keys(item, &format!("{path}[]"), listing));
            "array"
        }
        Value::Object(members) => {
            for (key, member) in members {
                // Such keys are data, as in a histogram.
                let key = if key.parse::<u128>().is_ok() { "N" } else { key };
                list_keys(member, &format!("{path}.{key}"), listing);
            }
            return;
        }
    };
    listing.insert(format!("{path} {kind}"));
}
