//! The service menu's bookkeeping.

use upright_board::SECOND;
use upright_store::Takings;

use crate::nav::route::ServicePage;
use crate::nav::{Kind, ListScreen, Row};

/// `upright books` has the rest.
const DAYS_SHOWN: usize = 62;

pub fn bookkeeping() -> ListScreen {
    ListScreen::new(Kind::Bookkeeping, "BOOKKEEPING", |context| {
        let books = &context.ledger.records().books;
        let total = books.total();
        let mut rows = vec![
            Row::fact("COINS", total.coins),
            Row::fact("PAID CREDITS", total.paid_credits),
            Row::fact("SERVICE CREDITS", total.service_credits),
            Row::fact("UNUSED CREDITS", context.ledger.records().till.credits),
            Row::fact("GAMES PLAYED", total.plays),
            Row::fact("PLAY TIME", clock(total.frames)),
            Row::fact("AVERAGE GAME", clock(total.frames / total.plays.max(1))),
            Row::opens("TAKINGS BY DAY", ServicePage::TakingsByDay)
                .help("FOR A SPREADSHEET, RUN: UPRIGHT BOOKS"),
        ];
        rows.extend(books.games.iter().map(|(id, usage)| {
            Row::fact(id, format!("{} × {}", usage.plays, clock(usage.frames / usage.plays.max(1))))
                .help("GAMES PLAYED × THEIR AVERAGE LENGTH")
        }));
        rows
    })
}

pub fn by_day() -> ListScreen {
    ListScreen::new(Kind::Bookkeeping, "TAKINGS BY DAY", |context| {
        let days = context.ledger.records().books.days.iter().rev().take(DAYS_SHOWN);
        days.map(|(date, takings)| day_row(&date.strftime("%a %Y-%m-%d").to_string(), takings)).collect()
    })
}

fn day_row(date: &str, day: &Takings) -> Row {
    let Takings { coins, paid_credits, service_credits, plays, frames } = *day;
    Row::fact(date, format!("COINS {coins:4}  GAMES {plays:4}"))
        .help(format!("CREDITS: {paid_credits} PAID, {service_credits} SERVICE\nPLAY TIME {}", clock(frames)))
}

fn clock(frames: u64) -> String {
    let seconds = frames / u64::from(SECOND);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
