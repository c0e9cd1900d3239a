//! The places that a screen can lead to. Only the app's router turns a [`Route`] into a screen, so
//! no screen needs to know another.

use super::RoomWish;
use crate::challenge::Outgoing;
use crate::deal::Deal;
use crate::game::{Category, Challenge, Game, Mode, Ranking, levels};
use crate::puzzles::{Puzzle, Theme};
use jiff::civil::Date;
use std::path::PathBuf;

/// A screen, and what it is to open on.
#[derive(Debug, Clone)]
pub enum Route {
    Home,
    About,
    Statistics,
    Settings,
    /// The pictures at a path, to make a skin of.
    AddSkin(PathBuf),
    /// At this table, or else at the first.
    BestTimes(Option<Ranking>),
    Album(AlbumTab),
    /// A chapter's postcard, as the album shows it.
    Postcard {
        chapter: u8,
    },
    /// A chapter's postcard, which leads on to the next chapter.
    ChapterEnd {
        chapter: u8,
    },
    /// The Journey's map, at the chapter of the level that is next.
    Journey,
    /// The Journey's map, at this chapter.
    Chapter(u8),
    /// The menu of Expeditions.
    Expedition,
    /// The choice of a charm and a way, between two boards of an Expedition.
    Camp,
    FreePlay,
    /// The shapes, to choose one for Free play.
    Shapes,
    /// The shapes, to choose one for the editor to start from.
    ShapesForEditor,
    Arcade,
    /// The daily boards, at this day or else at today.
    Calendar(Option<Date>),
    /// The menu of puzzles.
    Puzzles,
    PuzzleLesson(Theme),
    /// Puzzles to solve.
    Solve(PuzzleSource),
    /// The menu of Versus, with its rivals.
    Ladder,
    /// The seats, rounds and maps of a match.
    MatchSetup,
    /// The maps, to choose one for a round, where 0 is the first.
    Maps {
        round: usize,
    },
    /// The way into a room on the network. It leads straight to the lobby if there is nothing to ask.
    Door(Box<RoomWish>),
    /// The room that the player is in. Going anywhere but here or to its match leaves that room.
    Lobby,
    /// The choice of a relay for invitations.
    Relay,
    /// The player's rating, and the record against each opponent.
    Rating,
    /// The profile's match.
    Match,
    /// The profile's match again, from its start.
    MatchReplay,
    /// A category's unfinished game.
    Unfinished {
        category: Category,
        is_paused: bool,
    },
    /// With `can_go_back`, the game underneath may be taken back to its last winnable move.
    Review {
        game: Box<Game>,
        can_go_back: bool,
    },
    /// A deal's solution, played from its first move.
    Solution(Box<Deal>),
    Editor,
    MyBoards,
    /// The list of packs.
    Packs,
    /// The map of the pack with this id.
    Pack(u64),
    /// The pack at a path, to be proved and added.
    OpenPack(PathBuf),
    /// The pack with this id to change, or else a new one.
    PackMaker(Option<u64>),
    /// The profiles on this computer.
    Household,
    /// The list of challenges, with the card of one of them up.
    Challenges(Option<Box<Challenge>>),
    /// The question for the name that a challenge is to be signed with.
    SignChallenge(Box<Outgoing>),
}

/// Where the puzzles to solve come from.
#[derive(Debug, Clone)]
pub enum PuzzleSource {
    /// The player's rating chooses them, from all themes or from one.
    Rated(Option<Theme>),
    Streak,
    Storm,
    Daily(Date),
    Mistakes,
    Shared(Box<Puzzle>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AlbumTab {
    Postcards,
    Styles,
    Achievements,
}

impl Route {
    /// The menu of a category, at the place of `game` if it has one there.
    pub fn menu(category: Category, game: Option<&Game>) -> Self {
        match category {
            Category::Journey => Self::map_for(game),
            Category::Expedition => Self::Expedition,
            Category::Free => Self::FreePlay,
            Category::Arcade => Self::Arcade,
            Category::Versus => Self::Ladder,
            Category::Pack => Self::Packs,
            Category::Daily => Self::Calendar(game.and_then(day_of)),
        }
    }

    /// The map of the level that `game` is on, or of the one that it has led to.
    fn map_for(game: Option<&Game>) -> Self {
        let Some(game) = game else {
            return Self::Journey;
        };
        let Some(mut level) = game.rules().level() else {
            return Self::Journey;
        };
        if game.board().is_won() && !game.is_overtime() {
            level = levels::after(level).unwrap_or(level);
        }
        Self::Chapter(levels::chapter_of(level))
    }
}

/// The day whose board `game` is on, if it is a daily one.
pub fn day_of(game: &Game) -> Option<Date> {
    match game.mode() {
        Mode::Daily(daily) => Some(daily.date),
        _ => None,
    }
}
