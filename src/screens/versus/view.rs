//! The player's board, large, beside the rivals' small ones.

use super::feedback::LAST_SECONDS;
use super::{CARD_DELAY, Message, Versus, ending, seats};
use crate::i18n::{Phrase, t};
use crate::rules::Pair;
use crate::screens::{Element, Layers, Screen, Shared, Ui};
use crate::versus::{IDLE_LIMIT, Prop};
use crate::widgets::art::theme::{GOLD, INK, IVORY, JADE, VERMILION, surface};
use crate::widgets::art::{confetti, scenery};
use crate::widgets::board::{BoardView, Highlights, chain, overlay};
use crate::widgets::{BAR_HEIGHT, Geometry, Picture, Tone, is_narrow, meter, paint, pinned};
use iced::widget::{center, column, container, opaque, row, space, stack};
use iced::{Center, Fill, Point, Rectangle, Size};
use std::time::Duration;

const METER: f32 = 10.0;
/// Of the rivals' column, and of their row in a narrow window.
const SIDE: f32 = 236.0;
const STRIP: f32 = 124.0;
const STATUS: f32 = 36.0;
const NEWS_TIME: Duration = Duration::from_secs(5);

fn foot(window: Size) -> f32 {
    window.height - BAR_HEIGHT - if is_narrow(window) { STATUS } else { 0.0 }
}

pub fn geometry(versus: &Versus, shared: &Shared) -> Geometry {
    let window = shared.window.layout_size();
    let (top, right) = if is_narrow(window) {
        (BAR_HEIGHT + METER + STRIP, 0.0)
    } else {
        (BAR_HEIGHT + METER, SIDE)
    };
    let area = Rectangle {
        x: 0.0,
        y: top,
        width: window.width - right,
        height: (foot(window) - top).max(1.0),
    };
    Geometry::fit_or_turn(area, shared.window.pixels(), versus.game.setup().size)
}

pub fn view<'a>(ui: &Ui<'a>, versus: &'a Versus) -> Layers<'a> {
    let (scene, has_dialog) = (
        versus.activity(ui.shared).scene.unwrap_or(1),
        ui.shared.notices.dialog().is_some(),
    );
    let confetti = versus
        .motion
        .confetti
        .filter(|_| !ui.is_still)
        .map(|start| confetti::view(ui, start));
    if versus.ended_at.is_some_and(|at| at + CARD_DELAY <= ui.now) {
        return [
            Some(scenery::painting(ui, scene)),
            confetti,
            Some(ending::result(ui, &versus.game)),
        ]
        .into_iter()
        .flatten()
        .collect();
    } else if versus.is_paused || has_dialog {
        return [scenery::painting(ui, scene)]
            .into_iter()
            .chain((!has_dialog).then(|| ending::paused(ui, &versus.game)))
            .collect();
    }
    let (own, geometry, settings, is_counting) = (
        versus.own(),
        geometry(versus, ui.shared),
        ui.shared.settings(),
        !versus.count_in.is_zero(),
    );
    let is_blind = is_counting || own.suffers(Prop::Blindfold, versus.game.time()).is_some();
    let highlights = Highlights {
        selected: versus.selection.picked.map(|pos| Pair(pos, pos)),
        hinted: own.pointed.map(|play| play.pair).filter(|_| !is_counting),
        cursor: Some(versus.selection.cursor).filter(|_| ui.shared.shows_cursor),
        is_blind,
        ..Default::default()
    };
    let board = BoardView {
        board: own.game.board(),
        geometry,
        faces: seats::faces(&versus.game, ui.shared),
        copies: &[],
        highlights,
        motion: &versus.motion,
        on_input: Some(|input| Message::Cell(input).into()),
        on_camera: |_| Message::Nothing.into(),
    };
    let mut layers = vec![scenery::table(
        ui,
        settings.scenery.then_some((scene, settings.mat)),
        geometry,
        foot(ui.size),
    )];
    layers.extend(board.layers(ui));
    layers.extend((!is_blind).then(|| carried(ui, versus, geometry)));
    let (lines, labels) = overlay::layers(ui, geometry, &versus.motion, settings.line, Vec::new());
    layers.extend([
        lines,
        column![
            opaque(head(ui, versus)),
            rivals(ui, versus),
            opaque(props(ui, versus))
        ]
        .into(),
    ]);
    layers.extend(
        labels
            .into_iter()
            .chain(alarm(ui, versus, geometry))
            .chain(confetti),
    );
    ui.controls
        .borrow_mut()
        .retain(|_| versus.ended_at.is_none());
    layers
}

/// A badge on each tile whose pair would bring a prop.
fn carried<'a>(ui: &Ui<'a>, versus: &'a Versus, geometry: Geometry) -> Element<'a> {
    let (own, painter, side) = (
        versus.own(),
        ui.painter,
        (geometry.cell.width * 0.42).max(14.0),
    );
    let disc = Picture::shapes(
        20.0,
        20.0,
        r##"<circle cx="10" cy="10" r="9" fill="#f2b134" stroke="#3b2a22" stroke-width="1.2"/>"##,
    );
    paint(Fill, Fill, move |renderer, _, _| {
        for (pos, kind) in own.game.board().tiles() {
            let Some(&(_, prop)) = own.carried.iter().find(|it| it.0 == kind) else {
                continue;
            };
            let cell = geometry.bounds(pos);
            let badge = Rectangle::new(
                Point::new(cell.x + cell.width - side, cell.y - 1.0),
                Size::new(side, side),
            );
            painter.draw(renderer, disc.clone(), badge);
            painter.draw(
                renderer,
                Picture::icon(prop.icon(), INK),
                badge.shrink(side * 0.18),
            );
        }
    })
}

fn head<'a>(ui: &Ui<'a>, versus: &Versus) -> Element<'a> {
    let (game, own, ink) = (&versus.game, versus.own(), ui.palette.ink);
    let place = row![
        seats::place(ui, game.place_of(0), 38.0),
        ui.note(t!("versus-of", count = game.seats().len()))
    ]
    .spacing(6)
    .align_y(Center);
    let shield = own
        .has_shield
        .then(|| ui.icon("shield", 26, ui.palette.good));
    let left = row![
        ui.icon_button("pause", "pause", Some(Message::Pause.into())),
        place,
        shield
    ]
    .spacing(12)
    .align_y(Center);
    let lasts = (own.game.played() + own.game.chain_time_left()).checked_sub(game.time());
    let chain = lasts.filter(|_| own.game.chain() > 1).map(|lasts| {
        let counter = chain::counter(ui, &versus.motion, (own.game.chain(), lasts), chain::SMALL);
        row![
            counter,
            (!ui.is_narrow()).then(|| chain::words(ui, own.game.chain()))
        ]
        .spacing(6)
        .align_y(Center)
    });
    let right = row![
        chain,
        ui.figure(own.game.board().pairs_left(), 22, ink, t!("hud-pairs-left"))
    ]
    .spacing(16)
    .align_y(Center);
    let bar = ui.bar(row![
        left.width(Fill),
        ui.figure(game.time(), 28, ink, t!("hud-time")),
        container(right).align_right(Fill)
    ]);
    let color = if versus.time_to_move() <= LAST_SECONDS {
        VERMILION
    } else {
        JADE
    };
    column![
        bar,
        meter(
            versus.time_to_move().div_duration_f32(IDLE_LIMIT),
            METER,
            [color, ui.palette.edge]
        )
    ]
    .into()
}

fn rivals<'a>(ui: &Ui<'a>, versus: &'a Versus) -> Element<'a> {
    let game = &versus.game;
    let card = |index: usize| {
        let seat = &game.seats()[index];
        let attack = seat
            .attack
            .filter(|attack| game.time() < attack.ends_at + Duration::from_secs(1))
            .map(|attack| attack.prop.icon());
        let state = seat
            .is_out
            .then_some("clock")
            .or(attack)
            .or(seat.has_shield.then_some("shield"));
        let badges = state
            .map(|icon| ui.icon(icon, 18, ui.palette.accent))
            .into_iter()
            .chain([seats::place(ui, game.place_of(index), 22.0)]);
        let card = seats::card(
            ui,
            game,
            index,
            (seat.game.board(), versus.count_in.is_zero()),
            badges.collect(),
        );
        container(card).max_height(200).into()
    };
    let cards = (1..game.seats().len()).map(card);
    match ui.is_narrow() {
        true => column![
            row(cards).spacing(4).padding(4).height(STRIP),
            space::vertical()
        ]
        .into(),
        false => container(column(cards).spacing(8).padding(8).width(SIDE))
            .align_right(Fill)
            .center_y(Fill)
            .into(),
    }
}

fn props<'a>(ui: &Ui<'a>, versus: &Versus) -> Element<'a> {
    let (own, has_props) = (versus.own(), versus.game.setup().has_props);
    let button = |&prop: &Prop| {
        let (count, message) = (
            own.props[prop as usize],
            own.holds(prop).then(|| Message::Use(prop).into()),
        );
        let tone = if prop.is_attack() {
            Tone::Primary
        } else {
            Tone::Done
        };
        let ink = ui.ink_on(tone, count > 0);
        let small = |number: usize| ui.text(number, 11).color(ink);
        let face = stack![
            center(ui.icon(prop.icon(), 24, ink)),
            container(small(prop as usize + 1)).padding([1, 5]),
            container((count > 1).then(|| ui.text(format!("×{count}"), 11).color(ink)))
                .padding([1, 4])
                .align_right(Fill)
                .align_bottom(Fill)
        ];
        let button = ui.pressable(
            prop.name().id(),
            container(face).width(50).height(44),
            tone,
            message,
        );
        ui.name_control(prop.name().id(), || prop.name());
        button.into()
    };
    let buttons = row(Prop::ALL.iter().filter(|_| has_props).map(button)).spacing(5);
    let news = versus
        .news
        .clone()
        .filter(|news| versus.game.time() < news.2 + NEWS_TIME);
    let (icon, words) = news.map_or(
        (
            "swords",
            if has_props && versus.game.time() >= 2 * NEWS_TIME {
                t!("versus-status-props")
            } else {
                t!("versus-status")
            },
        ),
        |news| (news.0, news.1),
    );
    let status = row![
        ui.icon(icon, 20, ui.palette.accent),
        ui.text(words, 13).line_height(1.1).width(Fill)
    ]
    .spacing(8)
    .align_y(Center);
    if !ui.is_narrow() {
        return ui.bar(row![status, buttons]).into();
    }
    let status = container(status)
        .padding([0, 12])
        .center_y(STATUS)
        .style(surface(ui.palette.panel, 0.0, None));
    column![status, ui.bar(row![container(buttons).center_x(Fill)])].into()
}

/// What must not be missed: the count, an attack, or the last seconds to move in.
pub fn urgent(versus: &Versus) -> Option<Phrase> {
    let (own, time, seconds) = (versus.own(), versus.game.time(), |time: Duration| {
        time.as_millis().div_ceil(1000) as usize
    });
    match own.attack.filter(|attack| time < attack.ends_at) {
        _ if !versus.count_in.is_zero() => Some(seconds(versus.count_in).into()),
        Some(attack) if !attack.has_landed => Some(t!(
            "versus-warned",
            name = seats::name(&versus.game, attack.by),
            prop = attack.prop.name()
        )),
        Some(attack) => Some(t!(
            "versus-held",
            prop = attack.prop.name(),
            seconds = seconds(attack.ends_at - time)
        )),
        None => (versus.time_to_move() <= LAST_SECONDS)
            .then(|| t!("versus-hurry", seconds = seconds(versus.time_to_move()))),
    }
}

fn alarm<'a>(ui: &Ui<'a>, versus: &Versus, geometry: Geometry) -> Option<Element<'a>> {
    let words = urgent(versus).filter(|_| versus.ended_at.is_none())?;
    if !versus.count_in.is_zero() {
        let count = container(ui.text(words, 72).color(IVORY).line_height(1.0))
            .center(120)
            .style(surface(VERMILION, 60.0, Some(GOLD)));
        return Some(pinned(
            count,
            geometry.area.center() - iced::Vector::new(0.0, 60.0),
            120.0,
        ));
    }
    let banner = container(ui.text(words, 17).color(IVORY))
        .padding([4, 16])
        .style(surface(VERMILION, 14.0, Some(IVORY)));
    Some(pinned(
        banner,
        Point::new(geometry.area.center_x(), geometry.area.y - 14.0),
        460.0,
    ))
}
