//! Who may connect. Drafts are confidential, so whatever reaches beyond this machine needs a token.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, ensure};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use subtle::ConstantTimeEq;

const TOKEN_PREFIX: &str = "token.";
const SHORTEST_TOKEN: usize = 16;
/// A request with one of these has come through a proxy, whatever its `Host` says.
const PROXY_HEADERS: [&str; 3] = ["forwarded", "x-forwarded-for", "x-real-ip"];

pub type Refusal = (StatusCode, &'static str);

pub struct Admission {
    token: Option<String>,
    hosts: Vec<String>,
    origins: Vec<String>,
}

impl Admission {
    pub fn new(
        address: SocketAddr,
        token: Option<String>,
        hosts: &[String],
        origins: &[String],
    ) -> anyhow::Result<Self> {
        let mut is_exposed = !address.ip().is_loopback();
        let mut admission = Self { token, hosts: Vec::new(), origins: Vec::new() };
        for host in hosts {
            let name =
                host_name(host).context("--allow-host takes a name, such as equa.example.org")?;
            is_exposed |= !is_loopback(&name);
            admission.hosts.push(name);
        }
        for origin in origins {
            let origin = origin.trim_end_matches('/').to_ascii_lowercase();
            let name = authority_of(&origin).and_then(host_name);
            let name =
                name.context("--allow-origin takes a site, such as https://cms.example.org")?;
            is_exposed |= !is_loopback(&name);
            admission.origins.push(origin);
        }

        match &admission.token {
            None => ensure!(
                !is_exposed,
                "an address, host or origin beyond this machine needs a token: \
                 set EQUA_TOKEN or give --token-file"
            ),
            Some(token) => ensure!(
                token.len() >= SHORTEST_TOKEN
                    && token.bytes().all(|b| b.is_ascii_alphanumeric() || b"-._~".contains(&b)),
                "the token must be at least {SHORTEST_TOKEN} letters, digits or -._~, \
                 such as `openssl rand -hex 32` prints"
            ),
        }
        Ok(admission)
    }

    /// Keeps out other sites' scripts, including those whose name was rebound to this machine.
    pub fn check_site(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        // An address cannot be rebound.
        let is_known = |name: String| {
            is_loopback(&name)
                || self.hosts.contains(&name)
                || self.token.is_some() && ip(&name).is_some()
        };
        if !host_name(host).is_some_and(is_known) {
            return Err((StatusCode::FORBIDDEN, "This Host is not allowed: see --allow-host.\n"));
        }
        if self.token.is_none() && PROXY_HEADERS.iter().any(|&name| headers.contains_key(name)) {
            return Err((StatusCode::FORBIDDEN, "Behind a proxy, the server needs a token.\n"));
        }
        let is_own =
            |origin| authority_of(origin).is_some_and(|own| own.eq_ignore_ascii_case(host));
        if !text(header::ORIGIN).is_none_or(is_own) && self.guest(headers).is_none() {
            return Err((
                StatusCode::FORBIDDEN,
                "This Origin is not allowed: see --allow-origin.\n",
            ));
        }
        Ok(())
    }

    /// The request's `Origin`, if it is another site's and is allowed.
    pub fn guest<'a>(&self, headers: &'a HeaderMap) -> Option<&'a HeaderValue> {
        headers.get(header::ORIGIN).filter(|origin| {
            let is_it =
                |allowed: &String| allowed.as_bytes().eq_ignore_ascii_case(origin.as_bytes());
            self.origins.iter().any(is_it)
        })
    }

    pub fn check_token(&self, offered: Option<&str>) -> Result<(), Refusal> {
        let Some(token) = &self.token else { return Ok(()) };
        if offered.is_some_and(|offered| offered.as_bytes().ct_eq(token.as_bytes()).into()) {
            return Ok(());
        }
        Err((StatusCode::UNAUTHORIZED, "The token is missing or wrong.\n"))
    }
}

/// The token in a request's headers. In a URL it would be logged by proxies.
pub fn token_in(headers: &HeaderMap) -> Option<&str> {
    let values = |name| headers.get_all(name).iter().filter_map(|value| value.to_str().ok());
    // A browser can set no other header on a WebSocket.
    let mut subprotocols = values(header::SEC_WEBSOCKET_PROTOCOL).flat_map(|all| all.split(','));
    subprotocols.find_map(|name| name.trim().strip_prefix(TOKEN_PREFIX)).or_else(|| {
        let (scheme, token) = values(header::AUTHORIZATION).next()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    })
}

fn authority_of(origin: &str) -> Option<&str> {
    origin.split_once("://").map(|(_scheme, authority)| authority)
}

fn host_name(authority: &str) -> Option<String> {
    let parsed: Authority = authority.parse().ok()?;
    (!authority.contains(['@', '*'])).then(|| parsed.host().to_ascii_lowercase())
}

fn is_loopback(name: &str) -> bool {
    name == "localhost" || ip(name).is_some_and(|address| address.is_loopback())
}

fn ip(name: &str) -> Option<IpAddr> {
    name.trim_matches(['[', ']']).parse().ok()
}
