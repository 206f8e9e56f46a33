//! What the pages say of proof, events and players, read without a browser.

use crate::pages::{assert_says, words};
use crate::rig::attempt::Attempt;
use crate::rig::tally::game;
use crate::rig::{Database, Site};

on_both_databases!(
    proof_is_marked_explained_and_filtered,
    the_daily_challenge_hides_its_games_until_it_is_over
);

fn proof_is_marked_explained_and_filtered(database: Database) {
    let site = Site::start(&database);
    let (ada, bob) = (site.join("Ada"), site.join("Bob B."));
    ada.upload(&game(1, 500)).json(201);
    Attempt::at_tally(&bob, "abandoned", None).play(5, |_| Default::default());
    Attempt::at_tally(&bob, "second", None).score(40);
    for (path, wanted) in [
        ("/", "1 ADA Ada re-run 500 2 BOB Bob B. live 40"),
        ("/?proof=live", "Score 1 BOB Bob B. live 40 2 ---"),
        ("/games/tally?proof=Live", "A program can still play live."),
        ("/games/tally?proof=live&find=ada", "Nobody on this table is called ada"),
        ("/games/tally?proof=cabinet", "No scores yet"),
        ("/scores/1", "Proof re-run Uploaded after the game."),
        ("/scores/2", "A program could still have played it."),
        ("/scores/2?proof=live", "All time 1st of 1 live All time 2nd of 2"),
        ("/proof", "cabinet Played on a cabinet"),
        ("/players/bob%20b.", "High scores &lt;b&gt;Tally&lt;/b&gt; plain 2nd live 40 Recent games"),
        ("/players/bob%20b.", "1 live game left unfinished"),
    ] {
        assert_says(&site, path, 200, wanted);
    }
    assert!(
        site.get("/scores/2?proof=live")
            .text()
            .contains("/games/tally?mode=plain&amp;proof=live&amp;find=Bob+B.")
    );
    assert!(site.get("/scores/2").text().contains("\"/players/Bob%20B%2E\""));
    assert_says(&site, "/games/tally?proof=honest", 400, "the kinds are: re-run, live, cabinet.");
    for nobody in ["/players/nobody", "/players/%3Ci%3E%00"] {
        assert!(!words(&site, nobody, 404).is_empty() && !site.get(nobody).text().contains("<i>"));
    }
}

fn the_daily_challenge_hides_its_games_until_it_is_over(database: Database) {
    let site = Site::start(&database);
    let today = site.get("/api/v1/events").json(200)["events"][0]["exact_id"].as_str().unwrap().to_owned();
    Attempt::at_tally(&site.join("Ada"), "only", Some(&today)).score(40);
    let playing = Attempt::at_tally(&site.join("Bob"), "only", Some(&today));
    for (path, wanted) in [
        ("/", "Daily challenge : &lt;b&gt;Tally&lt;/b&gt; →"),
        ("/events", "3:00 per game, 1 try, same start for all Open until"),
        ("/events/daily", "nobody can watch a game until the event is over."),
        ("/events/daily", "Playing BOB Bob"),
        ("/events/daily", "1 ADA Ada live 40"),
        ("/events/daily?day=2020-02-29", "Final"),
        ("/events/daily?day=2020-02-29", "Nobody finished a game."),
        ("/scores/1", "hidden until it is over"),
        ("/scores/1", "Event Daily challenge Event rank 1st of 1"),
    ] {
        assert_says(&site, path, 200, wanted);
    }
    assert!(!site.get("/scores/1").text().contains("ending.gif"));
    for file in ["replay", "ending.gif", "still.gif"] {
        assert_says(&site, &format!("/scores/1/{file}"), 403, "hidden until it is over");
    }
    assert_says(&site, "/events/daily?day=tuesday", 400, "YYYY-MM-DD");
    assert_says(&site, "/events/daily?day=2999-01-01", 404, "no such event");

    // A game that began in time may still win.
    database.close_events();
    assert!(!words(&site, "/events/daily", 200).contains("Winner"));
    playing.score(41);
    crate::rig::wait_until("Bob has won", || {
        words(&site, "/events/daily", 200).contains("Winner BOB Bob 41")
    });
    assert_eq!(site.get("/scores/1/ending.gif").status, 200);
}
