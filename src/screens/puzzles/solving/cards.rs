//! The cards that take a puzzle's place: for its end, and for a clock that waits.

use super::{Message, Solving};
use crate::game::modes::Card;
use crate::i18n::{Phrase, t};
use crate::screens::{Action, Choice, Element, Route, Ui, choices, parts};
use crate::widgets::Tone;
use crate::widgets::art::theme::GOLD;
use iced::Center;
use iced::widget::{Column, column};

pub fn paused<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    ui.modal("paused", 420, false, || {
        let card = solving.course.card(&solving.attempt.game, ui.world);
        let emblem = ui.icon("bolt", 60, GOLD);
        let play = ui.button("play", t!("play"), Tone::Primary, Message::Resume);
        let back = ui.button("back", t!("back"), Tone::Plain, solving.way_back());
        summary(ui, emblem, solving.course.title(), &card)
            .push(column![play, back].spacing(10))
            .into()
    })
}

pub fn ending<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    ui.modal("ending", 460, false, || {
        let card = solving.course.card(&solving.attempt.game, ui.world);
        let is_first_try = solving.attempt.is_first_try();
        let emblem = match card.stars {
            Some(stars) => parts::stars_earned(ui, stars),
            None if solving.is_time_up() => ui.icon("bolt", 60, GOLD),
            None if is_first_try => ui.icon("puzzle", 64, GOLD),
            None => ui.icon("check", 52, ui.palette.good),
        };
        let title = match &card.title {
            Some(title) => title.clone(),
            None if is_first_try => t!("puzzle-solved"),
            None => t!("puzzle-solved-late"),
        };
        summary(ui, emblem, title, &card)
            .push(parts::seal_line(ui, &solving.attempt.game))
            .push(choices::in_two_rows(ui, ways_on(ui, solving, card)))
            .into()
    })
}

fn summary<'a>(
    ui: &Ui<'a>,
    emblem: Element<'a>,
    title: Phrase,
    card: &Card,
) -> Column<'a, crate::screens::Message> {
    let mut content = column![emblem, ui.text(title, 30).align_x(Center)];
    if let Some(figures) = card.totals.clone() {
        content = content.push(parts::figures_in_well(ui, figures));
    }
    for note in &card.notes {
        content = content.push(ui.note(note.clone()).align_x(Center));
    }
    content.spacing(12).align_x(Center)
}

fn ways_on(ui: &Ui<'_>, solving: &Solving, card: Card) -> Vec<Choice> {
    let mut choices = Vec::new();
    for offer in card.offers {
        choices.push(Choice::of_offer(offer, &solving.attempt.game));
    }
    if !choices.is_empty() {
        return choices;
    }
    if let Some(label) = solving.course.next_label(ui.world) {
        choices.push(Choice::new("next", label, Message::Next));
    }
    choices.push(Choice::new("back", t!("back"), solving.way_back()));
    if let Some(puzzle) = &solving.puzzle
        && !solving.is_time_up()
    {
        let lesson = Action::Push(Route::PuzzleLesson(puzzle.theme));
        choices.push(Choice::new("book", puzzle.theme.name(), lesson));
        choices.push(Choice::new("send", t!("puzzle-copy"), solving.copy()));
    }
    choices
}
