//! A body as a tree, which keeps repeated keys so that they can be refused.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::http::api::problem::Problem;

/// The fields of a body whose values must come back exactly. Deeper in a body, these are ordinary
/// names.
const EXACT_FIELDS: [&str; 2] = ["metadata", "app_metadata"];

/// It has no `Debug`, since it may hold skill levels.
pub enum Json<'a> {
    Null,
    Flag(bool),
    /// Every allowed number is exact as a float, so `30` and `30.0` are the same value.
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
    /// The text of one of the [`EXACT_FIELDS`].
    Exact(&'a str),
    /// A query parameter, in which numbers are text too.
    Parameter(Cow<'a, str>),
}

impl<'a> Json<'a> {
    /// No body is the same as `{}`.
    pub fn parse(body: &'a [u8]) -> Result<Self, Problem> {
        let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
        let text = str::from_utf8(body).map_err(|error| {
            let lines = body[..error.valid_up_to()].split(|&byte| byte == b'\n');
            let column = lines.clone().next_back().map_or(0, <[u8]>::len) + 1;
            Problem::malformed("it is not UTF-8", lines.count(), column)
        })?;
        if text.trim_ascii().is_empty() {
            return Ok(Self::Object(Vec::new()));
        }
        // Any JSON fits this tree, so only syntax errors occur, and they quote no input.
        serde_json::from_str(text).map(|Body(json)| json).map_err(|error| {
            let message = error.to_string();
            let why = message.split(" at line ").next().unwrap_or_default();
            let hint = if !text.contains('"') {
                "; send an object such as {\"name\": \"Ada\"}, and see that the shell keeps its double quotes"
            } else {
                ""
            };
            Problem::malformed(format!("{why}{hint}"), error.line(), error.column())
        })
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Parameter(text) => Some(text),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor { is_body: false })
    }
}

/// The top level of a body.
struct Body<'a>(Json<'a>);

impl<'de> Deserialize<'de> for Body<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor { is_body: true }).map(Self)
    }
}

struct JsonVisitor {
    is_body: bool,
}

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'de>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json<'de>, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'de>, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'de>, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'de>, E> {
        Ok(Json::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json<'de>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'de>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json<'de>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json<'de>, A::Error> {
        let mut fields = Vec::new();
        while let Some(Json::Text(name)) = map.next_key()? {
            let value = if self.is_body && EXACT_FIELDS.contains(&&*name) {
                let raw: Option<&RawValue> = map.next_value()?;
                raw.map_or(Json::Null, |raw| Json::Exact(raw.get()))
            } else {
                map.next_value()?
            };
            fields.push((name, value));
        }
        Ok(Json::Object(fields))
    }
}
