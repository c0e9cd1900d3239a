//! The game itself: the board between two bars, and the cards that come up over it.

use super::{Message, Phase, Play, chain, ending, hud, interruption, time_bar, tools};
use crate::game::modes::DeadEnd;
use crate::rules::{self, Pair};
use crate::screens::{Layers, Screen, Ui};
use crate::widgets::board::{BoardView, Marks};
use crate::widgets::theme::{JADE, VERMILION};
use crate::widgets::{BAR_HEIGHT, Geometry, confetti, overlay, scenery};
use iced::widget::{column, opaque, space};
use iced::{Rectangle, Size};

/// Where the tiles are, in a window of this size at this scale.
pub fn geometry(window: Size, scale: f32, size: rules::Size) -> Geometry {
    geometry_above(0.0, window, scale, size)
}

/// The same, with room left for a card.
pub fn geometry_above(room: f32, window: Size, scale: f32, size: rules::Size) -> Geometry {
    let area = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT + time_bar::HEIGHT,
        width: window.width,
        height: (window.height - BAR_HEIGHT - tools::height(window) - time_bar::HEIGHT - room)
            .max(1.0),
    };
    Geometry::fit_or_turn(area, scale, size)
}

pub fn view<'a>(ui: &Ui<'a>, play: &'a Play) -> Layers<'a> {
    let (game, activity) = (&play.game, play.activity(ui.shared));
    if !activity.shows_board {
        let card = ui.shared.notices.dialog().is_none().then(|| interruption::paused(ui, play));
        return std::iter::once(scenery::painting(ui, play.scene)).chain(card).collect();
    }
    let is_card_up = play.card_due().is_some_and(|due| due <= ui.now);
    let celebration = play.motion.confetti.filter(|_| !ui.is_still);
    let confetti = celebration.map(|start| confetti::view(ui, start));
    if let Some(end) = game.finish().filter(|_| is_card_up && game.board().is_cleared()) {
        let scene = scenery::painting(ui, play.scene);
        return [Some(scene), confetti, Some(ending::view(ui, play, end))]
            .into_iter()
            .flatten()
            .collect();
    }
    let (geometry, settings) = (play.geometry(ui.shared), ui.shared.settings());
    let (guide, selection) = (game.rules().guide(game.board()), &play.selection);
    let marks = Marks {
        selected: selection.picked.map(|pos| Pair(pos, pos)),
        hinted: play.advisor.hint().or(guide.as_ref().map(|guide| guide.pair)),
        upcoming: None,
        twins: selection.twins,
        cursor: Some(selection.cursor)
            .filter(|_| ui.shared.shows_cursor && play.phase() == Phase::Playing),
    };
    let board = BoardView {
        board: game.board(),
        geometry,
        faces: ui.shared.skins.current().choice_for(game.rules().place_in_series()),
        marks,
        motion: &play.motion,
        on_input: activity.takes_keys.then_some(|input| Message::Cell(input).into()),
        on_camera: |input| Message::Camera(input).into(),
    };
    let guide = guide.map(|guide| (guide.line, if guide.is_open { JADE } else { VERMILION }));
    let (lines, labels) =
        overlay::layers(ui, geometry, &play.motion, settings.line, guide.into_iter().collect());
    // The bars come after the board, since a zoomed one passes under them.
    let top = opaque(column![hud::view(ui, play), time_bar::view(ui, play)]);
    let bars = column![top, space::vertical(), opaque(tools::view(ui, play))];
    // A zoomed board covers the painting, which would have to be drawn afresh at each step of a pan.
    let has_scenery = settings.scenery && !play.camera.is_zoomed();
    let mut layers = vec![scenery::table(
        ui,
        has_scenery.then_some((play.scene, settings.mat)),
        geometry,
        ui.size.height - tools::height(ui.size),
    )];
    layers.extend(board.layers(ui));
    layers.extend(
        [lines, bars.into()].into_iter().chain(chain::view(ui, play, geometry)).chain(labels),
    );
    match (play.phase(), game.finish()) {
        (Phase::Playing, _) => {}
        (_, Some(end)) if is_card_up => layers.push(interruption::lost(ui, play, end)),
        (_, None) if is_card_up && game.rules().dead_end() == DeadEnd::Ask => {
            layers.push(interruption::stuck(ui, play))
        }
        // Until a card is up, no key should land on a button of the bars.
        _ => ui.controls.borrow_mut().clear(),
    }
    layers.extend(confetti);
    layers
}
