//! What a screen asks the app to do next.

use super::{Choice, Message, Question, Route};
use crate::editor::Draft;
use crate::game::modes::Offer;
use crate::game::{Category, Game, History, NewGame, Settings};
use crate::i18n::Phrase;
use crate::import::Collection;
use crate::net::NearbyRoom;
use crate::rules::Board;
use crate::store::{ProfileFile, ProfileId};
use crate::versus::SeatEvent;

/// A step that concerns more than the screen that asks for it.
#[derive(Debug, Clone)]
pub enum Action {
    /// Closes every screen, and shows this one.
    Go(Route),
    /// Does the same, and hands the new screen a parcel.
    GoWith(Route, Parcel),
    /// Shows a screen over the present one, so that Back returns.
    Push(Route),
    /// Does the same, and hands the new screen a parcel.
    PushWith(Route, Parcel),
    /// Shows a screen in the place of the present one, as another tab of it.
    Replace(Route),
    /// Switches to a profile of the household.
    PlayAs(ProfileId),
    ImportProfile(Box<ProfileFile>),
    /// Asks where a file is to go, and writes it.
    Export(Export),
    /// Closes the dialog. With none up, it does what `Leave` does.
    Back,
    /// Goes to the screen underneath, or else to Home.
    Leave,
    /// Does the same, and hands the screen there a parcel.
    LeaveWith(Parcel),
    /// Shows a notice with this title and this text.
    Tell(Phrase, Phrase),
    /// Puts a question to the player.
    Ask(Box<Question>),
    /// Answers yes to the question that is up.
    Confirm,
    /// Answers no to the question that is up.
    Decline,
    /// Lists the choices that have no button of their own.
    ShowMore(Vec<Choice>),
    /// Closes the dialog, and then sends a message.
    Choose(Box<Message>),
    /// Deals a board, asks whatever has not been agreed to, and plays it.
    Start(Box<NewGame>, Consent),
    ChangeSettings(Box<Settings>),
    /// Puts text on the clipboard.
    Copy(Phrase),
    ShowHelp,
    /// Shows the help without what is particular to the board, so that the keys have room.
    ShowKeys,
}

#[derive(Debug, Clone, Copy)]
pub enum Export {
    /// The pack with this id.
    Pack(u64),
    Profile(ProfileId),
}

/// What is handed to a screen, by another or by the app, without knowing which screen that is.
#[derive(Debug, Clone)]
pub enum Parcel {
    /// A board to start editing from.
    Draft(Box<Draft>),
    /// The player wants the game taken back to its last winnable move.
    GoBackToWinnable,
    /// Boards to add to My boards.
    Boards(Box<Collection>),
    /// The player wants the level of a pack that follows the one with this id.
    PlayAfter(u64),
    NearbyRooms(Vec<NearbyRoom>),
    /// What has happened in the match of a room on the network.
    MatchEvents(Vec<SeatEvent>),
    /// What has happened in that room besides.
    RoomNews(Phrase),
}

/// What the player has agreed that a new game may cost.
#[derive(Debug, Clone, Copy, Default)]
pub struct Consent {
    /// The id of an unfinished game that may be given up.
    pub to_replace: Option<u64>,
    /// The board may count as help for the games that it is a position of.
    pub to_rehearse: bool,
}

impl Action {
    /// Goes on with a category's unfinished game.
    pub fn resume(category: Category) -> Self {
        Self::Go(Route::Unfinished {
            category,
            is_paused: false,
        })
    }

    /// Takes up an offer that the mode of `game` has made.
    pub fn accept(offer: Offer, game: &Game) -> Self {
        match offer {
            Offer::Play { game, .. } => Self::from(*game),
            Offer::Menu { category, .. } => Self::Go(Route::menu(category, Some(game))),
            Offer::Postcard(chapter) => Self::Go(Route::ChapterEnd { chapter }),
            Offer::Camp => Self::Go(Route::Camp),
            Offer::PackMap(id) => Self::Go(Route::Pack(id)),
            Offer::LevelAfter(key) => {
                Self::GoWith(Route::Pack(key.pack), Parcel::PlayAfter(key.level))
            }
            Offer::Challenges => Self::Go(Route::Challenges(None)),
            Offer::Editor => Self::Go(Route::Editor),
            Offer::Copy { text, .. } => Self::Copy(text),
        }
    }

    /// Copies a position as board text. A cleared board is none, so then the first position is copied.
    pub fn copy_position(board: &Board, history: &History) -> Self {
        let text = if board.is_won() {
            history.start().to_string()
        } else {
            board.to_string()
        };
        Self::Copy(text.into())
    }
}

impl From<NewGame> for Action {
    fn from(game: NewGame) -> Self {
        Self::Start(Box::new(game), Consent::default())
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Self {
        Self::Ask(Box::new(question))
    }
}
