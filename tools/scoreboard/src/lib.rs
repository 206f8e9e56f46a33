//! The high-score site that re-runs every game.
//!
//! [`Server::start`] runs it inside any program, and [`Command`] is what its operator can do.

mod accounts;
mod api;
mod cache;
mod events;
mod http;
mod judging;
mod live;
mod operator;
mod pages;
mod pool;
mod roms;
mod rooms;
mod site;
mod store;
mod tables;

pub use http::server::{Config, Server};
pub use operator::Command;
