//! What a score's page can show of its game: the whole of it, its last moments, or why neither.

use maud::{Markup, html};
use upright_board::{HEIGHT, Panel, WIDTH};
use upright_protocol::{Code, Entry};
use upright_rack::Replay;

use super::viewer;
use super::words::{duration, sentence};
use crate::http::problem::Problem;
use crate::site::Site;

pub(super) struct ReplayDisplay {
    /// None if it is hidden or lost.
    pub replay: Option<Replay>,
    /// Whether there is a GIF.
    pub has_picture: bool,
    pub scripts: Markup,
    pub content: Markup,
}

impl ReplayDisplay {
    pub(super) async fn of(site: &Site, entry: &Entry) -> Result<Self, Problem> {
        let replay = match site.public_replay(entry.id).await {
            Ok((_, file)) => Replay::from_bytes(&file).ok(),
            Err(problem) if problem.code == Code::Hidden => {
                return Ok(Self::only(&sentence(&problem.detail)));
            }
            Err(problem) if problem.code == Code::NotFound => None,
            Err(problem) => return Err(problem),
        };
        let Some(replay) = replay else {
            return Ok(Self::only("The replay of this game is missing, so it cannot be shown."));
        };

        if !site.can_show(&replay).await? {
            let reason = "This site no longer has the cartridge that this game was played on. \
                          A cabinet that has it can play the replay.";
            return Ok(Self { replay: Some(replay), ..Self::only(reason) });
        }

        let has_viewer = site.has_browser_cabinet();
        let whole_panel = Panel::stick("Move").aim("Aim").a("A").b("B");
        let rom = site.game(&entry.game).ok();
        let panel = rom.as_ref().map_or(&whole_panel, |rom| rom.info().panel_in(&entry.mode));
        let content = html! {
            div.stage {
                div #poster { (picture(entry.id)) }
                @if has_viewer { (viewer::overlay()) }
            }
            @if has_viewer { (viewer::controls(entry, panel)) }
        };
        let scripts = html! {
            script type="module" src="/picture.js" {}
            @if has_viewer { script type="module" src="/viewer.js" {} }
        };
        Ok(Self { replay: Some(replay), has_picture: true, scripts, content })
    }

    /// Words in place of a picture.
    fn only(reason: &str) -> Self {
        let content = html! { div.stage { p.notice { (reason) } } };
        Self { replay: None, has_picture: false, scripts: html! {}, content }
    }
}

fn picture(id: i64) -> Markup {
    html! {
        picture {
            source media="(prefers-reduced-motion: reduce)" srcset={ "/scores/" (id) "/still.gif" };
            img src={ "/scores/" (id) "/ending.gif" } width=(WIDTH) height=(HEIGHT)
                alt="The last moments of the game. If they do not show, reload in a moment.";
        }
        p.notice #no-picture hidden { "The picture did not load. Reload the page in a moment." }
    }
}

/// Open Graph, from which chat programs make the preview of a link.
pub(super) fn link_preview(entry: &Entry, headline: &str, origin: &str, has_picture: bool) -> Markup {
    let address = format!("{origin}/scores/{}", entry.id);
    html! {
        meta property="og:type" content="website";
        meta property="og:site_name" content="Upright";
        meta property="og:url" content=(address);
        meta property="og:title" content=(headline);
        meta property="og:description"
            content={ "A game of " (duration(entry.frames)) ", in the " (entry.mode) " mode." };
        @if has_picture {
            meta property="og:image" content={ (address) "/ending.gif" };
            meta property="og:image:width" content=(WIDTH);
            meta property="og:image:height" content=(HEIGHT);
            meta property="og:image:alt" content="The last moments of the game";
        }
    }
}
