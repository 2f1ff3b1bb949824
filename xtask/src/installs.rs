//! `cargo xtask installs`: the last commit, installed and depended on in every way that users do.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::jobs;
use crate::workspace::{self, cargo, output_of};

/// Each game's crate, which names its binary too, and its subcommand of `mathgames`.
const GAMES: [(&str, &str); 11] = [
    ("daifugo", "daifugo"),
    ("dobble", "dobble"),
    ("finite-field", "field"),
    ("lightsout", "lightsout"),
    ("nqueens", "nqueens"),
    ("octal-games", "octal"),
    ("prime-games", "prime"),
    ("ricochet", "ricochet"),
    ("sasuge", "sasuge"),
    ("subtraction-games", "subtraction"),
    ("trig-mnemonic", "trig"),
];
/// The other libraries that are of use with no command line. `cardprint` is the drawing code itself.
const SHARED: [&str; 4] = ["mathgames-base", "seating", "tabletop", "word-basket"];
/// What a library without its default features must not bring.
const HEAVY: [&str; 7] = ["axum", "clap", "crossterm", "krilla", "ratatui", "resvg", "tokio"];
const LARGEST_PACKAGE: u64 = 10_000_000;
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub(crate) struct Installs {
    /// Try only this way [default: all]
    way: Option<Way>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Way {
    /// `cargo install --git`
    Git,
    /// `cargo install` of what `cargo package` makes
    Package,
    /// A new project that depends on one crate, without its default features
    Library,
}

impl Installs {
    pub(crate) fn run(self) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let site = Site { folder: scratch.path(), target: workspace::target()?.join("installs") };
        let mut clone = Command::new("git");
        output_of(clone.args(["clone", "--quiet"]).arg(workspace::root()).arg(site.checkout()))?;
        let wanted = |way| self.way.is_none_or(|only| only == way);
        if wanted(Way::Git) {
            site.install_each("git", |name| {
                Ok(vec!["--git".into(), site.repository(), name.to_owned()])
            })?;
        }
        if wanted(Way::Package) {
            site.unpack()?;
            site.install_each("its package", |name| site.patched(name))?;
        }
        if wanted(Way::Library) {
            let games = GAMES.map(|(name, _)| name);
            games.iter().chain(&SHARED).try_for_each(|name| site.depend_on(name))?;
        }
        Ok(())
    }
}

/// A scratch folder outside the checkout, and the folder that all its builds share.
struct Site<'a> {
    folder: &'a Path,
    target: PathBuf,
}

impl Site<'_> {
    fn checkout(&self) -> PathBuf {
        self.folder.join("checkout")
    }

    fn repository(&self) -> String {
        format!("file://{}", self.checkout().display())
    }

    fn unpacked(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}-{VERSION}"))
    }

    /// Cargo in `folder`, building as fast as it can.
    fn cargo(&self, folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut cargo = cargo();
        cargo
            .args(arguments)
            .arg("--quiet")
            .current_dir(folder)
            .env("CARGO_TARGET_DIR", &self.target);
        for setting in
            ["opt-level=0", "debug=false", "incremental=false", "package.cardprint.opt-level=0"]
        {
            cargo.arg(format!("--config=profile.dev.{setting}"));
        }
        cargo
    }

    /// Installs `mathgames` and every game from the `source` of its crate, and runs its jobs.
    fn install_each(&self, way: &str, source: impl Fn(&str) -> Result<Vec<String>>) -> Result<()> {
        for (name, subcommand) in [("mathgames-cli", "")].into_iter().chain(GAMES) {
            let root = tempfile::tempdir()?;
            let mut install = self.cargo(self.folder, &["install", "--debug", "--locked"]);
            output_of(install.args(source(name)?).arg("--root").arg(root.path()))?;
            let program = root.path().join("bin").join(name.trim_end_matches("-cli"));
            let jobs = jobs::quick(subcommand)?;
            for mut job in jobs.iter().cloned() {
                job.words.drain(..usize::from(!subcommand.is_empty()));
                job.run(&program, root.path())?;
            }
            if subcommand.is_empty() {
                fetch_page(&program)?;
            }
            println!("{name} installs from {way}, and runs {} jobs", jobs.len());
        }
        Ok(())
    }

    fn unpack(&self) -> Result<()> {
        let arguments = ["package", "--workspace", "--no-verify", "--locked"];
        output_of(&mut self.cargo(&self.checkout(), &arguments))?;
        for name in workspace::crates()? {
            let package = self.target.join(format!("package/{name}-{VERSION}.crate"));
            let size = fs::metadata(&package)?.len();
            ensure!(size < LARGEST_PACKAGE, "{name} packs into {size} bytes");
            output_of(Command::new("tar").arg("-xzf").arg(package).current_dir(self.folder))?;
            for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
                let text = fs::read(self.unpacked(&name).join(licence)).ok();
                ensure!(
                    text == Some(fs::read(self.checkout().join(licence))?),
                    "{name}: no {licence}"
                );
            }
        }
        Ok(())
    }

    /// The arguments that install an unpacked crate, with its siblings from their own folders.
    fn patched(&self, name: &str) -> Result<Vec<String>> {
        let lock_path = self.unpacked(name).join("Cargo.lock");
        let lock = fs::read_to_string(&lock_path)?;
        let mut siblings = workspace::crates()?;
        siblings.retain(|it| it != name && lock.contains(&format!("name = \"{it}\"")));
        let patch =
            |it: &String| format!("--config=patch.crates-io.{it}.path={:?}", self.unpacked(it));
        let patches: Vec<String> = siblings.iter().map(patch).collect();
        // This moves the siblings in the lock file to their folders, and changes nothing else there.
        let mut tree = self.cargo(&self.unpacked(name), &["tree", "--prefix=none"]);
        for line in output_of(tree.args(&patches))?.lines() {
            let sibling = siblings.iter().find(|it| line.split(' ').next() == Some(it));
            let is_local = |it: &String| line.contains(&*self.unpacked(it).to_string_lossy());
            ensure!(sibling.is_none_or(is_local), "{name} takes {line} from a registry");
        }
        Ok([patches, vec!["--path".into(), self.unpacked(name).display().to_string()]].concat())
    }

    fn depend_on(&self, name: &str) -> Result<()> {
        let project = self.folder.join(format!("uses-{name}"));
        fs::create_dir_all(project.join("src"))?;
        let manifest = format!(
            "[package]\nname = \"user\"\nedition = \"2024\"\n\n[dependencies]\n\
             {name} = {{ git = {:?}, default-features = false }}\n",
            self.repository()
        );
        fs::write(project.join("Cargo.toml"), manifest)?;
        let main = format!("use {} as _;\nfn main() {{}}\n", name.replace('-', "_"));
        fs::write(project.join("src/main.rs"), main)?;
        output_of(&mut self.cargo(&project, &["run"]))?;
        let tree = output_of(&mut self.cargo(&project, &["tree", "--prefix=none"]))?;
        let heavy = tree.lines().find(|line| HEAVY.iter().any(|it| line.starts_with(it)));
        ensure!(heavy.is_none(), "the library {name} brings {}", heavy.unwrap_or_default());
        println!("{name} builds as a library alone");
        Ok(())
    }
}

/// Checks that `mathgames serve` has its page.
fn fetch_page(program: &Path) -> Result<()> {
    let mut server = Command::new(program);
    let mut server = server.args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn()?;
    let mut said = BufReader::new(server.stdout.take().context("no standard output")?).lines();
    let mut fetch = || -> Result<String> {
        let address =
            |line: String| Some(line.split(' ').find(|it| it.starts_with("http://"))?.to_owned());
        let address = said.find_map(|line| address(line.ok()?)).context("serve gave no address")?;
        Ok(ureq::get(address).call()?.body_mut().read_to_string()?)
    };
    let page = fetch();
    server.kill()?;
    server.wait()?;
    ensure!(page?.contains("<html"), "serve has no page");
    Ok(())
}
