//! A receipt is a command's output, stored under its idempotency key in the command's own commit.

use bytes::Bytes;
use serde_json::Value;

use crate::rules::{Name, stored};
use crate::world::{Erase, Id, Output, Time, codec};

/// A hash of the caller and their key.
pub type ReceiptKey = [u8; 16];

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Receipt {
        #[n(0), with = "codec"] pub at: Time,
        #[n(1), with = "codec"] pub key: ReceiptKey,
        /// A hash of the request.
        #[n(2), with = "codec"] pub request: [u8; 16],
        /// The command's last event.
        #[n(3)] pub seq: u64,
        #[n(4)] pub answer: StoredResponse,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum StoredResponse {
        /// From format 1: the location, a line feed, and the body.
        #[n(0)] Rendered(#[with = "codec"] Bytes),
        /// It is rendered again for each replay.
        #[n(1)] Output(Output),
    }
}

impl Receipt {
    pub fn expires_at(&self) -> Time {
        self.at.plus_seconds(Time::SECONDS_IN_A_DAY)
    }
}

impl Erase for Receipt {
    fn erase(&mut self, subjects: &[Id]) {
        match &mut self.answer {
            _ if subjects.is_empty() => {}
            StoredResponse::Output(output) => output.erase(subjects),
            StoredResponse::Rendered(bytes) => {
                let text = String::from_utf8_lossy(bytes);
                let Some((location, body)) = text.split_once('\n') else { return };
                // A rendered response does not say whose each name is, so every name is erased. A
                // response about a battle has no owner ids, so it is always erased.
                let has_no_owners = !body.contains("\"owner\":");
                if (has_no_owners || subjects.iter().any(|id| body.contains(&id.to_string())))
                    && let Ok(mut json) = serde_json::from_str(body)
                {
                    erase_all_words(&mut json, false);
                    *bytes = format!("{location}\n{json}").into();
                }
            }
        }
    }
}

fn erase_all_words(json: &mut Value, is_worded: bool) {
    const WORDED: [&str; 5] = ["name", "species", "reason", "summary", "messages"];
    match json {
        Value::String(text) if is_worded => *text = Name::erased().to_string(),
        Value::Array(items) => items.iter_mut().for_each(|item| erase_all_words(item, is_worded)),
        Value::Object(fields) => {
            fields
                .iter_mut()
                .for_each(|(key, value)| erase_all_words(value, WORDED.contains(&key.as_str())));
        }
        _ => {}
    }
}
