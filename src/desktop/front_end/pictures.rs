//! A game's pictures for a front end, as the game itself draws them.

use std::io::Cursor;

use anyhow::Result;
use image::{ImageFormat, RgbImage, imageops};
use upright_board::{Controls, Font, HEIGHT, Ink, Logo, Rect, SECOND, Screen, Setup, WIDTH};
use upright_cabinet::{Cabinet, Installed, Startup};
use upright_panel::{Event, Frame};
use upright_rack::{Fault, Rack, Rom};

/// The 4:3 of a monitor.
const SCREEN_SIZE: (u32, u32) = (1280, 960);
const MARQUEE_AREA: (u32, u32) = (Logo::MAX_WIDTH as u32 + 8, Logo::MAX_HEIGHT as u32 + 8);
const MARQUEE_SIZE: (u32, u32) = (4 * MARQUEE_AREA.0, 4 * MARQUEE_AREA.1);
/// How long the pilot plays before its picture is taken: in the chapter that shows the game best, or from the start.
const CHAPTER_FRAMES: u32 = 5 * SECOND;
const GAME_FRAMES: u32 = 15 * SECOND;
/// When the cabinet's name has come together on its own title page, and where.
const CABINET_TITLE_FRAMES: u32 = 100;
const CABINET_LOGO: Rect = Rect::new(26, 20, 240, 56);

pub struct Pictures {
    play: RgbImage,
    title: RgbImage,
    logo: RgbImage,
}

impl Pictures {
    pub fn of_game(rom: &Rom) -> Result<Self, Fault> {
        let info = rom.info();
        let mut setup = Setup::new(info, 1);
        let (mut title, mut logo, mut play) = (Screen::default(), Screen::default(), Screen::default());
        let mut session = rom.start(&setup)?;
        match info.pages.first() {
            Some(page) => session.draw_page(0, page.frames * 3 / 4, &mut title)?,
            None => session.draw(&mut title)?,
        }
        let area = if let Some(declared) = info.logo {
            session.draw_page(0, declared.frame, &mut logo)?;
            declared.area
        } else {
            logo.caption(4, Font::Large, Ink::YELLOW, &info.title);
            Rect::new((WIDTH - Logo::MAX_WIDTH) / 2, 0, Logo::MAX_WIDTH, 22)
        };

        setup.chapter = info.lead_mode().chapters.as_ref().map_or(0, |chapters| chapters.showcase);
        let mut session = rom.start(&setup)?;
        while session.frame() < if setup.chapter > 0 { CHAPTER_FRAMES } else { GAME_FRAMES }
            && !session.ended()
        {
            let tick = session.pilot()?;
            session.step(tick)?;
        }
        session.draw(&mut play)?;

        let [play, title, logo] = [play, title, logo].map(|screen| image_of(screen.to_rgb()));
        Ok(Self { play, title, logo: part_of(&logo, area) })
    }

    /// The first four games in a square, and the first page of the attract loop.
    pub fn of_the_cabinet(rack: &Rack, games: &[&Self]) -> Self {
        let mut play = RgbImage::new(2 * WIDTH as u32, 2 * HEIGHT as u32);
        for (place, game) in (0..4).zip(games) {
            imageops::replace(&mut play, &game.play, (place % 2 * WIDTH).into(), (place / 2 * HEIGHT).into());
        }
        let mut startup = Startup::new(rack.roms().cloned().map(Installed::new).collect(), || 1);
        startup.settings.flashing.notice = false;
        let mut cabinet = Cabinet::new(startup);
        // With this, its prompts name Start and no key.
        cabinet.panel().handle(Event::Touch(Controls::NONE));
        // Start skips the self-test.
        cabinet.frame(&Frame { seats: [Controls::START, Controls::NONE], ..Frame::default() });
        for _ in 0..CABINET_TITLE_FRAMES {
            cabinet.frame(&Frame::default());
        }
        let title = image_of(cabinet.picture().to_rgb());
        Self { play, logo: part_of(&title, CABINET_LOGO), title }
    }

    /// The game in play, its title page and its marquee.
    pub fn to_pngs(&self) -> Result<[Vec<u8>; 3]> {
        let mut marquee = RgbImage::new(MARQUEE_AREA.0, MARQUEE_AREA.1);
        let margin = |outer: u32, inner: u32| i64::from(outer.saturating_sub(inner) / 2);
        let (x, y) = (margin(MARQUEE_AREA.0, self.logo.width()), margin(MARQUEE_AREA.1, self.logo.height()));
        imageops::replace(&mut marquee, &self.logo, x, y);
        Ok([
            enlarged_png(&self.play, SCREEN_SIZE)?,
            enlarged_png(&self.title, SCREEN_SIZE)?,
            enlarged_png(&marquee, MARQUEE_SIZE)?,
        ])
    }
}

fn image_of(rgb: Vec<u8>) -> RgbImage {
    RgbImage::from_raw(WIDTH as u32, HEIGHT as u32, rgb).expect("a screen has this size")
}

fn part_of(picture: &RgbImage, area: Rect) -> RgbImage {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|number| number as u32);
    imageops::crop_imm(picture, x, y, width, height).to_image()
}

/// With hard edges, since a front end would blur a small picture. Each row is stretched once, and repeated.
fn enlarged_png(picture: &RgbImage, (width, height): (u32, u32)) -> Result<Vec<u8>> {
    let stretch = |y| (0..width).flat_map(|x| picture.get_pixel(x * picture.width() / width, y).0).collect();
    let rows: Vec<Vec<u8>> = (0..picture.height()).map(stretch).collect();
    let repeated =
        Vec::from_iter((0..height).map(|y| rows[(y * picture.height() / height) as usize].as_slice()));
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        &repeated.concat(),
        width,
        height,
        image::ColorType::Rgb8,
        ImageFormat::Png,
    )?;
    Ok(png.into_inner())
}
