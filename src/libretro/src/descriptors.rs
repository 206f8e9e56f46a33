//! What each control of a RetroPad does, in words for the front end's menu.

use upright_board::{Direction, Panel};
use upright_panel::Role;

use crate::abi::*;
use crate::front_end::Descriptor;
use crate::options::in_sentence_case;
use crate::pads::{BUTTONS, SERVICE_BUTTONS};

/// The controls in a game with these labels, or with none, in the menus.
pub fn of(game: Option<&Panel>) -> Vec<Descriptor> {
    let menus = Panel::stick("MOVE").a("CHOOSE").b("BACK");
    let labels = game.unwrap_or(&menus);
    let button = |id, does: &str| Descriptor { device: DEVICE_JOYPAD, index: 0, id, does: does.into() };
    let mut list = Vec::new();
    for (id, role) in BUTTONS {
        let does = match (role, &labels.aim) {
            (Role::Move(way), _) => Some(towards(&labels.stick, way)),
            (Role::Face(way) | Role::Aim(way), Some(aim)) => Some(towards(aim, way)),
            (Role::Face(Direction::Down), None) => labels.a.as_deref().map(in_sentence_case),
            (Role::Face(Direction::Right), None) => labels.b.as_deref().map(in_sentence_case),
            (Role::Face(_) | Role::Aim(_), None) => None,
            (Role::Back, _) => Some("Coin".into()),
            (Role::Start, _) => Some(if game.is_some() { "Start / pause" } else { "Start" }.into()),
        };
        list.extend(does.map(|does| button(id, &does)));
    }
    list.extend(SERVICE_BUTTONS.map(|id| button(id, "Service (hold L and R)")));
    let sticks =
        [(DEVICE_INDEX_ANALOG_LEFT, Some(&labels.stick)), (DEVICE_INDEX_ANALOG_RIGHT, labels.aim.as_ref())];
    for (index, does) in sticks {
        let Some(does) = does else { continue };
        for (id, axis) in [(DEVICE_ID_ANALOG_X, "X"), (DEVICE_ID_ANALOG_Y, "Y")] {
            list.push(Descriptor {
                device: DEVICE_ANALOG,
                index,
                id,
                does: format!("{} {axis}", stick_name(does)),
            });
        }
    }
    list
}

/// A cartridge may leave its stick unnamed.
fn stick_name(does: &str) -> String {
    if does.is_empty() { "Stick".into() } else { in_sentence_case(does) }
}

fn towards(does: &str, way: Direction) -> String {
    let way = match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        _ => "right",
    };
    format!("{} {way}", stick_name(does))
}
