//! `/battles`. Open ones are in the world, and ended ones in history.

use super::prelude::*;
use crate::http::api::cursor::Before;
use crate::rules::{Catalog, Side, words};
use crate::store::{EventFilter, History, Order};
use crate::world::commands::{AcceptBattle, CancelBattle, DeclineBattle, Forfeit, ProposeBattle};
use crate::world::{Battle, BattleFilter, BattleStatus, Command, EventData, EventType};

words! {
    /// Which battles count as the newest.
    BattleOrder { Proposed = "proposed", Ended = "ended" }
}

form! {
    NewBattle {
        /// A fighter, a creature or a team of the caller's.
        challenger: Id,
        /// One of the same sort.
        opponent: Id,
        /// Whether the server plays the challenger's turns.
        auto: Option<bool>,
    }
    Acceptance {
        /// Whether the server plays the opponent's turns.
        auto: Option<bool>,
    }
    Forfeiture {
        /// The fighter, creature or team that gives up.
        side: Id,
    }
    BattleQuery {
        /// A fighter, a creature or a team on either side.
        subject: Option<Id>,
        owner: Option<Id>,
        status: Option<BattleStatus>,
        tournament: Option<Id>,
        r#match: Option<Id>,
        /// `proposed` if left out. With `ended`, only those that have ended are listed.
        order: Option<BattleOrder>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/battles", "proposeBattle", "Propose a battle")
            .about("Between two creatures, two fighters or two teams. The turns of a duel are made through the usual routes, and teams send choices. One on `auto_accept` begins it at once, if it can.")
            .refuses(&[UnknownReference, NotAFighter, SelfChallenge, OpponentSuspended, SameOwner, DuplicateBattle, LimitReached, Traveling, InBattle, Cooldown, TeamIsEmpty, NoSpecies]),
        async |call: Call, NewBattle { challenger, opponent, auto }| {
            let proposal = ProposeBattle { challenger, opponent, auto: auto.unwrap_or(false) };
            call.create(proposal, created).await
        },
    );
    api.add(
        Route::list("/battles", "listBattles", "List battles")
            .about("Open and ended, newest first."),
        list,
    );
    api.add(Route::get("/battles/{id}", "getBattle", "Get a battle").about("Open or ended."), get);
    api.add(
        Route::act("/battles/{id}/accept", "acceptBattle", "Accept a battle")
            .about("As the opponent. With both sides on `auto`, this call plays the whole battle.")
            .refuses(&[
                BattleNotPending,
                Traveling,
                InBattle,
                SameOwner,
                Cooldown,
                TeamIsEmpty,
                NoSpecies,
                LimitReached,
            ]),
        async |call: Call, Acceptance { auto }| {
            let accept = AcceptBattle { battle: call.id()?, auto: auto.unwrap_or(false) };
            act_on_battle(&call, accept, |_| Some(Side::Opponent), Refusal::BattleNotPending).await
        },
    );
    api.add(
        Route::act("/battles/{id}/decline", "declineBattle", "Decline a battle")
            .about("As the opponent.")
            .refuses(&[BattleNotPending]),
        async |call: Call, Nothing {}| {
            act_on_battle(
                &call,
                DeclineBattle(call.id()?),
                |_| Some(Side::Opponent),
                Refusal::BattleNotPending,
            )
            .await
        },
    );
    api.add(
        Route::act("/battles/{id}/cancel", "cancelBattle", "Cancel a proposal")
            .about("As the challenger, before it is answered.")
            .refuses(&[BattleNotPending]),
        async |call: Call, Nothing {}| {
            act_on_battle(
                &call,
                CancelBattle(call.id()?),
                |_| Some(Side::Challenger),
                Refusal::BattleNotPending,
            )
            .await
        },
    );
    api.add(
        Route::act("/battles/{id}/forfeit", "forfeitBattle", "Forfeit a battle")
            .about("Either side may, in its turn or out of it.")
            .refuses(&[BattleNotActive]),
        async |call: Call, Forfeiture { side }| {
            let forfeit = Forfeit { battle: call.id()?, side };
            act_on_battle(&call, forfeit, |battle| battle.side_of(side), Refusal::BattleNotActive)
                .await
        },
    );
}

/// Runs a command on a battle. If the battle has ended, `side` says whose permission is needed, and
/// `too_late` makes the refusal.
async fn act_on_battle(
    call: &Call,
    command: impl Command<Output = Battle>,
    side: impl FnOnce(&Battle) -> Option<Side>,
    too_late: fn(BattleStatus) -> Refusal,
) -> ApiResult<view::BattleAnswer> {
    match call.act(command, view::BattleAnswer::of).await {
        Err(problem) => {
            let battle = ended_behind(call, problem).await?;
            let owner = battle.sides[side(&battle).ok_or_else(Refusal::not_a_side)?].owner;
            call.query(|world, _| world.permit(call.caller, owner)).await?;
            Err(too_late(battle.status).into())
        }
        result => result,
    }
}

/// The battle in the path, if its end is the real reason for this problem. Only history can tell a
/// battle that has ended from one that never was, or from one that a closed world stops.
pub async fn ended_behind(call: &Call, problem: Problem) -> Result<Battle, Problem> {
    if problem.is_not_live() {
        return ended(call, call.id()?).await;
    }
    if !problem.is_world_closed() {
        return Err(problem);
    }
    ended(call, call.id()?).await.ok().filter(Battle::is_live).ok_or(problem)
}

pub fn created(battle: &Battle, catalog: &Catalog) -> (String, view::Battle) {
    (format!("/battles/{}", battle.id), view::Battle::of(battle, catalog))
}

async fn ended(call: &Call, id: Id) -> Result<Battle, Problem> {
    let found = call.history(move |history| history.battle(id, crate::rules::MAX_TOTAL)).await?;
    Ok(found.ok_or(Refusal::NotFound(Sort::Battle))?)
}

async fn get(call: Call, Nothing {}: Nothing) -> ApiResult<view::Battle> {
    let id = call.id()?;
    let (open, version) = call.query(|world, _| Ok(world.battle(id).ok())).await?;
    let battle = match open {
        Some(battle) => battle,
        None => ended(&call, id).await?,
    };
    Ok(ApiResponse::json(&view::Battle::of(&battle, &call.catalog())).with_version(version))
}

async fn list(call: Call, query: BattleQuery) -> ApiResult<Page<view::Battle>> {
    let BattleQuery {
        subject,
        owner,
        status,
        tournament,
        r#match,
        order,
        limit: Limit(limit),
        cursor,
    } = query;
    let filter = BattleFilter { subject, owner, status, tournament, match_id: r#match };
    let before = position(cursor)?.map_or(u64::MAX, |Before(seq)| seq);
    if order == Some(BattleOrder::Ended) {
        return list_by_end(&call, filter, before, limit).await;
    }
    let (open, version) =
        call.query(|world, _| Ok(world.open_battles(&filter, Id::first_at(before), limit))).await?;
    let mut ended = None;
    if !status.is_some_and(BattleStatus::is_open) {
        let before = before.min(version.seq + 1);
        let search = move |it: &mut History| it.ended_battles(&filter, before, version.seq, limit);
        ended = Some(call.history(search).await?);
    }
    Ok(ApiResponse::json(&Page::merged(open, ended, limit, |it| it.id, &call.catalog()))
        .with_version(version))
}

async fn list_by_end(
    call: &Call,
    filter: BattleFilter,
    before: u64,
    limit: usize,
) -> ApiResult<Page<view::Battle>> {
    let ends = [
        (BattleStatus::Finished, EventType::BattleFinished),
        (BattleStatus::Declined, EventType::BattleDeclined),
        (BattleStatus::Cancelled, EventType::BattleCancelled),
        (BattleStatus::Expired, EventType::BattleExpired),
    ];
    let wanted =
        ends.into_iter().filter(|&(status, _)| filter.status.is_none_or(|it| it == status));
    let types: Vec<_> = wanted.map(|(_, event_type)| event_type).collect();
    let ((), version) = call.query(|_, _| Ok(())).await?;
    let seqs = 0..if types.is_empty() { 0 } else { before.min(version.seq + 1) };
    let events = EventFilter { subjects: filter.narrowest().into_iter().collect(), types };
    let found =
        call.history(move |history| history.events(&events, seqs, Order::Newest, limit)).await?;
    let catalog = call.catalog();
    let battles = found.items.iter().filter_map(|event| match &event.what {
        EventData::Battle(battle) if filter.admits(battle) => {
            Some(view::Battle::of(battle, &catalog))
        }
        _ => None,
    });
    let next = (!found.rest.is_empty()).then_some(Before(found.rest.end));
    Ok(ApiResponse::json(&Page::new(battles, next)).with_version(version))
}
