//! The charms that the player holds, beside the board.

use super::Play;
use crate::screens::{Element, Ui, parts};
use crate::widgets::Geometry;
use iced::widget::{column, pin};

const SIDE: f32 = 38.0;
const GAP: f32 = 6.0;

/// A column of charms at the left, where there is room for it. The help always lists them.
pub fn view<'a>(ui: &Ui<'a>, play: &Play, geometry: Geometry) -> Option<Element<'a>> {
    let charms = play.game.presentation().charms();
    let room = geometry.with_ring().x;
    if charms.is_empty() || room < SIDE + 2.0 * GAP {
        return None;
    }
    let discs = charms
        .iter()
        .map(|&charm| parts::charm_disc(ui, charm, SIDE));
    let height = charms.len() as f32 * (SIDE + GAP);
    let layer = pin(column(discs).spacing(GAP));
    Some(
        layer
            .x(GAP)
            .y(geometry.area.center_y() - height / 2.0)
            .into(),
    )
}
