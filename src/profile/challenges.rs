//! Enters challenges in the records as they are received, raced and sent.

use super::Profile;
use crate::challenge::{self, Outgoing};
use crate::game::modes::race;
use crate::game::{Challenge, ChallengeChange, Change, Game, Ghost, Showing};
use crate::outbox::Outbox;
use jiff::civil::Date;

impl Profile {
    /// Lists a challenge that has been pasted, and returns it. The player's own code is none.
    pub fn receive_challenge(
        &mut self,
        ghost: &Ghost,
        today: Date,
        outbox: &mut Outbox,
    ) -> Option<&Challenge> {
        let name = ghost.challenger()?;
        let board = ghost.game.history().start().fingerprint();
        let is_own_time = |known: &Challenge| {
            known.board == board
                && known
                    .own
                    .as_ref()
                    .is_some_and(|own| own.time == ghost.game.time())
        };
        if name == self.settings.player_name.trim()
            && self.records().challenges.iter().any(is_own_time)
        {
            return None;
        }
        let theirs = showing_of(&ghost.game, name, ghost.board_title.as_deref());
        let received = Challenge {
            board,
            title: ghost.board_title.clone(),
            date: today,
            friend: Some((name.to_owned(), theirs)),
            own: None,
        };
        self.record_challenge(ChallengeChange::Noted(received), outbox);
        self.records().challenge(board, Some(name))
    }

    pub fn note_challenge_sent(&mut self, outgoing: &Outgoing, today: Date, outbox: &mut Outbox) {
        let start = outgoing.game.history().start();
        let sent = Challenge {
            board: start.fingerprint(),
            title: outgoing.title.clone(),
            date: today,
            friend: None,
            own: Some(showing_of(&outgoing.game, "", outgoing.title.as_deref())),
        };
        self.note_seen(start, outbox);
        self.record_challenge(ChallengeChange::Noted(sent), outbox);
    }

    /// Enters the player's time, if `game` is a challenge that they have played to its end.
    pub(super) fn note_challenge_raced(&mut self, game: &Game, outbox: &mut Outbox) {
        if race::is_challenge(game.mode()) && game.board().is_won() {
            let title = game.presentation().board_title(&[]);
            let board = game.history().start().fingerprint();
            let own = showing_of(game, "", title.as_deref());
            self.record_challenge(ChallengeChange::Raced { board, own }, outbox);
        }
    }

    fn record_challenge(&mut self, change: ChallengeChange, outbox: &mut Outbox) {
        self.progress
            .record(Change::Challenge(change.into()), None, outbox);
    }
}

/// The player's own code is kept unsigned, and is signed each time that it is sent.
fn showing_of(game: &Game, name: &str, title: Option<&str>) -> Showing {
    Showing {
        time: game.time(),
        is_retry: game.is_retry,
        code: challenge::encode(game, name, title).ok(),
    }
}
