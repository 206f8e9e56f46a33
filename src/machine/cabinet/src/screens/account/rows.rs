//! The high-score site's screen: sign up, log in, log out, and the games that have not gone up.

use upright_client::Purpose;
use upright_store::{Change, Waiting};

use crate::context::Context;
use crate::nav::route::Field;
use crate::nav::{Kind, ListScreen, Next, Route, Row, common_rows};

pub fn account() -> ListScreen {
    ListScreen::new(Kind::Account, "WORLD SCORES", |context| {
        let mut rows = match context.ledger.account() {
            Some(account) => vec![
                Row::fact("SIGNED IN AS", &account.name).help("YOUR SCORES ARE UPLOADED AFTER EACH GAME"),
                Row::choose("SIGN OUT", |context| {
                    context.ledger.record(Change::SignOut);
                    context.feedback.say("SIGNED OUT");
                    Next::BACK
                }),
            ],
            // Its player has signed out in another tab.
            None if context.policy.is_web() => vec![Row::choose("SIGN IN", |_| Next::Push(Route::Account))],
            None => vec![
                sign_in_row("SIGN IN", &[Field::Name, Field::Password])
                    .help("IF YOU ALREADY HAVE AN ACCOUNT"),
                sign_in_row("NEW ACCOUNT", &[Field::Name, Field::Initials, Field::Password])
                    .help("MAKE AN ACCOUNT"),
            ],
        };
        if context.ledger.account().is_none() && context.ledger.server().is_some() && !context.policy.is_web()
        {
            let by_phone = Row::choose("SIGN IN BY PHONE", |_| Next::Push(Route::Code(Purpose::SignIn)));
            rows.push(by_phone.help("WITH A QR CODE, AND NOTHING TO TYPE HERE"));
        }
        if context.policy.is_at_home() {
            rows.extend(common_rows::site_rows(&context.ledger));
        }
        rows.extend(
            context.ledger.records().site.waiting.iter().rev().map(|waiting| waiting_row(context, waiting)),
        );
        rows
    })
}

/// Asks for the server first, if none is set.
fn sign_in_row(title: &'static str, fields: &'static [Field]) -> Row {
    Row::choose(title, move |context| {
        let server: &[Field] = if context.ledger.server().is_none() { &[Field::Server] } else { &[] };
        Next::Push(Route::Form { title, fields: [server, fields].concat() })
    })
}

fn waiting_row(context: &Context, waiting: &Waiting) -> Row {
    let cause = match (&waiting.refused, context.site.upload_of(&waiting.replay)) {
        (Some(reason), _) => format!("REFUSED: {reason}"),
        _ if Some(&waiting.account.server) != context.ledger.server() => {
            format!("THIS SCORE IS FOR ANOTHER SITE: {}", waiting.account.server)
        }
        _ if waiting.details.guest.is_some() && context.ledger.pairing().is_none() => {
            "A GUEST'S SCORE UPLOADS ONLY WHILE THE CABINET IS PAIRED".into()
        }
        _ if waiting.details.guest.is_none() && waiting.account.token.is_none() => {
            "THIS SCORE UPLOADS WHEN ITS PLAYER NEXT SIGNS IN".into()
        }
        (_, Some(Err(error))) => error.to_string(),
        _ => String::new(),
    };
    let game_and_score = waiting.replay.rsplit_once('-').map_or("", |(start, _)| start);
    let label = format!("{} {game_and_score}", waiting.account.name);
    if waiting.refused.is_none() {
        return Row::fact(&label, "WAITING").help(cause);
    }
    let replay = waiting.replay.clone();
    let send_again = move |context: &mut Context| {
        context.site.forget_upload(&replay);
        context.ledger.record(Change::SendAgain { replay: replay.clone() });
        Next::Stay
    };
    Row::choose(&label, send_again).showing("SEND AGAIN".into()).help(cause)
}
