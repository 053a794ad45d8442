//! Receipts: the output of a command, stored under its idempotency key in the same commit.

use bytes::Bytes;

use super::connection::{Row, Write};
use super::head::Head;
use super::records::{ROW_MARK, decode, encode};
use super::transaction::{Transaction, seal};
use super::{Result, StoreError, format_1};
use crate::world::{Erase, Output, Time};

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
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// It is rendered again for each replay.
    Output(Output),
    /// From format 1: the location, a line feed, and the body.
    Rendered(Bytes),
}

impl Receipt {
    pub fn expires_at(&self) -> Time {
        self.at.plus_seconds(Time::SECONDS_IN_A_DAY)
    }
}

pub fn add(tx: &mut Transaction, receipt: &Receipt) {
    put_at(tx, tx.head.receipts.end, receipt);
    tx.head.receipts.end += 1;
}

pub fn put_at(tx: &mut Transaction, number: u64, receipt: &Receipt) {
    let mut row = Vec::with_capacity(400);
    row.extend(ROW_MARK);
    encode(receipt, &mut row);
    tx.push(Write::AddReceipt(receipt.key, seal(number, row)));
}

pub fn in_row(head: &Head, row: &Row) -> Result<Receipt> {
    let mut receipt = as_stored(head, row)?;
    receipt.erase(&head.erasing.subjects);
    Ok(receipt)
}

pub fn as_stored(head: &Head, (number, row): &Row) -> Result<Receipt> {
    match row.strip_prefix(&ROW_MARK) {
        Some(mut record) => decode(&mut record),
        None if *number < head.format_2_from.receipt => format_1::receipt(row),
        None => Err(StoreError::unknown_record("a receipt")),
    }
}

/// The receipts for these keys that have not expired.
pub fn find(tx: &mut Transaction, keys: &[ReceiptKey], now: Time) -> Result<Vec<Receipt>> {
    let rows = if keys.is_empty() { Vec::new() } else { tx.receipt_rows(keys)? };
    let receipts = rows.iter().map(|row| in_row(&tx.head, row));
    receipts.filter(|it| it.as_ref().map_or(true, |receipt| receipt.expires_at() > now)).collect()
}
