//! A client of the API.

use serde_json::{Value, json};
use upright_protocol::Code;
use upright_rack::Replay;
use ureq::http::{HeaderMap, Request};

pub const PASSWORD: &str = "correct horse";

#[derive(Clone)]
pub struct Client {
    pub url: String,
    agent: ureq::Agent,
    headers: Vec<(&'static str, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Client {
    pub fn new(url: String) -> Self {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .build()
            .into();
        Self { url, agent, headers: Vec::new() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        Self { headers: [&self.headers[..], &[(header, value.into())]].concat(), ..self.clone() }
    }

    /// The same player at another copy of the server.
    pub fn at(&self, other: &Self) -> Self {
        Self { headers: self.headers.clone(), ..Self::new(other.url.clone()) }
    }

    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        // The site closes a connection whose body it refused unread, so such a connection cannot be reused.
        let request = if body.is_empty() { request } else { request.header("connection", "close") };
        let (head, mut body) = self.agent.run(request.body(body).unwrap()).unwrap().into_parts();
        Answer { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec().unwrap() }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[])
    }

    pub fn post(&self, path: &str, json: Value) -> Answer {
        self.with("content-type", "application/json").send("POST", path, json.to_string().as_bytes())
    }

    pub fn sign_up(&self, name: &str, initials: &str, password: &str) -> Answer {
        self.post("/api/v1/users", json!({ "name": name, "initials": initials, "password": password }))
    }

    pub fn log_in(&self, name: &str, password: &str) -> Answer {
        self.post("/api/v1/tokens", json!({ "name": name, "password": password }))
    }

    /// Signs up and logs in, with the name's first letters as initials.
    pub fn join(&self, name: &str) -> Self {
        self.sign_up(name, &name[..3], PASSWORD).json(201);
        let token = self.log_in(name, PASSWORD).json(201)["token"].take();
        self.bearing(token.as_str().unwrap())
    }

    /// Sends this token, after any that it sends already.
    pub fn bearing(&self, token: &str) -> Self {
        let mut client = self.clone();
        match client.headers.iter_mut().find(|(name, _)| *name == "authorization") {
            Some((_, tokens)) => *tokens = format!("{tokens} {token}"),
            None => client.headers.push(("authorization", format!("Bearer {token}"))),
        }
        client
    }

    /// The token that it sends.
    pub fn token(&self) -> Option<String> {
        let (_, value) = self.headers.iter().find(|(name, _)| *name == "authorization")?;
        value.strip_prefix("Bearer ").map(String::from)
    }

    pub fn upload(&self, replay: &Replay) -> Answer {
        self.send("POST", "/api/v1/scores", &replay.to_bytes())
    }

    /// Tally's table, a row as `1 Ada 30`.
    pub fn table(&self, query: &str) -> Vec<String> {
        self.table_of("tally", query)
    }

    pub fn table_of(&self, game: &str, query: &str) -> Vec<String> {
        self.rows(&format!("/api/v1/games/{game}/scores?{query}"))
    }

    pub fn event_table(&self, id: &str) -> Vec<String> {
        self.rows(&format!("/api/v1/events/{id}/scores"))
    }

    pub fn rows(&self, path: &str) -> Vec<String> {
        let table = self.get(path).json(200);
        let row = |row: &Value| format!("{} {} {}", row["rank"], row["name"].as_str().unwrap(), row["score"]);
        table["scores"].as_array().unwrap().iter().map(row).collect()
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Asserts a problem+json with this status, whose detail has these words, and gives its code.
    #[track_caller]
    pub fn problem(&self, status: u16, words: &str) -> Code {
        let problem = self.json(status);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(problem["status"], status);
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
        let code = serde_json::from_value(problem["code"].clone()).unwrap();
        assert_ne!(code, Code::Other, "{problem}");
        code
    }
}
