//! The name of the tool that the mouse is over.

use super::{Editor, Message};
use crate::i18n::Phrase;
use crate::screens::{self, Element, Ui};
use crate::widgets::controls::hover::hoverable;
use crate::widgets::{Tone, pinned};
use iced::{Point, Rectangle, Shrink};

const LEAST_WIDTH_FOR_LABELS: f32 = 1000.0;
const WIDTH: f32 = 240.0;
/// The room that a tooltip of two lines takes above its button.
const HEIGHT: f32 = 48.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Tooltip {
    words: Phrase,
    button: Rectangle,
}

impl Editor {
    /// The mouse may reach one button before the last has heard that it left.
    pub(super) fn hover(&mut self, tooltip: Tooltip, is_over: bool) {
        if is_over {
            self.tooltip = Some(tooltip);
        } else {
            self.tooltip.take_if(|shown| shown.button == tooltip.button);
        }
    }
}

/// Gives a button a tooltip.
pub fn explained(button: Element<'_>, words: Phrase) -> Element<'_> {
    hoverable(button, move |button, is_over| {
        let words = words.clone();
        Message::Hover(Tooltip { words, button }, is_over).into()
    })
}

/// A layer with the tooltip: under its button, or over one that is near the foot of the window.
pub fn view<'a>(ui: &Ui<'a>, tooltip: &Tooltip) -> Element<'a> {
    let button = tooltip.button;
    let below = button.y + button.height + 4.0;
    let y = if below + HEIGHT > ui.size.height {
        button.y - HEIGHT
    } else {
        below
    };
    let x = button
        .center_x()
        .min(ui.size.width - WIDTH / 2.0)
        .max(WIDTH / 2.0);
    let pill = ui.pill(tooltip.words.clone(), 13).padding([5, 10]);
    pinned(pill, Point::new(x, y), WIDTH)
}

pub fn has_room_for_labels(ui: &Ui<'_>) -> bool {
    ui.size.width >= LEAST_WIDTH_FOR_LABELS
}

/// A button of the bars, whose label becomes its tooltip where the window has no room for it.
pub fn button<'a>(
    ui: &Ui<'a>,
    icon: &'static str,
    label: Phrase,
    message: screens::Message,
) -> Element<'a> {
    if has_room_for_labels(ui) {
        return ui.button_sized(icon, label, Tone::Plain, Some(message), Shrink);
    }
    let button = ui.square_button(label.id(), icon, Tone::Plain, Some(message));
    explained(button, label)
}
