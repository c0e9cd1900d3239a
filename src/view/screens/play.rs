//! The game itself: the board between two bars, and the cards that come up over it.

use super::{ending, hud, interruption, journey, tools};
use crate::app::{Phase, Play};
use crate::game::{Contest, journey::chapter_of, lesson};
use crate::rules::{Pair, Pos};
use crate::view::board::{BoardView, Marks};
use crate::view::theme::{JADE, VERMILION};
use crate::view::ui::{Layers, Ui};
use crate::view::widgets::BAR_HEIGHT;
use crate::view::{confetti, overlay, play_geometry};
use iced::widget::{column, space};
use iced::{Color, Rectangle, Size};

pub fn board_area(window: Size) -> Rectangle {
    Rectangle {
        x: 0.0,
        y: BAR_HEIGHT + hud::GAUGE_HEIGHT,
        width: window.width,
        height: window.height - 2.0 * BAR_HEIGHT - hud::GAUGE_HEIGHT,
    }
}

pub fn view<'a>(ui: &Ui<'a>, play: &'a Play) -> Layers<'a> {
    if !ui.app.is_board_visible() {
        let card = ui.app.dialog.is_none().then(|| interruption::paused(ui, play));
        return std::iter::once(ui.backdrop()).chain(card).collect();
    }
    let is_card_up = play.card_due().is_some_and(|due| due <= ui.app.now.instant);
    let celebration = play.motion.confetti.filter(|_| !ui.app.settings.reduced_motion);
    let confetti = celebration.map(|start| confetti::view(ui, start));
    if let Some(end) = play.ending.filter(|_| is_card_up && play.board().is_cleared()) {
        let scene = match play.game.contest {
            Contest::Journey { level } => journey::scene(ui, chapter_of(level)),
            _ => ui.backdrop(),
        };
        return [Some(scene), confetti, Some(ending::view(ui, play, end))]
            .into_iter()
            .flatten()
            .collect();
    }
    let geometry = play_geometry(ui.size, ui.brush.scale, play.board().size());
    let (subject, guide) = teaching(play).unzip();
    let marks = Marks {
        selected: play.selected.map(|pos| Pair(pos, pos)),
        hinted: play.hint().or(subject),
        upcoming: None,
        twins: play.twins,
        cursor: Some(play.cursor).filter(|_| play.shows_cursor && play.phase() == Phase::Playing),
    };
    let board = BoardView {
        board: play.board(),
        geometry,
        marks,
        motion: &play.motion,
        takes_presses: ui.app.takes_presses(),
    };
    let mut layers = vec![
        column![
            hud::view(ui, play),
            hud::gauge(ui, play),
            space::vertical(),
            tools::view(ui, play)
        ]
        .into(),
    ];
    layers.extend(board.layers(ui));
    layers.extend(overlay::layers(ui, geometry, &play.motion, guide.into_iter().collect()));
    match (play.phase(), play.ending) {
        (Phase::Playing, _) => {}
        (_, Some(end)) if is_card_up => layers.push(ending::view(ui, play, end)),
        (_, None) if is_card_up && play.allows_undo() => layers.push(interruption::stuck(ui, play)),
        // Until a card is up, no key should land on a button of the bars.
        _ => ui.controls.borrow_mut().clear(),
    }
    layers.extend(confetti);
    layers
}

/// The pair that a lesson is about, and the line that joins it or would have to.
fn teaching(play: &Play) -> Option<(Pair, (Vec<Pos>, Color))> {
    let subject = lesson::subject(play.board()).filter(|_| play.game.is_lesson())?;
    let guide = play
        .board()
        .path(subject)
        .map_or((lesson::DETOUR.into(), VERMILION), |path| (path.points().into(), JADE));
    Some((subject, guide))
}
