//! The index entries of an entity, computed from the entity alone.

use crate::rules::tournament::Format;
use crate::rules::{Element, Kind, NameKey, Side};
use crate::world::leaderboard::Board;
use crate::world::*;

/// A large set of entities.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Players,
    Suspended,
    People,
    Aged(u16),
    Fighters,
    OfKind(Kind),
    Creatures,
    OfElement(Element),
    Teams,
    Requests,
    Battles(BattleStatus),
    LiveBattles,
    Waits,
    HouseFighters,
    Tournaments,
    TournamentsThatAre(TournamentStatus),
    HouseTournaments,
    /// The house's unfinished tournaments.
    CurrentHouseTournaments,
    Archived(ArchiveSection),
    Matches,
    RunningErasures,
    /// Those that are not deleted.
    Worlds,
}

/// A small set that belongs to one player, fighter or creature.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    People,
    Creatures,
    Teams,
    /// To or from a fighter, or a player's fighters.
    Requests,
    RequestsSent,
    /// Of a fighter, a creature or a team, or of a player's.
    Battles,
    /// The pending battles of a fighter, a creature or a team.
    Proposals,
    /// The team battles that a player began or accepted, which are limited.
    TeamBattles,
    /// A player's battle in the wilds.
    Exploration,
    /// The open battles of a tournament or a match.
    Fixtures,
    /// Of a host.
    Tournaments,
    Series,
    /// Of an owner in one tournament, under [`Id::entry_in`].
    Entries,
    /// Pending ones, of a tournament or an entrant.
    Matches,
    /// The ladder match that an entry has drawn and not yet played.
    DrawnBy,
    /// The ladder matches drawn against an entrant and not begun, under [`Id::entry_in`].
    DrawnAgainst,
    /// The team match whose battles an entry is playing.
    MatchInPlay,
    Erasure,
}

impl Relation {
    /// Between them, these list all that a player owns. The audit checks that against
    /// [`Entity::owner`].
    pub const OWNED: [Self; 4] = [Self::People, Self::Creatures, Self::Teams, Self::Tournaments];
}

pub const RELATIONS: usize = Relation::Erasure as usize + 1;

/// An index of names.
#[derive(Clone, Copy)]
pub enum Names {
    Players,
    People,
    Species,
    Nicknames,
    Teams,
    Worlds,
    /// Those with invisible characters, under the key that they have without them.
    VisiblePlayers,
    VisiblePeople,
}

pub const NAME_INDEXES: usize = Names::VisiblePeople as usize + 1;

pub enum IndexEntry {
    In(Group),
    Related(Relation, Id),
    Named(Names, NameKey),
    Scored(Board, i64),
    Bearer(TokenHash),
    External(ExternalId),
    Banned(Ban),
    /// One of the shapes of a player's name.
    Shaped(u64),
    Due(Timer, Time),
    Waiting(WaitKind),
    /// This much of `--max-entities`.
    TakesRoom(usize),
    /// The part of that which is metadata.
    MetadataRoom(usize),
    /// A tournament that has ended. It and its entries do not count toward `--max-entities`.
    Archived(ArchiveSection),
    /// In a tournament's standings, with this score.
    Ranked(Id, i64),
    /// In a ladder's draw, under this number.
    Drawable(Id, u32),
    /// An entrant, and a tournament in which it has an entry.
    Entered(Id, Id),
}

pub fn index_entries(entity: &Entity) -> Vec<IndexEntry> {
    use IndexEntry::*;
    let mut all = Vec::with_capacity(10);
    all.extend(entity.deadline().map(|(timer, at)| Due(timer, at)));
    all.extend(Some(entity.room()).filter(|&room| room > 0).map(TakesRoom));
    if entity.role().is_for_one_battle() {
        return all;
    }
    all.extend(Board::scores(entity).map(|(board, score)| Scored(board, score)));
    if let Some(person) = entity.as_person() {
        all.extend([In(Group::People), In(Group::Aged(person.age))]);
        all.push(Named(Names::People, person.name.key()));
        all.extend(person.name.visible_key().map(|key| Named(Names::VisiblePeople, key)));
        all.extend(person.owner.map(|owner| Related(Relation::People, owner)));
    }
    match entity {
        Entity::Rules(_)
        | Entity::Catalog(_)
        | Entity::Hosting(_)
        | Entity::Person(_)
        | Entity::Task(_) => {}
        Entity::Player(account) if account.leaving => {}
        Entity::Player(account) => {
            let name = &account.player.name;
            all.extend((account.player.id != Id::ADMIN).then_some(In(Group::Players)));
            all.extend(account.player.suspended.then_some(In(Group::Suspended)));
            all.push(Named(Names::Players, name.key()));
            all.extend(name.visible_key().map(|key| Named(Names::VisiblePlayers, key)));
            all.extend(name.looks().shapes.map(Shaped));
            all.extend(account.external_id.clone().map(External));
            all.extend(account.tokens.iter().map(|token| Bearer(token.hash)));
        }
        Entity::Erasure(erasure) => {
            all.push(Related(Relation::Erasure, erasure.subject));
            all.extend(erasure.ban.map(Banned));
            all.extend(erasure.is_running().then_some(In(Group::RunningErasures)));
        }
        Entity::Fighter(it) => {
            all.extend([In(Group::Fighters), In(Group::OfKind(it.fighter.kind))]);
            all.extend(it.fighter.role.is_the_houses().then_some(In(Group::HouseFighters)));
        }
        Entity::Creature(creature) => {
            all.extend([In(Group::Creatures), Named(Names::Species, creature.species.key())]);
            all.extend(creature.nickname.as_ref().map(|name| Named(Names::Nicknames, name.key())));
            all.extend(creature.element.map(|element| In(Group::OfElement(element))));
            all.extend(creature.owner.map(|owner| Related(Relation::Creatures, owner)));
        }
        Entity::Request(request) => {
            let parties = request.fighters.into_iter().chain(request.owners.into_iter().flatten());
            all.extend(parties.map(|party| Related(Relation::Requests, party)));
            all.push(Related(Relation::RequestsSent, request.fighters[Side::Challenger]));
            all.push(In(Group::Requests));
        }
        Entity::Battle(battle) => {
            // The team that a ladder copied has no part in the battle.
            let playing = if battle.occasion() == Some(Occasion::Ladder) { 1 } else { 2 };
            let parties = battle.sides[..playing].iter().flat_map(|it| [Some(it.who.id), it.owner]);
            all.extend(parties.flatten().map(|party| Related(Relation::Battles, party)));
            all.extend(battle.is_live().then_some(In(Group::LiveBattles)));
            all.push(In(Group::Battles(battle.status)));
            all.extend(battle_relations(battle));
        }
        Entity::Team(roster) => {
            all.extend([In(Group::Teams), Named(Names::Teams, roster.team.name.key())]);
            all.push(Related(Relation::Teams, roster.team.owner));
        }
        Entity::Secrets(_) | Entity::Inventory(_) => {}
        Entity::Tournament(state) => {
            let it = &state.tournament;
            all.extend(it.host.map(|host| Related(Relation::Tournaments, host)));
            if let Some(section) = state.archive_section() {
                all.extend([In(Group::Archived(section)), Archived(section)]);
            }
            if !state.deleted {
                all.extend([In(Group::Tournaments), In(Group::TournamentsThatAre(it.status))]);
                all.extend(it.house.then_some(In(Group::HouseTournaments)));
                all.extend(
                    (it.house && !it.has_ended()).then_some(In(Group::CurrentHouseTournaments)),
                );
                all.extend(it.series.map(|series| Related(Relation::Series, series.id)));
            }
        }
        Entity::Entry(entry) => {
            all.push(Ranked(entry.tournament, entry.score()));
            all.push(Entered(entry.entrant, entry.tournament));
            let can_be_drawn =
                entry.format == Format::Ladder && (!entry.withdrawn || entry.copy.is_some());
            all.extend(can_be_drawn.then_some(Drawable(entry.tournament, entry.number)));
            let owner_is_erased = entry.kept.as_ref().is_some_and(|kept| kept.owner_name.is_none());
            all.extend(
                entry
                    .player()
                    .filter(|_| !owner_is_erased)
                    .map(|owner| Related(Relation::Entries, owner.entry_in(entry.tournament))),
            );
        }
        Entity::Match(pairing) => {
            all.push(In(Group::Matches));
            let parties = pairing.entrants.into_iter().chain([pairing.tournament]);
            all.extend(parties.map(|party| Related(Relation::Matches, party)));
            let [one, other] = pairing.entrants.map(|it| it.entry_in(pairing.tournament));
            let (is_drawn, is_begun) = (pairing.slot.is_none(), pairing.teams.is_some());
            all.extend(is_drawn.then_some(Related(Relation::DrawnBy, one)));
            all.extend((is_drawn && !is_begun).then_some(Related(Relation::DrawnAgainst, other)));
            all.extend(is_begun.then_some(Related(Relation::MatchInPlay, one)));
            all.extend((is_begun && !is_drawn).then_some(Related(Relation::MatchInPlay, other)));
        }
        Entity::World(listed) => {
            all.push(Named(Names::Worlds, listed.name.clone()));
            all.extend((!listed.is_deleted()).then_some(In(Group::Worlds)));
        }
        Entity::Metadata(record) => all.push(MetadataRoom(record.objects.room())),
        Entity::Wait(wait) => all.extend([In(Group::Waits), Waiting(wait.kind)]),
    }
    all
}

fn battle_relations(battle: &Battle) -> impl Iterator<Item = IndexEntry> {
    let [challenger, opponent] = &battle.sides;
    let is_pending = battle.status == BattleStatus::Pending;
    let is_limited = battle.kind == BattleKind::Teams && !battle.is_live();
    let is_exploring = matches!(battle.occasion(), Some(Occasion::Exploration(_)));
    // Others can start battles with a standing order, so those do not use up its owner's limit.
    let has_accepted = is_limited && !is_pending && !opponent.auto;
    let player = |side: &Contender| side.owner.filter(|&owner| owner != Id::ADMIN);
    [
        (Relation::Proposals, is_pending.then_some(challenger.who.id)),
        (Relation::Proposals, is_pending.then_some(opponent.who.id)),
        (Relation::TeamBattles, player(challenger).filter(|_| is_limited)),
        (Relation::TeamBattles, player(opponent).filter(|_| has_accepted)),
        (Relation::Exploration, challenger.owner.filter(|_| is_exploring)),
        (Relation::Fixtures, battle.fixture.as_ref().map(|it| it.tournament)),
        (Relation::Fixtures, battle.fixture.as_ref().map(|it| it.match_id)),
    ]
    .into_iter()
    .filter_map(|(relation, to)| Some(IndexEntry::Related(relation, to?)))
}

/// A fast path for fights and attacks. Kind and owner never change, and age only with the name.
pub fn differs_only_in_score(old: &Entity, new: &Entity) -> bool {
    match (old, new) {
        (Entity::Fighter(old), Entity::Fighter(new)) => {
            (&old.fighter.name, old.benched) == (&new.fighter.name, new.benched)
        }
        (Entity::Creature(old), Entity::Creature(new)) => {
            (&old.species, &old.nickname, old.element, old.benched)
                == (&new.species, &new.nickname, new.element, new.benched)
        }
        (Entity::Team(old), Entity::Team(new)) => {
            (&old.team.name, old.benched) == (&new.team.name, new.benched)
        }
        (Entity::Secrets(_), Entity::Secrets(_)) => true,
        (Entity::Player(old), Entity::Player(new)) => {
            (&old.player, &old.external_id, &old.tokens, old.leaving, old.sweep)
                == (&new.player, &new.external_id, &new.tokens, new.leaving, new.sweep)
        }
        _ => false,
    }
}
