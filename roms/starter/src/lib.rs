//! Cave Run, a cartridge to copy and change: hold A to climb, take the gems, and miss the rock.

use std::sync::LazyLock;

use upright_board::*;

upright_board::export!(CaveRun, host_draws);

/// The cave is a row of upright slices, each this many pixels wide. One passes every two frames.
const SLICE: i32 = 4;
/// Slices from the left of the screen to the ship.
const SHIP: i32 = 16;
/// Pixels a frame gained in each frame: down when falling, up when climbing.
const PULL: Fixed = Fixed::ratio(1, 9);
const TOP_SPEED: Fixed = Fixed::ratio(5, 2);
/// Frames of flight in each zone, which has a colour of its own.
const ZONE_FRAMES: i32 = 900;
const WRECK_FRAMES: i32 = 75;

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
#[derive(Clone, Default)]
pub struct CaveRun {
    seed: u64,
    gems: u32,
    ships: i32,
    /// Counted from the mouth of the cave. Practice starts further in.
    frames_flown: i32,
    start: i32,
    /// The slice of the last gem taken.
    last_gem: i32,
    y: Fixed,
    speed: Fixed,
    climbing: bool,
    /// Frames since this ship appeared, and since it crashed.
    age: u32,
    wrecked: i32,
}

impl CaveRun {
    /// The roof, floor and gem of slice `n`. The cave bends every 32 slices, and narrows as it goes.
    fn slice(&self, n: i32) -> (i32, i32, Option<i32>) {
        let roll = |key: i32| Dice::new(self.seed ^ key as u64).range(-100..=100);
        let (room, bend, along) = ((64 - n / 60).max(10), n / 32, n % 32);
        let middle = 128 + (roll(-1 - bend) * (32 - along) + roll(-2 - bend) * along) * (104 - room) / 3200;
        let gem = (n % 20 == 0 && n > self.last_gem).then(|| middle + roll(n) * room / 150);
        (middle - room - roll(n) / 50, middle + room - roll(n + 1) / 50, gem)
    }

    fn launch(&mut self) {
        let (roof, floor, _) = self.slice(self.frames_flown / 2 + SHIP);
        (self.y, self.speed, self.age, self.wrecked) = (Fixed::ratio(roof + floor, 2), Fixed::ZERO, 0, 0);
    }

    fn fly(&mut self, events: &mut Events) {
        self.frames_flown += 1;
        self.speed = (self.speed + if self.climbing { -PULL } else { PULL }).clamp(-TOP_SPEED, TOP_SPEED);
        self.y += self.speed;
        if self.climbing && self.age.is_multiple_of(4) {
            events.play(Sfx::Thrust);
        }
        let (y, here) = (self.y.round(), self.frames_flown / 2 + SHIP);
        for n in here - 1..=here + 1 {
            let (roof, floor, gem) = self.slice(n);
            if gem.is_some_and(|gem| (gem - y).abs() < 10) {
                (self.gems, self.last_gem) = (self.gems + 1, n);
                events.play(Sfx::Gem);
            } else if y < roof + 2 || y > floor - 2 {
                self.wrecked = 1;
                events.play(Sfx::Crash);
                events.rumble();
                events.lose_life();
            }
        }
    }
}

impl Cartridge for CaveRun {
    type Pilot = ();

    fn info() -> Info {
        let mode = Mode::scored("arcade", "Take the gems and miss the rock")
            .seating(Seating::Turns)
            .chapters(Chapters::new("ZONE", 8).showcase(2));
        Info::new("cave-run", "CAVE RUN", 1, [mode])
            .tagline("Fly through the cave and take the gems")
            .logo(Rect::new(22, 13, 248, 38), SECOND)
            .author("UPRIGHT")
            .version("1.0")
            .panel(Panel::stick("UP TO CLIMB").a("CLIMB"))
            .options([OptionSpec::range("ships", 1..=5, 3, "Ships in a game")])
            .pages([Page::new("title", 8 * SECOND).cue(Sfx::Ready)])
            .sounds(Sfx::all())
    }

    fn new(setup: &Setup) -> Self {
        let ships = setup.get("ships") as i32;
        let start = setup.chapter.saturating_sub(1) as i32 * ZONE_FRAMES;
        let mut game = Self {
            seed: setup.seed,
            ships,
            start,
            frames_flown: start,
            last_gem: start / 2 + 2 * SHIP,
            ..Self::default()
        };
        game.launch();
        game
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        (self.age, self.climbing) = (self.age + 1, controls.has(Controls::A | Controls::UP));
        match self.wrecked {
            0 if self.age == 1 => events.play(Sfx::Ready),
            0 if self.age <= SECOND => {}
            0 => self.fly(events),
            1..WRECK_FRAMES => self.wrecked += 1,
            _ => {
                log!("crashed after {} frames of flight", self.frames_flown);
                self.ships -= 1;
                self.launch();
                events.hand_over();
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let (frame, mut dice, rock) = (self.frames_flown, Dice::new(0), Ink::NAVY);
        for speed in (1..=3).cycle().take(60) {
            let x = (dice.range(0..=WIDTH) - frame * speed / 4).rem_euclid(WIDTH);
            screen.plot((x, dice.range(0..=HEIGHT)), if speed == 3 { Ink::GREY } else { Ink::BLUE });
        }
        let zones = [(Ink::ORANGE, Color::new(2, 0, 0)), (Ink::PURPLE, Color::new(1, 0, 1))];
        let (edge, rock_color) = zones[(frame / ZONE_FRAMES) as usize % zones.len()];
        screen.palette[rock] = rock_color;
        for n in frame / 2..=frame / 2 + WIDTH / SLICE {
            let (x, (roof, floor, gem)) = (n * SLICE - frame * SLICE / 2, self.slice(n));
            for (depth, ink) in [(HEIGHT, rock), (7, edge), (1, Ink::YELLOW)] {
                screen.fill(Rect::new(x, roof - depth, SLICE, depth), ink);
                screen.fill(Rect::new(x, floor, SLICE, depth), ink);
            }
            gem.inspect(|y| screen.sprite(ART.sprite(1, frame as usize / 8), (x - 10, y - 4)));
        }
        let at = Point::new(SHIP * SLICE, self.y.round());
        if self.wrecked > 0 {
            for _ in self.wrecked..WRECK_FRAMES {
                let way = Vector::from(Point::new(dice.range(-99..=99), dice.range(-99..=99)));
                let spark = at + way.with_length(Fixed::ratio(self.wrecked * dice.range(2..=20), 10)).round();
                screen.fill(Rect::around(spark, 2, 2), dice.pick(&[Ink::WHITE, Ink::YELLOW, Ink::RED]));
            }
        } else if self.ships > 0 {
            let sprite = ART.sprite(0, if self.climbing { 1 + self.age as usize / 3 % 2 } else { 0 });
            screen.put(sprite, at);
            let prompt = if self.age < SECOND { "GET READY" } else { "" };
            screen.text(at + Point::new(18, -3), Pen::new(Font::Bold, Ink::WHITE), prompt);
        }
        screen.fill(Rect::new(0, 0, WIDTH, 15), Ink::BLACK);
        screen.text((8, 4), Pen::new(Font::Bold, Ink::YELLOW), self.progress().scores[0]);
        screen.show_record(
            (WIDTH / 2, 4),
            Pen::new(Font::Bold, Ink::CYAN).centred(),
            self.progress().scores[0],
        );
        (1..self.ships).for_each(|spare| screen.sprite(ART.sprite(0, 0), (WIDTH - 8 - 20 * spare, 3)));
    }

    fn progress(&self) -> Progress {
        Progress::solo(100 * self.gems + (self.frames_flown - self.start) as u32 / 10, self.ships == 0)
    }

    fn status(&self) -> Status {
        status!({ "ships": self.ships, "frames_flown": self.frames_flown })
    }

    fn chapter(&self) -> u32 {
        1 + (self.frames_flown / ZONE_FRAMES) as u32
    }

    fn summary(&self) -> Summary {
        summary!["ZONE REACHED" => self.chapter(), "GEMS" => self.gems]
    }

    fn pilot(&self, _: &mut ()) -> Controls {
        let ahead = |slices| self.slice(self.frames_flown / 2 + SHIP + slices);
        let goal = (1..16).find_map(|slices| ahead(slices).2).unwrap_or((ahead(6).0 + ahead(6).1) / 2);
        if (self.y + self.speed * 12).round() > goal { Controls::A } else { Controls::NONE }
    }

    fn draw_page(&self, _page: usize, frame: u32, screen: &mut Screen) {
        self.draw(screen);
        screen.fill(Rect { height: 60, ..PAGE }, Ink::BLACK);
        // The logo is banded in slots 10 to 12, so colour flows through it.
        screen.chase(&[10, 11, 12].map(Ink::slot), Cycle::RAINBOW, frame);
        screen.materialise(&LOGO, (WIDTH / 2, 32), frame);
        screen.caption(56, Font::Bold, Ink::CYAN, "© 2026 UPRIGHT");
    }
}
