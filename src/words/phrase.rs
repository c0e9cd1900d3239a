//! What there is to say, before it is put into a language.

use std::{borrow::Cow, time::Duration};

/// A message and its arguments, not yet in any language.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Arg {
    Number(usize),
    Text(String),
    Phrase(Phrase),
}

/// `phrase!("id", name = value, …)`
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase { id: $id.into(), args: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use phrase;

macro_rules! args_from {
    ($($source:ty => |$value:ident| $arg:expr;)*) => {
        $(impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        })*
    };
}

args_from! {
    usize => |number| Self::Number(number);
    u32 => |number| Self::Number(number as usize);
    u8 => |number| Self::Number(number.into());
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.into());
    Duration => |time| Self::Text(clock_face(time));
    Phrase => |phrase| Self::Phrase(phrase);
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock_face(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
