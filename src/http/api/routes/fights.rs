//! `/fights`, which are read from history.

use super::prelude::*;
use crate::http::api::cursor::Before;
use crate::store::{EventFilter, Order};
use crate::world::{EventData, EventType};

form! {
    FightQuery {
        fighter: Option<Id>,
        /// Only those of this player's fighters.
        owner: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/fights", "listFights", "List fights")
            .about("Newest first, as far back as history is kept."),
        list,
    );
    api.add(
        Route::get("/fights/{id}", "getFight", "Get a fight")
            .about("A fight has the id of its challenge."),
        get,
    );
}

async fn list(
    call: Call,
    FightQuery { fighter, owner, limit, cursor }: FightQuery,
) -> ApiResult<Page<view::Fight>> {
    let before = position(cursor)?.map_or(u64::MAX, |Before(seq)| seq);
    let ((), version) = call.query(|_, _| Ok(())).await?;
    let filter = EventFilter {
        subjects: fighter.or(owner).into_iter().collect(),
        types: vec![EventType::FightFinished],
    };
    let seqs = 0..before.min(version.seq + 1);
    let found =
        call.history(move |history| history.events(&filter, seqs, Order::Newest, limit.0)).await?;
    let catalog = call.catalog();
    let fights = found.items.iter().filter_map(|event| match &event.what {
        // A player is a subject of their fighters' fights, but fought none of them.
        EventData::Challenge(it)
            if fighter.is_none_or(|id| it.fighters.iter().any(|it| it.id == id))
                && owner.is_none_or(|id| it.fighters.iter().any(|it| it.owner == Some(id))) =>
        {
            view::Fight::of(it, &catalog)
        }
        _ => None,
    });
    let next = (!found.rest.is_empty()).then_some(Before(found.rest.end));
    Ok(ApiResponse::json(&Page::new(fights, next)).with_version(version))
}

async fn get(call: Call, Nothing {}: Nothing) -> ApiResult<view::Fight> {
    let id = call.id()?;
    let (pending, version) = call.query(|world, _| Ok(world.request(id).is_ok())).await?;
    let outcome =
        if pending { None } else { call.history(move |history| history.challenge(id)).await? };
    let fight = outcome
        .as_ref()
        .and_then(|it| view::Fight::of(it, &call.catalog()))
        .ok_or(Refusal::NotFound(Sort::Fight))?;
    Ok(ApiResponse::json(&fight).with_version(version))
}
