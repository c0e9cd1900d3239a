//! What there is to say, before it is put into a language.

use super::{ENGLISH, Translator};
use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

/// It displays in English, as errors and the command line do.
#[derive(Debug, Clone, PartialEq)]
pub enum Phrase {
    /// Made by [`t!`], or by [`Phrase::keyed`].
    Message {
        id: Cow<'static, str>,
        args: Vec<(&'static str, Phrase)>,
    },
    Number(usize),
    /// Shown with one decimal.
    Decimal(f32),
    /// The same in every language, such as a name that a player wrote.
    Text(String),
    /// Facts in a line, with dots between them.
    List(Vec<Phrase>),
}

/// `t!("id", name = value, …)`. A wrong id or argument does not compile.
macro_rules! t {
    ($id:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        // Never called: `fl!` is here for its checks, and translation waits until the text is shown.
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

    pub fn list(facts: impl IntoIterator<Item = Option<Self>>) -> Self {
        Self::List(facts.into_iter().flatten().collect())
    }

    /// Empty for what is not a message.
    pub fn id(&self) -> &str {
        if let Self::Message { id, .. } = self {
            id
        } else {
            ""
        }
    }
}

macro_rules! phrases_from {
    ($($source:ty => |$value:ident| $phrase:expr;)*) => {
        $(impl From<$source> for Phrase {
            fn from($value: $source) -> Self {
                $phrase
            }
        })*
    };
}

phrases_from! {
    usize => |number| Self::Number(number);
    u32 => |number| Self::Number(number as usize);
    u8 => |number| Self::Number(number.into());
    f32 => |number| Self::Decimal(number);
    String => |text| Self::Text(text);
    Duration => |time| Self::Text(clock_face(time));
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static IN_ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new(ENGLISH));
        f.write_str(&IN_ENGLISH.translate(self.clone()))
    }
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock_face(time: Duration) -> String {
    match (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    ) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
