//! An app's own data, in the answers of the thing that has it.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{AdditionalProperties, ObjectBuilder, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::world::{self, JsonObject};

pub struct Metadata(JsonObject);

impl Metadata {
    pub fn of(objects: &Option<Box<world::Metadata>>) -> Option<Self> {
        objects.as_ref().map(|it| Self(it.metadata.clone()))
    }

    pub fn of_app(objects: &Option<Box<world::Metadata>>) -> Option<Self> {
        objects.as_ref().map(|it| Self(it.app_metadata.clone()))
    }
}

impl Serialize for Metadata {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.raw() {
            Some(raw) => raw.serialize(serializer),
            None => serializer.serialize_map(Some(0))?.end(),
        }
    }
}

impl PartialSchema for Metadata {
    fn schema() -> RefOr<Schema> {
        let description = "An app's own data. Whoever may act as a thing writes its `metadata`, and \
            only the admin writes its `app_metadata`. Both are sent when the thing is created, read, \
            listed or changed, and are left out of events, contests and the answers to actions.";
        ObjectBuilder::new()
            .additional_properties(Some(AdditionalProperties::FreeForm(true)))
            .description(Some(description))
            .into()
    }
}

impl ToSchema for Metadata {}
