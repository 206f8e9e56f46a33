//! An event as the menu, the attract loop and the tables show it: its rules, its clock and who leads.

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, WIDTH};
use upright_protocol::Event;
use upright_store::TableId;

use super::score_card::{self, Marks};
use super::widgets::{self, COLUMNS, GLOW, LEFT, RIGHT};
use crate::context::{Context, Ledger, Library, open_events};

/// Such as `2:59` or `1:02:03`.
pub fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours @ ..48 => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        hours => format!("{} DAYS", hours / 24),
    }
}

/// Such as `ROBOSTORM, 3:00 PER GAME, LIVES 5, SAME START FOR ALL`.
pub fn rules(library: &Library, cartridge: usize, event: &Event) -> String {
    let (rom, info) = (library.rom(cartridge), library.info(cartridge));
    let is_the_usual_mode = info.lead_mode().name == event.mode;
    let mut parts =
        vec![if is_the_usual_mode { info.title.clone() } else { format!("{} {}", info.title, event.mode) }];
    parts.extend(event.limit.map(|frames| format!("{} PER GAME", clock((frames / SECOND).into()))));
    parts.extend(TableId::of(rom, &open_events::setup_of(info, event)).rules_in_words());
    parts.extend(event.same_seed.then(|| "SAME START FOR ALL".into()));
    parts.join(", ").to_uppercase()
}

/// How many tries there are, or what keeps whoever is here from playing.
pub fn tries(ledger: &Ledger, event: &Event) -> String {
    let counted =
        |tries: u32, how: &str| format!("{tries} {} {how}", if tries == 1 { "TRY" } else { "TRIES" });
    let is_paired = ledger.pairing().is_some();
    match (ledger.account(), event.tries) {
        _ if event.cabinets_only && !is_paired => "ONLY FOR CABINETS AT THE VENUE".into(),
        (None, _) if !is_paired => "SIGN IN TO TAKE PART".into(),
        (_, None) => "AS MANY TRIES AS YOU LIKE".into(),
        (Some(account), Some(tries)) => {
            format!("{}: {}", account.name, counted(event.tries_left.unwrap_or(tries), "LEFT"))
        }
        (None, Some(tries)) => counted(tries, "EACH"),
    }
}

/// Its name, in the largest letters that fit.
pub fn draw_name(event: &Event, screen: &mut Screen) {
    match event.name.chars().count() {
        ..=16 => widgets::heading(screen, &event.name),
        _ => screen.caption(18, Font::Bold, Ink::YELLOW, widgets::fitted(&event.name, 33)),
    }
}

/// Rules, clock and top ten, down to the prompts.
pub fn draw(
    context: &Context,
    cartridge: usize,
    event: &Event,
    marks: Marks,
    frame: u32,
    screen: &mut Screen,
) {
    draw_name(event, screen);
    let rules = rules(&context.library, cartridge, event);
    let font = if rules.chars().count() <= COLUMNS { Font::Normal } else { Font::Small };
    screen.caption(35, font, Ink::CYAN, widgets::fitted(&rules, COLUMNS * 3 / 2));
    let now = context.open_events().find(&event.exact_id).map(|(_, event)| event.seconds_left);
    screen.text((LEFT + 6, 50), Pen::new(Font::Bold, Ink::WHITE), "TOP TEN");
    let time = now.map_or("CLOSED".into(), |seconds| format!("{} TO GO", clock(seconds)));
    screen.text((RIGHT - 6, 50), Pen::new(Font::Bold, Ink::ORANGE).right(), time);
    screen.fill(Rect::new(20, 60, WIDTH - 40, 1), GLOW);
    score_card::draw_site_rows(context.site.event_table(&event.exact_id), marks, frame, screen);
}
