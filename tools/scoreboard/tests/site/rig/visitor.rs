//! A browser with no scripts: it keeps cookies and follows redirects.

use std::collections::BTreeMap;

use cookie::Cookie;

use super::{Answer, Client};

#[derive(Clone)]
pub struct Visitor {
    site: Client,
    /// Each value, by its path and name.
    cookies: BTreeMap<(String, String), String>,
    /// Of the page that is shown.
    address: String,
}

impl Visitor {
    pub fn new(site: &Client) -> Self {
        Self { site: site.clone(), cookies: BTreeMap::new(), address: "/".into() }
    }

    pub fn send(&mut self, method: &str, address: &str, body: &[u8]) -> Answer {
        let sent = self.cookies.iter().filter(|((path, _), _)| address.starts_with(path));
        let header: Vec<_> = sent.map(|((_, name), value)| format!("{name}={value}")).collect();
        let answer = self.site.with("cookie", &header.join("; ")).send(method, address, body);
        for line in answer.headers.get_all("set-cookie") {
            assert!(line.len() <= 4096, "browsers drop a larger cookie");
            let cookie = Cookie::parse(line.to_str().unwrap()).unwrap();
            let key = (cookie.path().unwrap().into(), cookie.name().into());
            match cookie.max_age().unwrap().is_zero() {
                true => self.cookies.remove(&key),
                false => self.cookies.insert(key, cookie.value().into()),
            };
        }
        answer
    }

    /// The HTML of the page that an address leads to.
    #[track_caller]
    pub fn open(&mut self, address: &str) -> String {
        let answer = self.send("GET", address, &[]);
        if answer.status == 303 {
            return self.open(answer.headers["location"].to_str().unwrap());
        }
        assert_eq!(answer.status, 200, "{}", answer.text());
        self.address = address.into();
        answer.text()
    }

    #[track_caller]
    pub fn reload(&mut self) -> String {
        self.open(&self.address.clone())
    }

    /// Sends a form, which must redirect, and gives the page that it leads to.
    #[track_caller]
    pub fn submit(&mut self, path: &str, fields: &[(&str, &str)]) -> String {
        let answer = self.send("POST", path, serde_urlencoded::to_string(fields).unwrap().as_bytes());
        assert_eq!(answer.status, 303, "{}", answer.text());
        self.open(answer.headers["location"].to_str().unwrap())
    }

    /// Sends a form twice. As in a real browser, the first answer is dropped, with its cookies.
    #[track_caller]
    pub fn double_tap(&mut self, path: &str, fields: &[(&str, &str)]) -> String {
        self.clone().submit(path, fields);
        self.submit(path, fields)
    }

    /// The name of the player who is logged in.
    pub fn player(&self) -> Option<String> {
        let page = self.clone().open("/account");
        Some(page.split_once("Logged in as")?.1.split_once("</b> ")?.1.split_once('<')?.0.into())
    }
}
