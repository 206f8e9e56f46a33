//! What the commands share: where cartridges and data are, which game is meant, and with what options.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use upright_board::Setup;
use upright_cabinet::{Installed, Startup, stored_setup};
use upright_rack::{Choices, Playback, Rack, Replay, Rom};

use crate::host::files::{self, MAX_CONFIG_BYTES};
use crate::host::roms::{self, FolderLoader};
use crate::host::store::{Store, Stored};
use crate::host::{EffectRunner, devices};
use crate::terminal;

#[derive(clap::Args)]
#[command(next_help_heading = "Folders")]
pub struct Folders {
    /// Where settings, scores and replays are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    /// Load the *.wasm cartridges in this folder, as well as those in roms/ in the data folder
    #[arg(long, value_name = "DIR", global = true)]
    roms: Vec<PathBuf>,
}

impl Folders {
    /// The data folder that was named, or else the platform's, if it has one.
    pub fn data(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(|| Some(platform_folders()?.data_dir().into()))
    }

    /// The built-in cartridges, and those in the roms folders.
    pub fn rack(&self, data: Option<&Path>) -> Result<Rack> {
        let cache = self.data_dir.clone().or_else(|| Some(platform_folders()?.cache_dir().into()));
        self.rack_through(FolderLoader::new(cache.as_deref()), data)
    }

    pub fn rack_through(&self, mut loader: FolderLoader, data: Option<&Path>) -> Result<Rack> {
        let mut rack = Rack::built_in();
        let own = data.map(|data| data.join("roms")).filter(|roms| roms.is_dir());
        let mut loaded = Vec::new();
        for folder in self.roms.iter().chain(&own) {
            let cannot_read = || format!("cannot read the roms folder {}", folder.display());
            let real = folder.canonicalize().with_context(cannot_read)?;
            if !loaded.contains(&real) {
                loader.load(folder, &mut rack).with_context(cannot_read)?;
                loaded.push(real);
            }
        }
        if let Some(data) = data {
            loader.load_builds(data, &mut rack);
        }
        loader.save_cache();
        Ok(rack)
    }
}

fn platform_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "upright")
}

#[derive(clap::Args, Default, PartialEq)]
pub struct GameArgs {
    /// A cartridge: its id, or the path of a .wasm file
    #[arg(long, value_name = "ID")]
    pub game: Option<String>,
    /// Set one of the cartridge's options; wins over --config
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Read the cartridge's options from a file of `KEY: value` lines
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl GameArgs {
    /// The cartridge's file, if `--game` is a path. No id has a dot or a slash.
    pub fn file(&self) -> Option<&Path> {
        self.game.as_deref().filter(|game| game.contains(['.', '/', '\\'])).map(Path::new)
    }

    fn choices(&self) -> Result<Choices> {
        let mut choices = Choices::default();
        if let Some(path) = &self.config {
            let text = files::read_text(path, MAX_CONFIG_BYTES)
                .with_context(|| format!("cannot read {}", path.display()))?;
            choices.add_config(&path.display().to_string(), &text)?;
        }
        for set in &self.set {
            let Some((key, value)) = set.split_once('=') else {
                bail!("--set {set}: expected KEY=VALUE; `upright list` shows the options");
            };
            choices.add(key, value, format!("--set {set}"));
        }
        Ok(choices)
    }
}

/// The cartridges and the stored data, ready to be played.
pub struct Launch {
    pub rack: Rack,
    pub stored: Stored,
    /// The cartridge that `--game` names, with its options.
    pub chosen: Option<(Rom, Setup)>,
    /// Whether `--game` names a file.
    pub is_for_an_author: bool,
    data: Option<PathBuf>,
}

impl Launch {
    /// With no `data` folder, nothing is read or stored.
    pub fn open(folders: &Folders, data: Option<PathBuf>, args: &GameArgs) -> Result<Self> {
        let mut rack = folders.rack(data.as_deref())?;
        let mut id = args.game.clone();
        if let Some(path) = args.file() {
            let rom = roms::load_file(path).with_context(|| format!("ROM ERROR in {}", path.display()))?;
            id = Some(rom.info().id.clone());
            rack.insert(rom);
        }
        let rom = id.map(|id| rack.find(&id).cloned()).transpose()?;
        let choices = args.choices()?;
        ensure!(
            rom.is_some() || choices.is_empty(),
            "--set and --config are for one cartridge; name it with --game"
        );

        let stored = data.as_deref().map(|data| Stored::open(data, &rack)).unwrap_or_default();
        let skipped =
            rack.rejects().iter().map(|reject| format!("skipped {}: {}", reject.name, reject.reason));
        for warning in stored.problems.iter().chain(&stored.remarks).cloned().chain(skipped) {
            terminal::warn(warning);
        }
        let mut chosen = None;
        if let Some(rom) = rom {
            let setup =
                choices.apply(&rom, stored_setup(&rom, stored.settings.options_of(&rom.info().id)))?;
            if let Some(ignored) = choices.ignored(&rom, &setup) {
                terminal::warn(ignored);
            }
            chosen = Some((rom, setup));
        }
        Ok(Self { rack, stored, chosen, is_for_an_author: args.file().is_some(), data })
    }

    /// Chooses a replay's build, and starts the replay.
    pub fn choose_for(&mut self, replay: &Replay) -> Result<Playback> {
        let playback = self.rack.play_back(replay)?;
        let rom = playback.rom().clone();
        let setup = Setup::new(rom.info(), 0);
        self.chosen = Some((rom, setup));
        Ok(playback)
    }

    /// A cabinet with the chosen cartridge alone, or else with them all.
    pub fn into_startup(self, seeds: impl FnMut() -> u64 + 'static) -> (Startup, EffectRunner) {
        let store = self.data.as_deref().map(|data| Store::new(data, &self.stored, &self.rack));
        let Stored { settings, records, problems, .. } = self.stored;
        let cartridges = match self.chosen {
            Some((rom, setup)) => vec![Installed::from_rack(&self.rack, &rom).playing_by(&setup, &settings)],
            None => self.rack.roms().map(|rom| Installed::from_rack(&self.rack, rom)).collect(),
        };
        let mut startup = Startup { settings, records, ..Startup::new(cartridges, seeds) };
        startup.is_for_an_author = self.is_for_an_author;
        devices::read_clock(&mut startup.host);
        startup.host.rejects = self.rack.rejects().into();
        if !problems.is_empty() {
            startup.host.stored_data = Err(problems.join("\n"));
        } else if store.is_some() {
            let scores: usize = startup.records.tables.values().map(|tables| tables.all_time().len()).sum();
            startup.host.stored_data = Ok(format!("{scores} scores"));
        }
        (startup, EffectRunner::new(store))
    }
}
