//! Questions and notices, which come up over any screen.

use super::help::{self, HelpCard};
use super::{Action, Choice, Element, Message, Ui, choices};
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use iced::widget::{column, row};

/// A notice counts the lines past this many, and does not show them.
const MOST_LINES: usize = 8;

/// A card that waits for the player.
#[derive(Debug, Clone)]
pub enum Dialog {
    Question(Box<Question>),
    Notice {
        title: Phrase,
        lines: Vec<Phrase>,
    },
    Help(HelpCard),
    /// The choices behind a button for More.
    More(Vec<Choice>),
}

/// A choice of two answers. Escape closes it with neither.
#[derive(Debug, Clone)]
pub struct Question {
    pub title: Phrase,
    pub lines: Vec<Phrase>,
    /// The label of the answer that loses nothing.
    pub no: Phrase,
    /// What that answer sends, if it does more than close the question.
    pub if_no: Option<Message>,
    pub yes: Phrase,
    pub yes_icon: &'static str,
    pub if_yes: Message,
}

pub fn view<'a>(ui: &Ui<'a>, dialog: &Dialog) -> Element<'a> {
    match dialog {
        Dialog::Help(card) => ui.modal("help", 760, true, || help::view(ui, card)),
        Dialog::More(more) => ui.modal("more", 360, true, || choices::menu(ui, more)),
        Dialog::Question(asked) => ui.modal("question", 480, true, || question(ui, asked)),
        Dialog::Notice { title, lines } => {
            ui.modal("notice", 580, true, || notice(ui, title, lines))
        }
    }
}

/// The keyboard starts on the answer that loses nothing.
fn question<'a>(ui: &Ui<'a>, question: &Question) -> Element<'a> {
    let no_icon = if question.if_no.is_some() {
        "copy"
    } else {
        "back"
    };
    let no = ui.button(no_icon, question.no.clone(), Tone::Primary, Action::Decline);
    let yes = ui.button(
        question.yes_icon,
        question.yes.clone(),
        Tone::Plain,
        Action::Confirm,
    );
    let lines = question
        .lines
        .iter()
        .map(|line| ui.text(line.clone(), 16).into());
    column![
        ui.text(question.title.clone(), 24),
        column(lines).spacing(4),
        row![no, yes].spacing(10)
    ]
    .spacing(16)
    .into()
}

fn notice<'a>(ui: &Ui<'a>, title: &Phrase, lines: &[Phrase]) -> Element<'a> {
    let mut shown = column![].spacing(6);
    for line in lines.iter().take(MOST_LINES) {
        shown = shown.push(ui.text(line.clone(), 15));
    }
    if lines.len() > MOST_LINES {
        let more = t!("notice-more", count = lines.len() - MOST_LINES);
        shown = shown.push(ui.text(more, 15));
    }
    let ok = ui.button("check", t!("ok"), Tone::Primary, Action::Back);
    column![ui.text(title.clone(), 24), shown, ok]
        .spacing(16)
        .into()
}
