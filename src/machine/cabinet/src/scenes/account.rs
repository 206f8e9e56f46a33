//! The high-score site's screen: sign up, log in, log out, and the games that have not gone up.

use upright_client::Purpose;
use upright_store::{Change, Waiting};

use super::form::{Field, Form};
use super::host_form::HostForm;
use super::short_code::CodeScreen;
use crate::list::{List, Row};
use crate::scene::{Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;

pub fn open(shared: &mut Shared) -> Next {
    Next::Push(screen(shared))
}

pub fn screen(shared: &mut Shared) -> Box<dyn Scene> {
    if shared.is_web() && shared.account().is_none() {
        Box::new(HostForm::open(shared))
    } else {
        Box::new(account())
    }
}

/// Greets whoever has just signed in.
pub fn welcome(shared: &mut Shared) {
    shared.out.play(Sfx::TestsPassed);
    let name = shared.account().map_or("", |account| &account.name);
    shared.out.say(format!("SIGNED IN AS {name}"));
}

fn account() -> List {
    List::new(Kind::Account, "WORLD SCORES", |shared| {
        let mut rows = match shared.account() {
            Some(account) => vec![
                Row::fact("SIGNED IN AS", &account.name).help("YOUR RANKED GAMES GO TO THE SITE"),
                Row::choose("LOG OUT", |shared| {
                    shared.record(Change::SignOut);
                    shared.out.say("LOGGED OUT");
                    Next::Back
                }),
            ],
            // Its player has signed out in another tab.
            None if shared.is_web() => vec![Row::choose("SIGN IN", open)],
            None => vec![
                sign_in_row("LOG IN", &[Field::Name, Field::Password]).help("IF YOU HAVE A NAME ON THE SITE"),
                sign_in_row("SIGN UP", &[Field::Name, Field::Initials, Field::Password])
                    .help("IF YOU ARE NEW"),
            ],
        };
        if shared.account().is_none() && shared.server().is_some() && !shared.is_web() {
            let by_phone =
                Row::choose("SIGN IN BY PHONE", |shared| CodeScreen::open(Purpose::SignIn, shared));
            rows.push(by_phone.help("WITH A QR CODE, AND NOTHING TO TYPE HERE"));
        }
        if shared.is_at_home() {
            rows.extend(site_rows(shared));
        }
        rows.extend(shared.records().site.waiting.iter().rev().map(|waiting| waiting_row(shared, waiting)));
        rows
    })
}

/// Asks for the server first, if none is set.
fn sign_in_row(title: &'static str, fields: &'static [Field]) -> Row {
    Row::choose(title, move |shared| {
        let server: &[Field] = if shared.server().is_none() { &[Field::Server] } else { &[] };
        Next::push(Form::new(title, &[server, fields].concat(), shared))
    })
}

/// The owner's rows: which site, and whether it knows this cabinet.
pub fn site_rows(shared: &Shared) -> Vec<Row> {
    let pairing = match shared.pairing() {
        Some(paired) => Row::fact("PAIRED AS", &paired.name).help("THE SITE'S OPERATOR CAN UNPAIR IT"),
        None => Row::choose("PAIR THIS CABINET", |shared| CodeScreen::open(Purpose::Pairing, shared))
            .help("FOR TOURNAMENTS: THE SITE'S OPERATOR VOUCHES FOR IT"),
    };
    let can_pair = shared.server().is_some();
    [server_row(shared)].into_iter().chain(can_pair.then_some(pairing)).collect()
}

fn server_row(shared: &Shared) -> Row {
    Row::choose("SERVER", |shared| Next::push(Form::new("SERVER", &[Field::Server], shared)))
        .showing(shared.server().map_or("NONE".into(), ToString::to_string))
        .help("THE HIGH-SCORE SITE. WITH NONE, THE CABINET CONTACTS NOTHING")
}

fn waiting_row(shared: &Shared, waiting: &Waiting) -> Row {
    let cause = match (&waiting.refused, shared.site.upload_of(&waiting.replay)) {
        (Some(reason), _) => format!("REFUSED: {reason}"),
        _ if Some(&waiting.account.server) != shared.server() => {
            format!("IT IS FOR {}", waiting.account.server)
        }
        _ if waiting.details.guest.is_some() && shared.pairing().is_none() => {
            "A GUEST'S GAME GOES UP ONLY WHILE THE CABINET IS PAIRED".into()
        }
        _ if waiting.details.guest.is_none() && waiting.account.token.is_none() => {
            "ITS PLAYER'S SIGN-IN EXPIRED; IT GOES UP AT THEIR NEXT LOG-IN".into()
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
    let send_again = move |shared: &mut Shared| {
        shared.site.forget_upload(&replay);
        shared.record(Change::SendAgain { replay: replay.clone() });
        Next::Stay
    };
    Row::choose(&label, send_again).showing("SEND AGAIN".into()).help(cause)
}
