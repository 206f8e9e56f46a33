//! The cartridges that are plugged in.

use crate::text::{one_line, place, quoted};
use crate::{Fault, Replay, Rom};

/// A built-in game is one line here. The menu and the attract loop keep this order, so the best come first.
// The web folder's builder finds it by its name, and moves all that only it reaches into games.wasm.
#[inline(never)]
fn built_in() -> Vec<Result<Rom, Fault>> {
    vec![
        Rom::native::<upright_robostorm::Robostorm>(),
        Rom::native::<upright_deadweight::Deadweight>(),
        Rom::native::<upright_highstrung::Highstrung>(),
        Rom::native::<upright_vacancy::Vacancy>(),
        Rom::native::<upright_backwater::Backwater>(),
        Rom::native::<upright_snake::Snake>(),
        Rom::native::<upright_starbase::Starbase>(),
        Rom::native_with_heap(upright_robots::Robots::heap_bytes),
    ]
}

/// A file in a roms folder that was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reject {
    /// The file's path, fit to be shown.
    pub name: String,
    /// Why it was skipped.
    pub reason: String,
}

/// The cartridge that was asked for is not in the rack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum RackError {
    #[error("there is no cartridge {}; the cartridges are: {known}", quoted(id))]
    NoSuchGame { id: String, known: String },
    #[error("the replay needs revision {revision} of the rules of {id}, which this version of Upright lacks")]
    NoSuchRevision { id: String, revision: u32 },
    #[error(
        "the replay needs the cartridge file of {} whose SHA-256 is {}; put it in the roms folder",
        quoted(id),
        one_line(hash)
    )]
    NoSuchFile { id: String, hash: String },
    #[error(
        "the replay needs the cartridge file of {} whose SHA-256 is {}, since its result is another on the builds that are here; put it in the roms folder",
        quoted(id),
        one_line(hash)
    )]
    NoBuildMatches { id: String, hash: String },
}

/// Every cartridge, and every file that failed to be one.
#[derive(Clone, Default)]
pub struct Rack {
    roms: Vec<Rom>,
    /// Those that are there only for their replays.
    other_builds: Vec<Rom>,
    rejects: Vec<Reject>,
}

impl Rack {
    /// The most files that a host takes from one folder.
    pub const MAX_FILES: usize = 256;

    /// The cartridges that are compiled in.
    pub fn built_in() -> Self {
        let roms = built_in().into_iter().map(|rom| rom.expect("a built-in cartridge keeps to the limits"));
        Self { roms: roms.collect(), ..Self::default() }
    }

    /// Adds a cartridge. It plays in place of any with its id, whose file is [kept](Self::keep).
    pub fn insert(&mut self, rom: Rom) {
        let replaced: Vec<_> = self.roms.extract_if(.., |old| old.info().id == rom.info().id).collect();
        self.roms.push(rom);
        replaced.into_iter().for_each(|old| self.keep(old));
    }

    /// Adds a build that plays only replays, and is not among the [cartridges](Self::roms).
    pub fn keep(&mut self, rom: Rom) {
        if rom.hash().is_some_and(|hash| self.build(hash).is_none()) {
            self.other_builds.push(rom);
        }
    }

    /// Adds what came of the file called `name`. Of several builds with one id the newest plays, and the
    /// rest are [kept](Self::keep). A fault, or the id of a built-in cartridge, goes into [`Self::rejects`].
    pub fn add_file(&mut self, name: &str, rom: Result<Rom, Fault>) {
        let reason = match rom {
            Ok(rom) if self.get(&rom.info().id).is_some_and(|other| other.hash().is_none()) => {
                format!("the id {} is in use", rom.info().id)
            }
            Ok(rom) => return self.add_build(rom),
            Err(fault) => one_line(fault.cause()),
        };
        self.rejects.push(Reject { name: place(name), reason });
    }

    fn add_build(&mut self, mut rom: Rom) {
        let Some(playing) = self.roms.iter_mut().find(|other| other.info().id == rom.info().id) else {
            return self.roms.push(rom);
        };
        if rom.age_order() >= playing.age_order() {
            std::mem::swap(playing, &mut rom);
        }
        self.keep(rom);
    }

    pub(crate) fn builds(&self) -> impl Iterator<Item = &Rom> {
        self.roms.iter().chain(&self.other_builds)
    }

    fn get(&self, id: &str) -> Option<&Rom> {
        self.roms.iter().find(|rom| rom.info().id.eq_ignore_ascii_case(id))
    }

    /// The cartridges, in the menu's order.
    pub fn roms(&self) -> impl Iterator<Item = &Rom> {
        self.roms.iter()
    }

    /// The files that were skipped.
    pub fn rejects(&self) -> &[Reject] {
        &self.rejects
    }

    /// A cartridge, by its id in any letter case.
    pub fn find(&self, id: &str) -> Result<&Rom, RackError> {
        self.get(id).ok_or_else(|| {
            let known = self.roms().map(|rom| rom.info().id.as_str()).collect::<Vec<_>>().join(", ");
            RackError::NoSuchGame { id: id.into(), known }
        })
    }

    /// The very build that a replay was played on, if it still plays the replay's revision.
    pub fn find_for(&self, replay: &Replay) -> Result<&Rom, RackError> {
        let plays_it = |rom: &&Rom| {
            let is_the_one = rom.info().id == replay.game && rom.hash() == replay.rom_hash.as_deref();
            is_the_one && rom.info().revisions().contains(&replay.revision)
        };
        if let Some(rom) = self.builds().find(plays_it) {
            return Ok(rom);
        }
        if let Some(hash) = &replay.rom_hash {
            return Err(RackError::NoSuchFile { id: replay.game.clone(), hash: hash.clone() });
        }
        let id = self.find(&replay.game)?.info().id.clone();
        Err(RackError::NoSuchRevision { id, revision: replay.revision })
    }
}
