//! One of the pictures that were found, on a tile that can be ticked in or out.

use super::Message;
use crate::i18n::{Phrase, t};
use crate::platform::skins::Candidate;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{IVORY, JADE, surface};
use crate::widgets::{Picture, Tone, paint};
use iced::widget::{center, column, container, stack};
use iced::{Center, Fill};

const PICTURE_WIDTH: u32 = 46;
const PICTURE_HEIGHT: u32 = 52;
/// The opacity of a picture that is ticked out.
const LEFT_OUT_OPACITY: f32 = 0.45;

/// The button that ticks one picture in or out.
pub fn view<'a>(ui: &Ui<'a>, candidate: &Candidate, index: usize) -> Element<'a> {
    let picture = candidate_picture(ui, candidate);
    let name = ui
        .line(caption(candidate), 11, 70.0)
        .color(ui.palette.soft_ink)
        .line_height(1.1);
    let reason = candidate.reason.as_ref().map(|reason| {
        ui.line(reason.label(), 11, 78.0)
            .color(ui.palette.accent)
            .line_height(1.1)
    });
    let tick = candidate.is_kept().then(|| tick(ui));
    let content = stack![
        center(column![picture, name, reason].align_x(Center)).clip(true),
        container(tick).padding(3).align_right(Fill)
    ];
    let tone = if candidate.is_kept() {
        Tone::Plain
    } else {
        Tone::Ghost
    };
    let toggle = Some(Message::Toggle(index).into());
    let id = format!("picture-{index}");
    let button = ui.pressable(&id, content, tone, toggle);
    ui.select_control(&id, candidate.is_kept());
    ui.name_control(&id, || {
        candidate
            .complaint()
            .unwrap_or(candidate.name.clone().into())
    });
    let crop = candidate
        .photo
        .as_ref()
        .map(|_| crop_button(ui, candidate, index));
    stack![button, crop].into()
}

/// The small button in a photo's corner that opens it for cropping.
fn crop_button<'a>(ui: &Ui<'a>, candidate: &Candidate, index: usize) -> Element<'a> {
    let id = format!("crop-{index}");
    let icon = container(ui.icon("crop", 16, ui.palette.accent))
        .center_x(34)
        .center_y(24);
    let button = ui.pressable(
        &id,
        icon,
        Tone::Ghost,
        Some(Message::OpenCrop(index).into()),
    );
    ui.name_control(&id, || {
        Phrase::List(vec![t!("crop"), candidate.name.clone().into()])
    });
    button.into()
}

/// A candidate on a tile, or a warning sign if it has no picture.
fn candidate_picture<'a>(ui: &Ui<'a>, candidate: &Candidate) -> Element<'a> {
    let Some(face) = candidate.face.clone() else {
        let sign = ui.icon("warning", 28, ui.palette.accent);
        return container(sign).center_y(PICTURE_HEIGHT).into();
    };
    let painter = ui.painter;
    let opacity = if candidate.is_kept() {
        1.0
    } else {
        LEFT_OUT_OPACITY
    };
    paint(PICTURE_WIDTH, PICTURE_HEIGHT, move |renderer, bounds, _| {
        painter.draw_with(
            renderer,
            Picture::Candidate(face.clone()),
            bounds,
            opacity,
            1.0,
        );
    })
}

/// The name under a picture. A sheet's cells all have its name, so they show only their number.
fn caption(candidate: &Candidate) -> String {
    match candidate.name.rsplit_once(" #") {
        Some((_, number)) => number.to_owned(),
        None => candidate.name.clone(),
    }
}

fn tick<'a>(ui: &Ui<'a>) -> Element<'a> {
    let icon = ui.icon("check", 12, IVORY);
    container(icon)
        .padding(2)
        .style(surface(JADE, 8.0, None))
        .into()
}
