//! A bearer token in plain text. The server stores only its hash.

use base64::prelude::*;

use super::{Field, FieldErrors, Json, field_error};
use crate::rules::Catalog;
use crate::world::TokenHash;

const PREFIX: &str = "tilt_";

/// `tilt_`, and 256 bits in base64url.
pub struct Secret(String);

impl Secret {
    pub fn random() -> Self {
        Self(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.0
    }
}

impl Field for Secret {
    fn read(value: &Json, _: &Catalog) -> Result<Self, FieldErrors> {
        let text = value.as_text().unwrap_or_default();
        let bits = text.strip_prefix(PREFIX).and_then(|it| BASE64_URL_SAFE_NO_PAD.decode(it).ok());
        match bits {
            Some(bits) if bits.len() == 32 => Ok(Self(text.into())),
            _ => field_error(format!(
                "must be {PREFIX} and then 32 random bytes in base64url, unpadded"
            )),
        }
    }

    fn schema() -> serde_json::Value {
        serde_json::json!({"type": "string", "pattern": "^tilt_[A-Za-z0-9_-]{42}[AEIMQUYcgkosw048]$"})
    }
}
