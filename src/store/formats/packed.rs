//! The bytes of a row of events or of receipts.
//!
//! A row holds consecutive records, each prefixed with its length. Its key is the number of its last
//! record, and it never spans two blocks. It is compressed as a whole, because its records repeat
//! the same ids and names.

use minicbor::bytes::ByteSlice;

use super::records::{ROW_MARK, decode, encode};
use crate::store::error::{Result, StoreError};

/// Records are indexed in blocks of this many: block `n` starts at number `n * BLOCK`.
pub const BLOCK: u64 = 64;

/// LZ4's greatest compression ratio, which bounds the memory for decompressing a row.
const GREATEST_RATIO: usize = 255;

/// Compresses length-prefixed `records` into a row.
pub fn pack(records: &[u8]) -> Vec<u8> {
    let mut row = ROW_MARK.to_vec();
    encode(&records.len(), &mut row);
    row.extend(lz4_flex::compress(records));
    row
}

/// Decodes those records of a row that are `wanted`, by number. `bytes` is what follows its mark.
pub fn unpack<T>(
    last: u64,
    mut bytes: &[u8],
    wanted: impl Fn(u64) -> bool,
    read: impl Fn(u64, &[u8]) -> Result<T>,
) -> Result<Vec<T>> {
    let length = decode::<usize>(&mut bytes)?.min(bytes.len() * GREATEST_RATIO);
    let unpacked = lz4_flex::decompress(bytes, length).map_err(StoreError::unknown_record)?;
    let (mut rest, mut records) = (&unpacked[..], Vec::new());
    while !rest.is_empty() {
        records.push(&decode::<&ByteSlice>(&mut rest)?[..]);
    }
    pick(last, records, wanted, read)
}

pub fn pick<T>(
    last: u64,
    records: Vec<&[u8]>,
    wanted: impl Fn(u64) -> bool,
    decode: impl Fn(u64, &[u8]) -> Result<T>,
) -> Result<Vec<T>> {
    let first = (last + 1).checked_sub(records.len() as u64).ok_or_else(|| misplaced(last))?;
    let numbered = (first..).zip(records).filter(|&(number, _)| wanted(number));
    numbered.map(|(number, record)| decode(number, record)).collect()
}

pub fn misplaced(last: u64) -> StoreError {
    StoreError::damaged(format!("the records up to {last} are out of place"))
}
