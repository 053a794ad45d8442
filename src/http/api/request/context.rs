//! What the gate hands to a route.

use std::sync::Arc;

use bytes::Bytes;

use super::prefix::Prefix;
use super::target::Target;
use crate::fair::Share;
use crate::http::api::problem::Problem;
use crate::http::app::App;
use crate::world::Caller;

#[derive(Clone)]
pub struct RequestContext {
    pub app: Arc<App>,
    pub target: Target,
    pub caller: Caller,
    pub share: Share,
    pub prefix: Prefix,
    /// The route reports an error in the body, so that an unknown route gets its 404 first.
    pub body: Result<Bytes, Problem>,
    /// Cancelled when the client has closed its connection, or half-closed it.
    pub input_ended: tokio_util::sync::CancellationToken,
}
