//! `upright books`: the takings by day, as CSV.

use anyhow::{Context, Result};
use upright_board::SECOND;
use upright_store::Takings;

use super::launch::Folders;
use crate::host::store::Stored;
use crate::terminal;

const HEADINGS: &str = "date,coins,paid_credits,service_credits,games,play_seconds\n";

pub fn run(folders: &Folders) -> Result<()> {
    let data =
        folders.data().context("this account has no home folder; name the data folder with --data-dir")?;
    anyhow::ensure!(data.is_dir(), "there is no data folder at {}; name it with --data-dir", data.display());
    let stored = Stored::inspect(&data, &folders.rack(Some(&data))?);
    stored.problems.iter().for_each(terminal::warn);

    let books = &stored.records.books;
    let mut csv = String::from(HEADINGS);
    if books.undated() != Takings::default() {
        csv += &line("earlier", books.undated());
    }
    csv.extend(books.days.iter().map(|(date, &day)| line(&date.to_string(), day)));
    Ok(terminal::print(&csv)?)
}

fn line(date: &str, takings: Takings) -> String {
    let Takings { coins, paid_credits, service_credits, plays, frames } = takings;
    format!("{date},{coins},{paid_credits},{service_credits},{plays},{}\n", frames / u64::from(SECOND))
}
