//! `Idempotency-Key`: scopes the key to its caller, and hashes the request to recognize a repeat.

use axum::http::HeaderName;
use axum::http::request::Parts;
use sha2::{Digest, Sha256};

use crate::http::api::input::{self, Json};
use crate::http::api::problem::{Code, Problem};
use crate::store::ReceiptKey;
use crate::world::{Caller, JsonPatch};

const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

pub struct IdempotencyKey {
    key: String,
    pub request: [u8; 16],
}

impl IdempotencyKey {
    pub fn of(head: &Parts, body: &Json, seals_skill: bool) -> Result<Option<Self>, Problem> {
        let Some(value) = input::header(&head.headers, IDEMPOTENCY_KEY)? else { return Ok(None) };
        let quoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let key = quoted.unwrap_or(value);
        if !(1..=255).contains(&key.chars().count()) {
            return Err(Problem::new(
                Code::InvalidHeader,
                "Idempotency-Key must be 1 to 255 characters long.",
            ));
        }
        let mut request = Sha256::new();
        hash_text(&mut request, head.method.as_str());
        hash_text(&mut request, &head.uri.path().to_ascii_lowercase());
        // Secrets are left out of the hash. Otherwise a guest could guess one by reusing another
        // guest's key until the request was replayed.
        hash_json(&mut request, body, if seals_skill { "skill" } else { "skills" });
        Ok(Some(Self { key: key.to_owned(), request: truncate(request) }))
    }

    /// Guests count as one caller.
    pub fn of_caller(&self, caller: Caller) -> ReceiptKey {
        let mut key = Sha256::new();
        hash_text(&mut key, &caller.id().map(|id| id.to_string()).unwrap_or_default());
        hash_text(&mut key, &self.key);
        truncate(key)
    }
}

/// Hashes a validated body, ignoring its spacing, its key order and the field named `secret`. These
/// hashes are stored, so their input must not change.
fn hash_json(hash: &mut Sha256, json: &Json, secret: &str) {
    match json {
        Json::Object(fields) => {
            let counts =
                |(name, value): &&(_, Json)| name != secret && !matches!(value, Json::Null);
            let mut fields: Vec<_> = fields.iter().filter(counts).collect();
            fields.sort_by_key(|(name, _)| name);
            hash.update((fields.len() as u64).to_le_bytes());
            for (name, value) in fields {
                hash_text(hash, name);
                hash_json(hash, value, secret);
            }
        }
        Json::Text(value) | Json::Parameter(value) => hash_text(hash, value),
        // An app's data has no secret, and a null in it has a meaning.
        Json::Exact(text) => hash_text(hash, JsonPatch::canonical(text).as_deref().unwrap_or(text)),
        Json::Number(number) if number.fract() != 0.0 => hash.update(number.to_le_bytes()),
        Json::Number(number) => hash.update((*number as i64).to_le_bytes()),
        Json::Flag(flag) => hash.update([u8::from(*flag)]),
        Json::List(items) => {
            hash.update((items.len() as u64).to_le_bytes());
            items.iter().for_each(|item| hash_json(hash, item, secret));
        }
        Json::Null => {}
    }
}

fn hash_text(hash: &mut Sha256, text: &str) {
    hash.update((text.len() as u64).to_le_bytes());
    hash.update(text);
}

fn truncate(hash: Sha256) -> [u8; 16] {
    let digest = hash.finalize();
    std::array::from_fn(|index| digest[index])
}
