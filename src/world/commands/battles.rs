//! Proposing a battle, answering the proposal, and giving up.

use super::house;
use crate::world::play::{battles, turns};
use crate::world::prelude::*;

pub struct ProposeBattle {
    pub challenger: Id,
    pub opponent: Id,
    pub auto: bool,
}

impl Command for ProposeBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.challenger, self.opponent]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        draft.world.admit(draft.caller)?;
        let kind = match draft.entity(self.challenger) {
            Some(Entity::Creature(_)) => BattleKind::Creatures,
            Some(Entity::Fighter(_) | Entity::Person(_)) => BattleKind::Fighters,
            _ => {
                let sort = "fighter or creature";
                return Err(Refusal::UnknownReference { field: "challenger", sort });
            }
        };
        let challenger = combatant(draft, kind, "challenger", self.challenger)?;
        draft.permit(challenger.owner)?;
        draft.check_not_the_houses(self.challenger)?;
        let mut opponent = combatant(draft, kind, "opponent", self.opponent)?;
        let pair = [&challenger, &opponent];
        draft.check_proposal(pair)?;
        let start = draft.check_battle_start(pair, draft.now);
        let at_once = opponent.auto_accept && start.is_ok();
        if opponent.role.is_the_houses() {
            start?;
            opponent = house::double(draft, self.opponent)?;
        } else if !at_once {
            draft.check_proposal_lists(pair)?;
        }
        draft.check_room()?;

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
    }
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

impl Command for AcceptBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.battle]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let mut battle = own_proposal(draft, self.battle, Side::Opponent)?;
        let ids = battle.sides.each_ref().map(|side| side.who.id);
        let pair = [
            combatant(draft, battle.kind, "challenger", ids[0])?,
            combatant(draft, battle.kind, "opponent", ids[1])?,
        ];
        draft.check_battle_start(pair.each_ref(), draft.now)?;

        battle.sides[Side::Opponent].auto = self.auto;
        turns::start_battle(draft, battle)
    }
}

pub struct DeclineBattle(pub Id);

impl Command for DeclineBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = own_proposal(draft, self.0, Side::Opponent)?;
        Ok(battles::drop_proposal(draft, battle, BattleStatus::Declined))
    }
}

pub struct CancelBattle(pub Id);

impl Command for CancelBattle {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = own_proposal(draft, self.0, Side::Challenger)?;
        Ok(battles::drop_proposal(draft, battle, BattleStatus::Cancelled))
    }
}

pub struct Forfeit {
    pub battle: Id,
    /// The fighter or creature that gives up.
    pub side: Id,
}

impl Command for Forfeit {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.battle]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = draft.battle(self.battle)?;
        let side = battle.side_of(self.side).ok_or_else(Refusal::not_a_side)?;
        draft.permit(battle.sides[side].owner)?;
        draft.check_not_the_houses(self.side)?;
        if battle.status != BattleStatus::Active {
            return Err(Refusal::BattleNotActive(battle.status));
        }
        battles::concede(draft, battle, side, Ending::Forfeit)
    }
}
