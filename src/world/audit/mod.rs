//! Checks a world's invariants, for `tiltyard check`, imports and tests.

mod teams;
mod tournaments;

use super::index::{Index, Names, Relation};
use super::{
    Account, Battle, BattleKind, BattleStatus, Creature, Entity, ErasureStage, Fighter, Id,
    ListedWorld, Lookup, MetadataRecord, Person, Request, Task, TaskKind, Time, World, limits,
};
use crate::rules::Kind::{KnightErrant, Wizard};
use crate::rules::{MAX_AGE, MAX_TOTAL, Name, Side, readable_line};

type Finding = Result<(), &'static str>;

const HOLDS_METADATA: &str = "it holds metadata, which must be an entity of its own";

fn require(holds: bool, otherwise: &'static str) -> Finding {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl World {
    /// The first entity that breaks a rule of the world, and how. `seq` is the last event's.
    pub fn audit(&self, seq: u64) -> Result<(), (Id, &'static str)> {
        for entity in self.entities.range(..) {
            let id = entity.id();
            // These are created without an event, so their ids may have the next event's number.
            let latest = seq
                + u64::from(matches!(
                    entity,
                    Entity::Wait(_) | Entity::Erasure(_) | Entity::World(_) | Entity::Task(_)
                ));
            let is_listed = entity.owner().is_none_or(|it| self.index.is_among_belongings(it, id));
            require(id.seq() <= latest, "its id is newer than the last event")
                .and(require(is_listed, "it is not among its owner's belongings"))
                .and_then(|()| self.audit_entity(entity))
                .map_err(|fault| (id, fault))?;
        }
        let recount = Index::of(self.entities.range(..));
        let founded = self.is_founded() && self.account(Id::ADMIN).is_ok();
        require(founded || self.entity_count() == 0, "the rules or the admin are missing")
            .and(require(recount == self.index, "an index disagrees with a recount"))
            .map_err(|fault| (Id::RULES, fault))
    }

    fn audit_entity(&self, entity: &Entity) -> Finding {
        match entity {
            Entity::Rules(_) | Entity::Catalog(_) => Ok(()),
            Entity::Hosting(hosting) => require(
                hosting.closed_at.is_some() == self.is_closed(),
                "it is wrong about the world being closed",
            ),
            Entity::Erasure(erasure) => match erasure.stage {
                ErasureStage::Deleting(at) => require(
                    at != Time::LAST || self.is_leaving(erasure.subject, None),
                    "no task is deleting its subject",
                ),
                _ => require(self.entity(erasure.subject).is_none(), "its subject is still there"),
            },
            Entity::World(listed) => require(
                ListedWorld::is_a_name(listed.name.as_str())
                    && self.listing_of(&listed.name).is_some_and(|it| it.id == listed.id),
                "its name is not a world's name, or is another's too",
            ),
            Entity::Player(account) if account.leaving => {
                audit_name(&account.player.name).and(require(
                    self.is_erased(account.player.id) || self.is_leaving(account.player.id, None),
                    "nothing is deleting it",
                ))
            }
            Entity::Team(roster) => self.audit_team(roster),
            Entity::Secrets(secrets) => self.audit_secrets(secrets),
            Entity::Inventory(inventory) => self.audit_inventory(inventory),
            Entity::Metadata(record) => self.audit_metadata(record),
            Entity::Task(task) => self.audit_task(task),
            Entity::Player(account) => self.audit_account(account),
            Entity::Tournament(state) => self.audit_tournament(state),
            Entity::Entry(entry) => self.audit_entry(entry),
            Entity::Match(pairing) => self.audit_pairing(pairing),
            Entity::Person(person) => self.audit_person(person),
            Entity::Fighter(dossier) => self.audit_fighter(&dossier.fighter).and(require(
                dossier.skills.fit(self.catalog.skills.len()),
                "it has more skills than the catalog",
            )),
            Entity::Creature(creature) => self.audit_creature(creature),
            Entity::Request(request) => self.audit_request(request),
            Entity::Battle(battle) => self.audit_battle(battle),
            Entity::Wait(wait) => require(
                self.index.wait(wait.kind) == Some(wait.id),
                "another wait is for the same thing",
            ),
        }
    }

    fn audit_account(&self, account: &Account) -> Finding {
        let Account { player, tokens, external_id, suspension_reason, .. } = account;
        let devices = account.count_devices();
        require(
            player.suspended || suspension_reason.is_none(),
            "it has a reason for no suspension",
        )?;
        audit_name(&player.name)?;
        let first = self.index.named(Names::Players, &player.name.key(), None).next();
        require(first == Some(player.id), "an older player has the same name")?;
        tokens.iter().filter_map(|token| token.label.as_ref()).try_for_each(audit_name)?;
        require(tokens.len() - devices <= limits::TOKENS, "it has too many tokens")?;
        require(devices <= limits::DEVICES, "it has too many devices")?;
        let own = tokens.iter().all(|token| self.player_with_token(&token.hash) == Some(player.id));
        let holder = external_id.as_ref().and_then(|it| self.index.player_with_external_id(it));
        require(holder.is_none_or(|id| id == player.id), "another player has its external id")?;
        require(own, "another player has one of its tokens")
    }

    fn audit_task(&self, task: &Task) -> Finding {
        let has_its_subject = match task.kind {
            TaskKind::Suspension => self.player(task.subject).is_ok(),
            TaskKind::Erasure => self.is_erased(task.subject),
            TaskKind::TrimArchive => task.subject == Id::HOSTING,
            TaskKind::Deletion => self.player(task.subject).is_err(),
            TaskKind::Withdrawal | TaskKind::StandingOrder => true,
        };
        require(has_its_subject, "its subject does not fit its kind")
    }

    fn audit_metadata(&self, MetadataRecord { subject, objects }: &MetadataRecord) -> Finding {
        let has_a_subject = self.entity(*subject).is_some_and(Entity::may_have_metadata);
        require(has_a_subject, "its subject is missing, or cannot have metadata")?;
        require(objects.room() > 0, "both of its objects are empty")?;
        require(
            objects.metadata.is_valid() && objects.app_metadata.is_valid(),
            "it is not compact JSON objects within the limits of metadata",
        )
    }

    fn audit_owner(&self, owner: Option<Id>, name: Option<&Name>) -> Finding {
        require(name.is_none(), "it has an owner_name, which only events hold")?;
        require(owner.is_none_or(|id| self.account(id).is_ok()), "its owner is no player")
    }

    fn audit_person(&self, person: &Person) -> Finding {
        audit_name(&person.name)?;
        require(person.metadata.is_none(), HOLDS_METADATA)?;
        self.audit_owner(person.owner, person.owner_name.as_ref())?;
        require(
            person.age <= MAX_AGE && person.wealth <= MAX_TOTAL,
            "its age or wealth is too high",
        )?;
        let key = person.name.key();
        let mut namesakes = self
            .index
            .named(Names::People, &key, None)
            .filter_map(|id| self.entity(id)?.as_person());
        let first = namesakes.find(|it| it.age == person.age).map(|first| first.id);
        require(first == Some(person.id), "an older person has the same name and age")
    }

    fn audit_fighter(&self, fighter: &Fighter) -> Finding {
        if fighter.role.is_for_one_battle() {
            audit_name(&fighter.name)?;
            require(fighter.battle_id.is_some(), "it has outlived its battle")?;
        } else {
            self.audit_person(fighter)?;
        }
        require(fighter.is_adult(), "it is no adult")?;
        audit_hit_points(fighter.hit_points, fighter.max_hit_points)?;
        require(fighter.wins.max(fighter.losses) <= MAX_TOTAL, "it has too many wins or losses")?;
        require(
            !fighter.is_traveling() || fighter.kind == KnightErrant,
            "it travels, but is no knight",
        )?;
        require(
            !fighter.spell_prepared || fighter.kind == Wizard,
            "it has a spell, but is no wizard",
        )?;
        let [all, sent] = [Relation::Requests, Relation::RequestsSent]
            .map(|relation| self.index.related(relation, fighter.id, None).count());
        require(
            fighter.pending_challenges as usize == all - sent,
            "its count of requests is wrong",
        )?;
        self.audit_battle_id(fighter.id, fighter.battle_id)
    }

    fn audit_creature(&self, creature: &Creature) -> Finding {
        let figures = creature.figures;
        require(
            !creature.role.is_the_houses() || creature.battle_id.is_some(),
            "it has outlived its battle",
        )?;
        audit_name(&creature.species)?;
        require(creature.metadata.is_none(), HOLDS_METADATA)?;
        creature.nickname.iter().try_for_each(audit_name)?;
        self.audit_owner(creature.owner, creature.owner_name.as_ref())?;
        audit_hit_points(creature.hit_points, figures.max_hit_points)?;
        let totals =
            [figures.experience, figures.attack, figures.defense, figures.experience_value];
        let in_range = figures.level >= 1 && totals.iter().all(|&total| total <= MAX_TOTAL);
        require(in_range && figures.level <= MAX_TOTAL, "one of its figures is out of range")?;
        creature.evolution.iter().try_for_each(|evolution| audit_name(&evolution.species))?;
        let due = creature.evolution.as_ref().filter(|evolution| figures.level >= evolution.level);
        let element = due.map(|evolution| evolution.element);
        let planned = creature.evolution.as_ref().map(|evolution| evolution.element);
        let is_known = planned.is_none_or(|it| self.catalog.types.contains_key(&it));
        require(is_known, "its type is not in the catalog")?;
        match &creature.breed {
            Some(breed) => self.audit_breed(creature, breed)?,
            None => {
                require(creature.element == element, "its type does not follow from its evolution")?
            }
        }
        self.audit_battle_id(creature.id, creature.battle_id)
    }

    fn audit_battle_id(&self, id: Id, battle_id: Option<Id>) -> Finding {
        let in_it =
            |battle: Battle| battle.status == BattleStatus::Active && battle.side_of(id).is_some();
        require(
            battle_id.is_none_or(|battle| self.battle(battle).is_ok_and(in_it)),
            "it is not in the battle that it names",
        )
    }

    fn audit_request(&self, request: &Request) -> Finding {
        let pair = self.fighters_of(request).map_err(|_| "one of its fighters is missing")?;
        require(
            self.catalog.skills.contains_key(&request.skill),
            "its skill is not in the catalog",
        )?;
        require(pair[0].id != pair[1].id, "its fighter challenges itself")?;
        require(pair[Side::Opponent].kind.keeps_requests(), "its opponent keeps no requests")?;
        require(pair.map(|it| it.owner) == request.owners, "its owners are not its fighters'")
    }

    fn audit_battle(&self, battle: &Battle) -> Finding {
        let active = battle.status == BattleStatus::Active;
        require(battle.status.is_open(), "it has ended")?;
        require(battle.sides[0].who.id != battle.sides[1].who.id, "its sides are the same")?;
        self.audit_fixture(battle)?;
        if battle.kind == BattleKind::Teams {
            return self.audit_team_battle(battle);
        }
        require(battle.teams.is_none(), "it is a duel, but has teams")?;
        require(battle.turns_played < limits::BATTLE_TURNS, "it has run too long")?;
        let to_move = battle.to_move.filter(|&side| !battle.sides[side].auto);
        require(to_move.is_some() == active, "the wrong side is to move")?;
        battle.sides.iter().try_for_each(|side| {
            let (owner, battle_id) = match (battle.kind, self.entity(side.who.id)) {
                (BattleKind::Fighters, Some(Entity::Fighter(it))) => {
                    (it.fighter.owner, it.fighter.battle_id)
                }
                (BattleKind::Creatures, Some(Entity::Creature(it))) => (it.owner, it.battle_id),
                _ => return Err("one of its sides is missing"),
            };
            audit_name(&side.who.name)?;
            require(owner == side.owner, "its owners are not its sides'")?;
            require((battle_id == Some(battle.id)) == active, "one of its sides is not in it")
        })
    }
}

fn audit_name(name: &Name) -> Finding {
    // Looser than the check on new names, because earlier releases accepted more.
    require(
        readable_line(name.as_str(), Name::MAX_CHARACTERS) == Ok(name.as_str()),
        "its name is not a valid name",
    )
}

fn audit_hit_points(left: u64, most: u64) -> Finding {
    require(left <= most && (1..=MAX_TOTAL).contains(&most), "its hit points are out of range")
}
