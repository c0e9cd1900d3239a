//! The controller of a board in play: picking, the cursor, dragging, twins, zoom, motion, sound and
//! speech. Every screen on which tiles are taken uses it, so they all feel the same.
//!
//! A screen does three things with a [`BoardController`]:
//!
//! 1. It passes each [`Intent`] to [`BoardController::handle`], and gets back any move to make.
//! 2. It makes that move in its game or its room, and calls a `show_` method for what happened.
//! 3. It puts [`BoardController::layers`] in its view.
//!
//! A controller holds no board, and changes no game. It answers only to its own player, so a screen
//! can hold two and pass every intent to both.

mod feedback;
mod picking;
mod selection;
mod speech;
mod view;

pub use feedback::faces_taken;
pub use selection::{Selection, Way};
pub use speech::goals_left;
pub use view::BoardLayers;

use super::environment::Environment;
use crate::game::Game;
use crate::i18n::t;
use crate::outbox::{Outbox, Request};
use crate::platform::skins::FaceChoice;
use crate::player::PlayerId;
use crate::rules::{Board, Direction, Move, Pair};
use crate::widgets::Geometry;
use crate::widgets::board::camera::{Camera, CameraInput};
use crate::widgets::board::intent::{Intent, IntentKind};
use crate::widgets::board::motion::Motion;
use crate::widgets::controls::keys::Topic;
use picking::PointerPress;
use std::time::Instant;

/// A board as its screen has it at this moment.
pub struct BoardInPlay<'a> {
    pub env: &'a Environment,
    pub game: &'a Game,
    /// Where the board is when all of it shows.
    pub whole: Geometry,
    pub faces: FaceChoice,
    /// The move that a hint or a compass points at.
    pub hint: Option<Move>,
    /// Every face is hidden, as if by a veil.
    pub is_blind: bool,
}

impl<'a> BoardInPlay<'a> {
    pub fn board(&self) -> &'a Board {
        self.game.board()
    }

    /// For each cell, which copy of its kind its tile is.
    fn copies(&self) -> &'a [u8] {
        let history = self.game.history();
        history.copies(history.steps().len())
    }
}

/// What a controller leaves to its screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardRequest {
    /// The player has begun to work on the board, so a clock that waits for that should start.
    StartClock,
    Take(Move),
    /// The screen reader is to say how the game stands.
    ReadGame,
}

/// One player's selection, animations and camera on one board. None of it is ever saved.
pub struct BoardController {
    player: PlayerId,
    selection: Selection,
    /// The last press of a mouse or a finger, until tiles move.
    last_press: Option<PointerPress>,
    /// The cursor shows from a key press until the next click.
    shows_cursor: bool,
    motion: Motion,
    camera: Camera,
}

impl BoardController {
    pub fn new(player: PlayerId, board: &Board, env: &Environment) -> Self {
        Self {
            player,
            selection: Selection::new(board),
            last_press: None,
            shows_cursor: env.shows_cursor(),
            motion: Motion::default(),
            camera: Camera::default(),
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    /// Where the tiles are now, zoomed and panned.
    pub fn geometry(&self, in_play: &BoardInPlay<'_>) -> Geometry {
        self.camera.view(in_play.whole)
    }

    /// Does what the player means, as far as that needs no change to the game.
    pub fn handle(
        &mut self,
        intent: Intent,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) -> Option<BoardRequest> {
        if intent.player != self.player {
            return None;
        }
        match intent.kind {
            IntentKind::Press(pos) => return self.press_with_pointer(pos, in_play, outbox),
            IntentKind::PressCursor => return self.press_cursor(in_play, outbox),
            IntentKind::Drag { from, to } => return self.drag(from, to, in_play, outbox),
            IntentKind::Hold(pos) => self.hold(pos, in_play),
            IntentKind::ToggleTwins(pos) => {
                self.selection.toggle_twins(in_play, pos);
                return Some(BoardRequest::StartClock);
            }
            IntentKind::ToggleTwinsAtCursor => {
                outbox.say(self.spoken_surroundings(in_play));
                let pos = self.selection.picked.unwrap_or(self.selection.cursor);
                self.selection.toggle_twins(in_play, pos);
                return Some(BoardRequest::StartClock);
            }
            IntentKind::MoveCursor(direction) => self.move_cursor(direction, in_play, outbox),
            IntentKind::JumpToTile(direction) => self.jump_to_tile(direction, in_play, outbox),
            IntentKind::JumpToTwin { backwards } => self.jump_to_twin(backwards, in_play, outbox),
            IntentKind::LetGo => self.let_go(outbox),
            IntentKind::Camera(input) => self.camera.update(input, in_play.whole),
            IntentKind::ZoomAtCursor(steps) => self.zoom_at_cursor(steps, in_play),
            IntentKind::Read(Topic::Row) => outbox.say(self.spoken_row(in_play)),
            IntentKind::Read(Topic::Column) => outbox.say(self.spoken_column(in_play)),
            IntentKind::Read(Topic::Tile) => outbox.say(self.spoken_surroundings(in_play)),
            IntentKind::Read(Topic::Game) => return Some(BoardRequest::ReadGame),
        }
        None
    }

    /// Drops the animations that are over.
    pub fn advance(&mut self, now: Instant) {
        self.motion.drop_finished(now);
    }

    /// Shows or hides the cursor, here and on the boards that follow.
    pub fn show_cursor(&mut self, is_shown: bool, outbox: &mut Outbox) {
        self.shows_cursor = is_shown;
        outbox.request(Request::ShowCursor(is_shown));
    }

    /// Puts the cursor on the first tile of a pair, and brings both into view.
    pub fn point_at(&mut self, pair: Pair, in_play: &BoardInPlay<'_>) {
        let Pair(first, _) = pair;
        self.selection.cursor = first;
        self.reveal(pair, in_play);
    }

    fn is_cursor_shown(&self, env: &Environment) -> bool {
        self.shows_cursor || env.has_reader_acted
    }

    /// Moves the cursor one cell, wrapping round the edges, so that it reaches every tile of any shape.
    fn move_cursor(
        &mut self,
        direction: Direction,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        if self.selection.ways.is_empty() {
            let on_board = self.geometry(in_play).on_board(direction);
            self.selection.cursor = in_play
                .board()
                .size()
                .step_round(self.selection.cursor, on_board);
        } else {
            self.selection.cursor_to_other_way();
        }
        self.follow_cursor(in_play, outbox);
    }

    fn jump_to_tile(
        &mut self,
        direction: Direction,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        if self.selection.ways.is_empty() {
            self.selection.cursor_to_tile(in_play, direction);
        } else {
            self.selection.cursor_to_other_way();
        }
        self.follow_cursor(in_play, outbox);
    }

    fn jump_to_twin(&mut self, backwards: bool, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        if self.selection.ways.is_empty() {
            self.selection.cursor_to_twin(in_play, backwards);
        } else {
            self.selection.cursor_to_other_way();
        }
        self.follow_cursor(in_play, outbox);
    }

    fn follow_cursor(&mut self, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        self.show_cursor(true, outbox);
        let cursor = self.selection.cursor;
        self.reveal(Pair(cursor, cursor), in_play);
    }

    fn let_go(&mut self, outbox: &mut Outbox) {
        self.selection.clear();
        outbox.say(t!("say-let-go"));
    }

    fn zoom_at_cursor(&mut self, steps: i8, in_play: &BoardInPlay<'_>) {
        let geometry = self.geometry(in_play);
        let cursor = geometry.centre(self.selection.cursor);
        let is_cursor_in_sight =
            self.is_cursor_shown(in_play.env) && geometry.area.contains(cursor);
        let about = if is_cursor_in_sight {
            cursor
        } else {
            geometry.area.center()
        };
        self.camera
            .update(CameraInput::Zoom(steps, about), in_play.whole);
    }

    /// Brings two cells into view, with a little of what is round them.
    fn reveal(&mut self, Pair(first, second): Pair, in_play: &BoardInPlay<'_>) {
        let part_to_show = |geometry: Geometry| {
            let both = geometry.bounds(first).union(&geometry.bounds(second));
            both.expand(geometry.cell.width * 0.6)
        };
        self.camera.reveal(part_to_show, in_play.whole);
    }
}
