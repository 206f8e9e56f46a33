//! The real program, run as an operator runs it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use upright_board::{Controls, Setup};
use upright_rack::{Rack, Replay, Rom, Session, Terms};

use super::{Client, Database};

pub fn program() -> Command {
    let path = std::env::var_os("CARGO_BIN_EXE_upright-scoreboard").expect("cargo sets this for tests");
    let mut command = Command::new(path);
    command.env_remove("UPRIGHT_DATABASE");
    command
}

/// A server in a process of its own, which is killed outright on drop.
pub struct Process {
    pub child: Child,
    pub client: Client,
}

impl Process {
    pub fn serve(database: &Database, options: &[&str]) -> Self {
        Self::start(program().args(["--database", &database.url]).args(options))
    }

    pub fn start(command: &mut Command) -> Self {
        command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().expect("no server").unwrap();
        Self { child, client: Client::new(line.rsplit(' ').next().unwrap().into()) }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A game of the first built-in cartridge, which its pilot plays for a while and then abandons.
pub fn real_game(seed: u64, piloted_frames: u32) -> Replay {
    played_on(Rack::built_in().roms().next().unwrap(), seed, piloted_frames)
}

pub fn played_on(rom: &Rom, seed: u64, piloted_frames: u32) -> Replay {
    let mut session = Session::start(rom, Setup::new(rom.info(), seed), Terms::default()).unwrap();
    while !session.ended() {
        let piloted = session.replay().frames() < piloted_frames;
        let controls = if piloted { session.pilot().unwrap() } else { [Controls::NONE; 2].into() };
        session.step(controls).unwrap();
    }
    session.replay().clone()
}
