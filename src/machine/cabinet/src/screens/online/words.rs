//! What the online screens say of a room and its game. Names and the site's words are outside text.

use std::cmp::Ordering;

use upright_board::{SECOND, Status};
use upright_online::{Hold, Peer};
use upright_protocol::rooms::{Cause, Choice, Ending, REJOIN_SECONDS};
use upright_store::fold_to_cabinet_letters;

pub fn kind_of_game(rivals: bool) -> &'static str {
    if rivals { "VERSUS" } else { "CO-OP" }
}

pub fn choice(choice: &Choice) -> String {
    format!("{:.16}: {}", fold_to_cabinet_letters(&choice.title), kind_of_game(choice.rivals))
}

/// The name of whoever holds a seat, or PLAYER and its number.
pub fn name(peer: &Peer, seat: u8) -> String {
    let member = peer.room().and_then(|room| room.players[usize::from(seat & 1)].as_ref());
    match member.and_then(|member| member.name.as_ref()) {
        Some(name) => format!("{:.16}", fold_to_cabinet_letters(name)).to_uppercase(),
        None => format!("PLAYER {}", (seat & 1) + 1),
    }
}

pub fn hold(peer: &Peer, hold: Hold) -> String {
    let other = peer.seat().map_or("THE PLAYERS".into(), |seat| name(peer, 1 - seat));
    match hold {
        Hold::Reconnecting => "CONNECTION LOST".into(),
        Hold::CatchingUp => "LOADING THE GAME".into(),
        Hold::Paused(seat) if Some(seat) == peer.seat() => "PAUSED BY YOU".into(),
        Hold::Paused(seat) => format!("PAUSED BY {}", name(peer, seat)),
        Hold::Away(seat) => format!("{} IS OFFLINE", name(peer, seat)),
        Hold::Countdown(frames) => format!("GET READY {}", frames.div_ceil(SECOND)),
        Hold::Waiting => format!("WAITING FOR {other}"),
        Hold::Checking => "THE SITE IS CHECKING THE GAME".into(),
    }
}

/// The line under [`hold`], once the game has stood still for this many frames.
pub fn outlook(peer: &Peer, hold: Hold, held_frames: u32) -> String {
    match hold {
        Hold::Reconnecting => "TRYING TO GET BACK IN".into(),
        Hold::Paused(seat) if Some(seat) != peer.seat() => "PLAY GOES ON WHEN THEY RESUME".into(),
        Hold::Away(_) => {
            let seconds = REJOIN_SECONDS.saturating_sub(held_frames / SECOND).max(2);
            format!("THEY HAVE {seconds} SECONDS TO COME BACK")
        }
        _ => String::new(),
    }
}

/// Who won, or why nobody did, and what became of the game.
pub fn ending(peer: &Peer, ending: &Ending, rivals: bool) -> (String, String) {
    let wins = |seat| {
        if Some(seat) == peer.seat() { "YOU WIN!".into() } else { format!("{} WINS", name(peer, seat)) }
    };
    match &ending.cause {
        Cause::Over { scores: [first, second], news, .. } => {
            let headline = match first.cmp(second) {
                _ if !rivals => format!("TEAM {}", first.saturating_add(*second)),
                Ordering::Greater => wins(0),
                Ordering::Less => wins(1),
                Ordering::Equal => "A DRAW".into(),
            };
            (headline, fold_to_cabinet_letters(news))
        }
        Cause::Left(seat) => (format!("PLAYER {} HAS LEFT", (seat & 1) + 1), "THE GAME HAS NO RESULT".into()),
        Cause::OutOfStep => {
            ("OUT OF STEP".into(), "THE CABINETS DID NOT AGREE ON THE GAME. ITS REPLAY IS SAVED".into())
        }
        Cause::Stopped(reason) => ("THE SITE STOPPED THE GAME".into(), fold_to_cabinet_letters(reason)),
    }
}

/// Adds the keys that both of a room's screens have to the cabinet's `status`.
pub fn describe(peer: &Peer, status: &mut Status) {
    status["link"] = peer.invitation().map(|link| link.to_string()).into();
    status["code"] = peer.welcome().map(|welcome| welcome.code.as_str()).into();
    status["seat"] = peer.seat().map(|seat| seat + 1).into();
    status["online"] = serde_json::json!(peer.figures());
    if let Some(room) = peer.room() {
        status["cartridge"] = room.choice.offer.game.as_str().into();
        status["mode"] = room.choice.offer.mode.as_str().into();
        status["tally"] = serde_json::json!(room.tally);
    }
}
