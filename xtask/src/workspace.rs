//! The checkout: where it is, its crates, and cargo and `mathgames` as programs to run.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// The names of the product's crates, in order.
pub(crate) fn crates() -> Result<Vec<String>> {
    let entries = std::fs::read_dir(root().join("crates"))?;
    let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.retain(|name| root().join("crates").join(name).join("Cargo.toml").exists());
    names.sort();
    Ok(names)
}

/// Cargo, to be run at the top of the checkout.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Runs a command that must succeed, and returns its standard output.
pub(crate) fn output_of(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output();
    let ended = ended.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(ended.status.success(), "{command:?}: {}", ended.status);
    Ok(String::from_utf8(ended.stdout)?)
}

/// The folder that cargo builds in.
pub(crate) fn target() -> Result<PathBuf> {
    let own = env::current_exe()?;
    Ok(own.ancestors().nth(2).context("xtask is not in a target folder")?.to_owned())
}

/// Where `mathgames` is once it is built: beside this program.
pub(crate) fn mathgames() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(format!("mathgames{}", env::consts::EXE_SUFFIX)))
}

/// Builds [`mathgames`] for `cargo xtask`. A debug xtask is run by hand, after `cargo build --workspace`.
pub(crate) fn build_mathgames() -> Result<PathBuf> {
    if !cfg!(debug_assertions) {
        let mut cargo = cargo();
        cargo.args(["build", "--release", "--quiet", "--bin=mathgames"]);
        // Naming xtask too keeps the features of the dependencies, and so their builds, as they are.
        output_of(cargo.args(["--package=mathgames-cli", "--package=xtask"]))?;
    }
    mathgames()
}
