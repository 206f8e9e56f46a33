//! Between a cartridge's setup and the offer that names it in a room.

use upright_board::{Seating, Setup};
use upright_protocol::rooms::{Choice, Offer, Trouble};
use upright_rack::{Rack, Rom, quoted};

/// The offer of a game by this setup, whatever its seed and its number of players.
pub fn offer_of(rom: &Rom, setup: &Setup, limit: Option<u32>) -> Offer {
    let heeded = rom.info().options_in(&setup.mode);
    let changed = heeded.filter_map(|spec| {
        let value = setup.options.get(&spec.key).filter(|&&value| value != spec.default)?;
        Some((spec.key.clone(), *value))
    });
    Offer {
        game: rom.info().id.clone(),
        revision: setup.revision,
        hash: rom.hash().map(String::from),
        mode: setup.mode.clone(),
        options: changed.collect(),
        limit,
    }
}

pub(crate) fn setup_of(rom: &Rom, offer: &Offer, seed: u64) -> Setup {
    let mut setup = Setup::new(rom.info(), seed).in_mode(&offer.mode).for_players(2);
    setup.revision = offer.revision;
    setup.options.extend(offer.options.clone());
    setup
}

/// Why a cartridge with the offer's id and hash cannot play it.
pub(crate) fn trouble_with(rom: &Rom, offer: &Offer) -> Option<Trouble> {
    if offer.revision < *rom.info().revisions().start() {
        return Some(Trouble::Newer);
    }
    // A mode or an option can be added with no new revision.
    let can_play =
        rom.seating(&offer.mode) == Seating::Together && rom.check(&setup_of(rom, offer, 0)).is_ok();
    (!can_play).then_some(Trouble::Older)
}

/// The offer as a room's next game, if a site with this rack can re-run it and hand out its cartridge.
pub fn accept(rack: &Rack, offer: Offer) -> Result<Choice, String> {
    let Some(rom) = rack.roms().find(|rom| rom.info().id == offer.game) else {
        return Err(format!("this site does not have the game {}", quoted(&offer.game)));
    };
    let title = rom.info().title.clone();
    if rom.hash() != offer.hash.as_deref() {
        return Err(format!("this site has another version of {title}"));
    }
    if offer.revision > rom.info().revision {
        return Err(format!("the site must be updated: it has older rules for {title}"));
    }
    if !rom.info().revisions().contains(&offer.revision) {
        return Err(format!("you must update Upright: the site has newer rules for {title}"));
    }
    let Some(mode) = rom.mode(&offer.mode).filter(|_| rom.seating(&offer.mode) == Seating::Together) else {
        return Err(format!("{title} has no mode {} for two at once", quoted(&offer.mode)));
    };
    if offer.limit == Some(0) {
        return Err("a time limit must be one frame or more".into());
    }
    rom.check(&setup_of(rom, &offer, 0)).map_err(|objection| objection.message)?;
    Ok(Choice { offer, title, rivals: mode.rivals })
}
