//! The style sheet, scripts, fonts and icon. Colours and letters come from the board.

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use upright_board::{Color, Cycle, Font, Ink, Palette, Screen};

use super::font::truetype;

const INKS: [(&str, Ink); 9] = [
    ("red", Ink::RED),
    ("orange", Ink::ORANGE),
    ("yellow", Ink::YELLOW),
    ("green", Ink::GREEN),
    ("cyan", Ink::CYAN),
    ("blue", Ink::BLUE),
    ("grey", Ink::GREY),
    ("white", Ink::WHITE),
    ("dim", Ink::SLATE),
];
const STYLE_SHEETS: [&str; 5] = [
    include_str!("../../assets/site.css"),
    include_str!("../../assets/tables.css"),
    include_str!("../../assets/score.css"),
    include_str!("../../assets/viewer.css"),
    include_str!("../../assets/event.css"),
];
const SCRIPT: &str = "text/javascript; charset=utf-8";
/// One turn of [`Cycle::RAINBOW`].
const CYCLE_FRAMES: u32 = 48;

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let style = colors() + &STYLE_SHEETS.concat();
    let assets: [(_, _, Bytes); _] = [
        ("/site.css", "text/css; charset=utf-8", style.into()),
        ("/refresh.js", SCRIPT, include_str!("../../assets/refresh.js").into()),
        ("/awake.js", SCRIPT, include_str!("../../assets/awake.js").into()),
        ("/personal.js", SCRIPT, include_str!("../../assets/personal.js").into()),
        ("/picture.js", SCRIPT, include_str!("../../assets/picture.js").into()),
        ("/viewer.js", SCRIPT, include_str!("../../assets/viewer.js").into()),
        ("/event.js", SCRIPT, include_str!("../../assets/event.js").into()),
        ("/icon.svg", "image/svg+xml", include_str!("../../assets/icon.svg").into()),
        ("/normal.ttf", "font/ttf", truetype(Font::Normal, "UprightNormal").into()),
        ("/bold.ttf", "font/ttf", truetype(Font::Bold, "UprightBold").into()),
    ];
    assets.into_iter().fold(Router::new(), |router, (path, kind, body)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "max-age=600")], body)))
    })
}

/// The palette as variables, and the cabinet's colour cycle as the animation `cycle`.
fn colors() -> String {
    let hex = |color: Color| format!("#{}", hex::encode(color.rgb()));
    let inks = INKS.map(|(name, ink)| format!("--{name}: {};", hex(Palette::STANDARD[ink])));
    let mut screen = Screen::default();
    let mut cycle: Vec<_> = (0..CYCLE_FRAMES)
        .map(|frame| {
            screen.cycle(Ink::RED, Cycle::RAINBOW, frame);
            screen.palette[Ink::RED]
        })
        .collect();
    cycle.dedup();
    let step = |(place, &color)| format!("{}% {{ color: {} }} ", 100 * place / cycle.len(), hex(color));
    let steps: String = cycle.iter().enumerate().map(step).collect();
    format!(":root {{ {} }}\n@keyframes cycle {{ {steps}}}\n", inks.join(" "))
}
