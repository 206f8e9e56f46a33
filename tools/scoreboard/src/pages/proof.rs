//! What the site knows of a score: its marks, its filter and its page.

use maud::{Markup, html};
use upright_protocol::{Proof, TableQuery};

use super::plain;
use super::view::TableLinks;

fn name(proof: Proof) -> &'static str {
    match proof {
        Proof::ReRun => "re-run",
        Proof::Live => "live",
        Proof::Cabinet => "cabinet",
    }
}

pub(super) fn meaning(proof: Proof) -> &'static str {
    match proof {
        Proof::ReRun => {
            "Uploaded after the game. The player could have chosen an easy start, or joined several tries into one."
        }
        Proof::Live => {
            "The site chose the start and got every move as it was made. A program could still have played it."
        }
        Proof::Cabinet => "Played on a cabinet that whoever runs this site trusts.",
    }
}

pub(super) fn mark(proof: Proof) -> Markup {
    html! { span.proof data-proof=(name(proof)) title=(meaning(proof)) { (name(proof)) } }
}

/// Each filter also shows the scores with a stronger proof.
pub(super) fn filter(links: &TableLinks) -> Markup {
    let choices = [("Any", None), ("Live", Some(Proof::Live)), ("Cabinet", Some(Proof::Cabinet))];
    html! {
        nav.filter aria-label="Proof" {
            a href="/proof" data-key="proof" { "Proof:" } " "
            @for (label, proof) in choices { (links.tab(label, TableQuery { proof, ..links.shown.clone() })) }
        }
    }
}

/// The footer of a page whose scores all have at least this proof.
pub(super) fn footer(least: Proof) -> Markup {
    html! {
        @if least == Proof::ReRun {
            "The site " a href="/proof" { "checks every score" } ", but cannot tell a person from a program."
        } @else {
            "Only games played " a href="/proof" { "live or on a cabinet" } " count here. A program can still play live."
        }
    }
}

pub(super) async fn page() -> Markup {
    let content = html! {
        p {
            "The site replays every game from its recorded moves, so nobody can make up a score. "
            "The mark beside a score says what else the site knows:"
        }
        dl.kinds {
            @for proof in [Proof::ReRun, Proof::Live, Proof::Cabinet] {
                dt { (mark(proof)) } dd { (meaning(proof)) }
            }
        }
        p.quiet {
            "Log in before you start, and your game is live. After a long pause or a lost connection it still "
            "counts, but as a re-run. Only live and cabinet games count in an event."
        }
        p { a.button href="/?proof=live" { "See live scores" } }
    };
    plain("How scores are checked", content)
}
