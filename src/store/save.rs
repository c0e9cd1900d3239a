//! What the game asks the writer to do, and what the writer reports back.

use super::{
    BoardFileError, Placement, ProfileId, RosterChange, SavedGame, SavedMatch, StoreError,
};
use crate::editor::{Draft, Lineage};
use crate::game::{Category, Change, Game, Records, Settings};
use crate::import::NamedLayout;
use crate::net::Ticket;
use crate::pack::Pack;
use crate::rules::{Layout, Move};

/// One change to the saved data.
#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    /// Only the settings that differ are written.
    Settings {
        from: Box<Settings>,
        to: Box<Settings>,
    },
    Window(Placement),
    Draft(Box<Draft>),
    Game(Category, Box<SavedGame>),
    GamePresence(Category, Presence),
    /// The game with this id is no longer unfinished.
    GameOver(Category, u64),
    Match(Box<SavedMatch>),
    MatchPresence(Presence),
    /// The match with this id is over.
    MatchOver(u64),
    /// The way back into a room, or `None` once the player has left it.
    Ticket(Option<Ticket>),
    /// A change to the records, with the game to keep as a replay if it enters a table.
    Change(Change, Option<Box<Game>>),
    Board(BoardChange),
    /// The player's background picture as a PNG file, or `None` to remove it.
    Background(Option<Vec<u8>>),
    /// Games from another computer, to keep as replays under their ids where there are none.
    Replays(Vec<Game>),
    /// The saves that follow are for this profile.
    For(ProfileId),
    Roster(RosterChange),
    Pack(PackChange),
}

impl Save {
    /// Whether it writes, marks or removes an unfinished game, or turns to another player's.
    pub(super) fn is_about_a_game(&self) -> bool {
        matches!(
            self,
            Self::Game(..) | Self::GamePresence(..) | Self::GameOver(..) | Self::For(_)
        )
    }
}

/// Says that a saved game or match was opened or put away, and not played on.
///
/// It changes nothing else in the file, where another running copy may have played further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Presence {
    pub id: u64,
    pub on_screen: bool,
    /// See [`SavedGame::recency`]. A match has none.
    pub recency: u32,
}

/// A change to My boards. A board is named by its id, never by what the player calls it.
#[derive(Debug, Clone, PartialEq)]
pub enum BoardChange {
    /// Saves a shape if the layout has slots, and else a puzzle.
    Save {
        name: String,
        layout: Box<Layout>,
        /// Moves that win a puzzle.
        proof: Vec<Move>,
        /// The id of the board that the draft came from.
        replacing: Option<String>,
        lineage: Lineage,
    },
    /// Adds boards, but for any that is there already with the same name and grid.
    Add(Vec<NamedLayout>),
    Rename {
        id: String,
        name: String,
    },
    Duplicate {
        id: String,
        name: String,
    },
    Delete {
        id: String,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum PackChange {
    Keep {
        pack: Box<Pack>,
        /// The copy that the player knows this to replace.
        replacing: Option<Box<Pack>>,
        /// The skin that came with it, as a zip.
        skin: Option<Vec<u8>>,
    },
    Remove {
        id: u64,
    },
}

/// News from the writer.
#[derive(Debug, Clone, PartialEq)]
pub enum Report {
    /// The records on disk, with the games of other running copies.
    Records {
        profile: ProfileId,
        records: Box<Records>,
        /// How many of this copy's changes they hold.
        changes_written: usize,
    },
    Board(BoardReport),
    Error(StoreError),
}

/// What came of a [`BoardChange`].
#[derive(Debug, Clone, PartialEq)]
pub enum BoardReport {
    /// A draft of this lineage is now the board with this id.
    Saved {
        lineage: Lineage,
        id: String,
    },
    /// So many boards were added, and so many were there already. An error stopped the rest.
    Added {
        new: usize,
        known: usize,
        error: Option<BoardFileError>,
    },
    /// A board was renamed, duplicated or deleted.
    Changed,
    Failed(BoardFileError),
}
