//! Versus: the ladder of rivals, a match in play, and its replay.
//!
//! The match lives in the profile's [`Room`], and the [`BoardController`] turns presses into moves.
//! The [`Versus`] screen adds what surrounds the board: the rivals, the props and the alarms.

mod alarm;
mod bars;
mod cards;
mod feedback;
mod input;
pub mod ladder;
mod new_match;
pub mod replay;
mod seats;
mod view;

use super::controller::{BoardController, BoardInPlay, Selection};
use super::help::KeyHelp;
use super::{Action, Activity, Context, Elapsed, Layers, Screen, Ui, World};
use crate::i18n::{Phrase, t};
use crate::player::PlayerId;
use crate::versus::rivals::TOP_RANK;
use crate::versus::{Match, Prop, Room, Seat, SeatId};
use crate::widgets::{Geometry, Key};
use std::time::{Duration, Instant};

/// The result comes up this long after the last move, so that the move can be seen.
const CARD_DELAY: Duration = Duration::from_millis(700);
/// How often the bar of the idle limit moves.
const TICK: Duration = Duration::from_millis(200);
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Use(Prop),
    Pause,
    Resume,
    /// After a match, starts one against the rival of this rank.
    PlayAgain(u8),
}

/// The screen of a match, as one player sees it.
pub struct Versus {
    match_id: u64,
    seat: SeatId,
    controller: BoardController,
    ended_at: Option<Instant>,
    news: Option<News>,
}

/// The latest thing that the status line has to say.
#[derive(Clone)]
struct News {
    icon: &'static str,
    words: Phrase,
    /// The time played when it happened.
    at: Duration,
}

/// A room, from one of its seats.
#[derive(Clone, Copy)]
struct Viewpoint<'a> {
    room: &'a Room,
    id: SeatId,
}

impl<'a> Viewpoint<'a> {
    fn game(self) -> &'a Match {
        self.room.game()
    }

    fn seat(self) -> &'a Seat {
        self.game().seat(self.id)
    }

    /// How long the player has to take a pair before being put out.
    fn time_to_move(self) -> Duration {
        self.seat().idle_deadline.saturating_sub(self.game().time())
    }

    /// The chapter whose painting and music the match has.
    fn scene(self) -> u8 {
        let rank = self.game().setup().strongest_rival().unwrap_or(0);
        // Each rival is at home in one chapter, and chapters count from 1.
        rank.min(TOP_RANK) + 1
    }

    /// The player's board, as the controller needs to see it. Its faces are hidden until play begins.
    fn board(self, world: World<'a>) -> BoardInPlay<'a> {
        let seat = self.seat();
        let is_counting = self.room.count_in().is_some();
        BoardInPlay {
            env: world.env,
            game: &seat.game,
            whole: view::whole_board(world.env, self.game().setup().size),
            faces: seats::faces(self.game(), world.env),
            hint: if is_counting { None } else { seat.compass_hint },
            is_blind: is_counting || seat.is_blindfolded(self.game().time()),
        }
    }
}

impl Versus {
    /// Shows the profile's unfinished match, if there is one with a seat for the player.
    pub fn open(cx: &mut Context<'_>) -> Option<Self> {
        let game = cx.profile.unfinished_match()?;
        let seat = game.setup().seat_of(PlayerId::FIRST)?;
        let versus = Self {
            match_id: game.id(),
            seat,
            controller: BoardController::new(PlayerId::FIRST, game.seat(seat).board(), cx.env),
            ended_at: None,
            news: None,
        };
        cx.profile.keep_match_on_screen(cx.outbox);
        Some(versus)
    }

    pub fn selection(&self) -> &Selection {
        self.controller.selection()
    }

    /// Where the player's tiles are now, zoomed and panned.
    pub fn geometry(&self, world: World<'_>) -> Option<Geometry> {
        let viewpoint = self.viewpoint(world)?;
        Some(self.controller.geometry(&viewpoint.board(world)))
    }

    /// The screen's match. It is gone once the next one has begun.
    fn viewpoint<'a>(&self, world: World<'a>) -> Option<Viewpoint<'a>> {
        let room = world.profile.room()?;
        if room.game().id() != self.match_id {
            return None;
        }
        Some(Viewpoint {
            room,
            id: self.seat,
        })
    }

    fn is_paused(&self, world: World<'_>) -> bool {
        self.viewpoint(world)
            .is_none_or(|viewpoint| viewpoint.room.is_paused())
    }

    /// Whether time passes in the room. It does during the count, and not behind a dialog.
    fn is_running(&self, world: World<'_>) -> bool {
        !self.is_paused(world) && self.ended_at.is_none() && !world.env.has_dialog()
    }

    fn card_due_at(&self) -> Option<Instant> {
        Some(self.ended_at? + CARD_DELAY)
    }

    /// When the room or the bar of the idle limit will next change.
    fn next_tick(&self, world: World<'_>) -> Option<Instant> {
        if !self.is_running(world) {
            return None;
        }
        let until_change = self
            .viewpoint(world)?
            .room
            .until_next_change()
            .unwrap_or(TICK);
        Some(world.env.now.instant + until_change.clamp(SHORTEST_WAIT, TICK))
    }
}

impl Screen for Versus {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        match self.viewpoint(ui.world) {
            Some(viewpoint) => view::view(ui, self, viewpoint),
            None => vec![ui.backdrop()],
        }
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            super::Message::Versus(message) => self.handle(message, cx),
            super::Message::Board(intent) => {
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
        self.controller.advance(cx.env.now.instant);
        if self.is_running(cx.world()) {
            if elapsed.is_long {
                self.pause(cx);
            } else {
                self.let_time_pass(elapsed.time, cx);
            }
        }
        None
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        let card = self
            .card_due_at()
            .filter(|&due| due > world.env.now.instant);
        let moments = [
            self.next_tick(world),
            card,
            self.controller.motion().next_end(),
        ];
        moments.into_iter().flatten().min()
    }

    fn activity(&self, world: World<'_>) -> Activity {
        let is_running = self.is_running(world);
        Activity {
            takes_keys: is_running,
            has_music: !self.is_paused(world),
            scene: self.viewpoint(world).map(Viewpoint::scene),
            is_clock_running: is_running,
            is_moving: self.controller.motion().is_moving(world.env.now.instant),
        }
    }

    fn keys(&self, world: World<'_>) -> Option<Vec<KeyHelp>> {
        let mut keys = KeyHelp::on_board();
        if self.viewpoint(world)?.game().setup().has_props {
            keys.push(KeyHelp::new(
                &format!("1–{}", Prop::ALL.len()),
                t!("help-props"),
            ));
        }
        keys.push(KeyHelp::new("P", t!("help-pause")));
        keys.extend(KeyHelp::everywhere());
        Some(keys)
    }

    fn pause(&mut self, cx: &mut Context<'_>) {
        if self.ended_at.is_none() {
            self.controller.stop_motion();
            cx.profile.pause_match(cx.outbox);
        }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        if self.viewpoint(cx.world()).is_some() {
            cx.profile.put_match_away(cx.outbox);
        }
    }
}
