//! The site's games, each with what a download would do.

use upright_protocol::Game;
use upright_rack::release_order;
use upright_store::fold_to_cabinet_letters;

use crate::context::{Context, Download, Library};
use crate::nav::{Kind, ListScreen, Next, Row};
use crate::ui::widgets::{self, COLUMNS};

/// It leaves room for any row's value.
const TITLE_LETTERS: usize = 24;

/// How one of the site's games compares with the cabinet's of that id.
#[derive(Clone, Copy)]
enum Comparison {
    New,
    Update,
    Same,
    Older,
    /// The two would share their score tables.
    AnotherGame,
}

impl Comparison {
    fn of(game: &Game, library: &Library) -> Self {
        let Some(cartridge) = library.find(&game.id).filter(|&it| !library.is_from_a_room(it)) else {
            return Self::New;
        };
        let (hash, own) = (library.rom(cartridge).hash(), library.info(cartridge));
        if hash == game.hash.as_deref() {
            Self::Same
        } else if hash.is_none() || !own.author.trim().eq_ignore_ascii_case(game.author.trim()) {
            Self::AnotherGame
        } else if release_order(game.revision.unwrap_or_default(), &game.version)
            < release_order(own.revision, &own.version)
        {
            Self::Older
        } else {
            Self::Update
        }
    }
}

pub fn more_games(context: &mut Context) -> ListScreen {
    context.ask_for_the_sites_games();
    ListScreen::new(Kind::MoreGames, "MORE GAMES", |context| match context.site.cartridges() {
        None => vec![Row::fact("ASKING THE SITE...", "")],
        Some(Err(error)) => {
            let ask_again = |context: &mut Context| {
                context.ask_for_the_sites_games();
                Next::Stay
            };
            vec![Row::choose("TRY AGAIN", ask_again).help(error.to_string())]
        }
        Some(Ok(games)) if games.is_empty() => vec![Row::fact("THIS SITE HAS NO OTHER GAMES", "")],
        Some(Ok(games)) => games.iter().map(|game| row(game, context)).collect(),
    })
}

fn row(game: &Game, context: &Context) -> Row {
    let title = title_of(game);
    let fetches = |label: &str| {
        let game = game.clone();
        Row::choose(&title, move |context| download(&game, context)).showing(label.into())
    };
    let (row, reason) = match Comparison::of(game, &context.library) {
        _ if context.download.as_ref().is_some_and(|download| download.id == game.id) => {
            (Row::fact(&title, "DOWNLOADING..."), None)
        }
        Comparison::New => (fetches("GET"), None),
        Comparison::Update => (fetches("UPDATE"), None),
        Comparison::Same => (Row::fact(&title, "IN THE MENU"), None),
        Comparison::Older => (Row::fact(&title, "OLDER"), Some("THIS CABINET HAS A NEWER VERSION")),
        Comparison::AnotherGame => {
            (Row::fact(&title, "CANNOT ADD"), Some("IT WOULD SHARE SCORES WITH A GAME YOU HAVE"))
        }
    };
    let byline = upright_rack::byline_of(&game.version, &game.author).unwrap_or_default();
    let lines = [one_line(reason.unwrap_or(&game.tagline)), one_line(&byline)];
    row.help(lines.join("\n").trim())
}

fn title_of(game: &Game) -> String {
    widgets::fitted(&one_line(&game.title), TITLE_LETTERS)
}

/// The site's text, in letters that the cabinet can draw.
fn one_line(text: &str) -> String {
    widgets::fitted(&fold_to_cabinet_letters(&upright_rack::one_line(text)), COLUMNS)
}

fn download(game: &Game, context: &mut Context) -> Next {
    if let Some(earlier) = &context.download {
        context.feedback.refuse(format!("WAIT FOR {} FIRST", earlier.title));
    } else if let Some((server, hash)) = context.ledger.server().zip(game.hash.as_deref()) {
        context.site.download_cartridge(server, hash);
        context.download = Some(Download { id: game.id.clone(), title: title_of(game), rom: None });
    }
    Next::Stay
}
