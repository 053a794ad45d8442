//! Making up actions.

use super::{Action, EditRoute, MetadataEdit, NewRule, choosing_teams, choosing_tournaments};
use crate::engine::tests::auditor::Auditor;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::{Access, CreatureSource, CupSchedule, Kind, Luck, Name, Word};
use crate::world::commands::{EditCreature, EditFighter, EditPerson, EditPlayer};
use crate::world::{Caller, Evolution, Id, TokenHash};

pub fn one_of<T: Copy>(luck: &mut Luck, choices: &[T]) -> T {
    *luck.pick(choices).unwrap()
}

pub(super) fn any<'a>(luck: &mut Luck, mut ids: impl ExactSizeIterator<Item = &'a Id>) -> Id {
    ids.nth(luck.below(ids.len() as u64) as usize).copied().unwrap_or(Id::LAST)
}

/// What a simulated world mostly does.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Everything,
    TournamentsOfTeams,
}

/// Something plausible for someone to ask of the world as the auditor knows it.
pub fn make_up(luck: &mut Luck, known: &Auditor, focus: Focus) -> (Caller, Action) {
    let (about, action) = match luck.below(100) {
        0..20 if known.is_closed() => (Id::ADMIN, Action::Amend(NewRule::Access(Access::Open))),
        20..50 if focus == Focus::TournamentsOfTeams => with_teams(luck, known),
        50.. if focus == Focus::TournamentsOfTeams && luck.chance(0.8) => {
            in_a_tournament(luck, known, focus)
        }
        _ if !known.menagerie.species.is_empty() && luck.chance(0.27) => with_teams(luck, known),
        20..24 => set_metadata(luck, known),
        0..62 => play(luck, known),
        62..70 => change(luck, known),
        _ => in_a_tournament(luck, known, focus),
    };
    (caller_for(luck, known, about), action)
}

fn in_a_tournament(luck: &mut Luck, known: &Auditor, focus: Focus) -> (Id, Action) {
    // So that some teams come to a match with nobody left.
    if focus == Focus::TournamentsOfTeams && luck.chance(0.03) {
        let waiting = known.tournaments.values().filter(|it| !it.has_ended() && !it.is_a_ladder());
        let teams = waiting.flat_map(|it| it.field()).filter_map(|id| known.teams.get(&id));
        let members = teams.flat_map(|it| it.selections.iter().map(|it| it.creature));
        let members = Vec::from_iter(members.filter(|id| known.creatures.contains_key(id)));
        if let Some(&creature) = luck.pick(&members) {
            return (creature, Action::DeleteCreature(creature));
        }
    }
    let (about, it) = choosing_tournaments::make_up(luck, known, focus);
    (about, Action::Tournament(it))
}

/// An action of the game itself, with what it is about.
fn play(luck: &mut Luck, known: &Auditor) -> (Id, Action) {
    let player = any(luck, known.players.keys());
    let person = any(luck, known.people.keys());
    let [fighter, rival] = [(); 2].map(|()| any(luck, known.fighters.keys()));
    let [creature, prey] = [(); 2].map(|()| any(luck, known.creatures.keys()));
    let (request, battle) = (any(luck, known.requests.keys()), any(luck, known.battles.keys()));
    let asked = known.requests.get(&request).map_or([fighter; 2], |it| it.sides);
    let sides = known.battles.get(&battle).map_or([fighter; 2], |it| it.sides);
    let [mover, foe] = if luck.coin() { sides } else { [sides[1], sides[0]] };

    let name = name(luck);
    let token = TokenHash::of(&luck.below(u64::MAX).to_le_bytes());
    let kind = one_of(luck, Kind::ALL);
    let levels = Vec::from_iter(known.catalog.skills.iter().map(|_| luck.below(11) as u8));
    let (age, wealth) = (17 + luck.below(6) as u16, one_of(luck, &[0, 7, 30, 100, 500]));
    let amount = one_of(luck, &[-100, -7, 20, 300]);
    let (heads, first, auto) = (luck.coin(), luck.coin(), luck.chance(0.3));
    // Deleting more readily in a writer_limit keeps the world small, so that commands collide.
    let crowded = |count: usize, luck: &mut Luck| luck.below(16) < count as u64;

    match luck.below(100) {
        0..2 => (player, Action::SignUp(name, token)),
        2 => (player, change_tokens(luck, known, player, token)),
        3..5 => (player, Action::Create(name, age, wealth, None)),
        5..9 => (player, Action::Create(name, age.max(18), wealth.max(1), Some((kind, levels)))),
        9..11 => (person, Action::Enlist(if auto { fighter } else { person }, kind, levels)),
        11 => (Id::ADMIN, Action::GrantPerson(person, amount)),
        12..15 => (Id::ADMIN, Action::GrantFighter(fighter, amount)),
        15..19 => (asked[1], Action::Accept(request)),
        19 => (asked[1], Action::Decline(request)),
        20..22 => (asked[0], Action::Withdraw(request)),
        22..25 => (fighter, Action::FromList { fighter, accept: heads, first }),
        25..28 => (fighter, Action::Travel(fighter)),
        28..33 => (fighter, Action::Return(fighter)),
        33..35 => (fighter, Action::Prepare(if heads { fighter } else { mover })),
        35..38 => (fighter, Action::Strike(fighter, rival)),
        38..40 => (fighter, Action::RestFighter(fighter)),
        40 if auto => (Id::ADMIN, Action::HatchFor(player)),
        40..42 => (player, hatch(luck, known)),
        42..46 => (creature, Action::Attack { attacker: creature, target: prey, special: heads }),
        46..48 => (creature, Action::Train(creature, 1 + luck.below(2_500))),
        48..50 => (creature, Action::RestCreature(creature)),
        50..53 => (fighter, Action::Propose(fighter, rival, auto)),
        53..56 => (creature, Action::Propose(creature, prey, auto)),
        56..61 => (sides[1], Action::AcceptBattle(battle, auto)),
        61 if heads => (sides[1], Action::DeclineBattle(battle)),
        61 => (sides[0], Action::CancelBattle(battle)),
        62..64 => (mover, Action::Forfeit(battle, mover)),
        64..76 if known.fighters.contains_key(&mover) => (mover, Action::Strike(mover, foe)),
        64..76 => (mover, Action::Attack { attacker: mover, target: foe, special: auto }),
        76 if crowded(known.players.len(), luck) => (player, Action::DeletePlayer(player)),
        77..79 if crowded(known.people.len(), luck) => (person, Action::DeletePerson(person)),
        79..83 if crowded(known.fighters.len() - known.house().count(), luck) => {
            (fighter, Action::DeleteFighter(fighter))
        }
        83..86 if crowded(known.creatures.len(), luck) => {
            (creature, Action::DeleteCreature(creature))
        }
        86 => (creature, Action::Explore(creature, auto)),
        87..89 if known.rules.house.wild_creatures => (creature, Action::Explore(creature, auto)),
        _ => (fighter, Action::Challenge(fighter, rival, one_of(luck, &known.catalog.skills))),
    }
}

/// A device or a link sometimes brings a token that the player has already, as a retry does.
fn change_tokens(luck: &mut Luck, known: &Auditor, player: Id, fresh: TokenHash) -> Action {
    let newest = known.players.get(&player).and_then(|(_, tokens)| tokens.last());
    let brought = newest.copied().filter(|_| luck.chance(0.25)).unwrap_or(fresh);
    match luck.below(8) {
        0..2 => Action::AddToken(player, fresh),
        2..5 => Action::AddDevice(player, brought),
        5..7 => Action::ReplaceLink(player, brought, luck.coin()),
        _ => Action::RevokeTokens(player),
    }
}

/// Now and then it erases a team, its owner or a member.
fn with_teams(luck: &mut Luck, known: &Auditor) -> (Id, Action) {
    if let Some(squad) = known.teams.get(&any(luck, known.teams.keys()))
        && luck.chance(0.025)
    {
        let members = squad.selections.iter().map(|it| it.creature);
        let mut subjects = Vec::from_iter(members.chain([squad.team.id, squad.team.owner]));
        subjects.retain(|&it| it != Id::ADMIN);
        let subject = one_of(luck, &subjects);
        return (Id::ADMIN, Action::Erase(subject, known.erasures.get(&subject).copied()));
    }
    let (about, it) = choosing_teams::make_up(luck, known);
    (about, Action::Teams(it))
}

/// Mostly the one who may ask it.
fn caller_for(luck: &mut Luck, known: &Auditor, about: Id) -> Caller {
    let owner = match luck.below(10) {
        0 => None,
        1 => Some(Id::ADMIN),
        2 => Some(any(luck, known.players.keys())),
        _ if about == Id::ADMIN || known.players.contains_key(&about) => Some(about),
        _ => known.ever.get(&about).copied().flatten(),
    };
    match owner.map(|id| (id, known.players.get(&id))) {
        Some((Id::ADMIN, _)) => Caller::Admin,
        Some((id, Some((_, tokens)))) => Caller::Player { id, token: luck.pick(tokens).copied() },
        _ => Caller::Guest,
    }
}

pub(super) fn name(luck: &mut Luck) -> Name {
    Name::trusted(one_of(luck, &["Ada", "ADA", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"]))
}

/// An edit, or something of the admin's, with what it is about.
fn change(luck: &mut Luck, known: &Auditor) -> (Id, Action) {
    let (player, fighter) = (any(luck, known.players.keys()), any(luck, known.fighters.keys()));
    let (person, creature) = (any(luck, known.people.keys()), any(luck, known.creatures.keys()));
    let (new_name, heads) = (name(luck), luck.coin());
    let (name, auto_accept) = (luck.coin().then_some(new_name), Some(luck.coin()));
    let edit = EditPlayer::of(player);
    let erase = |subject| Action::Erase(subject, known.erasures.get(&subject).copied());
    match luck.below(32) {
        0..2 => (player, Action::EditPlayer(EditPlayer { name, ..edit })),
        2..4 => {
            let suspension_reason = name.map(|it| it.as_str().into());
            (
                Id::ADMIN,
                Action::EditPlayer(EditPlayer { suspended: Some(true), suspension_reason, ..edit }),
            )
        }
        4..10 => {
            let player = luck.pick(&Vec::from_iter(&known.suspended)).map_or(player, |it| **it);
            (Id::ADMIN, Action::EditPlayer(EditPlayer { player, suspended: Some(false), ..edit }))
        }
        10..12 => {
            let external_id =
                Some(one_of(luck, &[None, Some("a"), Some("b"), Some("c")]).map(Into::into));
            (Id::ADMIN, Action::EditPlayer(EditPlayer { external_id, ..edit }))
        }
        12 => {
            let held = known.players.get(&player).and_then(|(_, tokens)| luck.pick(tokens));
            (player, Action::RevokeToken(player, held.copied().unwrap_or(TokenHash::of(b""))))
        }
        13..15 => {
            let person = if heads { person } else { fighter };
            (person, Action::EditPerson(EditPerson { person, name }))
        }
        15..21 => (fighter, Action::EditFighter(EditFighter { fighter, name, auto_accept })),
        21..25 => {
            let nickname = heads.then_some(name);
            (creature, Action::EditCreature(EditCreature { creature, nickname, auto_accept }))
        }
        25 => (player, erase(player)),
        26 if heads => (Id::ADMIN, erase(fighter)),
        26..28 => (Id::ADMIN, erase(any(luck, known.ever.keys()))),
        _ => (Id::ADMIN, Action::Amend(new_rule(luck, known))),
    }
}

fn set_metadata(luck: &mut Luck, known: &Auditor) -> (Id, Action) {
    let (route, subject) = match luck.below(5) {
        0 => (EditRoute::Player, any(luck, known.players.keys())),
        1 => (EditRoute::Person, any(luck, known.people.keys())),
        2 => (EditRoute::Person, any(luck, known.fighters.keys())),
        3 => (EditRoute::Fighter, any(luck, known.fighters.keys())),
        _ => (EditRoute::Creature, any(luck, known.creatures.keys())),
    };
    let (is_the_apps, key) = (luck.chance(0.3), one_of(luck, &['a', 'b']));
    let value = one_of(luck, &[None, Some(1), Some(u64::MAX)]);
    let edit = MetadataEdit { subject, route, is_the_apps, key, value };
    (if is_the_apps && luck.coin() { Id::ADMIN } else { subject }, Action::SetMetadata(edit))
}

fn new_rule(luck: &mut Luck, known: &Auditor) -> NewRule {
    if luck.chance(0.3) {
        let Sketch { skills, types } = known.catalog.clone();
        let mut catalog = Sketch::successor(skills, types.iter().map(|it| it.id).collect(), luck);
        known.menagerie.keep_types(&mut catalog);
        return NewRule::Game(known.rules.into(), catalog, known.menagerie.clone());
    }
    match luck.below(10) {
        0 => return NewRule::TeamLevel(one_of(luck, &[0, 7, 50])),
        1 => return NewRule::Creatures(one_of(luck, CreatureSource::ALL)),
        _ => {}
    }
    let is_an_arena = known.rules.daily.winnings > 0;
    match luck.below(if is_an_arena { 9 } else { 2 }) {
        0 => NewRule::Access(Access::Closed),
        1 => NewRule::Stake(one_of(luck, &[5, 10, 15])),
        2 => NewRule::SkillTotal(one_of(luck, &[0, 20, 24])),
        3 => NewRule::Winnings(one_of(luck, &[25, 60, 200])),
        4 => NewRule::Experience(one_of(luck, &[100, 500])),
        5 | 6 => NewRule::HouseFighters(luck.below(5)),
        7 if !known.menagerie.species.is_empty() && luck.coin() => {
            NewRule::HouseTeams(luck.chance(0.7))
        }
        7 => NewRule::WildCreatures(luck.chance(0.8)),
        _ => NewRule::Cup(one_of(luck, CupSchedule::ALL)),
    }
}

/// Its type may be a retired one.
fn hatch(luck: &mut Luck, known: &Auditor) -> Action {
    let element = luck.pick(&known.catalog.types).unwrap().id;
    let evolution =
        Evolution { level: 2 + luck.below(3), species: Name::trusted("Adult"), element };
    let figures = [1 + luck.below(40), luck.below(30), luck.below(8), luck.below(400)];
    Action::Hatch(figures, luck.chance(0.8).then_some(evolution))
}
