//! A JSON object that an app stores, kept as text so that its numbers and key order are exact.

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use minicbor::encode::Write;
use minicbor::{Decode, Decoder, Encode, Encoder};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::codec::Encoded;

/// The most that an object may hold, as UTF-8 with no white space.
const MAX_BYTES: usize = 2_048;
/// The object itself is the first level.
const MAX_LEVELS: usize = 8;

/// Why an object is refused. It never quotes the object.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum JsonError {
    #[error("must be a JSON object")]
    NotAnObject,
    #[error("may hold {MAX_BYTES} bytes at most, as JSON with no white space")]
    TooLarge,
    #[error("may be {MAX_LEVELS} levels deep at most")]
    TooDeep,
    #[error("has a repeated key")]
    RepeatedKey,
    // Many JSON libraries fail on these two, so one object would make a whole list unreadable.
    #[error("has a string with an unpaired surrogate")]
    UnpairedSurrogate,
    #[error("has a number beyond the range of a 64-bit float; send it as a string")]
    NumberOutOfRange,
}

/// Compact JSON. It is stored, and exported, as a string.
#[derive(Clone, Default)]
pub struct JsonObject(Option<Arc<RawValue>>);

impl JsonObject {
    fn from_text(text: &str) -> Result<Self, JsonError> {
        if text == "{}" {
            return Ok(Self(None));
        }
        let raw: Box<RawValue> = serde_json::from_str(text).or(Err(JsonError::NotAnObject))?;
        Ok(Self(Some(raw.into())))
    }

    /// `None` if the object is empty.
    pub fn raw(&self) -> Option<&RawValue> {
        self.0.as_deref()
    }

    pub fn as_str(&self) -> &str {
        self.raw().map_or("{}", RawValue::get)
    }

    /// Its size in bytes, or 0 if it is empty.
    pub fn size(&self) -> usize {
        self.raw().map_or(0, |raw| raw.get().len())
    }

    /// Whether a request could have made it.
    pub fn is_valid(&self) -> bool {
        let again = JsonPatch::parse(self.as_str()).and_then(|it| Self::default().merge(&it));
        again.as_ref() == Ok(self)
    }

    /// Keys that exist keep their places, and new ones follow.
    pub fn merge(&self, patch: &JsonPatch) -> Result<Self, JsonError> {
        let mut merged: IndexMap<_, _> =
            members(self.as_str())?.into_iter().map(|(key, value)| (key, value.get())).collect();
        merged.retain(|key, _| !matches!(patch.0.get(key), Some(None)));
        merged.extend(patch.values().map(|(key, value)| (key.clone(), value)));
        let text = object_text(merged.iter());
        if text.len() > MAX_BYTES { Err(JsonError::TooLarge) } else { Self::from_text(&text) }
    }
}

/// Changes to an object's top-level keys. `None` removes a key.
#[derive(Clone, Debug, Default)]
pub struct JsonPatch(IndexMap<String, Option<String>>);

impl JsonPatch {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let changes = members(text)?.into_iter().map(|(key, value)| {
            let value = compact(value.get(), MAX_LEVELS - 1, KeyOrder::AsSent)?;
            Ok((key, Some(value).filter(|it| it != "null")))
        });
        let patch = Self(changes.collect::<Result<_, _>>()?);
        // Checked here too, so that no large patch waits in the writer's queue.
        if object_text(patch.values()).len() > MAX_BYTES {
            return Err(JsonError::TooLarge);
        }
        Ok(patch)
    }

    /// Text that is the same for patches that differ only in spacing, escapes and key order.
    pub fn canonical(text: &str) -> Result<String, JsonError> {
        compact(text, MAX_LEVELS, KeyOrder::Sorted)
    }

    fn values(&self) -> impl Iterator<Item = (&String, &str)> {
        self.0.iter().filter_map(|(key, value)| Some((key, value.as_deref()?)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum KeyOrder {
    AsSent,
    Sorted,
}

/// Rewrites one valid JSON value with no white space or needless escapes. Numbers keep their text.
fn compact(text: &str, levels: usize, order: KeyOrder) -> Result<String, JsonError> {
    let inner = |value: &RawValue| compact(value.get(), levels - 1, order);
    match text.as_bytes().first() {
        Some(b'{' | b'[') if levels == 0 => Err(JsonError::TooDeep),
        Some(b'{') => {
            let mut members = members(text)?;
            if order == KeyOrder::Sorted {
                members.sort_keys();
            }
            let values = members.values().copied().map(inner).collect::<Result<Vec<_>, _>>()?;
            Ok(object_text(members.keys().zip(values)))
        }
        Some(b'[') => {
            let items: Vec<&RawValue> =
                serde_json::from_str(text).or(Err(JsonError::NotAnObject))?;
            let items = items.into_iter().map(inner).collect::<Result<Vec<_>, _>>()?;
            Ok(format!("[{}]", items.join(",")))
        }
        Some(b'"') => serde_json::from_str(text)
            .map(|it: String| quoted(&it))
            .or(Err(JsonError::UnpairedSurrogate)),
        _ if text.parse().is_ok_and(f64::is_infinite) => Err(JsonError::NumberOutOfRange),
        _ => Ok(text.to_owned()),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn object_text<'a>(members: impl Iterator<Item = (&'a String, impl fmt::Display)>) -> String {
    format!("{{{}}}", members.map(|(key, value)| format!("{}:{value}", quoted(key))).join(","))
}

/// An object's keys, each with the text of its value.
fn members(text: &str) -> Result<IndexMap<String, &RawValue>, JsonError> {
    if !text.starts_with('{') {
        return Err(JsonError::NotAnObject);
    }
    // The text is valid JSON, so only a key can fail to be read.
    let all = serde_json::Deserializer::from_str(text)
        .deserialize_map(Members)
        .or(Err(JsonError::UnpairedSurrogate))?;
    let (count, distinct) = (all.len(), IndexMap::from_iter(all));
    if distinct.len() == count { Ok(distinct) } else { Err(JsonError::RepeatedKey) }
}

/// Reads an object as a list, since a map would hide a repeated key.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl PartialEq for JsonObject {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl fmt::Debug for JsonObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<C> Encode<C> for JsonObject {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.str(self.as_str())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for JsonObject {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, minicbor::decode::Error> {
        Self::from_text(decoder.str()?).map_err(minicbor::decode::Error::message)
    }
}

impl Serialize for JsonObject {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for JsonObject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_text(&String::deserialize(deserializer)?)
            .map_err(|error| serde::de::Error::custom(format_args!("metadata {error}")))
    }
}
