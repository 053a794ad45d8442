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
    /// A fault in it is for the route to report, since an unknown route comes first.
    pub body: Result<Bytes, Problem>,
}
