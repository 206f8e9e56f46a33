//! ONLINE: invite a friend to one of a game's modes, or enter their code.

use super::words;
use crate::context::Context;
use crate::game::online::{self, Way};
use crate::nav::{Kind, ListScreen, Next, Route, Row};

pub fn online_menu(cartridge: usize) -> ListScreen {
    ListScreen::new(Kind::Online, "ONLINE", move |context| {
        let ways = online::ways(context.catalogue(), cartridge);
        let invite = |way: &Way| {
            let is_one_of_several = ways.iter().filter(|other| other.rivals == way.rivals).count() > 1;
            let kind = if is_one_of_several { &way.offer.mode } else { words::kind_of_game(way.rivals) };
            let offer = way.offer.clone();
            let open = move |context: &mut Context| {
                online::invite(context, offer.clone());
                Next::Replace(Route::Room)
            };
            Row::choose(&format!("INVITE A FRIEND: {}", kind.to_uppercase()), open)
                .help(format!("GET A LINK TO SEND. YOUR FRIEND CAN PLAY {} IN ANY BROWSER", way.title))
        };
        let enter = Row::choose("ENTER A CODE", |_| Next::Replace(Route::RoomCode))
            .help("JOIN A FRIEND WHO HAS INVITED YOU ON THIS SITE");
        if context.site_lacks(cartridge) {
            return vec![
                Row::fact("CANNOT INVITE A FRIEND", "").help("THE SITE DOES NOT HAVE THIS GAME"),
                enter,
            ];
        }
        ways.iter().map(invite).chain([enter]).collect()
    })
}
