//! The world that a request is for. A route is given only that world's engine.

use axum::http::{Method, Uri};

use crate::engine::{Engine, WorldHandle};
use crate::http::app::App;
use crate::rules::NameKey;
use crate::world::{ListedWorld, Refusal};

#[derive(Clone)]
pub enum Target {
    Home,
    Listed {
        visit: WorldHandle,
        /// Set if the request has this world's admin token: the listing that it was checked
        /// against.
        admin_listing: Option<Box<ListedWorld>>,
    },
}

impl Target {
    pub fn engine<'a>(&'a self, app: &'a App) -> &'a Engine {
        match self {
            Self::Home => &app.worlds.home,
            Self::Listed { visit, .. } => &visit.engine,
        }
    }

    pub fn is_home(&self) -> bool {
        matches!(self, Self::Home)
    }
}

/// Strips `/worlds/NAME` from a request for a listed world, and returns the name.
pub fn strip_world_name(method: &Method, uri: &mut Uri) -> Option<Result<NameKey, Refusal>> {
    let within = uri.path().strip_prefix("/worlds/")?;
    let (name, route) = within.split_once('/').unwrap_or((within, ""));
    // These routes manage the listing, so the home world serves them.
    if route == "admin-token" || route.is_empty() && !matches!(*method, Method::GET | Method::HEAD)
    {
        return None;
    }
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let (name, rest) = (parse_world_name(name), format!("/{route}{query}").parse().ok()?);
    *uri = rest;
    Some(name)
}

pub fn parse_world_name(text: &str) -> Result<NameKey, Refusal> {
    ListedWorld::is_a_name(text).then(|| NameKey::trusted(text)).ok_or(Refusal::NoSuchWorld)
}
