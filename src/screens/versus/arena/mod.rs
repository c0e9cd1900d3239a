//! A match in play, for the one or two people at this computer.
//!
//! The match lives in the profile's [`Room`], and a [`BoardController`] for each person turns presses
//! into moves. The [`Versus`] screen adds what surrounds the boards.
//!
//! | Where | What |
//! |---|---|
//! | `input`, `aiming` | What the players do |
//! | `feedback`, `news`, `tension` | The sounds and words that follow from events |
//! | `view`, `arrangement` | The picture, and where each board and card is in it |
//! | `top_bar`, `bottom_bar`, `alarm` | What is round and over a board |
//! | `rivals`, `reactions`, `flights`, `cursors` | The other seats, and what they do |
//! | `online` | What differs in a room on the network, where nothing can be paused |
//! | `pause`, `podium`, `triumph` | The cards |

mod aiming;
mod alarm;
mod arrangement;
mod bottom_bar;
mod cursors;
mod feedback;
mod flights;
mod input;
mod keys;
mod news;
mod online;
mod pause;
mod podium;
mod reactions;
mod rivals;
mod tension;
mod top_bar;
mod triumph;
mod view;

use super::{new_match, seats};
use crate::game::Game;
use crate::player::PlayerId;
use crate::screens::controller::{BoardController, BoardInPlay, Selection};
use crate::screens::help::KeyHelp;
use crate::screens::{self, Action, Activity, Context, Elapsed, Layers, Parcel, Screen, Ui, World};
use crate::versus::rivals::TOP_OF_LADDER;
use crate::versus::{Match, Prop, Room, Seat, SeatId};
use crate::widgets::{Geometry, Key};
use arrangement::Arrangement;
use feedback::Countdowns;
use news::News;
use std::time::{Duration, Instant};
use tension::Overtaking;

/// The result comes up this long after the last move, so that the move can be seen.
const CARD_DELAY: Duration = Duration::from_millis(700);
/// How often the bar of the time left moves.
const TICK: Duration = Duration::from_millis(200);
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Use(PlayerId, Prop),
    /// Aims the first player's props at a seat, or at the leader again if they are aimed there.
    AimAt(SeatId),
    AimAtNext(PlayerId),
    Pause,
    Resume,
    AskToGiveUp,
    GiveUp,
    NextRound,
    /// Plays again with the head starts that would have made the match close.
    EvenOut,
    /// Goes on from the triumph over Dragon to the podium.
    ShowPodium,
}

/// The screen of one round of a match.
pub struct Versus {
    match_id: u64,
    round: usize,
    /// The people at this computer, the first player first. There is at least one.
    players: Vec<LocalPlayer>,
    ended_at: Option<Instant>,
    /// The rating and the ladder before the match was recorded, to show what it has changed.
    points_before: u16,
    ladder_before: u8,
    /// Whether the page for beating Dragon is to come before the podium.
    shows_triumph: bool,
    /// Whether the match is in a room on the network.
    is_online: bool,
    /// There, a card of remarks takes the place of the pause.
    shows_menu: bool,
}

/// What the screen keeps for one of the people at this computer.
struct LocalPlayer {
    seat: SeatId,
    controller: BoardController,
    /// The seat that the player has aimed at. With none, attacks go to the leading opponent.
    aim: Option<SeatId>,
    news: Option<News>,
    /// The seats that were ahead of the player when the last events had been shown.
    ahead: Vec<SeatId>,
    overtaking: Option<Overtaking>,
    /// The seconds that were last counted aloud.
    countdowns: Countdowns,
}

/// A room, from one of its seats.
#[derive(Clone, Copy)]
struct Viewpoint<'a> {
    room: &'a Room,
    id: SeatId,
}

impl LocalPlayer {
    fn id(&self) -> PlayerId {
        self.controller.player()
    }

    fn viewpoint<'a>(&self, room: &'a Room) -> Viewpoint<'a> {
        Viewpoint {
            room,
            id: self.seat,
        }
    }
}

impl<'a> Viewpoint<'a> {
    fn game(self) -> &'a Match {
        self.room.game()
    }

    fn seat(self) -> &'a Seat {
        self.game().seat(self.id)
    }

    /// How long the player has to take a pair before being put out, or in co-op to clear the board.
    fn time_left(self) -> Duration {
        let deadline = self
            .game()
            .time_limit()
            .unwrap_or(self.seat().idle_deadline);
        deadline.saturating_sub(self.game().time())
    }

    /// The player's board, as the controller needs to see it. Its faces are hidden until play begins.
    fn board(self, world: World<'a>) -> BoardInPlay<'a> {
        let seat = self.seat();
        let is_counting = self.room.count_in().is_some();
        let window = &world.env.window;
        let area = Arrangement::of(self.game(), window.layout_size()).area_of_board(self.id);
        BoardInPlay {
            env: world.env,
            game: &seat.game,
            whole: Geometry::fit_or_turn(area, window.pixels(), seat.board().size()),
            faces: seats::faces(self.game(), world.env),
            hint: if is_counting { None } else { seat.compass_hint },
            is_blind: is_counting || seat.is_blindfolded(self.game().time()),
        }
    }
}

/// The chapter whose painting and music a round has.
fn scene_of(game: &Match) -> u8 {
    // Each rival is at home in one chapter, and a series travels on from there.
    let rank = game.setup().strongest_rival().unwrap_or(0);
    let chapters = TOP_OF_LADDER + 1;
    let home = rank % chapters;
    let reached = (home + game.setup().round() as u8) % chapters;
    reached + 1
}

impl Versus {
    /// Shows the match of the player's room on the network, or else the unfinished one, if the first
    /// player has a seat in it.
    pub fn open(cx: &mut Context<'_>) -> Option<Self> {
        let is_online = cx.profile.session().is_some();
        let room = cx.profile.room()?;
        let game = room.game();
        if game.is_finished() && !is_online {
            return None;
        }
        game.setup().seat_of(PlayerId::FIRST)?;
        let mut players = Vec::new();
        for id in [PlayerId::FIRST, PlayerId::SECOND] {
            let Some(seat) = game.setup().seat_of(id) else {
                continue;
            };
            let mut controller = BoardController::new(id, game.seat(seat).board(), cx.env);
            if id == PlayerId::SECOND {
                controller.show_cursor(true, cx.outbox);
            }
            players.push(LocalPlayer {
                seat,
                controller,
                aim: None,
                news: None,
                ahead: tension::seats_ahead(game, seat),
                overtaking: None,
                countdowns: Countdowns::of(Viewpoint { room, id: seat }),
            });
        }
        let versus = Self {
            match_id: game.id(),
            round: game.setup().round(),
            players,
            ended_at: game.is_over().then_some(cx.env.now.instant),
            points_before: cx.profile.records().rating().whole_points(),
            ladder_before: cx.profile.records().ladder,
            shows_triumph: false,
            is_online,
            shows_menu: false,
        };
        if !is_online {
            cx.profile.keep_match_on_screen(cx.outbox);
        }
        Some(versus)
    }

    /// The selection of one of the people at this computer.
    pub fn selection_of(&self, id: PlayerId) -> Option<&Selection> {
        let player = self.players.iter().find(|player| player.id() == id)?;
        Some(player.controller.selection())
    }

    /// The first player's selection.
    pub fn selection(&self) -> &Selection {
        self.first().controller.selection()
    }

    /// Where the first player's tiles are now, zoomed and panned.
    pub fn geometry(&self, world: World<'_>) -> Option<Geometry> {
        let in_play = self.first().viewpoint(self.room(world)?).board(world);
        Some(self.first().controller.geometry(&in_play))
    }

    fn first(&self) -> &LocalPlayer {
        &self.players[0]
    }

    fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    /// The room of the screen's round. It is gone once the next round or match has begun.
    fn room<'a>(&self, world: World<'a>) -> Option<&'a Room> {
        let room = world.profile.room()?;
        let is_own = room.game().id() == self.match_id && room.game().setup().round() == self.round;
        is_own.then_some(room)
    }

    fn is_paused(&self, world: World<'_>) -> bool {
        self.shows_menu || self.room(world).is_none_or(Room::is_paused)
    }

    /// Whether the boards take input, as they do during the count and not behind a dialog. Off the
    /// network, time passes only then.
    fn is_running(&self, world: World<'_>) -> bool {
        !self.is_paused(world) && self.ended_at.is_none() && !world.env.has_dialog()
    }

    fn card_due_at(&self) -> Option<Instant> {
        // The slower of two is still pressing keys, which must not land on the card's buttons.
        let delay = if self.is_shared() {
            2 * CARD_DELAY
        } else {
            CARD_DELAY
        };
        Some(self.ended_at? + delay)
    }

    /// When the room or the bar of the time left will next change.
    fn next_tick(&self, world: World<'_>) -> Option<Instant> {
        if self.is_online {
            // The session wakes the app for all but the bar.
            return self
                .ended_at
                .is_none()
                .then_some(world.env.now.instant + TICK);
        }
        if !self.is_running(world) {
            return None;
        }
        let until_change = self.room(world)?.until_next_change().unwrap_or(TICK);
        Some(world.env.now.instant + until_change.clamp(SHORTEST_WAIT, TICK))
    }

    fn is_moving(&self, world: World<'_>) -> bool {
        let now = world.env.now.instant;
        let has_flight = self.room(world).is_some_and(|room| {
            room.is_in_play() && self.is_running(world) && flights::are_any(room.game())
        });
        has_flight
            || self
                .players
                .iter()
                .any(|player| player.controller.motion().is_moving(now))
    }
}

impl Screen for Versus {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        match self.room(ui.world) {
            Some(room) => view::view(ui, self, room),
            None => vec![ui.backdrop()],
        }
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::Versus(message) => self.handle(message, cx),
            screens::Message::NewMatch(message) if !self.is_online => {
                new_match::handle(message, cx)
            }
            screens::Message::Room(message) => self.handle_room_message(message, cx),
            screens::Message::Board(intent) => {
                self.handle_intent(intent, cx);
                None
            }
            _ => None,
        }
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        self.handle_key(key, cx)
    }

    fn advance(&mut self, elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        for player in &mut self.players {
            player.controller.advance(cx.env.now.instant);
        }
        if self.is_online {
            self.show_time_passed(&[], cx);
        } else if self.is_running(cx.world()) {
            if elapsed.is_long {
                self.pause(cx);
            } else {
                self.let_time_pass(elapsed.time, cx);
            }
        }
        None
    }

    fn receive(&mut self, parcel: Parcel, cx: &mut Context<'_>) -> Option<Action> {
        match parcel {
            Parcel::MatchEvents(events) => self.show_events(&events, cx),
            Parcel::RoomNews(words) => self.tell_room_news(words, cx),
            _ => {}
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        let card = self
            .card_due_at()
            .filter(|&due| due > world.env.now.instant);
        let mut moments = vec![self.next_tick(world), card];
        for player in &self.players {
            moments.push(player.controller.motion().next_end());
        }
        moments.into_iter().flatten().min()
    }

    fn activity(&self, world: World<'_>) -> Activity {
        let is_running = self.is_running(world);
        Activity {
            takes_keys: is_running,
            shares_keyboard: is_running && self.is_shared(),
            has_music: self.is_online || !self.is_paused(world),
            scene: self.room(world).map(|room| scene_of(room.game())),
            is_clock_running: is_running && !self.is_online,
            is_moving: self.is_moving(world),
        }
    }

    fn keys(&self, world: World<'_>) -> Option<Vec<KeyHelp>> {
        Some(keys::listed(self.room(world)?.game(), self.is_shared()))
    }

    fn game_in_sight<'a>(&'a self, world: World<'a>) -> Option<&'a Game> {
        Some(&self.room(world)?.game().seat(self.first().seat).game)
    }

    fn pause(&mut self, cx: &mut Context<'_>) {
        if self.ended_at.is_none() && !self.is_online {
            for player in &mut self.players {
                player.controller.stop_motion();
            }
            cx.profile.pause_match(cx.outbox);
        }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        if self.room(cx.world()).is_some() && !self.is_online {
            cx.profile.put_match_away(cx.outbox);
        }
    }
}
