//! The board on which puzzles are solved. It has no hint, shuffle or undo.
//!
//! An [`Attempt`] is one puzzle with its verdicts, and a [`Course`] says which comes next and what
//! it counts for. This file joins the two.

mod attempt;
mod bars;
mod cards;
mod playback;
mod view;

pub use attempt::Stage;

use super::courses::{self, Course, Level};
use crate::game::modes::PuzzleBoard;
use crate::game::{Game, Mode, levels};
use crate::i18n::{Phrase, t};
use crate::puzzles::Puzzle;
use crate::rules::Board;
use crate::screens::controller::BoardController;
use crate::screens::help::KeyHelp;
use crate::screens::{
    self, Action, Activity, Context, Elapsed, Layers, PuzzleSource, Screen, Ui, World,
};
use crate::widgets::Key;
use crate::widgets::board::intent::{Intent, IntentKind};
use attempt::Attempt;
use std::time::{Duration, Instant};

/// How long the end of a try stays on show, before its card or the next puzzle.
const AFTER_SOLVING: Duration = Duration::from_millis(300);
const AFTER_FAILING: Duration = Duration::from_millis(1300);
/// A longer wait for a move is more likely a break than thought, and counts as this much.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    TryAgain,
    Answer,
    Next,
    Skip,
    /// Starts the clock of a course that has one, or lets it run on.
    Resume,
}

pub struct Solving {
    course: Box<dyn Course>,
    /// The puzzle on show, or `None` for a level of the Journey, which has no rating and no theme.
    puzzle: Option<Puzzle>,
    attempt: Attempt,
    /// The chapter whose painting and music it has.
    scene: u8,
    /// Whether a course with a clock is waiting for the player.
    is_paused: bool,
}

impl Solving {
    /// Returns `None` if the source has no puzzle.
    pub fn open(source: PuzzleSource, cx: &mut Context<'_>) -> Option<Self> {
        let mut course = courses::open(source);
        let puzzle = course.next_puzzle(cx)?;
        let game = new_game(&puzzle.board, cx);
        Some(Self::new(course, Some(puzzle), game, cx))
    }

    /// Opens a game if it is on one of the Journey's puzzles. One that an earlier release began
    /// with a countdown, or has shuffled, goes on by the rules that it had.
    pub fn of_level(game: &Game, cx: &mut Context<'_>) -> Option<Self> {
        let number = game.rules().level()?;
        let is_untimed = matches!(game.mode(), Mode::Untimed(_));
        if !levels::is_puzzle(number) || !is_untimed || game.help().shuffles > 0 {
            return None;
        }
        Some(Self::new(
            Box::new(Level { number }),
            None,
            game.clone(),
            cx,
        ))
    }

    fn new(
        course: Box<dyn Course>,
        puzzle: Option<Puzzle>,
        game: Game,
        cx: &mut Context<'_>,
    ) -> Self {
        Self {
            is_paused: course.time_left().is_some(),
            scene: game.presentation().scene(&game),
            attempt: Attempt::new(game, cx),
            course,
            puzzle,
        }
    }

    pub fn stage(&self) -> Stage {
        self.attempt.stage
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    pub fn controller(&self) -> &BoardController {
        &self.attempt.controller
    }

    /// The position on show, which after a wrong move is not that of the player's game.
    pub fn shown_board(&self) -> &Board {
        self.attempt.shown().board()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.course.time_left()
    }

    /// Whether a message would do anything now. Buttons and keys both ask, so they cannot disagree.
    fn allows(&self, message: Message, world: World<'_>) -> bool {
        let can_retry = self.is_missed() && self.time_left().is_none();
        match message {
            Message::TryAgain => can_retry,
            Message::Answer => {
                can_retry && self.attempt.has_answer() && self.stage() != Stage::Answering
            }
            Message::Next => {
                let is_over = can_retry || self.has_card(world.env.now.instant);
                is_over && self.course.next_label(world).is_some()
            }
            Message::Skip => self.stage() == Stage::Solving && self.course.can_skip(),
            Message::Resume => self.is_paused,
        }
    }

    /// Whether a wrong move is being explained, or the answer to it shown.
    fn is_missed(&self) -> bool {
        matches!(
            self.stage(),
            Stage::Failing | Stage::Failed | Stage::Answering | Stage::Answered
        )
    }

    /// When the end of a try has been on show for long enough.
    fn verdict_shown_until(&self) -> Option<Instant> {
        let wait = match self.stage() {
            Stage::Solved => AFTER_SOLVING,
            Stage::Failed => AFTER_FAILING,
            _ => return None,
        };
        Some(self.attempt.stage_began_at + wait)
    }

    fn has_verdict_been_seen(&self, now: Instant) -> bool {
        self.verdict_shown_until().is_some_and(|end| end <= now)
    }

    fn is_time_up(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// Whether the card is up for a solved puzzle, or for a clock that has run out.
    fn has_card(&self, now: Instant) -> bool {
        if self.is_time_up() {
            return self.stage() == Stage::Solving || self.has_verdict_been_seen(now);
        }
        self.stage() == Stage::Solved
            && self.has_verdict_been_seen(now)
            && !self.course.advances_by_itself()
    }

    fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        if !self.allows(message, cx.world()) {
            return None;
        }
        match message {
            Message::TryAgain => self.attempt.try_again(cx),
            Message::Answer => self.attempt.play_answer(cx),
            Message::Next => return self.move_on(cx),
            Message::Skip => {
                self.course.skip(cx);
                return self.move_on(cx);
            }
            Message::Resume => self.is_paused = false,
        }
        None
    }

    /// Shows the next puzzle, or leaves if there is none.
    fn move_on(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        let Some(puzzle) = self.course.next_puzzle(cx) else {
            return Some(self.way_back());
        };
        let game = new_game(&puzzle.board, cx);
        self.attempt = Attempt::new(game, cx);
        self.puzzle = Some(puzzle);
        self.read_game(cx);
        None
    }

    fn handle_intent(&mut self, intent: Intent, cx: &mut Context<'_>) {
        if self.is_paused || self.is_time_up() {
            return;
        }
        let wants_reading = self.attempt.handle_intent(intent, cx);
        if wants_reading {
            self.read_game(cx);
        }
    }

    /// Has the screen reader say how the puzzle stands.
    fn read_game(&self, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let pairs_left = self.shown_board().pairs_left();
        let mut parts = vec![self.course.title(), t!("pairs-to-go", count = pairs_left)];
        for figure in self.course.figures(world) {
            parts.push(t!("end-figure", label = figure.label, value = figure.value));
        }
        parts.extend(bars::rules(self.shown_board()));
        let in_play = self.attempt.in_play(world);
        outbox.say(self.controller().spoken_state(parts, &in_play));
    }

    fn way_back(&self) -> Action {
        self.course.way_back(&self.attempt.game)
    }

    fn copy(&self) -> Action {
        let text = match &self.puzzle {
            Some(puzzle) => puzzle.to_string(),
            None => self.attempt.game.history().start().to_string(),
        };
        Action::Copy(Phrase::from(text))
    }

    /// Escape lets go of a tile, or stops a running clock, or else leaves.
    fn escape(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        let activity = self.activity(cx.world());
        if activity.takes_keys && !self.controller().selection().is_empty() {
            self.handle_intent(IntentKind::LetGo.by(self.controller().player()), cx);
        } else if self.can_pause() {
            self.is_paused = true;
        } else {
            return Some(self.way_back());
        }
        None
    }

    fn can_pause(&self) -> bool {
        self.time_left().is_some() && !self.is_time_up() && !self.is_paused
    }
}

fn new_game(board: &Board, cx: &mut Context<'_>) -> Game {
    // A friend's puzzle may be a position of a ranked game, about which its verdicts would tell.
    cx.profile.count_as_help(board, cx.outbox);
    Game::new(cx.outbox.fresh_seed(), PuzzleBoard.into(), board.clone())
}

impl Screen for Solving {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::Solving(message) => return self.handle(message, cx),
            screens::Message::Board(intent) => self.handle_intent(intent, cx),
            _ => {}
        }
        None
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if let Some(intent) = IntentKind::of_key(key) {
            self.handle_intent(intent.by(self.controller().player()), cx);
            return None;
        }
        let message = match key {
            Key::Escape => return self.escape(cx),
            Key::Copy if !self.is_paused => return Some(self.copy()),
            Key::Pause if self.can_pause() => {
                self.is_paused = true;
                return None;
            }
            Key::Pause => Message::Resume,
            Key::Restart | Key::Undo => Message::TryAgain,
            Key::Hint => Message::Answer,
            Key::Shuffle => Message::Skip,
            _ => return None,
        };
        self.handle(message, cx)
    }

    fn advance(&mut self, elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let activity = self.activity(cx.world());
        if activity.is_clock_running && elapsed.is_long {
            self.is_paused = true;
        } else if activity.takes_keys {
            self.attempt.spend_time(elapsed.time.min(LONGEST_THOUGHT));
            // A move that was made in time counts, however long its verdict takes.
            if !self.attempt.awaits_verdict() {
                self.course.spend_time(elapsed.time);
            }
        }
        let was_clearing = self.stage() == Stage::Clearing;
        if let Some(progress) = self.attempt.advance(cx)
            && let Some(puzzle) = &self.puzzle
        {
            self.course.record(progress, puzzle, cx);
        }
        let now = cx.env.now.instant;
        if self.has_verdict_been_seen(now) && self.course.advances_by_itself() {
            return self.move_on(cx);
        }
        if was_clearing && self.stage() == Stage::Solved && !self.course.advances_by_itself() {
            self.attempt.controller.throw_confetti(now);
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        let now = world.env.now.instant;
        let verdict_ends = self.verdict_shown_until().filter(|&end| end > now);
        let mut clock_ticks = None;
        if self.activity(world).is_clock_running
            && let Some(left) = self.time_left()
        {
            let part_of_second = (left.as_millis() as u64 - 1) % 1000 + 1;
            clock_ticks = Some(now + Duration::from_millis(part_of_second));
        }
        let moments = [self.attempt.next_wake(), verdict_ends, clock_ticks];
        moments.into_iter().flatten().min()
    }

    fn activity(&self, world: World<'_>) -> Activity {
        let shows_board = !world.env.has_dialog() && !self.is_paused;
        let takes_keys = shows_board && self.stage() == Stage::Solving && !self.is_time_up();
        Activity {
            takes_keys,
            shares_keyboard: false,
            has_music: shows_board,
            scene: Some(self.scene),
            is_clock_running: takes_keys && self.time_left().is_some(),
            is_moving: self.controller().motion().is_moving(world.env.now.instant),
        }
    }

    fn keys(&self, _: World<'_>) -> Option<Vec<KeyHelp>> {
        let mut keys = KeyHelp::on_board();
        if self.time_left().is_some() {
            keys.push(KeyHelp::new("P", t!("help-pause")));
        } else {
            keys.push(KeyHelp::new("R", t!("puzzle-again")));
            keys.push(KeyHelp::new("H", t!("puzzle-answer")));
        }
        if self.course.can_skip() {
            keys.push(KeyHelp::new("X", t!("puzzle-skip")));
        }
        keys.push(KeyHelp::command("C", t!("puzzle-copy")));
        keys.extend(KeyHelp::everywhere());
        Some(keys)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.attempt.game)
    }

    fn pause(&mut self, _: &mut Context<'_>) {
        if self.can_pause() {
            self.is_paused = true;
        }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        cx.profile.put_game_away(&self.attempt.game, cx.outbox);
    }
}
