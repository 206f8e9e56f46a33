//! A private display, with a sound server if wanted, and the real program running on it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Tries until `attempt` gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(Duration::from_millis(30));
    }
}

/// A process that ends with the test.
pub struct Running(Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        eventually("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desk {
    /// The rig lasts until its standard input is closed.
    rig: Child,
    environment: BTreeMap<String, String>,
    size: (u32, u32),
    folder: TempDir,
}

impl Desk {
    pub fn silent(width: u32, height: u32) -> Self {
        Self::open((width, height), false)
    }

    pub fn with_sound(width: u32, height: u32) -> Self {
        Self::open((width, height), true)
    }

    fn open(size: (u32, u32), sound: bool) -> Self {
        let (scripts, folder) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("tools/rig"), TempDir::new().unwrap());
        let mut rig = Command::new(scripts.join("with_display.sh"));
        rig.arg(format!("{}x{}", size.0, size.1));
        if sound {
            rig.arg(scripts.join("with_audio.sh")).arg(folder.path().join("sound.wav"));
        }
        // The desktop of whoever runs the tests is left alone.
        let nowhere = folder.path().join("nowhere").display().to_string();
        rig.env("PULSE_SERVER", format!("unix:{nowhere}")).env("ALSA_CONFIG_PATH", &nowhere);
        for bus in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
            rig.env(bus, format!("unix:path={nowhere}"));
        }
        rig.args(["sh", "-c", r"env -0; printf '\0'; cat"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut rig = rig.spawn().unwrap();
        let entries = BufReader::new(rig.stdout.as_mut().unwrap()).split(0).map(Result::unwrap);
        let environment: BTreeMap<_, _> = entries
            .map_while(|entry| {
                String::from_utf8_lossy(&entry).split_once('=').map(|(k, v)| (k.into(), v.into()))
            })
            .collect();
        assert!(
            environment.contains_key("DISPLAY"),
            "the rig did not start: tools/test installs what it needs"
        );
        fs::create_dir(folder.path().join("data")).unwrap();
        Self { rig, environment, size, folder }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.environment);
        command
    }

    /// Runs a program to its end, and returns what it printed.
    #[track_caller]
    pub fn output(&self, program: &str, args: &[&str]) -> Vec<u8> {
        let output = self
            .command("timeout")
            .arg(PATIENCE.as_secs().to_string())
            .arg(program)
            .args(args)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        let words: Vec<_> = words.split_whitespace().collect();
        String::from_utf8(self.output("xdotool", &words)).unwrap().trim().to_owned()
    }

    /// The cabinet's data folder.
    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn write_settings(&self, toml: &str) {
        fs::write(self.data().join("settings.toml"), toml).unwrap();
    }

    /// The command that switches the cabinet on.
    pub fn upright(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_upright"));
        command.args(args.split_whitespace()).arg("--data-dir").arg(self.data());
        command.stderr(File::create(self.folder.path().join("stderr")).unwrap());
        command
    }

    /// Starts the cabinet, and waits until its window has the keyboard.
    pub fn switch_on(&self, command: &mut Command) -> Running {
        let cabinet = Running::start(command);
        self.focus("Upright");
        cabinet
    }

    /// What the cabinet has written to standard error.
    pub fn complaints(&self) -> String {
        fs::read_to_string(self.folder.path().join("stderr")).unwrap_or_default()
    }

    /// The id of the window with this title.
    pub fn window(&self, title: &str) -> String {
        self.xdotool(&format!("search --sync --onlyvisible --name ^{title}$"))
    }

    pub fn focus(&self, title: &str) {
        self.xdotool(&format!("windowactivate --sync {}", self.window(title)));
    }

    pub fn press(&self, key: &str) {
        self.xdotool(&format!("keydown {key} sleep 0.06 keyup {key} sleep 0.1"));
    }

    /// The whole display.
    pub fn screenshot(&self) -> RgbImage {
        let rgb = self.output("import", &["-silent", "-window", "root", "-depth", "8", "rgb:-"]);
        RgbImage::from_raw(self.size.0, self.size.1, rgb).unwrap()
    }

    /// Stops the rig, and returns what the sound server played, in mono at 48 kHz.
    pub fn recording(mut self) -> Vec<i16> {
        assert!(self.rig.wait().unwrap().success());
        let wav = hound::WavReader::open(self.folder.path().join("sound.wav")).unwrap();
        wav.into_samples().map(Result::unwrap).collect()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the cabinet said: {}", self.complaints());
        }
        let _ = self.rig.wait();
    }
}
