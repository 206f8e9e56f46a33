//! The game's files, and all that passes through the port.

use upright_board::internal::{PORT, Port};
use upright_board::{Music, Notes};

use crate::lua::{Call, Done, Mistake};
use crate::machine::{Machine, PILOT_BYTES, Phase};
use crate::payload;

macro_rules! kit {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../kit/", $name, ".lua")))),+] };
}

const KIT: [(&str, &str); 13] = kit!("changes" "drawing" "files" "hooks" "images" "json" "label" "maps" "numbers" "pads" "pages" "pilot" "sounds");

/// `(name) → contents`, or nothing.
pub fn entry(_: &mut Machine, call: &mut Call) -> Done {
    payload::entry(call.bytes(1)?).map_or(Ok(()), |contents| call.give_text(contents))
}

/// `(name) → source`
pub fn kit_source(_: &mut Machine, call: &mut Call) -> Done {
    let name = call.bytes(1)?;
    let source = KIT.iter().find(|(own, _)| own.as_bytes() == name).map_or("", |(_, source)| source);
    call.give_text(source.as_bytes())
}

/// `(line)`
pub fn log(_: &mut Machine, call: &mut Call) -> Done {
    upright_board::log!("{}", call.text(1)?);
    Ok(())
}

/// `() → seed, players, mode, revision, chapter`
pub fn setup(_: &mut Machine, call: &mut Call) -> Done {
    PORT.with_borrow(|port| {
        call.give(port.seed as i64)?;
        [port.players, port.mode, port.revision, port.first_chapter]
            .into_iter()
            .try_for_each(|it| call.give(i64::from(it)))
    })
}

/// `(place) → value`
pub fn option(_: &mut Machine, call: &mut Call) -> Done {
    let place = call.whole(1)? as usize;
    call.give(PORT.with_borrow(|port| port.options.get(place).copied()))
}

/// `(score, score2, over, chapter, turn)`
pub fn report(machine: &mut Machine, call: &mut Call) -> Done {
    let (scores, chapter, turn) = ([call.count(1)?, call.count(2)?], call.count(4)?, call.count(5)?);
    tell(machine, |port| {
        (port.scores, port.over, port.chapter, port.player) =
            (scores, call.flag(3).into(), chapter, (turn == 2).into());
    })
}

/// `() → whether what is done now will last`
pub fn is_playing(machine: &mut Machine, call: &mut Call) -> Done {
    call.give(machine.phase == Phase::Playing)
}

/// `(place)`
pub fn play(machine: &mut Machine, call: &mut Call) -> Done {
    let cue = 1_u64.checked_shl(call.whole(1)? as u32).unwrap_or(0);
    tell(machine, |port| port.cues |= cue)
}

/// `(place or nil, pace)`. The tune that is playing goes on from where it is.
pub fn music(machine: &mut Machine, call: &mut Call) -> Done {
    let tune = if call.lacks(1) { None } else { Some(call.whole(1)? as u8) };
    let pace = call.whole_or(2, Music::WRITTEN_PACE.into())?.clamp(0, u16::MAX.into()) as u16;
    let position =
        machine.game.music.filter(|music| Some(music.tune) == tune).map_or(0, |music| music.position);
    machine.game.music = tune.map(|tune| Music::new(tune, pace, position));
    Ok(())
}

/// `(notation) → two bytes for each step`: the pitch or 0 for a rest, and 1 if the note before goes on.
pub fn notes(_: &mut Machine, call: &mut Call) -> Done {
    let notes: Notes = call.text(1)?.parse().map_err(|error| Mistake::Other(format!("{error}")))?;
    let steps = (0..)
        .zip(notes.steps())
        .map(|(step, note)| note.map_or([0, 0], |it| [it.pitch, (it.start < step).into()]));
    call.give_text(Vec::from_iter(steps.flatten()))
}

/// `(seat or nil)`
pub fn rumble(machine: &mut Machine, call: &mut Call) -> Done {
    let seats = call.whole_or(1, 3)?.clamp(1, 3) as u32;
    tell(machine, |port| port.rumble |= seats)
}

pub fn lose_life(machine: &mut Machine, _: &mut Call) -> Done {
    tell(machine, |port| port.life_lost = 1)
}

pub fn hand_over(machine: &mut Machine, _: &mut Call) -> Done {
    tell(machine, |port| port.hand_over = 1)
}

/// `(x, y)` on the screen, or `()`.
pub fn aim_from(machine: &mut Machine, call: &mut Call) -> Done {
    let from = if call.lacks(1) { None } else { Some(call.point(1)?) };
    tell(machine, |port| (port.aims, port.aim_from) = from.map_or((0, [0; 2]), |from| (1, [from.x, from.y])))
}

/// `(seat, bytes)`
pub fn remember(machine: &mut Machine, call: &mut Call) -> Done {
    let ((length, memory), bytes) =
        (&mut machine.pilot_memories[usize::from(call.whole(1)? == 2)], call.bytes(2)?);
    let too_much = || Mistake::Other(format!("the pilot's memory is over its limit of {PILOT_BYTES} bytes"));
    memory.get_mut(..bytes.len()).ok_or_else(too_much)?.copy_from_slice(bytes);
    *length = bytes.len();
    Ok(())
}

/// `(seat) → bytes`
pub fn recall(machine: &mut Machine, call: &mut Call) -> Done {
    let (length, memory) = &machine.pilot_memories[usize::from(call.whole(1)? == 2)];
    call.give_text(memory[..*length].to_vec())
}

/// `() → calm, the score to beat or nil`
pub fn picture_facts(machine: &mut Machine, call: &mut Call) -> Done {
    let screen = machine.screen()?;
    call.give(screen.calm)?;
    call.give(screen.record.map(|record| i64::from(record.score)))
}

/// No snapshot holds the port, so only play may write to it.
fn tell(machine: &Machine, write: impl FnOnce(&mut Port)) -> Done {
    if machine.phase == Phase::Playing {
        PORT.with_borrow_mut(write);
    }
    Ok(())
}
