//! The cards for a match that is paused or over.

use super::replay::Replay;
use super::{Message, menu, seats};
use crate::game::Category;
use crate::i18n::t;
use crate::screens::home::Home;
use crate::screens::settings::SettingsScreen;
use crate::screens::{self, Element, Ui, go, push};
use crate::versus::rivals::LADDER;
use crate::versus::{Match, Prop};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Center, Fill};

pub fn paused<'a>(ui: &Ui<'a>, game: &Match) -> Element<'a> {
    ui.modal("paused", 460, false, || {
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let entry = |&prop: &Prop| {
            let words = ui.text(
                t!(
                    "versus-legend",
                    key = prop as usize + 1,
                    prop = prop.name(),
                    effect = prop.explained()
                ),
                13,
            );
            row![
                ui.icon(
                    prop.icon(),
                    20,
                    if prop.is_attack() {
                        ui.palette.accent
                    } else {
                        ui.palette.good
                    }
                ),
                words
            ]
            .spacing(10)
            .align_y(Center)
            .into()
        };
        let legend = game.setup().has_props.then(|| {
            ui.well(column(Prop::ALL.iter().map(entry)).spacing(6))
                .width(Fill)
        });
        let others = row![
            ui.button(
                "settings",
                t!("settings"),
                Tone::Plain,
                push(SettingsScreen::open)
            ),
            ui.button("home", t!("home"), Tone::Plain, go(|_| Home))
        ];
        column![
            ui.text(t!("paused"), 32),
            legend,
            resume,
            others.spacing(10)
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

pub fn result<'a>(ui: &Ui<'a>, game: &Match) -> Element<'a> {
    ui.modal("ending", 460, false, || {
        let (has_won, rank) = (
            game.winner() == Some(0),
            game.setup().rivals.iter().copied().max().unwrap_or(0),
        );
        let title = match game.winner() {
            Some(0) => t!("versus-won"),
            _ if game.seats()[0].is_out => t!("versus-out"),
            winner => t!("versus-lost", name = seats::name(game, winner.unwrap_or(1))),
        };
        let standing = |(index, place): (usize, usize)| {
            let (seat, left) = (
                &game.seats()[index],
                game.seats()[index].game.board().pairs_left(),
            );
            let result = if seat.is_out {
                t!("versus-timed-out")
            } else if left == 0 {
                game.time().into()
            } else {
                t!("pairs-to-go", count = left)
            };
            let name = ui.text(seats::name(game, index), 18).width(Fill);
            row![
                seats::place(ui, place, 28.0),
                seats::portrait(ui, game, index, 40),
                name,
                ui.note(result)
            ]
            .spacing(10)
            .align_y(Center)
            .into()
        };
        let table = ui.well(column(game.standings().into_iter().zip(1..).map(standing)).spacing(6));
        let news = ui
            .shared
            .progress
            .news(game.setup().seed)
            .first()
            .map(|news| ui.text(news.clone(), 15).color(ui.palette.good));
        let next = (has_won && usize::from(rank) + 1 < LADDER.len()).then(|| {
            ui.button(
                "next",
                t!("versus-next"),
                Tone::Primary,
                menu::Message::Start(rank + 1),
            )
        });
        let again = ui.button(
            "restart",
            t!("daily-again"),
            if next.is_some() {
                Tone::Plain
            } else {
                Tone::Primary
            },
            menu::Message::Start(rank),
        );
        let played = game.clone();
        let others = row![
            ui.button(
                "review",
                t!("review"),
                Tone::Plain,
                push(move |_| Replay::of(&played))
            ),
            ui.button(
                "swords",
                t!("versus-ladder"),
                Tone::Plain,
                screens::menu(Category::Versus, None)
            ),
        ];
        column![
            ui.text(title, 30).align_x(Center),
            table,
            news,
            row![next, again].spacing(10),
            others.spacing(10)
        ]
        .spacing(12)
        .align_x(Center)
        .into()
    })
}
