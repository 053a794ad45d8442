//! A page of a list.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::Serialize;
use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::http::api::cursor::{Before, Cursor, Position};
use crate::http::api::problem::{Code, Problem};
use crate::rules::Catalog;
use crate::store::Found;
use crate::view::{self, View};
use crate::world::{self, Id};

#[derive(Serialize)]
pub struct Page<V> {
    items: Vec<V>,
    next: Option<String>,
}

impl<V> Page<V> {
    pub fn new(items: impl IntoIterator<Item = V>, next: Option<impl Position>) -> Self {
        Self {
            items: items.into_iter().collect(),
            next: next.map(|position| position.to_cursor().to_text()),
        }
    }

    pub fn of<T>(page: &world::Listing<T, impl Position + Clone>, catalog: &Catalog) -> Self
    where
        V: View<T>,
    {
        Self::new(page.items.iter().map(|it| V::of(it, catalog)), page.next.clone())
    }

    /// Merges live and ended items into one list, newest first.
    pub fn merged<T>(
        live: world::Listing<T>,
        ended: Option<Found<T>>,
        limit: usize,
        id: fn(&T) -> Id,
        catalog: &Catalog,
    ) -> Self
    where
        V: View<T>,
    {
        // Each source is complete only back to some `seq`. Show only what both cover.
        let (mut all, mut whole_from) = (live.items, live.next.map_or(0, Id::seq));
        if let Some(Found { items, rest }) = ended {
            all.extend(items);
            whole_from = whole_from.max(if rest.is_empty() { 0 } else { rest.end });
        }
        all.retain(|it| id(it).seq() >= whole_from);
        all.sort_by_key(|it| Reverse(id(it)));
        if all.len() > limit {
            all.truncate(limit);
            whole_from = id(&all[limit - 1]).seq();
        }
        Self::new(
            all.iter().map(|it| V::of(it, catalog)),
            (whole_from > 0).then_some(Before(whole_from)),
        )
    }
}

/// The position that `?cursor=` holds.
pub fn position<B: Position>(cursor: Option<Cursor>) -> Result<Option<B>, Problem> {
    let detail =
        "`cursor` is from another list, or another order. Send the `next` of this one's last page.";
    cursor
        .map(|it| B::from_cursor(it).ok_or_else(|| Problem::new(Code::InvalidQuery, detail)))
        .transpose()
}

impl<V: ToSchema> PartialSchema for Page<V> {
    fn schema() -> RefOr<Schema> {
        let next = "Send it as `cursor` for more. Null on the last page. A page may be short and still have one.";
        let schema = json!({
            "type": "object",
            "required": ["items", "next"],
            "properties": {
                "items": {"type": "array", "items": {"$ref": format!("#/components/schemas/{}", V::name())}},
                "next": {"type": ["string", "null"], "description": next},
            },
        });
        serde_json::from_value(schema).expect("this is a schema")
    }
}

impl<V: ToSchema> ToSchema for Page<V> {
    fn name() -> Cow<'static, str> {
        format!("{}Page", V::name()).into()
    }

    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        view::include::<V>(schemas);
    }
}
