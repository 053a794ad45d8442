//! The stored forms of plain values: compact in a store, and readable in an export.
//!
//! A field marked `with = "codec"` is stored as what [`Convert`] makes of it. `Time` and the others
//! that need this have no stored form of their own, so a forgotten mark does not compile.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use minicbor::decode::Error as DecodeError;
use minicbor::encode::{Error as EncodeError, Write};
use minicbor::{Decode, Decoder, Encode, Encoder};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

use crate::rules::catalog::{Figure, ItemId, MoveId, RegionId, SpeciesId};
use crate::rules::teams::{Choice, Hand, Matchup, StepKind, Style};
use crate::rules::tournament::{DecidedBy, Format};
use crate::rules::{
    Access, AttackResult, Catalog, CatalogId, Effect, Element, Kind, Name, NameKey, Ruleset,
    Shortfall, Side, Skill, Skills, Terms, Word,
};
use crate::world::{
    Ban, BattleKind, BattleStatus, Ending, EventType, Id, MatchStatus, Obstacle, RankKey, Repeat,
    Rivals, Role, Time, TokenHash, TokenKind, TournamentStatus,
};

pub type Encoded<W> = Result<(), EncodeError<<W as Write>::Error>>;

/// A value that is stored as another type.
pub trait Convert {
    type Stored: Encode<()> + for<'b> Decode<'b, ()> + Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Stored;

    fn from_stored(stored: Self::Stored) -> Self;
}

pub fn encode<C, T: Convert, W: Write>(it: &T, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
    encoder.encode(it.to_stored())?.ok()
}

pub fn decode<C, T: Convert>(decoder: &mut Decoder, _: &mut C) -> Result<T, DecodeError> {
    decoder.decode().map(T::from_stored)
}

/// Whether it is stored as null, and so is left out at the end of a record.
pub fn is_nil<T: Convert>(it: &T) -> bool {
    it.to_stored().is_nil()
}

/// What a field that was left out reads as, if it may be left out.
pub fn nil<T: Convert>() -> Option<T> {
    T::Stored::nil().map(T::from_stored)
}

pub fn serialize<T: Convert, S: Serializer>(it: &T, serializer: S) -> Result<S::Ok, S::Error> {
    it.to_stored().serialize(serializer)
}

pub fn deserialize<'de, T: Convert, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::Stored::deserialize(deserializer).map(T::from_stored)
}

/// For types that hold a secret. They are declared with `#[serde(remote = "Self")]`, which gives
/// them a `serialize` function for exports but not the `Serialize` trait, so no response can hold one.
macro_rules! secret {
    ($($type:ty),+) => {$(
        static_assertions::assert_not_impl_any!($type: serde::Serialize);

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::deserialize(deserializer)
            }
        }
    )+};
}
pub(super) use secret;

secret!(Hand, Choice);

impl<T: Convert> Convert for Option<T> {
    type Stored = Option<T::Stored>;

    fn to_stored(&self) -> Self::Stored {
        self.as_ref().map(T::to_stored)
    }

    fn from_stored(stored: Self::Stored) -> Self {
        stored.map(T::from_stored)
    }
}

impl<T: Convert> Convert for Vec<T> {
    type Stored = Vec<T::Stored>;

    fn to_stored(&self) -> Self::Stored {
        self.iter().map(T::to_stored).collect()
    }

    fn from_stored(stored: Self::Stored) -> Self {
        stored.into_iter().map(T::from_stored).collect()
    }
}

/// Milliseconds since 1970.
impl Convert for Time {
    type Stored = u64;

    fn to_stored(&self) -> Self::Stored {
        self.millis()
    }

    fn from_stored(millis: Self::Stored) -> Self {
        Self::from_millis(millis)
    }
}

/// Milliseconds, or null for none.
impl Convert for Duration {
    type Stored = Option<u64>;

    fn to_stored(&self) -> Self::Stored {
        Some(self.as_millis() as u64).filter(|&millis| millis > 0)
    }

    fn from_stored(millis: Self::Stored) -> Self {
        Self::from_millis(millis.unwrap_or(0))
    }
}

/// False is null, so a flag can be added to a record that has been released.
impl Convert for bool {
    type Stored = Option<bool>;

    fn to_stored(&self) -> Self::Stored {
        self.then_some(true)
    }

    fn from_stored(stored: Self::Stored) -> Self {
        stored.unwrap_or(false)
    }
}

/// An ordinary role is null.
impl Convert for Role {
    type Stored = Option<Role>;

    fn to_stored(&self) -> Self::Stored {
        Some(*self).filter(|role| role.is_the_houses())
    }

    fn from_stored(stored: Self::Stored) -> Self {
        stored.unwrap_or_default()
    }
}

/// A plain token's kind is null.
impl Convert for TokenKind {
    type Stored = Option<TokenKind>;

    fn to_stored(&self) -> Self::Stored {
        Some(*self).filter(|&kind| kind != Self::Plain)
    }

    fn from_stored(stored: Self::Stored) -> Self {
        stored.unwrap_or_default()
    }
}

impl Convert for Rivals {
    type Stored = [Id; 2];

    fn to_stored(&self) -> Self::Stored {
        self.owners()
    }

    fn from_stored(owners: Self::Stored) -> Self {
        Self::new(owners)
    }
}

impl Convert for RankKey {
    type Stored = (i64, Id);

    fn to_stored(&self) -> Self::Stored {
        (self.0.0, self.1)
    }

    fn from_stored((score, id): Self::Stored) -> Self {
        (Reverse(score), id)
    }
}

impl Convert for Arc<str> {
    type Stored = String;

    fn to_stored(&self) -> Self::Stored {
        self.to_string()
    }

    fn from_stored(text: Self::Stored) -> Self {
        text.into()
    }
}

impl Convert for NameKey {
    type Stored = String;

    fn to_stored(&self) -> Self::Stored {
        self.as_str().into()
    }

    fn from_stored(key: Self::Stored) -> Self {
        Self::trusted(&key)
    }
}

impl Convert for Arc<Ruleset> {
    type Stored = Rules;

    fn to_stored(&self) -> Self::Stored {
        Rules(self.clone())
    }

    fn from_stored(rules: Self::Stored) -> Self {
        rules.0
    }
}

impl Convert for Bytes {
    type Stored = Blob;

    fn to_stored(&self) -> Self::Stored {
        Blob(self.clone())
    }

    fn from_stored(blob: Self::Stored) -> Self {
        blob.0
    }
}

impl<const N: usize> Convert for [u8; N] {
    type Stored = Hash<N>;

    fn to_stored(&self) -> Self::Stored {
        Hash(*self)
    }

    fn from_stored(hash: Self::Stored) -> Self {
        hash.0
    }
}

impl Convert for TokenHash {
    type Stored = Hash<32>;

    fn to_stored(&self) -> Self::Stored {
        Hash(self.0)
    }

    fn from_stored(hash: Self::Stored) -> Self {
        Self(hash.0)
    }
}

impl Convert for Ban {
    type Stored = Hash<32>;

    fn to_stored(&self) -> Self::Stored {
        Hash(self.0)
    }

    fn from_stored(hash: Self::Stored) -> Self {
        Self(hash.0)
    }
}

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

/// An enum value is stored as its index, and exported as its spelling. A test pins both.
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
            use itertools::Itertools;
            vec![
                format!("Skill: {}", Skill::CLASSIC.iter().join(", ")),
                format!("Element: {}", Element::CLASSIC.iter().join(", ")),
                $(format!("{}: {}", stringify!($word), <$word>::choices())),+
            ]
        }
    };
}

stored_words!(
    Side,
    Kind,
    Obstacle,
    Effect,
    Figure,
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
    Repeat,
    Matchup,
    StepKind,
    DecidedBy,
    Style,
    TokenKind
);

/// A catalog's id is stored as text. The classic ones are stored as numbers, as they always were.
macro_rules! stored_ids {
    ($($id:ty),+) => {$(
        impl<C> Encode<C> for $id {
            fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
                match self.classic_number() {
                    Some(number) => encoder.u32(number as u32)?.ok(),
                    None => encoder.str(self.as_str())?.ok(),
                }
            }
        }

        impl<'b, C> Decode<'b, C> for $id {
            fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
                let id = match decoder.datatype()? {
                    minicbor::data::Type::String => Self::new(decoder.str()?),
                    _ => Self::CLASSIC.get(decoder.u32()? as usize).copied(),
                };
                id.ok_or_else(|| DecodeError::message(NOT_AN_ID))
            }
        }

        /// Text in an export, and a number in a store of format 1.
        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = match deserializer.is_human_readable() {
                    true => Self::new(&String::deserialize(deserializer)?),
                    false => Self::CLASSIC.get(u32::deserialize(deserializer)? as usize).copied(),
                };
                id.ok_or_else(|| D::Error::custom(NOT_AN_ID))
            }
        }
    )+};
}

stored_ids!(Skill, Element, SpeciesId, MoveId, ItemId, RegionId);

const NOT_AN_ID: &str = "a catalog's id must be 1 to 32 of a-z, 0-9 and _";

/// A catalog as JSON text. It is checked again when it is read.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Tables(Arc<Catalog>);

impl Convert for Arc<Catalog> {
    type Stored = Tables;

    fn to_stored(&self) -> Self::Stored {
        Tables(self.clone())
    }

    fn from_stored(tables: Self::Stored) -> Self {
        tables.0
    }
}

impl From<Tables> for String {
    fn from(tables: Tables) -> Self {
        tables.0.json().into()
    }
}

impl TryFrom<String> for Tables {
    type Error = String;

    fn try_from(json: String) -> Result<Self, String> {
        Catalog::from_stored(&json).map(Self).map_err(|fault| format!("catalog: {fault}"))
    }
}

impl<C> Encode<C> for Tables {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.str(self.0.json())?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Tables {
    fn decode(decoder: &mut Decoder<'b>, _: &mut C) -> Result<Self, DecodeError> {
        Self::try_from(decoder.str()?.to_owned()).map_err(DecodeError::message)
    }
}

pub const OUT_OF_RANGE: &str = "a skill level is out of range";

impl<'de> Deserialize<'de> for Skills {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let skills = match deserializer.is_human_readable() {
            true => Self::new(Vec::<u8>::deserialize(deserializer)?),
            false => Self::new(<[u8; 4]>::deserialize(deserializer)?),
        };
        skills.ok_or_else(|| D::Error::custom(OUT_OF_RANGE))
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
        let rules = Ruleset::from_toml(&text).map_err(|faults| format!("ruleset {}", faults[0]))?;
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
