//! Writing records as CBOR, and reading them back. Each type declares its own stored form, with
//! `stored!`.

use minicbor::{Decode, Decoder, Encode};

use crate::store::error::{Result, StoreError};
use crate::world::Id;

pub fn encode(record: &(impl Encode<()> + ?Sized), bytes: &mut Vec<u8>) {
    minicbor::encode(record, bytes).expect("a Vec takes any record");
}

/// Reads one record off the front of `bytes`. The row has passed its checksum, so a record that
/// cannot be decoded is reported as unknown and not as damaged.
pub fn decode<'b, T: Decode<'b, ()>>(bytes: &mut &'b [u8]) -> Result<T> {
    let mut decoder = Decoder::new(bytes);
    let record = decoder.decode().map_err(StoreError::unknown_record)?;
    *bytes = &bytes[decoder.position()..];
    Ok(record)
}

pub fn decode_all<'b, T: Decode<'b, ()>>(mut bytes: &'b [u8]) -> Result<Vec<T>> {
    let mut all = Vec::new();
    while !bytes.is_empty() {
        all.push(decode(&mut bytes)?);
    }
    Ok(all)
}

/// Whether an event's record lists one of `subjects`. It reads only the fields before `what`.
pub fn event_concerns(record: &[u8], subjects: &[Id]) -> Result<bool> {
    let mut decoder = Decoder::new(record);
    let mut listed = || -> Result<Vec<Id>, minicbor::decode::Error> {
        decoder.array()?;
        let (_seq, _at, _type) = (decoder.u64()?, decoder.u64()?, decoder.u32()?);
        decoder.decode()
    };
    Ok(listed().map_err(StoreError::unknown_record)?.iter().any(|id| subjects.contains(id)))
}

/// The first bytes of a row of events or receipts. No row of format 1 starts with them, so a
/// rewritten row can be told from the format 1 rows around it.
pub const ROW_MARK: [u8; 2] = [0, 2];
