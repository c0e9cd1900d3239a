//! Stepping through a game, with what the solver found in it.

mod analysis;
mod view;

pub use analysis::{Analysis, latest_winnable};

use super::{Action, Activity, Elapsed, Layers, Screen, Shared, Ui};
use crate::deal::Deal;
use crate::game::modes::{Imported, Trial};
use crate::game::{Game, History, NewGame};
use crate::i18n::t;
use crate::jobs::Pending;
use crate::platform::skins::FaceChoice;
use crate::platform::sound::Cue;
use crate::rules::{Board, Kind, Pair, Taken};
use crate::solver::{Blunder, LastWinnable};
use crate::widgets::Key;
use crate::widgets::board::camera::{Camera, CameraInput};
use crate::widgets::board::motion::Motion;
use std::time::{Duration, Instant};

const STEP_TIME: Duration = Duration::from_millis(650);
const PAUSES_MARKED: usize = 3;
const SHORTEST_MARKED_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Camera(CameraInput),
    /// To the position after so many steps, or to the last.
    GoTo(usize),
    Step(isize),
    PlayPause,
    /// Show a solution, or go back from one to the game.
    ToggleSolution,
    PlayFromHere,
}

pub struct Review {
    game: History,
    place_in_series: u8,
    scene: u8,
    /// The game up to some position, and then the solver's moves, which start at the number given.
    solution: Option<(History, usize)>,
    /// The position on show, as a number of steps.
    at: usize,
    analysis: Option<Analysis>,
    motion: Motion,
    camera: Camera,
    /// Set while it plays by itself.
    next_step: Option<Instant>,
    /// Whether the game underneath can go back to its last winnable move.
    can_go_back: bool,
    analysing: Option<Pending<Analysis>>,
    /// Whether the longer analysis has been asked for.
    is_deep: bool,
    solving: Option<Pending<Option<LastWinnable>>>,
}

/// A board with no tile is not board text, so a won game gives the board that it began as.
pub fn copy(board: &Board, history: &History) -> Action {
    Action::Copy(
        if board.is_won() {
            history.start()
        } else {
            board
        }
        .to_string()
        .into(),
    )
}

/// What the two tiles showed that went in a step of a game.
pub fn faces_taken(history: &History, step: usize, taken: &Taken, faces: &FaceChoice) -> [Kind; 2] {
    let (Pair(a, b), size) = (taken.path.ends(), history.start().size());
    [a, b].map(|pos| faces.face_of(taken.kind, history.copies(step)[size.index(pos)]))
}

impl Review {
    pub fn open(game: &Game, can_go_back: bool, shared: &mut Shared) -> Self {
        let history = game.history().clone();
        Self {
            game: history.clone(),
            place_in_series: game.presentation().place_in_series(),
            scene: game.presentation().scene(game),
            solution: None,
            at: 0,
            analysis: None,
            motion: Motion::default(),
            camera: Camera::default(),
            next_step: None,
            can_go_back,
            analysing: Some(
                shared
                    .effects
                    .solve(move |limits| Analysis::of(&history, &limits.at_once())),
            ),
            is_deep: false,
            solving: None,
        }
    }

    /// Plays a solution from its first move.
    pub fn of_solution(deal: &Deal, shared: &mut Shared) -> Self {
        let mut review = Self::open(
            &Game::new(0, Trial.into(), deal.board.clone()),
            false,
            shared,
        );
        review.analysing = None;
        review.show_solution(
            LastWinnable {
                index: 0,
                solution: deal.solution.clone(),
                next_is_lost: false,
            },
            shared.now.instant,
        );
        review
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn board(&self) -> &Board {
        &self.history().boards()[self.at]
    }

    /// The losing moves of the game, unless a solution is on show.
    pub fn blunders(&self) -> &[Blunder] {
        let analysis = self.analysis.as_ref().filter(|_| self.solution.is_none());
        analysis.map_or(&[], |analysis| &analysis.blunders)
    }

    /// The positions that the player looked at longest.
    pub fn longest_pauses(&self) -> Vec<usize> {
        let steps = if self.solution.is_some() {
            &[]
        } else {
            self.game.steps()
        };
        let mut long: Vec<usize> = (0..steps.len())
            .filter(|&at| steps[at].pause >= SHORTEST_MARKED_PAUSE)
            .collect();
        long.sort_by_key(|&at| std::cmp::Reverse(steps[at].pause));
        long.truncate(PAUSES_MARKED);
        long
    }

    fn history(&self) -> &History {
        self.solution
            .as_ref()
            .map_or(&self.game, |(history, _)| history)
    }

    /// The step at which the solution on show starts.
    fn solution_start(&self) -> Option<usize> {
        self.solution.as_ref().map(|&(_, start)| start)
    }

    /// Returns whether that took a pair.
    fn go_to(&mut self, to: usize, shared: &Shared) -> bool {
        let (from, steps) = (self.at, self.history().steps());
        let to = to.min(steps.len());
        let pair = steps
            .get(from)
            .filter(|_| to == from + 1)
            .and_then(|step| step.play);
        let taken = pair.and_then(|pair| self.board().clone().take(pair).ok());
        (self.at, self.motion) = (to, Motion::default());
        let Some(taken) = taken else { return false };
        let faces = faces_taken(
            self.history(),
            from,
            &taken,
            &shared.faces_for(self.game.start(), self.place_in_series),
        );
        self.motion
            .add_clear(shared.now.instant, taken, faces, None, Default::default());
        true
    }

    fn toggle_solution(&mut self, shared: &mut Shared) {
        if let Some((_, start)) = self.solution.take() {
            (self.at, self.motion) = (start, Motion::default());
            return;
        }
        let mut so_far = self.game.clone();
        // With nothing left to solve, the whole board is.
        so_far.go_to(if self.board().is_won() { 0 } else { self.at });
        // The analysis may have searched for longer.
        let mut known = self
            .analysis
            .iter()
            .flat_map(|analysis| &analysis.turning_points);
        let known = known
            .rfind(|found| found.index <= so_far.steps().len())
            .cloned();
        self.solving = Some(shared.effects.solve(move |limits| {
            let found = latest_winnable(&so_far, &limits.at_once());
            known
                .into_iter()
                .chain(found)
                .max_by_key(|found| found.index)
        }));
    }

    fn show_analysis(&mut self, analysis: Analysis) {
        let is_untouched = self.at == 0 && self.next_step.is_none() && self.solution.is_none();
        if let Some(blunder) = analysis.blunders.last().filter(|_| is_untouched) {
            self.at = blunder.index;
        }
        self.analysis = Some(analysis);
    }

    fn show_solution(
        &mut self,
        LastWinnable {
            index, solution, ..
        }: LastWinnable,
        now: Instant,
    ) {
        let mut history = self.game.clone();
        history.go_to(index);
        if solution
            .into_iter()
            .all(|pair| history.take(pair, Duration::ZERO).is_ok())
        {
            (self.solution, self.at, self.motion) =
                (Some((history, index)), index, Motion::default());
            self.next_step = Some(now + STEP_TIME);
        }
    }
}

impl Screen for Review {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Review(message) = message else {
            return None;
        };
        let (now, next_step) = (shared.now.instant, self.next_step.take());
        match message {
            Message::Camera(input) => {
                self.camera.update(input, view::whole_board(self, shared));
                self.next_step = next_step;
            }
            Message::GoTo(to) => _ = self.go_to(to, shared),
            Message::Step(by) => _ = self.go_to(self.at.saturating_add_signed(by), shared),
            Message::PlayPause if next_step.is_some() => {}
            Message::PlayPause => {
                if self.at == self.history().steps().len() {
                    self.go_to(self.solution_start().unwrap_or(0), shared);
                }
                self.next_step = Some(now + STEP_TIME / 3);
            }
            Message::PlayFromHere if self.board().is_won() => {}
            Message::PlayFromHere => {
                return Some(NewGame::written(Imported::default(), self.board().clone()).into());
            }
            Message::ToggleSolution => self.toggle_solution(shared),
        }
        None
    }

    fn press_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        let message = match key {
            Key::Escape => return Some(Action::Back),
            Key::Copy => return Some(copy(self.board(), self.history())),
            Key::Zoom(steps) => Message::Camera(CameraInput::Zoom(
                steps,
                view::whole_board(self, shared).area.center(),
            )),
            Key::ResetZoom => Message::Camera(CameraInput::Reset),
            Key::Undo => Message::Step(-1),
            Key::Redo => Message::Step(1),
            Key::First => Message::GoTo(0),
            Key::Last => Message::GoTo(usize::MAX),
            Key::Pause => Message::PlayPause,
            _ => return None,
        };
        self.update(message.into(), shared)
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        let now = shared.now.instant;
        self.motion.drop_finished(now);
        if let Some(analysis) = shared.notices.answer(&mut self.analysing) {
            if !analysis.is_decided && !std::mem::replace(&mut self.is_deep, true) {
                let game = self.game.clone();
                self.analysing = Some(
                    shared
                        .effects
                        .ponder(move |limits| Analysis::of(&game, limits)),
                );
            }
            self.show_analysis(analysis);
        }
        match shared.notices.answer(&mut self.solving) {
            Some(Some(found)) => self.show_solution(found, now),
            Some(None) => shared.notices.reply(t!("toast-no-solution")),
            None => {}
        }
        if self.next_step.is_some_and(|due| due <= now) {
            if self.go_to(self.at + 1, shared) {
                shared.effects.sound(Cue::Clear { combo: 0 });
            }
            let is_at_blunder = self
                .blunders()
                .iter()
                .any(|blunder| blunder.index == self.at);
            let goes_on = self.at < self.history().steps().len() && !is_at_blunder;
            self.next_step = goes_on.then_some(now + STEP_TIME);
        }
        None
    }

    fn next_wake(&self, _: &Shared) -> Option<Instant> {
        self.motion
            .next_end()
            .into_iter()
            .chain(self.next_step)
            .min()
    }

    fn activity(&self, shared: &Shared) -> Activity {
        Activity {
            is_moving: self.motion.is_moving(shared.now.instant),
            scene: Some(self.scene),
            ..Activity::default()
        }
    }
}
