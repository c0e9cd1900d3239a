//! A rival that plays a person's seat through a session, with the same actions as that person would.

use super::Session;
use crate::versus::Action;
use crate::versus::computer::{self, Plan};
use std::time::Duration;

/// How long a rival that could do nothing waits before it tries again.
const RETRY: Duration = Duration::from_millis(100);

fn plan(session: &Session, rank: u8) -> Option<Plan> {
    let room = session.room().filter(|room| room.is_in_play())?;
    computer::plan_for(room.game(), session.own_seat()?, rank)
}

/// Does what the rival of a rank would do now, and returns how long it will be until its next action.
pub fn step(session: &mut Session, rank: u8) -> Option<Duration> {
    let now = session.room()?.game().time();
    let mut next = plan(session, rank)?;
    if next.at <= now {
        if session.act(next.action).is_err() && !take_any_pair(session) {
            return Some(RETRY);
        }
        next = plan(session, rank)?;
    }
    Some(next.at.saturating_sub(now))
}

/// A compass or a bomb that can prove nothing is refused. Then any pair will do.
fn take_any_pair(session: &mut Session) -> bool {
    let (Some(room), Some(seat)) = (session.room(), session.own_seat()) else {
        return false;
    };
    let moves = room.game().seat(seat).board().moves();
    moves
        .first()
        .is_some_and(|&play| session.act(Action::Take(play)).is_ok())
}
