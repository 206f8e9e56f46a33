//! The cabinet for browsers, and the cartridge files that it fetches.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;
use upright_engine::Wasmtime;
use upright_rack::{Rack, Rom};

use crate::rig::{Database, Process, Site, played_on, program, stored};

on_both_databases!(a_cartridge_is_served_while_it_is_listed_or_has_a_score);

const HASHED: &str = "cabinet.0123456789abcdef.wasm";

fn fill(folder: &Path) {
    fs::create_dir_all(folder.join("more")).unwrap();
    for (name, content) in [
        ("index.html", "the page"),
        ("site.json", r#"{"site":null}"#),
        ("replay.js", "the script"),
        (HASHED, "plain"),
        (&format!("{HASHED}.gz"), "by gzip"),
        (&format!("{HASHED}.br"), "by brotli"),
    ] {
        fs::write(folder.join(name), content).unwrap();
    }
}

/// A site whose web folder has a file beside it.
fn site_with_web(database: &Database) -> (Site, TempDir) {
    let folder = TempDir::new().unwrap();
    fill(&folder.path().join("web"));
    fs::write(folder.path().join("private.txt"), "private").unwrap();
    (Site::configured(database, |config| config.web = Some(folder.path().join("web"))), folder)
}

#[test]
fn the_page_is_at_play_and_knows_its_site() {
    let database = Database::sqlite();
    let (site, _folder) = site_with_web(&database);
    let page = site.get("/play/?game=snake");
    assert_eq!(page.text(), "the page");
    assert_eq!([&page.headers["content-type"], &page.headers["cache-control"]], ["text/html", "no-cache"]);
    assert!(page.headers["content-security-policy"].to_str().unwrap().contains("'wasm-unsafe-eval'"));
    assert_eq!(site.get("/play?game=snake&start").headers["location"], "/play/?game=snake&start");
    assert_eq!(site.get("/play").headers["location"], "/play/");
    assert_eq!(site.get("/play/more").headers["location"], "/play/more/");
    assert_eq!(site.get("/play/site.json").json(200), json!({ "site": "../" }));
    let script = site.get("/play/replay.js");
    assert_eq!(
        [&script.headers["content-type"], &script.headers["cache-control"]],
        ["text/javascript", "no-cache"]
    );
}

#[test]
fn a_hashed_file_is_sent_compressed_and_cached_for_good() {
    let database = Database::sqlite();
    let (site, _folder) = site_with_web(&database);
    for (accepted, content) in [("identity", "plain"), ("gzip", "by gzip"), ("br", "by brotli")] {
        let file = site.with("accept-encoding", accepted).get(&format!("/play/{HASHED}"));
        assert_eq!(file.text(), content);
        assert_eq!(
            [&file.headers["content-type"], &file.headers["vary"]],
            ["application/wasm", "accept-encoding"]
        );
        assert!(file.headers["cache-control"].to_str().unwrap().contains("immutable"));
    }
}

#[test]
fn what_is_not_in_the_folder_is_not_found_and_not_cached() {
    let database = Database::sqlite();
    let (site, _folder) = site_with_web(&database);
    for name in ["gone.0123456789abcdef.js", "../private.txt", "%2e%2e%2fprivate.txt", "more/"] {
        let answer = site.get(&format!("/play/{name}"));
        assert_eq!(answer.status, 404, "{name}");
        assert_eq!(answer.headers["cache-control"], "no-store");
    }
    assert_eq!(Site::start(&database).get("/play/").status, 404);
}

#[test]
fn the_installed_folder_is_found_and_a_wrong_one_is_named() {
    let (database, prefix) = (Database::sqlite(), TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let installed = prefix.path().join("bin").join(Path::new(program().get_program()).file_name().unwrap());
    fs::create_dir(prefix.path().join("bin")).unwrap();
    fs::hard_link(program().get_program(), &installed).unwrap();
    fill(&prefix.path().join("share/upright/web"));
    let server = Process::start(Command::new(installed).args(["--database", &database.url]));
    assert_eq!(server.client.get("/play/").text(), "the page");

    let wrong = program().args(["--database", &database.url, "--web"]).arg(prefix.path()).output().unwrap();
    assert!(String::from_utf8(wrong.stderr).unwrap().contains("has no index.html"));
}

fn a_cartridge_is_served_while_it_is_listed_or_has_a_score(database: Database) {
    let folder = TempDir::new().unwrap();
    let first = fs::read(stored("cave-run.wasm")).unwrap();
    // An empty custom section makes another build.
    let builds =
        [first.clone(), [&first[..], b"\0\x02\x01a"].concat(), [&first[..], b"\0\x02\x01b"].concat()];
    let roms = builds.each_ref().map(|file| Rom::from_wasm(file, &Wasmtime::UNCACHED).unwrap());
    let path = |build: usize| format!("/api/v1/cartridges/{}", roms[build].hash().unwrap());
    let run_with = |build: usize| {
        fs::write(folder.path().join("cave-run.wasm"), &builds[build]).unwrap();
        Site::configured(&database, |config| {
            config.rack = Rack::default();
            config.add_roms(folder.path()).unwrap();
        })
    };

    run_with(0).join("Ada").upload(&played_on(&roms[0], 1, 0)).json(201);
    assert_eq!(run_with(1).get(&path(1)).body, builds[1]);
    let site = run_with(2);
    assert_eq!(site.get("/api/v1/games").json(200)["games"][0]["hash"], roms[2].hash().unwrap());
    let scored = site.get(&path(0));
    assert_eq!(scored.body, builds[0]);
    assert!(scored.headers["cache-control"].to_str().unwrap().contains("immutable"));
    site.get(&path(1)).problem(404, "no cartridge");
    site.get("/api/v1/cartridges/%00").problem(404, "no cartridge");
}
