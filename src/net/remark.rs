//! The ready-made things that players can say. Each reads them in their own language.

use crate::i18n::Phrase;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    Hello,
    GoodLuck,
    Ready,
    Wait,
    Hurry,
    WellPlayed,
    Wow,
    Oops,
    Ouch,
    Thanks,
    Again,
    Bye,
}

impl Remark {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn words(self) -> Phrase {
        Phrase::keyed(format!("remark-{self}"))
    }

    /// The name of its face in `resources/art`.
    pub fn picture(self) -> &'static str {
        match self {
            Self::Hello => "remarks/hello",
            Self::GoodLuck => "remarks/good-luck",
            Self::Ready => "remarks/ready",
            Self::Wait => "remarks/wait",
            Self::Hurry => "remarks/hurry",
            Self::WellPlayed => "remarks/well-played",
            Self::Wow => "remarks/wow",
            Self::Oops => "remarks/oops",
            Self::Ouch => "remarks/ouch",
            Self::Thanks => "remarks/thanks",
            Self::Again => "remarks/again",
            Self::Bye => "remarks/bye",
        }
    }
}
