//! The card of a paused match.

use super::{Message, alarm};
use crate::i18n::{Phrase, t};
use crate::screens::versus::new_match::{self, Wish};
use crate::screens::{Action, Element, Question, Route, Ui};
use crate::versus::{Match, Prop};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Center, Fill};

pub fn view<'a>(ui: &Ui<'a>, game: &Match) -> Element<'a> {
    ui.modal("paused", 460, false, || {
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let start_again = new_match::Message::Start(Wish::Restart);
        let restart = ui.button("restart", t!("restart"), Tone::Plain, start_again);
        let give_up = ui.button(
            "goal",
            t!("versus-give-up"),
            Tone::Plain,
            Message::AskToGiveUp,
        );
        let settings = ui.button(
            "settings",
            t!("settings"),
            Tone::Plain,
            Action::Push(Route::Settings),
        );
        let home = ui.button("home", t!("home"), Tone::Plain, Action::Go(Route::Home));
        let title = column![
            ui.text(t!("paused"), 30),
            ui.note(alarm::round_and_map(game))
        ];
        column![
            title.align_x(Center),
            game.setup().has_props.then(|| legend(ui)),
            resume,
            row![restart, give_up].spacing(10),
            row![settings, home].spacing(10)
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

pub fn ask_to_give_up() -> Question {
    Question {
        title: t!("ask-give-up"),
        lines: vec![t!("ask-counts-as-lost")],
        no: t!("ask-keep"),
        if_no: None,
        yes: t!("versus-give-up"),
        yes_icon: "goal",
        if_yes: Message::GiveUp.into(),
    }
}

/// A prop's key, its name and what it does.
pub fn legend_of(prop: Prop) -> Phrase {
    t!(
        "versus-legend",
        key = prop.key(),
        prop = prop.name(),
        effect = prop.explained()
    )
}

fn legend<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut lines = column![].spacing(4);
    for &prop in Prop::ALL {
        let color = if prop.is_attack() {
            ui.palette.accent
        } else {
            ui.palette.good
        };
        let line = row![
            ui.icon(prop.icon(), 20, color),
            ui.text(legend_of(prop), 13).line_height(1.1)
        ];
        lines = lines.push(line.spacing(10).align_y(Center));
    }
    ui.well(lines).padding(10).width(Fill).into()
}
