//! What the screens ask of a mode: its name, its scenery, its remarks and where it leads.

use super::{Card, ModeRules, Offer};
use crate::game::expedition::Charm;
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Game, Ghost, NewGame, Records, Seal, levels};
use crate::i18n::Phrase;
use crate::rules::{Board, Pair, Pos};
use std::time::Duration;

/// What a mode shows round the board. The defaults are those of a plain board.
///
/// Nothing here changes how a game is played: that is in [`ModeRules`].
pub trait Presentation: ModeRules {
    /// What the game is called. `shapes` are the known shapes, in which to look up a title.
    fn name(&self, game: &Game, shapes: &[Shape]) -> Name;

    /// What to show and to offer once the game has ended.
    fn card(&self, game: &Game, records: &Records) -> Card;

    /// The id of the board's shape, unless it is a rectangle.
    fn shape(&self) -> Option<String> {
        self.ranking()?.shape()
    }

    /// The name that a person gave the board, which a challenge takes along.
    fn board_title(&self, _shapes: &[Shape]) -> Option<String> {
        None
    }

    /// The id of the skin that takes the place of the player's.
    fn skin(&self) -> Option<&str> {
        None
    }

    /// A game on another board of the same sort.
    fn new_board(&self, _game: &Game) -> Option<NewGame> {
        None
    }

    /// What takes the place of a restart, in a mode that has no second try at a board.
    fn new_run(&self) -> Option<NewGame> {
        None
    }

    /// Where skipping the rest leads, in a mode that allows it.
    fn skip(&self, _records: &Records) -> Option<Offer> {
        None
    }

    /// An icon's name and a line of text for the status bar.
    fn remark(&self, _game: &Game) -> Option<(&'static str, Phrase)> {
        None
    }

    /// The pair that a lesson points out in this position.
    fn guide(&self, _board: &Board) -> Option<Guide> {
        None
    }

    /// The chapter of the Journey whose painting goes with the game.
    ///
    /// By default the first board chooses it, so that a board always has the same one.
    fn scene(&self, game: &Game) -> u8 {
        let fingerprint = game.history().start().fingerprint();
        let chapters = u64::from(levels::last_chapter().max(1));
        (fingerprint % chapters) as u8 + 1
    }

    /// The board's place in a series, from 0, so that each can show other faces of the skin.
    fn place_in_series(&self) -> u8 {
        0
    }

    /// The longest time that earns each star, for those that help or a retry has not ruled out.
    fn star_times(&self, _game: &Game) -> Vec<Duration> {
        Vec::new()
    }

    /// The task for the seal that the game can earn.
    fn seal(&self) -> Option<Seal> {
        None
    }

    /// The charms that the player holds.
    fn charms(&self) -> &[Charm] {
        &[]
    }

    /// An earlier run of the same board, to race against.
    fn ghost(&self) -> Option<&Ghost> {
        None
    }

    /// The way from the pause card back to where the game was chosen.
    fn way_back(&self) -> Option<Offer> {
        None
    }
}

/// A pair to point out, and the line that joins it or would have to.
pub struct Guide {
    pub pair: Pair,
    /// The ends and the corners of the line. It is empty where no line is to be drawn.
    pub line: Vec<Pos>,
    /// Whether the pair can be taken.
    pub is_open: bool,
}
