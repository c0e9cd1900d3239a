//! A game's picture: the board between two bars, and the cards that come up over it.

use super::{Phase, Play, chain, charms, ending, hud, interruption, race, time_bar, tools};
use crate::game::modes::DeadEnd;
use crate::rules;
use crate::screens::{Layers, Screen, Ui};
use crate::widgets::{BAR_HEIGHT, Geometry};
use iced::widget::{column, opaque, space};
use iced::{Rectangle, Size};

/// Where the tiles of a board are, in a window of this size at this scale.
pub fn geometry(window: Size, scale: f32, board: rules::Size) -> Geometry {
    geometry_beside(Size::ZERO, window, scale, board)
}

/// Where they are when a strip at the right and one at the bottom are kept free.
pub fn geometry_beside(kept_free: Size, window: Size, scale: f32, board: rules::Size) -> Geometry {
    let top = BAR_HEIGHT + time_bar::HEIGHT;
    let bottom = window.height - tools::height(window) - kept_free.height;
    let area = Rectangle {
        x: 0.0,
        y: top,
        width: window.width - kept_free.width,
        height: (bottom - top).max(1.0),
    };
    Geometry::fit_or_turn(area, scale, board)
}

pub fn view<'a>(ui: &Ui<'a>, play: &'a Play) -> Layers<'a> {
    if ui.env().has_dialog() {
        return vec![ui.scene(play.scene)];
    }
    if play.phase() == Phase::Paused {
        return vec![ui.scene(play.scene), interruption::paused(ui, play)];
    }
    if let Some(finish) = play.game.finish()
        && play.game.board().is_won()
        && play.is_card_due(ui.now)
    {
        let mut layers = vec![ui.scene(play.scene)];
        layers.extend(play.controller.confetti(ui));
        layers.push(ending::view(ui, play, finish));
        return layers;
    }
    let mut layers = board_between_bars(ui, play);
    if play.phase() != Phase::Playing {
        add_low_card(ui, play, &mut layers);
    }
    layers.extend(play.controller.confetti(ui));
    layers
}

fn board_between_bars<'a>(ui: &Ui<'a>, play: &'a Play) -> Layers<'a> {
    let in_play = play.in_play(ui.world);
    let geometry = play.controller.geometry(&in_play);
    let takes_presses = play.activity(ui.world).takes_keys;
    let board = play.controller.layers(ui, &in_play, takes_presses);
    let top_bar = opaque(column![hud::view(ui, play), time_bar::view(ui, play)]);
    let bottom_bar = opaque(tools::view(ui, play));
    let table_foot = ui.size.height - tools::height(ui.size);

    let mut layers = vec![ui.table(
        play.scene,
        &[geometry],
        table_foot,
        play.controller.is_zoomed(),
    )];
    layers.extend(board.tiles);
    layers.push(board.lines);
    layers.push(column![top_bar, space::vertical(), bottom_bar].into());
    layers.extend(chain::view(ui, play, geometry));
    layers.extend(charms::view(ui, play, geometry));
    layers.extend(board.labels);
    layers.extend(race::panel(ui, &play.game, in_play.faces));
    layers
}

/// Adds the card for a stuck or lost game, which leaves the tiles in sight.
fn add_low_card<'a>(ui: &Ui<'a>, play: &'a Play, layers: &mut Layers<'a>) {
    let is_due = play.is_card_due(ui.now);
    let asks_when_stuck = play.game.rules().dead_end() == DeadEnd::Ask;
    match play.game.finish() {
        Some(finish) if is_due => layers.push(interruption::lost(ui, play, finish)),
        None if is_due && asks_when_stuck => layers.push(interruption::stuck(ui, play)),
        // Until a card is up, no key should land on a button of the bars.
        _ => ui.controls.borrow_mut().clear(),
    }
}
