//! How values are spelled in saved files, for use with `#[serde(with)]`.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

/// As in board text and on the command line: `12x7`, `split-vertical`, `hard`.
pub mod word {
    use super::{Deserialize, Deserializer, Error, Serializer};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        let word = String::deserialize(from)?;
        word.parse().map_err(|_| D::Error::custom(format!("unknown value {word:?}")))
    }
}

/// A board as board text.
pub mod board {
    pub use super::word::serialize;
    use super::{Deserialize, Deserializer, Error};
    use crate::rules::{Board, text::read_board};

    pub fn deserialize<'de, T: From<Board>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        read_board(&String::deserialize(from)?)
            .map(T::from)
            .map_err(|error| D::Error::custom(format!("{error:?}")))
    }
}

/// A pair as `[[row, column], [row, column]]`.
pub mod pair {
    use super::{Deserialize, Deserializer, Serializer};
    use crate::rules::{Pair, Pos};
    use serde::Serialize;

    pub fn serialize<S: Serializer>(Pair(a, b): &Pair, to: S) -> Result<S::Ok, S::Error> {
        [[a.row, a.col], [b.row, b.col]].serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Pair, D::Error> {
        let [a, b] = <[[u8; 2]; 2]>::deserialize(from)?.map(|[row, col]| Pos::new(row, col));
        Ok(Pair(a, b))
    }
}

/// A duration in whole milliseconds, of at most 49 days, so that no sum of them overflows.
pub mod millis {
    use super::{Deserialize, Deserializer, Serializer};
    use std::time::Duration;

    pub fn serialize<S: Serializer>(value: &Duration, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(u32::try_from(value.as_millis()).unwrap_or(u32::MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
        u32::deserialize(from).map(|millis| Duration::from_millis(millis.into()))
    }
}
