//! Cursors: where a page left off, as text that clients hand back unread.

use std::cmp::Reverse;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::rules::NameKey;
use crate::world::{Id, Place};

/// Clients keep cursors across upgrades, so variants are only ever added, at the end.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Cursor {
    AfterId([u8; 16]),
    AfterName(String, [u8; 16]),
    AfterScore(i64, [u8; 16]),
    AfterEvent(u64),
    BeforeEvent(u64),
}

impl Cursor {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (cursor, rest) = postcard::take_from_bytes(&bytes).ok()?;
        let in_range =
            !matches!(cursor, Self::AfterEvent(seq) | Self::BeforeEvent(seq) if seq >> 53 != 0);
        (rest.is_empty() && in_range).then_some(cursor)
    }

    pub fn to_text(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(postcard::to_stdvec(self).unwrap_or_default())
    }
}

/// A place in one sort of list. A cursor from another sort is not one.
pub trait Bookmark: Sized {
    fn to_cursor(self) -> Cursor;

    fn from_cursor(cursor: Cursor) -> Option<Self>;
}

/// Going forwards in history, after this event.
pub struct After(pub u64);

/// Going backwards in history, before this event.
pub struct Before(pub u64);

macro_rules! bookmarks {
    ($($type:ty: $place:pat => $cursor:expr, $read:pat => $back:expr;)+) => {$(
        impl Bookmark for $type {
            fn to_cursor(self) -> Cursor {
                let $place = self;
                $cursor
            }

            fn from_cursor(cursor: Cursor) -> Option<Self> {
                if let $read = cursor { Some($back) } else { None }
            }
        }
    )+};
}

bookmarks! {
    Id: id => Cursor::AfterId(bytes(id)), Cursor::AfterId(it) => id(it);
    (NameKey, Id): (name, id) => Cursor::AfterName(name.as_str().into(), bytes(id)),
        Cursor::AfterName(name, it) => (NameKey::trusted(&name), id(it));
    Place: (Reverse(score), id) => Cursor::AfterScore(score, bytes(id)),
        Cursor::AfterScore(score, it) => (Reverse(score), id(it));
    After: After(seq) => Cursor::AfterEvent(seq), Cursor::AfterEvent(seq) => After(seq);
    Before: Before(seq) => Cursor::BeforeEvent(seq), Cursor::BeforeEvent(seq) => Before(seq);
}

fn bytes(id: Id) -> [u8; 16] {
    id.uuid().into_bytes()
}

fn id(bytes: [u8; 16]) -> Id {
    Id::from_uuid(Uuid::from_bytes(bytes))
}
