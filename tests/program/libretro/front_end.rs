//! Works the built core through tools/rig/retro_front_end.c.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use image::RgbImage;
use serde_json::Value;
use upright_board::{HEIGHT, WIDTH};
use upright_rack::Replay;
use upright_testkit::program::{Desk, libretro_core};

use super::sight;

/// The RetroPad's buttons in the order of their ids, by what they do in the cabinet.
const BUTTONS: [&str; 12] = ["a", "y", "coin", "start", "up", "down", "left", "right", "b", "x", "l", "r"];
pub const SETTINGS: &str = "saves/upright/settings.toml";
pub const RECORDS: &str = "saves/upright/records.json";

pub fn in_the_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Compiles a C file against the system's libretro.h.
#[track_caller]
pub fn compile(source: &Path, output: &Path) {
    let mut gcc = Command::new("gcc");
    gcc.args(["-Wall", "-Wextra", "-Werror", "-I/usr/include/libretro-common", "-o"]).args([output, source]);
    let built = gcc.arg("-ldl").output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}

/// Builds the front end in the desk's folder, once.
pub fn program(desk: &Desk) -> PathBuf {
    let program = desk.path("retro_front_end");
    if !program.exists() {
        compile(&in_the_project("tools/rig/retro_front_end.c"), &program);
    }
    program
}

/// The mask of buttons whose names are joined by `+`.
pub fn mask(names: &str) -> u32 {
    names
        .split_terminator('+')
        .map(|name| 1 << BUTTONS.iter().position(|known| *known == name).unwrap())
        .sum()
}

pub fn state_of(replay: &Replay) -> Vec<u8> {
    let replay = replay.to_bytes();
    [b"UPSTATE\x1a".as_slice(), &(replay.len() as u32).to_le_bytes(), &replay].concat()
}

/// Dropping it kills it, as the switch on the wall does.
pub struct FrontEnd<'a> {
    desk: &'a Desk,
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// What the core has done since this was last cleared.
    pub said: Vec<String>,
}

impl<'a> FrontEnd<'a> {
    /// With nothing loaded yet.
    pub fn saving_in(desk: &'a Desk, folder: &str) -> Self {
        let mut command = Command::new(program(desk));
        command
            .arg(libretro_core())
            .arg(folder)
            .env_clear()
            .env("HOME", desk.path(""))
            .current_dir(desk.path(""));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { desk, process, lines, said: Vec::new() }
    }

    pub fn new(desk: &'a Desk) -> Self {
        Self::saving_in(desk, "saves")
    }

    /// With a `.upright` file of this one line loaded.
    pub fn playing(desk: &'a Desk, id: &str) -> Self {
        let mut front_end = Self::new(desk.write("game.upright", id));
        front_end.obeys("load game.upright");
        front_end
    }

    #[track_caller]
    fn accepts(&mut self, command: &str) -> bool {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
        loop {
            match self.lines.next().expect("the front end has died").unwrap().as_str() {
                "ok" => return true,
                "refused" => return false,
                line => self.said.push(line.into()),
            }
        }
    }

    #[track_caller]
    pub fn obeys(&mut self, commands: &str) -> &mut Self {
        for command in commands.split("; ") {
            assert!(self.accepts(command), "{command}: {:?}", self.said.last());
        }
        self
    }

    /// Gives the message that goes with the refusal, if there is one.
    #[track_caller]
    pub fn refuses(&mut self, command: &str) -> String {
        self.said.clear();
        assert!(!self.accepts(command), "{command}");
        self.said_after("message ").concat()
    }

    /// The rest of each line that starts like this.
    pub fn said_after(&self, start: &str) -> Vec<&str> {
        self.said.iter().filter_map(|line| line.strip_prefix(start)).collect()
    }

    /// Each word is a tap of a button, and each number a wait of that many frames.
    #[track_caller]
    pub fn works(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            let (port, name) = step.strip_prefix("p2-").map_or((0, step), |name| (1, name));
            match step.parse::<u32>() {
                Ok(frames) => self.obeys(&format!("run {frames}")),
                Err(_) => self
                    .obeys(&format!("pad {port} {} 0 0 0 0; run 1; pad {port} 0 0 0 0 0; run 3", mask(name))),
            };
        }
        self
    }

    /// Runs at the speed of play until something has come of the disk or the network.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..1200 {
            if is_so(self) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(50));
            self.works("3");
        }
        panic!("waited in vain for {what}");
    }

    pub fn picture(&mut self) -> RgbImage {
        self.obeys("picture picture.rgb");
        RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, self.desk.read("picture.rgb")).unwrap()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        sight::reads(&self.picture(), text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        if !self.shows(text) {
            let kept =
                Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("libretro-{}.png", self.process.id()));
            self.picture().save(&kept).unwrap();
            panic!("{} does not show {text}", kept.display());
        }
        self
    }

    /// The game in play, by way of a save state in the file `state`.
    #[track_caller]
    pub fn game(&mut self) -> Option<Replay> {
        self.obeys("save state");
        let state = self.desk.read("state");
        let length = u32::from_le_bytes(state[8..12].try_into().unwrap()) as usize;
        (length > 0).then(|| Replay::from_bytes(&state[12..][..length]).unwrap())
    }
}

impl Drop for FrontEnd<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Null until the core has stored any.
pub fn records(desk: &Desk) -> Value {
    std::fs::read(desk.path(RECORDS)).map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
}
