//! Reading typed values out of the tree. A wrong value adds a fault and gives `None`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Faults, Node, Value};
use crate::rules::Word;

/// One value, with the key that leads to it.
#[derive(Clone)]
pub struct Place<'a> {
    pub node: &'a Node,
    /// Dotted, and empty at the top.
    pub key: String,
    pub faults: &'a Faults,
}

impl<'a> Place<'a> {
    pub fn top(node: &'a Node, faults: &'a Faults) -> Self {
        Self { node, key: String::new(), faults }
    }

    /// Adds the fault "KEY `says`".
    pub fn fail<T>(&self, says: impl Display) -> Option<T> {
        self.faults.add(self.node.line, &self.key, || format!("{} {says}", self.key));
        None
    }

    /// For a value that is not text.
    fn must_be<T>(&self, allowed: impl Display) -> Option<T> {
        let hint = if let Value::Text(_) = self.node.value { ", without quotes" } else { "" };
        self.fail(format_args!("must be {allowed}{hint}"))
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + Display + PartialOrd + TryFrom<i64>,
    {
        let whole = match self.node.value {
            Value::Number(number) if number.fract() == 0.0 => T::try_from(number as i64).ok(),
            _ => None,
        };
        whole.filter(|it| range.contains(it)).or_else(|| {
            self.must_be(format_args!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// `what` is a noun such as "chance".
    pub fn fraction(&self, what: &str, most: f64) -> Option<f64> {
        match self.node.value {
            Value::Number(number) if (0.0..=most).contains(&number) => Some(number.abs()),
            _ => self.must_be(format_args!("a {what} from 0 to {most}")),
        }
    }

    pub fn flag(&self) -> Option<bool> {
        let Value::Flag(flag) = self.node.value else { return self.must_be("true or false") };
        Some(flag)
    }

    pub fn text(&self) -> Option<&'a str> {
        let Value::Text(text) = &self.node.value else {
            return self.fail("must be text, in quotes");
        };
        Some(text)
    }

    pub fn word<W: Word>(&self) -> Option<W> {
        let word = if let Value::Text(text) = &self.node.value { W::parse(text) } else { None };
        word.or_else(|| self.fail(format_args!("must be one of {}, in quotes", W::choices())))
    }

    pub fn list(&self, most: usize) -> Vec<Self> {
        match &self.node.value {
            Value::List(items) if items.len() <= most => {
                items.iter().enumerate().map(|(at, it)| self.child(&at.to_string(), it)).collect()
            }
            _ => self
                .fail(format_args!("must be a list in [brackets], of {most} at most"))
                .unwrap_or_default(),
        }
    }

    /// A table whose keys the author chooses.
    pub fn entries(&self, most: usize) -> Vec<(&'a str, Self)> {
        match &self.node.value {
            Value::Table(table) if table.len() <= most => {
                table.iter().map(|(key, node)| (key.as_str(), self.child(key, node))).collect()
            }
            Value::Table(table) => self
                .fail(format_args!("may have {most} entries at most, and has {}", table.len()))
                .unwrap_or_default(),
            _ => self.fail("must be a table, with an id for each entry").unwrap_or_default(),
        }
    }

    /// A table with only these keys.
    pub fn fields(&self, known: &[&str]) -> Fields<'a> {
        let Value::Table(table) = &self.node.value else {
            self.fail::<()>(format_args!("must be a table, with any of: {}", known.join(", ")));
            return Fields(self.clone());
        };
        for (name, node) in table.iter().filter(|(name, _)| !known.contains(&name.as_str())) {
            let key = self.child(name, node).key;
            self.faults.add(node.line, &key, || {
                format!("unknown key {key}; the keys here are: {}", known.join(", "))
            });
        }
        Fields(self.clone())
    }

    fn child(&self, name: &str, node: &'a Node) -> Self {
        let mut key = self.key.clone();
        key.extend((!key.is_empty()).then_some('.'));
        key.extend(name.chars().take(100).map(|c| if c.is_control() { '?' } else { c }));
        Self { node, key, faults: self.faults }
    }
}

pub struct Fields<'a>(Place<'a>);

impl<'a> Fields<'a> {
    /// For a table whose unknown keys have been reported already.
    pub fn unchecked(place: &Place<'a>) -> Self {
        Self(place.clone())
    }

    pub fn get(&self, name: &str) -> Option<Place<'a>> {
        self.0.node.get(name).map(|node| self.0.child(name, node))
    }

    /// As [`Self::get`], where `""` or `{}` also means none, so that a change can clear a value.
    pub fn optional(&self, name: &str) -> Option<Place<'a>> {
        self.get(name).filter(|place| match &place.node.value {
            Value::Text(text) => !text.is_empty(),
            Value::Table(table) => !table.is_empty(),
            _ => true,
        })
    }

    pub fn required(&self, name: &str) -> Option<Place<'a>> {
        match self.0.node.value {
            Value::Table(_) => {
                self.get(name).or_else(|| self.0.fail(format_args!("needs `{name}`")))
            }
            // That fault has been reported.
            _ => None,
        }
    }
}
