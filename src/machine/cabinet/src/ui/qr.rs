//! A QR code, for a phone's camera.

use qrcode::{Color as Module, EcLevel, QrCode};
use upright_board::{Ink, Rect, Screen};

/// The light margin that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// None if the text is too long for one.
pub fn encode(text: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(text, EcLevel::L).ok()
}

/// Draws it in the middle of `area`, as large as fits.
pub fn draw(qr: &QrCode, area: Rect, screen: &mut Screen) {
    let modules = (qr.width() + 2 * QUIET_ZONE) as i32;
    let scale = (area.width / modules).max(1);
    let plate = Rect::around(area.centre(), modules * scale, modules * scale);
    screen.fill(plate, Ink::WHITE);
    for (x, y) in (0..qr.width()).flat_map(|y| (0..qr.width()).map(move |x| (x, y))) {
        if qr[(x, y)] == Module::Dark {
            let offset = |module: usize| (module + QUIET_ZONE) as i32 * scale;
            screen.fill(Rect::new(plate.x + offset(x), plate.y + offset(y), scale, scale), Ink::BLACK);
        }
    }
}
