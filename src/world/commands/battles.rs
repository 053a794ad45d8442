//! Proposing a battle, answering the proposal, and giving up.

use super::{house, team_battles};
use crate::world::play::tournaments::team_matches;
use crate::world::play::{battles, turns};
use crate::world::prelude::*;

pub struct ProposeBattle {
    pub challenger: Id,
    pub opponent: Id,
    pub auto: bool,
}

pub struct Proposal {
    kind: BattleKind,
    challenger: Combatant,
    opponent: Combatant,
    at_once: bool,
}

impl Check for ProposeBattle {
    type Plan = Proposal;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        draft.world.admit(draft.caller)?;
        let kind = match draft.entity(self.challenger) {
            Some(Entity::Creature(_)) => BattleKind::Creatures,
            Some(Entity::Team(_)) => BattleKind::Teams,
            Some(Entity::Fighter(_) | Entity::Person(_)) => BattleKind::Fighters,
            _ => {
                let sort = "fighter or creature";
                return Err(Refusal::UnknownReference { field: "challenger", sort });
            }
        };
        let challenger = combatant(draft, kind, "challenger", self.challenger)?;
        draft.permit(challenger.owner)?;
        draft.check_not_the_houses(self.challenger)?;
        let opponent = combatant(draft, kind, "opponent", self.opponent)?;
        let pair = [&challenger, &opponent];
        check_teams(draft, kind, pair, Some(&challenger))?;
        draft.check_proposal(pair)?;
        let start = draft.check_battle_start(pair, draft.now);
        let at_once = opponent.auto_accept && start.is_ok();
        if opponent.role.is_the_houses() {
            start?;
        } else if !at_once {
            draft.check_proposal_lists(pair)?;
        }
        let needs_secrets = kind == BattleKind::Teams && at_once;
        draft.check_room_for(1 + if needs_secrets { limits::ROOM_FOR_SECRETS } else { 0 })?;
        Ok(Proposal { kind, challenger, opponent, at_once })
    }
}

impl Command for ProposeBattle {
    type Output = Battle;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        [
            vec![self.challenger, self.opponent],
            team_battles::open_battles_of(world, self.challenger),
        ]
        .concat()
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let Proposal { kind, challenger, mut opponent, at_once } = self.check(draft)?;
        if opponent.role.is_the_houses() {
            opponent = house::double(draft, self.opponent)?;
        }
        let battle = battles::propose(
            draft,
            kind,
            [challenger.contender(self.auto), opponent.contender(at_once)],
        );
        if at_once { turns::start_battle(draft, battle) } else { Ok(battle) }
    }
}

fn combatant(
    draft: &Draft,
    kind: BattleKind,
    field: &'static str,
    id: Id,
) -> Result<Combatant, Refusal> {
    match kind {
        BattleKind::Creatures => draft.named_creature(field, id).map(|it| Combatant::from(&it)),
        BattleKind::Fighters => draft.named_fighter(field, id).map(Combatant::from),
        BattleKind::Teams => draft.named_team(field, id).map(|it| Combatant::from(&it.team)),
    }
}

/// The checks that only teams need. The battle will count toward the limit of `limited`'s owner.
fn check_teams(
    draft: &Draft,
    kind: BattleKind,
    pair: [&Combatant; 2],
    limited: Option<&Combatant>,
) -> Result<(), Refusal> {
    if kind != BattleKind::Teams {
        return Ok(());
    }
    draft.check_has_members(draft.roster(pair[0].who.id)?)?;
    limited.and_then(|it| it.owner).map_or(Ok(()), |owner| draft.check_open_battles(owner))?;
    draft.check_has_members(draft.roster(pair[1].who.id)?)
}

/// Returns the proposal, if the caller may answer it as `side`.
fn own_proposal(draft: &Draft, id: Id, side: Side) -> Result<Battle, Refusal> {
    let battle = draft.battle(id)?;
    draft.permit(battle.sides[side].owner)?;
    if battle.status != BattleStatus::Pending {
        return Err(Refusal::BattleNotPending(battle.status));
    }
    Ok(battle)
}

pub struct AcceptBattle {
    pub battle: Id,
    pub auto: bool,
}

impl Check for AcceptBattle {
    type Plan = Battle;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let battle = own_proposal(draft, self.battle, Side::Opponent)?;
        let ids = battle.sides.each_ref().map(|side| side.who.id);
        let pair = [
            combatant(draft, battle.kind, "challenger", ids[0])?,
            combatant(draft, battle.kind, "opponent", ids[1])?,
        ];
        // A battle that the server plays, or one between a player's own teams, adds nothing to their count.
        let counts = !self.auto && pair[0].owner != pair[1].owner;
        check_teams(draft, battle.kind, pair.each_ref(), counts.then_some(&pair[1]))?;
        draft.check_battle_start(pair.each_ref(), draft.now)?;
        if battle.kind == BattleKind::Teams {
            draft.check_room_for(limits::ROOM_FOR_SECRETS)?;
        }
        Ok(battle)
    }
}

impl Command for AcceptBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.battle]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let mut battle = self.check(draft)?;
        battle.sides[Side::Opponent].auto = self.auto;
        turns::start_battle(draft, battle)
    }
}

pub struct DeclineBattle(pub Id);

impl Check for DeclineBattle {
    type Plan = Battle;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        own_proposal(draft, self.0, Side::Opponent)
    }
}

impl Command for DeclineBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = self.check(draft)?;
        Ok(battles::drop_proposal(draft, battle, BattleStatus::Declined))
    }
}

pub struct CancelBattle(pub Id);

impl Check for CancelBattle {
    type Plan = Battle;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        own_proposal(draft, self.0, Side::Challenger)
    }
}

impl Command for CancelBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = self.check(draft)?;
        Ok(battles::drop_proposal(draft, battle, BattleStatus::Cancelled))
    }
}

pub struct Forfeit {
    pub battle: Id,
    /// The fighter, creature or team that gives up.
    pub side: Id,
}

impl Check for Forfeit {
    type Plan = (Battle, Side);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        team_battles::check_world_is_open_for(draft, self.battle)?;
        let battle = draft.battle(self.battle)?;
        let side = battle.side_of(self.side).ok_or_else(Refusal::not_a_side)?;
        draft.permit(battle.sides[side].owner)?;
        draft.check_not_the_houses(self.side)?;
        if battle.is_the_houses(side) {
            return Err(Refusal::HousePlaysItself);
        }
        if battle.status != BattleStatus::Active {
            return Err(Refusal::BattleNotActive(battle.status));
        }
        Ok((battle, side))
    }
}

impl Command for Forfeit {
    type Output = Battle;

    const EXEMPTION: Exemption = Exemption::FromClosure;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        team_battles::with_its_tournament(world, self.battle)
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let (battle, side) = self.check(draft)?;
        let battle = battles::concede(draft, battle, side, Ending::Forfeit)?;
        team_matches::hear(draft, &battle)?;
        Ok(battle)
    }
}
