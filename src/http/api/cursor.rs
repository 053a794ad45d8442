//! Pagination cursors: a position in a list, as opaque text.

use std::cmp::Reverse;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::engine::Bookmark;
use crate::rules::NameKey;
use crate::world::{Id, RankKey};

/// Clients keep cursors across upgrades, so variants are only ever added, at the end.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Cursor {
    AfterId([u8; 16]),
    AfterName(String, [u8; 16]),
    AfterScore(i64, [u8; 16]),
    AfterEvent(u64),
    BeforeEvent(u64),
    Offset(u16),
    WorldChanges(Vec<(u64, u64)>),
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

/// A position in one kind of list. `from_cursor` rejects a cursor from another kind.
pub trait Position: Sized {
    fn to_cursor(self) -> Cursor;

    fn from_cursor(cursor: Cursor) -> Option<Self>;
}

/// Going forwards in history, after this event.
pub struct After(pub u64);

/// Going backwards in history, before this event.
pub struct Before(pub u64);

/// In a list that is always short, after this many items.
#[derive(Clone)]
pub struct Offset(pub u16);

impl Position for Offset {
    fn to_cursor(self) -> Cursor {
        Cursor::Offset(self.0)
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::Offset(count) = cursor else { return None };
        Some(Self(count))
    }
}

impl Position for Id {
    fn to_cursor(self) -> Cursor {
        Cursor::AfterId(bytes(self))
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::AfterId(it) = cursor else { return None };
        Some(id(it))
    }
}

impl Position for (NameKey, Id) {
    fn to_cursor(self) -> Cursor {
        Cursor::AfterName(self.0.as_str().into(), bytes(self.1))
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::AfterName(name, it) = cursor else { return None };
        Some((NameKey::trusted(&name), id(it)))
    }
}

impl Position for RankKey {
    fn to_cursor(self) -> Cursor {
        let (Reverse(score), id) = self;
        Cursor::AfterScore(score, bytes(id))
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::AfterScore(score, it) = cursor else { return None };
        Some((Reverse(score), id(it)))
    }
}

impl Position for After {
    fn to_cursor(self) -> Cursor {
        Cursor::AfterEvent(self.0)
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::AfterEvent(seq) = cursor else { return None };
        Some(Self(seq))
    }
}

impl Position for Before {
    fn to_cursor(self) -> Cursor {
        Cursor::BeforeEvent(self.0)
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::BeforeEvent(seq) = cursor else { return None };
        Some(Self(seq))
    }
}

impl Position for Bookmark {
    fn to_cursor(self) -> Cursor {
        Cursor::WorldChanges(self.0)
    }

    fn from_cursor(cursor: Cursor) -> Option<Self> {
        let Cursor::WorldChanges(nodes) = cursor else { return None };
        Some(Self(nodes))
    }
}

fn bytes(id: Id) -> [u8; 16] {
    id.uuid().into_bytes()
}

fn id(bytes: [u8; 16]) -> Id {
    Id::from_uuid(Uuid::from_bytes(bytes))
}
