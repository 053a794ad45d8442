//! The folder of `--app`, as `ServeDir` may see it. By itself, `ServeDir` serves dotfiles and
//! follows any symbolic link.

use std::fs::Metadata;
use std::io::{ErrorKind, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use tower_http::services::fs::{Backend, TokioBackend, TokioFile};

/// Holds the folder's path, which is absolute and has no symbolic links.
#[derive(Clone)]
pub struct AppFolder(pub Arc<Path>);

impl AppFolder {
    /// Follows symbolic links. Anything that may not be served is reported as missing.
    async fn resolve(self, path: PathBuf) -> Result<(PathBuf, Metadata)> {
        let find = move || {
            let real = self.shows(&path).then(|| path.canonicalize().ok())??;
            let metadata = self.shows(&real).then(|| real.metadata().ok())??;
            // Opening a named pipe would block a thread.
            (metadata.is_file() || metadata.is_dir()).then_some((real, metadata))
        };
        tokio::task::spawn_blocking(find).await?.ok_or(ErrorKind::NotFound.into())
    }

    fn shows(&self, path: &Path) -> bool {
        path.strip_prefix(&self.0)
            .is_ok_and(|inside| inside.iter().all(|it| !it.as_encoded_bytes().starts_with(b".")))
    }
}

impl Backend for AppFolder {
    type File = TokioFile;
    type Metadata = Metadata;
    type OpenFuture = BoxFuture<'static, Result<TokioFile>>;
    type MetadataFuture = BoxFuture<'static, Result<Metadata>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let resolved = self.clone().resolve(path);
        Box::pin(async move {
            match resolved.await? {
                (real, metadata) if metadata.is_file() => TokioBackend.open(real).await,
                _ => Err(ErrorKind::NotFound.into()),
            }
        })
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let resolved = self.clone().resolve(path);
        Box::pin(async move { Ok(resolved.await?.1) })
    }
}
