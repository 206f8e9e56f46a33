//! Runs the real program, with a folder of its own for a home.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// From power-on to the menu, on a cabinet that does not show the first-run notice.
pub const TO_MENU: &str = "start start";
/// Settings that skip the first-run notice.
pub const NO_NOTICE: &str = "[flashing]\nnotice = false\n";

/// A temporary folder, in which `upright` is run.
pub struct Desk(TempDir);

impl Desk {
    /// An empty folder.
    #[allow(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The full path of a file in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes the folders that it needs.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Copies a stored folder's records and replays into `data`.
    pub fn copy_store(&self, folder: &Path) -> &Self {
        let replays = self.names(folder.join("replays").to_str().unwrap());
        for name in replays.iter().map(|name| format!("replays/{name}")).chain(["records.json".into()]) {
            self.write(&format!("data/{name}"), std::fs::read(folder.join(name)).unwrap());
        }
        self
    }

    /// The bytes of a file in the folder.
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The cabinet's records.json.
    pub fn records(&self) -> Value {
        serde_json::from_slice(&self.read("data/records.json")).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let files = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `upright` with these arguments, split at spaces, and with no display or proxy.
    pub fn command(&self, args: &str) -> Command {
        let program = std::env::var_os("CARGO_BIN_EXE_upright").expect("cargo sets this for upright's tests");
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(self.0.path()).env("HOME", self.0.path());
        command.env("UPRIGHT_LUA", concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/lua.wasm"));
        for name in [
            "XDG_CACHE_HOME",
            "XDG_DATA_HOME",
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "ALL_PROXY",
            "HTTP_PROXY",
            "HTTPS_PROXY",
        ] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
    }

    /// Runs `upright` to its end.
    pub fn run(&self, args: &str) -> Output {
        self.command(args).output().unwrap()
    }

    /// Standard output and standard error of a run that must succeed.
    #[track_caller]
    pub fn succeeds(&self, args: &str) -> (String, String) {
        let Output { status, stdout, stderr } = self.run(args);
        let stderr = String::from_utf8(stderr).unwrap();
        assert!(status.success(), "upright {args}: {stderr}");
        (String::from_utf8(stdout).unwrap(), stderr)
    }

    /// The one line of JSON that a successful run prints.
    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        let (line, _) = self.succeeds(args);
        assert_eq!(line.lines().count(), 1);
        serde_json::from_str(&line).unwrap()
    }

    /// Fails unless the run exits with 1 and says all of `words`.
    #[track_caller]
    pub fn refuses(&self, args: &str, words: &[&str]) {
        let output = self.run(args);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "upright {args}: {stderr}");
        assert!(output.stdout.is_empty() && words.iter().all(|word| stderr.contains(word)), "{stderr}");
    }

    /// Works the cabinet that lives in `data`; returns its status and standard error. See [`script`].
    #[track_caller]
    pub fn cabinet(&self, steps: &str, args: &str) -> (Value, String) {
        self.write("script", script(steps));
        let (line, stderr) = self.succeeds(&format!("capture --data-dir data --script script {args}"));
        (serde_json::from_str::<Value>(&line).unwrap()["status"].take(), stderr)
    }
}

/// The libretro core. Cargo builds it beside `upright`'s tests, which depend on it.
pub fn libretro_core() -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("libupright_libretro.so")
}

/// A script in which each word is a tap of that control, and each number a wait of that many frames.
pub fn script(steps: &str) -> String {
    let line =
        |step: &str| if step.parse::<u32>().is_ok() { format!("{step}\n") } else { format!("1 {step}\n3\n") };
    steps.split_whitespace().map(line).collect()
}

/// The built-in games, in the menu's order.
pub const BUILT_IN: [&str; 8] =
    ["robostorm", "deadweight", "highstrung", "vacancy", "backwater", "snake", "starbase", "robots"];

/// From power-on to a built-in game's page of the menu.
pub fn to_game(id: &str) -> String {
    format!("{TO_MENU} {}", "right ".repeat(BUILT_IN.iter().position(|&game| game == id).unwrap()))
}

/// From power-on to the last cartridge's page of the menu, by way of the daily challenge.
pub const TO_LAST_GAME: &str = "start start left left";

/// From power-on, a won game of classic Starbase (one warp, for 180) signed with these pushes.
pub fn starbase_game(initials: &str) -> String {
    format!("{} {STARBASE_WIN} {initials}", to_game("starbase"))
}

/// From Starbase's page of the menu, in classic mode, to the screen after GAME OVER.
pub const STARBASE_WIN: &str = "start a right right right right right up up up a 420 a";
/// Settings that put Starbase in classic mode.
pub const CLASSIC_STARBASE: &str = "[games.starbase]\nmode = \"classic\"\n";
