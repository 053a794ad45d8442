//! Links to the page whose `#` a mail filter has turned into `%23`. They are redirected to the page.

use axum::extract::Request;
use axum::http::header::LOCATION;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use super::prelude::{Api, Problem};
use crate::engine::Failure;
use crate::http::api::request::context::RequestContext;

pub fn add(api: &mut Api) {
    api.add_undocumented("/%23{*view}", |request| Box::pin(redirect(request)));
}

async fn redirect(request: Request) -> Result<Response, Problem> {
    let context: &RequestContext = request.extensions().get().ok_or(Failure::Panicked)?;
    let location = mended(request.uri(), context.prefix.ends_in_slash());
    Ok((StatusCode::SEE_OTHER, [(LOCATION, location)]).into_response())
}

/// The address is relative, so that it works under any path that a proxy adds.
fn mended(asked: &Uri, ends_in_slash: bool) -> String {
    let path = asked.path().trim_start_matches("/%23");
    let up = "../".repeat(path.matches('/').count() + usize::from(ends_in_slash));
    let mut view = path.to_owned();
    for (escape, plain) in [("%2F", "/"), ("%3F", "?"), ("%3D", "=")] {
        view = view.replace(escape, plain).replace(&escape.to_lowercase(), plain);
    }
    let query = asked.query().map(|query| format!("?{query}")).unwrap_or_default();
    format!("./{up}#{view}{query}")
}
