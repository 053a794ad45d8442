//! Rows of receipts.

use std::ops::Range;

use crate::store::backends::connection::{Table, Write};
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::formats::receipt::Receipt;
use crate::store::formats::row::{Row, with_checksum};
use crate::store::formats::{packed, read};
use crate::store::history::rows::{self, RowBuilder};
use crate::store::log::transaction::Transaction;
use crate::world::Erase;

pub fn add(tx: &mut Transaction, builder: &mut RowBuilder, receipt: &Receipt) {
    builder.push(tx, Table::Receipts, tx.head.receipts.end, receipt);
    tx.head.receipts.end += 1;
}

/// Replaces the row that held these receipts.
pub fn rewrite(tx: &mut Transaction, receipts: &[(u64, Receipt)]) {
    let Some((last, receipt)) = receipts.last() else { return };
    let mut builder = RowBuilder::default();
    receipts.iter().for_each(|(number, receipt)| builder.add(*number, receipt));
    tx.push(Write::delete(Table::Receipts, *last..=*last));
    if *last < tx.head.first_indexed_receipt() {
        tx.push(Write::AddReceipt(receipt.key, with_checksum(*last, builder.take_row())));
    } else {
        builder.finish(tx, Table::Receipts);
    }
}

pub fn last_in(head: &Head, row: &Row) -> Result<Receipt> {
    let last = read::receipts(head, row, |number| number == row.0)?.pop();
    last.map(|(_, receipt)| receipt).ok_or_else(|| packed::misplaced(row.0))
}

/// Visits every receipt of a range, in order. A missing receipt is reported as damage.
pub fn each(
    tx: &mut Transaction,
    numbers: Range<u64>,
    mut visit: impl FnMut(u64, Receipt),
) -> Result<()> {
    rows::each(
        tx,
        Table::Receipts,
        numbers.clone(),
        |head, row| {
            let mut held = read::receipts(head, row, |number| numbers.contains(&number))?;
            held.iter_mut().for_each(|(_, receipt)| receipt.erase(&head.erasing.subjects));
            Ok(held)
        },
        |number, receipt| {
            visit(number, receipt);
            Ok(())
        },
    )
}
