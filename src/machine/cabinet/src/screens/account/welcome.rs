//! What every way to sign in ends with.

use crate::context::{Feedback, Ledger, Sfx};
use crate::nav::{Answer, Next};

pub fn greet(ledger: &Ledger, feedback: &mut Feedback) -> Next {
    feedback.play(Sfx::TestsPassed);
    feedback.say(format!("SIGNED IN AS {}", ledger.account().map_or("", |account| &account.name)));
    Next::Return(Answer::SignedIn)
}
