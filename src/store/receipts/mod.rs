//! Storing receipts, and finding them again by their idempotency keys.

pub mod key_filter;
pub mod lookup;
pub mod receipt_rows;
