//! The line beside the tools, which says the most useful thing that there is to say.

use super::{Advice, Phase, Play};
use crate::game::modes::Clock;
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::rules::{Mechanic, Shift};
use crate::screens::{Element, Ui};
use iced::widget::row;
use iced::{Center, Color, Fill};

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (icon, words, color) = remark(ui, play);
    // With no clock there are no tools either, and so more room.
    let size = if play.game.clock() == Clock::Hidden && !ui.is_narrow() {
        16
    } else {
        14
    };
    let words = ui
        .text(play.as_shown(words, ui.shared), size)
        .color(color)
        .line_height(1.15)
        .width(Fill);
    row![ui.icon(icon, 22, color), words]
        .spacing(8)
        .align_y(Center)
        .into()
}

/// An icon, the words, and their colour.
fn remark(ui: &Ui<'_>, play: &Play) -> (&'static str, Phrase, Color) {
    let (game, palette) = (&play.game, ui.palette);
    match (
        play.advice(),
        game.presentation().remark(game),
        Mechanic::on(game.board()).last(),
        game.board().shift(),
    ) {
        _ if !play.selection.ways.is_empty() => ("push", t!("status-two-ways"), palette.good),
        (Some(advice), ..) => advised(ui, advice),
        _ if play.phase() == Phase::Stuck => ("warning", dead_end(play), palette.accent),
        (_, Some((icon @ "flame", words)), ..) => (icon, words, palette.accent),
        (_, Some((icon, words)), ..) => (icon, words, palette.ink),
        _ if game.is_overtime() => ("about", t!("status-overtime"), palette.soft_ink),
        _ if game.is_retry => ("about", t!("status-retry"), palette.soft_ink),
        (.., Some(mechanic), _) => (
            mechanic.name(),
            names::mechanic_explained(mechanic),
            palette.soft_ink,
        ),
        (.., Shift::None) => ("help", t!("status-rule"), palette.soft_ink),
        (.., shift) => ("help", names::shift_explained(shift), palette.soft_ink),
    }
}

pub fn dead_end(play: &Play) -> Phrase {
    if play.game.board().is_burnt() {
        t!("burnt")
    } else {
        t!("stuck")
    }
}

fn advised(ui: &Ui<'_>, advice: Advice) -> (&'static str, Phrase, Color) {
    let (icon, color) = match advice {
        Advice::SafeHint(_) => ("hint", ui.palette.good),
        Advice::UnprovenHint(_) => ("hint", ui.palette.ink),
        Advice::StillWinnable | Advice::WentBack => ("check", ui.palette.good),
        Advice::Lost | Advice::LostFromStart | Advice::NoShuffle | Advice::NoWayBack => {
            ("warning", ui.palette.accent)
        }
    };
    (icon, words(advice), color)
}

pub fn words(advice: Advice) -> Phrase {
    match advice {
        Advice::SafeHint(_) => t!("advice-safe"),
        Advice::UnprovenHint(_) => t!("advice-unproven"),
        Advice::Lost => t!("advice-lost"),
        Advice::LostFromStart => t!("advice-lost-from-start"),
        Advice::StillWinnable => t!("advice-winnable"),
        Advice::WentBack => t!("advice-rewound"),
        Advice::NoShuffle => t!("advice-no-shuffle"),
        Advice::NoWayBack => t!("advice-no-way-back"),
    }
}
