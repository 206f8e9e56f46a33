//! The operator's commands. They work on the database, so a running server sees them at once.

mod cabinets;
mod cartridges;
mod events;
mod times;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use jiff::tz::TimeZone;

use self::cabinets::CabinetCommand;
use self::cartridges::CartridgeCommand;
use self::events::EventCommand;
use crate::accounts::names::{Initials, Name, check_password};
use crate::accounts::secrets;
use crate::store::{Player, Purpose, Store, back_up, time};

/// Something that the operator does from the command line.
#[derive(clap::Subcommand)]
#[expect(missing_docs, reason = "the fields' names are their help")]
pub enum Command {
    /// List the players
    Players,
    /// List a player's scores
    Scores {
        #[arg(allow_hyphen_values = true)]
        name: Name,
    },
    /// Add a player, even while sign-up is closed
    AddPlayer {
        #[arg(allow_hyphen_values = true)]
        name: Name,
        #[arg(allow_hyphen_values = true)]
        initials: Initials,
        #[command(flatten)]
        password: Password,
    },
    /// Change a player's name, and optionally their initials
    RenamePlayer {
        #[arg(allow_hyphen_values = true)]
        name: Name,
        #[arg(allow_hyphen_values = true)]
        new_name: Name,
        /// The new initials
        #[arg(long, allow_hyphen_values = true)]
        initials: Option<Initials>,
    },
    /// Remove a player and all their scores, permanently
    RemovePlayer {
        #[arg(allow_hyphen_values = true)]
        name: Name,
    },
    /// Remove a score permanently, by the number in its page's address
    RemoveScore { id: i64 },
    /// Give a player a new password, and log them out everywhere
    ResetPassword {
        #[arg(allow_hyphen_values = true)]
        name: Name,
        #[command(flatten)]
        password: Password,
    },
    #[command(flatten)]
    Event(EventCommand),
    #[command(flatten)]
    Cabinet(CabinetCommand),
    #[command(flatten)]
    Cartridge(CartridgeCommand),
    /// Stop new players from signing up
    CloseSignup,
    /// Let new players sign up again
    OpenSignup,
    /// Copy an SQLite database to a new file; the server may be running
    Backup { file: PathBuf },
}

/// Where a new password comes from.
#[derive(clap::Args)]
pub struct Password {
    /// Read the password from standard input, instead of generating one and printing it
    #[arg(long)]
    stdin: bool,
}

impl Command {
    /// Runs the command, and prints what was done. An event's times are in `zone`, or else in the site's.
    pub fn run(self, database: &str, zone: Option<&TimeZone>) -> anyhow::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let report = runtime.block_on(async {
            // A backup is most needed before an upgrade, so it must work on a database of any version.
            if let Self::Backup { file } = &self {
                return back_up(database, file).await.map(|()| format!("Wrote {}.", file.display()));
            }
            let store = Store::open(database, Purpose::Operate).await?;
            let report = self.apply(&store, zone.unwrap_or(&store.zone)).await;
            store.close().await;
            report
        })?;
        let lines: Vec<_> = report.lines().map(upright_printable::printable).collect();
        match writeln!(io::stdout(), "{}", lines.join("\n")) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }

    async fn apply(self, store: &Store, zone: &TimeZone) -> anyhow::Result<String> {
        Ok(match self {
            Self::Players => list_players(store).await?,
            Self::Scores { name } => list_scores(store, &find(store, &name).await?).await?,
            Self::AddPlayer { name, initials, password } => {
                let (hash, told) = password.choose()?;
                let added = store.add_player(&secrets::new_player_id()?, &name, &initials, &hash).await?;
                ensure!(added.is_some(), taken(&name));
                format!("Added {}.{told}", name.as_str())
            }
            Self::RenamePlayer { name, new_name, initials } => {
                let player = find(store, &name).await?;
                let initials = match initials {
                    Some(initials) => initials,
                    None => player.initials.parse().map_err(|reason: String| anyhow!(reason))?,
                };
                ensure!(store.rename_player(player.id, &new_name, &initials).await?, taken(&new_name));
                format!("{} is now {} ({}).", player.name, new_name.as_str(), initials.as_str())
            }
            Self::RemovePlayer { name } => {
                let player = find(store, &name).await?;
                let scores = store.remove_player(player.id).await?;
                format!("Removed {} and {scores} score{}.", player.name, if scores == 1 { "" } else { "s" })
            }
            Self::RemoveScore { id } => {
                ensure!(
                    store.remove_score(id).await?,
                    "there is no score {id}; `scores NAME` lists a player's"
                );
                format!("Removed score {id}.")
            }
            Self::ResetPassword { name, password } => {
                let player = find(store, &name).await?;
                let (hash, told) = password.choose()?;
                store.set_password(player.id, &hash).await?;
                format!("{} has a new password, and is logged out everywhere.{told}", player.name)
            }
            Self::Event(command) => command.apply(store, zone).await?,
            Self::Cabinet(command) => command.apply(store).await?,
            Self::Cartridge(command) => command.apply(store).await?,
            Self::CloseSignup => store.set_signup_open(false).await.map(|()| "Sign-up is closed.".into())?,
            Self::OpenSignup => store.set_signup_open(true).await.map(|()| "Sign-up is open.".into())?,
            Self::Backup { .. } => unreachable!("`run` makes backups without opening the store"),
        })
    }
}

impl Password {
    /// The new password's hash, and a line that tells the password if it was generated.
    fn choose(&self) -> anyhow::Result<(String, String)> {
        if !self.stdin {
            let password = secrets::new_password()?;
            return Ok((secrets::hash_password(&password)?, format!("\nPassword: {password}")));
        }
        let line = io::stdin().lines().next().transpose().context("cannot read the password")?;
        let password = line.as_deref().unwrap_or_default().trim_matches(['\u{feff}', '\r']);
        ensure!(password == password.trim(), "the password begins or ends with a space; take it out");
        check_password(password).map_err(|reason| anyhow!(reason))?;
        Ok((secrets::hash_password(password)?, String::new()))
    }
}

/// What the operator calls an event or a cabinet.
fn title(text: &str) -> Result<String, String> {
    const MAX_LETTERS: usize = 40;
    let text = text.trim();
    if (1..=MAX_LETTERS).contains(&text.chars().count()) && !text.contains(char::is_control) {
        Ok(text.into())
    } else {
        Err(format!("give 1 to {MAX_LETTERS} characters, on one line"))
    }
}

async fn find(store: &Store, name: &Name) -> anyhow::Result<Player> {
    let player = store.player(name).await?;
    player.with_context(|| format!("there is no player {:?}; `players` lists them", name.as_str()))
}

fn taken(name: &Name) -> String {
    format!("the name {:?} is taken", name.as_str())
}

async fn list_players(store: &Store) -> anyhow::Result<String> {
    let mut lines = vec![format!("{:16}  INITIALS  SCORES  JOINED", "NAME")];
    lines.extend(store.players().await?.iter().map(|player| {
        format!("{:16}  {:8}  {:6}  {}", player.name, player.initials, player.scores, time(player.joined_at))
    }));
    Ok(lines.join("\n"))
}

async fn list_scores(store: &Store, player: &Player) -> anyhow::Result<String> {
    let mut lines = vec![format!("{:>8}  {:16}  {:12}  {:>10}  UPLOADED", "ID", "GAME", "MODE", "SCORE")];
    for listed in store.scores_of(player.id).await? {
        let (uploaded, team) = (time(listed.uploaded_at), if listed.players > 1 { "  co-op" } else { "" });
        lines.push(format!(
            "{:8}  {:16}  {:12}  {:10}  {uploaded}{team}",
            listed.id, listed.game, listed.mode, listed.score
        ));
    }
    Ok(lines.join("\n"))
}
