//! Keeps the room on the network going whichever screen is up, and brings its news to the player.

use super::App;
use crate::i18n::{Phrase, t};
use crate::net::{Failure, Guest, MemberId, NetEvent, Notice, Remark, Session};
use crate::outbox::Effect;
use crate::platform::sound::Cue;
use crate::screens::{Action, Parcel, Route};
use crate::store::Save;
use std::time::{Duration, Instant};

const SHORTEST_WAIT: Duration = Duration::from_millis(1);

impl App {
    pub(super) fn advance_room(&mut self, elapsed: Duration) {
        if let Some(session) = self.state.profile.session_mut() {
            session.advance(elapsed);
            self.follow_room();
        }
    }

    pub(super) fn handle_net_event(&mut self, event: NetEvent) {
        if let Some(session) = self.state.profile.session_mut() {
            session.handle(event);
        } else if let NetEvent::Nearby(rooms) = event {
            self.hand_over(Parcel::NearbyRooms(rooms));
        }
    }

    pub(super) fn next_change_in_room(&self) -> Option<Instant> {
        let now = self.env().now.instant;
        let until_change = self.profile().session()?.until_next_change();
        let change = until_change.map(|time| now + time.max(SHORTEST_WAIT));
        let saying_ends = self.profile().sayings(now).map(|saying| saying.until);
        saying_ends.chain(change).min()
    }

    /// Goes back into the room that the player was in a moment ago, and returns whether there is one.
    pub(super) fn return_to_room(&mut self) -> bool {
        self.state.lend(|cx| {
            let Some(ticket) = cx.profile.take_ticket(cx.env.now.unix_seconds(), cx.outbox) else {
                return false;
            };
            let name = cx.world().name_in_rooms(t!("room-guest"));
            let guest = Guest::rejoin(&name, ticket);
            cx.profile.enter_room(Session::Guest(Box::new(guest)), None);
            true
        })
    }

    pub(super) fn leave_room(&mut self) {
        self.state
            .lend(|cx| cx.profile.leave_room(cx.env.now.date(), cx.outbox));
    }

    /// A guest who closes the window in a match says no goodbye, and so can still return.
    pub(super) fn leave_room_at_exit(&mut self) {
        let may_return = |session: &Session| session.host().is_none() && session.is_playing();
        if !self.profile().session().is_some_and(may_return) {
            self.leave_room();
        }
    }

    pub(super) fn follow_room(&mut self) {
        let notices = self.state.lend(|cx| {
            cx.profile.pass_rules_to_room(cx.env.shapes.all());
            cx.profile.follow_room(cx.env.now.date(), cx.outbox)
        });
        for notice in notices {
            self.show_notice(notice);
        }
    }

    fn show_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Opened(invitation) => self.print_invitation(&invitation.to_string()),
            Notice::InvitationChanged => self.tell_news(t!("room-invitation-changed")),
            Notice::Admitted => self.save_ticket(),
            Notice::Knocked(name) => {
                self.state.outbox.sound(Cue::Hint);
                self.tell_news(t!("room-knocks", name = name));
            }
            Notice::Joined(name) => {
                self.state.outbox.sound(Cue::Key);
                self.tell_news(t!("room-joined", name = name));
            }
            Notice::Left(name) => self.tell_news(t!("room-left", name = name)),
            Notice::Said(speaker, remark) => self.show_remark(speaker, remark),
            Notice::RoundBegan => {
                self.save_ticket();
                self.act(Action::Go(Route::Match));
            }
            Notice::Events(events) => self.hand_over(Parcel::MatchEvents(events)),
            Notice::CannotBegin(error) => self
                .state
                .outbox
                .tell(t!("notice-cannot-deal"), [error.into()]),
            Notice::LeftAlone => {
                self.state.outbox.save(Save::Ticket(None));
                self.tell_news(t!("room-alone"));
            }
            Notice::Ended(failure) => self.show_end_of_room(failure),
        }
    }

    fn print_invitation(&mut self, invitation: &str) {
        if std::mem::take(&mut self.prints_invitation) {
            self.state.outbox.push(Effect::Print(invitation.to_owned()));
        }
    }

    fn save_ticket(&mut self) {
        self.state
            .lend(|cx| cx.profile.save_ticket(cx.env.now.unix_seconds(), cx.outbox));
    }

    fn show_remark(&mut self, speaker: MemberId, remark: Remark) {
        let person = self
            .profile()
            .session()
            .and_then(|session| session.lobby().person(speaker));
        let Some(name) = person.map(|person| person.name.clone()) else {
            return;
        };
        let now = self.env().now.instant;
        self.state.profile.show_saying(name.clone(), remark, now);
        self.state.outbox.sound(Cue::Select);
        self.tell_news(t!("room-said", name = name, words = remark.words()));
    }

    /// In play, news goes to the status line, where it hides no prop.
    fn tell_news(&mut self, words: Phrase) {
        if self.activity().takes_keys {
            self.hand_over(Parcel::RoomNews(words));
        } else {
            self.state.outbox.reply(words);
        }
    }

    /// The lobby says what has happened. Whoever is looking at a podium may go on doing so.
    fn show_end_of_room(&mut self, failure: Failure) {
        self.state.outbox.save(Save::Ticket(None));
        if self
            .profile()
            .room()
            .is_some_and(|room| room.game().is_finished())
        {
            self.state.outbox.reply(failure.title());
        } else {
            self.act(Action::Go(Route::Lobby));
        }
    }
}
