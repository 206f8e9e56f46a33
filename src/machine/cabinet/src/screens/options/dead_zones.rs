//! How far each pad's sticks must move to count.

use upright_panel::PadName;

use crate::context::Context;
use crate::nav::{Kind, ListScreen, Row};

const DEAD_ZONE_STEP: i8 = 5;

pub fn dead_zones() -> ListScreen {
    ListScreen::new(Kind::DeadZones, "DEAD ZONES", |context| {
        let row = |(number, pad): (u32, upright_panel::PadInfo)| {
            let name = PadName::new(&pad.id);
            let percent = context.ledger.settings().controls.dead_zone(&name);
            let turn = move |context: &mut Context, by: i64| {
                let percent = percent.saturating_add_signed(DEAD_ZONE_STEP * by.signum() as i8);
                context.ledger.adjust(|settings| settings.controls.set_dead_zone(name.clone(), percent));
            };
            Row::count(&format!("{number} {}", pad.name), format!("{percent}%"), turn).help(format!(
                "SMALLER PUSHES OF A STICK ARE IGNORED.\nTHE STICK IS PUSHED {}% NOW",
                pad.push
            ))
        };
        let mut rows: Vec<_> = (1..).zip(context.panel.pads()).map(row).collect();
        if rows.is_empty() {
            rows.push(Row::fact("NO PAD IS PLUGGED IN", ""));
        }
        rows
    })
}
