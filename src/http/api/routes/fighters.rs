//! `/fighters`, apart from their challenges.

use super::people::{Age, NewGrant};
use super::prelude::*;
use crate::http::api::input::{Adult, Funded};
use crate::rules::{Kind, Name, NameKey, Search, Skills};
use crate::world::PeopleFilter;
use crate::world::commands::{
    CreateFighter, CreatePerson, DeleteFighter, EditFighter, GrantFighter, MakeStrike,
    PrepareSpell, RestFighter, Return, Travel,
};

form! {
    NewFighter {
        name: Name,
        age: Adult,
        wealth: Funded,
        /// `fighter` if left out.
        kind: Option<Kind>,
        skills: Skills,
        /// A standing order: it accepts every request and battle at once, and is played for.
        auto_accept: Option<bool>,
        /// For the admin: the player who will own it. Their entry limits do not apply.
        owner: Option<Id>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    FighterQuery {
        name: Option<NameKey>,
        /// Lists by name, and not oldest first.
        name_prefix: Option<NameKey>,
        /// Words to find anywhere in the name, whatever their case and accents.
        search: Option<Search>,
        age: Option<Age>,
        kind: Option<Kind>,
        owner: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    FighterChanges {
        name: Option<Name>,
        auto_accept: Option<bool>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    Target { target: Id }
}

view::views! {
    /// What a strike would take off.
    Damage { damage: u64 }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/fighters", "createFighter", "Create a fighter")
            .about("Its skill levels go in here, and never come out again: not even to its owner.")
            .refuses(&[UnknownReference, OverBudget, DuplicatePerson, LimitReached]),
        async |call: Call, new: NewFighter| {
            let NewFighter { name, age, wealth, kind, skills, auto_accept, .. } = new;
            let person = CreatePerson { name, age: age.0 as u16, wealth: wealth.0 };
            let fighter = CreateFighter {
                person,
                kind: kind.unwrap_or_default(),
                skills,
                auto_accept: auto_accept.unwrap_or(false),
            };
            let patch = MetadataPatch { metadata: new.metadata, app_metadata: new.app_metadata };
            let fighter = WithMetadata(ForOwner(fighter, new.owner), patch);
            call.create(fighter, |it, catalog| {
                (format!("/fighters/{}", it.id), view::Fighter::of(it, catalog))
            })
            .await
        },
    );
    api.add(
        Route::list("/fighters", "listFighters", "List fighters")
            .about("Oldest first, or by name with `name_prefix`."),
        list,
    );
    api.add(
        Route::get("/fighters/{id}", "getFighter", "Get a fighter")
            .about("Everything about it but its skill levels."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| Ok(world.with_metadata(world.fighter(id)?)), view::Fighter::of)
                .await
        },
    );
    api.add(
        Route::edit("/fighters/{id}", "editFighter", "Change a fighter")
            .about("A new name obeys the rules of a first one. History keeps the name of its time.")
            .refuses(&[DuplicatePerson, LimitReached]),
        async |call: Call, FighterChanges { name, auto_accept, metadata, app_metadata }| {
            let edit = EditFighter { fighter: call.id()?, name, auto_accept };
            let edit = WithMetadata(edit, MetadataPatch { metadata, app_metadata });
            call.act(edit, view::FighterAnswer::updated).await
        },
    );
    api.add(
        Route::delete("/fighters/{id}", "deleteFighter", "Delete a fighter").about(
            "Its pending requests and battles are cancelled, and an active battle is forfeited.",
        ),
        async |call: Call, Nothing {}| call.delete(DeleteFighter(call.id()?)).await,
    );
    api.add(
        Route::act("/fighters/{id}/travel", "travel", "Set out on a journey")
            .about("For knights, also when broke. A traveler receives requests, but cannot fight.")
            .refuses(&[NotAKnight, Traveling, InBattle]),
        async |call: Call, Nothing {}| {
            call.act(Travel(call.id()?), view::FighterAnswer::departed).await
        },
    );
    api.add(
        Route::act("/fighters/{id}/return", "returnHome", "Return from a journey")
            .about("Any treasure that was found is added to the knight's wealth.")
            .refuses(&[NotAKnight, NotTraveling, Cooldown]),
        async |call: Call, Nothing {}| call.act(Return(call.id()?), view::Homecoming::of).await,
    );
    api.add(
        Route::act("/fighters/{id}/prepare-spell", "prepareSpell", "Prepare a spell")
            .about("A prepared wizard strikes harder, and is not vulnerable. In a battle it takes a turn.")
            .refuses(&[NotAWizard, Incapacitated, NotYourTurn]),
        async |call: Call, Nothing {}| call.act(PrepareSpell(call.id()?), view::Preparation::of).await,
    );
    api.add(
        Route::get("/fighters/{id}/damage", "getDamage", "Ask what a strike would do")
            .about("Changes nothing, and answers whether or not the strike could be made now.")
            .refuses(&[UnknownReference, NotAFighter]),
        damage,
    );
    api.add(
        Route::act("/fighters/{id}/strike", "strike", "Strike another fighter")
            .about("Takes hit points off, and never touches wealth, skills or ratings.")
            .refuses(&[
                UnknownReference,
                NotAFighter,
                SelfAttack,
                OpponentSuspended,
                Traveling,
                Incapacitated,
                InBattle,
                BattleRequired,
                NotYourTurn,
            ]),
        async |call: Call, Target { target }| {
            call.act(MakeStrike { attacker: call.id()?, target }, view::Strike::of).await
        },
    );
    api.add(
        Route::act("/fighters/{id}/rest", "restFighter", "Rest a fighter")
            .about("Restores all its hit points.")
            .refuses(&[InBattle]),
        async |call: Call, Nothing {}| {
            call.act(RestFighter(call.id()?), view::FighterAnswer::rested).await
        },
    );
    api.add(
        Route::act("/fighters/{id}/grants", "grantFighter", "Grant a fighter wealth")
            .about("For the admin. A negative amount spends, but never below zero.")
            .refuses(&[InsufficientWealth]),
        async |call: Call, grant: NewGrant| {
            call.act(GrantFighter(grant.to(call.id()?)), view::FighterGrant::of).await
        },
    );
}

async fn list(call: Call, query: FighterQuery) -> ApiResult<Page<view::Fighter>> {
    let FighterQuery { name, name_prefix, search, age, kind, owner, limit: Limit(limit), cursor } =
        query;
    let filter = PeopleFilter { name, search, age: age.map(|age| age.get() as u16), kind, owner };
    if let Some(prefix) = name_prefix {
        let after = position(cursor)?;
        call.read(
            |world, _| {
                Ok(world.page_with_metadata(world.fighters_by_prefix(
                    &prefix,
                    &filter,
                    after.clone(),
                    limit,
                )))
            },
            Page::of,
        )
        .await
    } else {
        let after = position(cursor)?;
        call.read(
            |world, _| Ok(world.page_with_metadata(world.fighters(&filter, after, limit))),
            Page::of,
        )
        .await
    }
}

async fn damage(call: Call, Target { target }: Target) -> ApiResult<Damage> {
    let id = call.id()?;
    let look = |world: &crate::world::World, _| {
        let (attacker, target) = (world.fighter(id)?, world.named_fighter("target", target)?);
        Ok(attacker.stance().damage_to(target.stance(), &world.rules().strikes.damage))
    };
    call.read(look, |&damage, _| Damage { damage }).await
}
