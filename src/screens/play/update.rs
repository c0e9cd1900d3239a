//! What the player can do in a game. A button and its key end in the same [`Message`].

use super::{Advice, Phase, Play};
use crate::challenge::{self, Outgoing};
use crate::game::modes::{Offer, race};
use crate::game::{Command, Finish, NewGame};
use crate::i18n::{Phrase, t};
use crate::screens::controller::BoardRequest;
use crate::screens::{self, Action, Consent, Context, Question, Route, Screen, sending};
use crate::widgets::board::intent::{Intent, IntentKind};
use jiff::civil::Date;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Hint,
    Shuffle,
    Undo,
    Redo,
    /// Takes the game back to its last winnable move.
    GoBack,
    Restart,
    Pause,
    Resume,
    /// Plays on after the time has run out.
    Overtime,
    /// Leaves out the rest of a lesson.
    Skip,
    Review,
    /// Copies the won game as a challenge for a friend.
    Challenge,
}

impl Play {
    /// Whether a message would do anything now. Buttons and keys both ask, so they cannot disagree.
    pub fn allows(&self, message: Message) -> bool {
        let game = &self.game;
        let phase = self.phase();
        let is_open = matches!(phase, Phase::Playing | Phase::Stuck);
        match message {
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
            Message::Skip => true,
            Message::Challenge => challenge::is_possible(game),
            Message::Review => match phase {
                Phase::Stuck => game.can_undo(),
                Phase::Ended => game.history().can_undo(),
                Phase::Playing | Phase::Paused => false,
            },
        }
    }

    /// The message for a button, which is disabled without one.
    pub(super) fn when_allowed(&self, message: Message) -> Option<screens::Message> {
        self.allows(message).then(|| message.into())
    }

    /// What a button does that takes up an offer of the game's mode.
    pub(super) fn accept(&self, offer: Offer) -> Action {
        Action::accept(offer, &self.game)
    }

    pub(super) fn handle_intent(&mut self, intent: Intent, cx: &mut Context<'_>) {
        if self.phase() != Phase::Playing && !intent.kind.is_camera() {
            return;
        }
        // Enter straight after H takes the hint, though that is still on its way.
        if intent.kind == IntentKind::PressCursor && self.advisor.is_hint_coming() {
            self.advisor.take_hint_when_it_comes();
            return;
        }
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        match controller.handle(intent, &in_play, outbox) {
            Some(BoardRequest::StartClock) => self.start_clock(cx),
            Some(BoardRequest::Take(play)) => self.take(play, cx),
            Some(BoardRequest::ReadGame) => self.read_game(cx),
            None => {}
        }
    }

    pub(super) fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        if !self.allows(message) {
            return None;
        }
        match message {
            Message::Hint => self.ask_for_hint(cx),
            Message::Shuffle => {
                self.start_clock(cx);
                self.advisor.ask_shuffle(&self.game, cx.outbox);
            }
            Message::GoBack => self.advisor.ask_way_back(&self.game, cx.outbox),
            Message::Undo => self.undo_or_redo(Command::Undo, cx),
            Message::Redo => self.undo_or_redo(Command::Redo, cx),
            Message::Pause => self.pause(cx),
            Message::Resume => {
                self.is_paused = false;
                if race::is_under_cover(&self.game) {
                    self.start_clock(cx);
                }
            }
            Message::Overtime => self.apply_or_explain(Command::Overtime, cx),
            Message::Restart => return Some(self.restart(cx.env.now.date())),
            Message::Skip => return self.skip(cx),
            Message::Challenge => {
                return sending::send(Outgoing::of(&self.game, cx.world().shapes()), cx);
            }
            Message::Review => return Some(self.review(cx)),
        }
        None
    }

    fn ask_for_hint(&mut self, cx: &mut Context<'_>) {
        self.start_clock(cx);
        if let Some(hint) = self.advisor.hint() {
            let (controller, in_play) = self.controller_and_board(cx.world());
            controller.point_at(hint.pair, &in_play);
        } else {
            let picked = self.selection().picked;
            self.advisor.ask_hint(&self.game, picked, cx.outbox);
        }
    }

    fn undo_or_redo(&mut self, command: Command, cx: &mut Context<'_>) {
        match self.apply(command, cx) {
            Ok(()) => self.coach(cx),
            Err(refusal) => cx.outbox.reply(refusal),
        }
    }

    fn skip(&self, cx: &mut Context<'_>) -> Option<Action> {
        let offer = self.game.presentation().skip(cx.profile.records())?;
        cx.profile
            .finish_game(&self.game, cx.env.now.date(), cx.outbox);
        Some(self.accept(offer))
    }

    /// A review tells what the solver knows, so in an unfinished game it counts as help.
    fn review(&mut self, cx: &mut Context<'_>) -> Action {
        self.advisor.forget_position();
        self.count_as_help(cx);
        Action::Push(Route::Review {
            game: Box::new(self.game.clone()),
            can_go_back: self.allows(Message::GoBack),
        })
    }

    /// Starts the same board again, or a new run. It asks first if that would cost anything.
    fn restart(&self, today: Date) -> Action {
        let game = &self.game;
        let new_run = game.presentation().new_run();
        let is_run = new_run.is_some();
        let again = new_run.unwrap_or_else(|| NewGame::retry(game));
        let consent = Consent {
            to_replace: Some(game.id),
            to_rehearse: true,
        };
        let start = Action::Start(Box::new(again), consent);

        let loses_progress = game.has_progress() && game.rules().category().is_some();
        let spends_first_try = game.is_ranked() && !is_run;
        let is_costly = game.is_unfinished() && (loses_progress || spends_first_try);
        // On a stuck board, the card that offers a retry has asked already.
        let has_been_asked = game.is_stuck() && game.can_undo();
        if !is_costly || has_been_asked {
            return start;
        }
        Action::from(Question {
            title: t!("ask-restart"),
            lines: if is_run {
                vec![t!("ask-restart-run")]
            } else {
                self.costs_of_retry(today)
            },
            no: t!("ask-keep"),
            if_no: None,
            yes: t!("ask-restart-yes"),
            yes_icon: "restart",
            if_yes: start.into(),
        })
    }

    fn costs_of_retry(&self, today: Date) -> Vec<Phrase> {
        let mut costs = Vec::new();
        if self.game.is_lost_if_given_up(today) {
            costs.push(t!("ask-counts-as-lost"));
        }
        costs.push(t!("ask-restart-note"));
        if self.game.is_ranked() {
            costs.push(t!("ask-second-try"));
        }
        costs
    }
}
