//! A form is the fields of a body, or the parameters of a query. One declaration both parses and
//! documents it.
//!
//! serde's derive is not used, because it stops at the first error, and its errors quote the value,
//! which may be a skill level.

use serde_json::{Map, Value, json};

use super::Json;
use crate::http::api::problem::FieldError;
use crate::rules::Catalog;

/// Caps the errors reported, so that a response is never much larger than its request.
const MAX_ERRORS: usize = 10;

pub type FieldErrors = Vec<FieldError>;

pub fn field_error<T>(detail: impl Into<String>) -> Result<T, FieldErrors> {
    Err(vec![FieldError { pointer: String::new(), detail: detail.into() }])
}

pub trait Field: Sized {
    /// `catalog` is the world's, which says what its skills, types and species are.
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors>;

    /// What leaving the field out means, if that is allowed.
    fn absent() -> Option<Self> {
        None
    }

    /// Whether a query may name it more than once, as `a=1&a=2` for `a=1,2`.
    const IS_LIST: bool = false;

    fn schema() -> Value;
}

pub trait Form: Field + Send + 'static {
    const NAME: &'static str;

    /// Whether a query may name this field more than once.
    fn is_list(_field: &str) -> bool {
        false
    }
}

impl<T: Field> Field for Option<T> {
    const IS_LIST: bool = T::IS_LIST;

    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        T::read(value, catalog).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }

    fn schema() -> Value {
        T::schema()
    }
}

/// An object whose fields are being read.
pub struct Fields<'a> {
    catalog: &'a Catalog,
    /// Each field's canonical name, with the name and the value as sent.
    found: Vec<(&'a str, &'a str, &'a Json<'a>)>,
    errors: FieldErrors,
}

impl<'a> Fields<'a> {
    /// Records an error for each unknown or repeated field. `same` compares a known name with a
    /// sent one.
    pub fn of(
        json: &'a Json,
        catalog: &'a Catalog,
        known: &[&'a str],
        same: fn(&str, &str) -> bool,
    ) -> Result<Self, FieldErrors> {
        let Json::Object(sent) = json else { return field_error("must be a JSON object") };
        let mut fields =
            Self { catalog, found: Vec::with_capacity(known.len()), errors: Vec::new() };
        for (name, value) in sent {
            let wrong = match known.iter().find(|known| same(known, name)) {
                Some(known) if fields.found.iter().any(|(found, ..)| found == known) => {
                    "is repeated"
                }
                Some(known) => {
                    fields.found.push((known, name, value));
                    continue;
                }
                None => "is not known",
            };
            let choices = if known.is_empty() { "none".into() } else { known.join(", ") };
            fields
                .blame::<()>(name, field_error(format!("{wrong}; the known ones are: {choices}")));
        }
        Ok(fields)
    }

    /// `null` is the same as leaving a field out.
    pub fn take<T: Field>(&mut self, name: &str) -> Option<T> {
        match self
            .found
            .iter()
            .find(|(found, _, value)| *found == name && !matches!(value, Json::Null))
        {
            Some(&(_, as_sent, value)) => self.blame(as_sent, T::read(value, self.catalog)),
            None => T::absent().or_else(|| self.blame(name, field_error("is required"))),
        }
    }

    /// `read` is the parsed value, or `None` if a field had an error.
    pub fn finish<T>(self, read: Option<T>) -> Result<T, FieldErrors> {
        read.filter(|_| self.errors.is_empty()).ok_or(self.errors)
    }

    fn blame<T>(&mut self, name: &str, read: Result<T, FieldErrors>) -> Option<T> {
        let errors = match read {
            Ok(value) => return Some(value),
            Err(errors) => errors,
        };
        let name = name.chars().take(100).collect::<String>().replace('~', "~0").replace('/', "~1");
        let room = MAX_ERRORS - self.errors.len();
        let inside =
            |it: FieldError| FieldError { pointer: format!("/{name}{}", it.pointer), ..it };
        self.errors.extend(errors.into_iter().take(room).map(inside));
        None
    }
}

/// The schema of an object, from each field's name, description, schema and whether it is required.
pub fn object_schema(description: &str, fields: Vec<(&str, &str, Value, bool)>) -> Value {
    let describe = |mut schema: Value, description: &str| {
        if !description.is_empty() {
            schema["description"] = description.trim().into();
        }
        schema
    };
    let required: Vec<_> = fields.iter().filter(|field| field.3).map(|field| field.0).collect();
    let properties = fields.into_iter().map(|(name, description, schema, required)| {
        let schema = if required { schema } else { json!({"anyOf": [schema, {"type": "null"}]}) };
        (name.to_owned(), describe(schema, description))
    });
    let properties: Map<_, _> = properties.collect();
    let object = json!({"type": "object", "required": required, "properties": properties, "additionalProperties": false});
    describe(object, description)
}

/// Declares forms. Doc comments become descriptions in `openapi.yaml`.
macro_rules! form {
    ($($(#[doc = $about:literal])* $name:ident { $($(#[doc = $note:literal])* $field:ident: $type:ty),* $(,)? })+) => {$(
        $(#[doc = $about])*
        pub struct $name { $($(#[doc = $note])* pub $field: $type),* }

        const _: () = {
            use $crate::http::api::input::{FieldErrors, Field, Fields, Form, Json, object_schema};
            use $crate::rules::Catalog;

            impl Field for $name {
                #[allow(unused_mut, clippy::redundant_closure_call)]
                fn read(json: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
                    let known = [$(stringify!($field).trim_start_matches("r#")),*];
                    let mut fields = Fields::of(json, catalog, &known, |known, sent| known == sent)?;
                    $(let $field = fields.take(stringify!($field).trim_start_matches("r#"));)*
                    fields.finish((|| Some(Self { $($field: $field?),* }))())
                }

                fn schema() -> serde_json::Value {
                    object_schema(concat!($($about),*), vec![$((
                        stringify!($field).trim_start_matches("r#"),
                        concat!($($note),*),
                        <$type>::schema(),
                        <$type>::absent().is_none(),
                    )),*])
                }
            }

            impl Form for $name {
                const NAME: &'static str = stringify!($name);

                fn is_list(field: &str) -> bool {
                    let fields: &[(&str, bool)] =
                        &[$((stringify!($field).trim_start_matches("r#"), <$type>::IS_LIST)),*];
                    fields.contains(&(field, true))
                }
            }
        };
    )+};
}
pub(crate) use form;

form! {
    /// No body, or an empty object.
    Nothing {}
}
