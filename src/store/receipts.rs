//! Receipts: the output of a command, stored under its idempotency key in the same commit.

use std::ops::Range;

use bytes::Bytes;

use super::connection::{Row, Table, Write};
use super::head::Head;
use super::runs::{self, BLOCK, Run};
use super::sieve::{Sieve, spanning};
use super::terms::key_term;
use super::transaction::{Transaction, seal};
use super::tree::{Recent, Tree};
use super::{Result, StoreError, formats};
use crate::rules::stored;
use crate::world::{Erase, Output, Time, codec};

/// A hash of the caller and their key.
pub type ReceiptKey = [u8; 16];

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Receipt {
        #[n(0), with = "codec"] pub at: Time,
        #[n(1), with = "codec"] pub key: ReceiptKey,
        /// A hash of what was asked.
        #[n(2), with = "codec"] pub request: [u8; 16],
        /// The command's last event.
        #[n(3)] pub seq: u64,
        #[n(4)] pub answer: Answer,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum Answer {
        /// From format 1: the location, a line feed, and the body.
        #[n(0)] Rendered(#[with = "codec"] Bytes),
        /// It is rendered again for each replay.
        #[n(1)] Output(Output),
    }
}

impl Receipt {
    pub fn expires_at(&self) -> Time {
        self.at.plus_seconds(Time::SECONDS_IN_A_DAY)
    }
}

pub fn add(tx: &mut Transaction, run: &mut Run, receipt: &Receipt) {
    run.push(tx, Table::Receipts, tx.head.receipts.end, receipt);
    tx.head.receipts.end += 1;
}

/// Replaces the row that held these.
pub fn write_again(tx: &mut Transaction, receipts: &[(u64, Receipt)]) {
    let Some((last, receipt)) = receipts.last() else { return };
    let mut run = Run::default();
    receipts.iter().for_each(|(number, receipt)| run.add(*number, receipt));
    tx.push(Write::delete(Table::Receipts, *last..=*last));
    if *last < tx.head.first_indexed_receipt() {
        tx.push(Write::AddReceipt(receipt.key, seal(*last, run.take_row())));
    } else {
        run.finish(tx, Table::Receipts);
    }
}

pub fn last_in(head: &Head, row: &Row) -> Result<Receipt> {
    let last = formats::receipts(head, row, |number| number == row.0)?.pop();
    last.map(|(_, receipt)| receipt).ok_or_else(|| runs::misplaced(row.0))
}

/// Visits every receipt of a range, in order. One that is missing is damage.
pub fn each(
    tx: &mut Transaction,
    numbers: Range<u64>,
    mut visit: impl FnMut(u64, Receipt),
) -> Result<()> {
    runs::each(
        tx,
        Table::Receipts,
        numbers.clone(),
        |head, row| {
            let mut held = formats::receipts(head, row, |number| numbers.contains(&number))?;
            held.iter_mut().for_each(|(_, receipt)| receipt.erase(&head.erasing.subjects));
            Ok(held)
        },
        |number, receipt| {
            visit(number, receipt);
            Ok(())
        },
    )
}

/// The receipts for these keys that have not expired. A new key seldom costs any read.
pub fn find(
    tx: &mut Transaction,
    sieve: &Sieve,
    recent: &Recent,
    keys: &[ReceiptKey],
    now: Time,
) -> Result<Vec<Receipt>> {
    let mut found = Vec::new();
    if !keys.is_empty() && tx.head.receipts.start < tx.head.first_indexed_receipt() {
        for row in tx.receipt_rows(keys)? {
            found.push(last_in(&tx.head, &row)?);
        }
    }
    let suspected =
        keys.iter().map(key_term).filter_map(|term| Some((term, sieve.suspects(term)?)));
    let (terms, suspects): (Vec<_>, Vec<_>) = suspected.unzip();
    if let Some(among) = suspects.into_iter().reduce(spanning) {
        let numbers = Tree::Receipts.numbers_with(tx, recent, &terms, among)?;
        found.extend(numbered(tx, numbers)?);
    }
    found.retain(|receipt| keys.contains(&receipt.key) && receipt.expires_at() > now);
    found.iter_mut().for_each(|receipt| receipt.erase(&tx.head.erasing.subjects));
    Ok(found)
}

/// Each row is read once, however many of them it holds.
fn numbered(tx: &mut Transaction, mut numbers: Vec<u64>) -> Result<Vec<Receipt>> {
    numbers.sort_unstable();
    numbers.dedup();
    let blocks = Vec::from_iter(numbers.chunk_by(|one, next| one / BLOCK == next / BLOCK));
    let spans = Vec::from_iter(blocks.iter().map(|block| runs::span(block)));
    let mut found = Vec::new();
    for (block, rows) in blocks.into_iter().zip(tx.ranges(Table::Receipts, &spans)?) {
        let before = found.len();
        for row in rows {
            let held = formats::receipts(&tx.head, &row, |number| block.contains(&number))?;
            found.extend(held.into_iter().map(|(_, receipt)| receipt));
        }
        if found.len() - before != block.len() {
            return Err(StoreError::damaged(format!("a receipt from {} on is missing", block[0])));
        }
    }
    Ok(found)
}
