//! Finding one thing by its id, in the world or in a command's draft of it.

use super::{
    Account, Battle, ChallengeState, Creature, Dossier, Entity, Fighter, Id, Obstacle, Outcome,
    Person, Refusal, Request, Time, Wait, World,
};
use crate::rules::{Ruleset, Side};

pub trait Lookup {
    fn entity(&self, id: Id) -> Option<&Entity>;

    fn world(&self) -> &World;

    fn rules(&self) -> &Ruleset {
        &self.world().rules
    }

    fn account(&self, id: Id) -> Result<&Account, Refusal> {
        match self.entity(id) {
            Some(Entity::Player(account)) => Ok(account),
            _ => Err(Refusal::NotFound("player")),
        }
    }

    fn person(&self, id: Id) -> Result<&Person, Refusal> {
        self.entity(id).and_then(Entity::as_person).ok_or(Refusal::NotFound("person"))
    }

    fn dossier(&self, id: Id) -> Result<&Dossier, Refusal> {
        match self.entity(id) {
            Some(Entity::Fighter(dossier)) => Ok(dossier),
            _ => Err(Refusal::NotFound("fighter")),
        }
    }

    fn fighter(&self, id: Id) -> Result<&Fighter, Refusal> {
        self.dossier(id).map(|dossier| &dossier.fighter)
    }

    /// The fighter that `field` of a request names.
    fn named_fighter(&self, field: &'static str, id: Id) -> Result<&Fighter, Refusal> {
        match self.entity(id) {
            Some(Entity::Fighter(dossier)) => Ok(&dossier.fighter),
            Some(Entity::Person(person)) => Err(Refusal::NotAFighter(person.to_ref())),
            _ => Err(Refusal::UnknownReference { field, sort: "fighter" }),
        }
    }

    fn creature(&self, id: Id) -> Result<Creature, Refusal> {
        let Some(Entity::Creature(creature)) = self.entity(id) else {
            return Err(Refusal::NotFound("creature"));
        };
        let next_level_experience = creature.figures.next_level_experience(&self.rules().creatures);
        Ok(Creature { next_level_experience, ..creature.clone() })
    }

    /// The creature that `field` of a request names.
    fn named_creature(&self, field: &'static str, id: Id) -> Result<Creature, Refusal> {
        self.creature(id).map_err(|_| Refusal::UnknownReference { field, sort: "creature" })
    }

    fn request(&self, id: Id) -> Result<&Request, Refusal> {
        match self.entity(id) {
            Some(Entity::Request(request)) => Ok(request),
            _ => Err(Refusal::NotLive("challenge")),
        }
    }

    /// An open battle, with its creatures under the species that they have now.
    fn battle(&self, id: Id) -> Result<Battle, Refusal> {
        let Some(Entity::Battle(battle)) = self.entity(id) else {
            return Err(Refusal::NotLive("battle"));
        };
        let mut battle = battle.clone();
        for side in &mut battle.sides {
            if let Some(Entity::Creature(creature)) = self.entity(side.who.id) {
                side.who = creature.to_ref();
            }
        }
        Ok(battle)
    }

    fn fighters_of(&self, request: &Request) -> Result<[&Fighter; 2], Refusal> {
        Ok([self.fighter(request.fighters[0])?, self.fighter(request.fighters[1])?])
    }

    /// When the wait between two rivals ends, if one is running.
    fn wait_between(&self, rivals: [Id; 2], now: Time) -> Option<Time> {
        match self.entity(self.world().index.wait_between(rivals)?) {
            Some(Entity::Wait(wait)) if wait.until > now => Some(wait.until),
            _ => None,
        }
    }

    /// What stands in the way of these two fighting now. Accepting and `blocked_by` both ask this.
    fn obstacle(&self, pair: [&Fighter; 2], now: Time) -> Option<(Obstacle, Refusal)> {
        if let Some(away) = pair.iter().find(|fighter| fighter.is_traveling()) {
            return Some((Obstacle::Traveling, Refusal::Traveling(away.to_ref())));
        }
        if let Some(broke) = pair.iter().find(|fighter| fighter.wealth == 0) {
            return Some((Obstacle::NoWealth, Refusal::NoWealth(broke.to_ref())));
        }
        let rivals = Wait::between(pair.map(|fighter| (fighter.id, fighter.owner_id())));
        self.wait_between(rivals, now)
            .map(|until| (Obstacle::Cooldown, Refusal::RematchWait(until)))
    }

    fn is_withdrawable(&self, request: &Request) -> bool {
        self.dossier(request.fighters[Side::Challenger]).is_ok_and(|challenger| {
            challenger.last_fight_not_with(request.fighters[Side::Opponent]) > request.id.seq()
        })
    }

    /// A request as it stands now.
    fn pending(&self, request: &Request, now: Time) -> Result<Outcome, Refusal> {
        let pair = self.fighters_of(request)?;
        Ok(Outcome {
            id: request.id,
            skill: request.skill,
            state: ChallengeState::Pending {
                blocked_by: self.obstacle(pair, now).map(|(obstacle, _)| obstacle),
                withdrawable: self.is_withdrawable(request),
            },
            fighters: pair.map(Fighter::clone),
            created_at: request.created_at,
            expires_at: request.expires_at,
            ended_at: None,
        })
    }
}

impl Lookup for World {
    fn entity(&self, id: Id) -> Option<&Entity> {
        self.entities.get(&id).map(|entity| &**entity)
    }

    fn world(&self) -> &World {
        self
    }
}
