//! How ids, times and refs are shown.

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{ObjectBuilder, Schema, SchemaFormat, Type};
use utoipa::openapi::{KnownFormat, RefOr};
use utoipa::{PartialSchema, ToSchema};

use super::views;
use crate::rules::Name;
use crate::rules::messages::{Value, Variable};
use crate::world::{self, Id, Time};

views! {
    /// Who or what is meant. A creature's name is its nickname, or else its species, at that time.
    #[derive(Clone)]
    Ref { id: Id, name: Name }
}

impl From<&world::Ref> for Ref {
    fn from(it: &world::Ref) -> Self {
        Self { id: it.id, name: it.name.clone() }
    }
}

impl Variable for world::Ref {
    fn value(&self) -> Value<'_> {
        self.name.value()
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .serialize_str(self.uuid().hyphenated().encode_lower(&mut uuid::Uuid::encode_buffer()))
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn text(format: SchemaFormat, description: &str) -> RefOr<Schema> {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .format(Some(format))
        .description(Some(description))
        .into()
}

impl PartialSchema for Id {
    fn schema() -> RefOr<Schema> {
        text(SchemaFormat::Custom("uuid".into()), "A UUID.")
    }
}

impl PartialSchema for Time {
    fn schema() -> RefOr<Schema> {
        text(SchemaFormat::KnownFormat(KnownFormat::DateTime), "A time: RFC 3339, in UTC.")
    }
}

impl PartialSchema for Name {
    fn schema() -> RefOr<Schema> {
        let description = "A name or a species, as its creator typed it.";
        ObjectBuilder::new().schema_type(Type::String).description(Some(description)).into()
    }
}

impl ToSchema for Name {}
impl ToSchema for Id {}
impl ToSchema for Time {}

/// "1 level", "2 levels".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
