//! Every order in which a player with two browsers can save their link, sign in, revoke and sign
//! out, while the admin freezes and thaws the world. The browsers send what the page sends.

use std::collections::{HashSet, VecDeque};

use super::Yard;
use crate::rules::Access;
use crate::world::commands::*;
use crate::world::*;

/// Tokens that the walk lets pile up. Without a bound, it would mostly count forgotten ones.
const MOST_TOKENS: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Step {
    SaveLink,
    SignInByLink,
    MakeTokenForTheOther,
    /// The token at this place in the list.
    Revoke(usize),
    SignOut,
    ReplaceLink,
    SignOutEverywhereElse,
    FreezeOrThaw,
}

#[derive(Clone, Copy, Default)]
struct Browser {
    token: Option<TokenHash>,
    unsaved_link: Option<TokenHash>,
}

#[derive(Clone)]
struct State {
    account: Account,
    is_frozen: bool,
    browsers: [Browser; 2],
    saved_link: Option<TokenHash>,
    /// Each step so far, with the browser that took it.
    trail: Vec<(usize, Step)>,
}

impl State {
    fn place(&self, token: Option<TokenHash>) -> Option<usize> {
        self.account.tokens.iter().position(|it| Some(it.hash) == token)
    }

    /// `None` for a token that does not work.
    fn kind(&self, token: Option<TokenHash>) -> Option<TokenKind> {
        self.place(token).map(|at| self.account.tokens[at].kind)
    }

    fn has_a_working_link(&self) -> bool {
        self.place(self.saved_link).is_some()
    }

    fn has_a_way_in(&self) -> bool {
        self.has_a_working_link() || self.browsers.iter().any(|it| self.place(it.token).is_some())
    }

    /// The same for two states that differ only in their secrets.
    fn shape(&self) -> String {
        let kinds = Vec::from_iter(self.account.tokens.iter().map(|it| it.kind));
        let mut held = self.browsers.map(|it| (self.place(it.token), self.place(it.unsaved_link)));
        held.sort();
        format!("{kinds:?} {held:?} {:?} {}", self.place(self.saved_link), self.is_frozen)
    }

    /// Whether the page says beforehand that the step may cost the player their link.
    fn warns_of(&self, step: Step) -> bool {
        match step {
            Step::Revoke(at) => self.account.tokens[at].kind != TokenKind::Device,
            Step::ReplaceLink | Step::SignOutEverywhereElse => true,
            Step::SignOut => !self.has_a_working_link(),
            _ => false,
        }
    }
}

struct Walk {
    yard: Yard,
    player: Id,
    secrets: u64,
}

impl Walk {
    fn secret(&mut self) -> TokenHash {
        self.secrets += 1;
        TokenHash::of(&self.secrets.to_le_bytes())
    }

    fn send<C: Command>(&mut self, token: TokenHash, command: C) -> Result<(), Refusal> {
        self.yard.run(Caller::Player { id: self.player, token: Some(token) }, command).map(drop)
    }

    /// It is sent twice, as it is when the first response is lost.
    fn add_device(&mut self, link: TokenHash) -> Result<TokenHash, Refusal> {
        let (player, token) = (self.player, self.secret());
        (0..2).try_for_each(|_| self.send(link, AddDevice { player, token, label: None }))?;
        Ok(token)
    }

    fn set_frozen(&mut self, is_frozen: bool) {
        if self.yard.world.is_closed() != is_frozen {
            let mut rules = *self.yard.world.rules();
            rules.entry.access = if is_frozen { Access::Closed } else { Access::Open };
            self.yard.must(AdoptRules(rules.into()));
        }
    }

    /// `None` if the page does not offer the step. A step that it offers must be allowed.
    fn take(&mut self, before: &State, who: usize, step: Step) -> Result<Option<State>, Refusal> {
        self.yard.world.apply(Change::Put(before.account.clone().into()));
        self.set_frozen(before.is_frozen);
        let (mut after, player, browser) = (before.clone(), self.player, before.browsers[who]);
        let session = browser.token.zip(before.kind(browser.token));
        match (step, session, before.saved_link) {
            (Step::FreezeOrThaw, ..) => after.is_frozen = !before.is_frozen,
            (Step::SignInByLink, None, Some(link)) if before.has_a_working_link() => {
                let token = Some(self.add_device(link)?);
                after.browsers[who] = Browser { token, unsaved_link: None };
            }
            (Step::SaveLink, Some(_), _) if before.place(browser.unsaved_link).is_some() => {
                after.saved_link = after.browsers[who].unsaved_link.take();
            }
            (Step::MakeTokenForTheOther, Some((own, _)), _)
                if !before.is_frozen && before.place(before.browsers[1 - who].token).is_none() =>
            {
                let token = self.secret();
                self.send(own, AddToken { player, token, label: None })?;
                after.browsers[1 - who] = Browser { token: Some(token), unsaved_link: None };
            }
            (Step::Revoke(at), Some((own, _)), _) => {
                let other = before.account.tokens.get(at).filter(|it| it.hash != own);
                let Some(other) = other else { return Ok(None) };
                self.send(own, RevokeToken { player, token: other.hash.id() })?;
            }
            (Step::SignOut, Some((own, kind)), _) => {
                if kind == TokenKind::Device {
                    self.send(own, RevokeToken { player, token: own.id() })?;
                }
                after.browsers[who] = Browser::default();
            }
            (Step::ReplaceLink | Step::SignOutEverywhereElse, Some((mut own, kind)), _) => {
                let revoke_others = matches!(step, Step::SignOutEverywhereElse);
                if kind == TokenKind::Link || kind == TokenKind::Plain && revoke_others {
                    own = self.add_device(own)?;
                }
                let token = self.secret();
                (0..2).try_for_each(|_| {
                    self.send(own, ReplaceLink { player, token, revoke_others })
                })?;
                after.browsers[who] = Browser { token: Some(own), unsaved_link: Some(token) };
            }
            _ => return Ok(None),
        }
        after.account = self.yard.world.account(player)?.clone();
        after.trail.push((who, step));
        Ok(Some(after))
    }

    /// A player who has just signed up, and one whose browser and saved link share a plain token.
    fn starts(&mut self) -> [State; 2] {
        let account = self.yard.world.account(self.player).unwrap().clone();
        let first = account.tokens[0].hash;
        let old = State {
            account,
            is_frozen: false,
            browsers: [Browser { token: Some(first), unsaved_link: None }, Browser::default()],
            saved_link: Some(first),
            trail: Vec::new(),
        };
        let mut new = State { saved_link: None, ..old.clone() };
        new.browsers[0] = Browser { token: self.add_device(first).ok(), unsaved_link: Some(first) };
        new.account = self.yard.world.account(self.player).unwrap().clone();
        [new, old]
    }
}

fn check(before: &State, who: usize, step: Step, after: &State) {
    let (trail, browser) = (&after.trail, after.browsers[who]);
    if !before.warns_of(step) {
        assert!(after.has_a_working_link() || !before.has_a_working_link(), "{trail:?}");
        assert!(after.has_a_way_in() || !before.has_a_way_in(), "{trail:?}");
    }
    let held = [browser.token, browser.unsaved_link].map(|it| after.kind(it));
    match step {
        Step::SignInByLink => {
            assert_eq!(held[0], Some(TokenKind::Device), "{trail:?}");
            assert_eq!(after.kind(after.saved_link), Some(TokenKind::Link), "{trail:?}");
        }
        Step::ReplaceLink => {
            assert!(held[0].is_some() && held[1] == Some(TokenKind::Link), "{trail:?}");
            let other = before.browsers[1 - who].token;
            let is_kept = before.kind(other) != Some(TokenKind::Link);
            assert_eq!(after.kind(other), before.kind(other).filter(|_| is_kept), "{trail:?}");
        }
        Step::SignOutEverywhereElse => {
            assert_eq!(held, [Some(TokenKind::Device), Some(TokenKind::Link)], "{trail:?}");
            assert_eq!(after.account.tokens.len(), 2, "{trail:?}");
        }
        _ => {}
    }
}

#[test]
fn no_order_of_steps_loses_the_account_without_a_warning() {
    let mut yard = Yard::with("");
    let player = yard.player().id().unwrap();
    let mut walk = Walk { yard, player, secrets: 0 };
    let mut steps = vec![
        Step::SaveLink,
        Step::SignInByLink,
        Step::MakeTokenForTheOther,
        Step::SignOut,
        Step::ReplaceLink,
        Step::SignOutEverywhereElse,
        Step::FreezeOrThaw,
    ];
    steps.extend((0..MOST_TOKENS).map(Step::Revoke));

    let (mut queue, mut seen) = (VecDeque::from(walk.starts()), HashSet::new());
    while let Some(before) = queue.pop_front() {
        for (who, &step) in [0, 1].into_iter().flat_map(|who| steps.iter().map(move |it| (who, it)))
        {
            let taken = walk.take(&before, who, step);
            let taken =
                taken.unwrap_or_else(|it| panic!("{step:?} after {:?}: {it:?}", before.trail));
            let Some(after) = taken else { continue };
            check(&before, who, step, &after);
            if after.account.tokens.len() <= MOST_TOKENS && seen.insert(after.shape()) {
                queue.push_back(after);
            }
        }
    }
    assert!(seen.len() > 200, "the walk reached only {} states", seen.len());
}
