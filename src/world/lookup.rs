//! Finding one thing by its id, in the world or in a command's draft of it.

use std::sync::Arc;

use super::erase::Erase;
use super::index::{Indexed, Overlay, Relation};
use super::{
    Account, Battle, Caller, Challenge, ChallengeState, Creature, Dossier, Entity, Entry, Erasure,
    Fighter, HasMetadata, Hosting, Id, Metadata, Obstacle, Occasion, Party, Pending, Person,
    Profile, Ref, Refusal, Request, Rivals, Sort, TaskKind, Time, Timer, WaitKind, World,
};
use crate::rules::{Catalog, Name, Ruleset, Side};

/// Methods that return by value give the current public form, with current names.
pub trait Lookup {
    fn entity(&self, id: Id) -> Option<&Entity>;

    fn world(&self) -> &World;

    /// What a draft has changed in the world's index. [`Indexed`] reads the two together.
    fn overlay(&self) -> &Overlay {
        static NOTHING: Overlay = Overlay::new();
        &NOTHING
    }

    /// Waits that end by this time are not shown. Only a command knows the time.
    fn now(&self) -> Time {
        Time::default()
    }

    /// Whether readers see it as deleted, although its deletion task has not finished.
    fn hides(&self, id: Id, owner: Option<Id>) -> bool {
        self.is_leaving(id, owner)
    }

    /// Whether a task is deleting it, or its owner.
    fn is_leaving(&self, id: Id, owner: Option<Id>) -> bool {
        matches!(self.entity(id.task()), Some(Entity::Task(it)) if matches!(it.kind, TaskKind::Deletion | TaskKind::Erasure))
            || owner.is_some_and(|owner| self.account(owner).is_ok_and(|account| account.leaving))
    }

    fn check_not_leaving(&self, sort: Sort, id: Id, owner: Option<Id>) -> Result<(), Refusal> {
        if self.is_leaving(id, owner) { Err(Refusal::NotFound(sort)) } else { Ok(()) }
    }

    fn rules(&self) -> &Ruleset {
        &self.world().rules
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &self.world().catalog
    }

    fn account(&self, id: Id) -> Result<&Account, Refusal> {
        match self.entity(id) {
            Some(Entity::Player(account)) => Ok(account),
            _ => Err(Refusal::NotFound(Sort::Player)),
        }
    }

    /// The account of one who is not being deleted.
    fn player(&self, id: Id) -> Result<&Account, Refusal> {
        self.account(id)
            .ok()
            .filter(|account| !account.leaving)
            .ok_or(Refusal::NotFound(Sort::Player))
    }

    fn profile(&self, id: Id, seen_by: Caller) -> Result<Profile, Refusal> {
        let Account { player, external_id, suspension_reason, .. } = self.player(id)?;
        let external_id = external_id.clone().filter(|_| seen_by == Caller::Admin);
        let may_see_reason = seen_by == Caller::Admin || seen_by.id() == Some(id);
        let suspension_reason = suspension_reason.clone().filter(|_| may_see_reason);
        Ok(self.with_metadata(Profile {
            player: player.clone(),
            external_id,
            suspension_reason,
            metadata: None,
        }))
    }

    fn metadata(&self, subject: Id) -> Metadata {
        match self.entity(subject.metadata()) {
            Some(Entity::Metadata(record)) => record.objects.clone(),
            _ => Metadata::default(),
        }
    }

    /// For a thing's own answers. What this returns must not go into an event.
    fn with_metadata<T: HasMetadata>(&self, mut thing: T) -> T {
        *thing.metadata_mut() = Some(self.metadata(thing.subject()).into());
        thing
    }

    fn is_suspended(&self, owner: Option<Id>) -> bool {
        owner.is_some_and(|id| self.account(id).is_ok_and(|account| account.player.suspended))
    }

    /// Refuses a contest with what a suspended player owns, or with what is being deleted.
    fn check_not_suspended(&self, who: Ref, owner: Option<Id>) -> Result<(), Refusal> {
        if self.is_suspended(owner) {
            return Err(Refusal::OpponentSuspended(self.unless_leaving(
                who.clone(),
                who.id,
                owner,
            )));
        }
        self.check_not_leaving(Sort::Combatant, who.id, owner)
    }

    /// Whether its erasure has begun. Some copies of its name may still exist.
    fn is_erased(&self, id: Id) -> bool {
        self.first_related(Relation::Erasure, id).is_some()
    }

    /// A player's belongings are deleted in steps, but their names are hidden once erasure begins.
    fn unless_leaving<T: Erase>(&self, mut shown: T, id: Id, owner: Option<Id>) -> T {
        if self.is_leaving(id, owner) && owner.into_iter().chain([id]).any(|it| self.is_erased(it))
        {
            shown.erase(&[id]);
        }
        shown
    }

    fn erasure(&self, id: Id) -> Result<&Erasure, Refusal> {
        match self.entity(id) {
            Some(Entity::Erasure(erasure)) => Ok(erasure),
            _ => Err(Refusal::NotFound(Sort::Erasure)),
        }
    }

    /// An erasure that is running or holds a ban. Other erasures are only in history.
    fn erasure_of(&self, subject: Id) -> Option<&Erasure> {
        self.erasure(self.first_related(Relation::Erasure, subject)?).ok()
    }

    fn hosting(&self) -> Hosting {
        match self.entity(Id::HOSTING) {
            Some(Entity::Hosting(hosting)) => Hosting::clone(hosting),
            _ => Hosting::default(),
        }
    }

    /// An owner with their current name. The audit checks that every owner has an account.
    fn owner(&self, id: Id) -> Ref {
        let name = self.account(id).map(|account| account.player.name.clone());
        Ref { id, name: name.unwrap_or_else(|_| Name::trusted("")) }
    }

    fn owner_name(&self, owner: Option<Id>) -> Option<Name> {
        owner.map(|id| self.owner(id).name)
    }

    fn person(&self, id: Id) -> Result<Person, Refusal> {
        let person = self.entity(id).and_then(Entity::as_person);
        let person =
            person.filter(|it| !self.hides(id, it.owner)).ok_or(Refusal::NotFound(Sort::Person))?;
        let shown = Person { owner_name: self.owner_name(person.owner), ..person.clone() };
        Ok(self.unless_leaving(shown, id, person.owner))
    }

    fn dossier(&self, id: Id) -> Result<&Dossier, Refusal> {
        match self.entity(id) {
            Some(Entity::Fighter(dossier)) => Ok(dossier),
            _ => Err(Refusal::NotFound(Sort::Fighter)),
        }
    }

    fn fighter(&self, id: Id) -> Result<Fighter, Refusal> {
        let stored = &self.dossier(id)?.fighter;
        if self.hides(id, stored.owner) {
            Err(Refusal::NotFound(Sort::Fighter))
        } else {
            Ok(self.shown(stored))
        }
    }

    fn shown(&self, stored: &Fighter) -> Fighter {
        let mut fighter = stored.clone();
        fighter.owner_name = self.owner_name(stored.owner);
        let respite_until = self.wait(WaitKind::Respite(stored.id), self.now());
        let person = self.unless_leaving(fighter.person, stored.id, stored.owner);
        let starting_wealth = stored.starting_wealth.or(Some(self.rules().entry.max_wealth));
        Fighter { person, respite_until, starting_wealth, ..fighter }
    }

    /// The fighter that `field` of a request names.
    fn named_fighter(&self, field: &'static str, id: Id) -> Result<&Fighter, Refusal> {
        match self.entity(id) {
            Some(Entity::Fighter(it)) if !self.is_leaving(id, it.fighter.owner) => Ok(&it.fighter),
            Some(Entity::Person(_)) => Err(Refusal::NotAFighter(self.person(id)?.to_ref())),
            _ => Err(Refusal::UnknownReference { field, sort: "fighter" }),
        }
    }

    fn creature(&self, id: Id) -> Result<Creature, Refusal> {
        let Some(Entity::Creature(creature)) = self.entity(id) else {
            return Err(Refusal::NotFound(Sort::Creature));
        };
        if self.hides(id, creature.owner) {
            return Err(Refusal::NotFound(Sort::Creature));
        }
        let next_level_experience = creature.figures.next_level_experience(&self.rules().creatures);
        let owner_name = self.owner_name(creature.owner);
        let mut shown = Creature { next_level_experience, owner_name, ..Creature::clone(creature) };
        shown.follow(self.catalog());
        Ok(self.unless_leaving(shown, id, creature.owner))
    }

    /// The creature that `field` of a request names.
    fn named_creature(&self, field: &'static str, id: Id) -> Result<Creature, Refusal> {
        let creature = self.creature(id).ok().filter(|it| !self.is_leaving(id, it.owner));
        creature.ok_or(Refusal::UnknownReference { field, sort: "creature" })
    }

    fn request(&self, id: Id) -> Result<&Request, Refusal> {
        match self.entity(id) {
            Some(Entity::Request(request)) => Ok(request),
            _ => Err(Refusal::NotLive(Sort::Challenge)),
        }
    }

    /// An open battle, with its sides under the names that they have now.
    fn battle(&self, id: Id) -> Result<Battle, Refusal> {
        let Some(entity @ Entity::Battle(battle)) = self.entity(id) else {
            return Err(Refusal::NotLive(Sort::Battle));
        };
        let mut battle = Battle::clone(battle);
        battle.expires_at =
            entity.deadline().map(|(timer, at)| self.hosting().to_world_time(timer, at));
        if let Some(Occasion::Live(seconds)) = battle.occasion() {
            let after_downtime = self.hosting().resumed_at.map(|at| at.plus_seconds(seconds));
            battle.expires_at = battle.expires_at.max(after_downtime);
        }
        for side in &mut battle.sides {
            if let Some(fixture) = &battle.fixture {
                side.who = self.entrant(fixture.tournament, side.who.id).who;
                continue;
            }
            match self.entity(side.who.id) {
                Some(Entity::Creature(creature)) => side.who = creature.to_ref(),
                Some(Entity::Fighter(dossier)) => side.who = dossier.fighter.to_ref(),
                Some(Entity::Team(roster)) => side.who = roster.team.to_ref(),
                _ => {}
            }
            side.who = self.unless_leaving(side.who.clone(), side.who.id, side.owner);
        }
        for original in battle.teams.iter_mut().flat_map(|teams| &mut teams.originals).flatten() {
            original.nickname = match self.entity(original.creature) {
                Some(Entity::Creature(it)) if !self.is_leaving(it.id, it.owner) => {
                    it.nickname.clone()
                }
                _ => None,
            };
        }
        Ok(battle)
    }

    fn entry(&self, tournament: Id, entrant: Id) -> Option<&Entry> {
        self.entry_by_id(entrant.entry_in(tournament)).filter(|entry| entry.entrant == entrant)
    }

    fn entry_by_id(&self, id: Id) -> Option<&Entry> {
        let Entity::Entry(entry) = self.entity(id)? else { return None };
        Some(entry)
    }

    /// The entrant with the name saved in its entry, or else its current name.
    fn entrant(&self, tournament: Id, id: Id) -> Party {
        let mut party = match self.entry(tournament, id) {
            Some(Entry { kept: Some(kept), owner, .. }) => {
                Party { who: Ref { id, name: kept.name.clone() }, owner: *owner }
            }
            _ => (self.entity(id).and_then(Entity::to_party))
                .unwrap_or_else(|| Party { who: Ref { id, name: Name::erased() }, owner: None }),
        };
        if self.is_erased(id) || party.owner.is_some_and(|owner| self.is_erased(owner)) {
            party.who.name = Name::erased();
        }
        party
    }

    fn fighters_of(&self, request: &Request) -> Result<[&Fighter; 2], Refusal> {
        let [challenger, opponent] = request.fighters;
        Ok([&self.dossier(challenger)?.fighter, &self.dossier(opponent)?.fighter])
    }

    /// When a wait ends, if it is running.
    fn wait(&self, kind: WaitKind, now: Time) -> Option<Time> {
        match self.entity(self.wait_id(kind)?) {
            Some(Entity::Wait(wait)) if wait.until > now => Some(wait.until),
            _ => None,
        }
    }

    /// Whether the ruleset lets these two meet at all.
    fn check_pairing(&self, rivals: Rivals) -> Result<(), Refusal> {
        if rivals.are_one_owner() && !self.rules().entry.same_owner_contests {
            return Err(Refusal::SameOwner);
        }
        Ok(())
    }

    fn check_rematch(&self, rivals: Rivals, now: Time) -> Result<(), Refusal> {
        let until = self.wait(WaitKind::Rematch(rivals), now);
        until.map_or(Ok(()), |until| Err(Refusal::RematchWait(until)))
    }

    /// What prevents these two from fighting now. Used for both accepting and `blocked_by`.
    fn obstacle(&self, pair: [&Fighter; 2], now: Time) -> Option<(Obstacle, Refusal)> {
        if let Err(refusal) =
            pair.iter().try_for_each(|it| self.check_not_suspended(it.to_ref(), it.owner))
        {
            return Some((Obstacle::Suspended, refusal));
        }
        if let Some(away) = pair.iter().find(|fighter| fighter.is_traveling()) {
            return Some((Obstacle::Traveling, Refusal::Traveling(away.to_ref())));
        }
        if let Some(broke) = pair.iter().find(|fighter| fighter.wealth == 0) {
            return Some((Obstacle::NoWealth, Refusal::NoWealth(broke.to_ref())));
        }
        let rivals = Rivals::of(pair.map(|fighter| (fighter.id, fighter.owner)));
        if let Err(refusal) = self.check_pairing(rivals) {
            return Some((Obstacle::SameOwner, refusal));
        }
        self.check_rematch(rivals, now).err().map(|refusal| (Obstacle::Cooldown, refusal))
    }

    fn is_withdrawable(&self, request: &Request) -> bool {
        self.dossier(request.fighters[Side::Challenger]).is_ok_and(|challenger| {
            challenger.last_fight_not_with(request.fighters[Side::Opponent]) > request.id.seq()
        })
    }

    /// In the world's time.
    fn expiry(&self, request: &Request) -> Option<Time> {
        request.expires_at.map(|at| self.hosting().to_world_time(Timer::Answer, at))
    }

    /// A request as it stands now.
    fn pending(&self, request: &Request, now: Time) -> Result<Challenge, Refusal> {
        let pair = self.fighters_of(request)?;
        Ok(Challenge {
            id: request.id,
            skill: request.skill,
            state: ChallengeState::Pending(Pending {
                blocked_by: self.obstacle(pair, now).map(|(obstacle, _)| obstacle),
                withdrawable: self.is_withdrawable(request),
            }),
            fighters: pair.map(|it| self.shown(it)),
            created_at: request.created_at,
            expires_at: self.expiry(request),
            ended_at: None,
        })
    }
}

impl Lookup for World {
    fn entity(&self, id: Id) -> Option<&Entity> {
        self.entities.get(id)
    }

    fn world(&self) -> &World {
        self
    }
}
