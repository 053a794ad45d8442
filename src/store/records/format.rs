//! Format 1: the fields and variants of every record, in their stored order.

use std::sync::Arc;

use bytes::Bytes;

use super::{Record, Stored, enums, structs};
use crate::rules::*;
use crate::store::Receipt;
use crate::world::commands::{Advance, Attack, Grant, Homecoming, Preparation, Strike, Training};
use crate::world::*;

enums! {
    Change { Put(entity: Box<Entity>), Remove(id: Id) }
    Entity {
        Rules(rules: Arc<Ruleset>),
        Player(account: Account),
        Person(person: Person),
        Fighter(dossier: Dossier),
        Creature(creature: Creature),
        Request(request: Request),
        Battle(battle: Battle),
        Wait(wait: Wait),
    }
    Happening {
        RulesChanged(rules: Arc<Ruleset>),
        PlayerCreated(player: Player),
        PlayerDeleted(who: Ref),
        PersonCreated(person: Person),
        PersonGranted(grant: Grant<Person>),
        PersonDeleted { who: Ref, owner: Option<Id> },
        FighterCreated(fighter: Fighter),
        FighterEnlisted(fighter: Fighter),
        FighterDeparted(fighter: Fighter),
        FighterReturned(homecoming: Homecoming),
        FighterPrepared(preparation: Box<Preparation>),
        FighterStruck(strike: Box<Strike>),
        FighterRested(fighter: Fighter),
        FighterGranted(grant: Grant<Fighter>),
        FighterDeleted { who: Ref, owner: Option<Id> },
        Challenge(outcome: Outcome),
        CreatureCreated(creature: Creature),
        CreatureAttacked(attack: Box<Attack>),
        CreatureTrained(training: Training),
        CreatureEvolved(training: Training),
        CreatureRested(creature: Creature),
        CreatureDeleted { who: Ref, owner: Option<Id> },
        Battle(battle: Battle),
    }
    ChallengeState {
        Pending { blocked_by: Option<Obstacle>, withdrawable: bool },
        Fought(bout: Bout),
        Declined,
        Withdrawn,
        Expired,
        Cancelled,
    }
    Side { Challenger, Opponent }
    Skill { Spear, UnarmedCombat, Mace, Broadsword }
    Kind { Fighter, Wizard, Warrior, KnightErrant }
    Obstacle { Traveling, NoWealth, Cooldown }
    Element { Light, Dark, Nature, Tech }
    Effect { SameType, Resisted, Vulnerable, Neutral }
    AttackResult { Hit, Critical, Miss }
    BattleKind { Creatures, Fighters }
    BattleStatus { Pending, Active, Finished, Declined, Cancelled, Expired }
    Ending { Defeat, Forfeit, Timeout, Draw }
}

structs! {
    Ref { id: Id, name: Name }
    Player { id: Id, name: Name, created_at: Time }
    Account { player: Player, tokens: Vec<TokenHash>, creations: Vec<Time> }
    Person { id: Id, name: Name, age: u16, wealth: u64, owner: Option<Ref>, created_at: Time }
    Fighter {
        person: Person,
        kind: Kind,
        spell_prepared: bool,
        can_return_at: Option<Time>,
        hit_points: u64,
        max_hit_points: u64,
        battle_id: Option<Id>,
        pending_challenges: u32,
        wins: u64,
        losses: u64,
        rating: i32,
    }
    Dossier { fighter: Fighter, skills: Skills, last_fights: Option<LastFights> }
    LastFights { opponent: Id, seq: u64, other_seq: u64 }
    Creature {
        id: Id,
        species: Name,
        figures: Figures,
        hit_points: u64,
        next_level_experience: Option<u64>,
        element: Option<Element>,
        evolution: Option<Evolution>,
        battle_id: Option<Id>,
        owner: Option<Ref>,
        created_at: Time,
    }
    Figures {
        level: u64,
        experience: u64,
        max_hit_points: u64,
        attack: u64,
        defense: u64,
        experience_value: u64,
    }
    Evolution { level: u64, species: Name, element: Element }
    Request {
        id: Id,
        skill: Skill,
        fighters: [Id; 2],
        owners: [Option<Id>; 2],
        created_at: Time,
        expires_at: Option<Time>,
    }
    Battle {
        id: Id,
        kind: BattleKind,
        status: BattleStatus,
        sides: [Contender; 2],
        to_move: Option<Side>,
        winner: Option<Side>,
        turns_played: u32,
        expires_at: Option<Time>,
        ending: Option<Ending>,
        created_at: Time,
        ended_at: Option<Time>,
    }
    Contender { who: Ref, owner: Option<Id>, auto: bool }
    Wait { id: Id, rivals: [Id; 2], until: Time }

    Event { seq: u64, at: Time, what: Happening }
    Outcome {
        id: Id,
        skill: Skill,
        state: ChallengeState,
        fighters: [Fighter; 2],
        created_at: Time,
        expires_at: Option<Time>,
        ended_at: Option<Time>,
    }
    Bout { winner: Side, prize: u64, loss: u64 }
    Grant<Person> { to: Person, amount: i64, reason: Option<Arc<str>> }
    Grant<Fighter> { to: Fighter, amount: i64, reason: Option<Arc<str>> }
    Homecoming { fighter: Fighter, treasure: u64 }
    Preparation { fighter: Fighter, battle: Option<Battle> }
    Strike { damage: u64, defeated: bool, attacker: Fighter, target: Fighter, battle: Option<Battle> }
    Attack {
        blow: Blow,
        defeated: bool,
        advance: Advance,
        target_species: Name,
        attacker: Creature,
        target: Creature,
        battle: Option<Battle>,
    }
    Blow { result: AttackResult, effect: Option<Effect>, damage: u64 }
    Advance { species: Name, experience: u64, levels_gained: u64, just_evolved: bool }
    Training { creature: Creature, advance: Advance, battle_id: Option<Id> }

    Receipt { at: Time, key: [u8; 16], request: [u8; 16], seq: u64, answer: Bytes }
}
