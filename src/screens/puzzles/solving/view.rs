//! A puzzle's picture: the board between two bars, or a card in its place.

use super::{Solving, Stage, bars, cards};
use crate::rules::Size;
use crate::screens::environment::Environment;
use crate::screens::{Layers, Screen, Ui};
use crate::widgets::{BAR_HEIGHT, Geometry};
use iced::Rectangle;
use iced::widget::{column, opaque, space};

/// Where a board is when all of it shows. It is never turned, so its rule keeps its name.
pub fn whole_board(board: Size, env: &Environment) -> Geometry {
    let window = env.window.layout_size();
    let area = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT,
        width: window.width,
        height: (window.height - BAR_HEIGHT - bars::bottom_height(window)).max(1.0),
    };
    Geometry::fit(area, env.window.pixels(), board)
}

pub fn view<'a>(ui: &Ui<'a>, solving: &'a Solving) -> Layers<'a> {
    let mut layers = vec![ui.scene(solving.scene)];
    if solving.is_paused {
        layers.push(cards::paused(ui, solving));
    } else if solving.has_card(ui.now) {
        layers.extend(solving.controller().confetti(ui));
        layers.push(cards::ending(ui, solving));
    } else if !ui.env().has_dialog() {
        return board_between_bars(ui, solving);
    }
    layers
}

fn board_between_bars<'a>(ui: &Ui<'a>, solving: &'a Solving) -> Layers<'a> {
    let controller = solving.controller();
    let in_play = solving.attempt.in_play(ui.world);
    let geometry = controller.geometry(&in_play);
    let board = controller.layers(ui, &in_play, solving.activity(ui.world).takes_keys);
    let table_foot = ui.size.height - bars::bottom_height(ui.size);
    let top_bar = opaque(bars::top(ui, solving));
    let bottom_bar = opaque(bars::bottom(ui, solving));

    let mut layers = vec![ui.table(
        solving.scene,
        &[geometry],
        table_foot,
        controller.is_zoomed(),
    )];
    layers.extend(board.tiles);
    layers.push(board.lines);
    layers.push(column![top_bar, space::vertical(), bottom_bar].into());
    layers.extend(board.labels);
    // A key that is pressed just as a try ends must not land on Back, or on the card that is to come.
    let is_passing = matches!(solving.stage(), Stage::Clearing | Stage::Solved);
    if is_passing || (solving.is_missed() && solving.time_left().is_some()) {
        ui.controls.borrow_mut().clear();
    }
    layers
}
