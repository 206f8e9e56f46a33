//! A code on the screen that somebody approves elsewhere: a QR code for a player's phone, or the code that
//! the operator types to pair the cabinet.

use qrcode::QrCode;
use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_client::{Purpose, SiteClient};
use upright_protocol::ShortCode;

use super::welcome;
use crate::context::{Context, Ledger, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::{Kind, Next, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};
use crate::ui::{qr, small_letters};

/// As long as the site's code lasts: a newcomer signs up on their phone meanwhile.
const IDLE_FRAMES: u32 = 600 * SECOND;
const QR_AREA: Rect = Rect::new(10, 36, 166, 166);

pub struct CodeScreen {
    purpose: Purpose,
    qr: Option<QrCode>,
}

impl CodeScreen {
    pub fn open(purpose: Purpose, ledger: &Ledger, site: &mut SiteClient) -> Self {
        if let Some(server) = ledger.server() {
            site.ask_for_code(server, purpose);
        }
        Self { purpose, qr: None }
    }

    fn draw_sign_in(&mut self, code: &ShortCode, screen: &mut Screen) {
        if code.local_only {
            let cause = "PHONES CANNOT REACH THIS SITE: IT IS OPEN ONLY TO ITS OWN COMPUTER";
            widgets::paragraph(screen, 204, 2, Ink::ORANGE, cause);
        } else {
            let address = code.verification_uri.as_deref().unwrap_or_default();
            write_centred(screen, 208, Ink::WHITE, address.trim_start_matches("http://"));
        }
        if self.qr.is_none() {
            let url = code.verification_uri_complete.as_ref();
            self.qr = url.and_then(|url| qr::encode(url));
        }
        if let Some(qr) = &self.qr {
            qr::draw(qr, QR_AREA, screen);
        }
        let centred = |font, ink| Pen::new(font, ink).centred();
        let x = QR_AREA.right() + 54;
        for (y, line) in (56..).step_by(10).zip(["POINT YOUR", "PHONE'S CAMERA", "AT THIS"]) {
            screen.text((x, y), centred(Font::Normal, Ink::CYAN), line);
        }
        for (y, line) in (108..).step_by(10).zip(["OR TYPE THIS CODE", "AT THE ADDRESS"]) {
            screen.text((x, y), centred(Font::Normal, Ink::GREY), line);
        }
        for (y, half) in [136, 156].into_iter().zip(code.user_code.split('-')) {
            screen.text((x, y), centred(Font::Large, Ink::YELLOW), format_args!("{half:.6}"));
        }
    }
}

fn write_centred(screen: &mut Screen, y: i32, ink: Ink, text: &str) {
    let text = widgets::fitted(text, widgets::COLUMNS);
    let left = (upright_board::WIDTH - Font::Normal.width(text.chars().count())) / 2;
    small_letters::write(screen, (left, y).into(), ink, &text);
}

fn draw_pairing(code: &ShortCode, screen: &mut Screen) {
    screen.caption(66, Font::Large, Ink::WHITE, format_args!("{:.16}", code.user_code));
    screen.caption(108, Font::Normal, Ink::CYAN, "ON THE SITE'S COMPUTER, RUN");
    write_centred(screen, 124, Ink::YELLOW, &format!("upright-scoreboard pair {}", code.user_code));
    let gain = "THE SITE THEN TRUSTS THIS CABINET, AND GUESTS CAN ENTER EVENTS WITH JUST THEIR INITIALS";
    widgets::paragraph(screen, 160, 3, Ink::GREEN, gain);
}

impl Scene for CodeScreen {
    fn kind(&self) -> Kind {
        if self.purpose == Purpose::SignIn { Kind::SignInCode } else { Kind::PairingCode }
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if let (Purpose::Pairing, Some(paired)) = (self.purpose, context.ledger.pairing()) {
            context.feedback.say(format!("PAIRED AS {}", paired.name));
            context.feedback.play(Sfx::TestsPassed);
            return Next::DONE;
        }
        if context.site.take_log_in() == Some(Ok(())) {
            return welcome::greet(context);
        }
        if input.chooses() && matches!(context.site.code(), Some(Err(_))) {
            *self = Self::open(self.purpose, &context.ledger, &mut context.site);
        }
        if input.backs_out() { Next::DONE } else { Next::Stay }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        // Still, for the camera's sake.
        widgets::border(screen, 0);
        widgets::heading(screen, if self.purpose == Purpose::SignIn { "SIGN IN" } else { "PAIR" });
        let legend = context.legend();
        let mut again = None;
        match context.site.code() {
            None => screen.caption(110, Font::Bold, Ink::CYAN, "CONNECTING..."),
            Some(Err(error)) => {
                widgets::paragraph(screen, 104, 4, Ink::RED, &error.to_string());
                again = widgets::choose_key(&legend);
            }
            Some(Ok(code)) if self.purpose == Purpose::SignIn => self.draw_sign_in(code, screen),
            Some(Ok(code)) => draw_pairing(code, screen),
        }
        widgets::hints(screen, FOOT + 2, &[(again, "NEW CODE"), (widgets::back_key(&legend), "BACK")]);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn leave(&mut self, context: &mut Context) {
        context.site.cancel_code();
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        match context.site.code() {
            Some(Ok(code)) => status["code"] = code.user_code.as_str().into(),
            Some(Err(error)) => status["complaint"] = error.to_string().into(),
            None => {}
        }
    }
}
