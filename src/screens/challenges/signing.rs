//! Asks for the player's name as they send their first challenge.

use crate::challenge::Outgoing;
use crate::i18n::{short_name, t};
use crate::screens::parts::Prompt;
use crate::screens::{self, Action, Context, Layers, Screen, Ui, sending};

#[derive(Debug, Clone)]
pub enum Message {
    /// Carries the whole text of the field.
    Type(String),
    Send,
}

pub struct Signing {
    outgoing: Box<Outgoing>,
    typed: String,
}

impl Signing {
    pub fn of(outgoing: Box<Outgoing>) -> Self {
        Self {
            outgoing,
            typed: String::new(),
        }
    }
}

impl Screen for Signing {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let prompt = ui.prompt(Prompt {
            title: t!("challenge-who"),
            label: t!("challenge-name"),
            typed: &self.typed,
            on_input: |text| Message::Type(text).into(),
            on_cancel: Action::Back.into(),
            on_done: Message::Send.into(),
        });
        let game = &self.outgoing.game;
        vec![ui.scene(game.presentation().scene(game)), prompt]
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::Signing(Message::Type(text)) => {
                self.typed = short_name(&text);
                None
            }
            screens::Message::Signing(Message::Send) => {
                cx.change_settings(|settings| settings.player_name = self.typed.trim().to_owned());
                sending::copy(&self.outgoing, cx);
                Some(Action::Leave)
            }
            _ => None,
        }
    }
}
