//! The command line, used beside a running server.

use serde_json::json;
use tempfile::TempDir;
use upright_protocol::Code;

use crate::rig::operator::{done, refused, run};
use crate::rig::tally::game;
use crate::rig::{Database, PASSWORD, Process, Site, Visitor, program};

on_both_databases!(
    players_are_listed_renamed_and_removed,
    a_removed_score_is_gone_and_stays_gone,
    a_reset_password_ends_every_log_in,
    sign_up_closes_and_opens,
    an_id_follows_a_player_and_not_a_name,
);

fn players_are_listed_renamed_and_removed(database: Database) {
    let site = Site::start(&database);
    let (rude, bob) = (site.join("Rude"), site.join("Bob"));
    rude.upload(&game(1, 30)).json(201);
    rude.upload(&game(2, 20)).json(201);
    bob.upload(&game(3, 10)).json(201);
    assert_eq!(site.table(""), ["1 Rude 30", "2 Bob 10"]);
    assert!(done(&database, &["players"]).contains("Rude RUD 2 "));
    assert!(done(&database, &["scores", "rude"]).contains("2 tally plain 20 "));

    refused(&database.url, &["rename-player", "rude", "BOB"], "taken");
    refused(&database.url, &["rename-player", "nobody", "Kind"], "no player");
    assert_eq!(
        done(&database, &["rename-player", "rude", "Kind", "--initials", "k"]),
        "Rude is now Kind (K)."
    );
    assert_eq!(site.table(""), ["1 Kind 30", "2 Bob 10"]);
    site.log_in("Kind", PASSWORD).json(201);

    assert_eq!(done(&database, &["remove-player", "KIND"]), "Removed Kind and 2 scores.");
    assert_eq!(site.table(""), ["1 Bob 10"]);
    assert_eq!(site.table("period=today"), ["1 Bob 10"]);
    rude.upload(&game(4, 40)).problem(401, "log in again");
    site.get("/api/v1/scores/1/replay").problem(404, "no such score");
    site.join("Kind").upload(&game(1, 30)).problem(409, "removed");
}

fn a_removed_score_is_gone_and_stays_gone(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    ada.upload(&game(1, 10)).json(201);
    ada.upload(&game(2, 20)).json(201);
    assert_eq!(site.get("/scores/2/ending.gif").status, 200);
    done(&database, &["remove-score", "2"]);
    refused(&database.url, &["remove-score", "2"], "no score 2");
    assert_eq!(site.table(""), ["1 Ada 10"]);
    assert_eq!(site.get("/scores/2/ending.gif").status, 404);
    ada.upload(&game(2, 20)).problem(409, "removed");
    assert_eq!(ada.upload(&game(3, 5)).json(201)["id"], 3, "an id is never used twice");
}

fn a_reset_password_ends_every_log_in(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let report = done(&database, &["reset-password", "ada"]);
    ada.upload(&game(1, 1)).problem(401, "log in again");
    site.log_in("Ada", PASSWORD).problem(401, "wrong");
    let made_up = report.rsplit(' ').next().unwrap();
    site.log_in("Ada", made_up).json(201);
    site.log_in("Ada", &made_up.to_lowercase()).json(201);

    refused(&database.url, &["reset-password", "ada", "--stdin"], "8 to 128");
    let padded = run(&database.url, &["reset-password", "ada", "--stdin"], "new password \n");
    assert!(String::from_utf8(padded.stderr).unwrap().contains("ends with a space"));
    assert!(
        run(&database.url, &["reset-password", "ada", "--stdin"], "\u{feff}new password\r\n")
            .status
            .success()
    );
    site.log_in("Ada", "new password").json(201);
}

fn sign_up_closes_and_opens(database: Database) {
    let site = Site::start(&database);
    done(&database, &["close-signup"]);
    site.sign_up("Ada", "A", PASSWORD).problem(403, "closed");
    assert!(site.get("/signup").text().contains("Sign-up is closed"));
    let form = [("name", "Ada"), ("initials", "A"), ("password", PASSWORD)];
    assert!(Visitor::new(&site).submit("/signup", &form).contains("Sign-up is closed"));
    let report = done(&database, &["add-player", "Bob", "b"]);
    site.log_in("Bob", report.rsplit(' ').next().unwrap()).json(201);
    done(&database, &["open-signup"]);
    site.sign_up("Ada", "A", PASSWORD).json(201);
}

fn an_id_follows_a_player_and_not_a_name(database: Database) {
    let site = Site::start(&database);
    let ada = site.join("Ada");
    let id = site.log_in("Ada", PASSWORD).json(201)["id"].take();
    done(&database, &["rename-player", "Ada", "Lady", "--initials", "LL"]);
    assert_eq!(ada.get("/api/v1/users/me").json(200), json!({ "id": id, "name": "Lady", "initials": "LL" }));

    done(&database, &["remove-player", "Lady"]);
    assert_eq!(ada.get("/api/v1/users/me").problem(401, "log in again"), Code::TokenExpired);
    let next_owner = site.sign_up("Lady", "LL", PASSWORD).json(201);
    assert!(next_owner["id"].is_string() && next_owner["id"] != id);
}

#[test]
fn a_reset_lifts_the_log_in_limit_of_a_running_site() {
    let database = Database::sqlite();
    let site = Site::configured(&database, |_| ());
    site.join("Ada");
    assert!((0..100).any(|_| site.log_in("Ada", "a guess").status == 429));
    let report = done(&database, &["reset-password", "Ada"]);
    for _ in 0..3 {
        site.log_in("Ada", report.rsplit(' ').next().unwrap()).json(201);
    }
}

#[test]
fn a_name_may_start_with_a_hyphen() {
    let database = Database::sqlite();
    let site = Site::start(&database);
    site.join("-Ace-");
    done(&database, &["scores", "-Ace-"]);
    done(&database, &["reset-password", "-Ace-"]);
    assert_eq!(
        done(&database, &["rename-player", "-Ace-", "--hi", "--initials", "-A"]),
        "-Ace- is now --hi (-A)."
    );
    done(&database, &["remove-player", "--hi"]);
    done(&database, &["add-player", "-hello", "-X"]);

    site.join("--help");
    let removal = program().args(["--database", &database.url, "remove-player", "--", "--help"]).output();
    assert_eq!(removal.unwrap().stdout, b"Removed --help and 0 scores.\n");
}

#[test]
fn a_command_reads_no_cartridge() {
    let database = Database::sqlite();
    drop(Site::start(&database));
    done(&database, &["--roms", "no such folder", "players"]);
}

#[cfg(unix)]
#[test]
fn outside_text_reaches_the_terminal_only_as_escapes() {
    let (database, folder) = (Database::sqlite(), TempDir::new().unwrap());
    let site = Site::start(&database);
    let (roms, name) = (folder.path().to_str().unwrap(), "a\x1b]0;b\x07\u{202e}");
    std::fs::write(format!("{roms}/{name}.wasm"), "not a cartridge").unwrap();
    // The port is taken, so the server stops once it has logged the file.
    let serve = ["--roms", roms, "--listen", site.url.trim_start_matches("http://")];
    for arguments in
        [&serve[..], &["--roms", name], &["backup", &format!("{roms}/{name}")], &["scores", name]]
    {
        let output = run(&database.url, arguments, "");
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            shown.contains(r"\u{202e}") && shown.is_ascii() && !shown.contains(['\x1b', '\x07']),
            "{shown:?}"
        );
    }
}

#[test]
fn a_backup_of_a_running_site_is_a_whole_site() {
    let (database, folder) = (Database::sqlite(), TempDir::new().unwrap());
    let site = Site::start(&database);
    site.join("Ada").upload(&game(1, 10)).json(201);
    let copy = folder.path().join("50% of ä #1?.db").display().to_string();
    done(&database, &["backup", &copy]);
    refused(&database.url, &["backup", &copy], "exists");
    assert_eq!(Site::configured(&database, |config| config.database = copy).table(""), ["1 Ada 10"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_dump_of_postgres_is_restored_as_the_manual_says() {
    let (database, folder) = (Database::postgres(), TempDir::new().unwrap());
    let tool = |program: &str, arguments: &[&str]| {
        let output =
            std::process::Command::new(program).args(arguments).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let site = Site::start(&database);
    site.join("Ada").upload(&game(1, 10)).json(201);
    tool("pg_dump", &["-Fc", "-f", "scores.dump", &database.url]);
    done(&database, &["remove-player", "Ada"]);
    drop(site);

    tool("pg_restore", &["--clean", "--if-exists", "-d", &database.url, "scores.dump"]);
    let site = Site::start(&database);
    assert_eq!(site.join("Bob").upload(&game(2, 5)).json(201)["rank"], 2);
    assert_eq!(site.table(""), ["1 Ada 10", "2 Bob 5"]);
}

#[test]
fn a_bad_database_address_or_folder_is_named() {
    let (database, folder) = (Database::sqlite(), TempDir::new().unwrap());
    let file = |name: &str| folder.path().join(name).display().to_string();
    let serve = ["--listen", "127.0.0.1:0"];
    refused(&file("typo.db"), &["players"], "there is no database");
    refused(&file("no/folder.db"), &serve, "cannot create the database");
    std::fs::write(file("notes.txt"), "These are not scores.").unwrap();
    refused(&file("notes.txt"), &serve, "not a database");
    refused("mysql://localhost/scores", &serve, "not mysql://");
    refused("sqlite::memory:", &serve, "in a file");
    refused(&database.url, &["--roms", &file("none")], "cannot read the folder");
    let site = Site::start(&database);
    refused(&database.url, &["--listen", site.url.trim_start_matches("http://")], "cannot listen");

    let url = format!("postgres://ada:hunter2@localhost/scores?host={}", folder.path().display());
    refused(&url, &serve, "cannot open the PostgreSQL database");
    assert!(!String::from_utf8(run(&url, &serve, "").stderr).unwrap().contains("hunter2"));
}

#[cfg(unix)]
#[test]
fn with_no_options_it_keeps_one_private_file_and_stops_cleanly() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let mut server = Process::start(program().current_dir(&folder));
    server.client.join("Ada");
    let term = format!("kill -TERM {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &term]).status().unwrap().success());
    assert!(server.child.wait().unwrap().success());
    let files: Vec<_> = folder.path().read_dir().unwrap().map(Result::unwrap).collect();
    assert_eq!(files.iter().map(|file| file.file_name()).collect::<Vec<_>>(), ["upright-scores.db"]);
    assert_eq!(files[0].metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
