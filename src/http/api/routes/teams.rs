//! `/teams`

use super::prelude::*;
use crate::http::api::input::Array;
use crate::rules::catalog::{MoveId, RegionId};
use crate::rules::teams::{MAX_MEMBERS, MAX_MOVES, Style};
use crate::rules::{Name, NameKey, Search};
use crate::world::commands::{
    CreateTeam, DeleteTeam, EditTeam, ExploreRegion, ForOwner, MetadataPatch, Spar, WithMetadata,
};
use crate::world::{JsonPatch, Selection, TeamFilter, Teams, World};

form! {
    NewTeam {
        name: Name,
        /// The owner's creatures of the catalog, of different species. With none, the team is dealt.
        members: Array<NewMember, MAX_MEMBERS>,
        /// A standing order: it accepts every battle at once, and is played for.
        auto_accept: Option<bool>,
        /// For the admin: the player who will own it.
        owner: Option<Id>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    NewMember {
        creature: Id,
        /// Secret. If left out, its last four, with at least one that deals damage.
        moves: Array<MoveId, MAX_MOVES>,
    }
    TeamChanges {
        name: Option<Name>,
        /// Replaces them all, and their moves. An empty list makes the team dealt.
        members: Option<Array<NewMember, MAX_MEMBERS>>,
        auto_accept: Option<bool>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    TeamQuery {
        owner: Option<Id>,
        /// Lists by name, and not oldest first.
        name_prefix: Option<NameKey>,
        /// Words to find anywhere in the name, whatever their case and accents.
        search: Option<Search>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    Sparring {
        /// How the house plays. `careful` if left out.
        style: Option<Style>,
        /// Whether the server plays the team's own turns too.
        auto: Option<bool>,
    }
    Expedition {
        region: RegionId,
        /// Whether the server plays the team's turns. It uses no item.
        auto: Option<bool>,
    }
}

fn selections(Array(members): Array<NewMember, MAX_MEMBERS>) -> Vec<Selection> {
    members.into_iter().map(|it| Selection { creature: it.creature, moves: it.moves.0 }).collect()
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/teams", "createTeam", "Create a team")
            .about(
                "For a player or the admin. With only a name it is dealt, and can battle at once.",
            )
            .refuses(&[UnknownReference, NoSpecies, LimitReached]),
        async |call: Call, new: NewTeam| {
            let (members, auto_accept) =
                (selections(new.members), new.auto_accept.unwrap_or(false));
            let team = ForOwner(CreateTeam { name: new.name, members, auto_accept }, new.owner);
            let patch = MetadataPatch { metadata: new.metadata, app_metadata: new.app_metadata };
            call.create(WithMetadata(team, patch), |it, catalog| {
                (format!("/teams/{}", it.id), view::Team::of(it, catalog))
            })
            .await
        },
    );
    api.add(
        Route::list("/teams", "listTeams", "List teams")
            .about("Oldest first, or by name with `name_prefix`."),
        list,
    );
    api.add(
        Route::get("/teams/{id}", "getTeam", "Get a team")
            .about("Everything about it but its members' moves."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| Ok(world.with_metadata(world.team(id)?)), view::Team::of).await
        },
    );
    api.add(
        Route::edit("/teams/{id}", "editTeam", "Change a team")
            .about("Battles that have begun keep their copies. A change of moves alone emits no event.")
            .refuses(&[UnknownReference, NoSpecies, LimitReached]),
        async |call: Call, TeamChanges { name, members, auto_accept, metadata, app_metadata }| {
            let edit = EditTeam { team: call.id()?, name, members: members.map(selections), auto_accept };
            let edit = WithMetadata(edit, MetadataPatch { metadata, app_metadata });
            call.act(edit, view::TeamAnswer::updated).await
        },
    );
    api.add(
        Route::delete("/teams/{id}", "deleteTeam", "Delete a team")
            .about("Its pending battles are cancelled, and its active ones are forfeited. Its creatures stay."),
        async |call: Call, Nothing {}| call.delete(DeleteTeam(call.id()?)).await,
    );
    api.add(
        Route::list("/teams/{id}/moves", "listTeamMoves", "List a team's secret moves")
            .about("For the team's owner, so the admin needs `Act-As`. It has one page.")
            .is_secret(),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(
                |world, _| world.team_moves(id, call.caller),
                |all, _| Page::new(all.iter().map(view::MemberMoves::from), None::<Id>),
            )
            .await
        },
    );
    api.add(
        Route::create("/teams/{id}/spar", "spar", "Battle the house")
            .about("Begins at once, against a dealt team. It has no clock, and moves no rating.")
            .refuses(&[OpponentSuspended, TeamIsEmpty, NoSpecies, LimitReached]),
        async |call: Call, Sparring { style, auto }| {
            let spar = Spar {
                team: call.id()?,
                style: style.unwrap_or_default(),
                auto: auto.unwrap_or(false),
            };
            call.create(spar, super::battles::created).await
        },
    );
    api.add(
        Route::create("/teams/{id}/explore", "exploreRegion", "Explore a region")
            .about("Begins a battle with one wild creature, in which items can be used and experience is earned.")
            .refuses(&[OpponentSuspended, TeamIsDealt, TeamIsEmpty, MissingItem, InBattle, LimitReached]),
        async |call: Call, Expedition { region, auto }| {
            let explore = ExploreRegion { team: call.id()?, region, auto: auto.unwrap_or(false) };
            call.create(explore, super::battles::created).await
        },
    );
}

async fn list(call: Call, query: TeamQuery) -> ApiResult<Page<view::Team>> {
    let TeamQuery { owner, name_prefix, search, limit: Limit(limit), cursor } = query;
    let filter = TeamFilter { search, owner };
    if let Some(prefix) = name_prefix {
        let after = position(cursor)?;
        let look = |world: &World, _| {
            Ok(world.page_with_metadata(world.teams_by_prefix(
                &prefix,
                &filter,
                after.clone(),
                limit,
            )))
        };
        call.read(look, Page::of).await
    } else {
        let after = position(cursor)?;
        call.read(
            |world, _| Ok(world.page_with_metadata(world.teams(&filter, after, limit))),
            Page::of,
        )
        .await
    }
}
