//! Finding receipts by their idempotency keys.

use super::key_filter::{KeyFilter, spanning};
use super::receipt_rows;
use crate::store::backends::connection::Table;
use crate::store::error::{Result, StoreError};
use crate::store::formats::packed::BLOCK;
use crate::store::formats::read;
use crate::store::formats::receipt::{Receipt, ReceiptKey};
use crate::store::history::rows;
use crate::store::index::recent::RecentTerms;
use crate::store::index::terms::key_term;
use crate::store::index::tree::HistoryIndex;
use crate::store::log::transaction::Transaction;
use crate::world::{Erase, Time};

/// The receipts for these keys that have not expired. A new key seldom costs any read.
pub fn find(
    tx: &mut Transaction,
    key_filter: &KeyFilter,
    recent: &RecentTerms,
    keys: &[ReceiptKey],
    now: Time,
) -> Result<Vec<Receipt>> {
    let mut found = Vec::new();
    if !keys.is_empty() && tx.head.receipts.start < tx.head.first_indexed_receipt() {
        for row in tx.receipt_rows(keys)? {
            found.push(receipt_rows::last_in(&tx.head, &row)?);
        }
    }
    let matched =
        keys.iter().map(key_term).filter_map(|term| Some((term, key_filter.candidates(term)?)));
    let (terms, candidates): (Vec<_>, Vec<_>) = matched.unzip();
    if let Some(among) = candidates.into_iter().reduce(spanning) {
        let numbers = HistoryIndex::Receipts.numbers_with(tx, recent, &terms, among)?;
        found.extend(numbered(tx, numbers)?);
    }
    found.retain(|receipt| keys.contains(&receipt.key) && receipt.expires_at() > now);
    found.iter_mut().for_each(|receipt| receipt.erase(&tx.head.erasing.subjects));
    Ok(found)
}

/// The receipts with these numbers. Each row is read only once.
fn numbered(tx: &mut Transaction, mut numbers: Vec<u64>) -> Result<Vec<Receipt>> {
    numbers.sort_unstable();
    numbers.dedup();
    let blocks = Vec::from_iter(numbers.chunk_by(|one, next| one / BLOCK == next / BLOCK));
    let queries = Vec::from_iter(blocks.iter().map(|block| rows::query_for(block)));
    let mut found = Vec::new();
    for (block, rows) in blocks.into_iter().zip(tx.ranges(Table::Receipts, &queries)?) {
        let before = found.len();
        for row in rows {
            let held = read::receipts(&tx.head, &row, |number| block.contains(&number))?;
            found.extend(held.into_iter().map(|(_, receipt)| receipt));
        }
        if found.len() - before != block.len() {
            return Err(StoreError::damaged(format!("a receipt from {} on is missing", block[0])));
        }
    }
    Ok(found)
}
