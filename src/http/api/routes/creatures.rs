//! `/creatures`

use serde_json::json;

use super::fighters::Target;
use super::prelude::*;
use crate::http::api::input::{Clearable, Field, FieldErrors, Form, Json};
use crate::rules::catalog::SpeciesId;
use crate::rules::{Catalog, Element, Name, NameKey, Search};
use crate::world::commands::{
    CreateCreature, DeleteCreature, EditCreature, Explore, MakeAttack, RestCreature, TakeCreature,
    Train,
};
use crate::world::{Creature, CreatureFilter, Evolution};

type Figure = Integer<0, 1_000_000>;

form! {
    TypedCreature {
        species: Name,
        /// Its name in refs and summaries, in place of its species.
        nickname: Option<Clearable<Name>>,
        max_hit_points: Integer<1, 1_000_000>,
        attack: Figure,
        defense: Figure,
        /// What its victor earns.
        experience_value: Figure,
        evolution: Option<NewEvolution>,
        /// A standing order: it accepts every battle at once, and is played for.
        auto_accept: Option<bool>,
        /// For the admin: the player who will own it. Their entry limits do not apply.
        owner: Option<Id>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    CatalogCreature {
        /// In place of `species` and the figures: a starter of the catalog, or for the admin any species.
        species_id: SpeciesId,
        /// For the admin, with `species_id`. 1 if left out.
        level: Option<Integer<1, 10_000>>,
        nickname: Option<Clearable<Name>>,
        auto_accept: Option<bool>,
        owner: Option<Id>,
        metadata: Option<JsonPatch>,
        app_metadata: Option<JsonPatch>,
    }
    NewEvolution {
        level: Integer<2, 1_000_000>,
        /// Its first letter gives the type, by the catalog's `letters`. In `classic`: A to F light, G to L dark, M to R nature, S to Z tech.
        species: Name,
        /// Needed where no type lists the first letter. Otherwise it must agree.
        r#type: Option<Element>,
    }
    CreatureChanges {
        /// `""` clears it.
        nickname: Option<Clearable<Name>>,
        auto_accept: Option<bool>,
        metadata: Option<JsonPatch>,
        /// For the admin, also under `Act-As`.
        app_metadata: Option<JsonPatch>,
    }
    Exploration {
        /// Whether the server plays the explorer's turns.
        auto: Option<bool>,
    }
    CreatureQuery {
        species: Option<NameKey>,
        /// Of the nickname or the species. Lists by name, and not oldest first.
        name_prefix: Option<NameKey>,
        /// Words to find anywhere in the nickname or the species, whatever their case and accents.
        search: Option<Search>,
        r#type: Option<Element>,
        owner: Option<Id>,
        limit: Limit,
        cursor: Option<Cursor>,
    }
    Experience { amount: Integer<1, 1_000_000_000> }
}

/// Whether the body has a `species_id` decides which of the two it is read as.
pub enum NewCreature {
    Typed(TypedCreature),
    OfTheCatalog(CatalogCreature),
}

impl Field for NewCreature {
    fn read(json: &Json, catalog: &Catalog) -> Result<Self, FieldErrors> {
        let names_a_species =
            |(name, value): &(_, Json)| name == "species_id" && !matches!(value, Json::Null);
        match json {
            Json::Object(fields) if fields.iter().any(names_a_species) => {
                CatalogCreature::read(json, catalog).map(Self::OfTheCatalog)
            }
            _ => TypedCreature::read(json, catalog).map(Self::Typed),
        }
    }

    /// One object and not two alternatives, so that a generated client has one type for it.
    fn schema() -> serde_json::Value {
        let (mut schema, mut other) = (TypedCreature::schema(), CatalogCreature::schema());
        for name in ["species_id", "level"] {
            schema["properties"][name] = other["properties"][name].take();
        }
        let of_the_catalog = other["properties"].as_object().into_iter().flatten();
        let of_the_catalog = Vec::from_iter(of_the_catalog.map(|(name, _)| name));
        schema["if"] = json!({"required": ["species_id"]});
        schema["then"] = json!({"propertyNames": {"enum": of_the_catalog}});
        schema["else"] = json!({"required": schema["required"], "not": {"required": ["level"]}});
        schema["required"] = json!([]);
        schema["description"] =
            "Either `species_id`, or else `species`, `max_hit_points`, `attack`, \
                                 `defense` and `experience_value`."
                .into();
        schema
    }
}

impl Form for NewCreature {
    const NAME: &'static str = "NewCreature";
}

impl NewEvolution {
    fn typed(self, catalog: &Catalog) -> Result<Evolution, Refusal> {
        let element = match (catalog.type_by_letter(&self.species), self.r#type) {
            (Some(by_letter), Some(named)) if by_letter != named => {
                let detail = format!(
                    "must be {by_letter}, as the species' first letter says, or be left out"
                );
                return Err(Refusal::invalid("evolution/type", detail));
            }
            (by_letter, named) => by_letter.or(named).ok_or_else(|| {
                let letters: String = catalog.types.offered().map(|(_, it)| &*it.letters).collect();
                let wanted = match ('a'..='z').all(|letter| letters.contains(letter)) {
                    true => "a Latin letter, A to Z or accented",
                    false => "a letter that a type in GET /catalog lists",
                };
                let detail =
                    format!("must start with {wanted}, unless `evolution.type` gives the type");
                Refusal::invalid("evolution/species", detail)
            })?,
        };
        Ok(Evolution { level: self.level.get(), species: self.species, element })
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::create("/creatures", "createCreature", "Create a creature")
            .about("It starts at level 1, with full hit points. One that is typed in has no type until it evolves.")
            .refuses(&[UnknownReference, OverBudget, LimitReached]),
        create,
    );
    api.add(
        Route::list("/creatures", "listCreatures", "List creatures")
            .about("Oldest first, or by name with `name_prefix`."),
        list,
    );
    api.add(
        Route::get("/creatures/{id}", "getCreature", "Get a creature")
            .about("All its figures are public."),
        async |call: Call, Nothing {}| {
            let id = call.id()?;
            call.read(|world, _| Ok(world.with_metadata(world.creature(id)?)), view::Creature::of)
                .await
        },
    );
    api.add(
        Route::edit("/creatures/{id}", "editCreature", "Change a creature")
            .about("History keeps the name of its time.")
            .refuses(&[LimitReached]),
        async |call: Call, CreatureChanges { nickname, auto_accept, metadata, app_metadata }| {
            let edit = EditCreature {
                creature: call.id()?,
                nickname: nickname.map(|it| it.0),
                auto_accept,
            };
            let edit = WithMetadata(edit, MetadataPatch { metadata, app_metadata });
            call.act(edit, view::CreatureAnswer::updated).await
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
                OpponentSuspended,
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
            .refuses(&[UnknownReference, SelfAttack, NotEvolved, OpponentSuspended, Incapacitated, InBattle, BattleRequired, NotYourTurn]),
        |call, target| attack(call, target, true),
    );
    api.add(
        Route::act("/creatures/{id}/experience", "grantExperience", "Grant experience")
            .about("It may bring several levels, and an evolution. A ruleset can keep this to the admin.")
            .refuses(&[InBattle]),
        async |call: Call, Experience { amount }| {
            call.act(Train { creature: call.id()?, experience: amount.get() }, view::Training::of).await
        },
    );
    api.add(
        Route::create("/creatures/{id}/explore", "explore", "Meet a wild creature")
            .about("Begins a battle with a creature made for it, near the explorer's strength. It needs `house.wild_creatures`.")
            .refuses(&[InBattle, OpponentSuspended, LimitReached]),
        async |call: Call, Exploration { auto }| {
            let explore = Explore { creature: call.id()?, auto: auto.unwrap_or(false) };
            call.create(explore, |it, catalog| (format!("/battles/{}", it.id), view::Battle::of(it, catalog))).await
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
    match new {
        NewCreature::Typed(new) => create_typed(call, new).await,
        NewCreature::OfTheCatalog(new) => {
            let creature = TakeCreature {
                species: new.species_id,
                nickname: new.nickname.and_then(|it| it.0),
                level: new.level.map(Integer::get),
                auto_accept: new.auto_accept.unwrap_or(false),
            };
            let patch = MetadataPatch { metadata: new.metadata, app_metadata: new.app_metadata };
            call.create(WithMetadata(ForOwner(creature, new.owner), patch), created).await
        }
    }
}

fn created(creature: &Creature, catalog: &Catalog) -> (String, view::Creature) {
    (format!("/creatures/{}", creature.id), view::Creature::of(creature, catalog))
}

async fn create_typed(call: Call, new: TypedCreature) -> ApiResult<view::Creature> {
    // Another node may have just changed the letters that give a type.
    if new.evolution.is_some() {
        call.engine().catch_up().await?;
    }
    let evolution = new.evolution.map(|it| it.typed(&call.catalog())).transpose();
    let creature = evolution.map(|evolution| CreateCreature {
        species: new.species,
        max_hit_points: new.max_hit_points.get(),
        attack: new.attack.get(),
        defense: new.defense.get(),
        experience_value: new.experience_value.get(),
        auto_accept: new.auto_accept.unwrap_or(false),
        nickname: new.nickname.and_then(|it| it.0),
        evolution,
    });
    let patch = MetadataPatch { metadata: new.metadata, app_metadata: new.app_metadata };
    let creature = creature.map(|it| WithMetadata(ForOwner(it, new.owner), patch));
    call.create(creature, created).await
}

async fn list(call: Call, query: CreatureQuery) -> ApiResult<Page<view::Creature>> {
    let CreatureQuery { species, name_prefix, search, r#type, owner, limit: Limit(limit), cursor } =
        query;
    let filter = CreatureFilter { species, search, element: r#type, owner };
    if let Some(prefix) = name_prefix {
        let after = position(cursor)?;
        call.read(
            |world, _| {
                Ok(world.page_with_metadata(world.creatures_by_prefix(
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
            |world, _| Ok(world.page_with_metadata(world.creatures(&filter, after, limit))),
            Page::of,
        )
        .await
    }
}

async fn attack(call: Call, Target { target }: Target, special: bool) -> ApiResult<view::Attack> {
    call.act(MakeAttack { attacker: call.id()?, target, special }, view::Attack::of).await
}
