//! The stored form of everything. A store holds records as CBOR, and an export as JSON.
//!
//! `format.rs` is the format. The other files convert between it and the world's types, which are
//! therefore free to change.

mod contests;
mod entities;
mod events;
#[rustfmt::skip]
pub mod format;
mod hosting;
mod receipts;
mod tournaments;
pub mod values;

use minicbor::{Decode, Decoder, Encode};

pub use events::event_concerns;

use super::{Result, StoreError};

/// Rises with every field, variant, word or ruleset key that is added. A store carries the highest
/// that has written to it, and a release with a lower one turns it away: CBOR would skip a field
/// that the release does not know, and it would then be lost when the record is next written.
pub const REVISION: u32 = 2;

/// A type of the world's that has a record.
pub trait Stored {
    type Record: Encode<()> + for<'b> Decode<'b, ()>;

    fn to_record(&self) -> Self::Record;

    fn from_record(record: Self::Record) -> Self;
}

pub fn encode<T: Stored>(value: &T, bytes: &mut Vec<u8>) {
    put(&value.to_record(), bytes);
}

/// Reads one value off the front of `bytes`.
pub fn decode<T: Stored>(bytes: &mut &[u8]) -> Result<T> {
    take(bytes).map(T::from_record)
}

pub fn decode_all<T: Stored>(mut bytes: &[u8]) -> Result<Vec<T>> {
    let mut all = Vec::new();
    while !bytes.is_empty() {
        all.push(decode(&mut bytes)?);
    }
    Ok(all)
}

pub fn put(record: &(impl Encode<()> + ?Sized), bytes: &mut Vec<u8>) {
    minicbor::encode(record, bytes).expect("a Vec takes any record");
}

/// Its row has passed a checksum, so a record that cannot be read is not damaged but unknown.
pub fn take<'b, T: Decode<'b, ()>>(bytes: &mut &'b [u8]) -> Result<T> {
    let mut decoder = Decoder::new(bytes);
    let record = decoder.decode().map_err(StoreError::unknown_record)?;
    *bytes = &bytes[decoder.position()..];
    Ok(record)
}

/// What a row of history starts with. No row of format 1 does, so one that is written again, among
/// rows that are not, says so itself.
pub const ROW_MARK: [u8; 2] = [0, 2];
