//! Stepping through a game, with what the solver found in it.

mod findings;
mod timeline;
mod view;

use super::controller::faces_taken;
use super::{Action, Activity, Context, Elapsed, Layers, Screen, Ui, World};
use crate::deal::Deal;
use crate::game::analysis::Analysis;
use crate::game::modes::{Imported, Trial};
use crate::game::{Game, History, NewGame};
use crate::jobs::Pending;
use crate::platform::skins::FaceChoice;
use crate::platform::sound::Cue;
use crate::rules::{Board, Pos, Taken};
use crate::solver::{Blunder, LastWinnable};
use crate::widgets::Key;
use crate::widgets::board::camera::{Camera, CameraInput};
use crate::widgets::board::intent::{Intent, IntentKind};
use crate::widgets::board::motion::{Flourish, Motion};
use std::cmp::Reverse;
use std::time::{Duration, Instant};

/// The time between two steps, while the review plays by itself.
const STEP_TIME: Duration = Duration::from_millis(650);
const PAUSES_MARKED: usize = 3;
const SHORTEST_MARKED_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    /// Shows the position after so many steps, or else the last.
    GoTo(usize),
    /// Goes so many steps forwards, or backwards if that is negative.
    Step(isize),
    PlayPause,
    /// Shows a solution, or goes back from one to the game.
    ToggleSolution,
    /// Begins a game on the position on show.
    PlayFromHere,
}

/// A game up to some position, and from there the solver's moves.
struct ShownSolution {
    history: History,
    /// The number of the player's own steps, after which the solver's begin.
    start: usize,
}

/// The screen that steps through a game or a solution. It changes neither.
pub struct Review {
    /// The game as it was played.
    played: History,
    place_in_series: u8,
    scene: u8,
    /// The solution that is on show in place of the game.
    solution: Option<ShownSolution>,
    /// The position on show, as a number of steps.
    at: usize,
    motion: Motion,
    camera: Camera,
    /// When the next step is due, while the review plays by itself.
    next_step_at: Option<Instant>,
    /// Whether the game underneath can go back to its last winnable move.
    can_go_back: bool,
    analysis: Option<Analysis>,
    analysing: Option<Pending<Analysis>>,
    /// Whether the longer analysis has been asked for.
    has_asked_deeper: bool,
    solving: Option<Pending<Option<LastWinnable>>>,
    /// When a deadlock was first lit. The other tiles fade only then, and not at each step.
    first_lit_at: Option<Instant>,
}

impl Review {
    /// Opens a game at its first position, and has the solver look for the move that lost it.
    pub fn open(game: &Game, can_go_back: bool, cx: &mut Context<'_>) -> Self {
        let mut review = Self::new(game, can_go_back);
        review.ask_for_analysis(cx.outbox);
        review
    }

    /// Plays a deal's solution from its first move.
    pub fn of_solution(deal: &Deal, cx: &mut Context<'_>) -> Self {
        let game = Game::new(0, Trial.into(), deal.board.clone());
        let mut review = Self::new(&game, false);
        review.show_solution(0, &deal.solution, cx.env.now.instant);
        review
    }

    fn new(game: &Game, can_go_back: bool) -> Self {
        Self {
            played: game.history().clone(),
            place_in_series: game.presentation().place_in_series(),
            scene: game.presentation().scene(game),
            solution: None,
            at: 0,
            motion: Motion::default(),
            camera: Camera::default(),
            next_step_at: None,
            can_go_back,
            analysis: None,
            analysing: None,
            has_asked_deeper: false,
            solving: None,
            first_lit_at: None,
        }
    }

    /// The number of steps that lead to the position on show.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The position on show.
    pub fn board(&self) -> &Board {
        &self.history().boards()[self.at]
    }

    /// The tiles of the deadlock that is on show.
    pub fn lit_cells(&self) -> &[Pos] {
        match &self.motion.spotlight {
            Some(spotlight) => &spotlight.cells,
            None => &[],
        }
    }

    /// The losing moves of the game, unless a solution is on show.
    pub fn blunders(&self) -> &[Blunder] {
        match &self.analysis {
            Some(analysis) if self.solution.is_none() => &analysis.blunders,
            _ => &[],
        }
    }

    /// The positions that the player looked at longest, unless a solution is on show.
    pub fn longest_pauses(&self) -> Vec<usize> {
        if self.solution.is_some() {
            return Vec::new();
        }
        let steps = self.played.steps();
        let mut positions: Vec<usize> = (0..steps.len()).collect();
        positions.retain(|&at| steps[at].pause >= SHORTEST_MARKED_PAUSE);
        positions.sort_by_key(|&at| Reverse(steps[at].pause));
        positions.truncate(PAUSES_MARKED);
        positions
    }

    /// The line of positions on show, which is the solution's or else the game's.
    fn history(&self) -> &History {
        match &self.solution {
            Some(solution) => &solution.history,
            None => &self.played,
        }
    }

    fn step_count(&self) -> usize {
        self.history().steps().len()
    }

    /// The step at which the solution on show starts.
    fn solution_start(&self) -> Option<usize> {
        self.solution.as_ref().map(|solution| solution.start)
    }

    /// The losing move that was played from the position on show.
    fn blunder_here(&self) -> Option<&Blunder> {
        self.blunders()
            .iter()
            .find(|blunder| blunder.index == self.at)
    }

    fn faces(&self, world: World<'_>) -> FaceChoice {
        world.faces_for(self.played.start(), self.place_in_series)
    }

    /// Any message stops the review from playing by itself, and only one can start it.
    fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        let was_playing = self.next_step_at.take().is_some();
        match message {
            Message::GoTo(to) => self.go_to(to, cx.world()),
            Message::Step(by) => self.go_to(self.at.saturating_add_signed(by), cx.world()),
            Message::PlayPause if was_playing => {}
            Message::PlayPause => self.start_playing(cx.env.now.instant),
            Message::ToggleSolution => self.toggle_solution(cx.outbox),
            Message::PlayFromHere => return self.play_from_here(),
        }
        self.light_deadlock(cx.env.now.instant);
        None
    }

    /// The board can only be looked at, so any intent but to zoom or pan is ignored.
    fn handle_intent(&mut self, intent: IntentKind, world: World<'_>) {
        let whole = view::whole_board(self, world.env);
        let input = match intent {
            IntentKind::Camera(input) => input,
            IntentKind::ZoomAtCursor(steps) => CameraInput::Zoom(steps, whole.area.center()),
            _ => return,
        };
        self.camera.update(input, whole);
    }

    /// Shows the position after so many steps. A single step forwards is animated.
    fn go_to(&mut self, to: usize, world: World<'_>) {
        let to = to.min(self.step_count());
        if to == self.at + 1 {
            self.step_forwards(world);
        } else {
            self.jump_to(to);
        }
    }

    fn jump_to(&mut self, to: usize) {
        self.at = to.min(self.step_count());
        self.motion = Motion::default();
    }

    /// Goes on by one step, and returns whether that took a pair.
    fn step_forwards(&mut self, world: World<'_>) -> bool {
        let step = self.at;
        let taken = self.taken_by_next_step();
        self.jump_to(step + 1);
        let Some(taken) = taken else {
            return false;
        };
        let faces = faces_taken(self.history(), step, &taken, &self.faces(world));
        self.motion.add_clear(
            world.env.now.instant,
            taken,
            faces,
            None,
            Flourish::default(),
        );
        true
    }

    /// What the next step takes from the board, unless it is a shuffle or there is none.
    fn taken_by_next_step(&self) -> Option<Taken> {
        let play = self.history().steps().get(self.at)?.play?;
        self.board().clone().take(play).ok()
    }

    /// Plays on by itself. From the last position, it begins again.
    fn start_playing(&mut self, now: Instant) {
        if self.at == self.step_count() {
            self.jump_to(self.solution_start().unwrap_or(0));
        }
        self.next_step_at = Some(now + STEP_TIME / 3);
    }

    /// Plays the step that is due. Playing stops at the end, and before a losing move.
    fn play_next_step(&mut self, cx: &mut Context<'_>) {
        let took_pair = self.step_forwards(cx.world());
        if took_pair {
            cx.outbox.sound(Cue::Clear { combo: 0 });
        }
        let goes_on = self.at < self.step_count() && self.blunder_here().is_none();
        self.next_step_at = goes_on.then_some(cx.env.now.instant + STEP_TIME);
    }

    fn play_from_here(&self) -> Option<Action> {
        if self.board().is_won() {
            return None;
        }
        let game = NewGame::written(Imported::default(), self.board().clone());
        Some(game.into())
    }
}

impl Screen for Review {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            super::Message::Review(message) => self.handle(message, cx),
            super::Message::Board(Intent { kind, .. }) => {
                self.handle_intent(kind, cx.world());
                None
            }
            _ => None,
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if let Some(intent) = IntentKind::of_key(key) {
            self.handle_intent(intent, cx.world());
            return None;
        }
        let message = match key {
            Key::Escape => return Some(Action::Back),
            Key::Copy => return Some(Action::copy_position(self.board(), self.history())),
            Key::Undo => Message::Step(-1),
            Key::Redo => Message::Step(1),
            Key::First => Message::GoTo(0),
            Key::Last => Message::GoTo(usize::MAX),
            Key::Pause => Message::PlayPause,
            _ => return None,
        };
        self.handle(message, cx)
    }

    fn advance(&mut self, _: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        let now = cx.env.now.instant;
        self.motion.drop_finished(now);
        self.collect_analysis(cx);
        self.collect_solution(now, cx.outbox);
        if self.next_step_at.is_some_and(|due| due <= now) {
            self.play_next_step(cx);
        }
        self.light_deadlock(now);
        None
    }

    fn next_wake(&self, _: World<'_>) -> Option<Instant> {
        [self.motion.next_end(), self.next_step_at]
            .into_iter()
            .flatten()
            .min()
    }

    fn activity(&self, world: World<'_>) -> Activity {
        Activity {
            is_moving: self.motion.is_moving(world.env.now.instant),
            scene: Some(self.scene),
            ..Activity::default()
        }
    }
}
