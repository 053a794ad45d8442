//! The OpenAPI document, made from the routes themselves. `openapi.yaml` is a copy of it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::examples;
use super::operation;
use crate::http::api::input::catalog_ids::{LEVEL_FIELDS, SKILL_IDS, TYPE_IDS, level_fields};
use crate::http::api::problem::Document;
use crate::http::api::routes;
use crate::rules::{Catalog, Word};
use crate::view;
use crate::world::EventType;

const ABOUT: &str = "\
A combat world. Fighters with secret skill levels challenge each other for wealth, and creatures \
level up and evolve. The server is the referee, and never returns a skill level.

Reading is public. `Authorization: Bearer TOKEN` names a player or the admin; with none, the caller \
is a guest. A body is read as JSON whatever its Content-Type, and names of skills and kinds ignore \
case, spaces, hyphens and underscores. Every error is a problem document with a stable `code`.

A server may hold more worlds than this one. Each has all these routes, but for `/worlds`, under \
`/worlds/{name}`.

Fields, filters, routes, event types, error codes and enum values may be added: clients must tolerate that.";

/// Enums that never gain a value. Every other enum in a response is documented as open.
const CLOSED: [&str; 4] = ["Kind", "ResetType", "Side", "Skill"];

/// Making the document takes a while, so each world only fills in this text.
pub fn json(catalog: &Catalog) -> String {
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
    fill_in(&JSON, '"', catalog)
}

pub fn yaml(catalog: &Catalog) -> String {
    static YAML: LazyLock<String> = LazyLock::new(|| {
        let yaml = yaml_serde::to_string(&document()).expect("any JSON is YAML");
        yaml.lines().map(|line| quote_time(line) + "\n").collect()
    });
    fill_in(&YAML, '\'', catalog)
}

/// Replaces each quoted placeholder by JSON, which is valid YAML too.
fn fill_in(template: &str, quote: char, catalog: &Catalog) -> String {
    let values = [
        (SKILL_IDS, json!(Vec::from_iter(catalog.skills.keys()))),
        (TYPE_IDS, json!(Vec::from_iter(catalog.types.keys()))),
        (LEVEL_FIELDS, level_fields(catalog)),
    ];
    values.iter().fold(template.into(), |text, (placeholder, value)| {
        text.replace(&format!("{quote}{placeholder}{quote}"), &value.to_string())
    })
}

/// Readers of YAML 1.1 would take a bare time for a date, which JSON does not have.
fn quote_time(line: &str) -> String {
    match line.rsplit_once(": ") {
        Some((key, time)) if time.parse::<jiff::Timestamp>().is_ok() => format!("{key}: '{time}'"),
        _ => line.to_owned(),
    }
}

fn document() -> Value {
    let examples = examples::all();
    let (mut paths, mut schemas, mut views) = (Map::new(), BTreeMap::new(), Vec::new());
    view::include::<Document>(&mut views);
    let mut tags = Vec::new();
    for operation in routes::all().operations {
        let route = operation.route;
        let tag = json!({"name": operation.tag});
        if !tags.contains(&tag) {
            tags.push(tag);
        }
        let described = operation.describe(examples.get(route.name), &mut schemas, &mut views);
        paths.entry(route.path).or_insert(json!({}))[route.method.to_lowercase()] = described;
    }
    schemas.extend(views.into_iter().map(|(name, schema)| (name, json!(schema))));
    for (name, about, ids) in [
        ("Skill", "What a fight is fought with. Each world's catalog has its own.", SKILL_IDS),
        (
            "CreatureType",
            "The type of a creature or a move. Each world's catalog has its own.",
            TYPE_IDS,
        ),
    ] {
        schemas.insert(name.into(), json!({"type": "string", "description": about, "enum": ids}));
    }
    open_enums(&mut schemas);
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tiltyard",
            "version": env!("CARGO_PKG_VERSION"),
            "description": ABOUT,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "security": [{}, {"token": []}],
        "tags": tags,
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "parameters": operation::shared_parameters(),
            "headers": operation::shared_headers(),
            "schemas": schemas,
        },
    })
}

/// Lets enums take any string, because a generated client throws on a value that it does not know.
fn open_enums(schemas: &mut BTreeMap<String, Value>) {
    for (name, schema) in schemas {
        if name == "UnknownEvent" {
            schema["properties"]["type"]["not"] = json!({"enum": EventType::ALL});
        } else if let Some(known) = schema.get("enum").filter(|_| !CLOSED.contains(&name.as_str()))
        {
            let description = schema["description"].as_str().unwrap_or("More may be added.");
            let either = json!([{"type": "string", "enum": known}, {"type": "string"}]);
            *schema = json!({"description": description, "anyOf": either});
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use operation::Operation;

    #[test]
    fn openapi_yaml_is_up_to_date() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
        if std::env::var_os("UPDATE_OPENAPI").is_some() {
            std::fs::write(path, yaml(&Catalog::classic())).unwrap();
        }
        let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            stored == yaml(&Catalog::classic()),
            "openapi.yaml is stale: run `UPDATE_OPENAPI=1 cargo test --lib openapi`"
        );
    }

    #[test]
    fn every_route_has_a_description_and_every_answer_an_example() {
        let examples = examples::all();
        for Operation { route, .. } in routes::all().operations {
            assert_ne!(route.description, route.summary, "{}", route.name);
            assert!(route.status == 204 || examples.contains_key(route.name), "{}", route.name);
        }
    }

    #[test]
    fn enums_are_documented_as_they_are_spelled() {
        let document: Value = serde_json::from_str(&json(&Catalog::classic())).unwrap();
        let schemas = document["components"]["schemas"].as_object().unwrap();
        assert_eq!(
            schemas["Kind"]["enum"],
            json!(["fighter", "wizard", "warrior", "knight_errant"])
        );
        let sets = schemas.values().map(|schema| schema.pointer("/anyOf/0").unwrap_or(schema));
        for word in sets.filter_map(|schema| schema["enum"].as_array()).flatten() {
            assert!(!word.as_str().unwrap().contains(char::is_uppercase), "{word}");
        }
    }

    #[test]
    fn every_reference_resolves() {
        let document = document();
        for reference in json(&Catalog::classic()).split("\"$ref\":\"#").skip(1) {
            let pointer = reference.split('"').next().unwrap();
            assert!(document.pointer(pointer).is_some(), "{pointer}");
        }
    }
}
