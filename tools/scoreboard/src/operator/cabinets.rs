//! The commands that pair cabinets.

use anyhow::{anyhow, ensure};

use crate::accounts::codes;
use crate::store::{CodeFor, Store, time};

/// A command for cabinets.
#[derive(clap::Subcommand)]
pub enum CabinetCommand {
    /// Pair the cabinet that is showing this code, so that the site trusts its games
    Pair {
        /// Such as BCDF-GHJK
        code: String,
        /// A name for the cabinet
        #[arg(long, default_value = "Cabinet", value_parser = super::title, allow_hyphen_values = true)]
        name: String,
    },
    /// List the paired cabinets
    Cabinets,
    /// Stop trusting a cabinet; its scores stay
    Unpair {
        /// Its number, which `cabinets` lists
        id: i64,
    },
}

impl CabinetCommand {
    pub(super) async fn apply(self, store: &Store) -> anyhow::Result<String> {
        match self {
            Self::Pair { code, name } => {
                let request = codes::waiting(store, CodeFor::Pairing, &code)
                    .await
                    .map_err(|problem| anyhow!(problem.detail))?;
                let id = store.pair(&request, &name).await?.ok_or_else(|| anyhow!(codes::used().detail))?;
                Ok(format!("Paired the cabinet at {} as number {id}, {name}.", request.address))
            }
            Self::Cabinets => {
                let mut lines = vec![format!("{:>4}  {:20}  NAME", "ID", "PAIRED")];
                for cabinet in store.cabinets().await? {
                    lines.push(format!("{:4}  {}  {}", cabinet.id, time(cabinet.paired_at), cabinet.name));
                }
                Ok(lines.join("\n"))
            }
            Self::Unpair { id } => {
                ensure!(store.unpair(id).await?, "there is no cabinet {id}; `cabinets` lists them");
                Ok(format!("Unpaired cabinet {id}."))
            }
        }
    }
}
