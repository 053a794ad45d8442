//! Declaring a refusal in one row: its variant, its fields, and the id of its message.

use crate::rules::{Messages, Name, Word, messages::Value};
use crate::world::{Id, Ref, Time};

/// Each field of a row is a variable of its message, under the name that the row gives it. Its type
/// says what else it is: see [`Field`]. The variants after `else` have no message of their own.
macro_rules! refusals {
    ($name:ident {
        $($(#[$note:meta])* $variant:ident $(($($field:ident: $type:ty),+))? = $message:literal,)+
    } $(else { $($others:tt)+ })?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($(#[$note])* $variant $(($($type),+))?,)+
            $($($others)+)?
        }

        impl $name {
            pub(in crate::world::refusal) fn row(&self) -> Row<'_> {
                match self {
                    $(Self::$variant $(($($field),+))? => Row {
                        message: $message,
                        fields: vec![$($((stringify!($field), Field::from($field))),+)?],
                    },)+
                    #[allow(unreachable_patterns, reason = "only some tables have an `else`")]
                    _ => Row::default(),
                }
            }
        }
    };
}
pub(super) use refusals;

#[derive(Default)]
pub struct Row<'a> {
    pub message: &'static str,
    pub fields: Vec<(&'static str, Field<'a>)>,
}

#[derive(Clone, Copy)]
pub enum Field<'a> {
    /// The refusal's `subject`. The message gets its name.
    Ref(&'a Ref),
    /// The refusal's `existing`. The message does not get it.
    Id(Id),
    /// The refusal's `retry_at`.
    Time(Time),
    Plain(Value<'a>),
}

impl<'a> Row<'a> {
    pub fn find<T>(&self, pick: impl Fn(Field<'a>) -> Option<T>) -> Option<T> {
        self.fields.iter().find_map(|&(_, field)| pick(field))
    }

    pub fn subject(&self) -> Option<&'a Ref> {
        self.find(|it| if let Field::Ref(who) = it { Some(who) } else { None })
    }

    pub fn say(&self, messages: &Messages) -> String {
        let time =
            self.find(|it| if let Field::Time(at) = it { Some(at.to_string()) } else { None });
        let variables = self.fields.iter().filter_map(|&(name, field)| match field {
            Field::Ref(who) => Some((name, Value::Text(who.name.as_str()))),
            Field::Id(_) => None,
            Field::Time(_) => Some((name, Value::Text(time.as_deref()?))),
            Field::Plain(value) => Some((name, value)),
        });
        messages.say(self.message, &Vec::from_iter(variables))
    }
}

impl<'a, W: Word> From<&'a W> for Field<'a> {
    fn from(word: &W) -> Self {
        Self::Plain(Value::Text(word.as_str()))
    }
}

macro_rules! fields {
    ($($type:ty: |$it:ident| $field:expr,)+) => {$(
        impl<'a> From<&'a $type> for Field<'a> {
            fn from($it: &'a $type) -> Self {
                $field
            }
        }
    )+};
}

fields! {
    Ref: |it| Self::Ref(it),
    Id: |it| Self::Id(*it),
    Time: |it| Self::Time(*it),
    Name: |it| Self::Plain(Value::Text(it.as_str())),
    String: |it| Self::Plain(Value::Text(it)),
    u32: |it| Self::Plain(Value::Number((*it).into())),
    u64: |it| Self::Plain(Value::Number(*it)),
    usize: |it| Self::Plain(Value::Number(*it as u64)),
}
