//! The records of plain values and containers.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

use super::Stored;
use crate::rules::{Name, Ruleset, Skills};
use crate::world::{Id, Time, TokenHash};

macro_rules! values {
    ($($type:ty as $record:ty: $to:expr, $from:expr;)+) => {$(
        impl Stored for $type {
            type Record = $record;

            fn to_record(&self) -> $record {
                ($to as fn(&Self) -> $record)(self)
            }

            fn from_record(record: $record) -> Result<Self, String> {
                ($from as fn($record) -> Result<Self, String>)(record)
            }
        }
    )+};
    ($($type:ty),+) => { values! { $($type as $type: Clone::clone, Ok;)+ } };
}

values!(bool, u16, u32, u64, i32, i64, Arc<str>);
values! {
    Id as IdRecord: |id| IdRecord(*id), |record| Ok(record.0);
    Time as u64: |time| time.millis(), |millis| Ok(Time::from_millis(millis));
    Name as Arc<str>: Name::shared, |name| Ok(Name::trusted(name));
    Bytes as Blob: |bytes| Blob(bytes.clone()), |blob| Ok(blob.0);
    [u8; 16] as Blob: |bytes| Blob::of(bytes), Blob::exactly;
    TokenHash as Blob: |hash| Blob::of(&hash.0), |blob| blob.exactly().map(TokenHash);
    // As text, so that a ruleset stored before a key existed reads with that key's classic value.
    Arc<Ruleset> as String: |rules| rules.to_toml(),
        |text| Ruleset::from_toml(&text).map(Arc::new).map_err(|error| format!("ruleset {error}"));
}

/// Skill levels. Like every record, it has no `Debug`.
#[derive(Serialize, Deserialize)]
pub struct SecretLevels([u8; 4]);

impl Stored for Skills {
    type Record = SecretLevels;

    #[expect(clippy::disallowed_methods, reason = "this is the one way out")]
    fn to_record(&self) -> SecretLevels {
        SecretLevels(self.reveal_for_storage())
    }

    fn from_record(record: SecretLevels) -> Result<Self, String> {
        Skills::new(record.0).ok_or_else(|| "a skill level is out of range".into())
    }
}

impl<T: Stored> Stored for Option<T> {
    type Record = Option<T::Record>;

    fn to_record(&self) -> Self::Record {
        self.as_ref().map(T::to_record)
    }

    fn from_record(record: Self::Record) -> Result<Self, String> {
        record.map(T::from_record).transpose()
    }
}

impl<T: Stored> Stored for Box<T> {
    type Record = T::Record;

    fn to_record(&self) -> Self::Record {
        T::to_record(self)
    }

    fn from_record(record: Self::Record) -> Result<Self, String> {
        T::from_record(record).map(Box::new)
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Record = Vec<T::Record>;

    fn to_record(&self) -> Self::Record {
        self.iter().map(T::to_record).collect()
    }

    fn from_record(record: Self::Record) -> Result<Self, String> {
        record.into_iter().map(T::from_record).collect()
    }
}

impl<T: Stored> Stored for [T; 2] {
    type Record = [T::Record; 2];

    fn to_record(&self) -> Self::Record {
        self.each_ref().map(T::to_record)
    }

    fn from_record([first, second]: Self::Record) -> Result<Self, String> {
        Ok([T::from_record(first)?, T::from_record(second)?])
    }
}

/// 16 bytes in a store, and the usual text in an export.
pub struct IdRecord(Id);

impl Serialize for IdRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            self.0.uuid().as_bytes().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for IdRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let id = Id::parse(&String::deserialize(deserializer)?);
            id.map(Self).ok_or_else(|| D::Error::custom("an id must be a UUID"))
        } else {
            Ok(Self(Id::from_uuid(Uuid::from_bytes(Deserialize::deserialize(deserializer)?))))
        }
    }
}

/// Bytes in a store, and base64 in an export.
pub struct Blob(Bytes);

impl Blob {
    fn of(bytes: &[u8]) -> Self {
        Self(Bytes::copy_from_slice(bytes))
    }

    fn exactly<const N: usize>(self) -> Result<[u8; N], String> {
        self.0[..].try_into().map_err(|_| format!("a hash must be {N} bytes long"))
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
        } else {
            serializer.serialize_bytes(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
            bytes.map(|bytes| Self(bytes.into())).map_err(|_| D::Error::custom("expected base64"))
        } else {
            <&[u8]>::deserialize(deserializer).map(Self::of)
        }
    }
}
