//! What a game is played for. Each mode is a file that implements [`ModeRules`] and [`Presentation`].

pub mod arcade;
pub mod daily;
pub mod free;
pub mod imported;
pub mod journey;
pub mod lesson;
pub mod match_board;
pub mod mechanic_lesson;
pub mod puzzle;
pub mod race;
mod rules;
pub mod trial;
pub mod untimed;

pub use rules::{Card, Clock, DeadEnd, Figures, Guide, ModeRules, Offer, Presentation};

use crate::i18n::{Phrase, t};

macro_rules! modes {
    ($($module:ident::$mode:ident,)*) => {
        $(pub use $module::$mode;)*

        #[derive(Debug, Clone, PartialEq)]
        pub enum Mode {
            $($mode($mode),)*
        }

        impl Mode {
            pub fn rules(&self) -> &dyn ModeRules {
                match self {
                    $(Self::$mode(mode) => mode,)*
                }
            }

            pub fn presentation(&self) -> &dyn Presentation {
                match self {
                    $(Self::$mode(mode) => mode,)*
                }
            }
        }

        $(impl From<$mode> for Mode {
            fn from(mode: $mode) -> Self {
                Self::$mode(mode)
            }
        })*
    };
}

modes! {
    arcade::Arcade,
    daily::Daily,
    free::Free,
    imported::Imported,
    journey::Journey,
    lesson::Lesson,
    mechanic_lesson::MechanicLesson,
    puzzle::Puzzle,
    race::Race,
    match_board::MatchBoard,
    trial::Trial,
    untimed::Untimed,
}

/// Each category keeps one unfinished game, and has a menu and a row in Statistics. Its name is that
/// in saved files.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Journey,
    Free,
    Arcade,
    Daily,
    /// Its unfinished match is kept by itself, and not as a game.
    Versus,
}

impl Category {
    pub const OF_GAMES: &[Self] = &[Self::Journey, Self::Free, Self::Arcade, Self::Daily];
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn icon_and_title(self) -> (&'static str, Phrase) {
        match self {
            Self::Journey => ("map", t!("mode-journey")),
            Self::Free => ("grid", t!("mode-free")),
            Self::Arcade => ("bolt", t!("mode-arcade")),
            Self::Versus => ("swords", t!("mode-versus")),
            Self::Daily => ("calendar", t!("mode-daily")),
        }
    }
}
