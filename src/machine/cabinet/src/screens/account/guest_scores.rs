//! YOUR SCORES? Whoever signs in to a browser need not be the guest who played in it before.

use upright_board::{Font, Ink, Screen, Status};
use upright_store::{Change, TableId, UploadDetails, Waiting};

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;
use crate::ui::widgets;
use crate::ui::yes_or_no::YesOrNo;

const LISTED_GAMES: usize = 3;

#[derive(Default)]
pub struct GuestScores {
    answer: YesOrNo,
}

impl Scene for GuestScores {
    fn kind(&self) -> Kind {
        Kind::GuestScores
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let replays = Vec::from_iter(context.ledger.guest_scores().map(|game| game.replay.clone()));
        // Another tab may have answered, or signed out.
        let Some(account) = context.ledger.account().filter(|_| !replays.is_empty()).cloned() else {
            return Next::DONE;
        };
        match self.answer.steer(input, &mut context.feedback) {
            Some(true) => {
                for replay in replays {
                    let (account, details) = (account.clone(), UploadDetails::default());
                    context.ledger.record(Change::Queue(Waiting { replay, account, refused: None, details }));
                }
                context.feedback.say(format!("UPLOADING AS {}", account.name));
            }
            Some(false) => match account.id {
                Some(player_id) => context.ledger.record(Change::DeclineUnclaimed { player_id }),
                None => context.policy.has_put_off_guest_scores = true,
            },
            None if input.backs_out() => context.policy.has_put_off_guest_scores = true,
            None => return Next::Stay,
        }
        Next::DONE
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::heading(screen, "YOUR SCORES?");
        screen.caption(38, Font::Normal, Ink::CYAN, "A GUEST PLAYED THESE IN THIS BROWSER");
        let games = Vec::from_iter(context.ledger.guest_scores());
        for (y, game) in (53..).step_by(10).zip(&games).take(LISTED_GAMES) {
            let cartridge =
                TableId::from_key(&game.table).and_then(|table| context.library.find(&table.game));
            let title = cartridge.map_or("ANOTHER GAME", |cartridge| &context.library.info(cartridge).title);
            screen.caption(y, Font::Bold, Ink::WHITE, format_args!("{title:.20} {}", game.score));
        }
        if games.len() > LISTED_GAMES {
            screen.caption(
                83,
                Font::Normal,
                Ink::WHITE,
                format_args!("AND {} MORE", games.len() - LISTED_GAMES),
            );
        }
        let name = context.ledger.account().map_or("", |account| &account.name);
        screen.caption(97, Font::Normal, Ink::CYAN, format_args!("UPLOAD THEM AS {name:.16}?"));
        self.answer.draw(["YES, THEY ARE MINE", "NO, NOT MINE"], &context.legend(), age, screen);
        Ok(())
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["scores"] = Vec::from_iter(context.ledger.guest_scores().map(|game| game.score)).into();
    }
}
