//! `/erasures`

use super::prelude::*;
use crate::engine::WorldVersion;
use crate::store::{EventFilter, Order};
use crate::world::commands::{BeginErasure, EraseOnce};
use crate::world::{Caller, Erasure, EventData, EventType, Refusal};

form! {
    NewErasure {
        /// A player, a person, a creature, a team or a tournament: live, or deleted earlier.
        subject: Id,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/erasures", "erase", "Erase every name that something had")
            .about(
                "For the admin, or for a player about themselves. It deletes the subject if it is live, and cannot \
                 be undone. Asking again gives the same erasure.",
            )
            .refuses(&[UnknownReference, LimitReached]),
        async |call: Call, NewErasure { subject }| {
            let may_have_lived = call.caller == Caller::Admin && may_have_lived(&call, subject).await?;
            // A player who has been erased has no token to ask again with.
let earlier = if may_have_lived { find(&call, subject).await?.0 } else { None };
let erase = EraseOnce { begin: BeginErasure { subject, may_have_lived }, earlier };
            call.create(erase, |it, catalog| (format!("/erasures/{}", it.id), view::Erasure::of(it, catalog))).await
        },
    );
    api.add(
        Route::get("/erasures/{id}", "getErasure", "Follow an erasure")
            .about("It needs no token, even in a private world, since a player who erased themselves has none."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            let (found, version) = find(&call, id).await?;
let erasure = found.filter(|it| it.id == id).ok_or(Refusal::NotFound(Sort::Erasure))?;
Ok(ApiResponse::json(&view::Erasure::of(&erasure, &call.catalog())).with_version(version))
        },
    );
}

/// The erasure with this id, or of this subject. The world holds it until it is done, and then history does.
async fn find(call: &Call, id: Id) -> Result<(Option<Erasure>, WorldVersion), Problem> {
    let (live, version) =
        call.query(|world, _| Ok(world.erasure(id).ok().or(world.erasure_of(id)).cloned())).await?;
    if live.is_some() {
        return Ok((live, version));
    }
    let filter = EventFilter { subjects: vec![id], types: vec![EventType::ErasureFinished] };
    let event = call.history(move |history| history.first_event(&filter)).await?;
    match event.map(|event| event.what) {
        Some(EventData::ErasureFinished(erasure)) => Ok((Some(erasure), version)),
        _ => Ok((None, version)),
    }
}

async fn may_have_lived(call: &Call, subject: Id) -> Result<bool, Problem> {
    use EventType::{
        CreatureCreated, FighterCreated, PersonCreated, PlayerCreated, TeamCreated,
        TournamentCreated,
    };
    let types = vec![
        PlayerCreated,
        PersonCreated,
        FighterCreated,
        CreatureCreated,
        TeamCreated,
        TournamentCreated,
    ];
    let (filter, seq) = (EventFilter { subjects: vec![subject], types }, subject.seq());
    call.query(|_, _| Ok(())).await?;
    call.history(move |history| {
        let birth = history.events(&filter, seq..seq + 1, Order::Oldest, 1)?;
        Ok((1..=history.pruned()).contains(&seq) || !birth.items.is_empty())
    })
    .await
}
