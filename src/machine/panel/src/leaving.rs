//! Select and Start held together, which is how front ends' users leave a program.

use upright_board::{Controls, SECOND};

use crate::control::Control;
use crate::input::Input;
use crate::{Command, Frame, Pad, Panel, Role};

const HOLD_FRAMES: u32 = SECOND;

impl Panel {
    /// Gives [`Command::Leave`] once the two have been held for long enough.
    pub(crate) fn read_leaving(&mut self, frame: &mut Frame) {
        let on_pads = self.pads.iter().find_map(|pad| self.start_held_with_select(pad));
        let is_bound_pair_held =
            [Controls::COIN, Controls::START].map(Control::first).map(|it| self.holds(it));
        // An owner may have bound the same two as the service chord.
        if (on_pads.is_none() && is_bound_pair_held != [true; 2]) || self.holds(Control::Service) {
            self.frames_leaving = 0;
            return;
        }
        // Otherwise this Start would begin a game on the way out.
        if let Some(start) = on_pads {
            self.switches.mute(|input| *input == start);
        }
        self.frames_leaving = self.frames_leaving.saturating_add(1);
        frame.commands.extend((self.frames_leaving == HOLD_FRAMES).then_some(Command::Leave));
    }

    /// The Start of a pad in its usual layout, if both are held.
    fn start_held_with_select(&self, pad: &Pad) -> Option<Input> {
        let held = |role| {
            let input = Input::Pad(pad.name.clone(), pad.switch_with(role)?);
            Some(input).filter(|input| self.switches.is_held(input))
        };
        held(Role::Back).and_then(|_| held(Role::Start)).filter(|_| !self.wiring.takes_over(&pad.name))
    }

    fn holds(&self, bound: Control) -> bool {
        let mut chords = self.wiring.chords().filter(|(control, _)| *control == bound);
        chords.any(|(_, chord)| chord.iter().all(|input| self.switches.is_held(input)))
    }
}
