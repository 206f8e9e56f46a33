//! Short codes: signing in from a phone, and pairing a cabinet.

use serde_json::{Value, json};
use upright_protocol::{Code, routes};

use crate::rig::operator::{done, refused};
use crate::rig::tally::game;
use crate::rig::{Answer, Client, Database, PASSWORD, Site, Visitor, together};

on_both_databases!(
    a_phone_signs_a_cabinet_in_once,
    a_code_that_its_cabinet_has_given_up_signs_nobody_in,
    a_guessed_or_expired_code_is_refused,
    a_cabinet_is_trusted_from_pairing_to_unpairing,
);

fn new_code(site: &Client, route: &str) -> Value {
    site.send("POST", route, &[]).json(201)
}

fn approve(player: &Client, typed: &str) -> Answer {
    player.post(routes::SIGN_IN_APPROVAL, json!({ "user_code": typed }))
}

fn shown(code: &Value) -> &str {
    code["user_code"].as_str().unwrap()
}

fn a_phone_signs_a_cabinet_in_once(database: Database) {
    let (site, other_copy) = (Site::start(&database), Site::start(&database));
    let phones = [site.join("Ada"), other_copy.join("Bob")];
    let code = new_code(&site, routes::SIGN_INS);
    let poll = || other_copy.post(routes::SIGN_IN_TOKEN, code.clone());
    assert_eq!(poll().problem(400, "nobody has approved"), Code::AuthorizationPending);
    approve(&site, shown(&code)).problem(401, "log in");

    let typed = format!(" {}\r\n", shown(&code).to_lowercase().replace('-', " "));
    let answers = together(2, |phone| approve(&phones[phone as usize], &typed));
    let winner = answers.iter().position(|answer| answer.status == 204).unwrap();
    assert_eq!(answers[1 - winner].problem(404, "has been used"), Code::UnknownCode);

    let token = poll().json(200);
    assert_eq!(poll().json(200), token, "a poll whose reply was lost");
    let cabinet = site.bearing(token["token"].as_str().unwrap());
    assert_eq!(cabinet.upload(&game(1, 5)).json(201)["name"], ["Ada", "Bob"][winner]);
    assert_eq!(cabinet.send("DELETE", routes::CURRENT_TOKEN, &[]).status, 204);
    poll().problem(404, "has been used");
    phones[winner].get(routes::ME).json(200);
}

fn a_code_that_its_cabinet_has_given_up_signs_nobody_in(database: Database) {
    let site = Site::start(&database);
    let (ada, mut phone) = (site.join("Ada"), Visitor::new(&site));
    phone.submit("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    let [left, approved, silent] = [(); 3].map(|()| new_code(&site, routes::SIGN_INS));
    assert_eq!(approve(&ada, shown(&approved)).status, 204);
    let token = site.post(routes::SIGN_IN_TOKEN, approved.clone()).json(200);
    for code in [&left, &approved] {
        assert_eq!(site.post(routes::SIGN_IN_CANCELLATION, code.clone()).status, 204);
    }
    assert_eq!(site.bearing(token["token"].as_str().unwrap()).get(routes::ME).status, 401);
    site.post(routes::SIGN_IN_TOKEN, silent.clone()).problem(400, "nobody has approved");
    database.execute("UPDATE codes SET polled_at = polled_at - 31");

    for code in [&left, &approved, &silent] {
        assert_eq!(approve(&ada, shown(code)).problem(410, "no longer showing"), Code::CodeExpired);
        assert!(phone.open(&format!("/link?code={}", shown(code))).contains("no longer showing"));
    }
    // The network comes back.
    site.post(routes::SIGN_IN_TOKEN, silent.clone()).problem(400, "nobody has approved");
    assert_eq!(approve(&ada, shown(&silent)).status, 204);
}

fn a_guessed_or_expired_code_is_refused(database: Database) {
    let site = Site::start(&database);
    let (ada, sign_in, pairing) =
        (site.join("Ada"), new_code(&site, routes::SIGN_INS), new_code(&site, routes::PAIRINGS));
    for guess in ["AAAA-AAAA", "", "é\0", shown(&pairing)] {
        assert_eq!(approve(&ada, guess).problem(404, "check its letters"), Code::UnknownCode);
    }
    refused(&database.url, &["pair", shown(&sign_in)], "no cabinet is showing that code");
    for secret in [shown(&sign_in), pairing["device_code"].as_str().unwrap()] {
        site.post(routes::SIGN_IN_TOKEN, json!({ "device_code": secret })).problem(404, "no cabinet");
    }

    database.execute("UPDATE codes SET asked_at = asked_at - 600");
    assert_eq!(approve(&ada, shown(&sign_in)).problem(410, "expired"), Code::CodeExpired);
    refused(&database.url, &["pair", shown(&pairing)], "has expired");
    assert_eq!(site.post(routes::SIGN_IN_TOKEN, sign_in).problem(410, "expired"), Code::CodeExpired);
    assert_eq!(site.post(routes::PAIRING_TOKEN, pairing).problem(410, "expired"), Code::CodeExpired);
}

fn a_cabinet_is_trusted_from_pairing_to_unpairing(database: Database) {
    let site = Site::start(&database);
    let code = new_code(&site, routes::PAIRINGS);
    site.post(routes::PAIRING_TOKEN, code.clone()).problem(400, "nobody has approved");
    done(&database, &["pair", &shown(&code).to_lowercase(), "--name", "By the door"]);
    refused(&database.url, &["pair", shown(&code)], "has been used");
    let pairing = site.post(routes::PAIRING_TOKEN, code).json(200);
    assert_eq!(pairing["name"], "By the door");
    assert!(done(&database, &["cabinets"]).ends_with("By the door"));

    let token = pairing["token"].as_str().unwrap();
    site.bearing(token).upload(&game(1, 5)).problem(401, "log in");
    let ada = site.join("Ada").bearing(token);
    ada.upload(&game(1, 5)).json(201);
    done(&database, &["unpair", "1"]);
    refused(&database.url, &["unpair", "1"], "no cabinet 1");
    assert_eq!(ada.upload(&game(2, 6)).problem(403, "not paired"), Code::Unpaired);
    assert_eq!(site.table("proof=cabinet"), ["1 Ada 5"]);
}

#[test]
fn guesses_and_polls_are_rate_limited() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |_| ());
    let (ada, code) = (site.join("Ada"), new_code(&site, routes::SIGN_INS));
    let first_limited =
        |ask: &dyn Fn() -> Answer| (0..2000).map(|_| ask()).find(|answer| answer.status == 429);
    let guess = first_limited(&|| approve(&ada, "AAAA-AAAA")).unwrap();
    assert_eq!(guess.problem(429, "codes tried"), Code::RateLimited);
    let poll = first_limited(&|| site.post(routes::SIGN_IN_TOKEN, code.clone())).unwrap();
    assert_eq!(poll.problem(429, "polls"), Code::SlowDown);
}

#[test]
fn a_code_holds_an_address_that_a_phone_can_reach() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    assert_eq!(new_code(&site, routes::SIGN_INS)["local_only"], true);
    let code = new_code(&site.with("host", "192.168.1.20:8082"), routes::SIGN_INS);
    assert_eq!(
        code["verification_uri_complete"],
        format!("http://192.168.1.20:8082/link?code={}", shown(&code))
    );
    assert_eq!(code["local_only"], false);

    let named =
        Site::configured(&database, |config| config.public_url = Some("https://scores.example/".into()));
    assert_eq!(new_code(&named, routes::SIGN_INS)["verification_uri"], "https://scores.example/link");
}
