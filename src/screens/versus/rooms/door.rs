//! The way into a room: the player's name, the rooms nearby, and a word on the relay before its use.

use crate::game::line_up::SEAT_COUNTS;
use crate::game::relay::Relay;
use crate::i18n::{Phrase, t};
use crate::net::{
    FACE_COUNT, Guest, Host, NearbyRoom, NetCommand, PeerKey, Secret, Session, Ticket, face_of,
};
use crate::outbox::Effect;
use crate::profile::FixedBoard;
use crate::screens::parts::changed;
use crate::screens::versus::seats;
use crate::screens::{
    self, Action, Context, Element, Layers, Parcel, Purpose, RoomWish, Route, Screen, Ui, World,
};
use crate::versus::Driver;
use crate::widgets::{FIELD_GAP, Key, Mood, Tone};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Shrink};

const ROOMS_PER_PAGE: usize = 4;

#[derive(Debug, Clone, Copy)]
pub enum Message {
    /// Hosts the room, or joins that of the invitation.
    Enter,
    Knock(PeerKey),
    Paste,
    ShowPage(usize),
    Back,
}

pub struct Door {
    wish: RoomWish,
    nearby: Vec<NearbyRoom>,
    page: usize,
}

impl Door {
    /// Returns `None` if there was nothing to ask, and the player is on the way in.
    pub fn open(wish: RoomWish, cx: &mut Context<'_>) -> Option<Self> {
        let door = Self {
            wish,
            nearby: Vec::new(),
            page: 0,
        };
        if let Purpose::Browse = door.wish.purpose {
            cx.outbox.push(Effect::Net(NetCommand::Browse));
        } else if !door.must_ask(cx.world()) {
            door.enter(cx);
            return None;
        }
        Some(door)
    }

    fn must_ask(&self, world: World<'_>) -> bool {
        let knows_of_relay = self.wish.relay.is_some() || world.settings().relay.is_some();
        // Whoever names a relay on the command line wants no questions.
        let lacks_name = self.wish.name.is_none()
            && self.wish.relay.is_none()
            && world.settings().player_name.is_empty();
        let is_pasted = matches!(self.wish.purpose, Purpose::Consider(_));
        is_pasted || lacks_name || (!knows_of_relay && self.relay(world) != Relay::None)
    }

    fn own_relay(&self, world: World<'_>) -> Relay {
        let chosen = self.wish.relay.as_ref().or(world.settings().relay.as_ref());
        chosen.cloned().unwrap_or_default()
    }

    /// The relay that going in would use.
    fn relay(&self, world: World<'_>) -> Relay {
        match &self.wish.purpose {
            Purpose::Host { .. } => self.own_relay(world),
            Purpose::Browse => Relay::None,
            Purpose::Join(invitation) | Purpose::Consider(invitation) => {
                invitation.relay_for(&self.own_relay(world))
            }
        }
    }

    fn name(&self, world: World<'_>, role: Phrase) -> String {
        self.wish
            .name
            .clone()
            .unwrap_or_else(|| world.name_in_rooms(role))
    }

    fn enter(&self, cx: &mut Context<'_>) {
        match &self.wish.purpose {
            Purpose::Host {
                board,
                seed,
                people,
            } => {
                let seed = seed.unwrap_or_else(|| cx.outbox.fresh_seed());
                let world = cx.world();
                let name = self.name(world, t!("room-host-name"));
                let rules = FixedBoard::rules(board.as_deref(), world.settings(), world.shapes());
                let host = Host::open(&name, self.relay(world), rules, seed, Secret::random());
                let session = Session::Host(Box::new(host.awaiting(*people)));
                cx.profile.enter_room(session, board.as_deref().cloned());
            }
            Purpose::Join(invitation) | Purpose::Consider(invitation) => {
                self.join(invitation.ticket(&self.own_relay(cx.world())), cx);
            }
            Purpose::Browse => {}
        }
    }

    fn join(&self, mut ticket: Ticket, cx: &mut Context<'_>) {
        if let Some(before_restart) = cx.profile.take_ticket(cx.env.now.unix_seconds(), cx.outbox)
            && before_restart.address.host == ticket.address.host
        {
            ticket.token = before_restart.token;
        }
        let guest = Guest::join(&self.name(cx.world(), t!("room-guest")), ticket);
        cx.profile.enter_room(Session::Guest(Box::new(guest)), None);
    }

    fn back(&self) -> Action {
        match self.wish.purpose {
            Purpose::Consider(_) => Action::Back,
            _ => Action::Go(Route::Ladder),
        }
    }

    fn nearby_rooms<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        if self.nearby.is_empty() {
            return welcome(ui, t!("room-looking"), t!("room-looking-note"));
        }
        let pages = self.nearby.len().div_ceil(ROOMS_PER_PAGE);
        let page = self.page.min(pages - 1);
        let on_page = self
            .nearby
            .iter()
            .enumerate()
            .skip(page * ROOMS_PER_PAGE)
            .take(ROOMS_PER_PAGE);
        let rooms = on_page.map(|(index, room)| room_button(ui, index, room));
        let pager = ui.pager(page, pages, |page| Message::ShowPage(page).into());
        let list = column![
            ui.note(t!("room-nearby")),
            column(rooms).spacing(FIELD_GAP),
            space::vertical(),
            pager
        ];
        ui.well(list.spacing(FIELD_GAP)).height(Fill).into()
    }

    /// What going in means, with the way to another relay.
    fn explanation<'a>(&self, ui: &Ui<'a>, title: Phrase) -> Element<'a> {
        let words = match &self.wish.purpose {
            Purpose::Consider(invitation) | Purpose::Join(invitation)
                if invitation.relay.is_none() && self.relay(ui.world) == Relay::None =>
            {
                t!("relay-unnamed")
            }
            _ => self.relay(ui.world).explained(),
        };
        welcome(ui, title, words)
    }
}

/// A row of faces over a title and a few words.
fn welcome<'a>(ui: &Ui<'a>, title: Phrase, words: Phrase) -> Element<'a> {
    let side = if ui.is_narrow() { 58 } else { 96 };
    let faces = (0..FACE_COUNT).map(|face| {
        ui.picture(
            seats::portrait_of(ui.world, Driver::Remote { face }, Mood::Glad),
            side,
            side,
        )
    });
    let content = column![
        row(faces).spacing(side / 10),
        ui.text(title, 22).align_x(Center),
        container(ui.text(words, 15).align_x(Center)).max_width(600),
    ];
    ui.well(center(content.spacing(14).align_x(Center))).into()
}

fn room_button<'a>(ui: &Ui<'a>, index: usize, room: &NearbyRoom) -> Element<'a> {
    let advert = &room.advert;
    let driver = Driver::Remote {
        face: face_of(&advert.name),
    };
    let people = t!(
        "room-people",
        count = advert.people,
        most = *SEAT_COUNTS.end()
    );
    let state = Phrase::list([Some(people), advert.is_locked.then(|| t!("failure-locked"))]);
    let icon = if advert.is_locked { "lock" } else { "door" };
    let face = row![
        ui.picture(seats::portrait_of(ui.world, driver, Mood::Calm), 46, 46),
        column![ui.line(advert.name.clone(), 18, 280.0), ui.aside(state, 13)].width(Fill),
        ui.icon(icon, 26, ui.palette.accent),
    ];
    let face = container(face.spacing(12).align_y(Center))
        .padding([0, 12])
        .center_y(56);
    ui.pressable(
        format!("nearby-{}", index + 1),
        face,
        Tone::Plain,
        Some(Message::Knock(room.host).into()),
    )
    .into()
}

fn name_field<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = ui.settings();
    let on_input = move |name| changed(settings, |settings| settings.player_name = name);
    ui.text_field(
        t!("room-name"),
        &settings.player_name,
        on_input,
        Message::Enter.into(),
    )
}

impl Screen for Door {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (icon, title) = if self.wish.is_to_host() {
            ("signal", t!("room-host"))
        } else {
            ("door", t!("room-join"))
        };
        let heading = ui.heading_with(title.clone(), Message::Back.into());
        let name = self.wish.name.is_none().then(|| name_field(ui));
        if let Purpose::Browse = self.wish.purpose {
            let rooms = self.nearby_rooms(ui);
            let paste = ui.button("copy", t!("room-paste"), Tone::Plain, Message::Paste);
            return ui.page(heading, column![name, rooms, paste].spacing(10));
        }
        let about = if self.wish.is_to_host() {
            t!("room-host-title")
        } else {
            t!("room-invited")
        };
        let open_relay = Action::Push(Route::Relay);
        let relay = ui.button_sized(
            "settings",
            t!("relay"),
            Tone::Plain,
            Some(open_relay.into()),
            Shrink,
        );
        let enter = ui.button(icon, title, Tone::Primary, Message::Enter);
        ui.page(
            heading,
            column![
                name,
                self.explanation(ui, about),
                row![relay, enter].spacing(10)
            ]
            .spacing(10),
        )
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Door(message) = message else {
            return None;
        };
        match message {
            Message::Enter => {
                if self.relay(cx.world()) == Relay::Public {
                    cx.change_settings(|settings| _ = settings.relay.get_or_insert_default());
                }
                self.enter(cx);
            }
            Message::Knock(host) => self.join(Ticket::to_knock_at(host), cx),
            Message::Paste => cx.outbox.push(Effect::Paste),
            Message::ShowPage(page) => self.page = page,
            Message::Back => return Some(self.back()),
        }
        cx.profile.session().map(|_| Action::Go(Route::Lobby))
    }

    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        (key == Key::Escape).then(|| self.back())
    }

    fn receive(&mut self, parcel: Parcel, _cx: &mut Context<'_>) -> Option<Action> {
        if let Parcel::NearbyRooms(rooms) = parcel {
            self.nearby = rooms;
        }
        None
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        let was_looking = matches!(self.wish.purpose, Purpose::Browse);
        // A session takes over the sockets, and what they have found.
        if was_looking && cx.profile.session().is_none() {
            cx.outbox.push(Effect::Net(NetCommand::Stop));
        }
    }
}
