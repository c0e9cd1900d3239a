//! Carries out what screens ask for: going somewhere, asking a question, starting a game.

use super::start::{StartStage, Starter};
use super::{App, router};
use crate::game::NewGame;
use crate::i18n::{Phrase, t};
use crate::outbox::Effect;
use crate::screens::help::{HelpCard, KeyHelp};
use crate::screens::{Action, Consent, Dialog, Message, Parcel, Question, Route};

impl App {
    /// Handles the message of a control. While a dialog is up, the screen under it gets none.
    pub(super) fn press_control(&mut self, message: Message) {
        self.state.env.has_been_used = true;
        let is_for_screen = !matches!(message, Message::Action(_));
        if is_for_screen && self.env().has_dialog() {
            return;
        }
        self.deliver(message);
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Go(route) => self.go(route),
            Action::GoWith(route, parcel) => {
                self.go(route);
                self.hand_over(parcel);
            }
            Action::Push(route) => self.push(route),
            Action::PushWith(route, parcel) => {
                self.pause();
                self.push(route);
                self.hand_over(parcel);
            }
            Action::Replace(route) => {
                self.stop_waiting();
                self.state.lend(|cx| self.screen.close(cx));
                self.screen = self.state.lend(|cx| router::open(route, cx));
            }
            Action::PlayAs(id) => self.play_as(id),
            Action::ImportProfile(file) => self.import_profile(*file),
            Action::Export(export) => self.ask_where_to_export(export),
            Action::Back => self.back(),
            Action::Leave => self.leave(),
            Action::LeaveWith(parcel) => {
                self.leave();
                self.hand_over(parcel);
            }
            Action::Tell(title, text) => self.state.env.notices.tell(title, vec![text]),
            Action::Ask(question) => self.state.env.notices.show(Dialog::Question(question)),
            Action::Confirm => self.answer(|question| Some(question.if_yes)),
            Action::Decline => self.answer(|question| question.if_no),
            Action::ShowMore(choices) => self.state.env.notices.show(Dialog::More(choices)),
            Action::Choose(message) => {
                self.state.env.notices.close_dialog();
                self.deliver(*message);
            }
            Action::Start(game, consent) => self.start(*game, consent),
            Action::ChangeSettings(settings) => {
                self.state
                    .lend(|cx| cx.profile.change_settings(*settings, cx.outbox));
            }
            Action::Copy(text) => self.copy(text),
            Action::ShowHelp => self.show_help(true),
            Action::ShowKeys => self.show_help(false),
        }
    }

    fn deliver(&mut self, message: Message) {
        let action = match message {
            Message::Action(action) => Some(action),
            message => self.state.lend(|cx| self.screen.update(message, cx)),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// Closes the dialog. A question's answer reaches the screen even if another dialog comes next.
    fn answer(&mut self, message_of: fn(Question) -> Option<Message>) {
        let dialog = self.state.env.notices.close_dialog();
        if let Some(Dialog::Question(question)) = dialog
            && let Some(message) = message_of(*question)
        {
            self.deliver(message);
        }
    }

    pub(super) fn hand_over(&mut self, parcel: Parcel) {
        let action = self.state.lend(|cx| self.screen.receive(parcel, cx));
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn go(&mut self, route: Route) {
        self.close_all_screens();
        if !matches!(route, Route::Lobby | Route::Match) {
            self.leave_room();
        }
        self.screen = self.state.lend(|cx| router::open(route, cx));
    }

    fn push(&mut self, route: Route) {
        self.stop_waiting();
        let screen = self.state.lend(|cx| router::open(route, cx));
        let covered = std::mem::replace(&mut self.screen, screen);
        self.below.push(covered);
    }

    fn back(&mut self) {
        if self.env().has_dialog() {
            self.state.env.notices.close_dialog();
        } else {
            self.leave();
        }
    }

    fn leave(&mut self) {
        let Some(uncovered) = self.below.pop() else {
            self.go(Route::Home);
            return;
        };
        self.stop_waiting();
        self.state.lend(|cx| self.screen.close(cx));
        self.screen = uncovered;
    }

    fn start(&mut self, game: NewGame, consent: Consent) {
        let stage = self.state.lend(|cx| self.starter.start(game, consent, cx));
        match stage {
            StartStage::Dealing => {}
            StartStage::Ask(question) => self.act(Action::Ask(question)),
            StartStage::Ready(ready) => {
                self.close_all_screens();
                self.leave_room();
                self.screen = self.state.lend(|cx| router::begin(*ready, cx));
            }
        }
    }

    /// Closes every screen, so that the next one to open finds their game as they left it.
    fn close_all_screens(&mut self) {
        self.stop_waiting();
        self.state.lend(|cx| self.screen.close(cx));
        for mut screen in self.below.drain(..) {
            self.state.lend(|cx| screen.close(cx));
        }
    }

    /// Drops any deal, dropped file or question, so that none takes over the screen that comes next.
    fn stop_waiting(&mut self) {
        self.starter = Starter::default();
        self.dropped = None;
        self.brought.clear();
        self.state.env.notices.withdraw_questions();
    }

    fn copy(&mut self, text: Phrase) {
        let text = self.env().translator.translate(text);
        self.state.outbox.push(Effect::Copy(text));
        self.state.outbox.reply(t!("toast-copied"));
    }

    /// Shows the help, with the keys of the nearest screen that has keys of its own.
    fn show_help(&mut self, explains_board: bool) {
        self.stop_waiting();
        let mut nearest_first = self.below.iter().chain([&self.screen]).rev();
        let own_keys = nearest_first.find_map(|screen| screen.keys(self.world()));
        let mut card = HelpCard::new(own_keys.unwrap_or_else(|| KeyHelp::in_game(None)));
        if explains_board && let Some(game) = self.screen.game_in_sight(self.world()) {
            card.explain(game);
        }
        self.state.env.notices.show(Dialog::Help(card));
    }
}
