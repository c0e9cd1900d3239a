//! Reading the replay of a won game, for the screens that offer to review or race it.

use super::Context;
use crate::game::Game;
use crate::i18n::t;
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::store::ProfileId;

/// Reads one replay at a time, in the background.
#[derive(Default)]
pub struct ReplayLoader {
    loading: Option<Pending<Option<Game>>>,
}

impl ReplayLoader {
    /// Starts to read the replay of the game with this id, in place of any other.
    pub fn load(&mut self, game_id: u64, cx: &mut Context<'_>) {
        self.load_of(cx.profile.id(), game_id, cx);
    }

    /// Does the same for a game of any member of the household.
    pub fn load_of(&mut self, member: ProfileId, game_id: u64, cx: &mut Context<'_>) {
        let store = cx.env.store.of(member);
        self.loading = Some(cx.outbox.load(move |_| store.load_replay(game_id)));
    }

    pub fn cancel(&mut self) {
        self.loading = None;
    }

    /// Takes the game once it has been read. If its replay is gone, the player is told.
    pub fn collect(&mut self, outbox: &mut Outbox) -> Option<Game> {
        let replay = outbox.answer(&mut self.loading)?;
        if replay.is_none() {
            outbox.reply(t!("toast-no-replay"));
        }
        replay
    }
}
