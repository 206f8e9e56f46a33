//! One cartridge in the rack.

use std::sync::Arc;

use upright_board::{Info, Mode, Objection, Seating, Setup, Sound, Tune};

use crate::game::Game;
use crate::mistakes::Mistakes;
use crate::text::quoted;
use crate::turns::Turns;
use crate::{Fault, allowed, limits};

/// The code of a cartridge. It gets only setups that have every option, in range.
pub(crate) trait Backend: Send + Sync {
    fn check(&self, info: &Info, setup: &Setup) -> Result<Option<Objection>, Fault>;
    fn start(&self, info: &Info, setup: &Setup) -> Result<Box<dyn Game>, Fault>;

    fn is_ready(&self) -> bool {
        true
    }

    fn prepare(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn file(&self) -> Result<Arc<[u8]>, Fault> {
        Err(Fault("it is built in".into()))
    }
}

/// A cartridge that games can be started from. Clones share it.
#[derive(Clone)]
pub struct Rom {
    info: Arc<Info>,
    hash: Option<Arc<str>>,
    date: u64,
    sounds: Arc<[Arc<Sound>]>,
    tunes: Arc<[Arc<Tune>]>,
    backend: Arc<dyn Backend>,
}

impl Rom {
    pub(crate) fn new(
        info: Info,
        hash: Option<String>,
        backend: impl Backend + 'static,
    ) -> Result<Self, Fault> {
        let mut found = Mistakes::default();
        limits::check(&info, &mut found);
        found.into_result()?;
        Ok(Self {
            hash: hash.map(Arc::from),
            date: 0,
            sounds: info.sounds.iter().cloned().map(Arc::new).collect(),
            tunes: info.tunes.iter().cloned().map(Arc::new).collect(),
            info: info.into(),
            backend: Arc::new(backend),
        })
    }

    /// What it says about itself.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The SHA-256 of its file in hexadecimal, if it came from one.
    pub fn hash(&self) -> Option<&str> {
        self.hash.as_deref()
    }

    /// The label's sounds, in a form that a speaker can be handed without allocating.
    pub fn sounds(&self) -> &[Arc<Sound>] {
        &self.sounds
    }

    /// The same of its tunes.
    pub fn tunes(&self) -> &[Arc<Tune>] {
        &self.tunes
    }

    /// The file that it came from.
    pub fn file(&self) -> Result<Arc<[u8]>, Fault> {
        self.backend.file()
    }

    /// Says when its file was written, on any scale that rises. That decides which of two builds is the
    /// newer, where their labels do not.
    pub fn dated(self, date: u64) -> Self {
        Self { date, ..self }
    }

    pub(crate) fn date(&self) -> u64 {
        self.date
    }

    /// False if [checking](Self::check) a setup or starting a game would have to compile its file.
    pub fn is_ready(&self) -> bool {
        self.backend.is_ready()
    }

    /// Makes it [ready](Self::is_ready). A host may do that on another thread.
    pub fn prepare(&self) -> Result<(), Fault> {
        self.backend.prepare()
    }

    /// The mode of this name.
    pub fn mode(&self, name: &str) -> Option<&Mode> {
        self.info.mode(name)
    }

    /// Who can play a mode.
    pub fn seating(&self, mode: &str) -> Seating {
        self.info.seating_in(mode)
    }

    /// Refuses a setup that the cartridge does not declare, or objects to.
    pub fn check(&self, setup: &Setup) -> Result<(), Objection> {
        self.check_declared(setup)?;
        match self.backend.check(&self.info, &self.cartridges_own(setup)) {
            Ok(Some(objection)) => Err(objection),
            // A cartridge that breaks down here is left to do so in `start`, where that is a fault.
            Ok(None) | Err(_) => Ok(()),
        }
    }

    fn check_declared(&self, setup: &Setup) -> Result<(), Objection> {
        let (info, id) = (self.info(), &self.info.id);
        let Some(mode) = self.mode(&setup.mode) else {
            return Err(Objection::new(&["mode"], format!("{id} has no mode {}", quoted(&setup.mode))));
        };
        if setup.chapter > mode.chapters.as_ref().map_or(0, |chapters| chapters.last) {
            let message = format!("{id} cannot start at chapter {} in the mode {}", setup.chapter, mode.name);
            return Err(Objection::new(&[], message));
        }
        if !info.revisions().contains(&setup.revision) {
            return Err(Objection::new(&[], format!("{id} has no revision {}", setup.revision)));
        }
        let most_players = if self.seating(&setup.mode) == Seating::Alone { 1 } else { 2 };
        if !(1..=most_players).contains(&setup.players) {
            let message = format!("{id} is not for {} players in the mode {}", setup.players, setup.mode);
            return Err(Objection::new(&[], message));
        }
        for (key, value) in &setup.options {
            let Some(spec) = info.options.iter().find(|spec| spec.key == *key) else {
                return Err(Objection::new(&[key], format!("{id} has no option {}", quoted(key))));
            };
            if !spec.bounds().contains(value) {
                return Err(Objection::new(&[key], format!("{key} must be {}", allowed(spec))));
            }
        }
        Ok(())
    }

    pub(crate) fn new_game(&self, setup: &Setup) -> Result<Box<dyn Game>, Fault> {
        self.check_declared(setup).map_err(|objection| Fault(objection.message))?;
        let own = self.cartridges_own(setup);
        if let Some(objection) = self.backend.check(&self.info, &own)? {
            return Err(Fault(objection.message));
        }
        if self.needs_turns(setup) {
            Turns::start(&own, |setup| self.backend.start(&self.info, setup))
        } else {
            self.backend.start(&self.info, &own)
        }
    }

    /// Whether two take turns at a cartridge that knows of only one.
    fn needs_turns(&self, setup: &Setup) -> bool {
        setup.players > self.info.players && self.seating(&setup.mode) == Seating::Turns
    }

    /// `setup` as the cartridge gets it.
    fn cartridges_own(&self, setup: &Setup) -> Setup {
        let players = if self.needs_turns(setup) { 1 } else { setup.players };
        self.heeded(setup).for_players(players)
    }

    /// `setup` with the default for each option that its mode does not heed, and for each that it lacks,
    /// as a replay does that is older than the option.
    pub(crate) fn heeded(&self, setup: &Setup) -> Setup {
        let mut heeded = setup.clone();
        heeded.options = Setup::new(&self.info, setup.seed).options;
        for spec in self.info.options_in(&setup.mode) {
            if let Some(&value) = setup.options.get(&spec.key) {
                heeded = heeded.with(&spec.key, value);
            }
        }
        heeded
    }
}
