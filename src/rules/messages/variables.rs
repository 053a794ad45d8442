//! The variables of a message: their values, and their declarations in the comments of `en.ftl`.

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use fluent_syntax::{ast, parser};
use indexmap::IndexMap;

use super::builtin::FILES;
use crate::rules::{MAX_TOTAL, Name};

#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Text(&'a str),
    Number(u64),
}

impl<'a> From<Value<'a>> for FluentValue<'a> {
    fn from(value: Value<'a>) -> Self {
        match value {
            Value::Text(text) => text.into(),
            Value::Number(number @ ..=MAX_TOTAL) => number.into(),
            // Fluent's numbers are floats, which would round this one.
            Value::Number(number) => number.to_string().into(),
        }
    }
}

/// What a message may be given. No secret type implements it.
pub trait Variable {
    fn value(&self) -> Value<'_>;
}

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl Variable for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Variable for Name {
    fn value(&self) -> Value<'_> {
        Value::Text(self.as_str())
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Variable for $type {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as u64)
            }
        }
    )+};
}
numbers!(u8, u16, u32, u64, usize);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum VariableType {
    Text,
    LongText,
    Id,
    Number,
}

impl VariableType {
    pub fn most_bytes(self) -> usize {
        match self {
            Self::Text => 256,
            Self::LongText => 800,
            Self::Id => 32,
            Self::Number => 20,
        }
    }
}

pub(super) type Declared = IndexMap<&'static str, VariableType>;

/// Every message, with its variables.
pub(super) static DECLARED: LazyLock<IndexMap<&str, Declared>> = LazyLock::new(|| {
    let file = parser::parse(FILES[0]).expect("a test parses it");
    let messages = file.body.into_iter().filter_map(|entry| match entry {
        ast::Entry::Message(message) => Some(message),
        _ => None,
    });
    let variables = |comment: ast::Comment<&'static str>| {
        comment.content.into_iter().filter_map(declarations).flatten().collect()
    };
    messages.map(|it| (it.id.name, it.comment.map(variables).unwrap_or_default())).collect()
});

/// Reads a line such as `$winner, $loser (text): what they are`.
fn declarations(line: &str) -> Option<impl Iterator<Item = (&str, VariableType)>> {
    let (names, rest) = line.trim_start().strip_prefix('$')?.split_once(" (")?;
    let r#type = match rest.split_once(')')?.0 {
        "text" => VariableType::Text,
        "long text" => VariableType::LongText,
        "id" => VariableType::Id,
        "number" => VariableType::Number,
        _ => return None,
    };
    Some(names.split(", $").map(move |name| (name, r#type)))
}

pub(super) fn are_declared(id: &str, given: &[(&str, Value)]) -> bool {
    DECLARED.get(id).is_some_and(|declared| {
        let matches = |(name, value): &(&str, Value)| {
            let is_number = matches!(value, Value::Number(_));
            declared.get(name).is_some_and(|&it| (it == VariableType::Number) == is_number)
        };
        declared.len() == given.len() && given.iter().all(matches)
    })
}
