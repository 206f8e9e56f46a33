//! Prints a machine as Rust: a `Terms` trait, `Inputs` and `Cells` structs, and a `Controller` enum.

use std::fmt::{self, Formatter};

use indexmap::{IndexMap, IndexSet};

use super::names::Names;
use crate::language::{Term, Type};
use crate::machine::{Choice, Edge, KEEP, Machine};

/// The names and the shape of the code follow the specification, which its reader's lints cannot change.
const ALLOW: &str = "#[allow(unused, nonstandard_style, clippy::all)]";
const INDENT: &str = "    ";

pub struct Rust<'m> {
    machine: &'m Machine,
    names: Names<'m>,
}

impl fmt::Display for Rust<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "// Synthesized by upright-tsl. Edit the specification, not this file.\n")?;
        self.terms_trait(f)?;
        self.structure(f, "Inputs", "The signals that come from outside, at one step.", false)?;
        self.structure(f, "Cells", "The cells. In each step each takes exactly one of its updates.", true)?;
        self.states(f)?;
        writeln!(f, "{ALLOW}\nimpl Controller {{")?;
        self.tables(f)?;
        self.step(f)?;
        writeln!(f, "}}")
    }
}

impl<'m> Rust<'m> {
    pub fn new(machine: &'m Machine) -> Self {
        Self { machine, names: Names::new(machine) }
    }

    fn terms_trait(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "/// The meaning of the specification's types, predicates, functions and constants.")?;
        writeln!(f, "{ALLOW}\npub trait Terms {{")?;
        for name in self.names.types.values() {
            writeln!(f, "    /// A type that the specification leaves open.\n    type {name}: Clone;")?;
        }
        for (function, (parameters, result)) in &self.machine.signature.functions {
            let kind = match result {
                _ if parameters.is_empty() => "constant",
                Type::Bool => "predicate",
                _ => "function",
            };
            write!(
                f,
                "    /// The {kind} `{function}`.\n    fn {}(&self",
                self.names.functions[function.as_str()]
            )?;
            for (name, each) in self.names.parameters[function.as_str()].iter().zip(parameters) {
                write!(f, ", {name}: {}", self.type_name(*each, "&Self::"))?;
            }
            writeln!(f, ") -> {};", self.type_name(*result, "Self::"))?;
        }
        writeln!(f, "}}\n")
    }

    fn structure(&self, f: &mut Formatter, name: &str, purpose: &str, cells: bool) -> fmt::Result {
        writeln!(f, "/// {purpose}\n{ALLOW}\n#[derive(Clone, Copy, Debug, Default, PartialEq)]")?;
        writeln!(f, "pub struct {name}{} {{", self.generics(cells, ""))?;
        for (signal, each) in self.signals(cells) {
            writeln!(
                f,
                "    /// `{signal}`\n    pub {}: {},",
                self.names.signals[signal],
                self.type_name(each, "")
            )?;
        }
        writeln!(f, "}}\n")
    }

    fn states(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "/// The controller's state. The default is the start.\n{ALLOW}")?;
        writeln!(f, "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]\npub enum Controller {{")?;
        writeln!(f, "    /// The start.\n    #[default]\n    S0,")?;
        (1..self.machine.states())
            .try_for_each(|state| writeln!(f, "    /// State {state}.\n    S{state},"))?;
        writeln!(f, "}}\n")
    }

    fn tables(&self, f: &mut Formatter) -> fmt::Result {
        let states: Vec<_> = (0..self.machine.states()).map(|state| format!("Self::S{state}")).collect();
        writeln!(f, "    /// Every state, in the order of `state as usize`.")?;
        writeln!(f, "    pub const STATES: &[Self] = &[{}];\n", states.join(", "))?;
        writeln!(f, "    /// Every transition: from, to, and on what condition.")?;
        writeln!(f, "    pub const TRANSITIONS: &[(Self, Self, &str)] = &[")?;
        let inputs = self.machine.input_texts();
        for (from, edges) in states.iter().zip(&self.machine.states) {
            for edge in edges {
                writeln!(f, "        ({from}, {}, {:?}),", states[edge.next], edge.guard.label(&inputs))?;
            }
        }
        writeln!(f, "    ];\n")
    }

    fn step(&self, f: &mut Formatter) -> fmt::Result {
        let machine = self.machine;
        writeln!(
            f,
            "    /// Asks each predicate once, then updates all cells at once from their old values."
        )?;
        if !machine.assumptions.is_empty() {
            writeln!(f, "    ///\n    /// The guarantees hold as long as the assumptions do:")?;
        }
        for assumption in &machine.assumptions {
            // Escaped, since a comment inside the formula may hold anything.
            writeln!(f, "    /// - line {}: `{}`", assumption.line, assumption.text.escape_debug())?;
        }
        let (inputs, cells) = (self.generics(false, "T::"), self.generics(true, "T::"));
        writeln!(
            f,
            "    pub fn step<T: Terms>(&mut self, terms: &T, inputs: &Inputs{inputs}, cells: &mut Cells{cells}) {{"
        )?;
        writeln!(f, "        let old = cells.clone();")?;
        for (name, term) in self.names.inputs.iter().zip(&machine.inputs) {
            writeln!(f, "        let {name} = {};", self.value(term, Type::Bool))?;
        }
        let assumed = machine.assumed.text(&self.names.inputs);
        if assumed != "true" {
            writeln!(f, "        debug_assert!({assumed}, \"the inputs break an assumption\");")?;
        }
        writeln!(f, "        *self = match *self {{")?;
        for (state, edges) in machine.states.iter().enumerate() {
            writeln!(f, "            Self::S{state} => {{")?;
            let conditions: Vec<_> = edges.iter().map(|edge| edge.guard.text(&self.names.inputs)).collect();
            let lines = match conditions.split_last() {
                Some((_, conditions)) => {
                    chain(conditions, &edges.iter().map(|edge| self.edge(edge)).collect::<Vec<_>>())
                }
                None => vec!["*self".into()],
            };
            lines.iter().try_for_each(|line| writeln!(f, "{}{line}", INDENT.repeat(4)))?;
            writeln!(f, "            }}")?;
        }
        writeln!(f, "        }};\n    }}")
    }

    fn edge(&self, edge: &Edge) -> Vec<String> {
        // Cells that depend on the same conditions share one chain. Its last body is the `else`.
        let mut chains: IndexMap<Vec<String>, Vec<Vec<String>>> = IndexMap::new();
        for (cell, Choice { cases, otherwise }) in edge.choices.iter().enumerate() {
            let conditions = cases.iter().map(|(guard, _)| guard.text(&self.names.inputs)).collect();
            let bodies = chains.entry(conditions).or_insert_with(|| vec![Vec::new(); cases.len() + 1]);
            for (body, update) in
                bodies.iter_mut().zip(cases.iter().map(|(_, update)| update).chain([otherwise]))
            {
                body.extend((*update != KEEP).then(|| self.assignment(cell, *update)));
            }
        }
        let lines = chains.iter().flat_map(|(conditions, bodies)| chain(conditions, bodies));
        lines.chain([format!("Self::S{}", edge.next)]).collect()
    }

    fn assignment(&self, cell: usize, update: usize) -> String {
        let (name, updates) = self.machine.cell(cell);
        let value = self.value(&updates[update], self.machine.signature.signals[name]);
        format!("cells.{} = {value};", self.names.signals[name.as_str()])
    }

    /// An expression that gives an owned value of type `wanted`.
    fn value(&self, term: &Term, wanted: Type) -> String {
        let operand = |operand: &Term, least_tightness: u8| match self.value(operand, wanted) {
            text if operand.tightness() < least_tightness => format!("({text})"),
            text => text,
        };
        match term {
            Term::Signal(name) if matches!(wanted, Type::Open(_)) => format!("{}.clone()", self.field(name)),
            Term::Signal(name) => self.field(name),
            Term::Truth(value) => value.to_string(),
            Term::Number(digits) if wanted == Type::Real && !digits.contains('.') => format!("{digits}.0"),
            Term::Number(digits) => digits.clone(),
            Term::Minus(inner) => format!("-{}", operand(inner, term.tightness() + 1)),
            Term::Arithmetic(left, sign, right) => {
                format!("{} {sign} {}", operand(left, term.tightness()), operand(right, term.tightness() + 1))
            }
            Term::Apply(function, arguments) => {
                let parameters = &self.machine.signature.functions[function].0;
                let arguments =
                    arguments.iter().zip(parameters).map(|(argument, &each)| match (argument, each) {
                        (Term::Signal(name), Type::Open(_)) => format!("&{}", self.field(name)),
                        (_, Type::Open(_)) => format!("&{}", self.value(argument, each)),
                        _ => self.value(argument, each),
                    });
                format!(
                    "terms.{}({})",
                    self.names.functions[function.as_str()],
                    arguments.collect::<Vec<_>>().join(", ")
                )
            }
        }
    }

    fn field(&self, signal: &str) -> String {
        let owner = if self.machine.cells.contains_key(signal) { "old" } else { "inputs" };
        format!("{owner}.{}", self.names.signals[signal])
    }

    /// The cells, or the other signals.
    fn signals(&self, cells: bool) -> impl Iterator<Item = (&str, Type)> {
        let signals = self.machine.signature.signals.iter().map(|(name, each)| (name.as_str(), *each));
        signals.filter(move |(name, _)| self.machine.cells.contains_key(*name) == cells)
    }

    /// The type parameters of `Cells` or of `Inputs`.
    fn generics(&self, cells: bool, prefix: &str) -> String {
        let open = self.signals(cells).map(|(_, each)| each).filter(|each| matches!(each, Type::Open(_)));
        let names: Vec<_> =
            open.collect::<IndexSet<_>>().iter().map(|each| self.type_name(*each, prefix)).collect();
        if names.is_empty() { String::new() } else { format!("<{}>", names.join(", ")) }
    }

    fn type_name(&self, of: Type, open_prefix: &str) -> String {
        match of {
            Type::Bool => "bool".into(),
            Type::Integer => "i64".into(),
            Type::Real => "f64".into(),
            Type::Open(open) => format!("{open_prefix}{}", self.names.types[&open]),
        }
    }
}

/// The lines of `if … else if … else …`, given one more body than conditions.
fn chain(conditions: &[String], bodies: &[Vec<String>]) -> Vec<String> {
    let otherwise = &bodies[conditions.len()];
    if conditions.is_empty() {
        return otherwise.clone();
    }
    let indented = |lines: &[String]| lines.iter().map(|line| format!("{INDENT}{line}")).collect::<Vec<_>>();
    let mut lines = Vec::new();
    for (condition, body) in conditions.iter().zip(bodies) {
        lines.push(format!("{}if {condition} {{", if lines.is_empty() { "" } else { "} else " }));
        lines.extend(indented(body));
    }
    if !otherwise.is_empty() {
        lines.push("} else {".into());
        lines.extend(indented(otherwise));
    }
    lines.push("}".into());
    lines
}
