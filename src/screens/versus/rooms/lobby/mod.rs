//! A room between its rounds: who is in it, what will be played, and the button for being ready.
//!
//! The same screen shows the way in and why it failed (`status.rs`), and a round that the player has
//! come too late for (`watching.rs`).

mod chairs;
mod rules;
mod status;
mod watching;

use super::cards;
use crate::game::relay::Relay;
use crate::i18n::{Phrase, t};
use crate::net::{Host, Order, Session, Stage};
use crate::outbox::Request;
use crate::screens::versus::{rooms, seats};
use crate::screens::{self, Action, Context, Element, Layers, Parcel, Screen, Ui};
use crate::versus::Event;
use crate::widgets::{FIELD_GAP, Key, Tone};
use iced::widget::{Row, column, row};
use iced::{Fill, FillPortion, Shrink};

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Show(Card),
    CloseCard,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Card {
    /// What the host can change about the chair with this index.
    Chair(usize),
    Remarks,
}

pub struct LobbyScreen {
    card: Option<Card>,
    /// Chairs move up when one is taken away, so a chair's card closes when their number changes.
    chair_count: usize,
}

impl LobbyScreen {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanOwnBoards);
        Self {
            card: None,
            chair_count: 0,
        }
    }

    fn card<'a>(&self, ui: &Ui<'a>, session: &Session) -> Option<Element<'a>> {
        if let Some(knock) = cards::knock(ui, session) {
            return Some(knock);
        }
        match self.card? {
            Card::Chair(index) if session.lobby().chairs.len() == self.chair_count => {
                chairs::card(ui, session, index)
            }
            Card::Chair(_) => None,
            Card::Remarks => Some(cards::remarks(ui, Message::CloseCard.into(), false)),
        }
    }
}

fn heading<'a>(ui: &Ui<'a>, session: &Session, title: Phrase) -> Row<'a, screens::Message> {
    let mut heading = ui
        .heading_with(title, rooms::Message::Leave.into())
        .spacing(8);
    if let Some(invitation) = session.host().and_then(Host::invitation) {
        let copy = Action::Copy(t!("room-invitation", invitation = invitation.to_string()));
        heading = heading.push(ui.button_sized(
            "send",
            t!("room-invite"),
            Tone::Plain,
            Some(copy.into()),
            Shrink,
        ));
        let is_locked = session.lobby().is_locked;
        let toggle = Some(rooms::Message::Order(Order::Lock(!is_locked)).into());
        heading = heading.push(if is_locked {
            ui.icon_button("room-unlock", "lock", toggle)
        } else {
            ui.icon_button("room-lock", "unlock", toggle)
        });
    }
    heading.push(ui.icon_button(
        "room-say",
        "speech",
        Some(Message::Show(Card::Remarks).into()),
    ))
}

/// Who can come in.
fn reach<'a>(ui: &Ui<'a>, session: &Session) -> Option<Element<'a>> {
    if session.lobby().is_locked {
        return Some(ui.aside(t!("failure-locked"), 13).into());
    }
    let host = session.host()?;
    let is_unnamed = host
        .invitation()
        .is_some_and(|invitation| invitation.relay.is_none());
    let note = match host.relay_answers() {
        _ if *host.relay() == Relay::None => ui.aside(t!("room-reach-nearby"), 13),
        None => ui.aside(t!("room-reach-unknown"), 13),
        Some(false) => ui
            .text(t!("room-reach-no-relay"), 13)
            .color(ui.palette.accent),
        Some(true) if is_unnamed => ui.aside(t!("relay-unnamed"), 13),
        Some(true) => ui.aside(t!("room-reach-everywhere"), 13),
    };
    Some(note.line_height(1.1).into())
}

fn between_rounds<'a>(ui: &Ui<'a>, session: &Session) -> Layers<'a> {
    let heading = heading(ui, session, t!("room-lobby"));
    let table = column![chairs::buttons(ui, session), reach(ui, session)].spacing(FIELD_GAP);
    let choices = rules::view(ui, session);
    let ready_place = ui.controls.borrow().len();
    let ready = rooms::ready_button(ui, session, t!("room-ready"));
    ui.start_keyboard_at(ready_place);
    let choices = column![choices, ready].spacing(FIELD_GAP);
    if ui.is_narrow() {
        let halves = column![
            table.height(FillPortion(9)),
            choices.height(FillPortion(11))
        ];
        return ui.page(heading, halves.spacing(FIELD_GAP));
    }
    ui.page(
        heading,
        row![table.width(Fill), choices.width(Fill)].spacing(20),
    )
}

impl Screen for LobbyScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let Some(session) = ui.profile().session() else {
            return vec![ui.backdrop()];
        };
        if matches!(
            session.stage(),
            Stage::Connecting | Stage::Knocking | Stage::Ended(_)
        ) {
            return status::view(ui, session.stage());
        }
        let mut layers = match ui.profile().room() {
            Some(room) if !room.game().is_over() => ui.page(
                heading(ui, session, t!("room-watching")),
                watching::view(ui, session, room),
            ),
            _ => between_rounds(ui, session),
        };
        layers.extend(self.card(ui, session));
        layers
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::Lobby(Message::Show(card)) => {
                self.card = Some(card);
                self.chair_count = cx.profile.session()?.lobby().chairs.len();
            }
            screens::Message::Lobby(Message::CloseCard) => self.card = None,
            screens::Message::Room(message) => {
                if matches!(
                    message,
                    rooms::Message::Say(_)
                        | rooms::Message::Order(Order::Expel(_) | Order::RemoveRival(_))
                ) {
                    self.card = None;
                }
                return rooms::handle(message, cx);
            }
            _ => {}
        }
        None
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        let knocks = cx
            .profile
            .session()?
            .host()
            .map(Host::knocks)
            .unwrap_or_default();
        if let Some(knock) = knocks.first() {
            return rooms::handle(rooms::Message::Order(Order::Decline(knock.link)), cx);
        }
        if self.card.take().is_some() {
            return None;
        }
        rooms::handle(rooms::Message::Leave, cx)
    }

    /// Tells someone who was watching how the round has ended.
    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        if let Parcel::MatchEvents(events) = parcel
            && let Some(win) = events.iter().find(|event| event.event == Event::Won)
        {
            let name = seats::name(cx.profile.room()?.game(), win.seat);
            cx.outbox.reply(t!("versus-lost", name = name));
        }
        None
    }
}
