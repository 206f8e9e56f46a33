//! The owner's settings and the machine's records, as plain data.
//!
//! A host does the reading and writing. It keeps the cabinet's changes in a [`Journal`] until they are stored.

mod books;
mod daily;
mod hours;
mod journal;
mod letters;
mod online_games;
mod owner;
mod records;
mod replay_file;
mod saved_games;
mod server;
mod settings;
mod settings_overlay;
mod site;
mod table_id;
mod tables;
mod upgrade;

pub use books::{Books, Takings, Usage};
pub use daily::{Daily, Streak};
pub use hours::{Hours, TimeOfDay};
pub use journal::{Applied, Batch, FrameChanges, Journal};
pub use letters::fold_to_cabinet_letters;
pub use online_games::OnlineGame;
pub use owner::{MAX_MESSAGE_LETTERS, MAX_NAME_LETTERS, MenuSettings, Owner, check_text};
pub use records::{Change, Records, Till};
pub use replay_file::ReplayFile;
pub use saved_games::{SavedGame, SavedGames};
pub use server::Server;
pub use settings::{
    GameOptions, MAX_COINS_PER_CREDIT, MAX_PRACTICE_MINUTES, MAX_VOLUME, Settings, SettingsChange,
};
pub use settings_overlay::RefusedKey;
pub use site::{Account, OpenTry, Paired, PendingPairing, SiteRecords, Unclaimed, UploadDetails, Waiting};
pub use table_id::TableId;
pub use tables::{Entry, PLACES, Tables};
pub use upgrade::{RECORDS_VERSION, SETTINGS_VERSION};
