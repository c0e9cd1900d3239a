//! Choosing the relay that invitations go through: the public ones, one's own, or none.

use crate::game::relay::Relay;
use crate::i18n::{Phrase, t};
use crate::screens::{self, Action, Context, Element, Layers, Screen, Ui, World};
use crate::widgets::Tone;
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

#[derive(Debug, Clone)]
pub enum Message {
    Choose(Relay),
    Type(String),
    UseTyped,
}

pub struct RelayScreen {
    typed: String,
    is_typed_refused: bool,
}

impl RelayScreen {
    pub fn open(world: World<'_>) -> Self {
        let typed = match &world.settings().relay {
            Some(Relay::Own(url)) => url.to_string(),
            _ => String::new(),
        };
        Self {
            typed,
            is_typed_refused: false,
        }
    }

    fn own_relay<'a>(&self, ui: &Ui<'a>, chosen: &Relay) -> Element<'a> {
        let is_chosen = matches!(chosen, Relay::Own(_));
        let on_input = |text| Message::Type(text).into();
        let field = ui.text_field(
            t!("relay-address"),
            &self.typed,
            on_input,
            Message::UseTyped.into(),
        );
        let tone = if is_chosen { Tone::Done } else { Tone::Plain };
        let apply = ui.button_sized(
            "check",
            t!("relay-use"),
            tone,
            Some(Message::UseTyped.into()),
            Shrink,
        );
        let note = if self.is_typed_refused {
            ui.text(t!("relay-malformed"), 13).color(ui.palette.accent)
        } else if is_chosen {
            ui.aside(chosen.explained(), 13)
        } else {
            ui.aside(t!("relay-own-note"), 13)
        };
        let content = column![
            ui.text(t!("relay-own"), 18),
            row![field, apply].spacing(10).align_y(Center),
            note
        ];
        ui.well(content.spacing(6))
            .padding([10, 14])
            .center_y(Fill)
            .into()
    }
}

fn choice<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    title: Phrase,
    relay: Relay,
    chosen: &Relay,
) -> Element<'a> {
    let is_chosen = relay == *chosen;
    let tone = if is_chosen { Tone::Done } else { Tone::Plain };
    let ink = ui.ink_on(tone, true);
    let id = title.id().to_owned();
    let words = column![
        ui.text(title, 18).color(ink),
        ui.text(relay.explained(), 13).color(ink).line_height(1.15)
    ];
    let face = row![ui.icon(icon, 34, ink), words.spacing(2).width(Fill)];
    let face = container(face.spacing(14).align_y(Center))
        .padding([6, 14])
        .center_y(Fill);
    let button = ui.pressable(&id, face, tone, Some(Message::Choose(relay).into()));
    ui.select_control(&id, is_chosen);
    button.into()
}

impl Screen for RelayScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("relay"));
        let chosen = ui.settings().relay.clone().unwrap_or_default();
        let choices = column![
            choice(ui, "signal", t!("relay-public"), Relay::Public, &chosen),
            choice(ui, "home", t!("relay-none"), Relay::None, &chosen),
            self.own_relay(ui, &chosen),
        ];
        ui.page(heading, choices.spacing(10))
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Relay(message) = message else {
            return None;
        };
        self.is_typed_refused = false;
        match message {
            Message::Choose(relay) => cx.change_settings(|settings| settings.relay = Some(relay)),
            Message::Type(text) => self.typed = text,
            Message::UseTyped => match self.typed.parse() {
                Ok(relay) => cx.change_settings(|settings| settings.relay = Some(relay)),
                Err(_) => self.is_typed_refused = true,
            },
        }
        None
    }
}
