//! The bar above the boards: place, time and pairs left, over a meter of the time left.

use super::alarm::{LAST_SECONDS, whole_seconds};
use super::arrangement::METER_HEIGHT;
use super::{LocalPlayer, Message, Versus, Viewpoint, reactions};
use crate::i18n::t;
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::Room;
use crate::widgets::art::theme::{JADE, VERMILION, surface};
use crate::widgets::board::chain;
use crate::widgets::meter;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use std::time::Duration;

pub fn view<'a>(ui: &Ui<'a>, versus: &Versus, room: &Room) -> Element<'a> {
    let pause = if versus.is_online {
        ui.icon_button("room-say", "speech", Some(Message::Pause.into()))
    } else {
        ui.icon_button("pause", "pause", Some(Message::Pause.into()))
    };
    let first = versus.first();
    if let [_, second] = &versus.players[..]
        && !room.game().setup().is_coop()
    {
        let time = (!ui.is_narrow()).then(|| clock(ui, first.viewpoint(room)));
        let bar = row![half(ui, second, room), pause, time, half(ui, first, room)];
        let meters = row![
            time_meter(ui, second.viewpoint(room)),
            container(space())
                .width(12)
                .height(METER_HEIGHT)
                .style(surface(ui.palette.panel, 0.0, None)),
            time_meter(ui, first.viewpoint(room))
        ];
        return column![ui.bar(bar), meters].into();
    }

    let viewpoint = first.viewpoint(room);
    let left = row![pause, standing(ui, viewpoint), shield(ui, viewpoint)];
    let right = row![
        chain_counter(ui, first, viewpoint, !ui.is_narrow()),
        pairs_left(ui, viewpoint)
    ];
    let bar = row![
        left.spacing(10).align_y(Center).width(Fill),
        clock(ui, viewpoint),
        container(right.spacing(16).align_y(Center)).align_right(Fill)
    ];
    column![ui.bar(bar), time_meter(ui, viewpoint)].into()
}

/// One of two players' half of the bar.
fn half<'a>(ui: &Ui<'a>, player: &LocalPlayer, room: &Room) -> Element<'a> {
    let viewpoint = player.viewpoint(room);
    let mut content = row![standing(ui, viewpoint)].spacing(8).align_y(Center);
    if !ui.is_narrow() {
        let name_width = ui.size.width / 2.0 - 320.0;
        content = content
            .push(ui.line(seats::name(room.game(), player.seat), 17, name_width))
            .push(shield(ui, viewpoint));
    }
    content = content.push(space::horizontal());
    if !ui.is_narrow() {
        content = content.push(chain_counter(ui, player, viewpoint, false));
    }
    container(content.push(pairs_left(ui, viewpoint)))
        .padding([0, 6])
        .width(Fill)
        .into()
}

/// The player's portrait and place. Nobody has a place in co-op.
fn standing<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let game = viewpoint.game();
    let id = viewpoint.id;
    if game.setup().is_coop() {
        return ui.icon("people", 28, ui.palette.accent);
    }
    let side = if ui.is_narrow() { 32.0 } else { 42.0 };
    let portrait = seats::portrait(ui, game, id, reactions::mood(viewpoint.room, id), side);
    let mut content = row![portrait, seats::place(ui, game.place_of(id), side - 4.0)];
    if !ui.is_narrow() && !game.setup().is_shared() {
        content = content.push(ui.note(t!("versus-of", count = game.setup().seats.len())));
    }
    let content = content.spacing(6).align_y(Center);
    ui.read_as(
        format!("standing-{}", id.0),
        seats::spoken_standing(game, id),
        content,
    )
    .into()
}

fn shield<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Option<Element<'a>> {
    viewpoint
        .seat()
        .has_shield
        .then(|| ui.icon("shield", 26, ui.palette.good))
}

/// The time played, or in co-op the time left.
fn clock<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let ink = ui.palette.ink;
    if viewpoint.game().setup().is_coop() {
        let shown = Duration::from_secs(whole_seconds(viewpoint.time_left()) as u64);
        return ui.figure(shown, 28, ink, t!("hud-time-left"));
    }
    ui.figure(viewpoint.game().time(), 28, ink, t!("hud-time"))
}

/// The pairs left, which stand out when they are the last few.
fn pairs_left<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let seat = viewpoint.seat();
    let count = seat.board().pairs_left();
    if seat.is_finishing() {
        ui.figure(count, 36, ui.palette.accent, t!("hud-pairs-left"))
    } else {
        ui.figure(count, 22, ui.palette.ink, t!("hud-pairs-left"))
    }
}

fn time_meter<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let time_left = viewpoint.time_left();
    let whole_time = viewpoint
        .game()
        .time_limit()
        .unwrap_or(viewpoint.seat().idle_limit);
    let color = if time_left <= LAST_SECONDS {
        VERMILION
    } else {
        JADE
    };
    let share_left = time_left.div_duration_f32(whole_time.max(Duration::from_millis(1)));
    meter(share_left, METER_HEIGHT, [color, ui.palette.edge])
}

/// The player's chain, for as long as it can be carried on.
fn chain_counter<'a>(
    ui: &Ui<'a>,
    player: &LocalPlayer,
    viewpoint: Viewpoint<'_>,
    has_words: bool,
) -> Option<Element<'a>> {
    let own = &viewpoint.seat().game;
    if own.chain() < 2 {
        return None;
    }
    // A seat's own clock stands still between its actions.
    let ends_at = own.played() + own.chain_time_left();
    let time_left = ends_at.checked_sub(viewpoint.game().time())?;
    let counter = chain::counter(
        ui,
        player.controller.motion(),
        own.chain(),
        time_left.div_duration_f32(own.rules().chain_window()),
        chain::SMALL,
    );
    let words = has_words.then(|| chain::words(ui, own.chain()));
    Some(row![counter, words].spacing(6).align_y(Center).into())
}
