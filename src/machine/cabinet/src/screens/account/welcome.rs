//! What every way to sign in ends with.

use crate::context::{Context, Sfx};
use crate::nav::{Answer, Next};

pub fn greet(context: &mut Context) -> Next {
    let name = context.ledger.account().map_or("", |account| &account.name);
    context.feedback.play(Sfx::TestsPassed);
    context.feedback.say(format!("SIGNED IN AS {name}"));
    context.policy.has_just_signed_in = true;
    Next::Return(Answer::SignedIn)
}
