//! What a game is played for: the Journey, Free play, Arcade and the other modes.
//!
//! Each mode is a file with a type that implements two traits. [`ModeRules`] is what the game and
//! the records ask of it, and [`Presentation`] is what the screens ask. [`Mode`] holds any one of
//! those types. `trial.rs` is a short one to read first.
//!
//! # Adding a mode
//!
//! Say that it is Zen: a plain board with no clock and no records.
//!
//! 1. Write `src/game/modes/zen.rs`. Each trait requires two methods. The others, such as `prices`,
//!    `allows_undo`, `dead_end` and `scene`, default to those of a plain board.
//!
//!    ```text
//!    #[derive(Debug, Clone, PartialEq)]
//!    pub struct Zen;
//!
//!    impl ModeRules for Zen {
//!        fn category(&self) -> Option<Category> {
//!            Some(Category::Free)
//!        }
//!
//!        fn result(&self, _: &Game, _: Date) -> Option<Change> {
//!            None
//!        }
//!
//!        fn clock(&self, _: usize) -> Clock {
//!            Clock::Hidden
//!        }
//!
//!        fn is_ranked(&self) -> bool {
//!            false
//!        }
//!    }
//!
//!    impl Presentation for Zen {
//!        fn name(&self, game: &Game, _: &[Shape]) -> Name {
//!            Name {
//!                title: t!("mode-zen"),
//!                detail: names::size(game.board().size()),
//!            }
//!        }
//!
//!        fn card(&self, _: &Game, _: &Records) -> Card {
//!            Card::default()
//!        }
//!    }
//!    ```
//! 2. In this file, add `pub mod zen;`, and add `zen::Zen` to the list in `modes!`.
//! 3. Add the message `mode-zen` to each language in `resources/locales`.
//! 4. In `store/formats/mode.rs`, give the mode a variant, or `None` if it is never saved. The
//!    compiler asks for that.
//! 5. Start it from any button, with `NewGame::new(Zen, Source::Random(request))`.
//!
//! The play screen, its cards, saving and Review need no change. `profile/progress.rs` records
//! whatever [`ModeRules::result`] returns. A [`Card`] may give `totals`, which take the place of the
//! board's own figures. [`Presentation::place_in_series`] chooses the faces, through
//! `Skin::choice_for`, and [`Presentation::star_times`] the marks on the time bar. The chain is shown
//! unless the clock is hidden.
//!
//! A mode that has its own unfinished game and its own row in Statistics also adds a [`Category`],
//! lists that in [`Category::OF_GAMES`], and names its menu in `Route::menu` in `screens/route.rs`.

pub mod arcade;
mod card;
pub mod daily;
pub mod earlier_level;
pub mod expedition;
pub mod free;
pub mod imported;
pub mod in_pack;
pub mod journey;
pub mod lesson;
pub mod match_board;
pub mod mechanic_lesson;
pub mod own_puzzle;
mod presentation;
pub mod puzzle_board;
pub mod race;
mod rules;
pub mod trial;
pub mod untimed;

pub use card::{Card, Figures, Offer};
pub use presentation::{Guide, Presentation};
pub use rules::{Clock, DeadEnd, ModeRules};

use crate::i18n::{Phrase, t};

/// Exports the type of each mode, and makes the enum [`Mode`] with a variant and a `From` for each.
macro_rules! modes {
    ($($module:ident::$mode:ident,)*) => {
        $(pub use $module::$mode;)*

        /// The mode of a game, with whatever that mode needs to know, such as a level or a date.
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
    earlier_level::EarlierLevel,
    expedition::Expedition,
    free::Free,
    imported::Imported,
    in_pack::InPack,
    journey::Journey,
    lesson::Lesson,
    mechanic_lesson::MechanicLesson,
    own_puzzle::OwnPuzzle,
    puzzle_board::PuzzleBoard,
    race::Race,
    match_board::MatchBoard,
    trial::Trial,
    untimed::Untimed,
}

/// A group of modes that keeps one unfinished game, and has a menu and a row in Statistics.
///
/// Saved files call a category by its name in lower case.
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
    Expedition,
    Free,
    Arcade,
    Daily,
    Pack,
    /// Its unfinished match is kept by itself, and not as a game.
    Versus,
}

impl Category {
    /// The categories that keep an unfinished game, which are all but Versus.
    pub const OF_GAMES: &[Self] = &[
        Self::Journey,
        Self::Expedition,
        Self::Free,
        Self::Arcade,
        Self::Daily,
        Self::Pack,
    ];
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name of the category's icon, and its title.
    pub fn icon_and_title(self) -> (&'static str, Phrase) {
        match self {
            Self::Journey => ("map", t!("mode-journey")),
            Self::Expedition => ("tent", t!("mode-expedition")),
            Self::Free => ("grid", t!("mode-free")),
            Self::Arcade => ("bolt", t!("mode-arcade")),
            Self::Versus => ("swords", t!("mode-versus")),
            Self::Daily => ("calendar", t!("mode-daily")),
            Self::Pack => ("pack", t!("packs")),
        }
    }
}
