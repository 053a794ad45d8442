//! The `metadata` and `app_metadata` of a body.

use serde_json::{Value, json};

use super::{Field, FieldErrors, Json, field_error};
use crate::rules::Catalog;
use crate::world::JsonPatch;

impl Field for JsonPatch {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let Json::Exact(text) = value else { return field_error("must be a JSON object") };
        Self::parse(text).or_else(|error| field_error(error.to_string()))
    }

    fn schema() -> Value {
        let description = "An app's own data: 2 KiB and 8 levels at most. It is merged by top-level \
            key, and `null` removes a key.";
        json!({"type": "object", "additionalProperties": true, "description": description})
    }
}
