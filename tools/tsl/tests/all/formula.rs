//! Random specifications, and a direct reading of their formulas that shares nothing with the synthesizer.

use std::fmt;

use fastrand::Rng;

pub const INPUTS: [&str; 3] = ["a", "p x", "q (f x) y"];
/// Each cell's updates; the first keeps it.
pub const UPDATES: [&[&str]; 2] =
    [&["[c <- c]", "[c <- c + 1]", "[c <- c + 2]"], &["[d <- d]", "[d <- d + 1]"]];

/// What happened in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// One bit for each of [`INPUTS`].
    pub inputs: usize,
    /// For each cell, a place in [`UPDATES`].
    pub updates: [usize; 2],
}

pub enum Formula {
    Input(usize),
    Update(usize, usize),
    Unary(&'static str, Box<Formula>),
    Binary(Box<Formula>, &'static str, Box<Formula>),
}

impl Formula {
    /// A formula that is safety where it stands: `Some(true)` plain, `Some(false)` negated, `None` both.
    fn random(rng: &mut Rng, depth: u32, sign: Option<bool>) -> Self {
        if depth == 0 || rng.u8(..8) == 0 {
            let cell = rng.usize(..UPDATES.len());
            let update = Self::Update(cell, rng.usize(..UPDATES[cell].len()));
            return if rng.u8(..5) < 2 { Self::Input(rng.usize(..INPUTS.len())) } else { update };
        }
        let temporal: &[&str] = match sign {
            Some(true) => &["G", "W", "W", "R"],
            Some(false) => &["F", "U"],
            None => &[],
        };
        let op =
            rng.choice([&["!", "X", "X", "&&", "||", "||", "->", "->", "<->"], temporal].concat()).unwrap();
        let flipped = sign.map(|sign| !sign);
        let mut operand = |sign| Box::new(Self::random(rng, depth - 1, sign));
        match op {
            "!" => Self::Unary(op, operand(flipped)),
            "X" | "G" | "F" => Self::Unary(op, operand(sign)),
            "->" => Self::Binary(operand(flipped), op, operand(sign)),
            "<->" => Self::Binary(operand(None), op, operand(None)),
            _ => Self::Binary(operand(sign), op, operand(sign)),
        }
    }

    /// Its truth at each step of the endless run that repeats `run[again..]` after `run`.
    fn values(&self, run: &[Moment], again: usize) -> Vec<bool> {
        let next = |step: usize| if step + 1 == run.len() { again } else { step + 1 };
        let future = |step| std::iter::successors(Some(step), |&step| Some(next(step))).take(run.len());
        let (left, op, right) = match self {
            Self::Input(input) => return run.iter().map(|moment| moment.inputs >> input & 1 == 1).collect(),
            Self::Update(cell, update) => {
                return run.iter().map(|moment| moment.updates[*cell] == *update).collect();
            }
            Self::Unary(op, operand) => (Vec::new(), op, operand.values(run, again)),
            Self::Binary(left, op, right) => (left.values(run, again), op, right.values(run, again)),
        };
        let until = |step| future(step).find(|&then| right[then] || !left[then]).map(|then| right[then]);
        let value = |step: usize| match *op {
            "!" => !right[step],
            "X" => right[next(step)],
            "G" => future(step).all(|then| right[then]),
            "F" => future(step).any(|then| right[then]),
            "&&" => left[step] && right[step],
            "||" => left[step] || right[step],
            "->" => !left[step] || right[step],
            "<->" => left[step] == right[step],
            "U" => until(step).unwrap_or(false),
            "W" => until(step).unwrap_or(true),
            _ => future(step).find(|&then| left[then] || !right[then]).is_none_or(|then| right[then]),
        };
        (0..run.len()).map(value).collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(input) => f.write_str(INPUTS[*input]),
            Self::Update(cell, update) => f.write_str(UPDATES[*cell][*update]),
            Self::Unary(op, operand) => write!(f, "{op} {operand}"),
            Self::Binary(left, op, right) => write!(f, "({left} {op} {right})"),
        }
    }
}

pub struct Specification {
    /// Each holds always, or initially.
    pub guarantees: Vec<(bool, Formula)>,
    /// It is assumed that the first two inputs never hold together.
    exclusive: bool,
    /// It is assumed that the last input does not hold at first.
    quiet_start: bool,
}

impl Specification {
    /// The line of the first guarantee. Each has a line of its own.
    pub const FIRST_LINE: usize = 3;

    pub fn random(rng: &mut Rng) -> Self {
        let guarantees = (0..rng.u8(1..=3)).map(|_| (rng.u8(..4) > 0, Formula::random(rng, 3, Some(true))));
        Self { guarantees: guarantees.collect(), exclusive: rng.bool(), quiet_start: rng.u8(..4) == 0 }
    }

    /// Every value of the inputs that the assumptions allow.
    pub fn allowed(&self, first_step: bool) -> Vec<usize> {
        let barred =
            |inputs| (self.exclusive && inputs & 3 == 3) || (self.quiet_start && first_step && inputs >= 4);
        (0..1 << INPUTS.len()).filter(|&inputs| !barred(inputs)).collect()
    }

    pub fn holds_on(&self, run: &[Moment], again: usize) -> bool {
        self.guarantees.iter().all(|(always, formula)| {
            let values = formula.values(run, again);
            if *always { values.iter().all(|&value| value) } else { values[0] }
        })
    }

    /// The text with only the `wanted` guarantees. Line 2 names every input and update, whichever those are.
    pub fn text_of(&self, wanted: impl Fn(usize) -> bool) -> String {
        let mut text = String::new();
        if self.exclusive {
            text += "always assume { !(a && p x); }";
        }
        if self.quiet_start {
            text += "assume { !q (f x) y; }";
        }
        text += &format!(
            "\nguarantee {{ true || {} || {}; }}\n",
            INPUTS.join(" || "),
            UPDATES.concat().join(" || ")
        );
        for (_, (always, formula)) in self.guarantees.iter().enumerate().filter(|(index, _)| wanted(*index)) {
            text += &format!("{} guarantee {{ {formula}; }}\n", if *always { "always" } else { "initially" });
        }
        text
    }

    pub fn text(&self) -> String {
        self.text_of(|_| true)
    }
}
