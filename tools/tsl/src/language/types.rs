//! Type inference by unification. Whatever no number or condition pins down is left to the implementer.

use indexmap::IndexMap;

use crate::error::{Fault, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Bool,
    Integer,
    Real,
    /// Chosen by the implementer. Values with the same number have the same type.
    Open(usize),
}

/// The types of a specification's names, in the order of their first use.
#[derive(Clone, Debug)]
pub struct Signature<T = Type> {
    pub signals: IndexMap<String, T>,
    /// The types of the parameters, and of the result.
    pub functions: IndexMap<String, (Vec<T>, T)>,
}

/// A type that is still being worked out.
#[derive(Clone, Copy)]
pub struct Unknown(usize);

pub struct Inference {
    /// A union-find forest: `Open` points to the parent, or at a root to itself.
    links: Vec<Type>,
    names: Signature<Unknown>,
}

impl Inference {
    pub fn new() -> Self {
        Self { links: Vec::new(), names: Signature { signals: IndexMap::new(), functions: IndexMap::new() } }
    }

    pub fn known(&mut self, known: Type) -> Unknown {
        self.links.push(known);
        Unknown(self.links.len() - 1)
    }

    fn fresh(&mut self) -> Unknown {
        self.known(Type::Open(self.links.len()))
    }

    pub fn signal(&mut self, name: &str) -> Unknown {
        if !self.names.signals.contains_key(name) {
            let fresh = self.fresh();
            self.names.signals.insert(name.to_owned(), fresh);
        }
        self.names.signals[name]
    }

    /// The types of a function's parameters and result.
    pub fn function(&mut self, name: &str, arity: usize, at: usize) -> Result<(Vec<Unknown>, Unknown)> {
        if !self.names.functions.contains_key(name) {
            let fresh = ((0..arity).map(|_| self.fresh()).collect(), self.fresh());
            self.names.functions.insert(name.to_owned(), fresh);
        }
        let function = &self.names.functions[name];
        match function.0.len() {
            earlier if earlier == arity => Ok(function.clone()),
            earlier => {
                Err(Fault::at(at, format!("`{name}` has {arity} argument(s) here, but {earlier} earlier")))
            }
        }
    }

    pub fn unify(&mut self, one: Unknown, other: Unknown, at: usize) -> Result<()> {
        let (one, other) = (self.root(one), self.root(other));
        let (child, parent) = match (self.links[one], self.links[other]) {
            _ if one == other => return Ok(()),
            (Type::Open(_), _) | (Type::Integer, Type::Real) => (one, other),
            (_, Type::Open(_)) | (Type::Real, Type::Integer) => (other, one),
            (first, second) if first == second => (one, other),
            _ => return Err(Fault::at(at, "this is used both as a number and as true or false")),
        };
        self.links[child] = Type::Open(parent);
        Ok(())
    }

    fn root(&mut self, Unknown(start): Unknown) -> usize {
        let mut path = Vec::new();
        let mut node = start;
        while let Type::Open(parent) = self.links[node]
            && parent != node
        {
            path.push(node);
            node = parent;
        }
        for child in path {
            self.links[child] = Type::Open(node);
        }
        node
    }

    pub fn finish(mut self) -> Signature {
        let Signature { signals, functions } = self.names.clone();
        let mut resolve = |unknown| {
            let root = self.root(unknown);
            self.links[root]
        };
        let signals = signals.into_iter().map(|(name, unknown)| (name, resolve(unknown))).collect();
        let functions = functions.into_iter().map(|(name, (parameters, result))| {
            (name, (parameters.into_iter().map(&mut resolve).collect(), resolve(result)))
        });
        Signature { signals, functions: functions.collect() }
    }
}
