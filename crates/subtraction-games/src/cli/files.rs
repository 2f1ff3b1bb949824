//! Checking the names of a command's files before its work begins.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use cli_kit::Result;

/// Refuses a file that has no folder to go in, and two names for one file.
pub(super) fn check_outputs<const N: usize>(outputs: [&Option<PathBuf>; N]) -> Result<()> {
    let mut targets = Vec::new();
    for path in outputs.into_iter().flatten() {
        let target = target_of(path).with_context(|| format!("cannot write {}", path.display()))?;
        ensure!(
            !targets.contains(&target),
            "{} is named for two outputs; give each a name of its own",
            path.display()
        );
        targets.push(target);
    }
    Ok(())
}

/// The same for every name of a file, whether or not it exists yet.
fn target_of(path: &Path) -> Result<PathBuf> {
    if path == Path::new("-") {
        return Ok(path.to_owned());
    }
    ensure!(!path.is_dir(), "it is a folder");
    cli_kit::locate(path)
}
