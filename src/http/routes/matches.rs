//! `/matches`. Pending ones are in the world, and ended ones in history.

use std::cmp::Reverse;
use std::ops::Range;

use super::prelude::*;
use crate::http::cursor::Before;
use crate::rules::{Side, Skill};
use crate::store::{self, EventFilter, Found, History, Order};
use crate::world::EventType::{MatchCancelled, MatchDrawn, MatchFinished};
use crate::world::commands::{DrawMatch, PlayMatch};
use crate::world::{Event, Happening, Match, MatchFilter, MatchStatus, Standings};

/// Searches that one page may make, of this many events each, before it answers with a cursor.
const SEARCHES: usize = 8;
const EVENTS_IN_A_SEARCH: usize = 512;

form! {
    NewMatch {
        entrant: Id,
        /// Plays it at once, without seeing who was drawn.
        skill: Option<Skill>,
    }
    MatchSkill { skill: Skill }
    MatchQuery {
        tournament: Option<Id>,
        entrant: Option<Id>,
        round: Option<Whole<1, 1_000>>,
        status: Option<MatchStatus>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/tournaments/{id}/matches", "drawMatch", "Draw a match in a ladder")
            .about("The opponent is drawn by lot. It spends one of the day's matches, and creatures play at once.")
            .refuses(&[NotALadder, NotEntered, TournamentNotRunning, DuplicateMatch, Cooldown, NoOpponent, LimitReached]),
        async |call: Call, NewMatch { entrant, skill }| {
            let draw = DrawMatch { tournament: call.id()?, entrant, skill };
            call.create(draw, |it| (format!("/matches/{}", it.id), view::Match::from(it))).await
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
            let (pending, stamp) = call.look(|world, _| Ok(world.live_match(id).ok())).await?;
            let it = match pending {
                Some(it) => it,
                None => ended(&call, id).await?,
            };
            Ok(ApiResponse::json(&view::Match::from(&it)).stamped(stamp))
        },
    );
}

async fn play(call: Call, MatchSkill { skill }: MatchSkill) -> ApiResult<view::MatchPlayed> {
    let id = call.id()?;
    match call.act(PlayMatch { id, skill }, |it| view::MatchPlayed::from(it)).await {
        Err(problem) if problem.is_not_live() => {
            let it = ended(&call, id).await?;
            call.look(|world, _| world.permit(call.caller, it.sides[Side::Challenger].owner))
                .await?;
            Err(Refusal::MatchNotPending(it.status).into())
        }
        answered => answered,
    }
}

async fn ended(call: &Call, id: Id) -> Result<Match, Problem> {
    let found = call.history(move |history| {
        // Any other id would have the search go through all of its subject's matches.
        let (birth, all) = (id.seq()..id.seq() + 1, EventFilter::default());
        match history.events(&all, birth, Order::Oldest, 1)?.items.pop().map(match_of) {
            Some(Some(it)) if it.id == id && it.status != MatchStatus::Pending => Ok(Some(it)),
            Some(it) if it.as_ref().is_none_or(|it| it.id != id) => Ok(None),
            _ => Ok(ends(history, vec![id], 0..u64::MAX)?.pop()),
        }
    });
    Ok(found.await?.ok_or(Refusal::NotFound("match"))?)
}

fn match_of(event: Event) -> Option<Match> {
    if let Happening::Match(it) = event.what { Some(*it) } else { None }
}

/// How these matches ended, as far as they did among these events.
fn ends(history: &mut History, ids: Vec<Id>, seqs: Range<u64>) -> store::Result<Vec<Match>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let filter = EventFilter { subjects: ids, types: vec![MatchFinished, MatchCancelled] };
    let found = history.events(&filter, seqs, Order::Oldest, filter.subjects.len())?;
    Ok(found
        .items
        .into_iter()
        .filter_map(match_of)
        .filter(|it| filter.subjects.contains(&it.id))
        .collect())
}

/// Those that were drawn before event `before` and had ended by event `seq`, newest first.
fn ended_matches(
    history: &mut History,
    filter: MatchFilter,
    before: u64,
    seq: u64,
    limit: usize,
) -> store::Result<Found<Match>> {
    let subjects = filter.entrant.or(filter.tournament).into_iter().collect();
    let events = EventFilter { subjects, types: vec![MatchDrawn, MatchFinished, MatchCancelled] };
    let mut found = Found { items: Vec::new(), rest: 0..before };
    for search in 0..SEARCHES {
        if found.rest.is_empty() || found.items.len() >= limit {
            break;
        }
        let size = if search == 0 { limit } else { EVENTS_IN_A_SEARCH };
        let page = history.events(&events, found.rest, Order::Newest, size)?;
        found.rest = page.rest;
        // A match is listed where its first event is, so that it keeps its place when it ends.
        let first = |event: Event| {
            Some(event.seq).zip(match_of(event)).filter(|(seq, it)| it.id.seq() == *seq)
        };
        let first = page
            .items
            .into_iter()
            .filter_map(first)
            .map(|(_, it)| it)
            .filter(|it| filter.concerns(it));
        let (drawn, mut ended): (Vec<_>, Vec<_>) =
            first.partition(|it| it.status == MatchStatus::Pending);
        ended.extend(ends(history, drawn.iter().map(|it| it.id).collect(), 0..seq + 1)?);
        found.items.extend(
            ended.into_iter().filter(|it| filter.status.is_none_or(|status| status == it.status)),
        );
    }
    Ok(found)
}

async fn list(call: Call, query: MatchQuery) -> ApiResult<Page<view::Match>> {
    let MatchQuery { tournament, entrant, round, status, limit: Limit(limit), cursor } = query;
    let filter =
        MatchFilter { tournament, entrant, round: round.map(|round| round.get() as u32), status };
    let before = place(cursor)?.map_or(u64::MAX, |Before(seq)| seq);
    let wants_pending = status.is_none_or(|status| status == MatchStatus::Pending);
    let pending_before = Id::first_at(if wants_pending { before } else { 0 });
    let (pending, stamp) =
        call.look(|world, _| Ok(world.pending_matches(&filter, pending_before, limit))).await?;

    // Each source is whole down to some event. Only what is newer than both can be shown.
    let (mut matches, mut whole_from) = (pending.items, pending.next.map_or(0, Id::seq));
    if status != Some(MatchStatus::Pending) {
        let before = before.min(stamp.seq + 1);
        let found = call
            .history(move |history| ended_matches(history, filter, before, stamp.seq, limit))
            .await?;
        matches.extend(found.items);
        whole_from = whole_from.max(if found.rest.is_empty() { 0 } else { found.rest.end });
    }
    matches.retain(|it| it.id.seq() >= whole_from);
    matches.sort_by_key(|it| Reverse(it.id));
    if matches.len() > limit {
        matches.truncate(limit);
        whole_from = matches[limit - 1].id.seq();
    }
    let next = (whole_from > 0).then_some(Before(whole_from));
    Ok(ApiResponse::json(&Page::new(matches.iter().map(view::Match::from), next)).stamped(stamp))
}
