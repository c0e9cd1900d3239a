//! The cards for a game that is paused or stuck.

use super::{hud, names};
use crate::app::{Advice, Command, Message, Play, Screen, keys::Key};
use crate::game::{Contest, SHUFFLE_PRICE};
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::phrase;
use iced::widget::{column, row};
use iced::{Center, Fill};

pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("paused", 400, false, || {
        let game = &play.game;
        let summary = phrase!(
            "paused-summary",
            game = names::game(ui, game).0,
            time = game.time(),
            count = play.board().pairs_left()
        );
        let resume = ui.button("play", "resume", Tone::Primary, Command::Resume);
        let again = match game.contest {
            Contest::Lesson { .. } => {
                row![ui.button("last", "lesson-skip", Tone::Plain, Command::SkipLesson)]
            }
            Contest::Arcade(_) => {
                row![ui.button("restart", "new-run", Tone::Plain, Command::NewBoard)]
            }
            Contest::Daily { .. } => {
                row![ui.button("restart", "restart", Tone::Plain, Command::Restart)]
            }
            _ => row![
                ui.button("restart", "restart", Tone::Plain, Command::Restart),
                ui.button("grid", "new-board", Tone::Plain, Command::NewBoard)
            ],
        };
        let more = row![
            ui.button("settings", "settings", Tone::Plain, Screen::Settings),
            ui.button("help", "how-to-play", Tone::Plain, Message::Key(Key::Help))
        ];
        let home = ui.button("home", "home", Tone::Plain, Screen::Home);
        let heading = column![ui.text("paused", 32), ui.note(summary).align_x(Center)]
            .align_x(Center)
            .padding(iced::padding::bottom(8));
        column![heading, resume, again.spacing(10), more.spacing(10), home]
            .spacing(10)
            .align_x(Center)
            .into()
    })
}

pub fn stuck<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("stuck", 440, true, || {
        let can_undo = play.game.round.can_undo();
        let after_moves = |icon, label, command: Command| {
            ui.button_sized(icon, label, Tone::Plain, can_undo.then_some(command.into()), Fill)
        };
        let note = if play.advice == Some(Advice::NoWayBack) {
            "advice-no-way-back"
        } else {
            "stuck-note"
        };
        column![
            row![ui.icon("warning", 28, ui.palette.accent), ui.text("stuck", 26)]
                .spacing(10)
                .align_y(Center),
            ui.note(note).align_x(Center),
            ui.button_sized(
                "shuffle",
                phrase!("shuffle-priced", price = hud::price(SHUFFLE_PRICE)),
                Tone::Primary,
                play.can_shuffle().then_some(Command::Shuffle.into()),
                Fill
            ),
            after_moves("rewind", "rewind", Command::Rewind),
            row![
                after_moves("undo", "undo", Command::Undo),
                after_moves("review", "review", Command::Review)
            ]
            .spacing(10),
            row![
                ui.button("restart", "retry", Tone::Plain, Command::Restart),
                ui.button("home", "home", Tone::Plain, Screen::Home)
            ]
            .spacing(10),
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}
