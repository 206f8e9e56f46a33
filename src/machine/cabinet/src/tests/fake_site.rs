//! The test stands in for the site: it reads the cabinet's requests, and answers them as the site would.

use serde_json::{Value, json};
use upright_board::Controls;
use upright_client::{Body, Failure, Method, Reply, Request, Response};

use super::bench::Bench;
use crate::Effect;

pub type Answer = Result<Response, Failure>;

pub fn json(status: u16, body: Value) -> Answer {
    Ok(Response { status, body: body.to_string().into(), ..Response::default() })
}

pub fn ok(body: Value) -> Answer {
    json(200, body)
}

pub fn problem(status: u16, code: &str, detail: &str) -> Answer {
    json(
        status,
        json!({"type": "about:blank", "title": "", "status": status, "detail": detail, "code": code}),
    )
}

pub fn page(status: u16) -> Answer {
    Ok(Response { status, content_type: "text/html; charset=utf-8".into(), ..Response::default() })
}

pub fn busy(seconds: u32) -> Answer {
    Ok(Response { status: 429, retry_after: seconds.to_string(), ..Response::default() })
}

pub fn expired() -> Answer {
    problem(401, "token_expired", "expired")
}

pub fn no_route() -> Answer {
    Err(Failure::Network("no route".into()))
}

pub fn entry(name: &str, rank: u64, score: u64) -> Value {
    json!({"rank": rank, "initials": name[..3], "name": name, "score": score, "id": 1, "game": "tally",
           "mode": "count", "frames": 9, "bot": false, "uploaded_at": "2026-06-01T12:00:00Z", "best": true,
           "players": 1, "proof": "re-run"})
}

/// The token is the id.
pub fn token(id: &str, name: &str) -> Answer {
    ok(
        json!({"token": id, "id": id, "name": name, "initials": name[..3], "expires_at": "2026-09-01T12:00:00Z"}),
    )
}

pub fn body(request: &Request) -> Value {
    let Body::Json(text) = &request.body else { panic!("{} has no JSON", request.url) };
    serde_json::from_str(text).unwrap()
}

pub fn dealt(seed: u64) -> Answer {
    ok(json!({"id": "g1", "seed": seed, "options": {}}))
}

impl Bench {
    /// In the menu, with a server set.
    pub fn online() -> Self {
        let mut bench =
            Self::attracting(|settings| settings.site.server = "http://site.invalid".parse().ok());
        bench.tap("start");
        bench
    }

    /// Takes the requests so far that are `wanted`.
    pub fn requests(&mut self, wanted: impl Fn(&Request) -> bool) -> Vec<Request> {
        let asked = self.effects.extract_if(.., |effect| matches!(effect, Effect::Ask(it) if wanted(it)));
        let requests =
            asked.filter_map(|effect| if let Effect::Ask(request) = effect { Some(request) } else { None });
        requests.collect()
    }

    /// The one request that is on its way to an address with this ending.
    #[track_caller]
    pub fn request(&mut self, ending: &str) -> Request {
        let mut requests = self.hold(Controls::NONE, 1).requests(|request| {
            request.url.ends_with(ending) || request.url.split('?').next().unwrap().ends_with(ending)
        });
        assert_eq!(requests.len(), 1, "requests to {ending}");
        requests.remove(0)
    }

    #[track_caller]
    pub fn answer(&mut self, ending: &str, answer: Answer) -> Request {
        let request = self.request(ending);
        self.cabinet.answer(Reply { id: request.id, answer });
        request
    }

    /// From the account screen.
    pub fn log_in_as(&mut self, id: &str, name: &str) -> &mut Self {
        self.choose("SIGN IN").enter(name).enter("password").answer("/tokens", token(id, name));
        self.hold(Controls::NONE, 1)
    }

    /// From the account screen. The id and the token are the name.
    pub fn log_in(&mut self, name: &str) -> &mut Self {
        self.log_in_as(name, name)
    }

    /// From the menu, and back to it.
    pub fn sign_in(&mut self, name: &str) -> &mut Self {
        self.choose("SIGN IN").log_in(name)
    }

    /// Answers the one upload that is on its way; returns its token and its replay.
    #[track_caller]
    pub fn answer_upload(&mut self, answer: Answer) -> (String, Vec<u8>) {
        let request = self.answer("/v1/scores", answer);
        let replay = match request.body {
            Body::Replay(bytes) => bytes.to_vec(),
            Body::StoredReplay(name) => name.into(),
            Body::None | Body::Json(_) => panic!("an upload with no replay"),
        };
        (request.token.unwrap(), replay)
    }

    /// Whether it has asked for nothing to be changed on the site.
    pub fn uploads_nothing(&mut self) -> bool {
        self.requests(|request| request.method != Method::GET).is_empty()
    }
}
