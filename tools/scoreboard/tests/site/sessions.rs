//! Logging in to the pages by a cookie, which other sites' forms cannot use.

use serde_json::{Value, json};
use upright_protocol::{Code, routes};

use crate::rig::{Answer, Client, Database, PASSWORD, Site, Visitor};

on_both_databases!(a_session_lasts_until_log_out, the_pages_and_the_cabinet_share_one_log_in);

fn submit(browser: &Client, path: &str, fields: &[(&str, &str)]) -> Answer {
    browser.send("POST", path, serde_urlencoded::to_string(fields).unwrap().as_bytes())
}

fn log_in(browser: &Client) -> Answer {
    submit(browser, "/login", &[("name", "ada"), ("password", PASSWORD)])
}

fn cookie(answer: &Answer) -> &str {
    assert_eq!(answer.status, 303, "{}", answer.text());
    answer.headers.get_all("set-cookie").iter().next_back().unwrap().to_str().unwrap()
}

/// A browser that has taken the answer's cookie.
fn keeping(site: &Client, answer: &Answer) -> Client {
    site.with("cookie", &format!("other=1; {}", cookie(answer).split(';').next().unwrap()))
}

fn is_logged_in(browser: &Client) -> bool {
    browser.get("/account").text().contains("/logout")
}

fn a_session_lasts_until_log_out(database: Database) {
    let (site, other_copy) = (Site::start(&database), Site::start(&database));
    site.join("Ada");
    let wrong = submit(&site, "/login", &[("name", "ada"), ("password", "a guess")]);
    assert!(!cookie(&wrong).contains("upright_session"));
    let [phone, laptop, borrowed] = [(); 3].map(|()| keeping(&other_copy, &log_in(&site)));
    assert!(cookie(&submit(&borrowed, "/logout", &[])).contains("Max-Age=0"));
    assert_eq!([&phone, &laptop, &borrowed].map(is_logged_in), [true, true, false]);
}

/// What the cabinet at /play/ is told, when it holds these tokens.
fn share(browser: &mut Visitor, signed_in: &Value, signed_out: &[&Value]) -> Value {
    let tokens = json!({ "signed_in": signed_in, "signed_out": signed_out });
    browser.send("POST", "/session", tokens.to_string().as_bytes()).json(200)
}

fn the_pages_and_the_cabinet_share_one_log_in(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    site.join("Bob");
    let mut browser = Visitor::new(&site);
    assert_eq!(share(&mut browser, &Value::Null, &[]), Value::Null);

    // From the pages to the cabinet.
    browser.submit("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    let ada = share(&mut browser, &Value::Null, &[])["token"].take();
    assert_eq!(site.bearing(ada.as_str().unwrap()).get(routes::ME).json(200)["name"], "Ada");
    browser.submit("/logout", &[]);
    assert_eq!(share(&mut browser, &ada, &[]), Value::Null);

    // From the cabinet to the pages.
    let bob = site.log_in("Bob", PASSWORD).json(201)["token"].take();
    assert_eq!(share(&mut browser, &bob, &[])["token"], bob);
    assert_eq!(browser.player().unwrap(), "Bob");
    assert_eq!(share(&mut browser, &Value::Null, &[&bob]), Value::Null);
    assert_eq!(browser.player(), None);
    // The cabinet still needs that token, for the games that it has yet to upload.
    site.bearing(bob.as_str().unwrap()).get(routes::ME).json(200);

    // A log-in on the pages replaces the cabinet's.
    share(&mut browser, &bob, &[]);
    browser.submit("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    assert_eq!(share(&mut browser, &bob, &[])["name"], "Ada");
    site.bearing(bob.as_str().unwrap()).get(routes::ME).problem(401, "log in again");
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
        for path in ["/login", "/logout", "/account", "/link", "/signup", "/delete-account", "/session"] {
            let answer = submit(&browser.with(header, value), path, &fields);
            assert!(answer.status == 403 && answer.text().contains("another site"), "{path} {value}");
        }
    }
    assert!(is_logged_in(&browser));
    assert_eq!(site.post(routes::SIGN_IN_TOKEN, code).problem(400, "nobody"), Code::AuthorizationPending);
    assert_eq!(submit(&browser.with("origin", &site.url), "/logout", &[]).status, 303);
}
