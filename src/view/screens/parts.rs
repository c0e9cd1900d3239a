//! Controls that more than one screen has.

use super::names;
use crate::app::Start;
use crate::game::{Mode, PRESETS, Settings};
use crate::rules::Size;
use crate::view::ui::{Element, Ui};
use crate::view::widgets::Tone;
use crate::words::phrase;

/// The button for a mode's unfinished game, if it has one.
pub fn resume<'a>(ui: &Ui<'a>, mode: Mode, tone: Tone) -> Option<Element<'a>> {
    let game = ui.app.unfinished(mode)?;
    let left = phrase!("pairs-to-go", count = game.round.board().pairs_left());
    Some(ui.button("next", phrase!("continue-game", game = left), tone, Start::Continue(mode)))
}

pub fn set_size(settings: &mut Settings, size: Size) {
    (settings.size, settings.shape) = (size, None);
}

/// Steps through the presets, from whatever size or shape is chosen.
pub fn board_size<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = &ui.app.settings;
    let mut sizes = PRESETS.to_vec();
    if !sizes.contains(&settings.size) {
        sizes.insert(
            sizes.partition_point(|size| size.area() < settings.size.area()),
            settings.size,
        );
    }
    let value = settings
        .shape_among(&ui.app.shapes)
        .map_or_else(|| names::size(settings.size), |shape| names::shape(ui, &shape.id));
    ui.stepper("free-size", value, ui.choose(&sizes, &settings.size, set_size))
}
