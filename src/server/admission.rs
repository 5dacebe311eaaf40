//! Who may connect. Drafts are confidential, so whatever reaches beyond this machine needs a token.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, ensure};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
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
        let is_allowed = |origin: &str| {
            authority_of(origin).is_some_and(|own| own.eq_ignore_ascii_case(host))
                || self.origins.iter().any(|allowed| allowed.eq_ignore_ascii_case(origin))
        };
        if !text(header::ORIGIN).is_none_or(is_allowed) {
            return Err((
                StatusCode::FORBIDDEN,
                "This Origin is not allowed: see --allow-origin.\n",
            ));
        }
        Ok(())
    }

    /// A browser can set no other header on a WebSocket, and a URL would be logged by proxies.
    pub fn check_token<'a>(
        &self,
        subprotocols: impl Iterator<Item = &'a [u8]>,
    ) -> Result<(), Refusal> {
        let Some(token) = &self.token else { return Ok(()) };
        let offered =
            subprotocols.filter_map(|name| name.strip_prefix(TOKEN_PREFIX.as_bytes())).next();
        if offered.is_some_and(|offered| offered.ct_eq(token.as_bytes()).into()) {
            return Ok(());
        }
        Err((StatusCode::UNAUTHORIZED, "Send the subprotocols `equa` and `token.TOKEN`.\n"))
    }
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
