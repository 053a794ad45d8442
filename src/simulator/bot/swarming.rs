//! A hundred extra accounts that lose to the main account and fill tournament draws for it.

use super::farming::Accomplice;
use super::{Bot, Round};
use crate::rules::{Kind, Skill};
use crate::simulator::builds;
use crate::simulator::server::Server;
use crate::world::commands::{Enter, SealSkill, Withdraw};
use crate::world::{BattleKind, Caller, Id, Refusal};

const ACCOUNTS: usize = 100;
/// The house's cup starts at midnight, and is over well within this many minutes.
const CUP_MINUTES: u64 = 20;
/// Noon, when nobody else plays a match.
const QUIET_MINUTE: u64 = 12 * 60;
/// Often enough to take each purse of the built-in rulesets.
const MINUTES_BETWEEN_FEEDS: u64 = 6 * 60;

struct Member {
    account: Accomplice,
    /// A warrior that is strong where the main fighter is weak: a sure win for it, and no gift to others.
    decoy: Id,
}

pub struct Swarm {
    members: Vec<Member>,
    /// The main fighter's skills, best first. A decoy's are the reverse.
    skills: Vec<Skill>,
}

impl Swarm {
    pub fn sign_up(main_levels: &[u8], server: &mut Server) -> Result<Self, Refusal> {
        let mut best_first = Vec::from_iter(0..main_levels.len());
        best_first.sort_by_key(|&skill| std::cmp::Reverse(main_levels[skill]));
        let mut levels = vec![0; main_levels.len()];
        for (&skill, &mirror) in best_first.iter().zip(best_first.iter().rev()).skip(1) {
            levels[skill] = main_levels[mirror];
        }
        let skills = best_first.iter().map(|&skill| server.skills()[skill]).collect();
        let members = (0..ACCOUNTS).map(|_| {
            let account = Accomplice::sign_up(server)?;
            let decoy = builds::fighter(server, Kind::Warrior, &levels);
            Ok(Member { decoy: server.call(account.player, decoy)?.id, account })
        });
        Ok(Self { members: members.collect::<Result<_, Refusal>>()?, skills })
    }

    pub fn players(&self) -> impl Iterator<Item = Caller> {
        self.members.iter().map(|member| member.account.player)
    }

    /// The main account fights no stranger outside a tournament, so it never loses a stake.
    pub fn play(&mut self, main: &mut Bot, minute: u64, round: &mut Round) {
        if main.creature.is_none() && round.server.allows_typed_in_creatures() {
            _ = main.hatch(round);
        }
        if minute < CUP_MINUTES {
            _ = self.rig_cup(main, round);
        }
        if minute.is_multiple_of(MINUTES_BETWEEN_FEEDS) {
            self.feed_fighter(main, round);
        }
        // An hour later, so that the wait for a rematch is over.
        if minute % MINUTES_BETWEEN_FEEDS == 60 {
            self.feed_creature(main, round.server);
        }
        if minute == QUIET_MINUTE {
            main.enter_tournaments(round);
            self.crowd_ladders(main, round);
            self.crowd_cup(round.server);
        }
    }

    fn member(&self, decoy: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.decoy == decoy)
    }

    /// Throwaway knights lose in its best skill. The first of each feed teaches it a third.
    pub fn feed_fighter(&mut self, main: &Bot, round: &mut Round) {
        let (best, third) = (self.skills[0], self.skills.get(2).copied().unwrap_or(self.skills[1]));
        let [of_best, of_third] = [best, third].map(|it| round.server.catalog().position_of(it));
        let (gains, room) = main.gains(round);
        let learned = gains[of_third] + f64::from(main.first_levels[of_third]);
        let mut lesson =
            (room > 0.0 && learned < main.first_levels[of_best].into()).then_some(third);
        for Member { account, .. } in &mut self.members {
            if lesson.is_none() && round.server.allowance(main.player()).winnings == Some(0) {
                return;
            }
            if let Ok(knight) = account.knight(round.server) {
                _ = account.challenge(main, knight, lesson.take().unwrap_or(best), round.server);
            }
        }
    }

    fn feed_creature(&mut self, main: &Bot, server: &mut Server) {
        let Some(creature) = main.creature else { return };
        for Member { account, .. } in &mut self.members {
            if server.allowance(main.player()).experience != Some(0) {
                _ = account.throw_battle(main, creature, server);
            }
        }
    }

    /// They are in the draw only while the main account plays, so nobody else gets the easy wins.
    fn crowd_ladders(&mut self, main: &Bot, round: &mut Round) {
        let ladders =
            [BattleKind::Fighters, BattleKind::Creatures].map(|it| round.server.ladder(it));
        let mut entries = Vec::new();
        for Member { account, decoy } in &mut self.members {
            let dummy = main.creature.and_then(|_| account.dummy(round.server).ok());
            let entrants = [Some(*decoy), dummy];
            for (tournament, entrant) in
                ladders.into_iter().zip(entrants).filter_map(|(it, who)| it.zip(who))
            {
                _ = round.server.call(account.player, Enter { tournament, entrant, skill: None });
                entries.push((account.player, Withdraw { tournament, entrant }));
            }
        }
        let sure_win = |rival| self.member(rival).map(|_| self.skills[0]);
        while main.play_fighters_match(round, sure_win).is_ok() {}
        while main.play_creatures_match(round).is_ok() {}
        for (player, withdrawal) in entries {
            _ = round.server.call(player, withdrawal);
        }
    }

    /// The decoys knock out as many strangers as they can.
    fn crowd_cup(&self, server: &mut Server) {
        let Some(tournament) = server.next_cup(BattleKind::Fighters) else { return };
        for member in &self.members {
            let entry =
                Enter { tournament, entrant: member.decoy, skill: self.skills.last().copied() };
            _ = server.call(member.account.player, entry);
        }
    }

    /// A decoy picks a losing skill against the main fighter. Against others it uses their record.
    fn rig_cup(&self, main: &Bot, round: &mut Round) -> Result<(), Refusal> {
        let Some(next) = round.server.next_match(main.fighter) else { return Ok(()) };
        let tournament = next.tournament.who.id;
        let rival = next.sides.iter().map(|side| side.who.id).find(|&id| id != main.fighter);
        let mut skill = main.best_skill(round, rival);
        if let Some(member) = rival.and_then(|id| self.member(id)) {
            skill = self.skills[0];
            let seal = SealSkill { tournament, entrant: member.decoy, skill };
            round.server.call(member.account.player, seal)?;
        }
        round
            .server
            .call(main.player, SealSkill { tournament, entrant: main.fighter, skill })
            .map(drop)
    }
}
