//! The service menu's screen that fits the picture to a tube.

use upright_picture::{MOST_OVERSCAN, MOST_SHIFT, Settings as Picture};

use super::patterns;
use crate::nav::{Kind, ListScreen, Row, common_rows};

pub fn size_and_position() -> ListScreen {
    let list = ListScreen::new(Kind::Geometry, "SIZE AND POSITION", |context| {
        let picture = &context.ledger.settings().picture;
        vec![
            common_rows::scaling_row(context.ledger.settings()),
            overscan_row("OVERSCAN ACROSS", picture.overscan_x, |picture| &mut picture.overscan_x),
            overscan_row("OVERSCAN DOWN", picture.overscan_y, |picture| &mut picture.overscan_y),
            position_row("POSITION ACROSS", picture.position_x, |picture| &mut picture.position_x),
            position_row("POSITION DOWN", picture.position_y, |picture| &mut picture.position_y),
        ]
    });
    list.over(patterns::draw_cross_hatch)
}

fn overscan_row(label: &str, percent: u8, of: fn(&mut Picture) -> &mut u8) -> Row {
    Row::count(label, format!("{percent}%"), move |context, by| {
        let percent = (i64::from(percent) + by.signum()).clamp(0, MOST_OVERSCAN);
        context.ledger.adjust(|settings| *of(&mut settings.picture) = percent as u8);
    })
}

fn position_row(label: &str, pixels: i8, of: fn(&mut Picture) -> &mut i8) -> Row {
    Row::count(label, pixels, move |context, by| {
        let pixels = (i64::from(pixels) + by.signum()).clamp(-MOST_SHIFT, MOST_SHIFT);
        context.ledger.adjust(|settings| *of(&mut settings.picture) = pixels as i8);
    })
}
