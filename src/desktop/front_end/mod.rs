//! The folder that EmulationStation shows as a system: a file for each game, pictures, and two lists.

mod lists;
mod pictures;

use std::path::Path;

use anyhow::Result;
use upright_board::Seating;
use upright_host::game_file::{EXTENSION, WHOLE_CABINET};
use upright_rack::{Fault, Rack, Rom};

pub use self::lists::Launcher;
use self::lists::Listing;
use self::pictures::Pictures;
use crate::terminal;

/// Batocera reads any file that is named like this.
pub const SYSTEM_FILE: &str = "es_systems_upright.cfg";
/// No id has an underscore, so no game's files have this name.
const CABINET_NAME: &str = "whole_cabinet";

/// One row of the game list, with its files.
struct Entry {
    listing: Listing,
    contents: Vec<u8>,
    pictures: Pictures,
}

/// Each file's path in the folder, and its contents. A cartridge that breaks down is left out, with a warning.
pub fn files(rack: &Rack, folder: &Path, launcher: Launcher) -> Result<Vec<(String, Vec<u8>)>> {
    let mut entries = Vec::new();
    for rom in rack.roms() {
        match entry_of(rom) {
            Ok(entry) => entries.push(entry),
            Err(fault) => terminal::warn(format_args!("skipped {}: {fault}", rom.info().id)),
        }
    }
    entries.insert(0, whole_cabinet(rack, &entries));

    let mut files = vec![
        ("gamelist.xml".into(), lists::games(entries.iter().map(|entry| &entry.listing)).into()),
        (SYSTEM_FILE.into(), lists::system(launcher, folder).into()),
    ];
    for Entry { listing, contents, pictures } in entries {
        for (tag, png) in lists::PICTURE_TAGS.into_iter().zip(pictures.to_pngs()?) {
            files.push((listing.picture(tag), png));
        }
        files.push((listing.file(), contents));
    }
    Ok(files)
}

fn entry_of(rom: &Rom) -> Result<Entry, Fault> {
    let info = rom.info();
    // The front end's machine may have no roms folder, so a cartridge file goes along.
    let (extension, contents) = match rom.hash() {
        Some(_) => ("wasm", rom.file()?.to_vec()),
        None => (EXTENSION, format!("{}\n", info.id).into()),
    };
    // The tagline says what the default mode is.
    let modes = info
        .modes
        .iter()
        .filter(|&mode| !mode.blurb.is_empty() && (mode != info.lead_mode() || info.tagline.is_empty()));
    let modes = modes.map(|mode| format!("{}: {}", mode.name.to_uppercase(), mode.blurb));
    let lines = [info.tagline.clone()].into_iter().chain(modes);
    let listing = Listing {
        stem: info.id.clone(),
        extension,
        name: info.title.clone(),
        description: Vec::from_iter(lines).join("\n").trim().into(),
        developer: if rom.hash().is_some() { info.author.clone() } else { "Upright".into() },
        seats_two: info.modes.iter().any(|mode| info.seating_in(&mode.name) != Seating::Alone),
    };
    Ok(Entry { listing, contents, pictures: Pictures::of_game(rom)? })
}

fn whole_cabinet(rack: &Rack, games: &[Entry]) -> Entry {
    let listing = Listing {
        stem: CABINET_NAME.into(),
        extension: EXTENSION,
        name: "UPRIGHT: THE WHOLE CABINET".into(),
        description: "Every game in one machine, with its attract loop, menu and daily challenge".into(),
        developer: "Upright".into(),
        seats_two: true,
    };
    let pictures = Pictures::of_the_cabinet(rack, &Vec::from_iter(games.iter().map(|game| &game.pictures)));
    Entry { listing, contents: format!("{WHOLE_CABINET}\n").into(), pictures }
}
