//! Idempotency records: the answer to a command, stored in the same commit as the command.

use bytes::Bytes;

use super::Result;
use super::connection::Write;
use super::records::{decode, encode};
use super::transaction::{Transaction, seal};
use crate::world::Time;

/// A hash of the caller and their key.
pub type ReceiptKey = [u8; 16];

#[derive(Clone, Debug, PartialEq)]
pub struct Receipt {
    pub at: Time,
    pub key: ReceiptKey,
    /// A hash of what was asked.
    pub request: [u8; 16],
    /// The command's last event.
    pub seq: u64,
    /// Only the HTTP layer reads these.
    pub answer: Bytes,
}

impl Receipt {
    pub fn expires_at(&self) -> Time {
        self.at.plus_seconds(Time::SECONDS_IN_A_DAY)
    }
}

pub fn add(tx: &mut Transaction, receipt: &Receipt) {
    let mut row = Vec::with_capacity(receipt.answer.len() + 64);
    encode(receipt, &mut row);
    tx.push(Write::AddReceipt(receipt.key, seal(tx.head.receipts.end, row)));
    tx.head.receipts.end += 1;
}

/// The receipts for these keys that have not expired.
pub fn find(tx: &mut Transaction, keys: &[ReceiptKey], now: Time) -> Result<Vec<Receipt>> {
    let rows = if keys.is_empty() { Vec::new() } else { tx.receipt_rows(keys)? };
    let receipts = rows.iter().map(|(_, row)| decode::<Receipt>(&mut &row[..]));
    receipts.filter(|it| it.as_ref().map_or(true, |receipt| receipt.expires_at() > now)).collect()
}
