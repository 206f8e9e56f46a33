//! A cartridge in the cabinet, and the setup that its next game gets.

use std::cell::RefCell;
use std::collections::BTreeMap;

use upright_board::{Mode, Objection, Setup};
use upright_rack::{Choices, Rack, Rom};
use upright_store::{GameOptions, MenuSettings, Settings};

/// How many of the builds that reloads have replaced are still at hand.
const MAX_REPLACED_BUILDS: usize = 8;

/// A cartridge that is plugged in.
pub struct Installed {
    pub(crate) rom: Rom,
    /// Those that only play their own replays.
    other_builds: Vec<Rom>,
    /// It has broken down, and is left out of the attract loop.
    pub(super) broken: bool,
    /// It came for an online game, so the host has not stored it.
    pub(super) is_from_a_room: bool,
    /// How often the attract loop has come to it.
    showings: usize,
    /// The mode and options that override the stored ones until the program ends.
    flags: Flags,
    /// The last setup that was derived, with the settings that it came from: asking a cartridge
    /// whether it takes one is too slow for every frame.
    derived: RefCell<Option<(GameOptions, MenuSettings, Setup)>>,
}

#[derive(Clone, Default)]
struct Flags {
    mode: Option<String>,
    options: BTreeMap<String, i64>,
}

impl Installed {
    /// A cartridge that plays by the stored options.
    pub fn new(rom: Rom) -> Self {
        Self {
            rom,
            other_builds: Vec::new(),
            broken: false,
            is_from_a_room: false,
            showings: 0,
            flags: Flags::default(),
            derived: RefCell::default(),
        }
    }

    /// The same, with the rack's other builds of it, for the games that were played on them.
    pub fn from_rack(rack: &Rack, rom: &Rom) -> Self {
        let others = rack.builds_of(&rom.info().id).into_iter().filter(|build| build.hash() != rom.hash());
        Self { other_builds: others.cloned().collect(), ..Self::new(rom.clone()) }
    }

    /// The same, playing by `wanted` for this run, whatever `settings` hold.
    pub fn playing_by(mut self, wanted: &Setup, settings: &Settings) -> Self {
        self.use_for_this_run(wanted, settings);
        self
    }

    /// The mode and options of its next game.
    pub(super) fn setup(&self, settings: &Settings) -> Setup {
        let stored = settings.options_of(&self.rom.info().id);
        let mut derived = self.derived.borrow_mut();
        match &*derived {
            Some((options, menu, setup)) if options == stored && *menu == settings.menu => setup.clone(),
            _ => {
                let setup =
                    self.with_flags(self.in_a_mode_on_offer(stored_setup(&self.rom, stored), settings));
                *derived = Some((stored.clone(), settings.menu.clone(), setup.clone()));
                setup
            }
        }
    }

    /// Whether it takes a mode with the options in force.
    pub(super) fn takes(&self, mode: &str, settings: &Settings) -> Result<(), Objection> {
        self.rom.check(&self.setup(settings).in_mode(mode))
    }

    /// Its modes, with the one that it leads with first, less those that are hidden, unless all are.
    pub(super) fn modes<'a>(&'a self, settings: &'a Settings) -> impl Iterator<Item = &'a Mode> {
        let (info, menu) = (self.rom.info(), &settings.menu);
        let lead = info.lead_mode();
        let modes = [lead].into_iter().chain(info.modes.iter().filter(|mode| mode.name != lead.name));
        modes.filter(|mode| !menu.hides_mode(info, &mode.name) || menu.hides(info))
    }

    fn in_a_mode_on_offer(&self, stored: Setup, settings: &Settings) -> Setup {
        if self.modes(settings).any(|mode| mode.name == stored.mode) {
            return stored;
        }
        let mut others = self.modes(settings).map(|mode| stored.clone().in_mode(&mode.name));
        others.find(|setup| self.rom.check(setup).is_ok()).unwrap_or(stored)
    }

    /// Whether one of its builds is the file with this hash, or with none, is built in.
    pub(super) fn has_build(&self, hash: Option<&str>) -> bool {
        self.build(hash).is_some()
    }

    pub(super) fn build(&self, hash: Option<&str>) -> Option<&Rom> {
        self.other_builds.iter().chain([&self.rom]).find(|build| build.hash() == hash)
    }

    pub(super) fn keep_build(&mut self, rom: Rom) {
        if !self.has_build(rom.hash()) {
            self.other_builds.push(rom);
        }
    }

    /// A rack of it alone, which plays its replays and no other's.
    pub(super) fn rack(&self) -> Rack {
        let mut rack = Rack::default();
        rack.insert(self.rom.clone());
        self.other_builds.iter().for_each(|build| rack.keep(build.clone()));
        rack
    }

    /// Gives how many there were before this one.
    pub(super) fn count_showing(&mut self) -> usize {
        self.showings += 1;
        self.showings - 1
    }

    fn with_flags(&self, stored: Setup) -> Setup {
        let mut flagged = stored.clone();
        flagged.options.extend(self.flags.options.clone());
        if let Some(mode) = &self.flags.mode {
            flagged.mode.clone_from(mode);
        }
        if flagged == stored || self.rom.check(&flagged).is_ok() { flagged } else { stored }
    }

    /// Remembers where `wanted` differs from `settings`, until the program ends.
    pub(super) fn use_for_this_run(&mut self, wanted: &Setup, settings: &Settings) {
        let stored = stored_setup(&self.rom, settings.options_of(&self.rom.info().id));
        let mut options = wanted.options.clone();
        options.retain(|key, value| stored.options.get(key) != Some(value));
        self.flags = Flags { mode: (wanted.mode != stored.mode).then(|| wanted.mode.clone()), options };
        self.derived.take();
    }

    /// Another build in its place, with the same flags for as long as it takes them.
    pub(super) fn replace(&mut self, rom: Rom) {
        let mut other_builds = std::mem::take(&mut self.other_builds);
        if other_builds.len() >= MAX_REPLACED_BUILDS {
            other_builds.pop();
        }
        other_builds.insert(0, self.rom.clone());
        *self = Self { other_builds, flags: self.flags.clone(), ..Self::new(rom) };
    }
}

/// The setup that a cartridge's stored options give. Those that it does not take are passed over.
pub fn stored_setup(rom: &Rom, stored: &GameOptions) -> Setup {
    let mut choices = Choices::default();
    for (key, value) in stored {
        choices.add(key, &value.as_str().map_or_else(|| value.to_string(), String::from), String::new());
    }
    choices.apply_leniently(rom, Setup::new(rom.info(), 0)).0
}
