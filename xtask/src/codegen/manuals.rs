//! The command reference, man pages and shell completions, all from the command line itself.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use clap::Command;
use clap_complete::{Generator, Shell};

use super::{Generated, notice};

const SHELLS: [Shell; 4] = [Shell::Bash, Shell::Fish, Shell::PowerShell, Shell::Zsh];

pub(super) fn files() -> Result<Vec<Generated>> {
    let mut root = mathgames_cli::program().command().disable_help_subcommand(true).term_width(100);
    root.build();
    let commands = with_descendants(&root);
    let mut files = vec![reference(&commands)?];
    for command in commands {
        files.push(man_page(command)?);
    }
    for shell in SHELLS {
        files.push(completions(shell, root.clone())?);
    }
    Ok(files)
}

fn with_descendants(command: &Command) -> Vec<&Command> {
    let members = command.get_subcommands().filter(|member| !member.is_hide_set());
    [command].into_iter().chain(members.flat_map(with_descendants)).collect()
}

/// The words that start the command, such as `mathgames dobble print`.
fn path(command: &Command) -> &str {
    command.get_bin_name().unwrap_or(command.get_name())
}

fn reference(commands: &[&Command]) -> Result<Generated> {
    let mut text = format!("<!-- {} -->\n\n# Command reference\n\n", notice("manuals"));
    text += "The common options of the first section go with every command.\n\n";
    text += "| Command | Does |\n|---|---|\n";
    for command in commands.iter().filter(|command| !command.has_subcommands()) {
        let (path, about) = (path(command), command.get_about().unwrap_or_default());
        writeln!(text, "| [`{path}`](#{}) | {about} |", path.replace(' ', "-"))?;
    }
    for (index, &command) in commands.iter().enumerate() {
        let mut shown = command.clone().mut_args(|arg| {
            let hide = arg.is_hide_set() || index > 0 && arg.is_global_set();
            arg.hide(hide)
        });
        let help = shown.render_help().to_string();
        write!(text, "\n## {}\n\n```text\n{}\n```\n", path(command), help.trim_end())?;
    }
    Ok(Generated { path: "docs/commands.md".into(), text })
}

fn man_page(command: &Command) -> Result<Generated> {
    let page = clap_mangen::Man::new(command.clone()).source("mathgames");
    let mut text = format!(".\\\" {}\n", notice("manuals")).into_bytes();
    page.render(&mut text)?;
    let path = Path::new("docs/man").join(page.get_filename());
    Ok(Generated { path, text: String::from_utf8(text)? })
}

fn completions(shell: Shell, mut root: Command) -> Result<Generated> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "mathgames", &mut script);
    // At the end, since zsh and PowerShell both care what comes first.
    let text = format!("{}\n# {}\n", String::from_utf8(script)?.trim(), notice("manuals"));
    Ok(Generated { path: Path::new("docs/completions").join(shell.file_name("mathgames")), text })
}
