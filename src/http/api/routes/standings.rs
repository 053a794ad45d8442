//! A tournament's entries, and how they stand.

use axum::http::header::CONTENT_DISPOSITION;

use super::prelude::*;
use super::standings_csv::StandingsCsv;
use crate::rules::Skill;
use crate::world::commands::{Enter, SealSkill, Withdraw};
use crate::world::{Caller, PlayerFilter, Privilege, Standing, Standings, Window, World};

const CSV: &str = "text/csv; charset=utf-8";
/// Read under the mutex at a time.
const ROWS_AT_A_TIME: usize = 2_000;

form! {
    NewEntry {
        entrant: Id,
        /// What it fights one bout of each match with. It is secret until then, and drawn by lot if left out.
        skill: Option<Skill>,
    }
    SealedSkill { skill: Skill }
    SheetQuery {
        /// For the admin. Adds a row with an empty rank for each player who did not enter.
        everyone: Option<bool>,
    }
    StandingsQuery {
        /// Centres the page on this entrant. A `cursor` goes on from there.
        around: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/tournaments/{id}/entries", "enterTournament", "Enter a tournament")
            .about("Before it starts, or at any time in a ladder.")
            .refuses(&[
                UnknownReference,
                NotAFighter,
                OpponentSuspended,
                TournamentNotOpen,
                DuplicateEntry,
                TeamIsDealt,
                TeamIsEmpty,
                NoSpecies,
                LimitReached,
            ])
            .seals_skill(),
        async |call: Call, NewEntry { entrant, skill }| {
            let tournament = call.id()?;
            let location = format!("/tournaments/{tournament}/entries/{entrant}");
            call.create(Enter { tournament, entrant, skill }, |it, _| {
                (location, view::Standing::from(it))
            })
            .await
        },
    );
    api.add(
        Route::get("/tournaments/{id}/entries/{entrant}", "getEntry", "Get an entrant's standing")
            .about("Its sealed skill is in no answer."),
        async |call: Call, Nothing {}| {
            let (id, entrant) = (call.id()?, call.id_of("entrant")?);
            let look = |world: &World, now| {
                let tournament = &world.tournament_state(id)?.tournament;
                Ok(world.standing(
                    tournament,
                    world.entry(id, entrant).ok_or(Refusal::NotFound(Sort::Entrant))?,
                    now,
                ))
            };
            call.read(look, view::Standing::of).await
        },
    );
    api.add(
        Route::edit("/tournaments/{id}/entries/{entrant}", "sealSkill", "Change an entry's skill")
            .about("At any time until the tournament ends. Nobody is told.")
            .refuses(&[NotEntered, TournamentNotRunning])
            .seals_skill(),
        async |call: Call, SealedSkill { skill }| {
            let seal = SealSkill { tournament: call.id()?, entrant: call.id_of("entrant")?, skill };
            call.act(seal, view::StandingAnswer::sealed).await
        },
    );
    api.add(
        Route::delete("/tournaments/{id}/entries/{entrant}", "withdrawEntry", "Withdraw, or remove an entry")
            .about("Before the start the entry goes, and afterwards it stays, marked. A removal by the host bars that player.")
            .refuses(&[NotEntered, TournamentNotRunning, LimitReached]),
        async |call: Call, Nothing {}| call.delete(Withdraw { tournament: call.id()?, entrant: call.id_of("entrant")? }).await,
    );
    api.add(
        Route::list(
            "/tournaments/{id}/standings",
            "listStandings",
            "List a tournament's standings",
        )
        .about("Best first. Equals share a rank.")
        .refuses(&[NotEntered]),
        async |call: Call, StandingsQuery { around, limit, cursor }| {
            let (id, window) =
                (call.id()?, position(cursor)?.map(Window::After).or(around.map(Window::Around)));
            let look = |world: &World, now| {
                world.standings(id, window.unwrap_or(Window::Top), now, limit.0)
            };
            call.read(look, Page::<view::Standing>::of).await
        },
    );
    api.add(
        Route::list("/tournaments/{id}/standings.csv", "getStandingsCsv", "Download all standings")
            .about("For a spreadsheet. The admin also gets each owner's `external_id`, and the same as `lookup`, after `id:`.")
            .sends(CSV),
        download,
    );
}

async fn download(call: Call, SheetQuery { everyone }: SheetQuery) -> ApiResult<()> {
    if everyone == Some(true) {
        call.caller.must_be_admin(Privilege::ListEveryone)?;
    }
    let (id, mut window) = (call.id()?, Window::Top);
    let mut csv = StandingsCsv::new(call.caller == Caller::Admin);
    let version = loop {
        let look = |world: &World, now| {
            let page = world.standings(id, window, now, ROWS_AT_A_TIME)?;
            let external_id =
                |it: &Standing| world.profile(it.owner.as_ref()?.id, call.caller).ok()?.external_id;
            Ok((Vec::from_iter(page.items.iter().map(external_id)), page))
        };
        let ((external_ids, page), version) = call.query(look).await?;
        page.items
            .iter()
            .zip(external_ids)
            .for_each(|(standing, external_id)| csv.add(standing, external_id));
        let Some(position) = page.next else { break version };
        call.charge(1);
        window = Window::After(position);
        tokio::task::yield_now().await;
    };
    if everyone == Some(true) {
        add_absent_players(&call, &mut csv).await?;
    }
    let mut response = ApiResponse::text(CSV, csv.finish()?).with_version(version);
    response.set(CONTENT_DISPOSITION, "attachment; filename=\"standings.csv\"");
    Ok(response)
}

async fn add_absent_players(call: &Call, csv: &mut StandingsCsv) -> Result<(), Problem> {
    let mut after = None;
    loop {
        let look = |world: &World, _| {
            Ok(world.players(&PlayerFilter::default(), call.caller, false, after, ROWS_AT_A_TIME))
        };
        let (page, _) = call.query(look).await?;
        page.items.iter().for_each(|player| csv.add_if_absent(player));
        after = page.next;
        if after.is_none() {
            return Ok(());
        }
        call.charge(1);
        tokio::task::yield_now().await;
    }
}
