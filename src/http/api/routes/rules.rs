//! Changing the rules, and what each of them means.

use serde_json::json;

use super::prelude::*;
use crate::http::api::input::{Field, FieldErrors, Form, Json, field_error};
use crate::http::api::problem::FieldError;
use crate::rules::{Amendment, Ruleset, Setting, Value};
use crate::world::commands::AmendRules;

impl Field for Amendment {
    fn read(json: &Json) -> Result<Self, FieldErrors> {
        let Json::Object(fields) = json else { return field_error("must be a JSON object") };
        let mut amendment = Self::default();
        flatten("", fields, &mut amendment)?;
        Ok(amendment)
    }

    fn schema() -> serde_json::Value {
        let about = "What a ruleset file holds, as JSON: any of the keys of `GET /rules`. With `extends`, \
                     it starts again from that built-in ruleset.";
        json!({"type": "object", "description": about, "required": [], "additionalProperties": true})
    }
}

impl Form for Amendment {
    const NAME: &'static str = "RulesAmendment";
}

fn flatten(
    prefix: &str,
    fields: &[(std::borrow::Cow<str>, Json)],
    amendment: &mut Amendment,
) -> Result<(), FieldErrors> {
    for (name, json) in fields {
        let key = format!("{prefix}{}", name.chars().take(100).collect::<String>());
        let value = match json {
            Json::Null => continue,
            Json::Object(inner) if Amendment::is_table(&key) => {
                flatten(&format!("{key}."), inner, amendment)?;
                continue;
            }
            Json::Number(number) => Value::Number(*number),
            Json::Flag(flag) => Value::Flag(*flag),
            Json::Text(text) => Value::Text(text.to_string()),
            _ => Value::Other,
        };
        if amendment.names(&key) {
            return Err(vec![FieldError {
                pointer: format!("/{}", key.replace('.', "/")),
                detail: "is repeated".into(),
            }]);
        }
        amendment.0.push(Setting { key, value });
        // No ruleset has so many keys, so one of these is refused as unknown.
        if amendment.0.len() > 200 {
            break;
        }
    }
    Ok(())
}

pub fn explanations() -> serde_json::Value {
    Ruleset::explanations().into_iter().collect()
}

pub fn add(api: &mut Api) {
    api.add(
        Route::service("/rules/explanations", "getRuleExplanations", "Read what each rule means")
            .about("An object from each dotted key of a ruleset to a sentence or two about it."),
        async |_, Nothing {}| {
            Ok(ApiResponse::<()>::text("application/json", explanations().to_string()))
        },
    );
    api.add(
        Route::edit("/rules", "editRules", "Change the rules").about(
            "For the admin. A world that is `invite`, `closed` or `private` stays so unless the body names that key.",
        ),
        async |call: Call, amendment: Amendment| {
            let before = call.engine().peek(|world| world.rules().entry).await;
            call.act(AmendRules(amendment), |change| {
                change.changes.iter().for_each(|it| tracing::info!("the rules change: {it}"));
                let (access, private) = (change.rules.entry.access, change.rules.entry.private);
                if access < before.access || before.private && !private {
                    tracing::warn!(%access, private, "the world is now more open than it was");
                }
                view::RulesChange::from(change)
            })
            .await
        },
    );
}
