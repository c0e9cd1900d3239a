//! The buttons of a card: one clear next step, one or two others, and More for the rest.

use super::{Action, Element, Message, Ui};
use crate::game::Game;
use crate::game::modes::Offer;
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Center, Fill, Length, Shrink};

/// A card shows no more choices than this beside its More.
const MOST_SHOWN: usize = 3;

/// Something that the player can do, wherever its button comes to stand.
#[derive(Debug, Clone)]
pub struct Choice {
    icon: &'static str,
    label: Phrase,
    message: Message,
}

impl Choice {
    pub fn new(icon: &'static str, label: Phrase, message: impl Into<Message>) -> Self {
        Self {
            icon,
            label,
            message: message.into(),
        }
    }

    /// The choice that takes up an offer that the mode of `game` has made.
    pub fn of_offer(offer: Offer, game: &Game) -> Self {
        let (icon, label) = offer.icon_and_label();
        Self::new(icon, label, Action::accept(offer, game))
    }

    pub fn home() -> Self {
        Self::new("home", t!("home"), Action::Go(super::Route::Home))
    }

    fn button<'a>(self, ui: &Ui<'a>, tone: Tone, width: Length) -> Element<'a> {
        ui.button_sized(self.icon, self.label, tone, Some(self.message), width)
    }
}

/// The first choice above the next ones. They are given with the likeliest first.
pub fn in_two_rows<'a>(ui: &Ui<'a>, choices: Vec<Choice>) -> Element<'a> {
    let mut buttons = buttons(ui, choices, Fill).into_iter();
    let first = buttons.next();
    let others = (buttons.len() > 0).then(|| row(buttons).spacing(10));
    column![first, others].spacing(10).into()
}

/// The same buttons side by side, for a low card.
pub fn in_one_row<'a>(ui: &Ui<'a>, choices: Vec<Choice>) -> Element<'a> {
    row(buttons(ui, choices, Shrink))
        .spacing(10)
        .wrap()
        .vertical_spacing(8)
        .align_x(Center)
        .into()
}

fn buttons<'a>(ui: &Ui<'a>, mut choices: Vec<Choice>, width: Length) -> Vec<Element<'a>> {
    let mut hidden = Vec::new();
    if choices.len() > MOST_SHOWN {
        // More never stands for a single choice.
        hidden = choices.split_off(MOST_SHOWN.min(choices.len() - 2));
    }
    let mut buttons = Vec::new();
    for choice in choices {
        let tone = if buttons.is_empty() {
            Tone::Primary
        } else {
            Tone::Plain
        };
        buttons.push(choice.button(ui, tone, width));
    }
    if !hidden.is_empty() {
        buttons.push(ui.icon_button("more", "more", Some(Action::ShowMore(hidden).into())));
    }
    buttons
}

/// The card that More opens.
pub fn menu<'a>(ui: &Ui<'a>, choices: &[Choice]) -> Element<'a> {
    let title = ui.text(t!("more"), 24).width(Fill);
    let back = ui.icon_button("back", "back", Some(Action::Back.into()));
    let mut list = column![row![back, title].spacing(14).align_y(Center)].spacing(10);
    for choice in choices {
        let choose = Action::Choose(Box::new(choice.message.clone()));
        list = list.push(ui.button(choice.icon, choice.label.clone(), Tone::Plain, choose));
    }
    // The first control is the way back.
    ui.start_keyboard_at(1);
    list.into()
}
