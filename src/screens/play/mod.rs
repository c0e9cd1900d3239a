//! A game for one: a level, a lesson, a daily board, Free play or the arcade.
//!
//! The [`BoardController`] turns presses into moves. This screen adds what surrounds the board: the
//! clock, hints, shuffles and undo, and the cards for a game that is paused, stuck or over.

mod advice;
mod advisor;
mod chain;
mod charms;
mod ending;
mod feedback;
mod hud;
mod interruption;
mod keys;
mod race;
mod status;
mod time_bar;
mod tools;
mod update;
mod view;

pub use advisor::Advice;
pub use update::Message;
pub use view::geometry;

use super::controller::{BoardController, BoardInPlay, Selection};
use super::environment::Environment;
use super::help::KeyHelp;
use super::{Action, Activity, Context, Elapsed, Layers, Parcel, Screen, Ui, World};
use crate::game::modes::DeadEnd;
use crate::game::modes::race::is_under_cover;
use crate::game::{Command, Game, names};
use crate::i18n::Phrase;
use crate::platform::skins::FaceChoice;
use crate::player::PlayerId;
use crate::rules::Move;
use crate::widgets::board::motion::Motion;
use crate::widgets::{Geometry, Key};
use advisor::Advisor;
use iced::Size;
use std::time::{Duration, Instant};

/// The clock ticks aloud from here down.
const LAST_SECONDS: Duration = Duration::from_secs(10);
/// Once the player has not moved for this long, the solver begins a deeper search.
const PONDER_AFTER: Duration = Duration::from_secs(1);
/// A card waits this long after the last move, so that the move can be seen.
const ENDING_CARD_DELAY: Duration = Duration::from_millis(450);
const STUCK_CARD_DELAY: Duration = Duration::from_millis(300);

/// The one state that decides whether the clock runs, input is taken and the tiles show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Stuck,
    Ended,
}

/// The screen of a game for one. Only `game` is ever saved.
pub struct Play {
    game: Game,
    controller: BoardController,
    advisor: Advisor,
    /// The chapter whose painting and music it has.
    scene: u8,
    is_paused: bool,
    board_changed_at: Instant,
}

impl Play {
    /// Begins a new game. `solution` is empty for a board that was written, which is then checked.
    pub fn begin(game: Game, solution: Vec<Move>, cx: &mut Context<'_>) -> Self {
        let mut play = Self::resume(game, false, cx);
        // The board that the program opens on is there at once.
        if cx.env.has_been_used {
            play.controller.show_new_tiles(cx.env.now.instant);
        }
        play.advisor.begin_with(solution, &play.game, cx.outbox);
        play
    }

    pub fn resume(game: Game, is_paused: bool, cx: &mut Context<'_>) -> Self {
        cx.profile.keep_game_on_screen(&game, cx.outbox);
        let mut play = Self {
            controller: BoardController::new(PlayerId::FIRST, game.board(), cx.env),
            advisor: Advisor::default(),
            scene: game.presentation().scene(&game),
            is_paused: is_paused || is_under_cover(&game),
            board_changed_at: cx.env.now.instant,
            game,
        };
        play.shuffle_if_forced(cx.outbox);
        play
    }

    pub fn selection(&self) -> &Selection {
        self.controller.selection()
    }

    pub fn motion(&self) -> &Motion {
        self.controller.motion()
    }

    /// The latest known solution, which may have gone out of date.
    pub fn plan(&self) -> &[Move] {
        &self.advisor.plan
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advisor.advice
    }

    /// Where the tiles are now, zoomed and panned.
    pub fn geometry(&self, world: World<'_>) -> Geometry {
        self.controller.geometry(&self.in_play(world))
    }

    pub fn phase(&self) -> Phase {
        if self.game.finish().is_some() {
            Phase::Ended
        } else if self.is_paused {
            Phase::Paused
        } else if self.game.is_stuck() {
            Phase::Stuck
        } else {
            Phase::Playing
        }
    }

    /// The board, as the controller needs to see it.
    fn in_play<'a>(&'a self, world: World<'a>) -> BoardInPlay<'a> {
        BoardInPlay {
            env: world.env,
            game: &self.game,
            whole: self.whole_board(world.env),
            faces: self.faces(world),
            hint: self.advisor.hint(),
            is_blind: false,
        }
    }

    /// The controller, for changing, together with what [`Self::in_play`] gives.
    ///
    /// That borrows all of `self`, so it is built again here to borrow only the game.
    fn controller_and_board<'a>(
        &'a mut self,
        world: World<'a>,
    ) -> (&'a mut BoardController, BoardInPlay<'a>) {
        let BoardInPlay {
            whole,
            faces,
            hint,
            is_blind,
            ..
        } = self.in_play(world);
        let in_play = BoardInPlay {
            env: world.env,
            game: &self.game,
            whole,
            faces,
            hint,
            is_blind,
        };
        (&mut self.controller, in_play)
    }

    fn faces(&self, world: World<'_>) -> FaceChoice {
        let place_in_series = self.game.presentation().place_in_series();
        world.faces_for(self.game.history().start(), place_in_series)
    }

    /// Where the board is when all of it shows, beside a ghost's board and above a low card.
    fn whole_board(&self, env: &Environment) -> Geometry {
        let window = env.window.layout_size();
        let mut kept_free = Size::new(race::panel_width(window, &self.game), 0.0);
        if self.has_low_card(env.now.instant) {
            kept_free.height = interruption::height(window);
        }
        view::geometry_beside(
            kept_free,
            window,
            env.window.pixels(),
            self.game.board().size(),
        )
    }

    /// Whether a card is up that is about the tiles that are left, and so must not hide them.
    fn has_low_card(&self, now: Instant) -> bool {
        let needs_card =
            self.game.finish().is_some() || self.game.rules().dead_end() == DeadEnd::Ask;
        needs_card && self.is_card_due(now) && !self.game.board().is_won()
    }

    /// Turns words about the board's rule to fit a board that is shown on its side.
    fn as_shown(&self, words: Phrase, env: &Environment) -> Phrase {
        if self.whole_board(env).is_turned {
            names::turned(words, self.game.board().shift())
        } else {
            words
        }
    }

    /// When the card for a stuck or ended game comes up.
    fn card_due_at(&self) -> Option<Instant> {
        match self.phase() {
            Phase::Ended => Some(self.board_changed_at + ENDING_CARD_DELAY),
            Phase::Stuck => Some(self.board_changed_at + STUCK_CARD_DELAY),
            Phase::Playing | Phase::Paused => None,
        }
    }

    fn is_card_due(&self, now: Instant) -> bool {
        self.card_due_at().is_some_and(|due| due <= now)
    }

    /// How long until the clock, the chain's counter or the ghost's board changes.
    fn until_next_change(&self, is_still: bool) -> Duration {
        let mut soonest = self.game.until_next_second();
        if let Some(chain_changes) = chain::until_next_change(self, is_still) {
            soonest = soonest.min(chain_changes);
        }
        if let Some(ghost) = self.game.presentation().ghost()
            && let Some(ghost_moves_at) = ghost.timeline.next_change(self.game.time())
        {
            soonest = soonest.min(ghost_moves_at - self.game.time());
        }
        soonest
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            super::Message::Play(message) => self.handle(message, cx),
            super::Message::Board(intent) => {
                self.handle_intent(intent, cx);
                None
            }
            _ => None,
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        self.handle_key(key, cx)
    }

    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        match parcel {
            Parcel::GoBackToWinnable => self.handle(Message::GoBack, cx),
            _ => None,
        }
    }

    fn advance(&mut self, elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let now = cx.env.now.instant;
        self.controller.advance(now);
        if self.activity(cx.world()).is_clock_running {
            if elapsed.is_long {
                self.pause(cx);
            } else {
                // A game whose clock runs never refuses to wait.
                _ = self.apply_at(Command::Wait, self.game.played() + elapsed.time, cx);
            }
        }
        self.collect_answers(cx);
        let is_thinking = self.game.has_started() && now >= self.board_changed_at + PONDER_AFTER;
        if self.phase() == Phase::Playing && (is_thinking || self.advisor.owes_verdict) {
            self.advisor.ponder(&self.game, cx.outbox);
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        let now = world.env.now.instant;
        let card = self.card_due_at().filter(|&due| due > now);
        let is_clock_running = self.activity(world).is_clock_running;
        let is_still = world.settings().reduced_motion;
        let clock = is_clock_running.then(|| now + self.until_next_change(is_still));
        let moments = [self.motion().next_end(), card, clock];
        moments.into_iter().flatten().min()
    }

    fn activity(&self, world: World<'_>) -> Activity {
        // The tiles are hidden in pause, and behind any dialog.
        let shows_board = !world.env.has_dialog() && self.phase() != Phase::Paused;
        let takes_keys = shows_board && self.phase() == Phase::Playing;
        let is_clock_running = takes_keys && self.game.has_started();
        let is_a_star_falling = is_clock_running && time_bar::is_a_star_falling(&self.game);
        Activity {
            takes_keys,
            shares_keyboard: false,
            has_music: shows_board,
            scene: Some(self.scene),
            is_clock_running,
            is_moving: self.motion().is_moving(world.env.now.instant) || is_a_star_falling,
        }
    }

    fn keys(&self, _: World<'_>) -> Option<Vec<KeyHelp>> {
        Some(KeyHelp::in_game(Some(&self.game)))
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn pause(&mut self, cx: &mut Context<'_>) {
        if matches!(self.phase(), Phase::Playing | Phase::Stuck) {
            self.is_paused = true;
            self.controller.stop_motion();
            cx.profile.keep_game_on_screen(&self.game, cx.outbox);
        }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        cx.profile.put_game_away(&self.game, cx.outbox);
    }
}
