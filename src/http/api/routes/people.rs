//! `/people`

use super::prelude::*;
use crate::http::api::input::Reason;
use crate::rules::{Kind, MAX_AGE, Name, NameKey, Skills};
use crate::world::commands::{CreatePerson, DeletePerson, EditPerson, Enlist, GrantPerson};
use crate::world::{Grant, PeopleFilter};

pub type Age = Integer<0, { MAX_AGE as i64 }>;

form! {
    NewPerson {
        name: Name,
        /// 0 if left out.
        age: Option<Age>,
        /// 0 if left out.
        wealth: Option<Integer<0, 1_000_000_000_000>>,
        /// For the admin: the player who will own it. Their entry limits do not apply.
        owner: Option<Id>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    PeopleQuery { name: Option<NameKey>, age: Option<Age>, owner: Option<Id>, limit: Limit, cursor: Option<Cursor> }
    PersonChanges {
        name: Option<Name>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    Enlistment {
        /// `fighter` if left out.
        kind: Option<Kind>,
        skills: Skills,
        /// A standing order: it accepts every request and battle at once, and is played for.
        auto_accept: Option<bool>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    NewGrant {
        /// A negative amount spends.
        amount: Integer<-1_000_000_000_000, 1_000_000_000_000>,
        reason: Option<Reason>,
    }
}

impl NewGrant {
    pub fn to(self, to: Id) -> Grant<Id> {
        Grant { to, amount: self.amount.0, reason: self.reason.map(|reason| reason.0) }
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/people", "createPerson", "Create a person")
            .about("Name plus age identifies a person, fighters included.")
            .refuses(&[UnknownReference, OverBudget, DuplicatePerson, LimitReached]),
        async |call: Call, NewPerson { name, age, wealth, owner, metadata, app_metadata }| {
            let (age, wealth) =
                (age.unwrap_or_default().get() as u16, wealth.unwrap_or_default().get());
            let person = ForOwner(CreatePerson { name, age, wealth }, owner);
            let person = WithMetadata(person, MetadataPatch { metadata, app_metadata });
            call.create(person, |it, catalog| {
                (format!("/people/{}", it.id), view::Person::of(it, catalog))
            })
            .await
        },
    );
    api.add(
        Route::list("/people", "listPeople", "List people")
            .about("Oldest first. Fighters are people too."),
        async |call: Call, PeopleQuery { name, age, owner, limit, cursor }| {
            let filter = PeopleFilter {
                name,
                search: None,
                age: age.map(|age| age.get() as u16),
                kind: None,
                owner,
            };
            let after = position(cursor)?;
            call.read(
                |world, _| Ok(world.page_with_metadata(world.people(&filter, after, limit.0))),
                Page::<view::Person>::of,
            )
            .await
        },
    );
    api.add(
        Route::get("/people/{id}", "getPerson", "Get a person")
            .about("A fighter's id gives the person who it is."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| Ok(world.with_metadata(world.person(id)?)), view::Person::of).await
        },
    );
    api.add(
        Route::edit("/people/{id}", "editPerson", "Change a person")
            .about("A new name obeys the rules of a first one. History keeps the name of its time.")
            .refuses(&[DuplicatePerson, LimitReached]),
        async |call: Call, PersonChanges { name, metadata, app_metadata }| {
            let edit = EditPerson { person: call.id()?, name };
            let edit = WithMetadata(edit, MetadataPatch { metadata, app_metadata });
            call.act(edit, view::PersonAnswer::updated).await
        },
    );
    api.add(
        Route::delete("/people/{id}", "deletePerson", "Delete a person").about(
            "A fighter's pending requests and battles are cancelled. History keeps its refs.",
        ),
        async |call: Call, Nothing {}| call.delete(DeletePerson(call.id()?)).await,
    );
    api.add(
        Route::act("/people/{id}/enlist", "enlist", "Enlist as a fighter")
            .about("An adult with wealth becomes a fighter, once, and keeps the same id.")
            .refuses(&[AlreadyAFighter, NotAdult, NoWealth, OverBudget, LimitReached]),
        async |call: Call, Enlistment { kind, skills, auto_accept, metadata, app_metadata }| {
            let enlist = Enlist {
                person: call.id()?,
                kind: kind.unwrap_or_default(),
                skills,
                auto_accept: auto_accept.unwrap_or(false),
            };
            let enlist = WithMetadata(enlist, MetadataPatch { metadata, app_metadata });
            call.act(enlist, view::FighterAnswer::enlisted).await
        },
    );
    api.add(
        Route::act("/people/{id}/grants", "grantPerson", "Grant a person wealth")
            .about("For the admin, so that a penniless adult can enlist. Wealth never goes below zero.")
            .refuses(&[InsufficientWealth]),
        async |call: Call, grant: NewGrant| {
            call.act(GrantPerson(grant.to(call.id()?)), view::PersonGrant::of).await
        },
    );
}
