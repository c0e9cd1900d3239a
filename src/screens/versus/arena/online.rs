//! What a match has only in a room on the network.

use super::news::News;
use super::{Message, Versus};
use crate::i18n::{Phrase, t};
use crate::net::{Session, Stage};
use crate::screens::versus::rooms::{self, cards};
use crate::screens::{Action, Context, Element, Route, Ui};
use crate::widgets::{Tone, pinned};
use iced::widget::{column, row};
use iced::{Point, Rectangle};

impl Versus {
    pub(super) fn handle_room_message(
        &mut self,
        message: rooms::Message,
        cx: &mut Context<'_>,
    ) -> Option<Action> {
        // The clock has not stopped, so the player goes straight back to the board.
        self.shows_menu = false;
        rooms::handle(message, cx)
    }

    pub(super) fn tell_room_news(&mut self, words: Phrase, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        if let Some(room) = self.room(world) {
            let player = &mut self.players[0];
            player.tell(News::now(player.viewpoint(room), "speech", words), outbox);
        }
    }
}

/// The card for someone who knocks, or else the remarks if they were asked for.
pub fn card<'a>(ui: &Ui<'a>, versus: &Versus) -> Option<Element<'a>> {
    let session = ui.profile().session()?;
    if let Some(knock) = cards::knock(ui, session) {
        return Some(knock);
    }
    let can_leave = versus.ended_at.is_none();
    versus
        .shows_menu
        .then(|| cards::remarks(ui, Message::Resume.into(), can_leave))
}

/// A sign at the top of the board's `area`, while the host cannot be heard.
pub fn link_sign<'a>(ui: &Ui<'a>, area: Rectangle) -> Option<Element<'a>> {
    let Stage::Reconnecting(silence) = ui.profile().session()?.stage() else {
        return None;
    };
    Some(sign(ui, rooms::reconnecting(silence), area))
}

/// The same, while someone is at the door.
pub fn knock_sign<'a>(ui: &Ui<'a>, area: Rectangle) -> Option<Element<'a>> {
    let knock = ui
        .profile()
        .session()?
        .host()?
        .knocks()
        .into_iter()
        .next()?;
    Some(sign(ui, t!("room-knocks-in-play", name = knock.name), area))
}

fn sign<'a>(ui: &Ui<'a>, words: Phrase, area: Rectangle) -> Element<'a> {
    let pill = ui.pill(words, 15).padding([3, 12]);
    pinned(pill, Point::new(area.center_x(), area.y - 14.0), area.width)
}

pub fn podium_buttons<'a>(ui: &Ui<'a>, session: &Session) -> Element<'a> {
    let review = ui.button(
        "review",
        t!("review"),
        Tone::Plain,
        Action::Push(Route::MatchReplay),
    );
    if let Stage::Ended(_) = session.stage() {
        let menu = ui.button(
            "swords",
            t!("mode-versus"),
            Tone::Primary,
            Action::Go(Route::Ladder),
        );
        return row![review, menu].spacing(10).into();
    }
    let next = rooms::ready_button(ui, session, t!("room-rematch"));
    let lobby = ui.button(
        "people",
        t!("room-lobby"),
        Tone::Plain,
        Action::Go(Route::Lobby),
    );
    let say = ui.icon_button("room-say", "speech", Some(Message::Pause.into()));
    column![next, row![review, lobby, say].spacing(10)]
        .spacing(8)
        .into()
}
