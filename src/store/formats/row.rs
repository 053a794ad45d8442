//! A row, and the checksum at its end.

use crate::store::error::{Result, StoreError};

/// A key and its bytes.
pub type Row = (u64, Vec<u8>);

/// The checksum covers the key, so that a row under the wrong key is detected too.
fn checksum(key: u64, data: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new();
    sum.update(&key.to_le_bytes());
    sum.update(data);
    sum.finalize().to_le_bytes()
}

pub fn with_checksum(key: u64, mut data: Vec<u8>) -> Row {
    data.extend(checksum(key, &data));
    (key, data)
}

pub fn verify_checksum(table: &str, (key, mut data): Row) -> Result<Row> {
    match data.split_last_chunk() {
        Some((body, sum)) if *sum == checksum(key, body) => {
            data.truncate(body.len());
            Ok((key, data))
        }
        _ => Err(StoreError::damaged(format!("row {key} of the {table} table fails its checksum"))),
    }
}
