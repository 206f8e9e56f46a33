//! Several builds of one cartridge: which is the newest, and which plays a replay.

use upright_board::{Info, Setup};

use crate::{Playback, Rack, RackError, Replay, Rom, VerifyError};

/// What a label says of its release, such as `version 1.2 by Ada`; none if it says nothing.
pub fn byline(info: &Info) -> Option<String> {
    byline_of(&info.version, &info.author)
}

/// The same, without the label.
pub fn byline_of(version: &str, author: &str) -> Option<String> {
    let parts = [("version", version.trim()), ("by", author.trim())];
    let said = parts.iter().filter(|(_, text)| !text.is_empty()).map(|(word, text)| format!("{word} {text}"));
    Some(said.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

/// Orders the releases of a game, the newest last: by revision, and then by the numbers in the version. A version
/// with a hyphen, such as `1.0-beta2`, comes before the same without.
pub fn release_order(revision: u32, version: &str) -> impl Ord + use<> {
    let numbers = |text: &str| -> Vec<u64> {
        text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
    };
    let (release, trial) = version.split_once('-').unwrap_or((version, ""));
    (revision, numbers(release), trial.is_empty(), numbers(trial))
}

impl Rom {
    /// Orders the builds of an id, the newest last: by release, and then by date.
    pub(crate) fn age_order(&self) -> impl Ord + use<> {
        (release_order(self.info().revision, &self.info().version), self.date())
    }

    /// Whether it could stand in for the build that a replay was played on.
    fn has_the_rules_of(&self, replay: &Replay) -> bool {
        let are_files = self.hash().is_some() && replay.rom_hash.is_some();
        are_files && self.info().id == replay.game && self.info().revisions().contains(&replay.revision)
    }

    /// Plays a replay's controls on this build, whatever has become of the rules. What it no longer has of the
    /// setup is at its default. The result need not be what the replay claims.
    pub fn play_controls_of(&self, replay: &Replay) -> Result<Playback, VerifyError> {
        let (info, old) = (self.info(), &replay.setup);
        let mut setup = Setup::new(info, old.seed).in_mode(&old.mode).for_players(old.players);
        if info.revisions().contains(&replay.revision) {
            setup.revision = replay.revision;
        }
        setup.chapter = old.chapter;
        for spec in &info.options {
            if let Some(&value) = old.options.get(&spec.key).filter(|value| spec.bounds().contains(value)) {
                setup = setup.with(&spec.key, value);
            }
        }
        Playback::start(self, replay, setup)
    }
}

impl Rack {
    /// Every build of an id, whether or not it is the one that plays, the newest first.
    pub fn builds_of(&self, id: &str) -> Vec<&Rom> {
        let mut builds: Vec<_> = self.builds().filter(|rom| rom.info().id == id).collect();
        builds.sort_by_cached_key(|rom| std::cmp::Reverse(rom.age_order()));
        builds
    }

    /// The build whose file has this SHA-256.
    pub fn build(&self, hash: &str) -> Option<&Rom> {
        self.builds().find(|rom| rom.hash() == Some(hash))
    }

    /// The other builds with a replay's revision, the newest first.
    pub fn stand_ins_for(&self, replay: &Replay) -> impl Iterator<Item = &Rom> {
        self.builds_of(&replay.game).into_iter().filter(|rom| rom.has_the_rules_of(replay))
    }

    /// The build that a replay was played on. If that is gone, another of the same revision on which it
    /// re-runs to the same result, which takes the time of a re-run for each that is tried.
    pub fn build_for(&self, replay: &Replay) -> Result<&Rom, RackError> {
        let missing = match self.find_for(replay) {
            Ok(rom) => return Ok(rom),
            Err(missing) => missing,
        };
        let mut stand_ins = self.stand_ins_for(replay).peekable();
        match missing {
            RackError::NoSuchFile { id, hash } if stand_ins.peek().is_some() => {
                stand_ins.find(|rom| rom.verify(replay).is_ok()).ok_or(RackError::NoBuildMatches { id, hash })
            }
            missing => Err(missing),
        }
    }
}
