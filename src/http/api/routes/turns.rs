//! A team's turns and choices. Only the team's owner may use these routes.

use std::time::Duration;

use serde_json::json;
use tokio::time::Instant;

use super::prelude::*;
use super::subscription::Subscription;
use super::{battles, events};
use crate::http::api::input::{Field, FieldErrors, Json, field_error};
use crate::rules::Catalog;
use crate::rules::teams::Choice;
use crate::store::EventFilter;
use crate::world::commands::Choose;
use crate::world::{EventType, Teams, Time, World};

/// Any text is accepted here, so that the refusal can list the options.
pub struct TypedChoice(Option<Choice>);

impl Field for TypedChoice {
    fn read(value: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        let Some(text) = value.as_text() else { return field_error("must be a string") };
        let text = text.trim().to_ascii_lowercase();
        Ok(Self(
            match text.split_once(':').map(|(sort, id)| (sort.trim(), id.trim())) {
                Some(("move", id)) => catalog.moves.find(id).map(Choice::Move),
                Some(("item", id)) => catalog.items.find(id).map(Choice::Item),
                Some(("switch", index)) => index.parse().ok().map(Choice::Switch),
                _ => None,
            }
            .or_else(|| Choice::parse(&text)),
        ))
    }

    fn schema() -> serde_json::Value {
        json!({"type": "string"})
    }
}

form! {
    TurnQuery { team: Id }
    TurnsQuery {
        /// Seconds for which an empty answer is held, until the team has a turn.
        wait: Option<events::Wait>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    NewChoice {
        team: Id,
        /// The `turn` of the Turn that this answers.
        turn: Integer<0, 1_000_000>,
        /// The `choice` of one of its options.
        choice: TypedChoice,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::get("/battles/{id}/turn", "getTurn", "Get a team's view of a battle")
            .about("For the team's owner, so the admin needs `Act-As`. It has the team's own moves, and its options.")
            .refuses(&[InvalidField, BattleNotActive])
            .is_secret(),
        async |call: Call, TurnQuery { team }| {
            let id = call.id()?;
            let read = call.read(|world, now| world.turn(id, team, call.caller, now), view::Turn::of).await;
            unless_ended(&call, team, read).await
        },
    );
    api.add(
        Route::list("/teams/{id}/turns", "listTurns", "List the turns that wait for a team")
            .about("For the team's owner, so the admin needs `Act-As`. Oldest battle first. With `wait` it is a long poll.")
            .refuses(&[HistoryUnavailable])
            .is_secret(),
        list,
    );
    api.add(
        Route::act("/battles/{id}/choices", "choose", "Make a team's choice")
            .about("It stays secret until the turn is played, which is when both sides have chosen. The answer is the Turn afterwards.")
            .refuses(&[BattleNotActive, StaleTurn, AlreadyChosen, InvalidChoice]),
        async |call: Call, NewChoice { team, turn, choice: TypedChoice(choice) }| {
            let choose = Choose { battle: call.id()?, team, turn: turn.get(), choice };
            unless_ended(&call, team, call.act(choose, view::Turn::of).await).await
        },
    );
}

async fn unless_ended(
    call: &Call,
    team: Id,
    result: ApiResult<view::Turn>,
) -> ApiResult<view::Turn> {
    match result {
        Err(problem) => {
            let battle = battles::ended_behind(call, problem).await?;
            call.query(|world, _| world.own_side(&battle, team, call.caller)).await?;
            Err(Refusal::BattleNotActive(battle.status).into())
        }
        result => result,
    }
}

async fn list(
    call: Call,
    TurnsQuery { wait, limit, cursor }: TurnsQuery,
) -> ApiResult<Page<view::Turn>> {
    let (team, caller, after) = (call.id()?, call.caller, position(cursor)?);
    let look = move |world: &World, now: Time| {
        world.admit_reader(caller)?;
        world.turns_of(team, caller, now, after, limit.0)
    };
    let ((mut turns, mut version), mut catalog) = (call.query(look).await?, call.catalog());
    let until = Instant::now() + Duration::from_secs(wait.unwrap_or_default().get());
    if turns.items.is_empty() && turns.next.is_none() && Instant::now() < until {
        let types = vec![EventType::BattleStarted, EventType::BattleTurn, EventType::TeamDeleted];
        let input_ended = call.input_ended.clone();
        let mut subscription =
            Subscription::new(call, EventFilter { subjects: vec![team], types }, version)?;
        // A turn in which only the other side replaces a member leaves nothing to choose.
        while turns.items.is_empty() && turns.next.is_none() {
            let left = until.saturating_duration_since(Instant::now());
            if left.is_zero()
                || events::hold(&mut subscription, left, input_ended.clone()).await?.is_empty()
            {
                break;
            }
            let engine = subscription.engine().await?;
            let (found, now) = engine.read(look).await?;
            (turns, version, catalog) = (found?, now, engine.catalog());
        }
    }
    Ok(ApiResponse::json(&Page::of(&turns, &catalog)).with_version(version))
}
