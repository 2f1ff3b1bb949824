//! The door itself: whether it is up, and how others reach it.

use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};

use crate::Route;
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::{Query, Svg};

const MAX_QR_BYTES: usize = 500;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("health", health).about("Whether the server is up."),
        Route::get("qr", qr).about("A QR code."),
    ]
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Health {
    /// Always `ok`.
    status: &'static str,
    /// The program's.
    version: &'static str,
    /// The addresses for other devices.
    lan_urls: Vec<String>,
}

fn health(call: &Call<'_>, (): ()) -> Result<Health> {
    let lan_urls = call.lan_urls.to_vec();
    Ok(Health { status: "ok", version: env!("CARGO_PKG_VERSION"), lan_urls })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Link {
    text: String,
}

fn qr(_: &Call<'_>, Query(Link { text }): Query<Link>) -> Result<Svg> {
    at_most(text.len(), MAX_QR_BYTES, "bytes in a QR code")?;
    let markup = QrCode::new(text).map_err(Error::bad_input)?.render::<svg::Color<'_>>().build();
    Ok(Svg { markup, cache_control: "no-store" })
}
