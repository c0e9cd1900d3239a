//! The bars of a match: place, time and pairs above the board, and news and props below it.

use super::alarm::LAST_SECONDS;
use super::{Message, News, Viewpoint, seats};
use crate::i18n::t;
use crate::screens::{Element, Ui};
use crate::versus::{IDLE_LIMIT, Prop};
use crate::widgets::art::theme::{JADE, VERMILION, surface};
use crate::widgets::board::chain;
use crate::widgets::board::motion::Motion;
use crate::widgets::{BAR_HEIGHT, Tone, is_narrow, meter};
use iced::widget::{center, column, container, row, stack};
use iced::{Center, Fill, Size};
use std::time::Duration;

const METER_HEIGHT: f32 = 10.0;
/// The height of the top bar, with the meter of the idle limit.
pub const TOP_HEIGHT: f32 = BAR_HEIGHT + METER_HEIGHT;
/// In a narrow window, the status line has a row of this height to itself.
const STATUS_HEIGHT: f32 = 36.0;
const NEWS_TIME: Duration = Duration::from_secs(5);
/// With no news, the status line states the aim for this long, and then explains the props.
const AIM_TIME: Duration = Duration::from_secs(10);

pub fn bottom_height(window: Size) -> f32 {
    if is_narrow(window) {
        BAR_HEIGHT + STATUS_HEIGHT
    } else {
        BAR_HEIGHT
    }
}

pub fn top<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>, motion: &Motion) -> Element<'a> {
    let game = viewpoint.game();
    let seat = viewpoint.seat();
    let ink = ui.palette.ink;

    let pause = ui.icon_button("pause", "pause", Some(Message::Pause.into()));
    let place = seats::place(ui, game.place_of(viewpoint.id), 38.0);
    let seat_count = ui.note(t!("versus-of", count = game.setup().seats.len()));
    let standing = row![place, seat_count].spacing(6).align_y(Center);
    let standing = seats::read_as_standing(ui, game, viewpoint.id, standing);
    let shield = seat
        .has_shield
        .then(|| ui.icon("shield", 26, ui.palette.good));
    let left = row![pause, standing, shield].spacing(12).align_y(Center);

    let chain = chain_counter(ui, viewpoint, motion);
    let pairs_left = ui.figure(seat.board().pairs_left(), 22, ink, t!("hud-pairs-left"));
    let right = row![chain, pairs_left].spacing(16).align_y(Center);
    let time = ui.figure(game.time(), 28, ink, t!("hud-time"));
    let bar = ui.bar(row![
        left.width(Fill),
        time,
        container(right).align_right(Fill)
    ]);

    let time_to_move = viewpoint.time_to_move();
    let color = if time_to_move <= LAST_SECONDS {
        VERMILION
    } else {
        JADE
    };
    let share_left = time_to_move.div_duration_f32(IDLE_LIMIT);
    column![
        bar,
        meter(share_left, METER_HEIGHT, [color, ui.palette.edge])
    ]
    .into()
}

/// The player's chain, for as long as it can be carried on.
fn chain_counter<'a>(
    ui: &Ui<'a>,
    viewpoint: Viewpoint<'_>,
    motion: &Motion,
) -> Option<Element<'a>> {
    let own = &viewpoint.seat().game;
    if own.chain() < 2 {
        return None;
    }
    // A seat's own clock stands still between its actions.
    let ends_at = own.played() + own.chain_time_left();
    let time_left = ends_at.checked_sub(viewpoint.game().time())?;
    let counter = chain::counter(ui, motion, own.chain(), time_left, chain::SMALL);
    let words = (!ui.is_narrow()).then(|| chain::words(ui, own.chain()));
    Some(row![counter, words].spacing(6).align_y(Center).into())
}

pub fn bottom<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>, news: Option<&News>) -> Element<'a> {
    let mut buttons = row![].spacing(5);
    if viewpoint.game().setup().has_props {
        for &prop in Prop::ALL {
            buttons = buttons.push(prop_button(ui, prop, viewpoint.seat().props.count(prop)));
        }
    }
    let News { icon, words, .. } = status(viewpoint, news);
    let icon = ui.icon(icon, 20, ui.palette.accent);
    let words = ui.text(words, 13).line_height(1.1).width(Fill);
    let status = row![icon, words].spacing(8).align_y(Center);
    if !ui.is_narrow() {
        return ui.bar(row![status, buttons]).into();
    }
    let panel = surface(ui.palette.panel, 0.0, None);
    let status = container(status)
        .padding([0, 12])
        .center_y(STATUS_HEIGHT)
        .style(panel);
    column![status, ui.bar(row![container(buttons).center_x(Fill)])].into()
}

/// The latest news while it is fresh, and else a line on how to play.
fn status(viewpoint: Viewpoint<'_>, news: Option<&News>) -> News {
    let game = viewpoint.game();
    if let Some(news) = news
        && game.time() < news.at + NEWS_TIME
    {
        return news.clone();
    }
    let explains_props = game.setup().has_props && game.time() >= AIM_TIME;
    let words = if explains_props {
        t!("versus-status-props")
    } else {
        t!("versus-status")
    };
    News {
        icon: "swords",
        words,
        at: game.time(),
    }
}

/// A prop's icon, with its key in one corner and how many are held in the other.
fn prop_button<'a>(ui: &Ui<'a>, prop: Prop, count: u8) -> Element<'a> {
    let is_held = count > 0;
    let tone = if prop.is_attack() {
        Tone::Primary
    } else {
        Tone::Done
    };
    let ink = ui.ink_on(tone, is_held);
    let icon = center(ui.icon(prop.icon(), 24, ink));
    let key = container(ui.text(prop.key(), 11).color(ink)).padding([1, 5]);
    let name = t!(
        "say-prop",
        prop = prop.name(),
        count = count,
        key = prop.key()
    );
    let count = (count > 1).then(|| ui.text(format!("×{count}"), 11).color(ink));
    let count = container(count)
        .padding([1, 4])
        .align_right(Fill)
        .align_bottom(Fill);
    let face = container(stack![icon, key, count]).width(50).height(44);
    let message = is_held.then(|| Message::Use(prop).into());
    let button = ui.pressable(prop.name().id(), face, tone, message);
    ui.name_control(prop.name().id(), || name);
    button.into()
}
