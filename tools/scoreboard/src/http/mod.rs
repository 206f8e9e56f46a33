//! What every request goes through: the server, limits, errors, and the files of the cabinet for browsers.

pub(crate) mod client_address;
pub(crate) mod cookies;
mod cross_site;
pub(crate) mod payload;
pub(crate) mod problem;
pub(crate) mod public_url;
pub(crate) mod rates;
pub(crate) mod server;
pub(crate) mod web;
