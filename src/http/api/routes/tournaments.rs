//! `/tournaments`, as their hosts run them.

use super::prelude::*;
use crate::http::api::input::Array;
use crate::rules::Name;
use crate::rules::tournament::Format;
use crate::world::commands::{
    CancelTournament, CreateTournament, DeleteTournament, FinishLadder, StartTournament,
};
use crate::world::{
    BattleKind, LocalTime, Repeat, Standings, Time, TournamentFilter, TournamentStatus,
};

form! {
    NewTournament {
        name: Name,
        format: Format,
        /// `fighters` if left out.
        kind: Option<BattleKind>,
        /// Starts it by itself. Otherwise the host does. A series keeps to the dates of its offset.
        starts_at: Option<LocalTime>,
        /// Finishes a ladder.
        ends_at: Option<Time>,
        /// From a round's draw until it is played. 0 if left out.
        round_seconds: Option<Integer<0, 31_536_000>>,
        /// For each entrant of a ladder, in a UTC day. 10 if left out.
        matches_per_day: Option<Integer<1, 10_000>>,
        /// 1 if left out, and 0 for any number.
        entries_per_player: Option<Integer<0, 10_000>>,
        /// Those whom the caller may act as, and the house's fighters.
        entrants: Array<Id, 1_024>,
        /// For the admin. By place: wealth for fighters, and experience for creatures and teams.
        prizes: Array<Integer<0, 1_000_000_000_000>, 100>,
        /// For the admin. It needs `starts_at`.
        repeat: Option<Repeat>,
        /// How often each pair of a round robin meets. 1 if left out.
        cycles: Option<Integer<1, 20>>,
        /// For the admin. At the start, it enters the oldest entrant of each player who has not entered.
        enter_everyone: Option<bool>,
        /// At the start, the house fills the field to this size.
        house_fill: Option<Integer<0, 1_024>>,
        /// For a knockout or a round robin of teams: the entrants play their own battles.
        live: Option<bool>,
        /// For each turn. It needs `live`, and is 10 if left out.
        turn_seconds: Option<Integer<1, 86_400>>,
        /// A match is this many deals, each played twice with the dealt teams swapped. It needs `live`.
        deals: Option<Integer<1, 10>>,
    }
    TournamentQuery {
        status: Option<TournamentStatus>,
        kind: Option<BattleKind>,
        format: Option<Format>,
        entrant: Option<Id>,
        host: Option<Id>,
        house: Option<bool>,
        series: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/tournaments", "createTournament", "Host a tournament")
            .about("A knockout, a round robin or a ladder. The server makes the pairings, and plays them.")
            .refuses(&[UnknownReference, NotAFighter, DuplicateEntry, OpponentSuspended, LimitReached, TeamIsEmpty, NoSpecies]),
        create,
    );
    api.add(
        Route::list("/tournaments", "listTournaments", "List tournaments")
            .about("Newest first. The finished ones are the hall of fame."),
        async |call: Call,
               TournamentQuery {
                   status,
                   kind,
                   format,
                   entrant,
                   host,
                   house,
                   series,
                   limit,
                   cursor,
               }| {
            let filter = TournamentFilter { status, kind, format, entrant, host, house, series };
            let before = position(cursor)?.unwrap_or(Id::LAST);
            call.read(
                |world, _| Ok(world.tournaments(&filter, before, limit.0)),
                Page::<view::Tournament>::of,
            )
            .await
        },
    );
    api.add(
        Route::get("/tournaments/{id}", "getTournament", "Get a tournament")
            .about("One that has ended stays until it is deleted, or until the archive is full and it is among the oldest."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(
                |world, _| Ok(world.report(world.tournament_state(id)?)),
                view::Tournament::of,
            )
            .await
        },
    );
    api.add(
        Route::delete("/tournaments/{id}", "deleteTournament", "Delete a tournament")
            .about("For the host. One that has not ended is cancelled first. It is refused in the moment that a large one takes to pay its prizes.")
            .refuses(&[TournamentNotRunning]),
        async |call: Call, Nothing {}| call.delete(DeleteTournament(call.id()?)).await,
    );
    api.add(
        Route::act("/tournaments/{id}/start", "startTournament", "Start a tournament")
            .about("For the host. With no time between its rounds, a small one has finished when this answers, and a large one soon after.")
            .refuses(&[TournamentNotOpen, LimitReached]),
        async |call: Call, Nothing {}| {
            call.act(StartTournament(call.id()?), view::TournamentAnswer::of)
            .await
        },
    );
    api.add(
        Route::act("/tournaments/{id}/finish", "finishTournament", "Finish a ladder")
            .about("For the host. Its prizes are paid. A large one is `finished` a moment after this answers.")
            .refuses(&[NotALadder, TournamentNotRunning]),
        async |call: Call, Nothing {}| call.act(FinishLadder(call.id()?), view::TournamentAnswer::of).await,
    );
    api.add(
        Route::act("/tournaments/{id}/cancel", "cancelTournament", "Cancel a tournament")
            .about("For the host. No prize is paid, and a series ends here.")
            .refuses(&[TournamentNotRunning]),
        async |call: Call, Nothing {}| {
            call.act(CancelTournament(call.id()?), view::TournamentAnswer::of).await
        },
    );
}

async fn create(call: Call, new: NewTournament) -> ApiResult<view::Tournament> {
    let tournament = CreateTournament {
        name: new.name,
        format: new.format,
        kind: new.kind.unwrap_or(BattleKind::Fighters),
        starts_at: new.starts_at.map(|it| it.time),
        utc_offset: new.starts_at.map_or(0, |it| it.utc_offset),
        ends_at: new.ends_at,
        round_seconds: new.round_seconds.unwrap_or_default().get(),
        matches_per_day: new.matches_per_day.map_or(10, Integer::get) as u16,
        entries_per_player: new.entries_per_player.map_or(1, Integer::get) as u32,
        entrants: new.entrants.0,
        prizes: new.prizes.0.into_iter().map(Integer::get).collect(),
        repeat: new.repeat,
        cycles: new.cycles.map_or(1, Integer::get) as u8,
        enter_everyone: new.enter_everyone.unwrap_or(false),
        house_fill: new.house_fill.unwrap_or_default().get() as u32,
        live: new.live.unwrap_or(false),
        turn_seconds: new.turn_seconds.map(Integer::get),
        deals: new.deals.map(|deals| deals.get() as u8),
    };
    call.create(tournament, |it, catalog| {
        (format!("/tournaments/{}", it.tournament.id), view::Tournament::of(it, catalog))
    })
    .await
}
