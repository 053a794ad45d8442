//! The stored forms of plain values: compact in a store, and readable in an export.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use minicbor::decode::Error as DecodeError;
use minicbor::encode::{Error as EncodeError, Write};
use minicbor::{Decode, Decoder, Encode, Encoder};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

use crate::rules::tournament::Format;
use crate::rules::{
    Access, AttackResult, Effect, Element, Kind, Name, Ruleset, Shortfall, Side, Skill, Skills,
    Terms, Word,
};
use crate::world::{
    BattleKind, BattleStatus, Ending, EventType, Id, MatchStatus, Obstacle, Repeat,
    TournamentStatus,
};

type Encoded<W> = Result<(), EncodeError<<W as Write>::Error>>;

impl<C> Encode<C> for Id {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.bytes(self.uuid().as_bytes())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Id {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        decoder.decode().map(|Hash(bytes)| Self::from_uuid(Uuid::from_bytes(bytes)))
    }
}

/// Text in an export, and 16 bare bytes in a store of format 1.
impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let id = Self::parse(&String::deserialize(deserializer)?);
            id.ok_or_else(|| D::Error::custom("an id must be a UUID"))
        } else {
            Ok(Self::from_uuid(Uuid::from_bytes(Deserialize::deserialize(deserializer)?)))
        }
    }
}

impl<C> Encode<C> for Name {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.str(self.as_str())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Name {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        decoder.str().map(Self::trusted)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::trusted)
    }
}

fn numbered<T: Word>(number: u32) -> Option<T> {
    T::ALL.get(number as usize).copied()
}

fn deserialize_word<'de, T: Word, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let word = if deserializer.is_human_readable() {
        let spelling = String::deserialize(deserializer)?;
        T::ALL.iter().copied().find(|word| word.as_str() == spelling)
    } else {
        numbered(u32::deserialize(deserializer)?)
    };
    word.ok_or_else(|| D::Error::custom(format_args!("expected one of: {}", T::choices())))
}

/// A word is its place in its list in a store, and its spelling in an export. A test pins both.
macro_rules! stored_words {
    ($($word:ty),+) => {
        $(impl<C> Encode<C> for $word {
            fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
                encoder.u32(*self as u32)?.ok()
            }
        }

        impl<'b, C> Decode<'b, C> for $word {
            fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
                numbered(decoder.u32()?).ok_or_else(|| DecodeError::message("an unknown word"))
            }
        }

        impl<'de> Deserialize<'de> for $word {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize_word(deserializer)
            }
        })+

        /// Each list of words that is stored, in its order.
        #[cfg(test)]
        pub fn word_lists() -> Vec<String> {
            vec![$(format!("{}: {}", stringify!($word), <$word>::choices())),+]
        }
    };
}

stored_words!(
    Side,
    Skill,
    Kind,
    Obstacle,
    Element,
    Effect,
    AttackResult,
    BattleKind,
    BattleStatus,
    Ending,
    EventType,
    Access,
    Terms,
    Shortfall,
    Format,
    TournamentStatus,
    MatchStatus,
    Repeat
);

/// Skill levels. Like every record, it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "[u8; 4]", try_from = "[u8; 4]")]
pub struct SecretLevels(pub Skills);

impl From<SecretLevels> for [u8; 4] {
    #[expect(clippy::disallowed_methods, reason = "this is the one way out")]
    fn from(levels: SecretLevels) -> Self {
        levels.0.reveal_for_storage()
    }
}

impl TryFrom<[u8; 4]> for SecretLevels {
    type Error = &'static str;

    fn try_from(levels: [u8; 4]) -> Result<Self, Self::Error> {
        Skills::new(levels).map(Self).ok_or("a skill level is out of range")
    }
}

impl<C> Encode<C> for SecretLevels {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.bytes(&<[u8; 4]>::from(self.clone()))?.ok()
    }
}

impl<'b, C> Decode<'b, C> for SecretLevels {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        Self::try_from(decoder.decode::<Hash<4>>()?.0).map_err(DecodeError::message)
    }
}

/// A ruleset as TOML, so that one stored before a key existed reads with that key's classic value.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rules(pub Arc<Ruleset>);

impl From<Rules> for String {
    fn from(rules: Rules) -> Self {
        rules.0.to_toml()
    }
}

impl TryFrom<String> for Rules {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let rules = Ruleset::from_toml(&text).map_err(|error| format!("ruleset {error}"))?;
        Ok(Self(rules.into()))
    }
}

impl<C> Encode<C> for Rules {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.str(&self.0.to_toml())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Rules {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        Self::try_from(decoder.str()?.to_owned()).map_err(DecodeError::message)
    }
}

/// Bytes in a store, and base64 in an export.
#[derive(Clone)]
pub struct Blob(pub Bytes);

impl<C> Encode<C> for Blob {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.bytes(&self.0)?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Blob {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        decoder.bytes().map(Bytes::copy_from_slice).map(Self)
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
            bytes.map(|bytes| Self(bytes.into())).map_err(|_| D::Error::custom("expected base64"))
        } else {
            <&[u8]>::deserialize(deserializer).map(Bytes::copy_from_slice).map(Self)
        }
    }
}

/// A [`Blob`] of a fixed length.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "Blob", try_from = "Blob")]
pub struct Hash<const N: usize>(pub [u8; N]);

impl<const N: usize> From<Hash<N>> for Blob {
    fn from(hash: Hash<N>) -> Self {
        Self(Bytes::copy_from_slice(&hash.0))
    }
}

impl<const N: usize> TryFrom<Blob> for Hash<N> {
    type Error = String;

    fn try_from(blob: Blob) -> Result<Self, String> {
        blob.0[..].try_into().map(Self).map_err(|_| format!("a hash must be {N} bytes long"))
    }
}

impl<C, const N: usize> Encode<C> for Hash<N> {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.bytes(&self.0)?.ok()
    }
}

impl<'b, C, const N: usize> Decode<'b, C> for Hash<N> {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        let bytes = decoder.bytes()?.try_into();
        bytes.map(Self).map_err(|_| DecodeError::message("bytes of the wrong length"))
    }
}
