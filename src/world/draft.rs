//! Runs a command against a draft of the world. A refusal discards the draft.

use std::collections::BTreeMap;

use super::index::Overlay;
use super::{
    Battle, Caller, Change, Creature, Entity, Erase, Event, EventData, Exemption, Fighter, Id,
    IdSource, Lookup, Person, Quotas, Refusal, Roster, Teams, Time, World,
};
use super::{Limit, Sort};
use crate::rules::{Catalog, Luck, Ruleset};

/// Something that a caller asks of the world.
pub trait Command: Send + 'static {
    type Output: Send + 'static;

    const EXEMPTION: Exemption = Exemption::None;

    /// The fighters, creatures, contests and tournaments that the command reads. If the server is
    /// behind on deadlines, it runs their overdue ones before this command.
    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        Vec::new()
    }

    /// Runs the checks in order, permission first, and then drafts what happens.
    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal>;
}

/// A command whose checks can be run alone, to tell a caller what is open. They cannot write or
/// draw a random number. Its `decide` begins with them.
pub trait Check: Command {
    /// What the checks found, for `decide` to go on with.
    type Plan;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal>;
}

/// A command that could not be made. It is refused only when it is decided, so that the repeat of
/// a request that once succeeded is replayed first.
impl<C: Command> Command for Result<C, Refusal> {
    type Output = C::Output;

    const EXEMPTION: Exemption = C::EXEMPTION;

    fn subjects(&self, world: &World, caller: Caller) -> Vec<Id> {
        self.as_ref().map(|it| it.subjects(world, caller)).unwrap_or_default()
    }

    fn decide(self, draft: &mut Draft) -> Result<C::Output, Refusal> {
        self?.decide(draft)
    }
}

/// A command's inputs from outside the world.
pub struct Moment {
    pub now: Time,
    /// The number of the last event so far.
    pub seq: u64,
    pub luck: Luck,
    pub ids: IdSource,
    pub max_entities: usize,
}

/// A command that was allowed. Nothing has happened until its changes are applied.
pub struct Decision<T> {
    pub output: T,
    pub changes: Vec<Change>,
    pub events: Vec<Event>,
    /// What the caller is charged for, in events.
    pub cost: u64,
}

impl World {
    pub fn decide<C: Command>(
        &self,
        command: C,
        caller: Caller,
        moment: &mut Moment,
    ) -> Result<Decision<C::Output>, Refusal> {
        self.admit_writer(caller, C::EXEMPTION)?;
        let mut draft = Draft::new(self, caller, moment);
        let output = command.decide(&mut draft)?;
        let Draft { mut written, events, spent, cost, .. } = draft;
        let cost = cost.unwrap_or(events.len() as u64);
        written.extend(spent.into_iter().map(|id| (id, None)));
        moment.seq += events.len() as u64;
        let changes =
            written.into_iter().map(|(id, it)| it.map_or(Change::Remove(id), Change::Put));
        Ok(Decision { output, changes: changes.collect(), events, cost })
    }
}

/// The world plus one command's uncommitted writes. [`Lookup`] and [`super::index::Indexed`] see
/// those writes; `world` does not.
pub struct Draft<'a> {
    pub(super) world: &'a World,
    pub(super) rules: &'a Ruleset,
    pub(super) catalog: &'a Catalog,
    pub(super) caller: Caller,
    /// Who owns what the command creates: the caller, unless the admin has named a player.
    pub(super) new_owner: Option<Id>,
    pub(super) now: Time,
    moment: &'a mut Moment,
    written: BTreeMap<Id, Option<Entity>>,
    overlay: Overlay,
    events: Vec<Event>,
    /// To be removed once the command has its output.
    pub(super) spent: Vec<Id>,
    /// How many items of long-running work this command has processed.
    pub(super) visited: usize,
    /// Overrides the default charge, which is the command's own events.
    cost: Option<u64>,
}

impl Lookup for Draft<'_> {
    fn entity(&self, id: Id) -> Option<&Entity> {
        self.written.get(&id).map_or_else(|| self.world.entity(id), Option::as_ref)
    }

    fn world(&self) -> &World {
        self.world
    }

    fn now(&self) -> Time {
        self.now
    }

    /// Deleting something still needs to read it, so commands use `check_not_leaving`.
    fn hides(&self, _: Id, _: Option<Id>) -> bool {
        false
    }

    fn overlay(&self) -> &Overlay {
        &self.overlay
    }
}

impl<'a> Draft<'a> {
    pub(super) fn new(world: &'a World, caller: Caller, moment: &'a mut Moment) -> Self {
        Self {
            world,
            rules: &world.rules,
            catalog: &world.catalog,
            caller,
            new_owner: caller.id(),
            now: moment.now,
            moment,
            written: BTreeMap::new(),
            overlay: Overlay::new(),
            events: Vec::with_capacity(1),
            spent: Vec::new(),
            visited: 0,
            cost: None,
        }
    }

    pub(super) fn luck(&mut self) -> &mut Luck {
        &mut self.moment.luck
    }

    pub(super) fn max_entities(&self) -> usize {
        self.moment.max_entities
    }

    pub(super) fn next_seq(&self) -> u64 {
        self.moment.seq + self.events.len() as u64 + 1
    }

    /// The id of what the next event creates.
    pub(super) fn new_id(&mut self) -> Id {
        let seq = self.next_seq();
        self.moment.ids.mint(seq)
    }

    pub(super) fn emit(&mut self, what: EventData) {
        self.events.push(Event::new(self.next_seq(), self.now, what));
    }

    /// The number of events or of changes so far, whichever is greater.
    pub(super) fn size(&self) -> usize {
        self.events.len().max(self.written.len())
    }

    /// Charges the caller for its events so far, and for this many that will follow in the background.
    pub(super) fn charge_ahead(&mut self, events: u64) {
        self.cost = Some(self.events.len() as u64 + events);
    }

    /// Sets the caller's total charge to this many events.
    pub(super) fn charge_only(&mut self, events: u64) {
        self.cost = Some(events);
    }

    /// The deadline for a player who is given this long to answer.
    pub(super) fn answer_by(&self, seconds: u64) -> Option<Time> {
        self.hosting().answer_by(self.now, seconds)
    }

    /// Erases a subject's names from the events that this command has emitted so far.
    pub(super) fn erase_from_events(&mut self, subject: Id) {
        self.events.iter_mut().for_each(|event| event.what.erase(&[subject]));
    }

    pub(super) fn put(&mut self, entity: impl Into<Entity>) {
        let mut entity = entity.into();
        entity.clear_answer_fields();
        self.write(entity.id(), Some(entity));
    }

    pub(super) fn remove(&mut self, id: Id) {
        self.write(id, None);
    }

    fn write(&mut self, id: Id, new: Option<Entity>) {
        let old = self.written.get(&id).map_or_else(|| self.world.entity(id), Option::as_ref);
        self.overlay.note(id, old, new.as_ref());
        self.written.insert(id, new);
    }

    pub(super) fn put_battle(&mut self, battle: &Battle) {
        let stored = |at| if battle.is_live() { at } else { self.hosting().to_play_time(at) };
        let expires_at = battle.expires_at.map(stored);
        self.put(Battle { expires_at, ..battle.clone() });
    }

    /// Edits a fighter's public fields, and returns the result.
    pub(super) fn edit_fighter(
        &mut self,
        id: Id,
        edit: impl FnOnce(&mut Fighter),
    ) -> Result<Fighter, Refusal> {
        let mut dossier = self.dossier(id)?.clone();
        edit(&mut dossier.fighter);
        self.put(dossier);
        self.fighter(id)
    }

    /// Changes a creature, and gives the result.
    pub(super) fn edit_creature(
        &mut self,
        id: Id,
        edit: impl FnOnce(&mut Creature),
    ) -> Result<Creature, Refusal> {
        let mut creature = self.creature(id)?;
        edit(&mut creature);
        self.put(creature);
        self.creature(id)
    }

    pub(super) fn permit(&self, owner: Option<Id>) -> Result<(), Refusal> {
        self.world.permit(self.caller, owner)
    }

    /// Returns the fighter, if the caller may act as it.
    pub(super) fn own_fighter(&self, id: Id) -> Result<&Fighter, Refusal> {
        let fighter = &self.dossier(id)?.fighter;
        self.check_not_leaving(Sort::Fighter, id, fighter.owner)?;
        self.permit(fighter.owner)?;
        self.check_not_the_houses(id).map(|()| fighter)
    }

    /// Returns the person, if the caller may act as them.
    pub(super) fn own_person(&self, id: Id) -> Result<Person, Refusal> {
        let person = self.person(id)?;
        self.check_not_leaving(Sort::Person, id, person.owner)?;
        self.permit(person.owner).map(|()| person)
    }

    /// Returns the creature, if the caller may act as it.
    pub(super) fn own_creature(&self, id: Id) -> Result<Creature, Refusal> {
        let creature = self.creature(id)?;
        self.check_not_leaving(Sort::Creature, id, creature.owner)?;
        self.permit(creature.owner)?;
        self.check_not_the_houses(id).map(|()| creature)
    }

    /// Returns the team, if the caller may act as it.
    pub(super) fn own_team(&self, id: Id) -> Result<&Roster, Refusal> {
        let roster = self.roster(id)?;
        self.check_not_leaving(Sort::Team, id, Some(roster.team.owner))?;
        self.permit(Some(roster.team.owner))?;
        self.check_not_the_houses(id).map(|()| roster)
    }

    /// Counts a creation or a rename against a player's daily limit.
    pub(super) fn count_creation(&mut self, player: Id) -> Result<(), Refusal> {
        if self.rules.entry.creations_per_day == 0 || player == Id::ADMIN {
            return Ok(());
        }
        self.check_may_create(player, self.now)?;
        let mut account = self.account(player)?.clone();
        account.creations.retain(|at| at.plus_seconds(Time::SECONDS_IN_A_DAY) > self.now);
        account.creations.push(self.now);
        self.put(account);
        Ok(())
    }

    pub(super) fn check_not_the_houses(&self, id: Id) -> Result<(), Refusal> {
        match self.entity(id) {
            Some(entity) if entity.role().is_the_houses() => Err(Refusal::HousePlaysItself),
            _ => Ok(()),
        }
    }

    /// Refuses one more entity in a world that is full.
    pub(super) fn check_room(&self) -> Result<(), Refusal> {
        self.check_room_for(1)
    }

    pub(super) fn check_room_for(&self, count: usize) -> Result<(), Refusal> {
        let most = self.max_entities();
        if self.world.room_taken() + count <= most {
            return Ok(());
        }
        Err(Limit::World(most).into())
    }
}
