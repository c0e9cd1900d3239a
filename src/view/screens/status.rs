//! The line beside the tools, which says the most useful thing that there is to say.

use super::names;
use crate::app::{Advice, Phase, Play};
use crate::game::{Contest, lesson};
use crate::rules::Shift;
use crate::view::ui::{Element, Ui};
use crate::words::{Phrase, phrase};
use iced::widget::{container, row};
use iced::{Center, Color, Fill};

/// A toast takes its place, where it hides neither a tile nor a tool.
pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    if let Some(toast) = ui.toast.take() {
        return container(ui.pill(toast.phrase.clone(), 14).padding([4, 12])).width(Fill).into();
    }
    let (icon, words, color) = remark(ui, play);
    let size = if play.game.is_lesson() { 16 } else { 14 };
    let words = ui.text(words, size).color(color).line_height(1.15).width(Fill);
    row![ui.icon(icon, 22, color), words].spacing(8).align_y(Center).into()
}

/// An icon, the words, and their colour.
fn remark(ui: &Ui<'_>, play: &Play) -> (&'static str, Phrase, Color) {
    let (game, palette) = (&play.game, ui.palette);
    let combo = game.run().map_or(0, |run| run.combo(game.round.played()));
    let news = game.level().and_then(|level| level.news.clone());
    match (play.advice, &game.contest) {
        (Some(advice), _) => advised(ui, advice),
        _ if play.phase() == Phase::Stuck => ("warning", "stuck".into(), palette.accent),
        (_, Contest::Lesson { step }) => {
            let subject = lesson::subject(play.board());
            let id = match subject.map(|subject| play.board().path(subject)) {
                None => "lesson-finish".into(),
                Some(Ok(_)) if *step == lesson::STEPS => "lesson-opened".into(),
                Some(_) => format!("lesson-{step}"),
            };
            ("book", phrase!(id), palette.ink)
        }
        _ if combo > 1 => ("flame", phrase!("combo", combo = combo), palette.accent),
        _ if game.overtime => ("about", "status-overtime".into(), palette.soft_ink),
        _ if game.retry => ("about", "status-retry".into(), palette.soft_ink),
        _ => match (news, play.board().shift()) {
            (Some(news), _) => ("book", phrase!(news), palette.ink),
            (None, Shift::None) => ("help", "status-rule".into(), palette.soft_ink),
            (None, shift) => ("help", names::shift_explained(shift), palette.soft_ink),
        },
    }
}

fn advised(ui: &Ui<'_>, advice: Advice) -> (&'static str, Phrase, Color) {
    let (icon, color) = match advice {
        Advice::SafeHint(_) => ("hint", ui.palette.good),
        Advice::UnprovenHint(_) => ("hint", ui.palette.ink),
        Advice::StillWinnable | Advice::Rewound => ("check", ui.palette.good),
        Advice::Lost | Advice::LostFromStart | Advice::NoShuffle | Advice::NoWayBack => {
            ("warning", ui.palette.accent)
        }
    };
    (icon, names::advice(advice), color)
}
