//! What every route shares: who is let in, and the form of refusals.

use serde_json::json;

use crate::client::Served;

#[test]
fn the_page_and_its_files_are_served() {
    let server = Served::new();
    assert_eq!(server.get("health").ok()["status"], "ok");
    let page = server.send("GET", "", &[], &[]);
    assert!(page.text().contains("<title>mathgames</title>"));
    assert!(
        page.headers["content-security-policy"].to_str().unwrap().contains("default-src 'self'")
    );
    let script = server.send("GET", "page/app.js", &[], &[]);
    assert!(script.headers["content-type"].to_str().unwrap().contains("javascript"));
    let known = ("if-none-match", script.headers["etag"].to_str().unwrap());
    assert_eq!(server.send("GET", "page/app.js", &[known], &[]).status, 304);
    server.send("GET", "page/api.d.ts", &[], &[]).refused(404, "not_found");
    server.send("GET", "page/..%2FCargo.toml", &[], &[]).refused(404, "not_found");
}

#[test]
fn foreign_origins_and_host_names_are_refused() {
    let server = Served::new();
    let health = |header| server.send("GET", "api/v1/health", &[header], &[]);
    for header in [
        ("host", "games.example"),
        ("origin", "http://games.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
    ] {
        health(header).refused(403, "foreign");
    }
    server.send("GET", "", &[("host", "games.example")], &[]).refused(403, "foreign");
    health(("origin", server.url.trim_end_matches('/'))).ok();
    assert_eq!(server.send("GET", "", &[("sec-fetch-site", "cross-site")], &[]).status, 200);
}

#[test]
fn a_name_can_be_allowed_and_a_person_is_told_how() {
    let server = Served::with(&["--allow-host", "games.example"]);
    let proxied = [("host", "games.example"), ("origin", "https://games.example")];
    server.send("GET", "api/v1/health", &proxied, &[]).ok();
    let page = server.send("GET", "", &[("host", "other.local"), ("accept", "text/html")], &[]);
    assert_eq!(page.status, 403);
    assert!(page.text().contains("<code>mathgames serve --lan --allow-host NAME"));
}

#[test]
fn every_refusal_is_json() {
    let server = Served::new();
    server.get("nothing").refused(404, "not_found");
    server.post("health", json!({})).refused(405, "wrong_method");
    server.get("qr").refused(400, "bad_input");
    server.get(&format!("qr?text={}", "a".repeat(501))).refused(413, "too_large");
    server.post("nqueens/puzzle", json!([5, "1"])).refused(400, "bad_input");
    server.send("POST", "api/v1/rooms", &[], b"{}").refused(400, "bad_input");
    server.post("rooms", json!("a".repeat(1 << 20))).refused(413, "too_large");
}

#[test]
fn an_address_past_the_limit_is_not_read() {
    let server = Served::new();
    let status = |letters| server.get(&format!("health?{}", "a".repeat(letters))).status;
    assert_eq!([status(31 << 10), status(32 << 10)], [200, 431]);
}
