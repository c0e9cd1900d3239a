//! The setting that says which server may join players who cannot reach each other directly.

use crate::i18n::{Phrase, t};
use std::fmt;
use std::str::FromStr;
use url::Url;

const LONGEST_ADDRESS: usize = 200;

/// It is written as `public`, `none` or a relay's address.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Relay {
    /// The free relays of iroh's makers.
    #[default]
    Public,
    /// Nothing leaves the local network.
    None,
    Own(Url),
}

/// The error for a text that is no [`Relay`].
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("relay-malformed"))]
pub struct NotARelay;

impl Relay {
    /// What using it means for the player, in a sentence or two.
    pub fn explained(&self) -> Phrase {
        match self {
            Self::Public => t!("relay-public-explained"),
            Self::None => t!("relay-none-explained"),
            Self::Own(url) => t!("relay-own-explained", relay = url.authority().to_owned()),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Public => "public",
            Self::None => "none",
            Self::Own(url) => url.as_str(),
        })
    }
}

impl FromStr for Relay {
    type Err = NotARelay;

    fn from_str(text: &str) -> Result<Self, NotARelay> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("public") {
            return Ok(Self::Public);
        }
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::None);
        }
        let is_bare_name = text.contains('.') && !text.contains("://");
        let scheme = if is_bare_name { "https://" } else { "" };
        let url = Url::parse(&format!("{scheme}{text}")).map_err(|_| NotARelay)?;
        let is_web = matches!(url.scheme(), "http" | "https");
        // A user's name before the host could disguise which server is meant.
        let has_user = !url.username().is_empty() || url.password().is_some();
        if !is_web || has_user || text.len() > LONGEST_ADDRESS {
            return Err(NotARelay);
        }
        Ok(Self::Own(url))
    }
}
