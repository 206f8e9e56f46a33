//! Every form redirects, and says what is true after a second tap, Back or Reload.

use serde_json::{Value, json};
use upright_protocol::{Code, routes};

use crate::rig::operator::done;
use crate::rig::tally::game;
use crate::rig::{Client, Database, PASSWORD, Site, Visitor, together};

on_both_databases!(
    a_sign_up_survives_a_second_tap_and_its_welcome_ends_with_the_log_in,
    a_refused_form_redirects_and_says_why_once,
    a_password_change_survives_a_second_tap_and_is_announced_once,
    a_yes_to_a_cabinet_survives_a_second_tap_and_a_reload,
    a_form_left_open_by_one_player_does_nothing_to_the_next,
    a_player_deletes_their_own_account,
);

const NEW_PASSWORD: &str = "battery staple";

#[track_caller]
fn assert_has(page: &str, words: &str) {
    assert!(page.contains(words), "no {words:?} in {page}");
}

fn logged_in(site: &Client, name: &str) -> Visitor {
    let mut visitor = Visitor::new(site);
    assert_has(&visitor.double_tap("/login", &[("name", name), ("password", PASSWORD)]), "Logged in as");
    visitor
}

/// The id that the player's forms carry.
fn id_of(visitor: &mut Visitor) -> String {
    let page = visitor.open("/account");
    page.split_once(r#"name="player" value=""#).unwrap().1.split_once('"').unwrap().0.into()
}

fn new_code(site: &Client) -> (String, Value) {
    let code = site.send("POST", routes::SIGN_INS, &[]).json(201);
    (code["user_code"].as_str().unwrap().into(), code)
}

fn a_sign_up_survives_a_second_tap_and_its_welcome_ends_with_the_log_in(database: Database) {
    let site = Site::start(&database);
    let form = [("name", "Ada"), ("initials", "al"), ("password", PASSWORD)];
    for page in together(2, |_| Visitor::new(&site).submit("/signup", &form)) {
        assert_has(&page, "Welcome");
    }
    let mut ada = Visitor::new(&site);
    assert_has(&ada.double_tap("/signup", &form), "signed up as <b>Ada");
    assert_has(&ada.open("/signup"), "logged in as <b>Ada");
    done(&database, &["rename-player", "Ada", "Lady"]);
    assert_has(&ada.open("/welcome"), "signed up as <b>Lady");

    assert_has(&ada.double_tap("/logout", &[]), "You are logged out.");
    assert_has(&ada.open("/welcome"), "<h1>Log in");
    assert_eq!(ada.player(), None);
    assert_eq!(database.sql("SELECT name FROM players"), ["Lady"]);
}

fn a_refused_form_redirects_and_says_why_once(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    let mut visitor = Visitor::new(&site);
    let long = "\u{1f47e}".repeat(150);
    for (path, name, initials, words) in [
        ("/signup", "Ada", "ADA", "That name is taken."),
        ("/signup", "\"><i>; x=1", "A", r#"value="&quot;&gt;&lt;i&gt;; x=1""#),
        ("/signup", &long, &long, "Initials must be 1 to 3"),
        ("/login", "Ada", "", "Wrong name or password."),
    ] {
        let page = visitor
            .double_tap(path, &[("name", name), ("initials", initials), ("password", "not the password")]);
        assert_has(&page, words);
        assert!(!page.contains("not the password") && !visitor.reload().contains(words));
    }
    assert_eq!(visitor.player(), None);
}

fn a_password_change_survives_a_second_tap_and_is_announced_once(database: Database) {
    let site = Site::start(&database);
    let cabinet = site.join("Ada");
    let (mut ada, elsewhere) = (logged_in(&site, "Ada"), logged_in(&site, "Ada"));
    assert!(!ada.open("/account?changed=1").contains("is changed"));
    let form = |old, new| [("name", "Ada"), ("old", old), ("password", new)];
    assert_has(&ada.submit("/account", &form("a guess", PASSWORD)), "not your current password");
    assert_has(&ada.submit("/account", &form(PASSWORD, "short")), "must be 8 to 128");

    assert_has(&ada.double_tap("/account", &form(PASSWORD, NEW_PASSWORD)), "Your password is changed");
    assert!(!ada.reload().contains("is changed"));
    assert_eq!([ada.player(), elsewhere.player()], [Some("Ada".into()), None]);
    cabinet.get(routes::ME).problem(401, "log in again");
    site.log_in("Ada", PASSWORD).problem(401, "wrong");

    let mut stranger = Visitor::new(&site);
    assert_has(&stranger.submit("/account", &form(NEW_PASSWORD, "taken over")), "was not changed");
    assert_eq!(stranger.player(), None);

    // Both taps can also be handled at the same moment.
    for page in together(2, |_| ada.clone().submit("/account", &form(NEW_PASSWORD, PASSWORD))) {
        assert_has(&page, "Your password is changed");
        assert_has(&page, "Logged in as");
    }
}

fn a_yes_to_a_cabinet_survives_a_second_tap_and_a_reload(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    site.join("Bob");
    let (mut ada, (shown, code)) = (logged_in(&site, "Ada"), new_code(&site));
    assert_has(&ada.double_tap("/link", &[("code", &shown), ("approve", "true")]), "Ready to play");
    assert_has(&ada.reload(), "Ready to play");
    assert_has(&ada.submit("/link", &[("code", &shown), ("approve", "false")]), "Ready to play");
    assert_has(&logged_in(&site, "Bob").open(&format!("/link?code={shown}")), "has been used");

    let token = site.post(routes::SIGN_IN_TOKEN, code).json(200);
    site.bearing(token["token"].as_str().unwrap()).send("DELETE", routes::CURRENT_TOKEN, &[]);
    assert_has(&ada.reload(), "has been used");

    let (shown, _) = new_code(&site);
    assert_has(&ada.double_tap("/link", &[("code", &shown), ("approve", "false")]), "Turned down");
    assert_has(&ada.submit("/link", &[("code", &shown), ("approve", "true")]), "Turned down");
}

fn a_form_left_open_by_one_player_does_nothing_to_the_next(database: Database) {
    let site = Site::start(&database);
    site.join("Ada");
    site.join("Bob");
    let (ada, mut bob) = (id_of(&mut logged_in(&site, "Ada")), logged_in(&site, "Bob"));
    let (shown, code) = new_code(&site);
    let yes = [("player", ada.as_str()), ("code", &shown), ("approve", "true")];
    assert_has(&bob.submit("/link", &yes), "Sign in as <b>Bob");
    site.post(routes::SIGN_IN_TOKEN, code).problem(400, "nobody has approved");
    let change = [("player", ada.as_str()), ("name", "Ada"), ("old", PASSWORD), ("password", NEW_PASSWORD)];
    assert_has(&bob.submit("/account", &change), "was not changed");
    assert_has(
        &bob.submit("/delete-account", &[("player", &ada), ("password", PASSWORD)]),
        "was not deleted",
    );
    for name in ["Ada", "Bob"] {
        site.log_in(name, PASSWORD).json(201);
    }
}

fn a_player_deletes_their_own_account(database: Database) {
    let site = Site::start(&database);
    let (cabinet, bob) = (site.join("Ada"), site.join("Bob"));
    cabinet.upload(&game(1, 30)).json(201);
    bob.upload(&game(2, 20)).json(201);
    let mut ada = logged_in(&site, "Ada");
    let id = id_of(&mut ada);
    let form = |password| [("player", id.as_str()), ("password", password)];
    assert_has(&ada.submit("/delete-account", &form("a guess")), "not your current password");
    assert_has(&Visitor::new(&site).submit("/delete-account", &form(PASSWORD)), "was not deleted");
    assert_eq!(site.table(""), ["1 Ada 30", "2 Bob 20"]);

    assert_has(&ada.double_tap("/delete-account", &form(PASSWORD)), "The account is deleted");
    assert_eq!(ada.player(), None);
    assert_eq!(site.table(""), ["1 Bob 20"]);
    assert_eq!([site.get("/players/Ada").status, site.get(&routes::replay(1)).status], [404, 404]);
    cabinet.get(routes::ME).problem(401, "log in again");
    assert_eq!(bob.upload(&game(1, 30)).problem(409, "removed"), Code::Removed);
    site.post(routes::USERS, json!({ "name": "Ada", "initials": "A", "password": PASSWORD })).json(201);
}
