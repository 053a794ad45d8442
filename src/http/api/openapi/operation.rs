//! One route's entry in the OpenAPI document.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::http::api::input::{Field, Form, Nothing};
use crate::http::api::problem::Code::{self, *};
use crate::http::api::route::Route;
use crate::rules::Word;
use crate::view;
use crate::world::{Board, Id};

type Views = Vec<(String, RefOr<Schema>)>;

const ON_ANY_ROUTE: &[Code] =
    &[InvalidQuery, InvalidHeader, Unauthorized, Forbidden, RateLimited, Unavailable];
const ON_ANY_WRITE: &[Code] = &[RequestTimeout, BodyTooLarge, InvalidField, Suspended, WorldClosed];

pub struct Example {
    pub request: Value,
    pub response: Value,
}

/// Holds functions and not schemas, so that schemas are built only if the document is requested.
pub struct Operation {
    pub route: Route,
    pub tag: &'static str,
    form_name: &'static str,
    form: fn() -> Value,
    /// Adds the response's schemas and returns its name, or `None` if it has no JSON view.
    response: fn(&mut Views) -> Option<String>,
}

fn refer(sort: &str, name: &str) -> Value {
    json!({"$ref": format!("#/components/{sort}/{name}")})
}

impl Operation {
    pub fn of<F: Form, V: ToSchema>(route: Route, tag: &'static str) -> Self {
        let response = |views: &mut Views| {
            let has_view = V::name() != <() as ToSchema>::name();
            has_view.then(|| view::include::<V>(views)).map(|()| V::name().into())
        };
        Self { route, tag, form_name: F::NAME, form: F::schema, response }
    }

    pub fn describe(
        &self,
        example: Option<&Example>,
        forms: &mut BTreeMap<String, Value>,
        views: &mut Views,
    ) -> Value {
        let route = self.route;
        let mut responses = Map::new();
        responses.insert(route.status.as_str().into(), self.success(example, views));
        responses.extend(self.failures());
        let mut operation = json!({
            "tags": [self.tag],
            "operationId": route.name,
            "summary": route.summary,
            "description": route.description,
            "parameters": self.parameters(),
        });
        if route.takes_csv {
            let content =
                json!({"schema": {"type": "string"}, "example": example.map(|it| &it.request)});
            operation["requestBody"] = json!({"required": true, "content": {"text/csv": content}});
        } else if route.is_write() && self.form_name != Nothing::NAME {
            let form = (self.form)();
            let content = json!({"schema": refer("schemas", self.form_name), "example": example.map(|it| &it.request)});
            // A form with two alternatives keeps its required fields in their branches.
            let required = form["required"] != json!([]) || form.get("else").is_some();
            operation["requestBody"] =
                json!({"required": required, "content": {"application/json": content}});
            forms.insert(self.form_name.into(), form);
        }
        operation["responses"] = responses.into();
        operation
    }

    fn parameters(&self) -> Vec<Value> {
        let route = self.route;
        let in_path =
            |name, schema| json!({"name": name, "in": "path", "required": true, "schema": schema});
        let names = route.path.split('/').filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'));
        let schema_of = |name| match name {
            "id" if route.path.starts_with("/players/") => {
                json!({"anyOf": [Id::schema(), {"type": "string", "enum": ["me"]}]})
            }
            "name" => json!({"type": "string", "pattern": "^[a-z0-9_-]{1,48}$"}),
            "board" => json!({"type": "string", "enum": Board::ALL}),
            _ => Id::schema(),
        };
        let mut all: Vec<_> = names.map(|name| in_path(name, schema_of(name))).collect();
        if !route.takes_json() {
            let form = (self.form)();
            all.extend(form["properties"].as_object().into_iter().flatten().map(query_parameter));
        }
        let headers = [
            ("IdempotencyKey", route.is_write() && !route.ignores_key),
            (
                "ActAs",
                route.is_write() || route.is_secret || route.path.starts_with("/players/{id}"),
            ),
            ("LastEventId", route.media_type == "text/event-stream"),
        ];
        all.extend(
            headers
                .into_iter()
                .filter(|(_, taken)| *taken)
                .map(|(name, _)| refer("parameters", name)),
        );
        all
    }

    fn success(&self, example: Option<&Example>, views: &mut Views) -> Value {
        let route = self.route;
        let headers = [
            ("World-Seq", route.versioned),
            ("World-Id", route.versioned),
            ("World-Epoch", route.versioned),
            ("Location", route.status == 201),
            ("Idempotent-Replayed", route.is_write() && !route.ignores_key),
        ];
        let headers: Map<_, _> = headers
            .into_iter()
            .filter(|it| it.1)
            .map(|(name, _)| (name.into(), refer("headers", name)))
            .collect();
        let mut response =
            json!({"description": route.status.canonical_reason(), "headers": headers});
        if let Some(Example { response: body, .. }) = example {
            let view = (self.response)(views).map(|name| refer("schemas", &name));
            let schema = match (&view, route.media_type) {
                (Some(view), "application/json") => view.clone(),
                (_, "application/json" | "application/yaml") => json!({"type": "object"}),
                _ => json!({"type": "string"}),
            };
            response["content"] = json!({route.media_type: {"schema": schema, "example": body}});
            // OpenAPI 3.1 can describe only the whole stream.
            if let (Some(view), "text/event-stream") = (view, route.media_type) {
                response["content"][route.media_type]["x-message-schema"] = view;
            }
        }
        response
    }

    /// One response for each status, which lists the codes that this route can give with it.
    fn failures(&self) -> impl Iterator<Item = (String, Value)> {
        let route = self.route;
        let mut codes: BTreeSet<Code> =
            route.refusals.iter().chain(ON_ANY_ROUTE).copied().collect();
        codes.extend(route.path.contains('{').then_some(NotFound));
        codes.extend(route.takes_json().then_some(MalformedJson));
        codes.extend(ON_ANY_WRITE.iter().filter(|_| route.is_write()));
        codes.extend((route.is_write() && !route.ignores_key).then_some(IdempotencyKeyReused));
        let mut by_status = BTreeMap::<_, Vec<_>>::new();
        codes
            .into_iter()
            .for_each(|code| by_status.entry(code.status().as_u16()).or_default().push(code));
        by_status.into_iter().map(|(status, codes)| {
            let listed: Vec<_> = codes.iter().map(|code| format!("`{code}`")).collect();
            let content =
                json!({"application/problem+json": {"schema": refer("schemas", "Problem")}});
            let mut response = json!({"description": listed.join(", "), "content": content});
            if codes.iter().any(|code| matches!(code, Cooldown | RateLimited | Unavailable)) {
                response["headers"] = json!({"Retry-After": refer("headers", "Retry-After")});
            }
            (status.to_string(), response)
        })
    }
}

/// A query has no `null`, so an optional field's schema is the first of its alternatives.
fn query_parameter((name, field): (&String, &Value)) -> Value {
    let optional = field.pointer("/anyOf/0");
    let schema = optional.unwrap_or(field);
    let mut parameter =
        json!({"name": name, "in": "query", "required": optional.is_none(), "schema": schema});
    if let Some(description) = field.get("description") {
        parameter["description"] = description.clone();
    }
    if schema["type"] == "array" {
        parameter["explode"] = false.into();
    }
    parameter
}

pub fn shared_parameters() -> Value {
    let header = |name, description, schema| json!({"name": name, "in": "header", "description": description, "schema": schema});
    json!({
        "IdempotencyKey": header(
            "Idempotency-Key",
            "A repeat by the same caller within 24 hours gets the first answer again, and acts once.",
            json!({"type": "string", "minLength": 1, "maxLength": 255}),
        ),
        "ActAs": header("Act-As", "For the admin: be treated wholly as this player.", Id::schema()),
        "LastEventId": header("Last-Event-ID", "Start after this `seq`.", json!({"type": "integer", "minimum": 0})),
    })
}

pub fn shared_headers() -> Value {
    let header =
        |description, of_type| json!({"description": description, "schema": {"type": of_type}});
    json!({
        "World-Seq": header("The last event that the answer reflects. Stream from it to miss nothing.", "integer"),
        "World-Id": header("Tells one world from another, such as after a reset.", "string"),
        "World-Epoch": header("Changes when the world goes back in time, after a restore or a failover.", "integer"),
        "Location": header("The path of what was created.", "string"),
        "Idempotent-Replayed": header("`true` when this is the first answer, given again.", "string"),
        "Retry-After": header("Seconds to wait.", "integer"),
    })
}
