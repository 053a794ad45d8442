//! A game, or a change to one, in a request's body.

use indexmap::IndexMap;
use serde_json::json;

use super::{Field, FieldErrors, Form, Json, field_error};
use crate::http::api::problem::FieldError;
use crate::rules::source::{Node, Value};
use crate::rules::{Amendment, Catalog, Game};

/// More than any game of 2 MiB has. It bounds the memory that a body of tiny values could take.
const MOST_VALUES: usize = 300_000;

impl Field for Amendment {
    fn read(json: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        match json {
            Json::Object(_) => node(json, &mut { MOST_VALUES }).map(Self::from),
            _ => field_error("must be a JSON object"),
        }
    }

    fn schema() -> serde_json::Value {
        let about = "What a game file holds, as JSON: any of the keys of `GET /rules`, and any of the tables of \
                     `GET /catalog`. With `extends`, it starts again from that built-in game. Or it is \
                     `{\"file\": TEXT}`, with a whole game file in TOML.";
        json!({"type": "object", "description": about, "required": [], "additionalProperties": true})
    }
}

impl Form for Amendment {
    const NAME: &'static str = "RulesAmendment";
}

fn node(json: &Json, room: &mut usize) -> Result<Node, FieldErrors> {
    *room = room.checked_sub(1).map_or_else(|| field_error("is one value too many"), Ok)?;
    Ok(Node::from(match json {
        Json::Number(number) => Value::Number(*number),
        Json::Flag(flag) => Value::Flag(*flag),
        Json::Text(text) => Value::Text(text.to_string()),
        Json::List(items) => {
            Value::List(items.iter().map(|it| node(it, room)).collect::<Result<_, _>>()?)
        }
        Json::Object(fields) => {
            let mut table = IndexMap::new();
            for (name, json) in fields.iter().filter(|(_, json)| !matches!(json, Json::Null)) {
                let inside = |it: FieldError| {
                    let name: String = name.chars().take(100).collect();
                    FieldError { pointer: format!("/{name}{}", it.pointer), ..it }
                };
                let inner = match table.contains_key(&**name) {
                    true => field_error("is repeated"),
                    false => node(json, room),
                };
                table.insert(
                    name.to_string(),
                    inner.map_err(|it| Vec::from_iter(it.into_iter().map(inside)))?,
                );
            }
            Value::Table(table.into())
        }
        _ => Value::Other,
    }))
}

/// A built-in game's name, or an amendment.
pub struct NamedGame(pub Amendment);

impl Field for NamedGame {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        match value.as_text().filter(|name| Game::BUILT_IN.contains(name)) {
            Some(name) => Ok(Self(json!({"extends": name}).into())),
            None if matches!(value, Json::Object(_)) => Amendment::read(value, catalog).map(Self),
            None => field_error(format!("must be {}, or an object", Game::BUILT_IN.join(", "))),
        }
    }

    fn schema() -> serde_json::Value {
        json!({"oneOf": [{"type": "string", "enum": Game::BUILT_IN}, Amendment::schema()]})
    }
}
