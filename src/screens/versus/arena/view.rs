//! A match's picture: the large boards of the people at this computer, and the cards of the rest.

use super::arrangement::Arrangement;
use super::{
    LocalPlayer, Versus, alarm, bottom_bar, cursors, flights, online, pause, podium, rivals,
    scene_of, tension, top_bar, triumph,
};
use crate::i18n::t;
use crate::rules::Mark;
use crate::screens::{Element, Layers, Ui};
use crate::versus::{Room, Seat};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::INK;
use crate::widgets::{Geometry, Picture, paint};
use iced::widget::{column, opaque, space};
use iced::{Fill, Point, Rectangle, Size};

const BADGE_DISC: &str =
    r##"<circle cx="10" cy="10" r="9" fill="#f2b134" stroke="#3b2a22" stroke-width="1.2"/>"##;

pub fn view<'a>(ui: &Ui<'a>, versus: &'a Versus, room: &'a Room) -> Layers<'a> {
    let painting = || scenery::painting(ui, scene_of(room.game()));
    if versus.card_due_at().is_some_and(|due| due <= ui.now) {
        let mut layers = vec![painting()];
        layers.extend(versus.first().controller.confetti(ui));
        if versus.shows_triumph {
            layers.push(triumph::view(ui));
        } else {
            layers.push(podium::view(ui, versus, room));
        }
        layers.extend(online::card(ui, versus));
        return layers;
    }
    if ui.env().has_dialog() {
        return vec![painting()];
    }
    if room.is_paused() {
        return vec![painting(), pause::view(ui, room.game())];
    }
    let mut layers = boards_between_bars(ui, versus, room);
    if versus.ended_at.is_some() {
        // Until the result is up, no key should land on a button of the bars.
        ui.controls.borrow_mut().clear();
    }
    if versus.shows_menu {
        layers.extend(online::card(ui, versus));
    }
    layers
}

/// The layers of the large boards, sorted by whether the bars and the cards may hide them.
#[derive(Default)]
struct BoardLayers<'a> {
    geometries: Vec<Geometry>,
    under_bars: Layers<'a>,
    over_bars: Layers<'a>,
}

fn boards_between_bars<'a>(ui: &Ui<'a>, versus: &'a Versus, room: &'a Room) -> Layers<'a> {
    let game = room.game();
    let arrangement = Arrangement::of(game, ui.size);
    let mut boards = BoardLayers::default();
    for board in &arrangement.boards {
        if let Some(player) = versus
            .players
            .iter()
            .find(|player| player.seat == board.seat)
        {
            add_board(ui, versus, player, room, &mut boards);
        }
    }
    let controller = &versus.first().controller;
    let table = ui.table(
        scene_of(game),
        &boards.geometries,
        arrangement.foot,
        controller.is_zoomed(),
    );
    let top = opaque(top_bar::view(ui, versus, room));
    let bottom = opaque(bottom_bar::view(ui, versus, room));

    let mut layers = vec![table];
    layers.extend(boards.under_bars);
    layers.push(column![top, space::vertical(), bottom].into());
    for &card in &arrangement.cards {
        layers.push(rivals::card(ui, versus, room, card));
    }
    layers.extend(boards.over_bars);
    layers.extend(flights::view(ui, game, &arrangement));
    layers.extend(controller.confetti(ui));
    layers
}

fn add_board<'a>(
    ui: &Ui<'a>,
    versus: &Versus,
    player: &'a LocalPlayer,
    room: &'a Room,
    boards: &mut BoardLayers<'a>,
) {
    let viewpoint = player.viewpoint(room);
    let in_play = viewpoint.board(ui.world);
    let geometry = player.controller.geometry(&in_play);
    let takes_presses = versus.ended_at.is_none() && !viewpoint.seat().is_out;
    let board = player.controller.layers(ui, &in_play, takes_presses);
    boards.geometries.push(geometry);

    boards.under_bars.extend(board.tiles);
    if room.game().setup().is_coop() {
        boards
            .under_bars
            .push(cursors::view(ui, versus, room.game(), &in_play, geometry));
    } else if !in_play.is_blind {
        boards
            .under_bars
            .push(badges(ui, viewpoint.seat(), geometry));
    }
    boards.under_bars.push(board.lines);
    boards
        .over_bars
        .extend(tension::finishing_frame(viewpoint, geometry));

    boards.over_bars.extend(board.labels);
    let area = in_play.whole.area;
    let sign = online::link_sign(ui, area)
        .or_else(|| alarm::view(ui, viewpoint, area))
        .or_else(|| tension::overtaking_sign(ui, player, room, area))
        .or_else(|| online::knock_sign(ui, area));
    boards.over_bars.extend(sign);
}

/// A badge on each tile whose pair would bring a prop.
fn badges<'a>(ui: &Ui<'a>, seat: &'a Seat, geometry: Geometry) -> Element<'a> {
    let painter = ui.painter;
    let side = (geometry.cell.width * 0.42).max(14.0);
    let disc = Picture::shapes(20.0, 20.0, BADGE_DISC);
    let mut badges = Vec::new();
    for (pos, kind) in seat.board().tiles() {
        // A badge would give away which veiled tiles are twins.
        if let Some(prop) = seat.badge_on(kind)
            && seat.board().mark(pos) != Some(Mark::Veil)
        {
            let cell = geometry.bounds(pos);
            ui.add_to_cell(cell, t!("say-badge", prop = prop.name()));
            let corner = Point::new(cell.x + cell.width - side, cell.y - 1.0);
            badges.push((prop, Rectangle::new(corner, Size::new(side, side))));
        }
    }
    paint(Fill, Fill, move |renderer, _, _| {
        for &(prop, bounds) in &badges {
            painter.draw(renderer, disc.clone(), bounds);
            painter.draw(
                renderer,
                Picture::icon(prop.icon(), INK),
                bounds.shrink(side * 0.18),
            );
        }
    })
}
