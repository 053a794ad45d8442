//! `/matches`. Pending ones are in the world, and ended ones in history.

use super::prelude::*;
use crate::http::api::cursor::Before;
use crate::rules::{Side, Skill};
use crate::store::History;
use crate::world::commands::{DrawMatch, PlayMatch};
use crate::world::{Match, MatchFilter, MatchStatus, Standings};

form! {
    NewMatch {
        entrant: Id,
        /// Plays it at once, without seeing who was drawn.
        skill: Option<Skill>,
        /// For a team: whether the server plays its battle.
        auto: Option<bool>,
    }
    MatchSkill { skill: Skill }
    MatchQuery {
        tournament: Option<Id>,
        entrant: Option<Id>,
        round: Option<Integer<1, 1_000>>,
        status: Option<MatchStatus>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/tournaments/{id}/matches", "drawMatch", "Draw a match in a ladder")
            .about("The opponent is drawn by lot. It spends one of the day's matches, and creatures play at once. A team begins the battle in `battles`, against a copy of the team that was drawn.")
            .refuses(&[NotALadder, NotEntered, TournamentNotRunning, DuplicateMatch, Cooldown, NoOpponent, LimitReached, TeamIsDealt, TeamIsEmpty, NoSpecies]),
        async |call: Call, NewMatch { entrant, skill, auto }| {
            let draw = DrawMatch { tournament: call.id()?, entrant, skill, auto: auto.unwrap_or(false) };
            call.create(draw, |it, catalog| (format!("/matches/{}", it.id), view::Match::of(it, catalog))).await
        },
    );
    api.add(
        Route::act("/matches/{id}/play", "playMatch", "Play a ladder's match")
            .about("As the one who drew it: one bout, in this skill.")
            .refuses(&[NotALadder, MatchNotPending, TournamentNotRunning]),
        play,
    );
    api.add(
        Route::list("/matches", "listMatches", "List matches")
            .about("Newest first, as far back as history is kept."),
        list,
    );
    api.add(
        Route::get("/matches/{id}", "getMatch", "Get a match").about("Pending or ended."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            let (pending, version) = call.query(|world, _| Ok(world.live_match(id).ok())).await?;
            let it = match pending {
                Some(it) => it,
                None => ended(&call, id).await?,
            };
            Ok(ApiResponse::json(&view::Match::of(&it, &call.catalog())).with_version(version))
        },
    );
}

async fn play(call: Call, MatchSkill { skill }: MatchSkill) -> ApiResult<view::MatchPlayed> {
    let id = call.id()?;
    match call.act(PlayMatch { id, skill }, view::MatchPlayed::of).await {
        Err(problem) if problem.is_not_live() => {
            let it = ended(&call, id).await?;
            call.query(|world, _| world.permit(call.caller, it.sides[Side::Challenger].owner))
                .await?;
            Err(Refusal::MatchNotPending(it.status).into())
        }
        result => result,
    }
}

async fn ended(call: &Call, id: Id) -> Result<Match, Problem> {
    let found = call.history(move |history| history.ended_match(id)).await?;
    Ok(found.ok_or(Refusal::NotFound(Sort::Match))?)
}

async fn list(call: Call, query: MatchQuery) -> ApiResult<Page<view::Match>> {
    let MatchQuery { tournament, entrant, round, status, limit: Limit(limit), cursor } = query;
    let filter =
        MatchFilter { tournament, entrant, round: round.map(|round| round.get() as u32), status };
    let before = position(cursor)?.map_or(u64::MAX, |Before(seq)| seq);
    let wants_pending = status.is_none_or(|status| status == MatchStatus::Pending);
    let pending_before = Id::first_at(if wants_pending { before } else { 0 });
    let (pending, version) =
        call.query(|world, _| Ok(world.pending_matches(&filter, pending_before, limit))).await?;

    let mut ended = None;
    if status != Some(MatchStatus::Pending) {
        let before = before.min(version.seq + 1);
        let search = move |it: &mut History| it.ended_matches(&filter, before, version.seq, limit);
        ended = Some(call.history(search).await?);
    }
    Ok(ApiResponse::json(&Page::merged(pending, ended, limit, |it| it.id, &call.catalog()))
        .with_version(version))
}
