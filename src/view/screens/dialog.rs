//! Questions and notices.

use super::{help, names};
use crate::app::{Dialog, Message, Order};
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::{Phrase, phrase};
use iced::widget::{column, row};

const MOST_LINES: usize = 8;

pub fn view<'a>(ui: &Ui<'a>, dialog: &Dialog) -> Element<'a> {
    match dialog {
        Dialog::Help => ui.modal("help", 760, true, || help::view(ui)),
        Dialog::Replace(order) => {
            question(ui, "ask-replace", replaced(ui, order), "ask-replace-yes")
        }
        Dialog::Restart => {
            let is_run = ui.app.play.as_ref().is_some_and(|play| play.game.run().is_some());
            question(
                ui,
                "ask-restart",
                if is_run { "ask-restart-run" } else { "ask-restart-note" }.into(),
                "ask-restart-yes",
            )
        }
        Dialog::Notice { title, lines } => ui.modal("notice", 580, true, || {
            let more = lines
                .len()
                .checked_sub(MOST_LINES + 1)
                .map(|over| phrase!("notice-more", count = over + 1));
            let lines = lines
                .iter()
                .take(MOST_LINES)
                .cloned()
                .chain(more)
                .map(|line| ui.text(line, 15).into());
            column![
                ui.text(title.clone(), 24),
                column(lines).spacing(6),
                ui.button("check", "ok", Tone::Primary, Message::Back)
            ]
            .spacing(16)
            .into()
        }),
    }
}

fn replaced(ui: &Ui<'_>, order: &Order) -> Phrase {
    let game = order.contest.mode().and_then(|mode| ui.app.unfinished(mode));
    let (name, left) = game
        .map(|game| (names::game(ui, game).title, game.round.board().pairs_left()))
        .unwrap_or_default();
    phrase!("ask-replace-note", game = name, count = left)
}

/// The keyboard starts on the answer that loses nothing.
fn question<'a>(ui: &Ui<'a>, title: &'static str, note: Phrase, yes: &'static str) -> Element<'a> {
    ui.modal("question", 460, true, || {
        let answers = row![
            ui.button("back", "ask-keep", Tone::Primary, Message::Back),
            ui.button("restart", yes, Tone::Plain, Message::Confirm)
        ];
        column![ui.text(title, 24), ui.text(note, 16), answers.spacing(10)].spacing(16).into()
    })
}
