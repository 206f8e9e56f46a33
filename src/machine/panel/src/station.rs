//! The sets of controls at which one person can play, and the seats that they have of their own.

use upright_board::Controls;

use crate::plan::Plan;
use crate::seats::other;
use crate::{Aiming, Pad, PadName, Panel, Players, Preset};

/// One player's worth of controls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Station {
    /// The first or the second player's bindings, on whatever devices they are.
    Wired(u8),
    /// A pad in its usual layout.
    Pad(PadName),
    Touch,
    /// The keys that are not bound, and the mouse.
    Keyboard,
    /// The arrows and the keys beside them, while two share the keyboard.
    SecondKeys,
}

impl Panel {
    /// Those that there are, besides the keyboard. Until one is used, the first is the best guess.
    pub(crate) fn stations(&self) -> Vec<Station> {
        let wired = [0, 1].into_iter().filter(|player| self.wiring.has_seat(*player)).map(Station::Wired);
        let pads = self.pads.iter().filter(|pad| !self.wiring.takes_over(&pad.name));
        let touch = self.has_touch.then_some(Station::Touch);
        wired.chain(pads.map(|pad| Station::Pad(pad.name.clone()))).chain(touch).collect()
    }

    /// Whether a person could surely move a hero with it.
    pub(crate) fn is_playable(&self, station: &Station, favoured: Option<u8>) -> bool {
        match station {
            Station::Wired(player) => self.wiring.keeps(*player, Controls::MOVE, favoured),
            Station::Pad(name) => self.pad(name).is_some_and(|pad| pad.proven),
            Station::Touch => true,
            // No system says whether there is one. A cabinet or a phone most likely has none.
            Station::Keyboard | Station::SecondKeys => {
                let is_doubtful =
                    self.lacks_keyboard || self.has_touch || self.wiring.keeps(0, Controls::MOVE, Some(0));
                self.keyboard.is_proven || !is_doubtful
            }
        }
    }

    /// The seat that the settings give it.
    pub(crate) fn given_seat(&self, station: &Station) -> Option<u8> {
        match station {
            Station::Wired(player) => Some(*player),
            Station::Pad(name) => self.pad(name)?.seat,
            Station::Touch => None,
            Station::Keyboard => (self.settings.preset == Preset::Two).then_some(0),
            Station::SecondKeys => Some(1),
        }
    }

    /// Its given seat, if the other has controls too. What is alone is passed around.
    pub(crate) fn own_seat(&self, station: &Station) -> Option<u8> {
        self.given_seat(station).filter(|seat| self.seat_is_filled(other(*seat)))
    }

    pub(crate) fn seat_is_filled(&self, seat: u8) -> bool {
        self.settings.preset == Preset::Two || self.wiring.has_seat(seat) || self.pad_in_seat(seat).is_some()
    }

    /// The pad that plays in its usual layout for this seat.
    pub(crate) fn pad_in_seat(&self, seat: u8) -> Option<&Pad> {
        self.pads
            .iter()
            .find(|pad| pad.seat == Some(seat) && pad.proven && !self.wiring.takes_over(&pad.name))
    }

    /// How it aims a twin-stick game.
    pub(crate) fn aiming(&self, station: &Station, plan: &Plan) -> Aiming {
        match station {
            Station::Wired(player) => {
                let keeps = |any_of| self.wiring.keeps(*player, any_of, plan.favoured);
                if keeps(Controls::AIM) || !keeps(Controls::MOVE) {
                    Aiming::Stick
                } else if keeps(Controls::A) {
                    Aiming::Button
                } else if plan.players == Players::Both {
                    Aiming::Automatic
                } else {
                    // A lone player may be aiming with the keys or the mouse.
                    Aiming::Stick
                }
            }
            Station::Pad(name) if !self.pad(name).is_some_and(Pad::can_aim) => Aiming::Button,
            Station::Keyboard if self.settings.preset == Preset::Two => Aiming::Button,
            Station::SecondKeys => Aiming::Button,
            Station::Pad(_) | Station::Touch | Station::Keyboard => Aiming::Stick,
        }
    }

    /// The pads that it is on.
    pub(crate) fn pads_at(&self, station: &Station, plan: &Plan) -> Vec<PadName> {
        match station {
            Station::Wired(player) => {
                let inputs = || self.wiring.kept_by(*player, plan.favoured).flat_map(|(_, chord)| chord);
                let names = self.pads.iter().map(|pad| &pad.name);
                names.filter(|name| inputs().any(|input| input.pad() == Some(name))).cloned().collect()
            }
            Station::Pad(name) => vec![name.clone()],
            Station::Touch | Station::Keyboard | Station::SecondKeys => Vec::new(),
        }
    }
}
