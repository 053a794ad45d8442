//! Files for browsers, all inside the binary: the page, and the API's docs.

use std::borrow::Cow;
use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::prelude::Api;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn add(api: &mut Api) {
    api.add_file("/web/{*file}", |path| web_file(path.strip_prefix("/web/")?));
    api.add_file("/docs", |_| {
        Some(file("docs.html", include_bytes!("../openapi/docs.html").into(), DOCS_POLICY))
    });
    api.add_file("/docs/{file}", |path| docs_file(path.strip_prefix("/docs/")?));
}

pub fn home() -> Option<Response> {
    web_file("index.html")
}

fn web_file(name: &str) -> Option<Response> {
    // So that someone working on the page sees an edit without a build.
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("TILTYARD_WEB_DIR") {
        let inside = name
            .split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']));
        let bytes =
            inside.then(|| std::fs::read(std::path::Path::new(&folder).join(name)).ok())??;
        return Some(file(name, bytes.into(), PAGE_POLICY));
    }
    Some(file(name, WEB.get_file(name)?.contents().into(), PAGE_POLICY))
}

fn docs_file(name: &str) -> Option<Response> {
    let bytes = match name {
        "docs.js" => include_bytes!("../openapi/docs.js").into(),
        "swagger-ui.css" | "swagger-ui-bundle.js" => {
            let config = Arc::new(utoipa_swagger_ui::Config::default());
            utoipa_swagger_ui::serve(name, config).ok()??.bytes
        }
        _ => return None,
    };
    Some(file(name, bytes, DOCS_POLICY))
}

fn file(name: &str, bytes: Cow<'static, [u8]>, policy: &'static str) -> Response {
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, policy),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes).into_response()
}
