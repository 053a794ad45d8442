//! Reads a `postgres://` URL, with the settings of libpq that tokio-postgres leaves to its user.
//!
//! Of libpq's variables, only those are read that cannot change which database is used.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::{Result, StoreError};

/// How much of the server's certificate is checked. The modes are libpq's.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

pub struct Url {
    pub config: Config,
    check: Check,
    roots_file: Option<String>,
}

fn bad(why: impl std::fmt::Display) -> StoreError {
    StoreError::BadUrl(why.to_string())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Url {
    pub fn parse(url: &str) -> Result<Self> {
        // A password may hold a bare `?`, so the query is looked for after it.
        let after_password = url.find('@').unwrap_or(0);
        // What follows the first `@` is taken for the host, and must not be the rest of a password.
        let in_the_query =
            url[..after_password].split_once('?').is_some_and(|it| it.1.contains('='));
        if in_the_query || url.matches('@').count() > 1 {
            return Err(bad("within a name or a password, `@` must be written %40, and `?` %3F"));
        }
        let (base, query) = match url[after_password..].find('?') {
            Some(at) => (&url[..after_password + at], &url[after_password + at + 1..]),
            None => (url, ""),
        };
        let (mut mode, mut roots_file, mut others) = (None, None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value),
                Some(("sslrootcert", value)) => {
                    roots_file = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
                }
                Some(("target_session_attrs", "primary")) => {
                    others.push("target_session_attrs=read-write")
                }
                Some(("target_session_attrs", "standby")) => {
                    others.push("target_session_attrs=read-only")
                }
                Some(("gssencmode", "disable" | "prefer")) => {}
                Some(("gssencmode", _)) => {
                    return Err(bad(
                        "GSSAPI is not supported, so gssencmode must be disable or prefer",
                    ));
                }
                // The client always speaks UTF-8, and the tables hold only bytes.
                Some(("client_encoding", _)) => {}
                Some((key @ ("sslcert" | "sslkey"), _)) => {
                    return Err(bad(format!("client certificates ({key}) are not supported")));
                }
                _ => others.push(pair),
            }
        }
        let parsed = format!("{base}?{}", others.join("&")).parse::<Config>();
        let mut config = parsed.map_err(|error| bad(super::explain(&error)))?;
        if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
            config.password(password);
        }
        let mode_variable = variable("PGSSLMODE");
        let mode_source =
            if mode.is_some() { "sslmode" } else { "PGSSLMODE, or sslmode in its place," };
        let mode = mode.or(mode_variable.as_deref());
        let mut roots_file = roots_file.or_else(|| variable("PGSSLROOTCERT"));
        let system_roots = roots_file.take_if(|file| file == "system").is_some();
        let given_roots = if roots_file.is_some() { Check::Issuer } else { Check::Nothing };
        let (ssl_mode, check) =
            match mode.unwrap_or(if system_roots { "verify-full" } else { "prefer" }) {
                "disable" => (SslMode::Disable, Check::Nothing),
                "allow" | "prefer" => (SslMode::Prefer, given_roots),
                "require" => (SslMode::Require, given_roots),
                // Anyone can get a certificate from a public authority, for a name of their own.
                "verify-ca" if roots_file.is_none() => {
                    return Err(bad("sslmode=verify-ca needs sslrootcert=FILE"));
                }
                "verify-ca" => (SslMode::Require, Check::Issuer),
                "verify-full" => (SslMode::Require, Check::IssuerAndName),
                _ => {
                    return Err(bad(format!(
                        "{mode_source} must be disable, prefer, require, verify-ca or verify-full"
                    )));
                }
            };
        if config.get_ssl_negotiation() == SslNegotiation::Direct && ssl_mode != SslMode::Require {
            return Err(bad("sslnegotiation=direct needs sslmode=require, or a stricter one"));
        }
        config.ssl_mode(ssl_mode);
        Ok(Self { config, check, roots_file })
    }

    pub fn tls(&self) -> Result<MakeRustlsConnect> {
        let mut roots = RootCertStore::empty();
        if let Some(file) = &self.roots_file {
            let unreadable = |error| {
                bad(format!("sslrootcert (or PGSSLROOTCERT) {file:?} cannot be read: {error}"))
            };
            let certificates = CertificateDer::pem_file_iter(file).map_err(unreadable)?;
            roots.add_parsable_certificates(
                certificates.collect::<Result<Vec<_>, _>>().map_err(unreadable)?,
            );
        } else {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        }
        #[expect(deprecated, reason = "it lacks post-quantum key exchange, but builds anywhere")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let full = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone())
            .build()
            .map_err(|_| bad("sslrootcert holds no certificate"))?;
        let mut config = rustls::ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(bad)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { full, check: self.check }))
            .with_no_client_auth();
        if self.config.get_ssl_negotiation() == SslNegotiation::Direct {
            config.alpn_protocols = vec![b"postgresql".to_vec()];
        }
        Ok(MakeRustlsConnect::new(config))
    }
}

/// The URL's host and database, and never its password.
pub fn describe(url: &str) -> String {
    let Ok(Url { config, .. }) = Url::parse(url) else { return "postgres://...".into() };
    let host = match config.get_hosts().first() {
        Some(Host::Tcp(host)) => host.as_str(),
        _ => "",
    };
    let port = config.get_ports().first().map(|port| format!(":{port}")).unwrap_or_default();
    format!("postgres://{host}{port}/{}", config.get_dbname().unwrap_or_default())
}

/// The full check, less whatever `sslmode` waives.
#[derive(Debug)]
struct Verifier {
    full: Arc<WebPkiServerVerifier>,
    check: Check,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        use CertificateError::{NotValidForName, NotValidForNameContext};
        match (self.check, self.full.verify_server_cert(certificate, chain, name, ocsp, now)) {
            (Check::Nothing, _)
            | (
                Check::Issuer,
                Err(rustls::Error::InvalidCertificate(
                    NotValidForName | NotValidForNameContext { .. },
                )),
            ) => Ok(ServerCertVerified::assertion()),
            (_, verdict) => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.full.verify_tls12_signature(message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.full.verify_tls13_signature(message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.full.supported_verify_schemes()
    }
}
