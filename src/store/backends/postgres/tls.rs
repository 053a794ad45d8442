//! TLS to the database, with as much of its certificate checked as libpq's `sslmode` asks.

use std::sync::Arc;

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::error::{Result, StoreError};

/// How much of the server's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

pub struct Tls {
    pub mode: SslMode,
    /// Whether the handshake comes first, without PostgreSQL's own request for one.
    pub direct: bool,
    check: Check,
    roots_file: Option<String>,
}

impl Tls {
    pub fn new(
        sslmode: Option<&str>,
        sslrootcert: Option<String>,
        direct: bool,
    ) -> Result<Self, &'static str> {
        let mut roots_file = sslrootcert;
        let system_roots = roots_file.take_if(|file| file == "system").is_some();
        let given_roots = if roots_file.is_some() { Check::Issuer } else { Check::Nothing };
        let default = if system_roots { "verify-full" } else { "prefer" };
        let (mode, check) = match sslmode.unwrap_or(default) {
            "verify-full" => (SslMode::Require, Check::IssuerAndName),
            // Anyone can get a certificate from a public authority, for a name of their own.
            _ if system_roots => return Err("sslrootcert=system needs sslmode=verify-full"),
            "verify-ca" if roots_file.is_none() => {
                return Err("sslmode=verify-ca needs sslrootcert=FILE");
            }
            "verify-ca" => (SslMode::Require, Check::Issuer),
            "require" => (SslMode::Require, given_roots),
            "allow" | "prefer" => (SslMode::Prefer, given_roots),
            "disable" => (SslMode::Disable, Check::Nothing),
            _ => {
                return Err(
                    "sslmode (or PGSSLMODE) must be disable, prefer, require, verify-ca or verify-full",
                );
            }
        };
        if direct && mode != SslMode::Require {
            return Err("sslnegotiation=direct needs sslmode=require, or a stricter one");
        }
        Ok(Self { mode, direct, check, roots_file })
    }

    pub fn connector(&self) -> Result<MakeRustlsConnect> {
        let bad = StoreError::BadUrl;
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
            .map_err(|_| bad("sslrootcert holds no certificate".into()))?;
        let mut config = rustls::ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|error| bad(error.to_string()))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { full, check: self.check }))
            .with_no_client_auth();
        if self.direct {
            config.alpn_protocols = vec![b"postgresql".to_vec()];
        }
        Ok(MakeRustlsConnect::new(config))
    }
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
