//! What happens to the window as a whole, and the keys that work on every screen.

use super::App;
use crate::i18n::t;
use crate::outbox::Effect;
use crate::screens::{Action, Dialog};
use crate::widgets::{Input, Key};
use iced::Size;
use std::time::Duration;

/// A window that has kept its size for this long has come to rest, and its size is saved.
const RESIZE_TIME: Duration = Duration::from_millis(300);

impl App {
    pub(super) fn handle_input(&mut self, input: Input) {
        match input {
            Input::Tick => self.tick(),
            Input::Key(key) => self.press_key(key),
            Input::Dropped(path) => self.open_dropped(path),
            Input::Resized(width, height) => {
                self.state.env.window.size = Size::new(width, height);
                self.resize_ends_at = Some(self.env().now.instant + RESIZE_TIME);
            }
            Input::Moved => {}
            Input::Rescaled(scale) => self.state.env.window.scale = scale,
            Input::Focused(is_focused) => {
                self.state.env.window.is_focused = is_focused;
                self.tick();
            }
            Input::Closing => {
                self.pause();
                self.leave_room_at_exit();
                self.state.outbox.push(Effect::Quit);
            }
        }
    }

    fn tick(&mut self) {
        self.last_tick = self.env().now.instant;
        if !self.env().window.is_focused && self.activity().is_clock_running {
            self.state.outbox.push(Effect::CheckMinimised);
        }
    }

    fn press_key(&mut self, key: Key) {
        match key {
            Key::FullScreen => self.state.outbox.push(Effect::ToggleFullScreen),
            Key::Mute => self.toggle_mute(),
            Key::Read(_) if !self.activity().takes_keys => self.read_page_again(),
            _ if self.env().has_dialog() => self.press_key_in_dialog(key),
            Key::Help => self.act(Action::ShowHelp),
            Key::Paste => self.state.outbox.push(Effect::Paste),
            _ => self.press_key_on_screen(key),
        }
    }

    fn toggle_mute(&mut self) {
        let is_muted = !self.profile().settings().muted;
        let reply = if is_muted {
            t!("toast-muted")
        } else {
            t!("toast-unmuted")
        };
        self.state.outbox.reply(reply);
        self.state
            .lend(|cx| cx.change_settings(|settings| settings.muted = is_muted));
    }

    fn read_page_again(&self) {
        if let Some(listener) = &self.env().listener {
            listener.repeat_page();
        }
    }

    fn press_key_in_dialog(&mut self, key: Key) {
        let is_help = matches!(self.env().notices.dialog(), Some(Dialog::Help(_)));
        if key == Key::Escape || (key == Key::Help && is_help) {
            self.act(Action::Back);
        }
    }

    fn press_key_on_screen(&mut self, key: Key) {
        let action = self.state.lend(|cx| self.screen.press_key(key, cx));
        if let Some(action) = action {
            self.act(action);
        }
    }
}
