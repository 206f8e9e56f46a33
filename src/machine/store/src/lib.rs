//! The owner's settings and the machine's records, as plain data. A host does the reading and writing.

#![expect(missing_docs, reason = "docs/formats.md describes the stored fields")]

mod books;
mod hours;
mod owner;
mod records;
mod replay_file;
mod saved_games;
mod server;
mod settings;
mod site;
mod table_id;
mod tables;

pub use books::{Books, Takings, Usage};
pub use hours::{Hours, TimeOfDay};
pub use owner::{MAX_MESSAGE_LETTERS, MAX_NAME_LETTERS, MenuSettings, Owner, check_text};
pub use records::{Change, Records, Till};
pub use replay_file::ReplayFile;
pub use saved_games::{SavedGame, SavedGames};
pub use server::Server;
pub use settings::{
    GameOptions, MAX_COINS_PER_CREDIT, MAX_PRACTICE_MINUTES, MAX_VOLUME, Settings, SettingsChange,
};
pub use site::{Account, OpenTry, Paired, PendingPairing, SiteRecords, Unclaimed, UploadDetails, Waiting};
pub use table_id::TableId;
pub use tables::{Entry, PLACES, Tables};
