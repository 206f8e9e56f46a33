//! How the menu looks, and where its parts are for a finger.

use upright_board::{Font, HEIGHT, Ink, Pen, Point, Rect, SECOND, Screen, Seating, WIDTH};
use upright_panel::Players;
use upright_store::Daily;

use super::pages::MenuPage;
use super::rows::MenuRow;
use super::shown::Shown;
use super::ways::{Company, Ways};
use crate::context::{Context, Ledger};
use crate::ui::controls_card::{self, Control, GAP};
use crate::ui::input::Input;
use crate::ui::status_bar::Clock;
use crate::ui::{event_card, list, prompts, widgets};

/// The menu keeps to these, and leaves the other ten slots to the logo and the demo.
pub const INKS: [Ink; 6] = [Ink::BLACK, Ink::WHITE, Ink::YELLOW, Ink::CYAN, Ink::GREY, Ink::NAVY];

const GAMES_BAR: Rect = Rect::new(0, 0, WIDTH, 13);
pub const LOGO: Rect = Rect::new(0, 15, WIDTH, 64);
const TAGLINE_Y: i32 = 81;
/// It leaves out the top and bottom of the game's picture, where the scores are.
pub const PREVIEW: Rect = Rect::new(WIDTH - 8 - WIDTH / 2, 94, WIDTH / 2, 104);
const HIGH_SCORE_BAR: Rect = Rect::new(PREVIEW.x, PREVIEW.y + PREVIEW.height, PREVIEW.width, 10);
const FIRST_ROW: Rect = Rect::new(6, 93, PREVIEW.x - 12, 13);
const VISIBLE_ROWS: usize = 9;
const HELP_Y: i32 = 212;
const KEYS_Y: i32 = 221;
const FOOT_BAR: Rect = Rect::new(0, HEIGHT - 10, WIDTH, 10);
const MARGIN: i32 = 6;
const LETTERS: usize = 47;
const MOST_DOTS: usize = 11;

/// What a tap is on.
pub enum Target {
    /// The next page, or the one before.
    Turn(i32),
    Row(usize),
    /// MORE, which brings this row into sight.
    Scroll(usize),
    Back,
}

/// The rows in sight. In a list that is too long, the first or last line says MORE in place of its row.
fn lines(shown: &Shown) -> impl Iterator<Item = (Rect, Target)> + use<> {
    let count = shown.rows.len();
    let first = (shown.row + 2).saturating_sub(VISIBLE_ROWS).min(count.saturating_sub(VISIBLE_ROWS));
    (first..count).take(VISIBLE_ROWS).enumerate().map(move |(line, row)| {
        let hides_more = (line == 0 && row > 0) || (line == VISIBLE_ROWS - 1 && row + 1 < count);
        let target =
            if hides_more { Target::Scroll(if line == 0 { 0 } else { count - 1 }) } else { Target::Row(row) };
        (Rect { y: FIRST_ROW.y + line as i32 * FIRST_ROW.height, ..FIRST_ROW }, target)
    })
}

pub fn tapped(input: &Input, shown: &Shown) -> Option<Target> {
    let tap = input.tap.filter(|&tap| Screen::BOUNDS.contains(tap))?;
    if tap.y < TAGLINE_Y {
        Some(Target::Turn(if tap.x < WIDTH / 2 { -1 } else { 1 }))
    } else if tap.y >= KEYS_Y && tap.x > WIDTH * 3 / 4 {
        Some(Target::Back)
    } else if PREVIEW.contains(tap) {
        shown
            .rows
            .iter()
            .position(MenuRow::starts_a_game)
            .filter(|_| !shown.marked().starts_a_game())
            .or(Some(shown.row))
            .map(Target::Row)
    } else {
        lines(shown).find(|(area, _)| area.contains(tap)).map(|(_, target)| target)
    }
}

/// Everything but the logo and the demo.
pub fn draw(shown: &Shown, context: &Context, age: u32, screen: &mut Screen) {
    draw_games_bar(shown, context, screen);
    small_if_long(screen, TAGLINE_Y, Ink::WHITE, &tagline(shown, context));
    draw_rows(shown, &context.ledger, age, screen);
    draw_round_the_preview(shown, context, screen);
    let (ink, help) = help(shown, context, age);
    small_if_long(screen, HELP_Y, ink, &help);
    if shown.marked().starts_a_game() {
        draw_price_or_keys(shown, context, age, screen);
    }
    draw_foot(context, screen);
}

/// In place of a logo.
pub fn draw_name(shown: &Shown, context: &Context, screen: &mut Screen) {
    let (name, y) = (&shown.offer.name, LOGO.centre().y);
    let time =
        shown.offer.event.as_ref().map(|event| format!("{} TO GO", event_card::clock(event.seconds_left)));
    let date =
        (*shown.page() == MenuPage::Daily).then(|| context.host.today.strftime("%A %-d %B").to_string());
    let under = time.or(date);
    let y = if under.is_some() { y - 16 } else { y - 7 };
    if name.chars().count() <= 17 {
        screen.text((WIDTH / 2 + 1, y + 2), Pen::new(Font::Large, Ink::NAVY).centred(), name);
        screen.caption(y, Font::Large, Ink::YELLOW, name);
    } else {
        screen.caption(y + 4, Font::Bold, Ink::YELLOW, widgets::fitted(name, 35));
    }
    screen.caption(y + 25, Font::Bold, Ink::CYAN, under.unwrap_or_default());
}

fn small_if_long(screen: &mut Screen, y: i32, ink: Ink, text: &str) {
    let font = if text.chars().count() <= LETTERS { Font::Normal } else { Font::Small };
    screen.caption(y, font, ink, widgets::fitted(text, LETTERS * 3 / 2));
}

/// The games on either side, and a dot for each page.
fn draw_games_bar(shown: &Shown, context: &Context, screen: &mut Screen) {
    let count = shown.pages.len();
    if count == 1 {
        return;
    }
    screen.fill(GAMES_BAR, Ink::NAVY);
    let name = |by| {
        let offer = shown.pages[list::around(shown.page, by, count)].offer(context);
        offer.map_or(String::new(), |offer| widgets::fitted(&offer.name, 15))
    };
    let (plain, bold, y) =
        (Pen::new(Font::Normal, Ink::WHITE), Pen::new(Font::Bold, Ink::YELLOW), GAMES_BAR.y + 3);
    screen.text((MARGIN, y), bold, "←");
    screen.text((MARGIN + 11, y), plain, name(-1));
    screen.text((WIDTH - MARGIN, y), bold.right(), "→");
    screen.text((WIDTH - MARGIN - 11, y), plain.right(), name(1));
    if count > MOST_DOTS {
        return screen.caption(y, Font::Normal, Ink::YELLOW, format_args!("{} OF {count}", shown.page + 1));
    }
    for page in 0..count {
        let middle = Point::new(WIDTH / 2 + 3 * (2 * page as i32 + 1 - count as i32), y + 3);
        let (size, ink) = if page == shown.page { (5, Ink::YELLOW) } else { (3, Ink::GREY) };
        screen.fill(Rect::around(middle, size, size), ink);
    }
}

fn tagline(shown: &Shown, context: &Context) -> String {
    let (cartridge, info) = (shown.offer.cartridge, context.library.info(shown.offer.cartridge));
    match (shown.page(), &shown.offer.event) {
        (_, Some(event)) => event_card::rules(&context.library, cartridge, event),
        (MenuPage::Daily, _) => {
            format!("{}, {} A GAME, SAME START FOR ALL", info.title, Clock(Daily::FRAMES))
        }
        _ if info.tagline.is_empty() => {
            info.mode(&shown.offer.mode).map_or(String::new(), |mode| mode.blurb.clone())
        }
        _ => info.tagline.clone(),
    }
}

fn draw_rows(shown: &Shown, ledger: &Ledger, age: u32, screen: &mut Screen) {
    for (area, target) in lines(shown) {
        let at = Point::new(area.x + 14, area.y + 3);
        let row = match target {
            Target::Row(row) => row,
            Target::Scroll(0) => {
                screen.text(at, Pen::new(Font::Normal, Ink::GREY), "↑ MORE");
                continue;
            }
            _ => {
                screen.text(at, Pen::new(Font::Normal, Ink::GREY), "↓ MORE");
                continue;
            }
        };
        let ink = match &shown.rows[row] {
            _ if row == shown.row => Ink::BLACK,
            MenuRow::Resume | MenuRow::Play(_) | MenuRow::Enter => Ink::YELLOW,
            row if row.is_the_cabinets() => Ink::GREY,
            _ => Ink::CYAN,
        };
        if row == shown.row {
            screen.fill(Rect { y: area.y + 1, height: area.height - 2, ..area }, Ink::YELLOW);
            screen.text((area.x + 2 + (age / 20 % 2) as i32, at.y), Pen::new(Font::Bold, ink), "→");
        }
        screen.text(at, Pen::new(Font::Bold, ink), shown.rows[row].label(ledger));
    }
}

fn draw_round_the_preview(shown: &Shown, context: &Context, screen: &mut Screen) {
    let centred = |font, ink| Pen::new(font, ink).centred();
    screen.fill(HIGH_SCORE_BAR, Ink::NAVY);
    screen.outline(
        Rect { height: PREVIEW.height + HIGH_SCORE_BAR.height, ..PREVIEW }.inset(-1),
        1,
        Ink::GREY,
    );
    let line = match shown.score_to_beat(context) {
        Some(best) => format!("HIGH SCORE {} {}", best.score, best.initials),
        None if context.library.is_scored(shown.offer.cartridge, &shown.setup(context).mode) => {
            "NO HIGH SCORE YET".into()
        }
        None => String::new(),
    };
    let font = if Font::Normal.width(line.len()) < PREVIEW.width { Font::Normal } else { Font::Small };
    screen.text((PREVIEW.centre().x, HIGH_SCORE_BAR.y + 2), centred(font, Ink::YELLOW), line);

    let byline = upright_rack::byline(context.library.info(shown.offer.cartridge)).unwrap_or_default();
    let lines = textwrap::wrap(&byline, (PREVIEW.width / Font::Small.advance()) as usize);
    for (row, line) in (1..).zip(lines.iter().rev().filter(|line| !line.is_empty())) {
        let y = PREVIEW.bottom() - 7 * row;
        screen.fill(Rect::new(PREVIEW.x, y, PREVIEW.width, 7), Ink::BLACK);
        screen.text((PREVIEW.centre().x, y + 1), centred(Font::Small, Ink::WHITE), line);
    }
}

/// What there is to say of the marked row. Several things take turns.
fn help(shown: &Shown, context: &Context, age: u32) -> (Ink, String) {
    let (row, mut lines) = (shown.marked(), Vec::new());
    if let MenuRow::Play(way) = row {
        lines.extend(
            shown
                .table(context)
                .rules_in_words()
                .map(|rules| (Ink::YELLOW, format!("CHANGED RULES: {rules}"))),
        );
        let can_start_for_two = Ways::of(context.catalogue(), shown.offer.cartridge).main.len() > 1;
        let key = context.legend().start2.filter(|_| way.company == Company::Alone && can_start_for_two);
        lines.push((
            Ink::CYAN,
            key.map_or(row.help().into(), |key| format!("{}, OR PRESS {key} FOR TWO PLAYERS", row.help())),
        ));
    }
    if row.starts_a_game() {
        lines.extend(shown.standing(context).map(|standing| (Ink::YELLOW, standing)));
    } else {
        lines.push((Ink::CYAN, row.help().into()));
    }
    let turn = (age / (3 * SECOND)) as usize % lines.len().max(1);
    lines.into_iter().nth(turn).unwrap_or((Ink::CYAN, String::new()))
}

fn draw_price_or_keys(shown: &Shown, context: &Context, age: u32, screen: &mut Screen) {
    let (cartridge, setup) = (shown.offer.cartridge, shown.setup(context));
    let (info, price) =
        (context.library.info(cartridge), context.catalogue().price(cartridge, &setup.mode, setup.players));
    let labels = info.panel_in(&setup.mode);
    if context.ledger.records().till.credits < price {
        if age % SECOND < SECOND * 3 / 4 {
            screen.caption(KEYS_Y, Font::Bold, Ink::WHITE, prompts::coins_wanted(context, price));
        }
    } else if setup.players == 1 {
        let controls = controls_card::controls(&context.panel, labels);
        small_if_long(
            screen,
            KEYS_Y,
            Ink::WHITE,
            &Vec::from_iter(controls.iter().map(Control::in_words)).join(GAP),
        );
    } else {
        let players =
            if info.seating_in(&setup.mode) == Seating::Together { Players::Both } else { Players::Anyone };
        let sticks = [0, 1].map(|seat| {
            let controls = controls_card::controls_of_seat(&context.panel, labels, players, seat);
            format!("PLAYER {}: {}", seat + 1, controls.first().map_or("", |stick| &stick.key))
        });
        small_if_long(screen, KEYS_Y, Ink::WHITE, &sticks.join(GAP));
    }
}

fn draw_foot(context: &Context, screen: &mut Screen) {
    let (legend, y) = (context.legend(), FOOT_BAR.y + 2);
    screen.fill(FOOT_BAR, Ink::NAVY);
    screen.text((MARGIN, y), Pen::new(Font::Normal, Ink::YELLOW), prompts::credits(&context.ledger));
    let keys = [(widgets::choose_key(&legend), "OK"), (widgets::back_key(&legend), "BACK")];
    let hints: Vec<_> = keys.iter().filter_map(|(key, does)| Some(format!("{}: {does}", (*key)?))).collect();
    let line = hints.join(GAP);
    let font = if line.chars().count() <= 32 { Font::Normal } else { Font::Small };
    screen.text((WIDTH - MARGIN, y), Pen::new(font, Ink::WHITE).right(), line);
}
