//! All the mistakes in a label, each under its key, such as `modes.0.blurb`.

use crate::Fault;
use crate::text::one_line;

/// Any more are left for the next try.
pub(crate) const MAX_MISTAKES: usize = 50;

#[derive(Default)]
pub(crate) struct Mistakes {
    lines: Vec<String>,
    /// The key of the value that is being checked.
    place: String,
    /// The keys whose values could not be read. Nothing more is said of them, since they hold stand-ins.
    unreadable: Vec<String>,
}

impl Mistakes {
    /// Checks the value at `key`, naming keys from there.
    pub(crate) fn within(&mut self, key: &str, check: impl FnOnce(&mut Self)) {
        let inner = self.full_key(key);
        let outer = std::mem::replace(&mut self.place, inner);
        check(self);
        self.place = outer;
    }

    pub(crate) fn check(&mut self, key: &str, result: Result<(), String>) {
        let Err(text) = result else { return };
        let key = self.full_key(key);
        if self.lines.len() < MAX_MISTAKES && self.is_readable(&key) {
            self.lines.push(one_line(&if key.is_empty() { text } else { format!("{key}: {text}") }));
        }
    }

    pub(crate) fn require(&mut self, key: &str, holds: bool, otherwise: impl FnOnce() -> String) {
        if !holds {
            self.check(key, Err(otherwise()));
        }
    }

    /// Notes a value that is missing or of the wrong type, unless that is because a part of it was taken out.
    pub(crate) fn unreadable(&mut self, key: String, text: String) {
        if !self.unreadable.iter().any(|inner| holds(&key, inner)) {
            self.check(&key, Err(text));
        }
        self.unreadable.push(key);
    }

    /// Whether the value at a full key is the label's own, and not a stand-in.
    pub(crate) fn is_readable(&self, key: &str) -> bool {
        !self.unreadable.iter().any(|outer| holds(outer, key))
    }

    pub(crate) fn into_lines(self) -> Vec<String> {
        self.lines
    }

    /// One fault that gives them all, if there are any.
    pub(crate) fn into_result(self) -> Result<(), Fault> {
        match self.lines.len() {
            0 => Ok(()),
            1 => Err(Fault(format!("a mistake in its label: {}", self.lines[0]))),
            count => Err(Fault(format!("{count} mistakes in its label: {}", self.lines.join("; ")))),
        }
    }

    fn full_key(&self, key: &str) -> String {
        let dot = if self.place.is_empty() || key.is_empty() { "" } else { "." };
        format!("{}{dot}{key}", self.place)
    }
}

/// Whether `inner` is the key `outer`, or a key within its value.
fn holds(outer: &str, inner: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| outer.is_empty() || rest.is_empty() || rest.starts_with('.'))
}
