//! `/erasures`

use super::prelude::*;
use crate::store::{EventFilter, Order};
use crate::world::commands::BeginErasure;
use crate::world::{Caller, EventType};

form! {
    NewErasure {
        /// A player, a person, a creature or a tournament: live, or deleted earlier.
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
            .refuses(&[UnknownReference]),
        async |call: Call, NewErasure { subject }| {
            let may_have_lived = call.caller == Caller::Admin && may_have_lived(&call, subject).await?;
            let erase = BeginErasure { subject, may_have_lived };
            call.create(erase, |it| (format!("/erasures/{}", it.id), view::Erasure::from(it))).await
        },
    );
    api.add(
        Route::get("/erasures/{id}", "getErasure", "Follow an erasure")
            .about("It needs no token, even in a private world, since a player who erased themselves has none."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| world.erasure(id).cloned(), |it| view::Erasure::from(&it)).await
        },
    );
}

async fn may_have_lived(call: &Call, subject: Id) -> Result<bool, Problem> {
    use EventType::{
        CreatureCreated, FighterCreated, PersonCreated, PlayerCreated, TournamentCreated,
    };
    let types =
        vec![PlayerCreated, PersonCreated, FighterCreated, CreatureCreated, TournamentCreated];
    let (filter, seq) = (EventFilter { subjects: vec![subject], types }, subject.seq());
    call.look(|_, _| Ok(())).await?;
    call.history(move |history| {
        let birth = history.events(&filter, seq..seq + 1, Order::Oldest, 1)?;
        Ok((1..=history.pruned()).contains(&seq) || !birth.items.is_empty())
    })
    .await
}
