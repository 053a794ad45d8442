//! Admission: finds a request's world, authenticates its caller, and applies the limits.

use axum::http::Method;
use axum::http::request::Parts;

use super::forwarded;
use crate::fair::{Client, Share};
use crate::http::api::problem::{Code, Problem};
use crate::http::api::request::credentials::{self, Credentials};
use crate::http::api::request::prefix::Prefix;
use crate::http::api::request::target::{self, Target};
use crate::http::api::route::is_health_route;
use crate::http::app::App;
use crate::http::server::connection::Connection;
use crate::rules::NameKey;
use crate::world::{Caller, Id, ListedWorld, Refusal};

/// For a listed world, this moves `/worlds/NAME` from the request's path to `prefix`.
pub async fn admit(
    app: &App,
    connection: &Connection,
    prefix: &mut Prefix,
    head: &mut Parts,
) -> Result<(Target, Caller, Share), Problem> {
    let listed = target::strip_world_name(&head.method, &mut head.uri);
    let admission = Admission { app, connection, head };
    let credentials = Credentials::of(&head.headers, app.admin.as_ref());
    let (target, known, share) = match listed {
        None => {
            let known = credentials.peek(&app.worlds.home).await;
            (Target::Home, known, admission.share(credentials, known.and_then(Caller::id)))
        }
        Some(name) => {
            if let Ok(name) = &name {
                prefix.extend(&format!("/worlds/{}", name.as_str()));
            }
            Box::pin(admission.enter_listed(name, credentials)).await?
        }
    };
    admission.admit(&share)?;
    let caller = match known {
        Some(caller) => caller,
        None => credentials::authenticate(target.engine(app), credentials).await?,
    };
    Ok((target, caller, share))
}

pub fn is_read(head: &Parts) -> bool {
    matches!(head.method, Method::GET | Method::HEAD)
}

/// Whether it waits for its address's surcharges. A team's choice is cheap and has a clock, so it
/// must not be held up by a neighbour, such as the host who has just been charged for a tournament.
fn may_be_costly(head: &Parts) -> bool {
    !is_read(head) && !head.uri.path().trim_end_matches('/').ends_with("/choices")
}

/// A request that is being admitted.
struct Admission<'a> {
    app: &'a App,
    connection: &'a Connection,
    head: &'a Parts,
}

impl Admission<'_> {
    /// The share that the request is charged to. An unknown token counts as a guest.
    fn share(&self, credentials: Credentials, holder: Option<Id>) -> Share {
        let Self { app, connection, head } = self;
        if matches!(credentials, Credentials::Admin) {
            return app.limits.share(Client::ADMIN);
        }
        let address =
            forwarded::address(connection.peer, &head.headers, &app.options.trusted_proxy);
        app.limits.share(Client::new(address, holder))
    }

    fn admit(&self, share: &Share) -> Result<(), Problem> {
        if is_health_route(self.head.uri.path()) { Ok(()) } else { self.charge(share) }
    }

    fn charge(&self, share: &Share) -> Result<(), Problem> {
        if !self.connection.claim(share.client) {
            return Err(Problem::too_many_connections());
        }
        share.admit(may_be_costly(self.head)).map_err(|wait| {
            let detail = format!(
                "The limit is {} requests a second, and a costly one counts as several. \
                 Wait as Retry-After says.",
                self.app.options.rate_limit
            );
            Problem::new(Code::RateLimited, detail).retry_after(wait)
        })
    }

    /// Returns the world, the caller if their token is known on this node, and their share. An
    /// unknown name or waking a world is charged to the address, because no player is known yet.
    async fn enter_listed(
        &self,
        name: Result<NameKey, Refusal>,
        credentials: Credentials,
    ) -> Result<(Target, Option<Caller>, Share), Problem> {
        let worlds = &self.app.worlds;
        let charge_the_address = || self.charge(&self.share(credentials, None));
        // The world's admin token may have been replaced, so check it against the current list and
        // not a cached one.
        let cache_suffices = |listed: &ListedWorld| !credentials.is(&listed.token);
        let listed = match async { worlds.find(&name?, cache_suffices).await }.await {
            Ok(listed) => listed,
            Err(failure) => return charge_the_address().and(Err(failure.into())),
        };
        let (id, is_its_admin) = (listed.id, credentials.is(&listed.token));
        let admin_listing = is_its_admin.then(|| listed.clone().into());
        let visit = match worlds.visit_if_awake(&listed) {
            Some(visit) => visit,
            None => {
                charge_the_address()?;
                worlds.visit(listed).await?
            }
        };
        let known =
            if is_its_admin { Some(Caller::Admin) } else { credentials.peek(&visit.engine).await };
        let holder = if is_its_admin { Some(id) } else { known.and_then(Caller::id) };
        Ok((Target::Listed { visit, admin_listing }, known, self.share(credentials, holder)))
    }
}
