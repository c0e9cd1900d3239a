//! Starts a match on the ladder.

use crate::game::Records;
use crate::screens::{Action, Context, Route};
use crate::versus::Match;
use crate::versus::rivals::{self, LadderChoice, TOP_RANK};

/// The rank of the strongest rival that the player may take on.
pub fn highest_open_rank(records: &Records) -> u8 {
    records.ladder.min(TOP_RANK)
}

/// Begins a match against the rival of this rank, as the settings ask, and leads to it.
pub fn start(rank: u8, cx: &mut Context<'_>) -> Option<Action> {
    let settings = cx.profile.settings();
    let choice = LadderChoice {
        rank: rank.min(highest_open_rank(cx.profile.records())),
        rival_count: settings.rivals,
        has_props: settings.has_props,
    };
    let game = Match::new(rivals::ladder_match(choice, cx.outbox.fresh_seed()))?;
    cx.profile.begin_match(game, cx.env.now.date(), cx.outbox);
    Some(Action::Go(Route::Match))
}
