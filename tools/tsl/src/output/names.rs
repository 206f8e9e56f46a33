//! Gives everything in a specification a Rust name that is idiomatic, legal and its own.

use std::collections::{HashMap, HashSet};

use heck::{ToSnakeCase, ToUpperCamelCase};
use indexmap::IndexMap;

use crate::Machine;
use crate::language::{Term, Type};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";
/// The names that the generated code uses for itself.
const OWN_TYPES: &str = "Cells Clone Controller Inputs Sized T Terms";
const OWN_VARIABLES: &str = "cells inputs old terms";
/// A variable named after a longer term is cut short.
const LONGEST_NAME_CHARS: usize = 48;

pub struct Names<'m> {
    pub signals: HashMap<&'m str, String>,
    pub functions: HashMap<&'m str, String>,
    /// For each function, the names of its parameters, taken from one of its uses.
    pub parameters: HashMap<&'m str, Vec<String>>,
    /// The variable that holds each input during a step.
    pub inputs: Vec<String>,
    /// The associated types.
    pub types: IndexMap<usize, String>,
}

impl<'m> Names<'m> {
    pub fn new(machine: &'m Machine) -> Self {
        let (signals, functions) = (&machine.signature.signals, &machine.signature.functions);
        let snake_case = |names: Vec<&'m String>| {
            let mut scope = Scope::new("");
            names.into_iter().map(|name| (name.as_str(), scope.claim(name.to_snake_case()))).collect()
        };
        // A type is named after a cell if it can be, else after a signal or the function that makes it.
        let cells = machine.cells.keys().map(|name| (name, signals[name]));
        let others = signals.iter().map(|(name, each)| (name, *each));
        let results = functions.iter().map(|(name, (_, result))| (name, *result));
        let (mut types, mut scope) = (IndexMap::new(), Scope::new(OWN_TYPES));
        for (name, each) in cells.chain(others).chain(results) {
            if let Type::Open(open) = each {
                types.entry(open).or_insert_with(|| scope.claim(name.to_upper_camel_case()));
            }
        }
        let mut parameters = HashMap::new();
        for term in machine.inputs.iter().chain(machine.cells.values().flatten()) {
            name_parameters(term, &mut parameters);
        }
        let mut scope = Scope::new(OWN_VARIABLES);
        let variable =
            |term: &Term| term.to_string().replace('+', " plus ").replace('-', " minus ").to_snake_case();
        let inputs =
            machine.inputs.iter().map(|term| variable(term).chars().take(LONGEST_NAME_CHARS).collect());
        Self {
            signals: snake_case(signals.keys().collect()),
            functions: snake_case(functions.keys().collect()),
            parameters,
            inputs: inputs.map(|name| scope.claim(name)).collect(),
            types,
        }
    }
}

fn name_parameters<'m>(term: &'m Term, found: &mut HashMap<&'m str, Vec<String>>) {
    match term {
        Term::Apply(function, arguments) => {
            found.entry(function).or_insert_with(|| {
                let mut scope = Scope::new("");
                arguments.iter().map(|argument| scope.claim(leading_name(argument).to_snake_case())).collect()
            });
            arguments.iter().for_each(|argument| name_parameters(argument, found));
        }
        Term::Minus(operand) => name_parameters(operand, found),
        Term::Arithmetic(left, _, right) => {
            [left, right].into_iter().for_each(|side| name_parameters(side, found))
        }
        Term::Signal(_) | Term::Truth(_) | Term::Number(_) => {}
    }
}

fn leading_name(term: &Term) -> &str {
    match term {
        Term::Signal(name) | Term::Apply(name, _) => name,
        Term::Minus(first) | Term::Arithmetic(first, ..) => leading_name(first),
        Term::Truth(_) | Term::Number(_) => "value",
    }
}

/// The names that are taken in one Rust namespace.
struct Scope {
    reserved: &'static str,
    taken: HashSet<String>,
    /// The last number given to each name, so that many clashes do not each count up from the start.
    suffixes: HashMap<String, usize>,
}

impl Scope {
    fn new(reserved: &'static str) -> Self {
        Self { reserved, taken: HashSet::new(), suffixes: HashMap::new() }
    }

    fn claim(&mut self, mut wanted: String) -> String {
        if !wanted.starts_with(|first: char| first.is_ascii_alphabetic()) {
            wanted.insert(0, 'v');
        }
        if KEYWORDS.split(' ').chain(self.reserved.split(' ')).any(|word| word == wanted) {
            wanted.push('_');
        }
        let mut name = wanted.clone();
        while !self.taken.insert(name.clone()) {
            let suffix = self.suffixes.entry(wanted.clone()).or_insert(1);
            *suffix += 1;
            name = format!("{wanted}{suffix}");
        }
        name
    }
}
