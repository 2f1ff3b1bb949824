//! `cargo xtask site`: the page and its routes as plain files, for any host and any sub-path.
//!
//! All but `index.html`, the service worker, the manifest and the manual is in a folder named after its
//! content, so a browser can never mix the files of two versions.

mod manual;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use resvg::{tiny_skia, usvg};
use serde_json::json;

use crate::workspace::{self, output_of, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// Every browser that runs the page has SIMD. The searches need the stack that they have natively.
const FLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608";
/// The server's, but for what only a header can say, and with leave to compile WebAssembly.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                      img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'self'";
const NOTICES: [&str; 7] = [
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "crates/cardprint/assets/font/OFL.txt",
    "crates/cardprint/assets/symbols/NOTICE.md",
    "crates/word-basket/assets/IPADIC-NOTICE",
    "crates/word-basket/assets/SCOWL-NOTICE",
    "crates/word-basket/assets/SUDACHI-NOTICE",
];

type Files = BTreeMap<String, Vec<u8>>;

#[derive(clap::Args)]
pub(crate) struct Site {
    /// The folder to write it into. An earlier version there is left, for the tabs that still use it
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The cargo of a toolchain that has the target wasm32-unknown-unknown [default: this one]
    #[arg(long, value_name = "PATH")]
    cargo: Option<PathBuf>,
}

impl Site {
    pub(crate) fn run(self) -> Result<()> {
        let mut files = Files::new();
        add_folder(&root().join("crates/mathgames-web/page"), "page", &mut files)?;
        let mut take = |name: &str| {
            anyhow::Ok(String::from_utf8(files.remove(name).context("the page lacks a file")?)?)
        };
        let (front, worker) = (take("page/index.html")?, take("page/service-worker.js")?);
        files.retain(|name, _| !name.ends_with(".d.ts") && name != "page/style/font.css");
        for side in [192, 512] {
            files.insert(format!("icon-{side}.png"), icon(&files["page/logo.svg"], side)?);
        }
        let notices = NOTICES.map(|path| fs::read_to_string(root().join(path)));
        files.insert(
            "notices.txt".into(),
            notices.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n\n").into(),
        );
        files.insert("font.bin".into(), gzip(cardprint::FONT)?);
        for part in ["core", "play", "print"] {
            files.insert(format!("{part}.bin"), pack(&self.compile(part)?)?);
        }

        let mut hasher = DefaultHasher::new();
        (&files, &front, &worker).hash(&mut hasher);
        let version = format!("v-{:016x}", hasher.finish());
        let front = front_page(&front, &version)?;
        files.insert("front.txt".into(), front.clone().into());
        // The largest last, so that a game is ready to play offline before the printer is.
        let mut names = Vec::from_iter(files.keys());
        names.sort_by_key(|name| {
            ["core.bin", "play.bin", "print.bin", "font.bin"].iter().position(|last| last == name)
        });
        let worker = replaced(&worker, "\"VERSION\"", &json!(version).to_string())?;
        let worker = replaced(&worker, "[\"FILES\"]", &json!(names).to_string())?;

        for (name, bytes) in &files {
            self.write(&format!("{version}/{name}"), bytes)?;
        }
        for (name, bytes) in manual::files()? {
            self.write(&format!("manual/{name}"), &bytes)?;
        }
        self.write("manifest.json", manifest(&version).as_bytes())?;
        self.write("service-worker.js", worker.as_bytes())?;
        self.write("index.html", front.as_bytes())?;
        let size = |name: &str| files[name].len() as f64 / 1e6;
        println!(
            "Wrote {}: modules of {:.2} MB to judge and solve, {:.2} MB to play and {:.2} MB to \
             print, and a font of {:.2} MB.",
            self.output.display(),
            size("core.bin"),
            size("play.bin"),
            size("print.bin"),
            size("font.bin"),
        );
        Ok(())
    }

    /// `mathgames-wasm` with this one feature.
    fn compile(&self, feature: &str) -> Result<Vec<u8>> {
        let mut cargo = workspace::cargo();
        if let Some(path) = &self.cargo {
            cargo = Command::new(path);
            cargo
                .current_dir(root())
                .env("RUSTC", path.with_file_name(format!("rustc{}", env::consts::EXE_SUFFIX)));
        }
        // A folder of its own, since another compiler would build everything beside it anew.
        let folder = workspace::target()?.join("wasm");
        cargo.args([
            "rustc",
            "--locked",
            "--profile=site",
            "--package=mathgames-wasm",
            "--crate-type=cdylib",
        ]);
        cargo
            .args([
                "--target",
                TARGET,
                "--no-default-features",
                "--features",
                feature,
                "--target-dir",
            ])
            .arg(&folder);
        output_of(
            cargo
                .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", FLAGS)
                .env_remove("RUSTFLAGS"),
        )
        .with_context(|| {
            format!("the site needs the target {TARGET}: `rustup target add {TARGET}`")
        })?;
        Ok(fs::read(folder.join(TARGET).join("site/mathgames_wasm.wasm"))?)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.output.join(name);
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn add_folder(folder: &Path, name: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{name}/{}", entry.file_name().display());
        match entry.file_type()?.is_dir() {
            true => add_folder(&entry.path(), &name, files)?,
            false => _ = files.insert(name, fs::read(entry.path())?),
        }
    }
    Ok(())
}

/// A module in the form that `unpack` in the page's `lib/door/engine.js` describes.
fn pack(module: &[u8]) -> Result<Vec<u8>> {
    let font = cardprint::FONT;
    let (place, code) = match module.windows(font.len()).position(|bytes| bytes == font) {
        Some(place) => (place, [&module[..place], &module[place + font.len()..]].concat()),
        None => (0, module.to_vec()),
    };
    Ok([&u32::try_from(place)?.to_le_bytes()[..], &gzip(&code)?].concat())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// The server's front page, with what the site needs in place of the server.
fn front_page(served: &str, version: &str) -> Result<String> {
    let head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="{version}/icon-192.png" />
    <link rel="license" href="{version}/notices.txt" />
    <title>"#
    );
    let page = replaced(served, "<html ", "<html data-door=\"worker\" ")?;
    let page =
        replaced(&page, "    <link rel=\"stylesheet\" href=\"page/style/font.css\" />\n", "")?;
    replaced(&replaced(&page, "<title>", &head)?, "\"page/", &format!("\"{version}/page/"))
}

fn replaced(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "the page no longer has {old:?}");
    Ok(text.replace(old, new))
}

fn manifest(version: &str) -> String {
    let icon = |side| json!({ "src": format!("{version}/icon-{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png" });
    let manifest = json!({
        "name": "mathgames",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f8f4ea",
        "theme_color": "#2b2740",
        "icons": [icon(192), icon(512)],
    });
    format!("{manifest:#}\n")
}

fn icon(logo: &[u8], side: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(logo, &usvg::Options::default())?;
    let mut picture = tiny_skia::Pixmap::new(side, side).context("an icon has pixels")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
    Ok(picture.encode_png()?)
}
