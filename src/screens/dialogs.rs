//! Questions and notices.

use super::shared::{Dialog, Question};
use super::{Action, Element, Ui, help};
use crate::game::Game;
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use iced::widget::{column, row};

const MOST_LINES: usize = 8;

/// `game` is the one in play, whose keys and prices the help lists.
pub fn view<'a>(ui: &Ui<'a>, dialog: &Dialog, game: Option<&Game>) -> Element<'a> {
    match dialog {
        Dialog::Help => ui.modal("help", 760, true, || help::view(ui, game)),
        Dialog::Question(asked) => ui.modal("question", 480, true, || question(ui, asked)),
        Dialog::Notice { title, lines } => {
            ui.modal("notice", 580, true, || notice(ui, title, lines))
        }
    }
}

/// The keyboard starts on the answer that loses nothing.
fn question<'a>(
    ui: &Ui<'a>,
    Question {
        title,
        lines,
        no,
        yes,
        ..
    }: &Question,
) -> Element<'a> {
    let answers = row![
        ui.button("back", no.clone(), Tone::Primary, Action::Back),
        ui.button(yes.0, yes.1.clone(), Tone::Plain, Action::Confirm)
    ];
    let lines = column(lines.iter().map(|line| ui.text(line.clone(), 16).into())).spacing(4);
    column![ui.text(title.clone(), 24), lines, answers.spacing(10)]
        .spacing(16)
        .into()
}

fn notice<'a>(ui: &Ui<'a>, title: &Phrase, lines: &[Phrase]) -> Element<'a> {
    let more = lines
        .len()
        .checked_sub(MOST_LINES + 1)
        .map(|over| t!("notice-more", count = over + 1));
    let lines = lines.iter().take(MOST_LINES).cloned().chain(more);
    column![
        ui.text(title.clone(), 24),
        column(lines.map(|line| ui.text(line, 15).into())).spacing(6),
        ui.button("check", t!("ok"), Tone::Primary, Action::Back)
    ]
    .spacing(16)
    .into()
}
