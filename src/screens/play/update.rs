//! What the player can do in play, by mouse or by key.

use super::{Advice, Phase, Play};
use crate::challenge;
use crate::game::modes::Offer;
use crate::game::{Command, Finish, NewGame};
use crate::i18n::t;
use crate::platform::sound::Cue;
use crate::rules::{Mark, Mechanic, Pair, PairError, Pos};
use crate::screens::editor::Editor;
use crate::screens::postcard::Postcard;
use crate::screens::review::Review;
use crate::screens::shared::{Dialog, Effect, Question};
use crate::screens::{Action, Consent, Screen, Shared, go, menu, push};
use crate::widgets::Key;
use crate::widgets::art::marks::{Burst, Piece};
use crate::widgets::board::CellInput;
use crate::widgets::board::camera::CameraInput;
use crate::widgets::controls::keys::Topic;
use std::time::Duration;

/// A second click on a tile within this time does not let go of it.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Cell(CellInput),
    Camera(CameraInput),
    Hint,
    Shuffle,
    Undo,
    Redo,
    /// To the last winnable move.
    GoBack,
    Restart,
    Pause,
    Resume,
    /// Play on after the time has run out.
    Overtime,
    Skip,
    Review,
    Challenge,
}

impl Play {
    /// Buttons are enabled by this and keys obey it, so the two cannot disagree.
    pub fn allows(&self, message: Message) -> bool {
        let (game, phase) = (&self.game, self.phase());
        let is_open = matches!(phase, Phase::Playing | Phase::Stuck);
        match message {
            Message::Cell(_) => phase == Phase::Playing,
            // A hint that is still showing has been paid for.
            Message::Hint => {
                phase == Phase::Playing && (game.can_hint() || self.advisor.hint().is_some())
            }
            Message::Shuffle => {
                is_open && game.can_shuffle() && self.advice() != Some(Advice::NoShuffle)
            }
            Message::Undo | Message::GoBack => is_open && game.can_undo(),
            Message::Redo => is_open && game.can_redo(),
            Message::Restart => game.has_started() || game.has_progress(),
            Message::Pause => is_open,
            Message::Resume => phase == Phase::Paused,
            Message::Overtime => game.finish() == Some(Finish::TimeUp) && game.allows_overtime(),
            Message::Skip | Message::Camera(_) => true,
            Message::Challenge => challenge::is_possible(game),
            Message::Review => match phase {
                Phase::Stuck => game.can_undo(),
                Phase::Ended => game.history().can_undo(),
                Phase::Playing | Phase::Paused => false,
            },
        }
    }

    /// The message for a button, which is disabled without one.
    pub(super) fn when_allowed(&self, message: Message) -> Option<crate::screens::Message> {
        self.allows(message).then(|| message.into())
    }

    /// What a button does that takes up an offer of the game's mode.
    pub(super) fn accept(&self, offer: Offer) -> Action {
        match offer {
            Offer::Play { game, .. } => (*game).into(),
            Offer::Menu { category, .. } => menu(category, Some(&self.game)),
            Offer::Postcard(chapter) => go(move |_| Postcard::at_chapters_end(chapter)),
            Offer::Editor => go(Editor::open),
            Offer::Copy { text, .. } => Action::Copy(text),
        }
    }

    pub(super) fn handle(&mut self, message: Message, shared: &mut Shared) -> Option<Action> {
        if !self.allows(message) {
            return None;
        }
        if matches!(
            message,
            Message::Hint | Message::Shuffle | Message::Cell(CellInput::ShowTwins(_))
        ) {
            _ = self.apply(Command::Start, shared);
        }
        match message {
            Message::Cell(input) => self.point(input, shared),
            Message::Camera(input) => self.camera.update(input, self.whole_board(shared)),
            Message::Hint => match self.advisor.hint() {
                Some(hint) => {
                    self.selection.cursor = hint.pair.0;
                    self.reveal(hint.pair, shared);
                }
                None => {
                    self.advisor
                        .ask_hint(&self.game, self.selection.picked, &mut shared.effects)
                }
            },
            Message::Shuffle => {
                self.advisor
                    .ask_shuffle(&self.game, shared.fresh_seed(), &mut shared.effects)
            }
            Message::GoBack => self.advisor.ask_way_back(&self.game, &mut shared.effects),
            Message::Undo | Message::Redo => {
                let step = if message == Message::Undo {
                    Command::Undo
                } else {
                    Command::Redo
                };
                self.apply(step, shared)
                    .map_err(|refusal| shared.notices.reply(refusal))
                    .ok()?;
                self.coach(shared);
            }
            Message::Restart => return self.restart(shared),
            Message::Pause => self.pause(shared),
            Message::Resume => self.is_paused = false,
            Message::Overtime => self.apply(Command::Overtime, shared).ok()?,
            Message::Skip => {
                let offer = self.game.presentation().skip(shared.records())?;
                shared.progress.finish(&self.game, shared.now.date());
                return Some(self.accept(offer));
            }
            Message::Challenge => {
                let message = challenge::message(&self.game, &shared.settings().player_name);
                return message
                    .map(Action::Copy)
                    .map_err(|error| shared.notices.reply(error))
                    .ok();
            }
            Message::Review => {
                self.advisor.forget_position();
                self.count_as_help(shared);
                let (game, can_go_back) = (self.game.clone(), self.allows(Message::GoBack));
                return Some(push(move |shared| Review::open(&game, can_go_back, shared)));
            }
        }
        None
    }

    pub(super) fn handle_key(&mut self, key: Key, shared: &mut Shared) -> Option<Action> {
        let (phase, board) = (self.phase(), self.game.board());
        shared.shows_cursor |= phase == Phase::Playing
            && matches!(key, Key::Arrow(_) | Key::Tab { .. } | Key::Pick | Key::Hint);
        let message = match (key, phase) {
            (Key::Arrow(_) | Key::Tab { .. }, Phase::Playing) => {
                match key {
                    _ if self.selection.cursor_to_other_way() => {}
                    Key::Arrow(direction) => self
                        .selection
                        .move_cursor(board, self.geometry(shared).on_board(direction)),
                    _ => self
                        .selection
                        .cursor_to_twin(board, key == Key::Tab { backwards: true }),
                }
                self.reveal(Pair(self.selection.cursor, self.selection.cursor), shared);
                return None;
            }
            (Key::Read(topic), Phase::Playing | Phase::Stuck) => {
                shared.say(|shared| self.read(topic, shared));
                return None;
            }
            (Key::Zoom(steps), _) => {
                let view = self.geometry(shared);
                let cursor = Some(view.centre(self.selection.cursor))
                    .filter(|&at| shared.shows_cursor && view.area.contains(at));
                Message::Camera(CameraInput::Zoom(
                    steps,
                    cursor.unwrap_or(view.area.center()),
                ))
            }
            (Key::ResetZoom, _) => Message::Camera(CameraInput::Reset),
            (Key::Pick, Phase::Playing) => {
                self.pick(shared);
                return None;
            }
            (Key::Escape, Phase::Playing) if !self.selection.is_empty() => {
                self.selection.clear();
                shared.say(|_| t!("say-let-go"));
                return None;
            }
            (Key::Escape, Phase::Ended) => {
                return Some(
                    self.game
                        .presentation()
                        .way_back()
                        .map_or(Action::Back, |offer| self.accept(offer)),
                );
            }
            (Key::Escape | Key::Pause, Phase::Paused) => Message::Resume,
            (Key::Escape | Key::Pause, _) => Message::Pause,
            (Key::Copy, Phase::Paused) => return None,
            (Key::Copy, _) => {
                return Some(crate::screens::review::copy(board, self.game.history()));
            }
            (Key::Twins, _) => {
                shared.say(|shared| self.read(Topic::Tile, shared));
                Message::Cell(CellInput::ShowTwins(
                    self.selection.picked.unwrap_or(self.selection.cursor),
                ))
            }
            (Key::Challenge, _) => Message::Challenge,
            (Key::Hint, _) => Message::Hint,
            (Key::Shuffle, _) => Message::Shuffle,
            (Key::Undo, _) => Message::Undo,
            (Key::Redo, _) => Message::Redo,
            (Key::GoBack, _) => Message::GoBack,
            (Key::Restart, _) => Message::Restart,
            _ => return None,
        };
        self.handle(message, shared)
    }

    /// What a mouse or a finger has done.
    fn point(&mut self, input: CellInput, shared: &mut Shared) {
        let (board, now, selection) = (self.game.board(), shared.now.instant, &mut self.selection);
        // Once tiles have moved, the press was on a tile that is no longer there.
        let held = selection.pressed.map(|(pos, _)| pos);

        match input {
            CellInput::Press(pos) => {
                let last = selection.pressed.replace((pos, now));
                let is_double =
                    last.is_some_and(|(same, at)| same == pos && now - at < DOUBLE_CLICK);
                shared.shows_cursor = false;
                selection.cursor = if board.size().contains(pos) {
                    pos
                } else {
                    selection.cursor
                };
                if !(is_double && selection.picked == Some(pos)) {
                    self.press(pos, shared);
                }
            }
            CellInput::ShowTwins(pos) => {
                selection.twins = selection
                    .face_in_sight(board, pos)
                    .filter(|&kind| Some(kind) != selection.twins)
            }
            CellInput::Hold(pos) if held == Some(pos) => {
                selection.twins = selection.face_in_sight(board, pos)
            }
            CellInput::Drag(from, to)
                if held == Some(from) && board.kind(to) == board.kind(from) =>
            {
                self.join(Pair(from, to), shared)
            }
            CellInput::Hold(_) | CellInput::Drag(..) => {}
        }
    }

    /// Space or Enter.
    fn pick(&mut self, shared: &mut Shared) {
        let cursor = self.selection.cursor;
        match (
            self.advisor
                .hint()
                .filter(|hint| hint.pair.contains(cursor) && self.selection.ways.is_empty()),
            &mut self.advisor.takes_hint,
        ) {
            (_, Some(take)) => *take = true,
            (Some(hint), None) => self.take(hint, shared),
            (None, None) => self.press(cursor, shared),
        }
    }

    fn press(&mut self, pos: Pos, shared: &mut Shared) {
        shared
            .effects
            .push(Effect::Pan(self.geometry(shared).pan(pos)));
        let ways = std::mem::take(&mut self.selection.ways);
        if let Some(&(_, way)) = ways.iter().find(|way| way.0 == pos) {
            return self.take(way, shared);
        } else if !ways.is_empty() {
            self.selection.clear();
        }
        let (kind, is_veiled) = (
            self.game.board().pick(pos),
            self.game.board().mark(pos) == Some(Mark::Veil),
        );
        self.motion.settle();
        self.selection.twins.take_if(|twins| Ok(*twins) != kind);
        match kind {
            Ok(_) => _ = self.apply(Command::Start, shared),
            Err(PairError::NotTwoTiles) => return,
            Err(error) => return self.show_refusal(Pair(pos, pos), error, shared),
        }
        match self.selection.picked.replace(pos) {
            Some(first) if first == pos => {
                self.selection.clear();
                shared.say(|_| t!("say-let-go"));
            }
            Some(first) => return self.join(Pair(first, pos), shared),
            None => shared.say(|shared| t!("say-picked", tile = self.spoken_cell(pos, shared))),
        }
        if is_veiled && self.selection.picked.is_some() {
            self.motion.bursts.push(Burst {
                at: shared.now.instant,
                pos,
                piece: Piece::Mark(Mark::Veil),
            });
            return shared.effects.sound(Cue::Special(Mechanic::Veil));
        }
        shared.effects.sound(Cue::Select);
    }

    /// The same board from the start, or a new run. It asks first if that would cost anything.
    fn restart(&self, shared: &mut Shared) -> Option<Action> {
        let (game, run) = (&self.game, self.game.presentation().new_run());
        let counts_as_lost = game.is_lost_if_given_up(shared.now.date());
        let spends_first_try = game.is_ranked() && run.is_none();
        let lines = match run {
            Some(_) => vec![t!("ask-restart-run")],
            None => Vec::from_iter(
                [
                    counts_as_lost.then(|| t!("ask-counts-as-lost")),
                    Some(t!("ask-restart-note")),
                    spends_first_try.then(|| t!("ask-second-try")),
                ]
                .into_iter()
                .flatten(),
            ),
        };
        let again = run.unwrap_or_else(|| NewGame::retry(game));
        let start = Action::Start(
            again.into(),
            Consent {
                to_replace: Some(game.id),
                to_rehearse: true,
            },
        );
        // On a stuck board, the card that offers a retry has asked already.
        let has_asked = game.is_stuck() && game.can_undo();
        let is_costly =
            game.has_progress() && game.rules().category().is_some() || spends_first_try;
        if !game.is_unfinished() || has_asked || !is_costly {
            return Some(start);
        }
        let (title, no, yes) = (
            t!("ask-restart"),
            t!("ask-keep"),
            ("restart", t!("ask-restart-yes")),
        );
        shared.notices.show(Dialog::Question(Question {
            title,
            lines,
            no,
            yes,
            if_yes: start.into(),
        }));
        None
    }
}
