//! Text, a logo made of text, and the line of scores.

use upright_board::{Font, Ink, PAGE, Pen, PlayerScore, Point, Pose, Rect, Screen, Sprite, WIDTH};

use crate::lua::{Call, Done, Mistake};
use crate::machine::Machine;

/// The height of the large letters.
const LETTER_ROWS: i32 = 14;
/// These flow up through a logo.
const LOGO_BANDS: [Ink; 6] = [Ink::RED, Ink::ORANGE, Ink::YELLOW, Ink::WHITE, Ink::YELLOW, Ink::ORANGE];
/// The bands move this seldom, which keeps them inside the flash rule.
const BAND_FRAMES: u32 = 5;

/// `(x, y, text, ink, font, align, edged)`
pub fn text(machine: &mut Machine, call: &mut Call) -> Done {
    let (mut at, pen, edged) = (machine.on_screen(call, 1)?, pen(call, 4)?, call.flag(7));
    let (text, line_height) = (call.text(3)?, font(call, 5)?.line_height());
    machine.paint(|screen| {
        for line in text.lines() {
            if edged {
                screen.edged_text(at, pen, line)
            } else {
                screen.text(at, pen, line)
            }
            at.y += line_height;
        }
    })
}

/// `(text, font) → pixels`
pub fn text_width(_: &mut Machine, call: &mut Call) -> Done {
    let letters = call.text(1)?.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = font(call, 2)?.width(letters);
    call.give(width)
}

/// `(x, y, score, ink, font, align)`
pub fn high_score(machine: &mut Machine, call: &mut Call) -> Done {
    let (at, score, pen) = (machine.on_screen(call, 1)?, call.count(3)?, pen(call, 4)?);
    machine.paint(|screen| screen.show_record(at, pen, score))
}

/// `(text, y of its middle, frame)`
pub fn logo(machine: &mut Machine, call: &mut Call) -> Done {
    let (text, y, frame) = (call.text(1)?, call.pixels(2)?, call.count(3)?);
    let text = String::from_iter(text.chars().take((PAGE.width / Font::Large.advance()) as usize));
    let (mut letters, width) = (Screen::default(), Font::Large.width(text.chars().count()).max(1));
    letters.text((0, 0), Pen::new(Font::Large, Ink::WHITE), text);
    let across = (PAGE.width - 8) / width;
    let (across, down) = (across.clamp(1, 3), across.clamp(2, 3));
    let whole = Rect::around(Point::new(WIDTH / 2, y), width * across, LETTER_ROWS * down);
    machine.paint(|screen| {
        for (row, pixels) in (0..LETTER_ROWS).zip(letters.slots().chunks(WIDTH as usize)) {
            let (ink, mut column) =
                (LOGO_BANDS[(row as u32 + frame / BAND_FRAMES) as usize / 2 % LOGO_BANDS.len()], 0);
            for run in pixels[..width as usize].chunk_by(|one, next| one == next) {
                if run[0] != 0 {
                    let corner = whole.corner() + Point::new(column * across, row * down);
                    screen.fill(Rect::new(corner.x, corner.y, run.len() as i32 * across, down), ink);
                }
                column += run.len() as i32;
            }
        }
    })
}

/// `(middle, counted, frame, invites, icon, score, ink, lives, score2, ink2, lives2)`. The icon, the lives and
/// the second score may be nil.
pub fn score_line(machine: &mut Machine, call: &mut Call) -> Done {
    let (middle, counted) = (call.text(1)?, call.count(2)?);
    // The invitation to join blinks, and is off in this frame.
    let frame = if call.flag(4) { call.count(3)? } else { 100 };
    let own_icon =
        (!call.lacks(5)).then(|| call.one_of(5, &machine.game.images, "an image").cloned()).transpose()?;
    let is_tinted = own_icon.is_none();
    let icon = own_icon.unwrap_or_else(|| {
        Sprite::from_fn(5, 5, |at| ((at.x - 2).abs() + (at.y - 2).abs() <= 2).then_some(Ink::WHITE))
    });
    let player = |place| {
        let (ink, score) = (call.ink(place + 1)?, call.count(place)?);
        let pose = if is_tinted { Pose::PLAIN.all_in(ink) } else { Pose::PLAIN };
        let lives = if call.lacks(place + 2) { 0 } else { call.count(place + 2)? };
        Ok(PlayerScore::new(score, ink).lives(lives, &icon, pose))
    };
    let (first, second) = (player(6)?, (!call.lacks(9)).then(|| player(9)).transpose()?);
    machine.paint(|screen| screen.score_line(first, second, counted, middle, frame))
}

/// From an ink, a font and an alignment.
fn pen(call: &Call, place: i32) -> Result<Pen, Mistake> {
    let pen = Pen::new(font(call, place + 1)?, call.ink(place)?);
    match if call.lacks(place + 2) { b"left" } else { call.bytes(place + 2)? } {
        b"left" => Ok(pen),
        b"centre" | b"center" => Ok(pen.centred()),
        b"right" => Ok(pen.right()),
        _ => Err(Mistake::Other(r#"text is aligned "left", "centre" or "right""#.into())),
    }
}

fn font(call: &Call, place: i32) -> Result<Font, Mistake> {
    match if call.lacks(place) { b"normal" } else { call.bytes(place)? } {
        b"small" => Ok(Font::Small),
        b"normal" => Ok(Font::Normal),
        b"bold" => Ok(Font::Bold),
        b"large" => Ok(Font::Large),
        _ => Err(Mistake::Other(r#"the fonts are "small", "normal", "bold" and "large""#.into())),
    }
}
