//! What the site knows of a score: its marks, its filter and its page.

use maud::{Markup, html};
use upright_protocol::{Proof, TableQuery};

use super::plain;
use super::view::address;

fn name(proof: Proof) -> &'static str {
    match proof {
        Proof::ReRun => "re-run",
        Proof::Live => "live",
        Proof::Cabinet => "cabinet",
    }
}

pub(super) fn meaning(proof: Proof) -> &'static str {
    match proof {
        Proof::ReRun => "Uploaded afterwards. Its player could pick the seed, and splice retries.",
        Proof::Live => {
            "The site dealt the seed, and got the controls as they were played. A program can still play live."
        }
        Proof::Cabinet => "Played on a cabinet that whoever runs this site has paired.",
    }
}

pub(super) fn mark(proof: Proof) -> Markup {
    html! { span.proof data-proof=(name(proof)) title=(meaning(proof)) { (name(proof)) } }
}

/// Links to the page at `path` with each filter. Each takes the stronger kinds too.
pub(super) fn filter(path: &str, shown: &TableQuery) -> Markup {
    let choices = [("Any", None), ("Live", Some(Proof::Live)), ("Cabinet", Some(Proof::Cabinet))];
    html! {
        nav.filter aria-label="Proof" {
            a href="/proof" data-key="proof" { "Proof:" } " "
            @for (label, proof) in choices {
                @let target = TableQuery { proof, offset: None, ..shown.clone() };
                a.tab href=(address(path, target)) data-key=(label)
                    aria-current=[(proof == shown.proof).then_some("true")] { (label) }
                " "
            }
        }
    }
}

/// The footer of a page whose scores all have at least this proof.
pub(super) fn footer(least: Proof) -> Markup {
    html! {
        @if least == Proof::ReRun {
            "Each game is " a href="/proof" { "re-run" }
            ". That proves its score was reachable, not that a human played."
        } @else {
            "Only games played " a href="/proof" { "live or on a cabinet" }
            " count here. A program can still play live."
        }
    }
}

pub(super) async fn page() -> Markup {
    let content = html! {
        p { "The site plays every game again from its controls, so nobody can type in a score. Besides:" }
        dl.kinds {
            @for proof in [Proof::ReRun, Proof::Live, Proof::Cabinet] {
                dt { (mark(proof)) } dd { (meaning(proof)) }
            }
        }
        p.quiet {
            "Sign in before you start, and your game is live. A long pause or a break in the network makes it "
            "a re-run, and loses nothing else. Only live and cabinet games count in an event."
        }
        p { a.button href="/?proof=live" { "Live scores" } }
    };
    plain("Proof", content)
}
