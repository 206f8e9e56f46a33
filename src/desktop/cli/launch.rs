//! What the commands share: where cartridges and data are, which game is meant, and with what options.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use upright_board::Setup;
use upright_cabinet::{Startup, stored_setup};
use upright_host::game_file;
use upright_host::startup::assemble;
use upright_lua::Folder;
use upright_rack::{Choices, Fault, Playback, Rack, Replay, Rom};

use crate::host::EffectRunner;
use crate::host::files::{self, MAX_CONFIG_BYTES};
use crate::host::roms::FolderLoader;
use crate::host::store::Stored;
use crate::{authored, terminal};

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

    pub fn rack_through(&self, loader: FolderLoader, data: Option<&Path>) -> Result<Rack> {
        loader.into_rack(&self.roms, data)
    }
}

fn platform_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "upright")
}

#[derive(clap::Args, Default, PartialEq)]
pub struct GameArgs {
    /// A cartridge: its id, or the path of a .wasm file or a folder of Lua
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
    /// The cartridge's file or folder, if `--game` is a path. No id has a dot or a slash.
    fn path(&self, rack: &Rack) -> Option<&Path> {
        let game = self.game.as_deref()?;
        let is_a_folder = Folder::is_a_game(game.as_ref());
        let is_a_path = game.contains(['.', '/', '\\']) || (is_a_folder && rack.find(game).is_err());
        if is_a_folder && !is_a_path {
            terminal::warn(format_args!("this is the installed {game}; for the folder, write ./{game}"));
        }
        is_a_path.then_some(game.as_ref())
    }

    pub fn has_no_options(&self) -> bool {
        self.set.is_empty() && self.config.is_none()
    }

    pub fn choices(&self) -> Result<Choices> {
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
    /// The file or folder of that cartridge, if it is an author's.
    pub authored: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Launch {
    /// With no `data` folder, nothing is read or stored.
    pub fn open(folders: &Folders, data: Option<PathBuf>, args: &GameArgs) -> Result<Self> {
        Self::open_with(folders, data, args, None, authored::load)
    }

    /// The same, where `folder` may stand for `--game`, and `load` reads an author's cartridge.
    pub fn open_with(
        folders: &Folders,
        data: Option<PathBuf>,
        args: &GameArgs,
        folder: Option<&Path>,
        load: impl FnOnce(&Path) -> Result<Rom, Fault>,
    ) -> Result<Self> {
        let mut rack = folders.rack(data.as_deref())?;
        let (mut id, authored) = (args.game.clone(), folder.or(args.path(&rack)));
        if let Some(path) = authored {
            let rom = load(path).with_context(|| format!("ROM ERROR in {}", path.display()))?;
            id = Some(rom.info().id.clone());
            rack.insert(rom);
        }
        let rom = id.map(|id| rack.find(&id).cloned()).transpose()?;
        Ok(Self { authored: authored.map(Into::into), ..Self::with_cartridge(rack, rom, data, args)? })
    }

    /// The same for the cartridge that a front end's file holds or names. It is a player's, not an author's.
    pub fn open_file(folders: &Folders, data: PathBuf, path: &Path, args: &GameArgs) -> Result<Self> {
        let mut rack = folders.rack(Some(&data))?;
        let rom = game_file::open(path, &mut rack)?;
        Self::with_cartridge(rack, rom, Some(data), args)
    }

    fn with_cartridge(rack: Rack, rom: Option<Rom>, data: Option<PathBuf>, args: &GameArgs) -> Result<Self> {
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
        Ok(Self { rack, stored, chosen, authored: None, data })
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
        let (mut startup, runner) =
            assemble(&self.rack, self.chosen, self.data.as_deref(), self.stored, seeds);
        startup.is_for_an_author = self.authored.is_some();
        (startup, runner)
    }
}
