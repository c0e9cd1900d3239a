//! A game in play. Mouse and keys end in the same [`Message`], and that in a command to the game.

mod advisor;
mod chain;
mod ending;
mod feedback;
mod hud;
mod interruption;
mod race;
mod selection;
mod speech;
mod status;
mod time_bar;
mod tools;
mod update;
mod view;

pub use advisor::Advice;
pub use selection::Selection;
pub use tools::prices;
pub use update::Message;
pub use view::geometry;

use super::{Action, Activity, Elapsed, Layers, Screen, Shared, Ui};
use crate::game::modes::DeadEnd;
use crate::game::{Command, Game, names};
use crate::i18n::Phrase;
use crate::platform::skins::FaceChoice;
use crate::rules::{Move, Pair};
use crate::widgets::board::camera::Camera;
use crate::widgets::board::motion::Motion;
use crate::widgets::{Geometry, Key};
use advisor::Advisor;
use iced::Size;
use std::time::{Duration, Instant};

/// The clock ticks aloud from here down.
const LAST_SECONDS: Duration = Duration::from_secs(10);

/// A player who has not moved for this long is thinking, and so does the solver.
const PONDER_AFTER: Duration = Duration::from_secs(1);

/// One state drives the clock, the input and whether the tiles show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Stuck,
    Ended,
}

/// All but `game` passes, and is never saved.
pub struct Play {
    game: Game,
    selection: Selection,
    advisor: Advisor,
    motion: Motion,
    camera: Camera,
    scene: u8,
    is_paused: bool,
    /// When the board last changed. A card that follows from that waits for the animation.
    changed_at: Instant,
}

impl Play {
    /// `solution` is empty for a board that was written and not dealt, which is then checked.
    pub fn begin(game: Game, solution: Vec<Move>, shared: &mut Shared) -> Self {
        let mut play = Self::resume(game, false, shared);
        // The board that the game opens on is there at once.
        play.motion.shuffled = shared.has_been_used.then_some(shared.now.instant);
        play.advisor
            .begin_with(solution, &play.game, &mut shared.effects);
        play
    }

    pub fn resume(game: Game, is_paused: bool, shared: &mut Shared) -> Self {
        shared.progress.keep(&game, true);
        let mut play = Self {
            selection: Selection::new(game.board()),
            advisor: Advisor::default(),
            motion: Motion::default(),
            camera: Camera::default(),
            scene: game.presentation().scene(&game),
            is_paused,
            changed_at: shared.now.instant,
            game,
        };
        play.shuffle_if_forced(shared);
        play
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advisor.advice
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// Where the tiles are now.
    pub fn geometry(&self, shared: &Shared) -> Geometry {
        self.camera.view(self.whole_board(shared))
    }

    fn faces(&self, shared: &Shared) -> FaceChoice {
        shared.faces_for(
            self.game.history().start(),
            self.game.presentation().place_in_series(),
        )
    }

    fn whole_board(&self, shared: &Shared) -> Geometry {
        let window = shared.window.layout_size();
        let room = if self.has_low_card(shared) {
            interruption::height(window)
        } else {
            0.0
        };
        view::geometry_beside(
            Size::new(race::room(window, &self.game), room),
            window,
            shared.window.pixels(),
            self.game.board().size(),
        )
    }

    /// Whether a card is up that is about the tiles that are left, and so must not hide them.
    fn has_low_card(&self, shared: &Shared) -> bool {
        let is_asked = self.game.finish().is_some() || self.game.rules().dead_end() == DeadEnd::Ask;
        let is_due = self.card_due().is_some_and(|due| due <= shared.now.instant);
        is_due && is_asked && !self.game.board().is_won()
    }

    /// Brings cells into view, with a little of what is round them.
    fn reveal(&mut self, Pair(a, b): Pair, shared: &Shared) {
        let part = |view: Geometry| {
            view.bounds(a)
                .union(&view.bounds(b))
                .expand(view.cell.width * 0.6)
        };
        self.camera.reveal(part, self.whole_board(shared));
    }

    /// Words about the board's rule, as it looks on the screen.
    fn as_shown(&self, phrase: Phrase, shared: &Shared) -> Phrase {
        if self.whole_board(shared).is_turned {
            names::turned(phrase, self.game.board().shift())
        } else {
            phrase
        }
    }

    pub fn phase(&self) -> Phase {
        match (self.game.finish(), self.is_paused) {
            (Some(_), _) => Phase::Ended,
            (None, true) => Phase::Paused,
            (None, false) if self.game.is_stuck() => Phase::Stuck,
            (None, false) => Phase::Playing,
        }
    }

    /// When the card for a stuck or ended game appears: after the last move has been seen.
    fn card_due(&self) -> Option<Instant> {
        let millis = match self.phase() {
            Phase::Ended => 450,
            Phase::Stuck => 300,
            Phase::Playing | Phase::Paused => return None,
        };
        Some(self.changed_at + Duration::from_millis(millis))
    }
}

impl Screen for Play {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Play(message) = message else {
            return None;
        };
        self.handle(message, shared)
    }

    fn press_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        self.handle_key(key, shared)
    }

    fn advance(&mut self, elapsed: Elapsed, shared: &mut Shared) -> Option<Action> {
        self.motion.drop_finished(shared.now.instant);
        match self.activity(shared).is_clock_running {
            true if elapsed.is_long => self.pause(shared),
            true => _ = self.apply_at(Command::Wait, self.game.played() + elapsed.time, shared),
            false => {}
        }
        self.collect_answers(shared);
        let is_thinking =
            shared.now.instant >= self.changed_at + PONDER_AFTER && self.game.has_started();
        if self.phase() == Phase::Playing && (is_thinking || self.advisor.owes_verdict) {
            self.advisor.ponder(&self.game, &mut shared.effects);
        }
        None
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        let now = shared.now.instant;
        let second = self
            .activity(shared)
            .is_clock_running
            .then(|| now + self.game.until_next_second());
        let card = self.card_due().filter(|&due| due > now);
        let chain = chain::until_next_change(self, shared.settings().reduced_motion)
            .filter(|_| second.is_some())
            .map(|time| now + time);
        let ghost = self
            .game
            .presentation()
            .ghost()
            .filter(|_| second.is_some())
            .and_then(|ghost| ghost.timeline.next_change(self.game.time()));
        [
            self.motion.next_end(),
            second,
            card,
            chain,
            ghost.map(|at| now + (at - self.game.time())),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn activity(&self, shared: &Shared) -> Activity {
        // The tiles are hidden in pause, and behind any dialog.
        let shows_board = shared.notices.dialog().is_none() && self.phase() != Phase::Paused;
        let takes_keys = shows_board && self.phase() == Phase::Playing;
        let is_clock_running = takes_keys && self.game.has_started();
        Activity {
            takes_keys,
            shows_board,
            has_music: shows_board,
            scene: Some(self.scene),
            is_clock_running,
            is_moving: self.motion.is_moving(shared.now.instant)
                || is_clock_running && time_bar::is_a_star_falling(&self.game),
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn pause(&mut self, shared: &mut Shared) {
        if matches!(self.phase(), Phase::Playing | Phase::Stuck) {
            (self.is_paused, self.motion) = (true, Motion::default());
            shared.progress.keep(&self.game, true);
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        shared.progress.keep(&self.game, false);
    }
}
