//! How a room looks between games.

use qrcode::QrCode;
use upright_board::{Font, Ink, Pen, Rect, Screen, WIDTH};
use upright_online::Peer;
use upright_panel::Legend;
use upright_protocol::rooms::RoomView;
use upright_store::fold_to_cabinet_letters;

use super::words;
use crate::context::Context;
use crate::game::online;
use crate::ui::input::Input;
use crate::ui::widgets::{self, COLUMNS, FOOT, GLOW};
use crate::ui::{qr, small_letters};

const QR_AREA: Rect = Rect::new(14, 45, 124, 124);
const ROW_HEIGHT: i32 = 13;
const LAST_ROW_Y: i32 = 209;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    PlayMeanwhile,
    Ready,
    Game,
    Leave,
    Back,
}

impl Row {
    pub fn label(self, peer: &Peer) -> &'static str {
        let room = peer.room();
        let is_a_rematch =
            room.is_some_and(|room| room.game.as_ref().is_some_and(|game| game.choice == room.choice));
        match self {
            Self::PlayMeanwhile => "PLAY WHILE YOU WAIT",
            Self::Ready if peer.stance().ready => "READY",
            Self::Ready if !is_a_rematch => "PLAY",
            Self::Ready if room.is_some_and(|room| room.choice.rivals) => "REMATCH",
            Self::Ready => "PLAY AGAIN",
            Self::Game => "ANOTHER GAME",
            Self::Leave => "LEAVE THE ROOM",
            Self::Back => "BACK",
        }
    }
}

fn first_row_y(rows: &[Row]) -> i32 {
    LAST_ROW_Y - ROW_HEIGHT * (rows.len() as i32 - 1)
}

/// The row that is tapped, with −1 for its left half and 1 for its right.
pub fn tapped(input: &Input, rows: &[Row]) -> Option<(Row, i32)> {
    let row = input.tapped_row(widgets::choice_area(first_row_y(rows), ROW_HEIGHT), rows.len())?;
    Some((rows[row], if input.tap?.x < WIDTH / 2 - 48 { -1 } else { 1 }))
}

pub fn draw_rows(peer: &Peer, rows: &[Row], cursor: usize, legend: &Legend, screen: &mut Screen) {
    for ((place, &row), y) in rows.iter().enumerate().zip((first_row_y(rows)..).step_by(ROW_HEIGHT as usize))
    {
        let arrows = if row == Row::Game { ['←', '→'] } else { ['→', '←'] };
        widgets::choice_between(screen, y, row.label(peer), place == cursor, arrows);
    }
    widgets::hints(screen, FOOT + 2, &[(widgets::choose_key(legend), "CHOOSE")]);
}

pub fn draw(context: &Context, peer: &Peer, qr: Option<&QrCode>, age: u32, screen: &mut Screen) {
    let is_waiting = online::is_waiting_for_a_friend(peer);
    // Still, for the camera's sake.
    widgets::border(screen, if is_waiting { 0 } else { age });
    widgets::heading(screen, "ONLINE");
    match (peer.closed_because(), peer.room()) {
        (Some(reason), _) => widgets::paragraph(screen, 96, 5, Ink::ORANGE, &fold_to_cabinet_letters(reason)),
        (None, None) => screen.caption(110, Font::Bold, Ink::CYAN, "CONNECTING..."),
        (None, Some(room)) => {
            screen.caption(35, Font::Bold, Ink::WHITE, words::choice(&room.choice));
            if is_waiting {
                draw_invitation(peer, qr, screen)
            } else {
                draw_players(context, peer, room, screen)
            }
        }
    }
}

fn draw_invitation(peer: &Peer, qr: Option<&QrCode>, screen: &mut Screen) {
    let (Some(link), Some(welcome)) = (peer.invitation(), peer.welcome()) else { return };
    if let Some(qr) = qr {
        qr::draw(qr, QR_AREA, screen);
    }
    let write = |screen: &mut Screen, top: i32, ink, lines: &[&str]| {
        for (y, line) in (top..).step_by(10).zip(lines) {
            screen.text((QR_AREA.right() + 72, y), Pen::new(Font::Normal, ink).centred(), line);
        }
    };
    write(screen, 54, Ink::CYAN, &["SEND YOUR FRIEND", "THE LINK BELOW"]);
    write(screen, 86, Ink::GREY, &["OR THIS CODE, TO", "ENTER UNDER ONLINE"]);
    let code = fold_to_cabinet_letters(&welcome.code);
    screen.text(
        (QR_AREA.right() + 72, 110),
        Pen::new(Font::Large, Ink::YELLOW).centred(),
        format_args!("{code:.8}"),
    );
    match (peer.is_connected(), &welcome.address) {
        (false, _) => write(screen, 144, Ink::ORANGE, &["CONNECTION LOST:", "TRYING AGAIN"]),
        (true, None) => {
            write(screen, 138, Ink::ORANGE, &["THIS SITE IS OPEN", "ONLY TO ITS OWN", "COMPUTER"])
        }
        (true, Some(_)) => write(screen, 144, Ink::GREEN, &["WAITING FOR", "YOUR FRIEND"]),
    }
    let letters = Vec::from_iter(link.to_string().chars());
    // The room's own part starts a line, if the rest fits one.
    let before_the_room = letters.iter().position(|&letter| letter == '?').unwrap_or(0);
    let (first, second) = letters.split_at(before_the_room.min(COLUMNS));
    for (y, line) in [(172, first), (182, second)] {
        let line = widgets::fitted(&String::from_iter(line), COLUMNS);
        let left = (WIDTH - Font::Normal.width(line.chars().count())) / 2;
        small_letters::write(screen, (left, y).into(), Ink::WHITE, &line);
    }
}

fn draw_players(context: &Context, peer: &Peer, room: &RoomView, screen: &mut Screen) {
    let info = context.library.find(&room.choice.offer.game).map(|cartridge| context.library.info(cartridge));
    let inks = info.map_or([Ink::WHITE; 2], |info| widgets::player_inks(info, screen));
    for ((seat, member), ink) in (0..).zip(&room.players).zip(inks) {
        let card = Rect::new(14 + i32::from(seat) * 134, 52, 130, 72);
        let write = |screen: &mut Screen, y: i32, font, ink, text: &str| {
            screen.text((card.centre().x, card.y + y), Pen::new(font, ink).centred(), text);
        };
        screen.outline(card, 1, ink);
        screen.fill(Rect { height: 13, ..card }, ink);
        write(screen, 3, Font::Bold, Ink::BLACK, &words::name(peer, seat));
        if Some(seat) == peer.seat() {
            write(screen, 17, Font::Normal, Ink::GREY, "YOU");
        }
        if room.choice.rivals || room.tally.wins != [0; 2] {
            let wins = room.tally.wins[usize::from(seat)];
            write(
                screen,
                31,
                Font::Large,
                Ink::YELLOW,
                &format!("{wins} {}", if wins == 1 { "WIN" } else { "WINS" }),
            );
        }
        let (ink, state) = match member {
            None => (Ink::GREY, "GONE"),
            Some(member) if !member.connected => (Ink::ORANGE, "OFFLINE"),
            Some(member) if member.stance.ready && member.stance.round == room.round => (Ink::GREEN, "READY"),
            Some(_) => (Ink::GREY, "NOT READY"),
        };
        write(screen, 57, Font::Bold, ink, state);
    }
    let mut facts = vec![format!("GAMES {}", room.tally.games)];
    facts.extend((room.tally.best > 0).then(|| format!("BEST {}", room.tally.best)));
    facts.extend((room.watchers > 0).then(|| format!("WATCHING {}", room.watchers)));
    screen.caption(131, Font::Normal, Ink::CYAN, facts.join("   "));
    match upright_online::trouble_in_words(peer) {
        _ if !peer.is_connected() => {
            screen.caption(153, Font::Bold, Ink::ORANGE, "CONNECTION LOST: TRYING AGAIN")
        }
        Some(trouble) => widgets::paragraph(screen, 148, 2, Ink::ORANGE, trouble),
        None if peer.seat().is_none() => {
            screen.caption(153, Font::Bold, GLOW, "YOU WILL WATCH THE NEXT GAME")
        }
        None if peer.rom().is_none() => screen.caption(153, Font::Bold, GLOW, "FETCHING THE GAME"),
        None if peer.stance().ready => screen.caption(153, Font::Bold, GLOW, "WAITING FOR YOUR FRIEND"),
        None => screen.caption(153, Font::Normal, Ink::GREY, "IT BEGINS WHEN YOU ARE BOTH READY"),
    }
}
