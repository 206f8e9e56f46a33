//! The cabinet's screens. A folder here never imports another: it names a [`Route`], which is opened below.

mod account;
mod attract;
mod menu;
mod online;
mod options;
mod play;
mod power_on;
mod scores;
mod service;

use self::account::form::Form;
use self::account::guest_scores::GuestScores;
use self::account::host_form::HostForm;
use self::account::short_code::CodeScreen;
use self::attract::Attract;
use self::attract::closed::Closed;
use self::menu::games::Menu;
use self::menu::how_to_play::HowToPlay;
use self::menu::practice::PracticeMenu;
use self::menu::resume::ResumeMenu;
use self::menu::{more_games, more_modes};
use self::online::code::RoomCode;
use self::online::game::OnlineGame;
use self::online::menu::online_menu;
use self::online::room::Room;
use self::options::wizard::Wizard;
use self::play::catch_up;
use self::play::game::Play;
use self::play::pause::Pause;
use self::play::practice::Practice;
use self::play::rom_error::RomError;
use self::play::still_you::StillYou;
use self::play::wait_for_seed::WaitForSeed;
use self::play::who_plays::WhoPlays;
use self::power_on::boot::Boot;
use self::power_on::notice::Notice;
use self::scores::game_over::GameOver;
use self::scores::initials::Initials;
use self::scores::loading::Loading;
use self::scores::results::Results;
use self::scores::tables::TablesScreen;
use self::scores::watch::Watch;
use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::game::order::{self, Order};
use crate::nav::{ListScreen, Route, Scene};

pub fn open(route: Route, context: &mut Context) -> Result<Box<dyn Scene>, Breakdown> {
    match route {
        Route::Notice => Ok(Box::new(Notice::new(&context.policy))),
        Route::Boot => Ok(Box::new(Boot::default())),
        route => open_after_power_on(route, context),
    }
}

// The web folder's builder finds it by its name, and moves all that only it reaches into games.wasm.
#[inline(never)]
fn open_after_power_on(route: Route, context: &mut Context) -> Result<Box<dyn Scene>, Breakdown> {
    Ok(match route {
        Route::Notice | Route::Boot => open(route, context)?,
        Route::Attract => Box::new(Attract::default()),
        Route::Closed => Box::new(Closed),
        Route::Menu { cartridge, event } => Box::new(Menu::new(cartridge, event)),
        Route::ResumeMenu { cartridge } => Box::new(ResumeMenu::new(context.catalogue(), cartridge)),
        Route::ResumeOffer => Box::new(ResumeMenu::at_power_on(context)),
        Route::MoreModes { cartridge } => Box::new(more_modes::more_modes(cartridge, &context.library)),
        Route::MoreGames => Box::new(more_games::more_games(context)),
        Route::HowToPlay { cartridge, mode } => Box::new(HowToPlay::new(&context.library, cartridge, mode)?),
        Route::PracticeMenu { cartridge, mode } => {
            Box::new(PracticeMenu::new(context.catalogue(), cartridge, &mode))
        }
        Route::Order(order) => match &order.event_try {
            Some(event_try) if order::takes_guests(&context.ledger, &event_try.event) => {
                Box::new(WhoPlays::new(order.clone(), event_try.event.clone(), &context.ledger))
            }
            _ if context.has_a_visitor_signed_in() => Box::new(StillYou::new(order)),
            _ => open(Route::ConfirmedOrder(order), context)?,
        },
        Route::StillYou(order) => Box::new(StillYou::new(order)),
        Route::ConfirmedOrder(order) => match WaitForSeed::ask(&order, context) {
            Some(waiting) => Box::new(waiting),
            None => open(Route::NewGame { order, seed: None, ranking: None }, context)?,
        },
        Route::NewGame { order, seed, ranking } => Box::new(Play::start(&order, seed, ranking, context)?),
        Route::ResumedGame { cartridge, session, saved } => {
            Box::new(Play::resume(cartridge, session, &saved, context))
        }
        Route::ReloadedGame => match catch_up::after_a_reload(context)? {
            Some(scene) => scene,
            None => {
                open(Route::Order(Order::free_game_of_the_first_cartridge(context.catalogue())), context)?
            }
        },
        Route::HeldGame(session) => Box::new(Play::held(session, context)),
        Route::Practice { cartridge, setup, price } => {
            Box::new(Practice::start(cartridge, setup, price, context)?)
        }
        Route::TakeOver { cartridge, playback, seat, price } => {
            Box::new(Practice::take_over(cartridge, playback, seat, price, context))
        }
        Route::Pause(game) => Box::new(Pause::new(game, &context.policy)),
        Route::RomError(breakdown) => {
            Box::new(RomError::new(breakdown, &context.library, &mut context.feedback))
        }
        Route::GameOver { game, summary, still } => {
            Box::new(GameOver::new(context.standings(), game, summary, still))
        }
        Route::Initials(game) => Box::new(Initials::new(game, &context.ledger, &mut context.feedback)),
        Route::Results(game) => Box::new(Results::new(game)),
        Route::Tables { cartridge, first, game } => {
            Box::new(TablesScreen::new(context, cartridge, first, game.as_deref()))
        }
        Route::Loading { cartridge, wanted } => Box::new(Loading::new(cartridge, wanted)),
        Route::Replay { cartridge, playback, initials } => {
            Box::new(Watch::new(context.ledger.records(), cartridge, playback, initials))
        }
        Route::OnlineMenu { .. } if context.room.is_some() => Box::new(Room::default()),
        Route::OnlineMenu { cartridge } => Box::new(online_menu(cartridge)),
        Route::RoomCode => Box::new(RoomCode::default()),
        Route::Room => Box::new(Room::default()),
        Route::OnlineGame => Box::new(OnlineGame::new(context)),
        Route::Account if context.policy.is_web() && context.ledger.account().is_none() => {
            Box::new(HostForm::open(&mut context.feedback))
        }
        Route::Account => Box::new(account::rows::account()),
        Route::Form { title, fields } => Box::new(Form::new(title, &fields, &context.ledger)),
        Route::Code(purpose) => Box::new(CodeScreen::open(purpose, &context.ledger, &mut context.site)),
        Route::GuestScores => Box::new(GuestScores::default()),
        Route::Options(page) => Box::new(options::open(page, &context.library)),
        Route::Wizard => Box::new(Wizard::open(&mut context.panel)),
        Route::Service(page) => service::open(page, context),
        Route::Confirm(yes) => Box::new(ListScreen::confirming(yes)),
    })
}
