//! The `serve` command.

use std::io::{self, Write};
use std::path::PathBuf;

use cli_kit::{Context, Outcome, Result, Run};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use crate::connections::MAX_CONNECTIONS;
use crate::{Server, Settings};

/// The first line of the help.
pub const ABOUT: &str = "Serve every game to the browser, and to the phones in the room";

cli_kit::export_command!(Task);

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Serve every game to the browser, and to the phones in the room
    #[command(after_help = "Examples:
  mathgames serve
  mathgames serve --lan --data rooms")]
    #[non_exhaustive]
    Serve {
        /// The port to listen on; 0 takes any that is free [default: 8357, or a free one if that is taken]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Let in every device on the local network, and show a QR code for them
        #[arg(long)]
        lan: bool,
        /// Keep games in this folder, so that they outlast the server
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// Answer under this host name too, as behind a proxy; may be given several times
        #[arg(long = "allow-host", value_name = "NAME", value_parser = host_name)]
        allowed_hosts: Vec<String>,
    },
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        let Self::Serve { port, lan, data, allowed_hosts } = self;
        // Some systems allow only 256 connections and files unless they are asked.
        let _ = rlimit::increase_nofile_limit(2 * MAX_CONNECTIONS as u64);
        let server = Server::bind(Settings { port, lan, data, allowed_hosts })?;
        let addresses = json!({ "url": server.url(), "lan_urls": server.lan_urls() });
        context.report(&addresses, |out| welcome(out, &server, context.color()))?;
        if lan && server.lan_urls().is_empty() {
            context.note("This computer is on no network, so no other device can reach it.");
        }
        if context.rng_if_seeded().is_some() {
            context.note("--seed is not used: it would tell every hand. A page takes its own.");
        }
        // Every move is saved before it is answered, so Ctrl-C needs no farewell.
        server.run(std::future::pending())?;
        Ok(Outcome::Yes)
    }
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let is_name = text.parse::<axum::http::uri::Authority>().is_ok() && !text.contains(['@', '*']);
    is_name.then(|| text.to_owned()).ok_or("expected only a name, such as games.example:8443")
}

fn welcome(out: &mut dyn Write, server: &Server, color: bool) -> io::Result<()> {
    writeln!(out, "Open {} in a browser. Ctrl-C stops the server.", server.url())?;
    let [first, others @ ..] = server.lan_urls() else { return Ok(()) };
    writeln!(out, "\nOn any device on this network, open {first}\n")?;
    let code = QrCode::new(first).map_err(io::Error::other)?;
    // Blocks stand for the light squares, as suits a dark terminal; colour makes sure of it.
    let mut picture = code.render();
    for line in picture.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build().lines() {
        match color {
            true => writeln!(out, "\x1b[97;40m{line}\x1b[0m")?,
            false => writeln!(out, "{line}")?,
        }
    }
    others.iter().try_for_each(|other| writeln!(out, "or {other}"))
}
