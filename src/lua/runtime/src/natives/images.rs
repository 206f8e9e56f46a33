//! Images. The kit knows each by its place in the game's list.

use upright_board::{Flip, Ink, Point, Pose, Rect, Sprite};

use crate::lua::{Call, Done, Mistake};
use crate::machine::Machine;
use crate::payload;

const AN_IMAGE: &str = "an image";
const LARGEST_SCALE: i64 = 32;

/// `(entry) → image, width, height`
pub fn load_image(machine: &mut Machine, call: &mut Call) -> Done {
    let image = of_entry(call.bytes(1)?)?;
    add(machine, call, image)
}

pub(super) fn of_entry(name: &[u8]) -> Result<Sprite, Mistake> {
    let (width, height, slots) = payload::grid(name).ok_or_else(|| Mistake::Other("it is damaged".into()))?;
    Ok(of_slots(width, height, &slots))
}

/// `(width, height, slots) → image, width, height`
pub fn image_of_slots(machine: &mut Machine, call: &mut Call) -> Done {
    let image = of_slots(call.pixels(1)?, call.pixels(2)?, call.bytes(3)?);
    add(machine, call, image)
}

/// A byte that is no slot is see-through.
fn of_slots(width: i32, height: i32, slots: &[u8]) -> Sprite {
    let mut slots = slots.iter();
    Sprite::from_fn(width, height, |_| slots.next().filter(|&&slot| slot < 16).map(|&slot| Ink::slot(slot)))
}

/// `(image, x, y, width, height) → image, width, height`
pub fn cut_image(machine: &mut Machine, call: &mut Call) -> Done {
    let (whole, corner, size) =
        (call.one_of(1, &machine.game.images, AN_IMAGE)?, call.point(2)?, call.point(4)?);
    let part = Sprite::from_fn(size.x, size.y, |at| whole.ink_at(corner + at));
    add(machine, call, part)
}

fn add(machine: &mut Machine, call: &mut Call, image: Sprite) -> Done {
    let results = [machine.game.images.len() as i32, image.width(), image.height()];
    machine.game.images.push(image);
    results.into_iter().try_for_each(|result| call.give(result))
}

/// `(image, x, y) → ink or nil`
pub fn image_pixel(machine: &mut Machine, call: &mut Call) -> Done {
    let ink = call.one_of(1, &machine.game.images, AN_IMAGE)?.ink_at(call.point(2)?);
    call.give(ink.map(|ink| i32::from(ink.number())))
}

/// `(image, x, y, is_middle, flip_x, flip_y, angle, ink, swaps, scale)`
pub fn sprite(machine: &mut Machine, call: &mut Call) -> Done {
    machine.screen()?;
    let (image, at) = (call.one_of(1, &machine.game.images, AN_IMAGE)?, machine.on_screen(call, 2)?);
    let (pose, scale) = (pose(call)?, call.whole_or(10, 1)?.clamp(1, LARGEST_SCALE) as i32);
    let size = Point::new(image.width(), image.height()) * scale;
    let middle = if call.flag(4) { at } else { at - Rect::around(Point::default(), size.x, size.y).corner() };
    machine.screen.clipped(machine.clip, |screen| match (scale, pose) {
        (1, Pose::PLAIN) => screen.put(image, middle),
        (1, _) => screen.posed(image, middle, pose),
        _ => {
            let posed = image.posed(pose);
            screen.enlarged(
                &posed,
                Rect::around(middle, posed.width() * scale, posed.height() * scale).corner(),
                scale,
            );
        }
    });
    Ok(())
}

fn pose(call: &Call) -> Result<Pose, Mistake> {
    let mut pose = Pose::PLAIN.flipped(Flip::from_bits(u8::from(call.flag(5)) | u8::from(call.flag(6)) << 1));
    let misshapen = |key: &'static str| move |_| Mistake::Other(format!("a pose's {key}"));
    if call.flag(7) {
        pose = pose.rotated(call.angle(7).map_err(misshapen("angle must be a number"))?);
    }
    if call.flag(9) {
        for drawn in 0..16 {
            if let Some(shown) =
                call.item(9, drawn.into()).map_err(misshapen("swap must be a table of inks"))?
            {
                pose = pose.swapping(Ink::slot(drawn), Ink::slot(shown as u8));
            }
        }
    }
    Ok(if call.flag(8) { pose.all_in(call.ink(8).map_err(misshapen("ink must be a number"))?) } else { pose })
}

/// `(image, x, y, image, x, y) → whether they share a pixel`, each with its middle there.
pub fn touches(machine: &mut Machine, call: &mut Call) -> Done {
    let images = &machine.game.images;
    let (one, other) = (call.one_of(1, images, AN_IMAGE)?, call.one_of(4, images, AN_IMAGE)?);
    let touches = one.overlaps(one.centred_on(call.point(2)?), other, other.centred_on(call.point(5)?));
    call.give(touches)
}
