//! A match's picture: the player's board, large, beside the rivals' small ones.

use super::{Versus, Viewpoint, alarm, bars, cards, seats};
use crate::i18n::t;
use crate::rules;
use crate::screens::environment::Environment;
use crate::screens::{Element, Layers, Ui};
use crate::versus::{Seat, SeatId};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::INK;
use crate::widgets::{Geometry, Picture, is_narrow, paint};
use iced::widget::{column, container, opaque, row, space};
use iced::{Fill, Point, Rectangle, Size};
use std::time::Duration;

/// The width of the rivals' column.
const RIVALS_WIDTH: f32 = 236.0;
/// The height of their row, which takes the column's place in a narrow window.
const RIVALS_HEIGHT: f32 = 124.0;
/// An attack's icon stays on a rival's card for this long after it has ended.
const ATTACK_LINGERS: Duration = Duration::from_secs(1);
const BADGE_DISC: &str =
    r##"<circle cx="10" cy="10" r="9" fill="#f2b134" stroke="#3b2a22" stroke-width="1.2"/>"##;

/// Where the player's board is when all of it shows.
pub fn whole_board(env: &Environment, board: rules::Size) -> Geometry {
    let window = env.window.layout_size();
    let mut area = Rectangle::new(Point::new(0.0, bars::TOP_HEIGHT), window);
    if is_narrow(window) {
        area.y += RIVALS_HEIGHT;
    } else {
        area.width -= RIVALS_WIDTH;
    }
    area.height = (table_foot(window) - area.y).max(1.0);
    Geometry::fit_or_turn(area, env.window.pixels(), board)
}

fn table_foot(window: Size) -> f32 {
    window.height - bars::bottom_height(window)
}

pub fn view<'a>(ui: &Ui<'a>, versus: &'a Versus, viewpoint: Viewpoint<'a>) -> Layers<'a> {
    let painting = || scenery::painting(ui, viewpoint.scene());
    if versus.card_due_at().is_some_and(|due| due <= ui.now) {
        let mut layers = vec![painting()];
        layers.extend(versus.controller.confetti(ui));
        layers.push(cards::result(ui, viewpoint));
        return layers;
    }
    if ui.env().has_dialog() {
        return vec![painting()];
    }
    if viewpoint.room.is_paused() {
        return vec![painting(), cards::paused(ui, viewpoint.game())];
    }
    let layers = board_between_bars(ui, versus, viewpoint);
    if versus.ended_at.is_some() {
        // Until the result is up, no key should land on a button of the bars.
        ui.controls.borrow_mut().clear();
    }
    layers
}

fn board_between_bars<'a>(ui: &Ui<'a>, versus: &'a Versus, viewpoint: Viewpoint<'a>) -> Layers<'a> {
    let controller = &versus.controller;
    let in_play = viewpoint.board(ui.world);
    let geometry = controller.geometry(&in_play);
    let board = controller.layers(ui, &in_play, versus.ended_at.is_none());
    let top_bar = opaque(bars::top(ui, viewpoint, controller.motion()));
    let rivals = rivals(ui, viewpoint);
    let bottom_bar = opaque(bars::bottom(ui, viewpoint, versus.news.as_ref()));

    let table = ui.table(
        viewpoint.scene(),
        geometry,
        table_foot(ui.size),
        controller.is_zoomed(),
    );
    let mut layers = vec![table];
    layers.extend(board.tiles);
    if !in_play.is_blind {
        layers.push(badges(ui, viewpoint.seat(), geometry));
    }
    layers.push(board.lines);
    layers.push(column![top_bar, rivals, bottom_bar].into());
    layers.extend(board.labels);
    layers.extend(alarm::view(ui, viewpoint, in_play.whole.area));
    layers.extend(controller.confetti(ui));
    layers
}

/// A badge on each tile whose pair would bring a prop.
fn badges<'a>(ui: &Ui<'a>, seat: &'a Seat, geometry: Geometry) -> Element<'a> {
    let painter = ui.painter;
    let side = (geometry.cell.width * 0.42).max(14.0);
    let disc = Picture::shapes(20.0, 20.0, BADGE_DISC);
    for (pos, kind) in seat.board().tiles() {
        if let Some(prop) = seat.badge_on(kind) {
            ui.add_to_cell(geometry.bounds(pos), t!("say-badge", prop = prop.name()));
        }
    }
    paint(Fill, Fill, move |renderer, _, _| {
        for (pos, kind) in seat.board().tiles() {
            let Some(prop) = seat.badge_on(kind) else {
                continue;
            };
            let cell = geometry.bounds(pos);
            let corner = Point::new(cell.x + cell.width - side, cell.y - 1.0);
            let badge = Rectangle::new(corner, Size::new(side, side));
            painter.draw(renderer, disc.clone(), badge);
            painter.draw(
                renderer,
                Picture::icon(prop.icon(), INK),
                badge.shrink(side * 0.18),
            );
        }
    })
}

/// The other seats, in all the room between the bars.
fn rivals<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'a>) -> Element<'a> {
    let others = viewpoint.game().seat_ids().filter(|&id| id != viewpoint.id);
    let cards = others.map(|id| rival_card(ui, viewpoint, id));
    if ui.is_narrow() {
        let strip = row(cards).spacing(4).padding(4).height(RIVALS_HEIGHT);
        return column![strip, space::vertical()].into();
    }
    let side = column(cards).spacing(8).padding(8).width(RIVALS_WIDTH);
    container(side).align_right(Fill).center_y(Fill).into()
}

fn rival_card<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'a>, id: SeatId) -> Element<'a> {
    let game = viewpoint.game();
    let seat = game.seat(id);
    let mut badges = Vec::new();
    if let Some(icon) = state_icon(seat, game.time()) {
        badges.push(ui.icon(icon, 18, ui.palette.accent));
    }
    badges.push(seats::place(ui, game.place_of(id), 22.0));
    let card = seats::SeatCard {
        id,
        board: seat.board(),
        shows_tiles: viewpoint.room.count_in().is_none(),
        badges,
    };
    // A zoomed board passes under the card, and must not be pressed through it.
    opaque(seats::read_as_standing(ui, game, id, card.view(ui, game)).max_height(200))
}

/// The icon for a seat that is out, under attack or shielded.
fn state_icon(seat: &Seat, now: Duration) -> Option<&'static str> {
    if seat.is_out {
        return Some("clock");
    }
    if let Some(attack) = seat.attack
        && now < attack.ends_at + ATTACK_LINGERS
    {
        return Some(attack.prop.icon());
    }
    seat.has_shield.then_some("shield")
}
