//! Logging in to the pages by a cookie, which other sites' forms cannot use.

use serde_json::json;
use upright_protocol::{Code, routes};

use crate::rig::{Answer, Client, Database, PASSWORD, Site};

on_both_databases!(a_session_lasts_until_log_out_or_a_change_of_password);

fn submit(browser: &Client, path: &str, fields: &[(&str, &str)]) -> Answer {
    browser.send("POST", path, serde_urlencoded::to_string(fields).unwrap().as_bytes())
}

fn log_in(browser: &Client) -> Answer {
    submit(browser, "/login", &[("name", "ada"), ("password", PASSWORD)])
}

fn cookie(answer: &Answer) -> &str {
    assert_eq!(answer.status, 303, "{}", answer.text());
    answer.headers["set-cookie"].to_str().unwrap()
}

/// A browser that has taken the answer's cookie.
fn keeping(site: &Client, answer: &Answer) -> Client {
    site.with("cookie", &format!("other=1; {}", cookie(answer).split(';').next().unwrap()))
}

fn is_logged_in(browser: &Client) -> bool {
    browser.get("/account").text().contains("/logout")
}

fn a_session_lasts_until_log_out_or_a_change_of_password(database: Database) {
    let (site, other_copy) = (Site::start(&database), Site::start(&database));
    let cabinet = site.join("Ada");
    let wrong = submit(&site, "/login", &[("name", "ada"), ("password", "a guess")]);
    assert!(wrong.status >= 400 && !wrong.headers.contains_key("set-cookie"));
    let [phone, laptop, borrowed] = [(); 3].map(|()| keeping(&other_copy, &log_in(&site)));
    assert!(cookie(&submit(&borrowed, "/logout", &[])).contains("Max-Age=0"));
    assert_eq!([&phone, &laptop, &borrowed].map(is_logged_in), [true, true, false]);

    for (old, new) in [("a guess", "a new password"), (PASSWORD, "short")] {
        assert!(submit(&phone, "/account", &[("old", old), ("password", new)]).status >= 400);
    }
    let changed = submit(&phone, "/account", &[("old", PASSWORD), ("password", "a new password")]);
    assert_eq!([&keeping(&site, &changed), &phone, &laptop].map(is_logged_in), [true, false, false]);
    cabinet.get(routes::ME).problem(401, "log in again");
    site.log_in("Ada", PASSWORD).problem(401, "wrong");
    site.log_in("Ada", "a new password").json(201);
}

#[test]
fn the_cookie_is_kept_from_scripts_and_other_sites_and_the_api_ignores_it() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("Ada");
    let answer = log_in(&site);
    assert!(cookie(&answer).contains("; HttpOnly; SameSite=Lax; Path=/;"));
    assert!(cookie(&log_in(&site.with("x-forwarded-proto", "https"))).contains("; Secure"));
    let browser = keeping(&site, &answer);
    browser.get(routes::ME).problem(401, "log in");
    browser.post(routes::SIGN_IN_APPROVAL, json!({ "user_code": "BCDF-GHJK" })).problem(401, "log in");
    let page = browser.get("/link");
    assert_eq!([&page.headers["x-frame-options"], &page.headers["cache-control"]], ["DENY", "no-store"]);
}

#[test]
fn a_form_from_another_site_does_nothing() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("Ada");
    let browser = keeping(&site, &log_in(&site));
    let code = site.send("POST", routes::SIGN_INS, &[]).json(201);
    let fields = [("name", "Ada"), ("password", PASSWORD), ("code", code["user_code"].as_str().unwrap())];
    for (header, value) in [
        ("origin", "http://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        for path in ["/login", "/logout", "/account", "/link", "/signup"] {
            let answer = submit(&browser.with(header, value), path, &fields);
            assert!(answer.status == 403 && answer.text().contains("another site"), "{path} {value}");
        }
    }
    assert!(is_logged_in(&browser));
    assert_eq!(site.post(routes::SIGN_IN_TOKEN, code).problem(400, "nobody"), Code::AuthorizationPending);
    assert_eq!(submit(&browser.with("origin", &site.url), "/logout", &[]).status, 303);
}
