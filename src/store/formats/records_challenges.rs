//! The part of `records.json` that is about challenges, from its format 6.

use super::{Millis, duration, millis};
use crate::game::{Challenge, Showing};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ChallengeV6 {
    board: u64,
    title: Option<String>,
    date: Date,
    friend: Option<(String, ShowingV6)>,
    own: Option<ShowingV6>,
}

#[derive(Serialize, Deserialize)]
struct ShowingV6 {
    time: Millis,
    retry: bool,
    code: Option<String>,
}

impl ChallengeV6 {
    pub fn of(challenge: &Challenge) -> Self {
        let Challenge {
            board,
            title,
            date,
            friend,
            own,
        } = challenge.clone();
        Self {
            board,
            title,
            date,
            friend: friend.map(|(name, showing)| (name, ShowingV6::of(showing))),
            own: own.map(ShowingV6::of),
        }
    }

    pub fn read(self) -> Challenge {
        Challenge {
            board: self.board,
            title: self.title,
            date: self.date,
            friend: self.friend.map(|(name, showing)| (name, showing.read())),
            own: self.own.map(ShowingV6::read),
        }
    }
}

impl ShowingV6 {
    fn of(showing: Showing) -> Self {
        Self {
            time: millis(showing.time),
            retry: showing.is_retry,
            code: showing.code,
        }
    }

    fn read(self) -> Showing {
        Showing {
            time: duration(self.time),
            is_retry: self.retry,
            code: self.code,
        }
    }
}
