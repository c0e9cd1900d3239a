//! A match in play. The player has the first seat, and computers the others.

mod ending;
mod feedback;
pub mod menu;
pub mod replay;
mod seats;
mod view;

use super::play::Selection;
use super::shared::Effect;
use super::{Action, Activity, Elapsed, Layers, Screen, Shared, Ui, go};
use crate::game::{Category, Change, ModeResult, Outcome};
use crate::i18n::Phrase;
use crate::platform::sound::Cue;
use crate::rules::{Pair, Pos};
use crate::store::{Save, SavedMatch};
use crate::versus::{self, Match, Prop, Refusal, rivals};
use crate::widgets::Key;
use crate::widgets::board::CellInput;
use crate::widgets::board::motion::Motion;
use std::time::{Duration, Instant};

const COUNT_IN: Duration = Duration::from_secs(3);
/// From the last move until the result comes up.
const CARD_DELAY: Duration = Duration::from_millis(700);
/// How often the bar of the idle limit moves.
const TICK: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Cell(CellInput),
    Use(Prop),
    Pause,
    Resume,
    /// The board has no zoom.
    Nothing,
}

pub struct Versus {
    game: Match,
    selection: Selection,
    motion: Motion,
    is_paused: bool,
    /// What is left of the count before play begins or goes on.
    count_in: Duration,
    ended_at: Option<Instant>,
    /// The latest thing to say, with its icon and the time of the match.
    news: Option<(&'static str, Phrase, Duration)>,
}

/// The unfinished match, paused.
pub fn resume() -> Action {
    Action::Go(super::action::Link::to_any(|shared| {
        match shared.unfinished_match.clone() {
            Some(saved) => Box::new(Versus {
                is_paused: true,
                ..Versus::begin(saved.game, shared)
            }),
            None => Box::new(menu::Ladder::open(shared)),
        }
    }))
}

/// A new match against the rival of this rank, as the settings ask.
fn start(rank: u8, shared: &mut Shared) -> Option<Action> {
    let (count, has_props) = (shared.settings().rivals, shared.settings().has_props);
    let game = Match::new(rivals::setup(rank, count, has_props, shared.fresh_seed()))?;
    Some(go(move |shared| Versus::begin(game.clone(), shared)))
}

/// Enters a match in the records as it stands, and forgets it.
fn finish(game: &Match, shared: &mut Shared) {
    let (id, own) = (game.setup().seed, &game.seats()[0].game);
    let outcome = Outcome {
        id,
        category: Category::Versus,
        won: game.winner() == Some(0),
        date: shared.now.date(),
        time: game.time(),
        pairs: own.pairs_taken() as u32,
        helped: false,
        ranking: None,
        mode_result: game
            .setup()
            .rivals
            .iter()
            .max()
            .map(|rank| ModeResult::Rival(rank.saturating_add(1))),
    };
    shared.progress.enter(id, Change::Ended(outcome), None);
    shared.progress.save(Save::MatchOver(id));
    shared.unfinished_match = None;
}

impl Versus {
    pub fn begin(game: Match, shared: &mut Shared) -> Self {
        let selection = Selection::new(game.seats()[0].game.board());
        let versus = Self {
            game,
            selection,
            motion: Motion::default(),
            is_paused: false,
            count_in: COUNT_IN,
            ended_at: None,
            news: None,
        };
        versus.keep(true, shared);
        versus
    }

    pub fn state(&self) -> &Match {
        &self.game
    }

    fn own(&self) -> &versus::Seat {
        &self.game.seats()[0]
    }

    fn is_running(&self, shared: &Shared) -> bool {
        !self.is_paused && self.ended_at.is_none() && shared.notices.dialog().is_none()
    }

    fn keep(&self, on_screen: bool, shared: &mut Shared) {
        if self.ended_at.is_none() {
            let saved = SavedMatch {
                game: self.game.clone(),
                on_screen,
            };
            shared
                .effects
                .push(Effect::Save(Save::Match(saved.clone().into())));
            shared.unfinished_match = Some(saved);
        }
    }

    fn handle(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Pause => self.pause(shared),
            Message::Resume => (self.is_paused, self.count_in) = (false, COUNT_IN),
            _ if !self.is_running(shared) || !self.count_in.is_zero() => {}
            Message::Use(prop) => self.act(versus::Action::Use(prop), shared),
            Message::Cell(CellInput::Press(pos)) => {
                shared.shows_cursor = false;
                self.press(pos, shared);
            }
            Message::Cell(CellInput::Drag(from, to)) if self.selection.picked == Some(from) => {
                self.press(to, shared)
            }
            Message::Cell(_) | Message::Nothing => {}
        }
    }

    fn press(&mut self, pos: Pos, shared: &mut Shared) {
        if self.own().game.board().kind(pos).is_none() {
            return;
        } else if self.own().suffers(Prop::Rope, self.game.time()).is_some() {
            return shared.effects.sound(Cue::Refusal);
        }
        self.motion.settle();
        self.selection.cursor = pos;
        shared
            .effects
            .push(Effect::Pan(view::geometry(self, shared).pan(pos)));
        match self.selection.picked.replace(pos) {
            Some(first) if first != pos => {
                return self.act(versus::Action::Take(Pair(first, pos).into()), shared);
            }
            Some(_) => self.selection.clear(),
            None => {}
        }
        shared.effects.sound(Cue::Select);
    }

    fn act(&mut self, action: versus::Action, shared: &mut Shared) {
        match (self.game.apply(0, action), action) {
            (Ok(events), _) => return self.follow(events, shared),
            (Err(Refusal::Pair(error)), versus::Action::Take(play)) => {
                self.motion.refusal = Some((shared.now.instant, play.pair, error));
                shared.say(|_| error.into());
            }
            (Err(Refusal::NotNow), _) => return,
            (Err(refusal), _) => self.news = Some(("warning", refusal.into(), self.game.time())),
        }
        shared.effects.sound(Cue::Refusal);
    }
}

impl Screen for Versus {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        view::view(ui, self)
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        match message {
            super::Message::Versus(message) => self.handle(message, shared),
            super::Message::VersusMenu(menu::Message::Start(rank)) if self.ended_at.is_some() => {
                return start(rank, shared);
            }
            _ => {}
        }
        None
    }

    fn press_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        let (board, is_playing) = (
            self.game.seats()[0].game.board(),
            self.activity(shared).takes_keys && self.count_in.is_zero(),
        );
        shared.shows_cursor |= matches!(key, Key::Arrow(_) | Key::Tab { .. } | Key::Pick);
        match key {
            Key::Escape if self.ended_at.is_some() => {
                return Some(super::menu(Category::Versus, None));
            }
            Key::Escape if is_playing && self.selection.picked.is_some() => self.selection.clear(),
            Key::Escape | Key::Pause => self.handle(
                if self.is_paused {
                    Message::Resume
                } else {
                    Message::Pause
                },
                shared,
            ),
            _ if !is_playing => {}
            Key::Arrow(way) => self
                .selection
                .move_cursor(board, view::geometry(self, shared).on_board(way)),
            Key::Tab { backwards }
                if self
                    .own()
                    .suffers(Prop::Blindfold, self.game.time())
                    .is_none() =>
            {
                self.selection.cursor_to_twin(board, backwards)
            }
            Key::Pick => self.press(self.selection.cursor, shared),
            Key::Digit(digit) => self.handle(
                Message::Use(*Prop::ALL.get(usize::from(digit).checked_sub(1)?)?),
                shared,
            ),
            _ => {}
        }
        None
    }

    fn advance(&mut self, elapsed: Elapsed, shared: &mut Shared) -> Option<Action> {
        self.motion.drop_finished(shared.now.instant);
        if self.is_running(shared) && elapsed.is_long {
            self.pause(shared);
        } else if self.is_running(shared) {
            self.pass(elapsed.time, shared);
        }
        None
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        let (now, time) = (shared.now.instant, self.game.time());
        let next = rivals::next_action(&self.game, None)
            .map(|action| action.0)
            .into_iter()
            .chain(self.game.next_due().map(|due| due.0));
        let wait = if self.count_in.is_zero() {
            next.map(|at| at.saturating_sub(time))
                .fold(TICK, Duration::min)
        } else {
            TICK.min(self.count_in)
        };
        let card = self
            .ended_at
            .map(|at| at + CARD_DELAY)
            .filter(|&due| due > now);
        [
            self.is_running(shared)
                .then(|| now + wait.max(Duration::from_millis(1))),
            card,
            self.motion.next_end(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn activity(&self, shared: &Shared) -> Activity {
        let (is_running, scene) = (
            self.is_running(shared),
            self.game.setup().rivals.first().map(|rank| rank % 8 + 1),
        );
        let is_moving = self.motion.is_moving(shared.now.instant);
        Activity {
            takes_keys: is_running,
            shows_board: is_running,
            has_music: !self.is_paused,
            scene,
            is_clock_running: is_running,
            is_moving,
        }
    }

    fn pause(&mut self, shared: &mut Shared) {
        if self.ended_at.is_none() {
            (self.is_paused, self.motion) = (true, Motion::default());
            self.keep(true, shared);
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.keep(false, shared);
    }
}
