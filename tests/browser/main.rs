//! The cabinet in real browsers. These use dist/web as it stands; `tools/test` builds it first.

#[path = "../../src/machine/rack/tests/wasm/cartridge.rs"]
#[allow(dead_code, reason = "the rack's own tests use the rest")]
mod cartridge;
mod controls;
#[path = "../twins/engines/corpus.rs"]
mod corpus;
mod deck;
mod engines;
mod export;
mod files;
mod keyboard;
mod lacking;
mod leaving;
mod links;
mod live;
mod loading;
#[path = "../lua/games.rs"]
#[allow(dead_code, reason = "the tests of the program use the rest")]
mod lua_games;
mod offline;
#[cfg(target_os = "linux")]
mod online;
mod page;
mod picture;
mod play;
mod servers;
mod site;
mod store;
#[cfg(unix)]
mod tournament;
#[cfg(target_os = "linux")]
#[path = "../devices/rig.rs"]
#[allow(dead_code, reason = "the tests of devices use the rest")]
mod window_rig;
