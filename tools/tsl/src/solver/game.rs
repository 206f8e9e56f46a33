//! Searches the game for a strategy.
//!
//! A state counts as winning until it is shown to lose, and only the states that the preferred moves reach
//! are visited. When one loses, the states that led to it choose again. So a move is only ever passed over
//! for being lost, and what remains is the preferred strategy among all that win.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use biodivine_lib_bdd::{Bdd, BddVariable};

use super::arena::Arena;
use super::bdds::first_path;
use super::order::Subject;
use crate::error::{Fault, Result};
use crate::language::Rule;
use crate::limits;

/// The state of the first step, which is never entered again.
pub const START: usize = 0;

pub enum Outcome {
    /// What to do in each state. States that the strategy never reaches are `None`.
    Won(Vec<Option<Plan>>),
    /// Inputs that win, against the answers that hold out longest. The last has no answer.
    Lost(Vec<Exchange>),
}

/// What the controller does in one state.
#[derive(Clone)]
pub struct Plan {
    /// Relates each allowed input to exactly one update per cell.
    pub answers: Bdd,
    /// The next states, each with the inputs that lead there.
    pub edges: Vec<(usize, Bdd)>,
}

/// One step of a lost game: the variables that are true in it.
pub type Exchange = HashSet<BddVariable>;

struct Loss {
    exchange: Exchange,
    next: Option<usize>,
    steps_left: usize,
}

struct State {
    owed: Bdd,
    plan: Option<Plan>,
    loss: Option<Loss>,
    predecessors: Vec<usize>,
}

struct Search<'a> {
    arena: &'a Arena<'a>,
    /// The moves that keep the `always` guarantees.
    standing: Bdd,
    /// The moves that keep all guarantees, at the first step.
    opening: Bdd,
    states: Vec<State>,
    known: HashMap<Bdd, usize>,
    undecided: VecDeque<usize>,
}

pub fn play(arena: &Arena, guarantees: &[&Rule]) -> Result<Outcome> {
    let keeping = |always| arena.keeping(guarantees.iter().copied().filter(|rule| rule.always == always));
    let standing = keeping(true)?;
    let opening = arena.bdds.and(&standing, &arena.bdds.and(&keeping(false)?, &arena.assumed_first)?)?;
    let mut search = Search {
        arena,
        standing,
        opening,
        states: Vec::new(),
        known: HashMap::new(),
        undecided: VecDeque::new(),
    };
    search.add(arena.bdds.constant(true));
    while let Some(state) = search.undecided.pop_front() {
        search.decide(state)?;
        if search.states[START].loss.is_some() {
            return Ok(Outcome::Lost(search.losing_run()));
        }
    }
    Ok(Outcome::Won(search.strategy()))
}

impl Search<'_> {
    fn add(&mut self, owed: Bdd) {
        self.undecided.push_back(self.states.len());
        self.states.push(State { owed, plan: None, loss: None, predecessors: Vec::new() });
    }

    /// Gives `state` a plan that avoids every state known to lose, or finds that it loses too.
    fn decide(&mut self, state: usize) -> Result<()> {
        let (arena, bdds) = (self.arena, &self.arena.bdds);
        let (allowed, moves) = match state {
            START => (&arena.assumed_first, self.opening.clone()),
            _ => (&arena.assumed, bdds.and(&self.standing, &arena.paying(&self.states[state].owed)?)?),
        };
        let successors = arena.successors(&moves)?.into_iter();
        let lost: HashMap<_, _> =
            successors.filter_map(|(node, owed)| Some((node, self.loss(&owed)?.1.steps_left))).collect();
        // The answers that avoid losing within `steps`, and the inputs that have none.
        let judge = |steps: usize| {
            let safe = arena.leading_to(&moves, |node| lost.get(&node).is_none_or(|&left| left >= steps))?;
            let answerable = bdds.exists(&safe, |variable| arena.is_update(variable))?;
            Ok((safe, bdds.and_not(allowed, &answerable)?))
        };
        let (safe, unanswerable) = judge(usize::MAX)?;
        if !unanswerable.is_false() {
            // The inputs that win soonest make the shortest run to show.
            for steps in lost.values().copied().collect::<BTreeSet<_>>() {
                let (_, sooner) = judge(steps)?;
                if !sooner.is_false() {
                    return self.lose(state, &moves, &sooner);
                }
            }
            return self.lose(state, &moves, &unanswerable);
        }
        let answers = arena.preferred(&safe)?;
        let routes = bdds.and_exists(&moves, &answers, |variable| arena.is_update(variable))?;
        let mut edges = Vec::new();
        for (start, owed) in arena.successors(&routes)? {
            let next = self.reach(owed)?;
            self.states[next].predecessors.push(state);
            edges.push((next, arena.leading_to(&routes, |node| node == start)?));
        }
        self.states[state].plan = Some(Plan { answers, edges });
        Ok(())
    }

    fn reach(&mut self, owed: Bdd) -> Result<usize> {
        let new = self.states.len();
        let state = *self.known.entry(owed.clone()).or_insert(new);
        if state == new {
            if new > limits::STATES {
                return Err(Fault::whole(format!(
                    "the game has more than the limit of {} states: split it into smaller specifications",
                    limits::STATES
                )));
            }
            self.add(owed);
        }
        Ok(state)
    }

    /// The state that owes `owed`, with its loss, if it is known to lose.
    fn loss(&self, owed: &Bdd) -> Option<(usize, &Loss)> {
        let state = *self.known.get(owed)?;
        Some((state, self.states[state].loss.as_ref()?))
    }

    fn lose(&mut self, state: usize, moves: &Bdd, unanswerable: &Bdd) -> Result<()> {
        let (arena, bdds) = (self.arena, &self.arena.bdds);
        let true_ones =
            |bdd: &Bdd| first_path(bdd).into_iter().filter_map(|(each, value)| value.then_some(each));
        let mut exchange: Exchange = true_ones(unanswerable).collect();
        let inputs = (0..arena.spec.inputs.len()).map(|input| arena.variables(Subject::Input(input))[0]);
        let inputs: Vec<_> = inputs.map(|input| (input, exchange.contains(&input))).collect();
        let replies = bdds.and(moves, &bdds.cube(&inputs))?;
        let losses = arena
            .successors(&replies)?
            .into_iter()
            .filter_map(|(node, owed)| self.loss(&owed).map(|(next, loss)| (loss.steps_left, next, node)));
        let (mut next, mut steps_left) = (None, 0);
        if let Some((steps, longest, start)) = losses.max() {
            exchange.extend(true_ones(&arena.leading_to(&replies, |node| node == start)?));
            (next, steps_left) = (Some(longest), steps + 1);
        }
        self.states[state].loss = Some(Loss { exchange, next, steps_left });
        for predecessor in std::mem::take(&mut self.states[state].predecessors) {
            if self.states[predecessor].plan.take().is_some() {
                self.undecided.push_front(predecessor);
            }
        }
        Ok(())
    }

    fn losing_run(&self) -> Vec<Exchange> {
        let loss = |state: usize| self.states[state].loss.as_ref();
        let losses = std::iter::successors(loss(START), |previous| loss(previous.next?));
        losses.map(|loss| loss.exchange.clone()).collect()
    }

    fn strategy(mut self) -> Vec<Option<Plan>> {
        let mut plans = vec![None; self.states.len()];
        let mut stack = vec![START];
        while let Some(state) = stack.pop() {
            if let Some(plan) = self.states[state].plan.take() {
                stack.extend(plan.edges.iter().map(|(next, _)| next));
                plans[state] = Some(plan);
            }
        }
        plans
    }
}
