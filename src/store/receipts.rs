//! Receipts: the output of a command, stored under its idempotency key in the same commit.

use std::ops::Range;

use bytes::Bytes;

use super::connection::{Row, Table, Write};
use super::head::Head;
use super::records::{ROW_MARK, decode};
use super::runs::{self, BLOCK, Run};
use super::sieve::Sieve;
use super::terms::key_term;
use super::transaction::{Transaction, seal};
use super::tree::{Recent, Tree};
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
    if *last < tx.head.format_2_from.receipt {
        tx.push(Write::AddReceipt(receipt.key, seal(*last, run.take_row())));
    } else {
        run.finish(tx, Table::Receipts);
    }
}

/// The receipts of a row that are `wanted`, with their numbers, and with any name not yet erased.
pub fn as_stored(
    head: &Head,
    (last, row): &Row,
    wanted: impl Fn(u64) -> bool,
) -> Result<Vec<(u64, Receipt)>> {
    match row.strip_prefix(&ROW_MARK) {
        Some(packed) => {
            runs::unpack(*last, packed, wanted, |number, mut it| Ok((number, decode(&mut it)?)))
        }
        None if *last < head.format_2_from.receipt => {
            runs::pick(*last, vec![row], wanted, |number, it| Ok((number, format_1::receipt(it)?)))
        }
        None => Err(StoreError::unknown_record("a row of receipts")),
    }
}

pub fn last_in(head: &Head, row: &Row) -> Result<Receipt> {
    let last = as_stored(head, row, |number| number == row.0)?.pop();
    last.map(|(_, receipt)| receipt).ok_or_else(|| runs::misplaced(row.0))
}

/// Visits every receipt of a range, in order. One that is missing is damage.
pub fn each(
    tx: &mut Transaction,
    numbers: Range<u64>,
    mut visit: impl FnMut(u64, Receipt),
) -> Result<()> {
    if numbers.is_empty() {
        return Ok(());
    }
    let (mut next, head) = (numbers.start, tx.head.clone());
    tx.each(Table::Receipts, next..=(numbers.end - 1) | (BLOCK - 1), |row| {
        for (number, mut receipt) in as_stored(&head, &row, |it| numbers.contains(&it))? {
            if number == next {
                next += 1;
                receipt.erase(&head.erasing.subjects);
                visit(number, receipt);
            }
        }
        Result::<()>::Ok(())
    })?;
    if numbers.contains(&next) { Err(missing(next)) } else { Ok(()) }
}

fn missing(number: u64) -> StoreError {
    StoreError::damaged(format!("receipt {number} is missing"))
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
    if !keys.is_empty() && tx.head.receipts.start < tx.head.format_2_from.receipt {
        for row in tx.receipt_rows(keys)? {
            found.push(last_in(&tx.head, &row)?);
        }
    }
    let terms: Vec<_> = keys.iter().map(key_term).filter(|&term| sieve.may_hold(term)).collect();
    if !terms.is_empty() {
        let numbers = Tree::Receipts.numbers_with(tx, recent, &terms)?;
        let spans: Vec<_> = numbers.iter().map(|&number| runs::span(number, number)).collect();
        for (&number, rows) in numbers.iter().zip(tx.ranges(Table::Receipts, &spans)?) {
            let row = rows.first().ok_or_else(|| missing(number))?;
            let receipt = as_stored(&tx.head, row, |it| it == number)?.pop();
            found.push(receipt.ok_or_else(|| missing(number))?.1);
        }
    }
    found.retain(|receipt| keys.contains(&receipt.key) && receipt.expires_at() > now);
    found.iter_mut().for_each(|receipt| receipt.erase(&tx.head.erasing.subjects));
    Ok(found)
}
