//! Listening.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use axum::routing::any;
use axum::{Router, middleware};
use mathgames_api::{Api, RoomId};
use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::app::App;
use crate::connections::{MAX_CONNECTIONS, serve};
use crate::folder::Folder;
use crate::hosts::Hosts;
use crate::intake::Intake;
use crate::pace::Pace;
use crate::rooms::keep_time;
use crate::switchboard::Switchboard;
use crate::system::System;
use crate::work::Queues;
use crate::{guard, page, relay};

const USUAL_PORT: u16 = 8357;

/// Where a [`Server`] listens, and where it keeps games. By default: on loopback, and in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub(crate) port: Option<u16>,
    pub(crate) lan: bool,
    pub(crate) data: Option<PathBuf>,
    pub(crate) allowed_hosts: Vec<String>,
}

impl Settings {
    /// Listens on this port and no other. 0 is any that is free.
    #[must_use]
    pub fn with_port(self, port: u16) -> Self {
        Self { port: Some(port), ..self }
    }

    /// Lets in other devices, or not.
    #[must_use]
    pub fn with_lan(self, lan: bool) -> Self {
        Self { lan, ..self }
    }

    /// Answers under this host name too, as behind a proxy. It may have a port.
    #[must_use]
    pub fn with_allowed_host(mut self, name: impl Into<String>) -> Self {
        self.allowed_hosts.push(name.into());
        self
    }

    /// Keeps games in this folder, which is made if need be.
    #[must_use]
    pub fn with_data(self, folder: impl Into<PathBuf>) -> Self {
        Self { data: Some(folder.into()), ..self }
    }
}

/// A server that has its port, and answers once it [runs](Self::run).
pub struct Server {
    listener: TcpListener,
    url: String,
    lan_urls: Vec<String>,
    app: Arc<App>,
    changed_rooms: UnboundedReceiver<RoomId>,
}

impl Server {
    /// Takes the port and the data folder.
    ///
    /// # Errors
    ///
    /// Another program has one of them, or the folder cannot be written.
    pub fn bind(settings: Settings) -> io::Result<Self> {
        let listener = listen(&settings)?;
        let folder = settings.data.as_deref().map(Folder::open).transpose()?;
        let port = listener.local_addr()?.port();
        let url = |address| format!("http://{address}:{port}/");
        let lan_urls = settings.lan.then(lan_addresses).transpose()?.unwrap_or_default();
        let lan_urls: Vec<_> = lan_urls.into_iter().map(url).collect();

        let (rooms, (changes, changed_rooms)) = (Switchboard::default(), mpsc::unbounded_channel());
        let system = System { began: Instant::now(), rooms: rooms.clone(), changes };
        let mut api = Api::new(system).with_lan_urls(lan_urls.clone());
        if let Some(folder) = folder {
            api = api.with_store(folder);
        }
        let (intake, queues) = (Intake::new(Pace::USUAL), Queues::default());
        let machine = gethostname::gethostname();
        let hosts = Hosts::new(settings.lan, &machine.to_string_lossy(), settings.allowed_hosts);
        let app = Arc::new(App { hosts, api, intake, queues, rooms });
        Ok(Self { listener, url: url(Ipv4Addr::LOCALHOST), lan_urls, app, changed_rooms })
    }

    /// The page's address on this computer.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Its addresses for other devices, the likeliest first. There are none unless they are let in.
    pub fn lan_urls(&self) -> &[String] {
        &self.lan_urls
    }

    /// Serves until `stop` is ready. It starts a Tokio runtime of its own.
    ///
    /// # Errors
    ///
    /// The operating system refused a thread or the socket.
    ///
    /// # Panics
    ///
    /// It is called within a Tokio runtime. Give it a thread of its own there.
    pub fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(keep_time(self.app.clone(), self.changed_rooms));
            tokio::select! {
                () = serve(listener, router(self.app), MAX_CONNECTIONS, Pace::USUAL) => {}
                () = stop => {}
            }
            Ok(())
        })
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Server").field("url", &self.url).finish_non_exhaustive()
    }
}

/// The way that each request takes.
fn router(app: Arc<App>) -> Router {
    Router::new()
        .route(&format!("{}{{*route}}", relay::PREFIX), any(relay::answer))
        .merge(page::routes())
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

fn listen(settings: &Settings) -> io::Result<TcpListener> {
    let address = if settings.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let bind = |port| {
        TcpListener::bind((address, port)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot listen on port {port}: {error}"))
        })
    };
    match settings.port {
        Some(port) => bind(port),
        None => bind(USUAL_PORT).or_else(|_| bind(0)),
    }
}

/// This computer's addresses. Home routers give out 192.168, and containers' bridges 172.
fn lan_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs()?;
    let mut addresses: Vec<Ipv4Addr> = interfaces
        .into_iter()
        .filter_map(|interface| match interface.addr {
            if_addrs::IfAddr::V4(found) if !found.ip.is_loopback() => Some(found.ip),
            _ => None,
        })
        .collect();
    addresses.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [169, 254, ..] => 3,
        _ => 2,
    });
    Ok(addresses)
}
