//! `upright list`: the cartridges, with their modes and options.

use std::fmt::Write;

use anyhow::Result;
use serde_json::{Value, json};
use upright_board::{OptionKind, Seating};
use upright_rack::{Rack, Rom, allowed, byline, show_value};

use super::launch::Folders;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let rack = folders.rack(folders.data().as_deref())?;
    if args.json { Ok(terminal::print_json(&as_json(&rack))?) } else { print_as_text(&rack) }
}

fn as_json(rack: &Rack) -> Value {
    let skipped = rack.rejects().iter().map(|reject| json!({"file": reject.name, "reason": reject.reason}));
    json!({"games": Vec::from_iter(rack.roms().map(game_as_json)), "skipped": Vec::from_iter(skipped)})
}

fn game_as_json(rom: &Rom) -> Value {
    let info = rom.info();
    let modes = info.modes.iter().map(|mode| {
        json!({
            "name": mode.name, "blurb": mode.blurb, "scored": mode.scored, "seating": info.seating_in(&mode.name),
            "options": Vec::from_iter(info.options_in(&mode.name).map(|spec| &spec.key)),
        })
    });
    json!({
        "id": info.id, "title": info.title, "tagline": info.tagline, "author": info.author, "version": info.version,
        "revision": info.revision, "sha256": rom.hash(), "default_mode": info.lead_mode().name,
        "modes": Vec::from_iter(modes), "options": info.options,
    })
}

fn print_as_text(rack: &Rack) -> Result<()> {
    let mut text = String::new();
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
