//! The names under which the server answers. Anybody can point a name of theirs here, and would then
//! share an origin with the page; nobody can do that with a number.

use std::net::IpAddr;

use axum::http::uri::Authority;

#[derive(Debug)]
pub(crate) struct Hosts {
    /// Whether other devices are let in.
    lan: bool,
    /// The computer's own, by which those find it.
    own: Vec<String>,
    /// Those that the user vouches for, each perhaps with a port.
    allowed: Vec<String>,
}

impl Hosts {
    /// `machine` is this computer's host name.
    pub(crate) fn new(lan: bool, machine: &str, allowed: Vec<String>) -> Self {
        let short = machine.split('.').next().unwrap_or_default();
        let own = [machine.to_owned(), short.to_owned(), format!("{short}.local")];
        Self { lan, own: if lan { own.into() } else { Vec::new() }, allowed }
    }

    /// Whether a `Host` header cannot be a stranger's.
    pub(crate) fn has(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().trim_end_matches('.');
        let is_known = |known: &str| [name, host].iter().any(|it| it.eq_ignore_ascii_case(known));
        let is_near = |address: IpAddr| self.lan || address.is_loopback();
        !host.contains('@')
            && (name.trim_matches(['[', ']']).parse().is_ok_and(is_near)
                || is_known("localhost")
                || self.own.iter().chain(&self.allowed).any(|known| is_known(known)))
    }

    /// Whether an `Origin` header is that of the page, at the `host` of its request or behind a proxy,
    /// which may speak HTTPS and may put another name in the request.
    pub(crate) fn has_origin(&self, origin: &str, host: &str) -> bool {
        let Some(("http" | "https", site)) = origin.split_once("://") else { return false };
        site.eq_ignore_ascii_case(host)
            || self.allowed.iter().any(|it| it.eq_ignore_ascii_case(site))
    }
}

#[cfg(test)]
mod tests {
    use super::Hosts;

    #[test]
    fn only_numbers_and_the_given_names_are_the_servers_own() {
        let hosts = |lan| Hosts::new(lan, "Laptop.lan", vec!["games.example".to_owned()]);
        let (alone, shared) = (hosts(false), hosts(true));
        for host in ["localhost", "LocalHost:80", "127.0.0.1:8357", "[::1]:8357", "games.example:1"]
        {
            assert!(alone.has(host) && shared.has(host), "{host}");
        }
        for host in
            ["192.168.0.7:8357", "laptop.local:8357", "laptop.local.", "laptop.lan", "laptop"]
        {
            assert!(!alone.has(host) && shared.has(host), "{host}");
        }
        for host in ["", "other.local", "localhost.example", "127.0.0.1.example", "a@localhost"] {
            assert!(!shared.has(host), "{host}");
        }
        assert!(alone.has_origin("https://games.example", "127.0.0.1:8357"));
        assert!(!alone.has_origin("http://games.example:1", "games.example:8357"));
    }
}
