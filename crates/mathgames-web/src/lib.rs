#![doc = include_str!("../README.md")]

mod app;
pub mod cli;
mod connections;
mod error;
mod folder;
mod guard;
mod hosts;
mod intake;
mod pace;
mod page;
mod relay;
mod rooms;
mod server;
mod switchboard;
mod system;
mod work;

pub use server::{Server, Settings};
