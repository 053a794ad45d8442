//! `/creatures`

use super::fighters::Target;
use super::prelude::*;
use crate::http::input::{Faults, Field, Json, fault};
use crate::rules::{Element, Name, NameKey};
use crate::world::commands::{CreateCreature, DeleteCreature, MakeAttack, RestCreature, Train};
use crate::world::{CreatureFilter, Evolution};

type Figure = Whole<0, 1_000_000>;

form! {
    NewCreature {
        species: Name,
        max_hit_points: Whole<1, 1_000_000>,
        attack: Figure,
        defense: Figure,
        /// What its victor earns.
        experience_value: Figure,
        evolution: Option<NewEvolution>,
    }
    NewEvolution {
        level: Whole<2, 1_000_000>,
        /// Its first letter gives the type: A to F light, G to L dark, M to R nature, S to Z tech.
        species: TypedSpecies,
    }
    CreatureQuery {
        species: Option<NameKey>,
        r#type: Option<Element>,
        owner: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    Experience { amount: Whole<1, 1_000_000_000> }
}

/// A species whose first letter gives a type.
pub struct TypedSpecies(Name, Element);

impl Field for TypedSpecies {
    fn read(value: &Json) -> Result<Self, Faults> {
        let species = Name::read(value)?;
        match Element::of_species(&species) {
            Some(element) => Ok(Self(species, element)),
            None => fault(
                "must start with a Latin letter, A to Z or accented, since that gives the type",
            ),
        }
    }

    fn schema() -> serde_json::Value {
        <Name as Field>::schema()
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/creatures", "createCreature", "Create a creature")
            .about("It starts at level 1, with full hit points and no type.")
            .refuses(&[OverBudget, LimitReached]),
        create,
    );
    api.add(
        Route::list("/creatures", "listCreatures", "List creatures").about("Oldest first."),
        async |call: Call, CreatureQuery { species, r#type, owner, limit, cursor }| {
            let (filter, after) =
                (CreatureFilter { species, element: r#type, owner }, place(cursor)?);
            call.read(
                |world, _| Ok(world.creatures(&filter, after, limit.0)),
                Page::<view::Creature>::of,
            )
            .await
        },
    );
    api.add(
        Route::get("/creatures/{id}", "getCreature", "Get a creature")
            .about("All its figures are public."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| world.creature(id), |it| view::Creature::from(&it)).await
        },
    );
    api.add(
        Route::delete("/creatures/{id}", "deleteCreature", "Delete a creature")
            .about("Its pending battles are cancelled, and an active one is forfeited."),
        async |call: Call, Nothing {}| call.delete(DeleteCreature(call.id()?)).await,
    );
    api.add(
        Route::act("/creatures/{id}/attack", "attack", "Attack another creature")
            .about(
                "It may hit, hit critically or miss. A defeat earns the target's experience value.",
            )
            .refuses(&[
                UnknownReference,
                SelfAttack,
                Incapacitated,
                InBattle,
                BattleRequired,
                NotYourTurn,
            ]),
        |call, target| attack(call, target, false),
    );
    api.add(
        Route::act("/creatures/{id}/special-attack", "specialAttack", "Make a special attack")
            .about("For an evolved creature. It never misses, and its damage depends on the two types.")
            .refuses(&[UnknownReference, SelfAttack, NotEvolved, Incapacitated, InBattle, BattleRequired, NotYourTurn]),
        |call, target| attack(call, target, true),
    );
    api.add(
        Route::act("/creatures/{id}/experience", "grantExperience", "Grant experience")
            .about("It may bring several levels, and an evolution. A ruleset can keep this to the admin.")
            .refuses(&[InBattle]),
        async |call: Call, Experience { amount }| {
            call.act(Train { creature: call.id()?, experience: amount.get() }, |it| view::Training::from(it)).await
        },
    );
    api.add(
        Route::act("/creatures/{id}/rest", "restCreature", "Rest a creature")
            .about("Restores all its hit points.")
            .refuses(&[InBattle]),
        async |call: Call, Nothing {}| {
            call.act(RestCreature(call.id()?), view::CreatureAnswer::rested).await
        },
    );
}

async fn create(call: Call, new: NewCreature) -> ApiResult<view::Creature> {
    let creature = CreateCreature {
        species: new.species,
        max_hit_points: new.max_hit_points.get(),
        attack: new.attack.get(),
        defense: new.defense.get(),
        experience_value: new.experience_value.get(),
        evolution: new.evolution.map(
            |NewEvolution { level, species: TypedSpecies(species, element) }| Evolution {
                level: level.get(),
                species,
                element,
            },
        ),
    };
    call.create(creature, |it| (format!("/creatures/{}", it.id), view::Creature::from(it))).await
}

async fn attack(call: Call, Target { target }: Target, special: bool) -> ApiResult<view::Attack> {
    call.act(MakeAttack { attacker: call.id()?, target, special }, |it| view::Attack::from(it))
        .await
}
