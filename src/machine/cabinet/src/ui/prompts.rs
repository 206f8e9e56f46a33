//! The lines that ask for a coin or a press of Start, and show the credits.

use upright_board::{Font, Ink, Pen, SECOND, Screen};
use upright_store::Records;

use super::widgets::{FOOT, GLOW, LEFT, RIGHT};
use crate::context::{Context, Ledger};

/// Asks for the coins that are still needed for this many credits. At home it names the coin key.
pub fn coins_wanted(context: &Context, credits: u32) -> String {
    let (till, per_credit) =
        (&context.ledger.records().till, u32::from(context.ledger.settings().coins.per_credit));
    let lacking =
        (credits.saturating_sub(till.credits) * per_credit).saturating_sub(till.coins.into()).max(1);
    let coins = format!("INSERT {lacking} {}", if lacking == 1 { "COIN" } else { "COINS" });
    match context.legend().coin.filter(|_| !context.policy.is_kiosk()) {
        Some(key) if key.chars().count() == 1 => format!("{coins} WITH THE {key} KEY"),
        Some(key) => format!("{coins} WITH {key}"),
        None => coins,
    }
}

/// What to press or insert to get something that costs `credits` where coins count.
pub fn invitation(context: &Context, to: &str, credits: u32) -> String {
    if context.ledger.settings().coins.free_play || context.ledger.records().till.credits >= credits {
        format!("PRESS {} TO {to}", context.legend().start.as_deref().unwrap_or("START"))
    } else {
        coins_wanted(context, credits)
    }
}

/// The invitation, blinking. It is on for longer than off, so that a glance finds it.
pub fn invite(context: &Context, to: &str, credits: u32, frame: u32, screen: &mut Screen) {
    if frame % SECOND < SECOND * 3 / 4 {
        screen.caption(FOOT - 13, Font::Bold, Ink::WHITE, invitation(context, to, credits));
    }
}

/// The credits, and the control that leads out with what it does.
pub fn credits_line(context: &Context, way_out: Option<(&str, &str)>, screen: &mut Screen) {
    screen.text((LEFT, FOOT), Pen::new(Font::Normal, GLOW), credits(&context.ledger));
    if let Some((key, does)) = way_out {
        screen.text((RIGHT, FOOT), Pen::new(Font::Normal, Ink::WHITE).right(), format_args!("{key}: {does}"));
    }
}

pub fn credits(ledger: &Ledger) -> String {
    let (coins, till) = (&ledger.settings().coins, &ledger.records().till);
    match till.coins {
        _ if coins.free_play => "FREE PLAY".into(),
        0 => format!("CREDITS {}", till.credits),
        part => format!("CREDITS {} {part}/{}", till.credits, coins.per_credit),
    }
}

/// How many days in a row the cabinet's own daily challenge has been played.
pub fn streak(records: &Records, today: jiff::civil::Date) -> String {
    match (records.streak.days(today), records.streak.includes(today)) {
        (0, _) => "A NEW GAME EVERY DAY".into(),
        (1, true) => "DAY 1. PLAY TOMORROW TO START A STREAK".into(),
        (days, true) => format!("PLAYED {days} DAYS IN A ROW"),
        (days, false) => format!("PLAY TODAY TO MAKE IT {} DAYS IN A ROW", days.saturating_add(1)),
    }
}
