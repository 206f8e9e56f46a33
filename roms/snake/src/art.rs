//! The palette, and the sprites in `art/`.

use std::sync::LazyLock;

use upright_board::{Color, Direction, Ink, Palette, Sheet, Sprite};

/// Pixels along the side of a square.
pub const TILE: i32 = 11;

pub const LIME: Ink = Ink::slot(10);
pub const DARK_GREEN: Ink = Ink::slot(12);
pub const WALL_LIGHT: Ink = Ink::slot(11);
pub const WALL: Ink = Ink::slot(14);
pub const WALL_DARK: Ink = Ink::slot(13);
/// Every other square of the floor. The attract pages leave this slot to the cabinet.
pub const LAWN: Ink = Ink::slot(15);
pub const LAWN_COLOR: Color = Color::new(0, 1, 0);
/// The second snake of a duel. Its shade takes a slot that only the logo uses otherwise.
pub const KRAIT: Ink = Ink::PURPLE;
pub const KRAIT_DARK: Ink = Ink::BLUE;
/// The bands of the logo's letters, from the top. Colour flows through them.
pub const LOGO_BANDS: [Ink; 4] = [Ink::CYAN, Ink::BLUE, Ink::PURPLE, Ink::GREY];

/// Light, middle and dark, for each level's walls in turn. Classic mode has the first.
const WALL_COLORS: [[Color; 3]; 5] = [
    [Color::new(3, 5, 3), Color::new(0, 2, 3), Color::new(0, 0, 2)],
    [Color::new(7, 5, 1), Color::new(6, 2, 0), Color::new(3, 0, 0)],
    [Color::new(4, 7, 3), Color::new(0, 5, 2), Color::new(0, 2, 1)],
    [Color::new(7, 4, 3), Color::new(5, 0, 3), Color::new(2, 0, 1)],
    [Color::new(7, 7, 2), Color::new(6, 5, 0), Color::new(3, 2, 0)],
];

/// The palette of a level. The art is drawn in that of level 0.
pub const fn palette(level: u32) -> Palette {
    let [light, middle, dark] = WALL_COLORS[level as usize % WALL_COLORS.len()];
    let greens = Palette::STANDARD.with(Ink::GREEN, Color::new(0, 6, 0)).with(LIME, Color::new(5, 7, 1));
    greens.with(WALL_LIGHT, light).with(WALL, middle).with(WALL_DARK, dark)
}

/// The palette of a duel's round, counted from 0.
pub const fn duel_palette(round: u32) -> Palette {
    // Not the level whose walls are as purple as the krait.
    const LEVELS: [u32; 4] = [0, 1, 2, 4];
    palette(LEVELS[round as usize % LEVELS.len()])
        .with(KRAIT, Color::new(6, 1, 3))
        .with(KRAIT_DARK, Color::new(3, 0, 2))
}

fn sheet(png: &[u8], palette: Palette) -> Sheet {
    Sheet::load(png, TILE as u32, TILE as u32, &palette)
}

static ADDERS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/snake.png"), palette(0)));
static KRAITS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/krait.png"), duel_palette(0)));
static CROWNS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/crown.png"), palette(0)));
/// The top row is the apple, three glints, a brick and two pips. The bottom row is the fruit.
static THINGS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/things.png"), palette(0)));
pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/logo.png"), &palette(0)));
/// The logo at the height that the menu allows.
pub static MENU_LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/menu-logo.png"), &palette(0)));
pub static BADGE: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/badge.png"), &palette(0)));

/// The two snakes differ in markings, head and eyes, as well as in colour.
#[derive(Clone, Copy)]
pub enum Breed {
    /// Green, with diamonds and round eyes.
    Adder,
    /// Purple, with white bands and a pointed head: the second seat's.
    Krait,
}

/// The rows of snake.png and krait.png. Their columns are up, right, down and left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Head,
    Blinking,
    Gaping,
    Dazed,
    /// In the square ahead of the head.
    Tongue,
    Straight,
    FullStraight,
    /// Joins its column's side to the next one clockwise.
    Bend,
    FullBend,
    /// Its column is the side where the body is.
    Tail,
}

pub fn snake(breed: Breed, part: Part, way: Direction) -> &'static Sprite {
    let sheet = match breed {
        Breed::Adder => &ADDERS,
        Breed::Krait => &KRAITS,
    };
    sheet.sprite(part as usize, way as usize / 2)
}

/// One round in the tally of a duel.
pub fn crown(won: bool) -> &'static Sprite {
    CROWNS.sprite(0, won.into())
}

/// The apple at a frame: now and then it glints.
pub fn apple(frame: u32) -> &'static Sprite {
    const GLINT: [usize; 4] = [1, 2, 3, 1];
    THINGS.sprite(0, GLINT.get((frame / 5 % 18) as usize).copied().unwrap_or(0))
}

pub fn brick() -> &'static Sprite {
    THINGS.sprite(0, 4)
}

/// One apple in the tally of a level.
pub fn pip(eaten: bool) -> &'static Sprite {
    THINGS.sprite(0, 5 + usize::from(eaten))
}

pub fn fruit(kind: usize) -> &'static Sprite {
    THINGS.sprite(1, kind)
}
