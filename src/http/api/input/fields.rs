//! The types that a field can have. No error quotes the value that was sent.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Field, FieldErrors, Json, field_error};
use crate::http::api::cursor::Cursor;
use crate::http::api::problem::FieldError;
use crate::rules::{ADULT_AGE, Catalog, MAX_AGE, Name, NameKey, Search, Word, readable_line};
use crate::world::{ExternalId, Id, LocalTime, Time};

const NOT_A_TIME: &str = "must be an RFC 3339 time with an offset, such as 2030-01-31T18:00:00Z";

/// An integer from `LEAST` to `MOST`.
#[derive(Clone, Copy, Default)]
pub struct Integer<const LEAST: i64, const MOST: i64>(pub i64);

impl<const LEAST: i64, const MOST: i64> Integer<LEAST, MOST> {
    pub fn get(self) -> u64 {
        const { assert!(LEAST >= 0) };
        self.0 as u64
    }
}

impl<const LEAST: i64, const MOST: i64> Field for Integer<LEAST, MOST> {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let (number, hint) = match value {
            Json::Number(number) => (Some(*number), ""),
            Json::Parameter(text) => (text.parse().ok(), ""),
            Json::Text(_) => (None, ", without quotes"),
            _ => (None, ""),
        };
        match number.filter(|number| number.fract() == 0.0).map(|number| number as i64) {
            Some(whole) if (LEAST..=MOST).contains(&whole) => Ok(Self(whole)),
            _ => field_error(format!("must be a whole number from {LEAST} to {MOST}{hint}")),
        }
    }

    fn schema() -> Value {
        json!({"type": "integer", "minimum": LEAST, "maximum": MOST})
    }
}

/// Adds the reason for a number's range to its error.
fn because<T>(read: Result<T, FieldErrors>, reason: &str) -> Result<T, FieldErrors> {
    read.or_else(|errors| field_error(format!("{}: {reason}", errors[0].detail)))
}

/// A fighter's age.
pub struct Adult(pub u64);

impl Field for Adult {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        because(AdultRange::read(value, catalog), "a fighter is an adult").map(|it| Self(it.get()))
    }

    fn schema() -> Value {
        AdultRange::schema()
    }
}

type AdultRange = Integer<{ ADULT_AGE as i64 }, { MAX_AGE as i64 }>;

/// A new fighter's wealth.
pub struct Funded(pub u64);

impl Field for Funded {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        because(FundedRange::read(value, catalog), "a fighter starts with wealth above zero")
            .map(|it| Self(it.get()))
    }

    fn schema() -> Value {
        FundedRange::schema()
    }
}

type FundedRange = Integer<1, 1_000_000_000_000>;

/// How many items a page may have.
pub struct Limit(pub usize);

impl Field for Limit {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        Integer::<1, 500>::read(value, catalog).map(|limit| Self(limit.get() as usize))
    }

    fn absent() -> Option<Self> {
        Some(Self(50))
    }

    fn schema() -> Value {
        json!({"type": "integer", "minimum": 1, "maximum": 500, "default": 50})
    }
}

impl Field for bool {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        match value {
            Json::Flag(flag) => Ok(*flag),
            Json::Parameter(text) if text.eq_ignore_ascii_case("true") => Ok(true),
            Json::Parameter(text) if text.eq_ignore_ascii_case("false") => Ok(false),
            _ => field_error("must be true or false"),
        }
    }

    fn schema() -> Value {
        json!({"type": "boolean"})
    }
}

/// The reason for a grant or a suspension.
pub struct Reason(pub Arc<str>);

/// A column of a class list, or several.
pub struct Column(pub String);

/// Text that `""` clears.
pub struct Clearable<T>(pub Option<T>);

impl<T: Field> Field for Clearable<T> {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        if value.as_text() == Some("") {
            Ok(Self(None))
        } else {
            T::read(value, catalog).map(|it| Self(Some(it)))
        }
    }

    fn schema() -> Value {
        let mut schema = T::schema();
        schema["minLength"] = 0.into();
        schema
    }
}

/// Declares a field that is read from text.
macro_rules! texts {
    ($($type:ty: $read:expr, $schema:tt;)+) => {$(
        impl Field for $type {
            fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
                let read: fn(&str) -> Result<Self, String> = $read;
                value.as_text().map_or_else(|| field_error("must be a string"), |text| read(text).or_else(field_error))
            }

            fn schema() -> Value {
                json!($schema)
            }
        }
    )+};
}

texts! {
    Id: |text| Id::parse(text).ok_or_else(|| "must be a UUID".into()), {"type": "string", "format": "uuid"};
    Name: Name::new, {"type": "string", "minLength": 1, "maxLength": Name::MAX_CHARACTERS};
    NameKey: |text| Ok(NameKey::new(text)), {"type": "string"};
    Search: |text| Ok(Search::new(text)), {"type": "string"};
    Reason: |text| readable_line(text, 200).map(|line| Reason(line.into())),
        {"type": "string", "minLength": 1, "maxLength": 200};
    Column: |text| readable_line(text, 200).map(|line| Column(line.into())),
        {"type": "string", "minLength": 1, "maxLength": 200};
    ExternalId: |text| readable_line(text, 200).map(Into::into),
        {"type": "string", "minLength": 1, "maxLength": 200};
    Time: |text| Time::parse(text).ok_or_else(|| NOT_A_TIME.into()),
        {"type": "string", "format": "date-time"};
    LocalTime: |text| LocalTime::parse(text).ok_or_else(|| NOT_A_TIME.into()),
        {"type": "string", "format": "date-time"};
    Cursor: |text| Cursor::parse(text).ok_or_else(|| "must be the `next` of an earlier page".into()),
        {"type": "string"};
}

/// One of a list of words.
impl<W: Word> Field for W {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let Some(text) = value.as_text() else { return field_error("must be a string") };
        W::parse(text).map_or_else(|| field_error(format!("must be one of: {}", W::choices())), Ok)
    }

    fn schema() -> Value {
        json!({"type": "string", "enum": Vec::from_iter(W::ALL.iter().map(|word| word.as_str()))})
    }
}

/// A JSON array of up to `MOST` items.
pub struct Array<T, const MOST: usize>(pub Vec<T>);

impl<T: Field, const MOST: usize> Field for Array<T, MOST> {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        let read = |(index, item)| {
            let inside =
                |it: FieldError| FieldError { pointer: format!("/{index}{}", it.pointer), ..it };
            T::read(item, catalog).map_err(|errors| errors.into_iter().map(inside).collect())
        };
        match value {
            Json::List(items) if items.len() <= MOST => {
                items.iter().enumerate().map(read).collect::<Result<_, _>>().map(Self)
            }
            _ => field_error(format!("must be an array of {MOST} items at most")),
        }
    }

    fn absent() -> Option<Self> {
        Some(Self(Vec::new()))
    }

    fn schema() -> Value {
        json!({"type": "array", "items": T::schema(), "maxItems": MOST})
    }
}

/// Values with commas between them.
pub struct List<T, const MOST: usize = 20>(pub Vec<T>);

impl<T: Field, const MOST: usize> Field for List<T, MOST> {
    const IS_LIST: bool = true;

    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        let items = value.as_text().unwrap_or_default().split(',');
        if items.clone().count() > MOST {
            return field_error(format!("may have {MOST} values at most"));
        }
        items
            .map(|item| T::read(&Json::Parameter(item.trim().into()), catalog))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn absent() -> Option<Self> {
        Some(Self(Vec::new()))
    }

    fn schema() -> Value {
        json!({"type": "array", "items": T::schema(), "minItems": 1, "maxItems": MOST})
    }
}
