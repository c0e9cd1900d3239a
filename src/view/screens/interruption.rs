//! The cards for a game that is paused or stuck.

use super::names;
use crate::app::{Advice, Command, Message, Play, Screen, keys::Key};
use crate::game::Contest;
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::phrase;
use iced::widget::{column, row};
use iced::{Bottom, Center, Fill, Shrink, Top};

pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("paused", 400, false, || {
        let game = &play.game;
        let summary = phrase!(
            "paused-summary",
            game = names::game(ui, game).title,
            time = game.countdown().map_or_else(
                || phrase!("time-played", time = game.time()),
                |left| phrase!("time-left", time = left)
            ),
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

/// A low card, on the side where fewer tiles are left, so that the position stays in sight.
pub fn stuck<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let board = play.board();
    let upper_tiles = board.tiles().filter(|(pos, _)| 2 * pos.row <= board.size().rows()).count();
    ui.sheet("stuck", if upper_tiles > board.pairs_left() { Bottom } else { Top }, || {
        let can_undo = play.game.round.can_undo();
        let offer = |icon, label: &'static str, is_open: bool, message: Message| {
            ui.button_sized(icon, label, Tone::Plain, is_open.then_some(message), Shrink)
        };
        let [_, price] = names::prices(Some(&play.game));
        let shuffle = phrase!("shuffle-priced", price = price);
        let offers = row![
            ui.button_sized(
                "shuffle",
                shuffle,
                Tone::Primary,
                play.can_shuffle().then_some(Command::Shuffle.into()),
                Shrink
            ),
            offer("rewind", "rewind", can_undo, Command::Rewind.into()),
            offer("undo", "undo", can_undo, Command::Undo.into()),
            offer("restart", "retry", true, Command::Restart.into()),
        ];
        let note = match play.advice {
            Some(advice @ (Advice::NoWayBack | Advice::NoShuffle)) => names::advice(advice),
            _ if can_undo => "stuck-note".into(),
            _ => names::advice(Advice::LostFromStart),
        };
        let heading = row![
            ui.icon("warning", 30, ui.palette.accent),
            column![ui.text("stuck", 22).line_height(1.1), ui.note(note).size(13)].width(Fill),
            offer("review", "review", can_undo, Command::Review.into()),
            ui.icon_button("home", "home", Some(Screen::Home.into())),
        ];
        column![heading.spacing(10).align_y(Center), offers.spacing(10)]
            .spacing(10)
            .align_x(Center)
            .into()
    })
}
