//! Which world a request is for. Past the gate, a route has an engine and cannot tell whose.

use axum::http::{Method, Uri};
use tokio_util::sync::CancellationToken;

use super::App;
use crate::engine::{Engine, Visit};
use crate::rules::NameKey;
use crate::world::{Caller, ListedWorld, Lookup, Refusal, World};

#[derive(Clone)]
pub enum Place {
    Home,
    Listed {
        visit: Visit,
        /// Where the request came with this world's admin token: its listing as it was then.
        by_its_admin: Option<Box<ListedWorld>>,
    },
}

impl Place {
    pub fn engine<'a>(&'a self, app: &'a App) -> &'a Engine {
        match self {
            Self::Home => &app.worlds.home,
            Self::Listed { visit, .. } => &visit.engine,
        }
    }

    /// Cancelled when this world's streams must end.
    pub fn closed<'a>(&'a self, app: &'a App) -> &'a CancellationToken {
        match self {
            Self::Home => &app.worlds.stopping,
            Self::Listed { visit, .. } => &visit.closed,
        }
    }

    /// Refuses a listener whom a private world would no longer let in. Ask it after the events have
    /// come: the world is then at least as new as they are.
    pub fn still_admits(&self, app: &App, caller: Caller) -> Result<(), Refusal> {
        let verdict =
            |world: &World| world.rules().entry.private.then(|| world.admit_reader(caller));
        let Some(verdict) = self.engine(app).peek(verdict) else { return Ok(()) };
        if let Self::Listed { by_its_admin: Some(then), .. } = self
            && app.worlds.home.peek(|home| home.listed_world(&then.name).map(|now| now.token))?
                != then.token
        {
            return Err(Refusal::UnknownToken);
        }
        verdict
    }

    pub fn is_home(&self) -> bool {
        matches!(self, Self::Home)
    }
}

/// Takes `/worlds/NAME` off the front of a request that is for a listed world, and gives the name.
pub fn take_name(method: &Method, uri: &mut Uri) -> Option<Result<NameKey, Refusal>> {
    let within = uri.path().strip_prefix("/worlds/")?;
    let (name, route) = within.split_once('/').unwrap_or((within, ""));
    // These are about a world, and are the home world's.
    if route == "admin-token"
        || route.is_empty() && matches!(*method, Method::DELETE | Method::PATCH)
    {
        return None;
    }
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let (name, rest) = (name_from(name), format!("/{route}{query}").parse().ok()?);
    *uri = rest;
    Some(name)
}

pub fn name_from(text: &str) -> Result<NameKey, Refusal> {
    ListedWorld::is_a_name(text).then(|| NameKey::trusted(text)).ok_or(Refusal::NoSuchWorld)
}
