//! What the window opens on, and what a profile opens on when it is switched to.

use super::{App, Launch};
use crate::i18n::t;
use crate::profile::MOST_PROFILES;
use crate::screens::{Action, Route};

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Resume => self.resume(self.world().household.is_shared()),
            Launch::As(name, launch) => self.launch_as(&name, *launch),
            Launch::Room(wish) => {
                self.prints_invitation = wish.is_to_host();
                self.act(Action::Go(Route::Door(wish)));
            }
            Launch::Puzzle(puzzle) => self.open_puzzle(puzzle),
            Launch::Challenge(ghost) => self.open_challenge(*ghost),
            Launch::Pack(path) => self.act(Action::Go(Route::OpenPack(path))),
            Launch::Dropped(path) => self.open_dropped(path),
            Launch::Pasted(text) => self.open_pasted(text),
            Launch::FreePlay => self.state.lend(|cx| self.starter.start_free_play(cx)),
            Launch::Game(game, warnings) => {
                for warning in warnings {
                    self.state.outbox.warn(warning);
                }
                self.act(Action::from(*game));
            }
        }
    }

    fn resume(&mut self, asks_who: bool) {
        if self.return_to_room() {
            self.act(Action::Go(Route::Lobby));
        } else if asks_who {
            self.act(Action::Go(Route::Household));
        } else if let Some(route) = self.route_left_on_screen() {
            self.act(Action::Go(route));
        }
    }

    fn launch_as(&mut self, name: &str, launch: Launch) {
        let Some(id) = self
            .world()
            .member_called(name)
            .or_else(|| self.add_profile(name))
        else {
            self.act(Action::Go(Route::Household));
            self.state
                .outbox
                .warn(t!("profile-limit", limit = MOST_PROFILES));
            return;
        };
        self.switch_profile(id);
        if matches!(launch, Launch::Resume) {
            self.resume(false);
        } else {
            self.launch(launch);
        }
    }

    /// The match or the game that was on screen when the program last ended.
    pub(super) fn route_left_on_screen(&self) -> Option<Route> {
        if self.profile().is_match_on_screen() {
            return Some(Route::Match);
        }
        let (category, saved) = self.profile().latest_game()?;
        saved.on_screen.then_some(Route::Unfinished {
            category,
            is_paused: true,
        })
    }
}
