//! A request as its handler sees it, with the ways to read and write the world.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams, Request};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::request::Parts;
use bytes::{Buf, Bytes};
use serde::Serialize;

use super::input::{self, Form, Json, Nothing};
use super::problem::{Code, Problem};
use super::request::context::RequestContext;
use super::request::credentials;
use super::request::idempotency::IdempotencyKey;
use super::request::prefix::Prefix;
use super::request::target::Target;
use super::response::{ApiResponse, ApiResult, JSON};
use super::route::Route;
use crate::engine::{Done, Engine, Failure, Keyed, WorldVersion};
use crate::fair::{Share, SignUp};
use crate::http::app::App;
use crate::http::server::cors;
use crate::rules::Catalog;
use crate::store::{self, History};
use crate::view;
use crate::world::{Caller, Command, Id, Privilege, Refusal, Replayable, Time, World};

pub struct Call {
    pub app: Arc<App>,
    pub target: Target,
    pub caller: Caller,
    /// The sender's share of the limits. `Act-As` does not change it.
    pub share: Share,
    pub prefix: Prefix,
    pub head: Parts,
    pub input_ended: tokio_util::sync::CancellationToken,
    /// For a route whose body is not its form.
    pub body: Bytes,
    status: StatusCode,
    is_public: bool,
    /// `None` if a path parameter is not UTF-8, and so cannot name anything.
    path: Option<RawPathParams>,
    idempotency_key: Option<IdempotencyKey>,
}

impl Call {
    /// Parses the request's input, and then checks that the caller may send it.
    pub async fn open<F: Form>(route: Route, request: Request) -> Result<(Self, F), Problem> {
        let (mut head, _) = request.into_parts();
        let context: RequestContext = head.extensions.remove().ok_or(Failure::Panicked)?;
        let (body, engine) = (context.body.clone()?, context.target.engine(&context.app));
        let catalog = engine.catalog();
        let mut parsed = Self::parse(route, &head, &body, &catalog);
        // Another node may have just added the type or the species that the request names.
        if parsed.is_err()
            && engine.catch_up().await.is_ok()
            && !Arc::ptr_eq(&catalog, &engine.catalog())
        {
            parsed = Self::parse(route, &head, &body, &engine.catalog());
        }
        let (form, idempotency_key) = parsed?;
        if route.is_write() {
            cors::check_write(&context.app.options.cors_origin, &head.headers)?;
        }
        Ok((Self::admit(route, head, context, idempotency_key).await?, form))
    }

    fn parse<F: Form>(
        route: Route,
        head: &Parts,
        body: &[u8],
        catalog: &Catalog,
    ) -> Result<(F, Option<IdempotencyKey>), Problem> {
        if !route.takes_json() {
            let query =
                head.uri.query().filter(|_| route.path != "/" || !wants_html(&head.headers));
            return Ok((input::query(query, catalog)?, None));
        }
        input::query::<Nothing>(head.uri.query(), catalog)?;
        let json = Json::parse(body)?;
        let form = input::body(&json, catalog)?;
        if route.ignores_key {
            return Ok((form, None));
        }
        Ok((form, IdempotencyKey::of(head, &json, route.seals_skill)?))
    }

    async fn admit(
        route: Route,
        mut head: Parts,
        context: RequestContext,
        idempotency_key: Option<IdempotencyKey>,
    ) -> Result<Self, Problem> {
        let RequestContext { app, target, caller, share, prefix, input_ended, body } = context;
        let caller = credentials::acting_as(target.engine(&app), caller, &head.headers).await?;
        // Versioned routes check access when they read the world. The others check it here.
        if !route.versioned && !route.is_public() {
            target.engine(&app).peek(|world| world.admit_reader(caller)).await?;
        }
        let path = RawPathParams::from_request_parts(&mut head, &()).await.ok();
        let (status, is_public) = (route.status, route.is_public());
        Ok(Self {
            app,
            target,
            caller,
            share,
            prefix,
            head,
            input_ended,
            body: body?,
            status,
            is_public,
            path,
            idempotency_key,
        })
    }

    pub fn engine(&self) -> &Engine {
        self.target.engine(&self.app)
    }

    pub fn catalog(&self) -> Arc<Catalog> {
        self.engine().catalog()
    }

    /// The value of `{name}` in the route's path.
    pub fn parameter(&self, name: &str) -> &str {
        let mut parameters = self.path.iter().flatten();
        parameters.find(|&(key, _)| key == name).map_or("", |(_, value)| value)
    }

    pub fn id(&self) -> Result<Id, Problem> {
        self.id_of("id")
    }

    /// The player in the path, where `me` is the caller.
    pub fn player_id(&self) -> Result<Id, Problem> {
        match self.parameter("id") {
            "me" => Ok(self.caller.id().ok_or(Refusal::TokenNeeded(Privilege::SayMe))?),
            _ => self.id(),
        }
    }

    pub fn id_of(&self, name: &str) -> Result<Id, Problem> {
        let detail = "The id in the path is not a UUID, so nothing has it.";
        Id::parse(self.parameter(name)).ok_or_else(|| Problem::new(Code::NotFound, detail))
    }

    /// Charges `requests` extra requests to the rate limit. The writer already charges for events.
    pub fn charge(&self, requests: u64) {
        self.share.charge(requests);
    }

    /// Runs `sign_up`, unless this address has made `per_hour` sign-ups in this world in the last
    /// hour. A failed sign-up does not count, and 0 means no limit.
    pub async fn limit_sign_ups<V>(
        &self,
        per_hour: u64,
        sign_up: impl Future<Output = ApiResult<V>>,
    ) -> ApiResult<V> {
        let counted =
            self.share.sign_up(self.engine().world_id().await, per_hour).map_err(|wait| {
                let detail = format!(
                    "This world lets one address sign up {per_hour} players in an hour, and yours has. \
                     Everyone on one network, such as a school's, shares an address. \
                     The admin can invite more players, or raise the limit."
                );
                Problem::new(Code::RateLimited, detail).retry_after(wait)
            })?;
        sign_up.await.inspect_err(|_| counted.into_iter().for_each(SignUp::undo))
    }

    /// Checks the caller's access, and runs `select` on the committed world.
    pub async fn query<T>(
        &self,
        select: impl Fn(&World, Time) -> Result<T, Refusal>,
    ) -> Result<(T, WorldVersion), Problem> {
        let checked = |world: &World, now| {
            if self.is_public {
                world.recognize(self.caller)
            } else {
                world.admit_reader(self.caller)
            }?;
            select(world, now)
        };
        let (selected, version) = self.engine().read(checked).await?;
        Ok((selected?, version))
    }

    /// Responds with what `select` copies from the world. `show` runs outside the mutex.
    pub async fn read<T, V: Serialize>(
        &self,
        select: impl Fn(&World, Time) -> Result<T, Refusal>,
        show: impl FnOnce(&T, &Catalog) -> V,
    ) -> ApiResult<V> {
        let (selected, version) = self.query(select).await?;
        Ok(ApiResponse::json(&show(&selected, &self.catalog())).with_version(version))
    }

    pub async fn history<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut History) -> store::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        Ok(self.engine().history(&self.share, read).await?)
    }

    pub async fn act<C: Command<Output: Replayable>, V: Serialize>(
        &self,
        command: C,
        show: impl FnOnce(&C::Output, &Catalog) -> V,
    ) -> ApiResult<V> {
        self.write(command, |output| Rendered {
            location: String::new(),
            body: view::to_json(&show(&output, &self.catalog())).into(),
        })
        .await
    }

    /// `show` returns the new resource's path, and the response body.
    pub async fn create<C: Command<Output: Replayable>, V: Serialize>(
        &self,
        command: C,
        show: impl FnOnce(&C::Output, &Catalog) -> (String, V),
    ) -> ApiResult<V> {
        self.write(command, |output| {
            let (location, view) = show(&output, &self.catalog());
            Rendered { location, body: view::to_json(&view).into() }
        })
        .await
    }

    pub async fn delete(&self, command: impl Command<Output = ()>) -> ApiResult<()> {
        self.write(command, |()| Rendered { location: String::new(), body: Bytes::new() }).await
    }

    async fn write<C: Command<Output: Replayable>, V>(
        &self,
        command: C,
        render: impl FnOnce(C::Output) -> Rendered,
    ) -> ApiResult<V> {
        let engine = self.engine();
        let keyed = self
            .idempotency_key
            .as_ref()
            .map(|key| Keyed::new(key.of_caller(self.caller), key.request));
        let written = engine.write(self.share.clone(), self.caller, command, keyed).await;
        let (done, version) = written
            .map_err(|failure| Problem::from(failure).with_retry_after_from(engine.now()))?;
        let replayed = !matches!(done, Done::First(_));
        let Rendered { location, body } = match done {
            Done::First(output) | Done::Replayed(output) => render(output),
            Done::Rendered(packed) => Rendered::unpack(packed),
        };
        let mut response = ApiResponse::of(self.status, (!body.is_empty()).then_some(JSON), body)
            .with_version(version);
        if !location.is_empty() {
            response.set(header::LOCATION, self.prefix.join(&location));
        }
        if replayed {
            response.set(HeaderName::from_static("idempotent-replayed"), "true");
        }
        Ok(response)
    }
}

pub fn wants_html(headers: &HeaderMap) -> bool {
    headers
        .get(header::ACCEPT)
        .and_then(|accept| accept.to_str().ok())
        .is_some_and(|it| it.contains("text/html"))
}

/// The parts of a write's response that depend on the command's output.
struct Rendered {
    /// Empty unless something was created.
    location: String,
    body: Bytes,
}

impl Rendered {
    /// From a receipt of format 1: the location, a line feed, and the body.
    fn unpack(mut packed: Bytes) -> Self {
        let location = packed.split_to(packed.iter().position(|&byte| byte == b'\n').unwrap_or(0));
        packed.advance(packed.len().min(1));
        Self { location: String::from_utf8_lossy(&location).into(), body: packed }
    }
}
