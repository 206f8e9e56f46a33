//! Signing up, logging in and logging out.

use upright_protocol::Code;

use crate::rig::tally::game;
use crate::rig::{Database, PASSWORD, Site, together};

on_both_databases!(
    a_name_is_taken_in_any_letter_case,
    bad_names_initials_and_passwords_are_refused,
    a_token_works_until_log_out,
    a_token_expires,
    only_hashes_are_stored,
    a_sign_up_gets_every_complaint_at_once,
);

fn a_name_is_taken_in_any_letter_case(database: Database) {
    let site = Site::start(&database);
    let names = ["Ada L", "ada l", "ADA L", " aDA l "];
    let mut statuses = together(4, |n| site.sign_up(names[n as usize], "al", PASSWORD).status);
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409]);
    site.sign_up("ada L", "x", PASSWORD).problem(409, "taken");
    assert_eq!(site.log_in("aDa L", PASSWORD).json(201)["initials"], "AL");
}

fn bad_names_initials_and_passwords_are_refused(database: Database) {
    let site = Site::start(&database);
    for name in ["", "ab", "seventeen-letters", "Zoë", "<b>x</b>", "a  b", "a\0b", "a\nb", "a'--"] {
        site.sign_up(name, "A", PASSWORD).problem(422, "a name");
        site.log_in(name, PASSWORD).problem(401, "wrong name or password");
    }
    for initials in ["", "   ", "ABCD", "É"] {
        site.sign_up("Ada", initials, PASSWORD).problem(422, "initials");
    }
    site.sign_up("Ada", "A", "1234567").problem(422, "8 to 128");
    site.sign_up("Ada", "A", &"x".repeat(129)).problem(422, "8 to 128");
    site.sign_up("Ada", "A", "mot de passé").problem(422, "a stick can enter");
    let password = "~ ".repeat(64);
    site.sign_up("sixteen_letters.", "A L", &password).json(201);
    site.log_in("sixteen_letters.", &password).json(201);
}

fn a_token_works_until_log_out(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    site.log_in("Ada", "Correct horse").problem(401, "wrong name or password");
    site.log_in("Nobody", PASSWORD).problem(401, "wrong name or password");
    let second = site.log_in("ADA", PASSWORD).json(201);
    assert_eq!(second["name"], "Ada");

    let guest = site.upload(&game(1, 1));
    guest.problem(401, "log in");
    assert_eq!(guest.headers["www-authenticate"], "Bearer");
    site.with("authorization", "Bearer 00").upload(&game(1, 1)).problem(401, "log in again");

    assert_eq!(ada.send("DELETE", "/api/v1/tokens/current", &[]).status, 204);
    ada.send("DELETE", "/api/v1/tokens/current", &[]).problem(401, "log in again");
    ada.upload(&game(1, 1)).problem(401, "log in again");
    let elsewhere = site.with("authorization", &format!("bearer {}", second["token"].as_str().unwrap()));
    elsewhere.upload(&game(1, 1)).json(201);
}

fn a_token_expires(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    database.sql("UPDATE tokens SET expires_at = expires_at - 89 * 86400");
    ada.upload(&game(1, 1)).json(201);
    database.sql("UPDATE tokens SET expires_at = expires_at - 86400");
    ada.upload(&game(2, 1)).problem(401, "expired");
    site.log_in("Ada", PASSWORD).json(201);
    assert_eq!(database.sql("SELECT hash FROM tokens").len(), 1, "the expired one is cleared away");
}

fn only_hashes_are_stored(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    site.join("Bob");
    let hashes = database.sql("SELECT password_hash FROM players");
    assert!(hashes.iter().all(|hash| hash.starts_with("$argon2id$")) && hashes[0] != hashes[1]);
    let stolen = database.sql("SELECT hash FROM tokens").remove(0);
    site.with("authorization", &format!("Bearer {stolen}")).upload(&game(1, 1)).problem(401, "log in again");
}

fn a_sign_up_gets_every_complaint_at_once(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    let fields = |name, initials, password, status| {
        let problem = site.sign_up(name, initials, password).json(status);
        problem["complaints"]
            .as_array()
            .unwrap()
            .iter()
            .map(|complaint| complaint["field"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(fields("A", "ABCD", "short", 422), ["name", "initials", "password"]);
    assert_eq!(fields("ada", "A", "short", 422), ["name", "password"]);
    assert_eq!(fields("ada", "A", PASSWORD, 409), ["name"]);
    assert_eq!(site.sign_up("ada", "A", "short").problem(422, "taken; a password"), Code::BadSignUp);
}

#[test]
fn an_older_password_that_a_stick_cannot_enter_still_logs_in() {
    use argon2::password_hash::PasswordHasher;

    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("Ada");
    let hash = argon2::Argon2::default().hash_password("mot de passé".as_bytes()).unwrap();
    database.execute(&format!("UPDATE players SET password_hash = '{hash}'"));
    assert_eq!(site.log_in("Ada", "mot de passé").json(201)["name"], "Ada");
}
