//! Short codes that somebody approves elsewhere: a player on their phone, to sign in, or the operator, to
//! pair the cabinet.

use upright_board::SECOND;
use upright_protocol::{Code, Pairing, Poll, ShortCode, routes};
use upright_store::{Account, Change, Paired, PendingPairing, Server, SiteRecords, fold_to_cabinet_letters};

use super::{Body, Method, Pending, Reply, SiteClient, SiteError};

const PAIRING_POLL_SECONDS: u32 = 5;

/// What a code is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A player signs in from their phone.
    SignIn,
    /// The operator pairs the cabinet.
    Pairing,
}

#[derive(Default)]
pub struct Codes {
    /// The code that was last asked for, or why there is none.
    shown: Option<Result<ShortCode, SiteError>>,
    /// The site, the secret and the interval of a sign-in, which unlike a pairing ends with its screen.
    sign_in: Option<(Server, String, u32)>,
    sign_in_due_at: u64,
    pairing_due_at: u64,
}

impl SiteClient {
    /// Asks for a new code, for [`Self::code`].
    pub fn ask_for_code(&mut self, server: &Server, purpose: Purpose) {
        self.cancel_code();
        let route = if purpose == Purpose::SignIn { routes::SIGN_INS } else { routes::PAIRINGS };
        self.ask(
            Pending::Code(server.clone(), purpose),
            Method::POST,
            format!("{server}{route}"),
            None,
            Body::None,
        );
    }

    /// None until the site has answered.
    pub fn code(&self) -> Option<&Result<ShortCode, SiteError>> {
        self.codes.shown.as_ref()
    }

    /// Makes sure that a phone signs nobody in once the code has left the screen, and that the phone says so.
    pub fn cancel_code(&mut self) {
        self.cancel_log_in();
        self.codes.shown = None;
        if let Some((server, device_code, _)) = self.codes.sign_in.take() {
            let url = format!("{server}{}", routes::SIGN_IN_CANCELLATION);
            self.ask(Pending::Ignored, Method::POST, url, None, Body::json(&Poll { device_code }));
        }
        self.pending
            .retain(|_, request| !matches!(request, Pending::Code(..) | Pending::Poll(_, Purpose::SignIn)));
    }

    fn in_seconds(&self, seconds: u32) -> u64 {
        self.retries.frame() + u64::from(seconds.clamp(1, 60) * SECOND)
    }

    pub(super) fn code_answered(&mut self, server: Server, purpose: Purpose, reply: Reply) -> Option<Change> {
        let code = self.codes.shown.insert(reply.json::<ShortCode>()).as_ref().ok()?;
        let (device_code, interval) = (code.device_code.clone(), code.interval);
        if purpose == Purpose::Pairing {
            self.codes.pairing_due_at = self.in_seconds(interval);
            return Some(Change::AwaitPairing(Some(PendingPairing { server, device_code })));
        }
        self.codes.sign_in_due_at = self.in_seconds(interval);
        self.codes.sign_in = Some((server, device_code, interval));
        None
    }

    pub(super) fn poll_codes(&mut self, server: &Server, records: &SiteRecords) {
        if self.pending.values().any(|request| matches!(request, Pending::Poll(..))) {
            return;
        }
        let (now, pending) = (self.retries.frame(), records.pending_pairing.as_ref());
        let (purpose, route, device_code) = match (&self.codes.sign_in, pending) {
            (Some((_, device_code, interval)), _) if now >= self.codes.sign_in_due_at => {
                let device_code = device_code.clone();
                self.codes.sign_in_due_at = self.in_seconds(*interval);
                (Purpose::SignIn, routes::SIGN_IN_TOKEN, device_code)
            }
            (_, Some(pending)) if now >= self.codes.pairing_due_at && pending.server == *server => {
                self.codes.pairing_due_at = self.in_seconds(PAIRING_POLL_SECONDS);
                (Purpose::Pairing, routes::PAIRING_TOKEN, pending.device_code.clone())
            }
            _ => return,
        };
        let (request, body) = (Pending::Poll(server.clone(), purpose), Body::json(&Poll { device_code }));
        self.ask(request, Method::POST, format!("{server}{route}"), None, body);
    }

    pub(super) fn poll_answered(&mut self, server: Server, purpose: Purpose, reply: Reply) -> Option<Change> {
        let is_dead =
            matches!(reply.code(), Some(Code::CodeExpired | Code::AccessDenied | Code::UnknownCode));
        if is_dead {
            let error = reply.accepted().err()?;
            if self.codes.shown.is_some() && self.codes.sign_in.is_some() == (purpose == Purpose::SignIn) {
                self.codes.shown = Some(Err(error));
                self.codes.sign_in = None;
            }
            return (purpose == Purpose::Pairing).then_some(Change::AwaitPairing(None));
        }
        if !reply.answer.as_ref().is_ok_and(|response| (200..300).contains(&response.status)) {
            return None;
        }
        match purpose {
            Purpose::SignIn => {
                let account = self.read_log_in(server, reply)?;
                self.codes.sign_in = None;
                Some(Change::SignIn(Account { by_phone: true, ..account }))
            }
            Purpose::Pairing => {
                let Pairing { token, name } = reply.json().ok()?;
                Some(Change::Pair(Some(Paired { server, token, name: fold_to_cabinet_letters(&name) })))
            }
        }
    }
}
