//! The game itself: the board between two bars, and the cards that come up over it.

use super::{Message, Phase, Play, chain, ending, hud, interruption, race, time_bar, tools};
use crate::game::modes::DeadEnd;
use crate::i18n::{Phrase, t};
use crate::rules::{self, Move, Pair};
use crate::screens::{Element, Layers, Screen, Ui};
use crate::widgets::art::theme::{IVORY, JADE, VERMILION, surface};
use crate::widgets::art::{confetti, scenery};
use crate::widgets::board::{BoardView, Highlights, arrows, overlay};
use crate::widgets::{BAR_HEIGHT, Geometry, pinned};
use iced::widget::{column, container, opaque, space};
use iced::{Point, Rectangle, Size, Vector};

/// Where the tiles are, in a window of this size at this scale.
pub fn geometry(window: Size, scale: f32, size: rules::Size) -> Geometry {
    geometry_beside(Size::ZERO, window, scale, size)
}

/// The same, with room left at the right and at the bottom.
pub fn geometry_beside(room: Size, window: Size, scale: f32, size: rules::Size) -> Geometry {
    let area = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT + time_bar::HEIGHT,
        width: window.width - room.width,
        height: (window.height
            - BAR_HEIGHT
            - tools::height(window)
            - time_bar::HEIGHT
            - room.height)
            .max(1.0),
    };
    Geometry::fit_or_turn(area, scale, size)
}

pub fn view<'a>(ui: &Ui<'a>, play: &'a Play) -> Layers<'a> {
    let (game, activity) = (&play.game, play.activity(ui.shared));
    if !activity.shows_board {
        let card = ui
            .shared
            .notices
            .dialog()
            .is_none()
            .then(|| interruption::paused(ui, play));
        return std::iter::once(scenery::painting(ui, play.scene))
            .chain(card)
            .collect();
    }
    let is_card_up = play.card_due().is_some_and(|due| due <= ui.now);
    let celebration = play.motion.confetti.filter(|_| !ui.is_still);
    let confetti = celebration.map(|start| confetti::view(ui, start));
    if let Some(end) = game
        .finish()
        .filter(|_| is_card_up && game.board().is_won())
    {
        let scene = scenery::painting(ui, play.scene);
        return [Some(scene), confetti, Some(ending::view(ui, play, end))]
            .into_iter()
            .flatten()
            .collect();
    }
    let (geometry, settings) = (play.geometry(ui.shared), ui.shared.settings());
    let (guide, selection) = (game.presentation().guide(game.board()), &play.selection);
    if guide.is_some() {
        ui.add_unseen(|| {
            Phrase::list([
                play.spoken_guide(ui.shared),
                Some(t!("settings-reader-note")),
            ])
        });
    }
    let hint = play.advisor.hint();
    let pointed = hint.or_else(|| game.board().ways(guide.as_ref()?.pair).ok()?.pop());
    let pointed_push = pointed.filter(|way| way.push.is_some() && selection.ways.is_empty());
    let ways: Vec<Move> = selection
        .ways
        .iter()
        .map(|way| way.1)
        .chain(pointed_push)
        .collect();
    // The first leg of a push lies over tiles, so an arrow stands for it.
    let line = |&way: &Move| {
        let path = game.board().path(way).ok()?;
        Some((
            path.points()[usize::from(way.push.is_some())..].to_vec(),
            JADE,
        ))
    };
    let mut guides: Vec<_> = ways.iter().filter_map(line).collect();
    let highlights = Highlights {
        ways,
        is_blind: false,
        selected: selection
            .ways
            .first()
            .map(|way| way.1.pair)
            .or(selection.picked.map(|pos| Pair(pos, pos))),
        hinted: hint
            .map(|hint| hint.pair)
            .or(guide.as_ref().filter(|it| it.is_open).map(|it| it.pair)),
        upcoming: guide.as_ref().filter(|it| !it.is_open).map(|it| it.pair),
        twins: selection.twins,
        cursor: Some(selection.cursor)
            .filter(|_| ui.shared.shows_cursor && play.phase() == Phase::Playing),
    };
    let board = BoardView {
        board: game.board(),
        geometry,
        faces: play.faces(ui.shared),
        copies: game.history().copies(game.history().steps().len()),
        highlights,
        motion: &play.motion,
        on_input: activity
            .takes_keys
            .then_some(|input| Message::Cell(input).into()),
        on_camera: |input| Message::Camera(input).into(),
    };
    guides.extend(guide.map(|guide| (guide.line, if guide.is_open { JADE } else { VERMILION })));
    let (lines, labels) = overlay::layers(ui, geometry, &play.motion, settings.line, guides);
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
        [lines, bars.into()]
            .into_iter()
            .chain(chain::view(ui, play, geometry))
            .chain(labels),
    );
    layers.extend(race::panel(ui, game, play.faces(ui.shared)));
    let badges = selection
        .ways
        .iter()
        .map(|&(corner, way)| (geometry.centre(corner), way));
    let arrow = pointed_push.and_then(|way| {
        let (from, next) = (way.pair.0, way.pair.0.step(way.heading()?));
        Some((
            geometry.centre(from) + (geometry.centre(next) - geometry.centre(from)) * 0.5,
            way,
        ))
    });
    layers.extend(
        badges
            .chain(arrow)
            .map(|(at, way)| way_badge(ui, geometry, at, way)),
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

/// What to press for one of two ways: an arrow for a push, and a tick for a plain line.
fn way_badge<'a>(ui: &Ui<'a>, geometry: Geometry, at: Point, way: Move) -> Element<'a> {
    let icon = way
        .heading()
        .map_or("check", |heading| arrows::icon(geometry.on_screen(heading)));
    let side = (geometry.cell.width * 0.5).clamp(20.0, 40.0);
    let badge = container(ui.icon(icon, (side * 0.7) as u32, IVORY))
        .center(side)
        .style(surface(JADE, side / 2.0, Some(IVORY)));
    pinned(badge, at - Vector::new(0.0, side / 2.0), side)
}
