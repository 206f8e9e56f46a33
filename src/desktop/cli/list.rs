//! `upright list`: the cartridges, with their modes and options.

use std::fmt::Write;

use anyhow::Result;
use upright_board::{OptionKind, Seating};
use upright_rack::{allowed, byline, show_value};

use super::launch::Folders;
use crate::terminal;

pub fn run(folders: &Folders) -> Result<()> {
    let (rack, mut text) = (folders.rack(folders.data().as_deref())?, String::new());
    for rom in rack.roms() {
        let info = rom.info();
        let file = rom.hash().map(|hash| format!(", SHA-256 {hash}")).unwrap_or_default();
        writeln!(text, "{}  {}  (rules revision {}{file})", info.id, info.title, info.revision)?;
        if let Some(byline) = byline(info) {
            writeln!(text, "    {byline}")?;
        }
        for older in rack.builds_of(&info.id).into_iter().filter(|build| build.hash() != rom.hash()) {
            let release = byline(older.info()).map(|byline| byline + ", ").unwrap_or_default();
            let (revision, hash) = (older.info().revision, older.hash().unwrap_or_default());
            writeln!(text, "    kept for replays: {release}rules revision {revision}, SHA-256 {hash}")?;
        }
        for mode in &info.modes {
            let seating = info.seating_in(&mode.name);
            let notes = [
                (mode == info.lead_mode(), " (default)"),
                (!mode.scored, " (no score)"),
                (seating == Seating::Turns, " (or two in turns)"),
                (seating == Seating::Together, " (or two at once)"),
            ];
            let notes: String =
                notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
            writeln!(text, "    {:26}{}{notes}", format!("mode={}", mode.name), mode.blurb)?;
        }
        for spec in &info.options {
            let view = if spec.kind == OptionKind::View { "; only a view" } else { "" };
            let default = show_value(spec, spec.default);
            let modes: Vec<_> =
                info.modes_heeding(&spec.key).map(|mode| format!("mode={}", mode.name)).collect();
            let needs = if (1..info.modes.len()).contains(&modes.len()) {
                format!("; needs {}", modes.join(" or "))
            } else {
                String::new()
            };
            writeln!(
                text,
                "    {:26}{} ({}; default {default}{view}{needs})",
                spec.key,
                spec.help,
                allowed(spec)
            )?;
        }
        text.push('\n');
    }
    for reject in rack.rejects() {
        writeln!(text, "skipped {}: {}", reject.name, reject.reason)?;
    }
    Ok(terminal::print(&text)?)
}
