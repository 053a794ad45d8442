//! The most that each message can expand to, found without formatting it.

use std::collections::{HashMap, HashSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::builtin::TERMS;
use super::check::MessageFault;
use super::variables::{DECLARED, Declared, VariableType};

const MAX_BYTES: usize = 2_048;
/// Placeables, variants and arguments. Fluent itself gives up after 100 placeables.
const MAX_STEPS: usize = 100;

/// A term and a message may have the same name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Message(&'a str),
    Term(&'a str),
}

impl std::fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Message(name) => write!(f, "{name}"),
            Self::Term(name) => write!(f, "-{name}"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Definition<'a> {
    key: Key<'a>,
    pattern: &'a Pattern<&'a str>,
    /// `None` if it is built in.
    line: Option<usize>,
}

impl<'a> Definition<'a> {
    pub fn of(entry: &'a Entry<&'a str>, line: Option<usize>) -> Option<Self> {
        let (key, pattern) = match entry {
            Entry::Message(it) => (Key::Message(it.id.name), it.value.as_ref()?),
            Entry::Term(it) => (Key::Term(it.id.name), &it.value),
            _ => return None,
        };
        Some(Self { key, pattern, line })
    }
}

#[derive(Clone, Copy, Default)]
struct Cost {
    bytes: usize,
    steps: usize,
    /// The line of the game's entry to blame: this one, or else one that it uses.
    line: Option<usize>,
}

impl Cost {
    fn bytes(bytes: usize) -> Self {
        Self { bytes, ..Self::default() }
    }

    fn steps(steps: usize) -> Self {
        Self { steps, ..Self::default() }
    }

    fn plus(self, other: Self) -> Self {
        let (bytes, steps) =
            (self.bytes.saturating_add(other.bytes), self.steps.saturating_add(other.steps));
        Self { bytes, steps, line: self.line.or(other.line) }
    }

    fn or(self, other: Self) -> Self {
        let (bytes, steps) = (self.bytes.max(other.bytes), self.steps.max(other.steps));
        Self { bytes, steps, line: self.line.or(other.line) }
    }
}

/// Later definitions replace earlier ones. Built-in messages are checked too, since they use the
/// game's terms.
pub(super) fn check<'a>(layered: impl Iterator<Item = Definition<'a>>) -> Vec<MessageFault> {
    let definitions = layered.map(|it| (it.key, it)).collect();
    let mut walk = Walk { definitions, costs: HashMap::new(), faults: Vec::new() };
    // The built-in terms are given to clients as `words`, so they are no longer than a name.
    let terms = TERMS.iter().map(|id| (Key::Term(&id[1..]), VariableType::Text.most_bytes()));
    let messages = DECLARED.keys().map(|id| (Key::Message(id), MAX_BYTES));
    let mut blamed = HashSet::new();
    for (key, most) in terms.chain(messages) {
        let Cost { bytes, steps, line } = walk.reference(key, Place::default());
        let detail = if steps > MAX_STEPS {
            format!(
                "`{key}` could expand more than {MAX_STEPS} placeables and variants. Make it simpler"
            )
        } else if bytes > most {
            format!(
                "`{key}` could expand to {bytes} bytes, and may have {most} at most. Shorten it, or \
                 what it uses. A name counts as 256 bytes"
            )
        } else {
            continue;
        };
        let line = line.unwrap_or(1);
        if blamed.insert(line) {
            walk.faults.push(MessageFault { line, detail });
        }
    }
    walk.faults
}

struct Walk<'a> {
    definitions: HashMap<Key<'a>, Definition<'a>>,
    /// Each entry is measured once. It is `None` while that is going on.
    costs: HashMap<Key<'a>, Option<Cost>>,
    faults: Vec<MessageFault>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    variables: Option<&'static Declared>,
    /// The nearest of the game's own entries on the way here.
    line: Option<usize>,
    depth: usize,
}

impl<'a> Walk<'a> {
    fn reference(&mut self, key: Key<'a>, from: Place) -> Cost {
        // An unknown name has been reported already.
        let Some(&Definition { pattern, line, .. }) = self.definitions.get(&key) else {
            return Cost::default();
        };
        match self.costs.get(&key) {
            Some(Some(cost)) => return *cost,
            Some(None) => {
                let detail = format!("`{key}` leads back to itself. Write the words out");
                self.faults.push(MessageFault { line: line.or(from.line).unwrap_or(1), detail });
                return Cost::default();
            }
            None => self.costs.insert(key, None),
        };
        let variables = if let Key::Message(id) = key { DECLARED.get(id) } else { None };
        let place = Place { variables, line: line.or(from.line), depth: from.depth };
        let cost = Cost { line, ..Cost::default() }.plus(self.pattern(pattern, place));
        self.costs.insert(key, Some(cost));
        cost
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>, place: Place) -> Cost {
        let costs = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => Cost::bytes(value.len()),
            PatternElement::Placeable { expression } => self.placeable(expression, place),
        });
        costs.fold(Cost::default(), Cost::plus)
    }

    fn placeable(&mut self, expression: &'a Expression<&'a str>, place: Place) -> Cost {
        // Each level is a step, so this is over the limit already. Stopping bounds the stack.
        if place.depth > MAX_STEPS {
            return Cost::steps(1);
        }
        let place = Place { depth: place.depth + 1, ..place };
        let cost = match expression {
            Expression::Inline(inline) => self.inline(inline, place),
            Expression::Select { selector, variants } => {
                // A literal is copied to be selected on, so it counts although it is not shown.
                let is_variable = matches!(selector, InlineExpression::VariableReference { .. });
                let selector =
                    if is_variable { Cost::default() } else { self.inline(selector, place) };
                let costs = variants.iter().map(|it| self.pattern(&it.value, place));
                costs.fold(selector, Cost::or).plus(Cost::steps(variants.len()))
            }
        };
        cost.plus(Cost::steps(1))
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>, place: Place) -> Cost {
        match inline {
            // The shortest escape, `\{`, can give a character of three bytes.
            InlineExpression::StringLiteral { value } => {
                Cost::bytes(value.len() + value.matches('\\').count())
            }
            InlineExpression::NumberLiteral { .. } => {
                Cost::bytes(VariableType::Number.most_bytes())
            }
            InlineExpression::FunctionReference { .. } => Cost::default(),
            InlineExpression::MessageReference { id, .. } => {
                self.reference(Key::Message(id.name), place)
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                let arguments = arguments.as_ref().map_or(0, |it| it.named.len());
                self.reference(Key::Term(id.name), place).plus(Cost::steps(arguments))
            }
            InlineExpression::VariableReference { id } => {
                let declared = place.variables.and_then(|it| it.get(id.name));
                Cost::bytes(declared.map_or(0, |it| it.most_bytes()))
            }
            InlineExpression::Placeable { expression } => self.placeable(expression, place),
        }
    }
}
