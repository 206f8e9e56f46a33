//! Status codes, error bodies and the OpenAPI document.

use serde_json::json;

use crate::rig::{Database, Site, wait_until};

on_both_databases!(every_error_has_its_true_status, a_broken_database_gives_errors_and_no_secrets);

fn every_error_has_its_true_status(database: Database) {
    let site = Site::start(&database);
    for (path, status, words) in [
        ("nothing", 404, "nothing at this address"),
        ("games/pong/scores", 404, "the cartridges are: tally"),
        ("games/%00/scores", 404, "no cartridge"),
        ("games/%FF/scores", 400, "UTF-8"),
        ("games/tally/scores?mode=practice", 404, "plain, hard"),
        ("games/tally/scores?period=week", 400, "`all` or `today`"),
        ("games/tally/scores?limit=0", 400, "1 to 1000"),
        ("games/tally/scores?limit=1001", 400, "1 to 1000"),
        ("games/tally/scores?offset=-1", 400, "offset"),
        ("games/tally/scores?proof=honest", 400, "`re-run`, `live`, `cabinet`"),
        ("games/tally/scores?archive=1", 404, "no old tables"),
        ("games/tally/scores?archive=1&period=today", 400, "no scores of today"),
        ("events/7/scores", 404, "no such event"),
        ("events/%00/scores", 404, "no such event"),
        ("events/daily/scores?day=tuesday", 400, "YYYY-MM-DD"),
        ("events/daily/scores?day=2999-01-01", 404, "no such event"),
        ("events/daily/scores?day=-009999-01-01", 404, "no such event"),
        ("live/7", 404, "no such live game"),
        ("live/seven", 404, "no such live game"),
        ("scores/1/replay", 404, "no such score"),
        ("scores/one/replay", 404, "no such score"),
        ("scores/99999999999999999999", 404, "no such score"),
        ("users", 405, "method"),
    ] {
        site.get(&format!("/api/v1/{path}")).problem(status, words);
    }
    assert_eq!(site.get("/api/v1/users").headers["allow"], "POST");
    site.send("POST", "/api/v1/users", b"{").problem(400, "JSON");
    site.post("/api/v1/users", json!({ "name": "Ada" })).problem(422, "initials");
    assert!(site.table("offset=4294967295").is_empty());
    assert_eq!(site.get("/games/tally?offset=4294967295").status, 200);

    for path in ["/nothing", "/games/%3Cscript%3E", "/scores/1", "/scores/1/ending.gif"] {
        let page = site.get(path);
        assert_eq!(
            (page.status, page.headers["content-type"].to_str().unwrap()),
            (404, "text/html; charset=utf-8")
        );
        assert!(page.text().contains("Something went wrong") && !page.text().contains("<script>"));
    }
}

fn a_broken_database_gives_errors_and_no_secrets(database: Database) {
    let site = Site::start(&database);
    database.sql("DROP TABLE bests");
    site.get("/api/v1/games/tally/scores").problem(500, "in its log");
    let page = site.get("/");
    assert!(
        page.status == 500 && page.text().contains("Something went wrong") && !page.text().contains("bests")
    );

    assert_eq!(site.get("/healthz").json(200), json!({ "status": "ok" }));
    database.sql("ALTER TABLE site RENAME TO away");
    site.get("/healthz").problem(503, "database");
    database.sql("ALTER TABLE away RENAME TO site");
    site.get("/healthz").json(200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_server_outlives_its_connections_to_postgres() {
    let database = Database::postgres();
    let site = Site::start(&database);
    site.join("Ada");
    let others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    wait_until("they are cut", || {
        database.sql(&format!("SELECT pg_terminate_backend(pid)::text {others}")).is_empty()
    });
    site.join("Bob");
}

#[test]
fn the_openapi_document_has_every_route_and_no_loose_reference() {
    let database = Database::sqlite();
    let answer = Site::start(&database).get("/openapi.json");
    let document = answer.json(200);
    for (method, path, status) in [
        ("post", "/api/v1/users", "409"),
        ("get", "/api/v1/users/me", "401"),
        ("post", "/api/v1/tokens", "401"),
        ("delete", "/api/v1/tokens/current", "401"),
        ("post", "/api/v1/scores", "422"),
        ("get", "/api/v1/games", "503"),
        ("get", "/api/v1/games/{game}/scores", "404"),
        ("get", "/api/v1/scores/{id}", "404"),
        ("get", "/api/v1/scores/{id}/replay", "404"),
        ("get", "/api/v1/duels/{id}/replay", "404"),
        ("get", "/api/v1/cartridges/{hash}", "404"),
        ("get", "/api/v1/events", "401"),
        ("get", "/api/v1/events/{id}/scores", "404"),
        ("post", "/api/v1/live", "409"),
        ("post", "/api/v1/live/{id}/controls", "422"),
        ("get", "/api/v1/live/{id}", "403"),
        ("delete", "/api/v1/live/{id}", "403"),
        ("post", "/api/v1/sign-ins", "429"),
        ("post", "/api/v1/sign-ins/approval", "410"),
        ("post", "/api/v1/sign-ins/token", "400"),
        ("post", "/api/v1/pairings", "429"),
        ("post", "/api/v1/pairings/token", "410"),
        ("get", "/healthz", "503"),
    ] {
        let content = &document["paths"][path][method]["responses"][status]["content"];
        assert!(content["application/problem+json"].is_object(), "{method} {path}");
    }
    for after in answer.text().split("\"$ref\":\"#").skip(1) {
        let pointer = after.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
