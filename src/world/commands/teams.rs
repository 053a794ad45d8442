//! Creating, changing and deleting a team.

use itertools::Itertools;

use super::entry_limits;
use crate::rules::Name;
use crate::world::prelude::*;
use crate::world::tasks;

#[derive(Clone, Debug)]
pub struct CreateTeam {
    pub name: Name,
    /// Empty for a dealt team.
    pub members: Vec<Selection>,
    pub auto_accept: bool,
}

impl Check for CreateTeam {
    type Plan = Id;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        // What a guest owns is anybody's, so it could keep no secret.
        let owner = draft.new_owner.ok_or(Refusal::TokenNeeded(Privilege::MakeTeams))?;
        check_members(draft, owner, &self.members)?;
        entry_limits::check_quota(draft, Relation::Teams)?;
        Ok(owner)
    }
}

impl Command for CreateTeam {
    type Output = Team;

    fn decide(self, draft: &mut Draft) -> Result<Team, Refusal> {
        let owner = self.check(draft)?;
        entry_limits::count_creation(draft)?;
        let id = draft.new_id();
        let team = Team {
            dealt: self.members.is_empty(),
            auto_accept: self.auto_accept,
            ..Team::new(id, self.name, owner, draft.now)
        };
        draft.put(Roster {
            team,
            selections: self.members,
            benched: draft.is_suspended(Some(owner)),
        });
        let team = draft.team(id)?;
        draft.emit(EventData::TeamCreated(team.clone()));
        Ok(team)
    }
}

fn check_members(draft: &Draft, owner: Id, members: &[Selection]) -> Result<(), Refusal> {
    let size = draft.rules.teams.size as usize;
    if members.is_empty() {
        return draft.check_can_deal();
    } else if members.len() > size {
        return Err(Refusal::invalid("members", format!("may have {size} creatures at most")));
    }
    let mut species = Vec::new();
    for (place, Selection { creature, moves }) in members.iter().enumerate() {
        let invalid =
            |field, detail: &str| Refusal::invalid(&format!("members/{place}/{field}"), detail);
        let creature = draft.named_creature("members", *creature)?;
        if creature.owner != Some(owner) || creature.role.is_the_houses() {
            return Err(Refusal::NotTheTeamsCreature(creature.to_ref()));
        }
        let breed = creature.breed.ok_or_else(|| {
            invalid("creature", "must be a creature of the catalog, which has a `species_id`")
        })?;
        if species.contains(&breed.species_id) {
            return Err(invalid("creature", "must be of another species than the other members"));
        }
        species.push(breed.species_id);
        if !moves.iter().all_unique() || !moves.iter().all(|id| breed.moves.contains(id)) {
            let learned = breed.moves.iter().join(", ");
            let detail =
                format!("must be different moves that the creature has learned: {learned}");
            return Err(invalid("moves", &detail));
        }
    }
    Ok(())
}

#[derive(Clone, Debug)]
pub struct EditTeam {
    pub team: Id,
    pub name: Option<Name>,
    /// Replaces them all. An empty list makes it a dealt team.
    pub members: Option<Vec<Selection>>,
    pub auto_accept: Option<bool>,
}

impl Command for EditTeam {
    type Output = Team;

    fn decide(self, draft: &mut Draft) -> Result<Team, Refusal> {
        let mut roster = draft.own_team(self.team)?.clone();
        let before = draft.team(self.team)?;
        if let Some(members) = self.members {
            check_members(draft, before.owner, &members)?;
            roster.team.dealt = members.is_empty();
            roster.selections = members;
        }
        if let Some(name) = self.name.filter(|name| *name != before.name) {
            entry_limits::count_creation(draft)?;
            roster.team.name = name;
        }
        roster.team.auto_accept = self.auto_accept.unwrap_or(before.auto_accept);
        draft.put(roster);
        // Only the public part decides this, so a change of moves is no event.
        let team = draft.team(self.team)?;
        if team != before {
            draft.emit(EventData::TeamUpdated(team.clone()));
        }
        if team.auto_accept && !before.auto_accept {
            tasks::begin(draft, TaskKind::StandingOrder, self.team)?;
        }
        draft.team(self.team)
    }
}

pub struct DeleteTeam(pub Id);

impl Command for DeleteTeam {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_team(self.0)?;
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}
