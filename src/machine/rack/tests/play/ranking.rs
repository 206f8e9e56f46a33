//! Which games are fit for the site, and what each scores.

use upright_board::{Controls, Setup};
use upright_rack::{Rack, Session, Terms};

use crate::tally::{hold, join_and_hold, rom, setup};

#[test]
fn a_setup_is_ranked_for_one_or_a_team_on_its_modes_own_rules() {
    let cases = [
        (setup("alone", 1).with("sky", 1), None),
        (setup("team", 2).with("wind", 1), None),
        (setup("duel", 1), None),
        (setup("alone", 1).with("wind", 1), Some("wind is not at its default")),
        (setup("team", 2).with("lives", 4), Some("lives is not at its default")),
        (setup("turns", 2), Some("it is a two-player game")),
        (setup("duel", 2), Some("it is a two-player game")),
        (setup("idle", 1), Some("the mode idle has no score")),
    ];
    for (setup, reason) in cases {
        assert_eq!(rom().unranked_because(&setup).as_deref(), reason, "{setup:?}");
    }
}

#[test]
fn watchs_options_do_not_unrank_keeper_or_reach_its_replay() {
    let robots = Rack::built_in().find("robots").unwrap().clone();
    let usual = Setup::new(robots.info(), 1).in_mode("keeper");
    // Together these are more than Watch would take.
    let watchs = usual.clone().with("delay", 150).with("amount_of_robots", 2000);
    assert_eq!(robots.unranked_because(&watchs), None);
    assert_eq!(Session::start(&robots, watchs.clone(), Terms::default()).unwrap().replay().setup, usual);
    let keepers = watchs.with("trail_length", 5);
    let changed =
        Vec::from_iter(robots.changed_rules(&keepers).into_iter().map(|(spec, value)| (&*spec.key, value)));
    assert_eq!(changed, [("trail_length", 5)]);
}

#[test]
fn a_played_game_is_ranked_if_it_was_finished_on_the_usual_terms_without_a_rival() {
    let usual = Terms::default();
    let cases = [
        ("team", usual, 3, None, 1006),
        ("team", Terms { bot: true, ..usual }, 3, None, 1006),
        ("duel", usual, 3, Some("it is a two-player game"), 1004),
        ("team", usual, 2, Some("it is not finished"), 1006),
        ("team", Terms { practice: true, ..usual }, 3, Some("it is practice"), 1006),
        ("team", Terms { limit: Some(99), ..usual }, 3, Some("it has a time limit"), 1006),
    ];
    for (mode, terms, deaths, reason, score) in cases {
        let mut session = Session::start(&rom(), setup(mode, 1), terms).unwrap();
        join_and_hold(&mut session, [Controls::UP, Controls::DOWN], 1);
        hold(&mut session, [Controls::B; 2], deaths);
        let replay = session.replay();
        assert_eq!((rom().unranked_game(replay).as_deref(), rom().score(replay)), (reason, score));
        assert_eq!(rom().is_team_game(replay), mode == "team");
    }
}
