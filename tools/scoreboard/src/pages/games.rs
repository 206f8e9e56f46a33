//! The page of all the games, and the line that credits a cartridge's author on other pages.

use std::sync::Arc;

use axum::extract::State;
use maud::{Markup, html};
use upright_protocol::routes;
use upright_rack::{Rom, byline};

use super::{plain, play_button};
use crate::site::Site;
use crate::tables::scored_modes;

/// The site's own games come first, since every cabinet has the others.
pub(super) async fn page(State(site): State<Arc<Site>>) -> Markup {
    let rack = site.rack();
    let (files, built_in): (Vec<_>, Vec<_>) = rack.roms().partition(|rom| rom.hash().is_some());
    let content = html! {
        @if !files.is_empty() {
            p.quiet { "To get one of these on a cabinet that uses this site, choose MORE GAMES in its menu." }
        }
        @for rom in &files { (entry(&site, rom)) }
        @if !files.is_empty() && !built_in.is_empty() { p.quiet.divider { "Every cabinet has these games built in." } }
        @for rom in &built_in { (entry(&site, rom)) }
    };
    plain("Games", content)
}

fn entry(site: &Site, rom: &Rom) -> Markup {
    let game = rom.info();
    html! {
        article.game id=(game.id) {
            h2 { (game.title) }
            @if let Some(line) = rom.hash().and(byline(game)) { p.byline { (line) } }
            @if !game.tagline.is_empty() { p.quiet { (game.tagline) } }
            p.buttons {
                (play_button(site, game, &game.lead_mode().name))
                @if scored_modes(game).next().is_some() {
                    a.button href={ "/games/" (game.id) } aria-label={ (game.title) " scores" } { "Scores" }
                }
                (download_link(rom, "button"))
            }
        }
    }
}

/// None for a built-in game, or if the label names nobody.
pub(super) fn author(rom: &Rom) -> Option<&str> {
    rom.hash().and(Some(rom.info().author.trim())).filter(|author| !author.is_empty())
}

/// One line for under a table's heading. A built-in game has none.
pub(super) fn credit(rom: &Rom) -> Markup {
    html! {
        @if rom.hash().is_some() {
            p.byline {
                @if let Some(author) = author(rom) { span { "By " (author) } " " }
                (download_link(rom, "download"))
            }
        }
    }
}

fn download_link(rom: &Rom, class: &str) -> Markup {
    let game = rom.info();
    html! {
        @if let Some(hash) = rom.hash() {
            a class=(class) href=(routes::cartridge(hash)) download={ (game.id) ".wasm" } data-key="download"
                aria-label={ "Download " (game.title) } { "Download" }
        }
    }
}
