//! Cave Run, a cartridge to copy and change: hold A to climb, take the gems, and miss the rock.

use std::sync::LazyLock;

use upright_board::*;

upright_board::export!(CaveRun);

/// The cave is a row of upright slices, each this many pixels wide. One passes every two frames.
const SLICE: i32 = 4;
/// The slice that the ship is in.
const SHIP: usize = 16;
/// Pixels a frame gained in each frame: down when falling, up when climbing.
const PULL: Fixed = Fixed::ratio(1, 9);
const TOP_SPEED: Fixed = Fixed::ratio(5, 2);
const WRECK_FRAMES: i32 = 75;
const ROCK: Ink = Ink::slot(13);

static ART: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::load(include_bytes!("../art/sprites.png"), 20, 9, &Palette::STANDARD));
static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/logo.png"), &Palette::STANDARD));

sounds! {
    enum Sfx {
        Thrust = Sound::new(10, [Part::new(Tone::Rumble, 140, 700, 400).level(50, 0)]),
        Gem = Sound::new(100, [Part::new(Tone::Square, 90, 900, 2700).stairs(4).echoes(2, 45)]),
        Ready = Sound::tune(150, Tone::Organ, &[(60, 110), (67, 110), (72, 110), (79, 300)]),
        Crash = Sound::new(200, [Part::new(Tone::Rumble, 1000, 3000, 60).level(100, 0)]),
    }
}

/// The whole state of one game.
#[derive(Clone)]
pub struct CaveRun {
    dice: Dice,
    cave: Vec<Slice>,
    frames_flown: i32,
    ship: Ship,
    ships: i32,
    score: u32,
}

#[derive(Clone, Copy, Default)]
struct Slice {
    middle: i32,
    slope: i32,
    /// Pixels from the middle to the roof, and to the floor.
    room: i32,
    gem: Option<i32>,
}

#[derive(Clone, Default)]
struct Ship {
    y: Fixed,
    speed: Fixed,
    climbing: bool,
    /// Frames since it appeared, and since it crashed.
    age: u32,
    wrecked: i32,
}

impl CaveRun {
    /// Moves the cave on by one slice. It narrows as the game goes on.
    fn dig(&mut self) {
        let Slice { middle, slope, .. } = self.cave[self.cave.len() - 1];
        let room = (72 - self.frames_flown / 110).max(12);
        let slope = if self.dice.chance(1, 8) { self.dice.range(-3..=3) } else { slope };
        let middle = (middle + slope).clamp(28 + room, HEIGHT - 12 - room);
        let gem = self.dice.chance(1, 24).then(|| middle + self.dice.range(-room..=room) * 2 / 3);
        self.cave.push(Slice { middle, slope, room: room + self.dice.range(0..=3), gem });
        self.cave.remove(0);
    }

    fn launch(&mut self) {
        self.ship = Ship { y: Fixed::whole(self.cave[SHIP].middle), ..Ship::default() };
    }

    fn fly(&mut self, events: &mut Events) {
        self.frames_flown += 1;
        if self.frames_flown % 2 == 0 {
            self.dig();
            self.score += 1;
        }
        let ship = &mut self.ship;
        ship.speed = (ship.speed + if ship.climbing { -PULL } else { PULL }).clamp(-TOP_SPEED, TOP_SPEED);
        ship.y += ship.speed;
        if ship.climbing && ship.age.is_multiple_of(4) {
            events.play(Sfx::Thrust);
        }
        for slice in &mut self.cave[SHIP - 1..=SHIP + 1] {
            if slice.gem.take_if(|y| (*y - ship.y.round()).abs() < 9).is_some() {
                self.score += 100;
                events.play(Sfx::Gem);
            }
            if (ship.y.round() - slice.middle).abs() > slice.room - 2 {
                ship.wrecked = 1;
                events.play(Sfx::Crash);
                events.rumble();
            }
        }
    }
}

impl Cartridge for CaveRun {
    type Pilot = ();

    fn info() -> Info {
        Info::new("cave-run", "CAVE RUN", 1, [Mode::scored("arcade", "Take the gems and miss the rock")])
            .panel(Panel::stick("UP TO CLIMB").a("CLIMB"))
            .options([OptionSpec::range("ships", 1..=5, 3, "Ships in a game")])
            .pages([Page::new("title", 8 * SECOND)])
            .sounds(Sfx::all())
    }

    fn new(setup: &Setup) -> Self {
        let (dice, ships) = (Dice::new(setup.seed), setup.get("ships") as i32);
        let cave = vec![Slice { middle: HEIGHT / 2, ..Slice::default() }; (WIDTH / SLICE + 2) as usize];
        let mut game = Self { dice, cave, frames_flown: 0, ship: Ship::default(), ships, score: 0 };
        (0..game.cave.len()).for_each(|_| game.dig());
        game.launch();
        game
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.ship.age += 1;
        self.ship.climbing = controls.has(Controls::A | Controls::UP);
        match self.ship.wrecked {
            0 if self.ship.age == 1 => events.play(Sfx::Ready),
            0 if self.ship.age <= SECOND => {}
            0 => self.fly(events),
            1..WRECK_FRAMES => self.ship.wrecked += 1,
            _ => {
                self.ships -= 1;
                self.launch();
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        // Stars and sparks roll dice of their own, so that drawing never changes the game.
        let (ship, frame, mut dice) = (&self.ship, self.frames_flown, Dice::new(0));
        for speed in (1..=3).cycle().take(60) {
            let x = (dice.range(0..=WIDTH) - frame * speed / 4).rem_euclid(WIDTH);
            screen.plot((x, dice.range(0..=HEIGHT)), if speed == 3 { Ink::GREY } else { Ink::BLUE });
        }
        let zones = [(Ink::ORANGE, Color::new(2, 0, 0)), (Ink::GREEN, Color::new(0, 2, 0))];
        let (edge, rock) = zones[frame as usize / 900 % zones.len()];
        screen.palette[ROCK] = rock;
        for (x, slice) in (-(frame % 2) * SLICE / 2..).step_by(SLICE as usize).zip(&self.cave) {
            for (depth, ink) in [(HEIGHT, ROCK), (7, edge), (1, Ink::YELLOW)] {
                screen.fill(Rect::new(x, slice.middle - slice.room - depth, SLICE, depth), ink);
                screen.fill(Rect::new(x, slice.middle + slice.room, SLICE, depth), ink);
            }
            if let Some(y) = slice.gem {
                screen.sprite(ART.sprite(1, frame as usize / 8), (x - 10, y - 4));
            }
        }
        let at = Point::new(SHIP as i32 * SLICE, ship.y.round());
        if ship.wrecked > 0 {
            for &ink in [Ink::WHITE, Ink::YELLOW, Ink::RED]
                .iter()
                .cycle()
                .take((WRECK_FRAMES - ship.wrecked) as usize)
            {
                let way = Vector::from(Point::new(dice.range(-99..=99), dice.range(-99..=99)));
                let spark = way.with_length(Fixed::ratio(ship.wrecked * dice.range(2..=20), 10)).round();
                screen.fill(Rect::around(at + spark, 2, 2), ink);
            }
        } else if self.ships > 0 {
            let sprite = ART.sprite(0, if ship.climbing { 1 + ship.age as usize / 3 % 2 } else { 0 });
            screen.sprite(sprite, sprite.centred_on(at));
            if ship.age < SECOND {
                screen.text(at + Point::new(18, -3), Pen::new(Font::Bold, Ink::WHITE), "GET READY");
            }
        }
        screen.fill(Rect::new(0, 0, WIDTH, 15), Ink::BLACK);
        screen.text((8, 4), Pen::new(Font::Bold, Ink::YELLOW), format_args!("{:06}", self.score));
        (1..self.ships).for_each(|spare| screen.sprite(ART.sprite(0, 0), (WIDTH - 8 - 20 * spare, 3)));
    }

    fn progress(&self) -> Progress {
        Progress::solo(self.score, self.ships == 0)
    }

    fn status(&self) -> Status {
        status!({ "ships": self.ships, "frames_flown": self.frames_flown })
    }

    fn pilot(&self, _: &mut ()) -> Controls {
        let ahead = &self.cave[SHIP + 1..SHIP + 18];
        let goal = ahead.iter().find_map(|slice| slice.gem).unwrap_or(ahead[5].middle);
        if (self.ship.y + self.ship.speed * 12).round() > goal { Controls::A } else { Controls::NONE }
    }

    fn draw_page(&self, _page: usize, frame: u32, screen: &mut Screen) {
        screen.clipped(Rect::new(PAGE.x, 16, PAGE.width, PAGE.bottom() - 16), |screen| self.draw(screen));
        screen.fill(Rect { height: 62, ..PAGE }, Ink::BLACK);
        // The logo is banded in slots 10 to 12, so colour flows through it.
        screen.chase(&[10, 11, 12].map(Ink::slot), Cycle::RAINBOW, frame);
        screen.materialise(&LOGO, (WIDTH / 2, 34), frame);
        screen.caption(58, Font::Bold, Ink::CYAN, "© 2026 UPRIGHT");
    }
}
