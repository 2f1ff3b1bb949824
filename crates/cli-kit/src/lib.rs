#![doc = include_str!("../README.md")]

mod arguments;
mod context;
mod export;
mod files;
mod input;
#[cfg(feature = "play")]
pub mod play;
mod program;
mod progress;
mod shard;
mod table;

pub use anyhow::{Error, Result};
pub use context::Context;
pub use files::{Batch, Held, Shared, write_private};
pub use input::Input;
pub use mathgames_base::Watch;
pub use program::{Outcome, Program, Run};
pub use progress::{Progress, TimeLimit};
pub use shard::{Desk, Job, Ledger, Shard, Sharding};
pub use table::{Align, Table};
