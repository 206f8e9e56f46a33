//! What happens whichever screen is showing: coins, the volume keys, the service button and closing time.

use jiff::civil::Date;
use upright_board::SECOND;
use upright_panel::Command;
use upright_store::Change;

use crate::context::{Context, Feedback, Ledger, Policy, Sfx};
use crate::game::online;
use crate::nav::route::ServicePage;
use crate::nav::stack::Stack;
use crate::nav::{Kind, Next, Route};
use crate::ui::input::Input;

/// Outside opening hours, the attract loop runs for this long after a touch.
const WAKING_FRAMES: u32 = 30 * SECOND;

pub fn insert_coin(ledger: &mut Ledger, feedback: &mut Feedback, today: Date) {
    let coins = &ledger.settings().coins;
    let per_credit = (!coins.free_play).then_some(coins.per_credit);
    ledger.record(Change::Coin { per_credit, date: today });
    feedback.play(Sfx::Coin);
}

pub fn run_command(command: Command, policy: &Policy, ledger: &mut Ledger, feedback: &mut Feedback) {
    match command {
        Command::Fullscreen if !policy.is_kiosk() => {
            ledger.adjust(|settings| settings.picture.fullscreen ^= true)
        }
        // A libretro front end has a way out of its own.
        Command::Leave if policy.can_quit() && !policy.is_in_a_front_end() => feedback.switch_off(),
        Command::Mute => {
            ledger.adjust(|settings| settings.sound.mute ^= true);
            feedback.say(if ledger.settings().sound.mute { "SOUND OFF" } else { "SOUND ON" });
        }
        Command::VolumeUp | Command::VolumeDown => {
            ledger.turn_volume(if command == Command::VolumeUp { 1 } else { -1 });
            feedback.play(Sfx::Choose);
            feedback.say(format!("VOLUME {}", ledger.settings().sound.volume));
        }
        _ => {}
    }
}

/// Opens the screens that no other screen asks for.
pub fn interrupt(input: &Input, stack: &mut Stack, context: &mut Context) {
    if context.host.is_loading_cartridges {
        return;
    }
    return_to_the_room(stack, context);
    if stack.top().kind() == Kind::Attract && stack.idle_frames() >= WAKING_FRAMES && !context.is_open() {
        context.feedback.silence();
        stack.start_over(Route::Closed, context);
    }
    if input.has(Command::Service) && !stack.holds(Kind::Service) {
        context.feedback.silence();
        stack.go(Next::Push(ServicePage::Main.into()), context);
    }
    if matches!(stack.top().kind(), Kind::Attract | Kind::Menu) && offers_the_wizard(context) {
        context.feedback.silence();
        stack.go(Next::Push(Route::Wizard), context);
    }
    // A sign-in may come from the site's own pages, with no form open here.
    if matches!(stack.top().kind(), Kind::Attract | Kind::Menu)
        && !context.policy.has_put_off_guest_scores
        && context.ledger.guest_scores().next().is_some()
    {
        context.feedback.silence();
        stack.go(Next::Push(Route::GuestScores), context);
    }
}

/// A host who plays while they wait is brought back when their friend comes. Their game is saved as it closes.
fn return_to_the_room(stack: &mut Stack, context: &mut Context) {
    let Some(peer) = context.room.as_ref().filter(|peer| !online::is_waiting_for_a_friend(peer)) else {
        return;
    };
    let must_be_finished =
        matches!(stack.top().kind(), Kind::Notice | Kind::GameOver | Kind::Initials | Kind::Wizard);
    if must_be_finished || stack.holds(Kind::Room) || stack.holds(Kind::Service) {
        return;
    }
    if let Some(reason) = peer.closed_because().filter(|_| stack.holds(Kind::Game)) {
        context.feedback.say(upright_store::fold_to_cabinet_letters(reason));
        return online::leave(context);
    }
    let cartridge = stack.game(context).map_or(0, |(cartridge, _)| cartridge);
    context.feedback.silence();
    for next in [Next::Home, Next::Push(Route::menu(cartridge)), Next::Push(Route::Room)] {
        stack.go(next, context);
    }
}

/// An unknown pad gets the wizard, except in a kiosk whose panel is set up: there, a stranger's pad could
/// bind itself the service button.
fn offers_the_wizard(context: &Context) -> bool {
    context.panel.wants_wizard()
        && !(context.policy.is_kiosk() && context.ledger.settings().controls.has_bindings())
}
