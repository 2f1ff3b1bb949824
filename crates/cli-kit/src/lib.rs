//! What the mathgames commands share: the common flags, input, output, exit codes and progress.
//!
//! A game defines its subcommands once, as a clap [`Subcommand`](clap::Subcommand) that implements
//! [`Run`]. Its own binary and `mathgames` both mount that type through a [`Program`].
//!
//! ```
//! use cli_kit::{Context, Outcome, Program, Result, Run};
//!
//! #[derive(clap::Subcommand)]
//! enum Command {
//!     /// Say whether a number is even
//!     #[command(after_help = "Example:\n  mathgames parity even 4")]
//!     Even { number: u32 },
//! }
//!
//! impl Run for Command {
//!     fn run(self, context: &Context) -> Result<Outcome> {
//!         let Command::Even { number } = self;
//!         let even = number % 2 == 0;
//!         context.report(&serde_json::json!({ "even": even }), |out| {
//!             writeln!(out, "{number} is {}", if even { "even" } else { "odd" })
//!         })?;
//!         Ok(Outcome::from(even))
//!     }
//! }
//!
//! let program = Program::<Command>::new("parity", "Odd or even").mounted_as("parity");
//! let help = program.command().find_subcommand_mut("even").unwrap().render_help();
//! assert!(help.to_string().contains("  parity even 4"));
//! // `main` is then `program.main()`.
//! ```

mod context;
mod input;
mod output;
#[cfg(feature = "play")]
pub mod play;
mod program;
mod progress;
mod shard;
mod table;

pub use anyhow::{Error, Result};
pub use context::Context;
pub use input::{Input, read_bytes};
pub use output::{Batch, ensure_apart, locate, write_file};
pub use program::{Outcome, Program, Run};
pub use progress::{Progress, TimeLimit};
pub use shard::{Job, Ledger, Shard, Sharding};
pub use table::{Align, Table};
