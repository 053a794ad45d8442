//! Devices and recovery links.

use super::Auditor;
use crate::world::{Caller, Id, TokenHash, TokenKind};

impl Auditor {
    pub(super) fn kind_of_token(&self, token: &TokenHash) -> TokenKind {
        self.token_kinds.get(token).copied().unwrap_or(TokenKind::Plain)
    }

    /// Oldest first.
    pub(super) fn tokens_of_kind(&self, player: Id, kind: TokenKind) -> Vec<TokenHash> {
        let tokens = self.players[&player].1.iter().copied();
        tokens.filter(|it| self.kind_of_token(it) == kind).collect()
    }

    /// Whether `token` exists, other than as this player's of this kind.
    pub(super) fn is_taken(&self, token: TokenHash, player: Id, kind: TokenKind) -> bool {
        self.players.values().any(|it| it.1.contains(&token))
            && !self.tokens_of_kind(player, kind).contains(&token)
    }

    pub(super) fn add_device(&mut self, caller: Caller, id: Id, token: TokenHash) {
        let is_used = |it: &TokenHash| caller == Caller::Player { id, token: Some(*it) };
        if let Some(used) = self.tokens_of_kind(id, TokenKind::Plain).into_iter().find(is_used) {
            self.token_kinds.insert(used, TokenKind::Link);
        }
        self.issue(id, token, TokenKind::Device);
        let devices = self.tokens_of_kind(id, TokenKind::Device);
        if devices.len() > 10 {
            self.revoke(id, Vec::from_iter(devices.into_iter().find(|it| !is_used(it))));
        }
    }

    pub(super) fn replace_link(&mut self, caller: Caller, id: Id, token: TokenHash, all: bool) {
        self.revoke(id, self.tokens_of_kind(id, TokenKind::Link));
        if all {
            let others = self.players[&id].1.iter().copied();
            let others = others.filter(|&it| caller != Caller::Player { id, token: Some(it) });
            self.revoke(id, others.collect());
        }
        self.issue(id, token, TokenKind::Link);
    }

    fn issue(&mut self, player: Id, token: TokenHash, kind: TokenKind) {
        self.revoke(player, vec![token]);
        self.players.get_mut(&player).unwrap().1.push(token);
        self.token_kinds.insert(token, kind);
    }

    fn revoke(&mut self, player: Id, tokens: Vec<TokenHash>) {
        self.players.get_mut(&player).unwrap().1.retain(|it| !tokens.contains(it));
    }
}
