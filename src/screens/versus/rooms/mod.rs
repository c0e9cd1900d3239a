//! Rooms on the network, as the player meets them.
//!
//! `door` leads in, `lobby` is the room between rounds, and `relay` is the one setting. This file and
//! `cards` have what the lobby and the match share.

pub mod cards;
pub mod door;
pub mod lobby;
pub mod relay;

use crate::i18n::{Phrase, t};
use crate::net::{HOST_PATIENCE, Order, Remark, Session, Stage};
use crate::screens::{Action, Context, Element, Question, Route, Ui};
use crate::widgets::Tone;
use iced::Fill;
use std::time::Duration;

/// Every screen of a room passes these to [`handle`].
#[derive(Debug, Clone, Copy)]
pub enum Message {
    Ready(bool),
    Say(Remark),
    Order(Order),
    /// Leaves the room, after asking if that would cost anything.
    Leave,
}

pub fn handle(message: Message, cx: &mut Context<'_>) -> Option<Action> {
    let session = cx.profile.session_mut()?;
    match message {
        Message::Ready(is_ready) => session.set_ready(is_ready),
        Message::Say(remark) => session.say(remark),
        Message::Order(order) => {
            if let Session::Host(host) = session {
                host.order(order);
            }
        }
        Message::Leave => return Some(leave_or_ask(session)),
    }
    None
}

fn leave_or_ask(session: &Session) -> Action {
    let leave = Action::Go(Route::Ladder);
    let mut lines = Vec::new();
    if session.host().is_some() && session.lobby().people().count() > 1 {
        lines.push(t!("ask-leave-room-closes"));
    }
    if session.is_playing() {
        lines.push(t!("ask-counts-as-lost"));
    }
    if lines.is_empty() {
        return leave;
    }
    Action::from(Question {
        title: t!("ask-leave-room"),
        lines,
        no: t!("ask-leave-room-stay"),
        if_no: None,
        yes: t!("room-leave"),
        yes_icon: "door",
        if_yes: leave.into(),
    })
}

/// What the person of this name is saying.
pub fn remark_of(ui: &Ui<'_>, name: &str) -> Option<Remark> {
    let saying = ui
        .profile()
        .sayings(ui.now)
        .find(|saying| saying.speaker == name)?;
    Some(saying.remark)
}

pub fn reconnecting(silence: Duration) -> Phrase {
    let seconds = HOST_PATIENCE.saturating_sub(silence).as_secs() as usize;
    t!("room-reconnecting", seconds = seconds)
}

/// The one button that leads to the next round. `for_new_match` is its label unless a series goes on.
pub fn ready_button<'a>(ui: &Ui<'a>, session: &Session, for_new_match: Phrase) -> Element<'a> {
    let lobby = session.lobby();
    let disabled = |icon, label: Phrase| ui.button_sized(icon, label, Tone::Primary, None, Fill);
    let is_alone = session.stage() == Stage::Alone;
    if let Stage::Reconnecting(silence) = session.stage() {
        return disabled("signal", reconnecting(silence));
    }
    if lobby.chairs.len() < 2 {
        return disabled("people", t!("room-needs-people"));
    }
    if session
        .rules()
        .is_some_and(|rules| !lobby.can_play(rules.contest))
    {
        return disabled("warning", t!("setup-one-team"));
    }
    if is_alone || !session.is_ready() {
        let label = if lobby.is_in_match {
            t!("versus-next-round")
        } else {
            for_new_match
        };
        return ui.button("swords", label, Tone::Primary, Message::Ready(true));
    }
    let count = lobby.people().filter(|person| !person.is_ready).count();
    if session.host().is_some() {
        ui.button(
            "next",
            t!("room-begin-now", count = count),
            Tone::Done,
            Message::Order(Order::BeginNow),
        )
    } else {
        ui.button(
            "check",
            t!("room-waiting-for", count = count),
            Tone::Done,
            Message::Ready(false),
        )
    }
}
