//! What there is to say, before it is put into a language.

use super::{ENGLISH, Translator};
use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

/// Something to say to the player, in no language yet.
///
/// Its `Display` is in English, which errors and the command line use.
#[derive(Debug, Clone, PartialEq)]
pub enum Phrase {
    /// A message of the Fluent files, made by `t!` or by [`Phrase::keyed`].
    Message {
        id: Cow<'static, str>,
        /// Each variable's name and value.
        args: Vec<(&'static str, Phrase)>,
    },
    Number(usize),
    /// A number that is shown with one decimal.
    Decimal(f32),
    /// Text that is the same in every language, such as a name that a player wrote.
    Text(String),
    /// Facts in a line, with dots between them.
    List(Vec<Phrase>),
}

/// Makes a [`Phrase`] of a message: `t!("id", name = value, …)`. A wrong id or argument does not
/// compile.
macro_rules! t {
    ($id:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        // Never called: `fl!` is here for its checks, and translation waits until the text is
        // shown.
        let _ = |loader: &i18n_embed::fluent::FluentLanguageLoader| {
            i18n_embed_fl::fl!(loader, $id $(, $name = 0)*)
        };
        let args = vec![$((stringify!($name), $crate::i18n::Phrase::from($value))),*];
        $crate::i18n::Phrase::Message { id: $id.into(), args }
    }};
}
pub(crate) use t;

impl Phrase {
    /// A message whose id comes from data, as `shape-heart` does. A test checks each such family.
    pub fn keyed(id: String) -> Self {
        Self::Message {
            id: id.into(),
            args: Vec::new(),
        }
    }

    /// A list of those facts that are there.
    pub fn list(facts: impl IntoIterator<Item = Option<Self>>) -> Self {
        Self::List(facts.into_iter().flatten().collect())
    }

    /// The id of a message, or an empty text for any other phrase.
    pub fn id(&self) -> &str {
        match self {
            Self::Message { id, .. } => id,
            _ => "",
        }
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number as usize)
    }
}

impl From<u8> for Phrase {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<f32> for Phrase {
    fn from(number: f32) -> Self {
        Self::Decimal(number)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Duration> for Phrase {
    fn from(time: Duration) -> Self {
        Self::Text(clock_face(time))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        static IN_ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new(ENGLISH));
        formatter.write_str(&IN_ENGLISH.translate(self.clone()))
    }
}

/// A time as `m:ss`, or as `h:mm:ss` from an hour on.
pub fn clock_face(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}
