//! The bar below the boards: each player's news and props.

use super::arrangement::{STATUS_HEIGHT, has_status_row};
use super::news::News;
use super::{LocalPlayer, Message, Versus, Viewpoint, aiming};
use crate::i18n::{Phrase, t};
use crate::player::PlayerId;
use crate::screens::versus::seats;
use crate::screens::{self, Element, Ui};
use crate::versus::{Match, Prop, Room};
use crate::widgets::art::theme::surface;
use crate::widgets::{Mood, Tone};
use iced::widget::{Row, center, column, container, row, stack};
use iced::{Center, Fill};
use std::time::Duration;

const NEWS_TIME: Duration = Duration::from_secs(5);
/// With no news, the status line has its first words for this long.
const OPENING_TIME: Duration = Duration::from_secs(10);
const PROP_WIDTH: f32 = 50.0;
const PROP_GAP: f32 = 5.0;

pub fn view<'a>(ui: &Ui<'a>, versus: &Versus, room: &Room) -> Element<'a> {
    // The second player sits on the left.
    let parts = versus
        .players
        .iter()
        .rev()
        .map(|player| part(ui, player, room, versus.is_shared()));
    row(parts).into()
}

fn part<'a>(ui: &Ui<'a>, player: &LocalPlayer, room: &Room, is_shared: bool) -> Element<'a> {
    let game = room.game();
    let News { icon, words, .. } = status(player, player.viewpoint(room), is_shared);
    let size = if is_shared && ui.is_narrow() { 11 } else { 13 };
    let words = ui.text(words, size).line_height(1.1).width(Fill);
    let status = row![ui.icon(icon, 20, ui.palette.accent), words]
        .spacing(8)
        .align_y(Center);
    if !game.setup().has_props {
        return ui.bar(status).into();
    }
    let buttons = if is_shared {
        half_row(ui, player, game)
    } else {
        whole_row(ui, player, game)
    };
    if !has_status_row(game, ui.size) {
        return ui.bar(row![status, buttons]).into();
    }
    let status = container(status)
        .padding([0, 12])
        .center_y(STATUS_HEIGHT)
        .style(surface(ui.palette.panel, 0.0, None));
    column![status, ui.bar(row![container(buttons).center_x(Fill)])].into()
}

/// The latest news while it is fresh, and else a line on how to play.
fn status(player: &LocalPlayer, viewpoint: Viewpoint<'_>, is_shared: bool) -> News {
    let game = viewpoint.game();
    if let Some(news) = &player.news
        && game.time() < news.at + NEWS_TIME
    {
        return news.clone();
    }
    let is_opening = game.time() < OPENING_TIME;
    if is_shared {
        return News::now(
            viewpoint,
            "people",
            keys_of(player.id(), game.setup().has_props && !is_opening),
        );
    }
    if is_opening && let Some(rule) = game.setup().map().explained() {
        return News::now(viewpoint, "map", rule);
    }
    let words = if game.setup().is_coop() {
        t!("contest-coop-explained")
    } else if is_opening || !game.setup().has_props {
        t!(
            "versus-status",
            seconds = viewpoint.seat().idle_limit.as_secs() as usize
        )
    } else if aiming::has_choice(game) && game.time() > 2 * OPENING_TIME {
        t!("versus-status-aim")
    } else {
        t!("versus-status-props")
    };
    News::now(viewpoint, "swords", words)
}

/// One of two players' keys: those for the board, or those for props.
fn keys_of(player: PlayerId, are_for_props: bool) -> Phrase {
    match (player, are_for_props) {
        (PlayerId::FIRST, false) => t!("versus-keys-right"),
        (PlayerId::FIRST, true) => t!("versus-prop-keys-right"),
        (_, false) => t!("versus-keys-left"),
        (_, true) => t!("versus-prop-keys-left"),
    }
}

fn whole_row<'a>(ui: &Ui<'a>, player: &LocalPlayer, game: &Match) -> Row<'a, screens::Message> {
    let shows_key = true;
    row(Prop::ALL
        .iter()
        .map(|&prop| prop_button(ui, player, game, prop, shows_key)))
    .spacing(PROP_GAP)
}

/// One of two players' target and props. Where half a bar has no room for all, held ones come first.
fn half_row<'a>(ui: &Ui<'a>, player: &LocalPlayer, game: &Match) -> Row<'a, screens::Message> {
    let mut buttons = Vec::new();
    if aiming::has_choice(game) {
        buttons.extend(aim_button(ui, player, game));
    }
    let places = ((ui.size.width / 2.0 - 24.0 + PROP_GAP) / (PROP_WIDTH + PROP_GAP)) as usize;
    let places_for_props = places.saturating_sub(buttons.len());
    let mut props = Prop::ALL.to_vec();
    if places_for_props < props.len() {
        props.sort_by_key(|&prop| !game.seat(player.seat).props.holds(prop));
        props.truncate(places_for_props);
    }
    let shows_key = player.id() == PlayerId::SECOND;
    for prop in props {
        buttons.push(prop_button(ui, player, game, prop, shows_key));
    }
    row(buttons).spacing(PROP_GAP)
}

/// The portrait of the player's target, which is pressed to aim at the next seat.
fn aim_button<'a>(ui: &Ui<'a>, player: &LocalPlayer, game: &Match) -> Option<Element<'a>> {
    let target = player.target(game)?;
    let is_partner = game.setup().are_teammates(player.seat, target);
    let icon = ui.icon(
        if is_partner { "gift" } else { "target" },
        16,
        ui.palette.accent,
    );
    let portrait = center(seats::portrait(ui, game, target, Mood::Calm, 32.0));
    let face = container(stack![portrait, container(icon).padding(1)])
        .width(PROP_WIDTH)
        .height(44);
    let id = format!("aim-{}", player.seat.0);
    let button = ui.pressable(
        &id,
        face,
        Tone::Plain,
        Some(Message::AimAtNext(player.id()).into()),
    );
    ui.name_control(&id, || t!("versus-aim", name = seats::name(game, target)));
    Some(button.into())
}

/// A prop's icon, with its key in one corner and how many are held in the other.
fn prop_button<'a>(
    ui: &Ui<'a>,
    player: &LocalPlayer,
    game: &Match,
    prop: Prop,
    shows_key: bool,
) -> Element<'a> {
    let count = game.seat(player.seat).props.count(prop);
    let is_held = count > 0;
    let tone = if prop.is_attack() {
        Tone::Primary
    } else {
        Tone::Done
    };
    let ink = ui.ink_on(tone, is_held);
    let icon = center(ui.icon(prop.icon(), 24, ink));
    let key = container(shows_key.then(|| ui.text(prop.key(), 11).color(ink))).padding([1, 5]);
    let copies = (count > 1).then(|| ui.text(format!("×{count}"), 11).color(ink));
    let copies = container(copies)
        .padding([1, 4])
        .align_right(Fill)
        .align_bottom(Fill);
    let face = container(stack![icon, key, copies])
        .width(PROP_WIDTH)
        .height(44);

    let id = match player.id() {
        PlayerId::FIRST => format!("prop-{prop}"),
        PlayerId(number) => format!("prop-{prop}-of-{number}"),
    };
    let message = is_held.then(|| Message::Use(player.id(), prop).into());
    let button = ui.pressable(&id, face, tone, message);
    ui.name_control(&id, || {
        t!(
            "say-prop",
            prop = prop.name(),
            count = count,
            key = prop.key()
        )
    });
    button.into()
}
