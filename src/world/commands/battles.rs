//! Proposing a battle, answering the proposal, and giving up.

use super::combatant::Combatant;
use crate::world::play::{battles, turns};
use crate::world::prelude::*;

pub struct ProposeBattle {
    pub challenger: Id,
    pub opponent: Id,
    pub auto: bool,
}

impl Command for ProposeBattle {
    type Output = Battle;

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
        let opponent = combatant(draft, kind, "opponent", self.opponent)?;
        if self.challenger == self.opponent {
            return Err(Refusal::SelfChallenge(challenger.who));
        }
        for side in [&opponent, &challenger] {
            draft.check_not_suspended(side.who.clone(), side.owner)?;
        }
        let rivals = Rivals::of([&challenger, &opponent].map(|it| (it.who.id, it.owner)));
        draft.check_pairing(rivals)?;
        self.check_lists(draft, [&challenger, &opponent])?;

        let contender = |it: Combatant, auto| Contender { who: it.who, owner: it.owner, auto };
        let battle = Battle {
            id: draft.new_id(),
            kind,
            status: BattleStatus::Pending,
            sides: [contender(challenger, self.auto), contender(opponent, false)],
            to_move: None,
            winner: None,
            turns_played: 0,
            expires_at: draft.now.deadline(draft.rules.battles.proposal_seconds),
            ending: None,
            created_at: draft.now,
            ended_at: None,
        };
        draft.put(Entity::Battle(battle.clone()));
        draft.emit(Happening::Battle(battle.clone()));
        Ok(battle)
    }
}

impl ProposeBattle {
    fn check_lists(&self, draft: &Draft, pair: [&Combatant; 2]) -> Result<(), Refusal> {
        let proposals = |id| {
            let open = draft.world.index.related(Relation::Battles, id, None);
            open.filter_map(|id| draft.battle(id).ok())
                .filter(|it| it.status == BattleStatus::Pending)
        };
        let same = |it: &Battle| it.sides[Side::Opponent].who.id == self.opponent;
        if let Some(existing) = proposals(self.challenger).find(same) {
            return Err(Refusal::DuplicateBattle(existing.id));
        }
        if let Some(full) =
            pair.iter().find(|it| proposals(it.who.id).count() >= limits::PENDING_BATTLES)
        {
            let detail =
                format!("is in {} proposed battles, the most allowed", limits::PENDING_BATTLES);
            return Err(Refusal::limit(full.who.clone(), detail));
        }
        draft.check_room()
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

/// The proposal that the caller asks to answer as `side`, if they may.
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

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let mut battle = own_proposal(draft, self.battle, Side::Opponent)?;
        let ids = battle.sides.each_ref().map(|side| side.who.id);
        let pair = [
            combatant(draft, battle.kind, "challenger", ids[0])?,
            combatant(draft, battle.kind, "opponent", ids[1])?,
        ];
        pair.iter().try_for_each(Combatant::check_at_home)?;
        pair.iter().try_for_each(Combatant::check_not_in_battle)?;
        draft.check_pairing(battle.rivals())?;
        draft.check_rematch(battle.rivals(), draft.now)?;

        battle.sides[Side::Opponent].auto = self.auto;
        turns::start_battle(draft, battle)
    }
}

pub struct DeclineBattle(pub Id);

impl Command for DeclineBattle {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = own_proposal(draft, self.0, Side::Opponent)?;
        Ok(battles::drop_proposal(draft, battle, BattleStatus::Declined))
    }
}

pub struct CancelBattle(pub Id);

impl Command for CancelBattle {
    type Output = Battle;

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

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = draft.battle(self.battle)?;
        let side = battle.side_of(self.side).ok_or_else(Refusal::not_a_side)?;
        draft.permit(battle.sides[side].owner)?;
        if battle.status != BattleStatus::Active {
            return Err(Refusal::BattleNotActive(battle.status));
        }
        battles::concede(draft, battle, side, Ending::Forfeit)
    }
}
