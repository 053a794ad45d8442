//! The stored form of everything. A store holds records as postcard, and an export as JSON.
//!
//! `format.rs` is the format: postcard goes by position, so nothing there may be reordered, and
//! only a variant at the end of an enum may be added without a migration.

mod format;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, StoreError};

/// A type that has a record of its own, so that it can change without changing the format.
pub trait Stored: Sized {
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    fn from_record(record: Self::Record) -> Result<Self, String>;
}

pub type Record<T> = <T as Stored>::Record;

pub fn encode<T: Stored>(value: &T, bytes: &mut Vec<u8>) {
    put(&value.to_record(), bytes);
}

/// Reads one value off the front of `bytes`.
pub fn decode<T: Stored>(bytes: &mut &[u8]) -> Result<T> {
    T::from_record(take(bytes)?).map_err(StoreError::damaged)
}

pub fn decode_all<T: Stored>(mut bytes: &[u8]) -> impl Iterator<Item = Result<T>> {
    std::iter::from_fn(move || {
        (!bytes.is_empty()).then(|| decode(&mut bytes).inspect_err(|_| bytes = &[]))
    })
}

pub fn put(value: &impl Serialize, bytes: &mut Vec<u8>) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes))
        .expect("a record has a known length, and a Vec takes any");
}

pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T> {
    let (value, rest) = postcard::take_from_bytes(bytes)
        .map_err(|error| StoreError::damaged(format!("a record cannot be read: {error}")))?;
    *bytes = rest;
    Ok(value)
}

/// Gives each struct a record with these fields, in this order.
macro_rules! structs {
    ($($type:ty { $($field:ident: $field_type:ty),+ $(,)? })+) => {$(const _: () = {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Fields { $($field: Record<$field_type>),+ }

        impl Stored for $type {
            type Record = Fields;

            fn to_record(&self) -> Fields {
                Fields { $($field: self.$field.to_record()),+ }
            }

            fn from_record(record: Fields) -> Result<Self, String> {
                Ok(Self { $($field: Stored::from_record(record.$field)?),+ })
            }
        }
    };)+};
}

/// Gives each enum a record with these variants, in this order.
macro_rules! enums {
    ($($type:ty { $(
        $variant:ident $(($inner:ident: $inner_type:ty))? $({ $($field:ident: $field_type:ty),+ })?
    ),+ $(,)? })+) => {$(const _: () = {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a record lives only on its way to or from bytes")]
        pub enum Variants {
            $($variant $((Record<$inner_type>))? $({ $($field: Record<$field_type>),+ })?),+
        }

        impl Stored for $type {
            type Record = Variants;

            fn to_record(&self) -> Variants {
                match self {$(
                    Self::$variant $(($inner))? $({ $($field),+ })? =>
                        Variants::$variant $(($inner.to_record()))? $({ $($field: $field.to_record()),+ })?
                ),+}
            }

            fn from_record(record: Variants) -> Result<Self, String> {
                Ok(match record {$(
                    Variants::$variant $(($inner))? $({ $($field),+ })? =>
                        Self::$variant $((Stored::from_record($inner)?))? $({ $($field: Stored::from_record($field)?),+ })?
                ),+})
            }
        }
    };)+};
}

use {enums, structs};
