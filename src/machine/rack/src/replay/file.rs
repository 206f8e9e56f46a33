//! The replay file, in both its formats. docs/reference/files.md gives the layout.

use serde::ser::{SerializeStruct, Serializer};
use upright_board::Setup;

use super::Replay;
use super::track::Track;
use crate::limits;
use crate::text::one_line;

const MAGIC: &[u8; 8] = b"UPRIGHT\x1a";
/// A file has as many tracks as its version's number.
const NEWEST_VERSION: u16 = 2;
const MAX_HEADER_BYTES: usize = 16 * 1024;
const RUN_BYTES: usize = 2;

/// Why a file is not a replay that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ReplayError {
    #[error("this is not an Upright replay")]
    Foreign,
    #[error(
        "the replay is in format version {0}, and this Upright reads 1 to {NEWEST_VERSION}; update Upright"
    )]
    Version(u16),
    #[error("the replay is truncated: it ends before its last byte")]
    Truncated,
    #[error("the replay is damaged or was altered: its checksum does not match")]
    Altered,
    #[error("the replay is longer than the limit of 24 hours of play")]
    TooLong,
    #[error("the replay is damaged: {0}")]
    Malformed(String),
}

impl Replay {
    /// No replay file is larger.
    pub const MAX_BYTES: usize = 2 * RUN_BYTES * Self::MAX_FRAMES as usize + 2 * MAX_HEADER_BYTES;

    /// The oldest format that can hold it, so that as many sites and cabinets as possible read it.
    pub fn format(&self) -> u16 {
        if self.has_second_seat() || self.limit.is_some() || self.practice { 2 } else { 1 }
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let version = self.format();
        let tracks = &self.tracks[..version.into()];
        let header = serde_json::to_vec(self).expect("a header is plain data");
        let mut bytes = [MAGIC.as_slice(), &version.to_le_bytes()].concat();
        bytes.extend((header.len() as u32).to_le_bytes());
        bytes.extend(tracks.iter().flat_map(|track| track.run_count().to_le_bytes()));
        bytes.extend(header);
        bytes.extend(tracks.iter().flat_map(Track::bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file. This shows that it is whole, and that its names are fit to be shown; only
    /// [`Rack::verify`](crate::Rack::verify) shows that it is true.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Some(mut rest) = bytes.strip_prefix(MAGIC) else {
            let cut_short = !bytes.is_empty() && MAGIC.starts_with(bytes);
            return Err(if cut_short { ReplayError::Truncated } else { ReplayError::Foreign });
        };
        let version = u16::from_le_bytes(take(&mut rest)?);
        if !(1..=NEWEST_VERSION).contains(&version) {
            return Err(ReplayError::Version(version));
        }
        let header_bytes = u32::from_le_bytes(take(&mut rest)?) as usize;
        let first_runs = u32::from_le_bytes(take(&mut rest)?);
        let second_runs = if version == 1 { 0 } else { u32::from_le_bytes(take(&mut rest)?) };
        if first_runs.max(second_runs) > Self::MAX_FRAMES {
            return Err(ReplayError::TooLong);
        }
        if header_bytes > MAX_HEADER_BYTES {
            return Err(ReplayError::Malformed("its header is too large".into()));
        }
        let mut take_bytes = |count: usize| rest.split_off(..count).ok_or(ReplayError::Truncated);
        let header = take_bytes(header_bytes)?;
        let first = take_bytes(RUN_BYTES * first_runs as usize)?;
        let second = take_bytes(RUN_BYTES * second_runs as usize)?;
        let checksum = u32::from_le_bytes(take(&mut rest)?);
        if !rest.is_empty() || checksum != crc32fast::hash(&bytes[..bytes.len() - size_of::<u32>()]) {
            return Err(ReplayError::Altered);
        }

        let mut replay: Self = serde_json::from_slice(header)
            .map_err(|error| ReplayError::Malformed(one_line(&error.to_string())))?;
        replay.setup.revision = replay.revision;
        replay.tracks = [first, second].map(Track::from_bytes);
        if replay.format() > version {
            return Err(ReplayError::Malformed(format!("its header has keys that format {version} lacks")));
        }
        if replay.setup.chapter != 0 && !replay.practice {
            return Err(ReplayError::Malformed(
                "it starts at a chapter, and is not marked as practice".into(),
            ));
        }
        replay.check_names().map_err(ReplayError::Malformed)?;
        replay.check_lengths()?;
        Ok(replay)
    }

    fn check_names(&self) -> Result<(), String> {
        limits::id(&self.game)?;
        limits::mode_name(&self.setup.mode)?;
        self.setup.options.keys().try_for_each(|key| limits::option_key(key))?;
        self.rom_hash.as_deref().map_or(Ok(()), limits::hash)
    }

    fn check_lengths(&self) -> Result<(), ReplayError> {
        let [first, second] = self.tracks.each_ref().map(Track::frames);
        if first.max(self.frames) > Self::MAX_FRAMES {
            return Err(ReplayError::TooLong);
        }
        if first != self.frames {
            return Err(ReplayError::Malformed(format!(
                "it claims {} frames and holds {first}",
                self.frames
            )));
        }
        let second_fits = match self.joined {
            Some(joined) => self.setup.players == 1 && first.checked_sub(joined) == Some(second),
            None => second == 0 || (self.setup.players == 2 && second == first),
        };
        if !second_fits {
            return Err(ReplayError::Malformed("its second seat does not fit the game".into()));
        }
        Ok(())
    }
}

/// The header has the revision once, outside the setup.
pub(super) fn setup_without_revision<S: Serializer>(setup: &Setup, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Setup", 4 + usize::from(setup.chapter != 0))?;
    fields.serialize_field("seed", &setup.seed)?;
    fields.serialize_field("players", &setup.players)?;
    fields.serialize_field("mode", &setup.mode)?;
    fields.serialize_field("options", &setup.options)?;
    if setup.chapter != 0 {
        fields.serialize_field("chapter", &setup.chapter)?;
    }
    fields.end()
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ReplayError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(ReplayError::Truncated)?;
    *bytes = rest;
    Ok(*taken)
}
