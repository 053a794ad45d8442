//! A stream's or a long poll's subscription to a world's events. It does not keep the world awake.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::prelude::*;
use crate::engine::{
    Engine, EngineSource, Failure, Follower, Update, WeakWorldHandle, WorldVersion,
};
use crate::fair::{Lease, Share};
use crate::http::api::request::target::Target;
use crate::http::app::App;
use crate::store::EventFilter;
use crate::world::{Caller, ListedWorld, Lookup, World};

pub struct Subscription {
    source: Source,
    /// Set if the caller has a listed world's admin token: the listing that it was checked against.
    admin_listing: Option<Box<ListedWorld>>,
    caller: Caller,
    share: Share,
    follower: Follower,
    /// Streams and long polls have a limit of their own, so that they cannot take every connection.
    _lease: Lease,
    /// Cancelled when the server stops, the world is deleted, or the subscription is evicted.
    pub lost: CancellationToken,
}

struct Source {
    app: Arc<App>,
    /// `None` for the home world.
    listed: Option<WeakWorldHandle>,
}

impl EngineSource for Source {
    async fn engine(&self) -> Result<Engine, Failure> {
        match &self.listed {
            Some(world) => world.engine().await,
            None => Ok(self.app.worlds.home.clone()),
        }
    }
}

/// A place among the streams and long polls. `lost` is cancelled if another client is given it.
pub fn reserve_stream(share: &Share, lost: &CancellationToken) -> Result<Lease, Problem> {
    let full =
        || Problem::unavailable("The server has as many streams and long polls as it allows.");
    share.reserve_stream(lost).ok_or_else(full)
}

impl Subscription {
    /// Subscribes to the events that match `filter`, after the one in `version`.
    pub fn new(call: Call, filter: EventFilter, version: WorldVersion) -> Result<Self, Problem> {
        let follower = call.engine().follow(call.share.clone(), filter, version.epoch, version.seq);
        let Call { app, target, caller, share, .. } = call;
        let (listed, admin_listing) = match target {
            Target::Home => (None, None),
            Target::Listed { visit, admin_listing } => (Some(visit.downgrade()), admin_listing),
        };
        let lost =
            listed.as_ref().map_or(&app.worlds.stopping, WeakWorldHandle::closed).child_token();
        let _lease = reserve_stream(&share, &lost)?;
        Ok(Self {
            source: Source { app, listed },
            admin_listing,
            caller,
            share,
            follower,
            _lease,
            lost,
        })
    }

    /// Dropping the future loses no event. Nothing may be sent before [`Self::wait_to_send`].
    pub async fn next(&mut self) -> Result<Update, Failure> {
        self.follower.next(&self.source).await
    }

    /// The `seq` of the last event that was delivered or filtered out.
    pub fn last_seq(&self) -> u64 {
        self.follower.place()
    }

    pub async fn engine(&self) -> Result<Engine, Failure> {
        self.source.engine().await
    }

    /// Waits for a permit to send, and checks that the caller may still read a private world. A
    /// sleeping world is woken for that check only if there is something to send.
    pub async fn wait_to_send(&self, has_news: bool) -> Result<(), Failure> {
        self.share.throttle_stream().await;
        let engine = match self.source.listed.as_ref().map(WeakWorldHandle::engine_if_awake) {
            Some(Some(engine)) => engine,
            Some(None) if !has_news => return Ok(()),
            _ => self.engine().await?,
        };
        let verdict =
            |world: &World| world.rules().entry.private.then(|| world.admit_reader(self.caller));
        let Some(verdict) = engine.peek(verdict).await else { return Ok(()) };
        if let Some(then) = &self.admin_listing {
            let token = |home: &World| home.listed_world(&then.name).map(|now| now.token);
            if self.source.app.worlds.home.peek(token).await? != then.token {
                return Err(Refusal::UnknownToken.into());
            }
        }
        Ok(verdict?)
    }
}
