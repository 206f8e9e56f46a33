//! The cabinet's place in a room on the site. It outlasts the screens, so that a host can play while they wait.

use upright_board::Seating;
use upright_online::{Identity, Invitation, Kept, Peer};
use upright_protocol::rooms::Offer;
use upright_store::{Change, OnlineGame, ReplayFile, Server, fold_to_cabinet_letters};

use crate::context::{Catalogue, Context};
use crate::effect::Effect;

/// One mode for two at once.
pub struct Way {
    pub title: String,
    pub rivals: bool,
    pub offer: Offer,
}

/// A cartridge's modes for two at once, by the options in force.
pub fn ways(catalogue: Catalogue, cartridge: usize) -> Vec<Way> {
    let (rom, setup) = (catalogue.library.rom(cartridge), catalogue.setup(cartridge));
    let together = catalogue.modes(cartridge).filter(|mode| rom.seating(&mode.name) == Seating::Together);
    let way = |mode: &upright_board::Mode| Way {
        title: rom.info().title.clone(),
        rivals: mode.rivals,
        offer: upright_online::offer_of(rom, &setup.clone().in_mode(&mode.name), None),
    };
    together.map(way).collect()
}

/// A room takes no coins, and would hold a public cabinet for whoever opened it.
pub fn is_offered(context: &Context) -> bool {
    let is_private = context.ledger.settings().coins.free_play && !context.policy.is_kiosk();
    context.host.has_sockets && is_private && context.ledger.server().is_some()
}

/// A token goes only to the site that gave it.
fn identity(context: &mut Context, site: &str, key: Option<String>) -> Identity {
    let account =
        site.parse::<Server>().ok().and_then(|site| context.ledger.records().site.signed_in_to(&site));
    let token = account.and_then(|account| account.token.clone());
    let key = key.unwrap_or_else(|| format!("{:016x}{:016x}", context.seeds.fresh(), context.seeds.fresh()));
    Identity { key, token, ..Identity::default() }
}

/// Opens a room on the cabinet's site.
pub fn invite(context: &mut Context, offer: Offer) {
    leave(context);
    let Some(site) = context.ledger.server().map(ToString::to_string) else { return };
    context.room = Some(Peer::invite(&site, offer, identity(context, &site, None)));
}

/// `key` is that of an earlier visit, whose seat is wanted back.
pub fn join(context: &mut Context, invitation: Invitation, key: Option<String>) {
    leave(context);
    let identity = identity(context, invitation.site(), key);
    context.room = Some(Peer::join(invitation, identity));
}

pub fn leave(context: &mut Context) {
    context.room.iter_mut().for_each(Peer::leave);
    pass_on(context);
    context.room = None;
}

/// Keeps the connection up, whichever screen is showing.
pub fn tick(context: &mut Context) {
    if let Some(peer) = &mut context.room {
        peer.tick(|offer| context.library.build(&offer.game, offer.hash.as_deref()).cloned());
    }
}

/// Hands on what the frame has for the host, the records and the player.
pub fn pass_on(context: &mut Context) {
    let Some(peer) = &mut context.room else { return };
    peer.take_orders().for_each(|order| context.feedback.emit(Effect::Net(order)));
    if let Some(notice) = peer.take_notice() {
        context.feedback.refuse(fold_to_cabinet_letters(&notice));
    }
    if let Some(Kept { rom, replay }) = peer.take_kept() {
        let (file, date) = (ReplayFile::of_game(&rom, &replay), context.host.today);
        let game = OnlineGame { replay: file.name.clone(), score: rom.score(&replay) };
        context.ledger.record_with(Change::PlayedOnline(game), Some(file));
        context.ledger.record(Change::Played {
            game: replay.game.clone(),
            plays: 1,
            frames: replay.frames(),
            date,
        });
    }
}

/// Whether it has a seat, and the other is empty.
pub fn is_waiting_for_a_friend(peer: &Peer) -> bool {
    let has_a_free_seat = peer.room().is_some_and(|room| room.players.iter().any(Option::is_none));
    has_a_free_seat && peer.seat().is_some() && !peer.is_in_a_game() && peer.closed_because().is_none()
}
