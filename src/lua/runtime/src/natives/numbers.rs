//! The game's dice, and the board's angles in degrees.

use upright_board::{Angle, Dice, Fixed};

use super::FIXED_ONE;
use crate::lua::{Call, Done, Mistake};
use crate::machine::Machine;

/// `(seed)`
pub fn seed(machine: &mut Machine, call: &mut Call) -> Done {
    machine.game.dice = Dice::new(call.whole(1)? as u64);
    Ok(())
}

/// Lua's `math.random`, which here also takes limits that are not whole.
pub fn random(machine: &mut Machine, call: &mut Call) -> Done {
    let roll = machine.game.dice.roll();
    let (least, most) = match (call.lacks(1), call.lacks(2)) {
        (true, true) => return call.give((roll >> 11) as f64 / (1_u64 << 53) as f64),
        (false, true) if call.whole(1)? == 0 => return call.give(roll as i64),
        (false, true) => (1, call.whole(1)?),
        _ => (call.whole(1)?, call.whole(2)?),
    };
    if least > most {
        return Err(Mistake::Other(format!("math.random has no number from {least} to {most}")));
    }
    let count = u128::from(most.abs_diff(least)) + 1;
    call.give(least.wrapping_add(((u128::from(roll) * count) >> 64) as i64))
}

pub fn sin(_: &mut Machine, call: &mut Call) -> Done {
    let sine = call.angle(1)?.sin();
    call.give(f64::from(sine.raw()) / FIXED_ONE)
}

pub fn cos(_: &mut Machine, call: &mut Call) -> Done {
    let cosine = call.angle(1)?.cos();
    call.give(f64::from(cosine.raw()) / FIXED_ONE)
}

/// `(dx, dy) → degrees`
pub fn angle(_: &mut Machine, call: &mut Call) -> Done {
    let (x, y) = (call.number(1)?, call.number(2)?);
    // Scaled, so that a vector of any length keeps its precision.
    let fixed = |part: f64| Fixed::from_raw((part / x.abs().max(y.abs()) * 1024.0 * FIXED_ONE) as i32);
    call.give(f64::from(Angle::atan2(fixed(y), fixed(x)).raw()) * 360.0 / FIXED_ONE)
}
