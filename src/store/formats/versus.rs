//! `match.json`, in format 1: the setup, and every seat's timed actions. Reading it plays them.

use super::game::PairV1;
use super::{Decoded, Format, Millis, duration, json, millis};
use crate::rules::{Pair, Pos};
use crate::store::SavedMatch;
use crate::versus::{Action, Entry, Match, MatchSetup};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct MatchV1 {
    seed: u64,
    size: String,
    rivals: Vec<u8>,
    props: bool,
    log: Vec<(Millis, usize, ActionV1)>,
    played: Millis,
    on_screen: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionV1 {
    Take(PairV1),
    Use(String),
}

impl Format for SavedMatch {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let entry = |&Entry { at, seat, action }: &Entry| match action {
            Action::Take(play) => (
                millis(at),
                seat,
                ActionV1::Take([play.pair.0, play.pair.1].map(|pos| [pos.row, pos.col])),
            ),
            Action::Use(prop) => (millis(at), seat, ActionV1::Use(prop.to_string())),
        };
        let MatchSetup {
            seed,
            size,
            rivals,
            has_props: props,
        } = self.game.setup().clone();
        let (log, played) = (
            self.game.log().iter().map(entry).collect(),
            millis(self.game.time()),
        );
        json::encode(
            VERSION,
            MatchV1 {
                seed,
                size: size.to_string(),
                rivals,
                props,
                log,
                played,
                on_screen: self.on_screen,
            },
        )
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let MatchV1 {
                seed,
                size,
                rivals,
                props,
                log,
                played,
                on_screen,
            } = file.data()?;
            let mut game = Match::new(MatchSetup {
                seed,
                size: size.parse().ok()?,
                rivals,
                has_props: props,
            })?;
            for (at, seat, action) in log {
                game.advance(duration(at));
                let action = match action {
                    ActionV1::Take([a, b]) => {
                        Action::Take(Pair(Pos::new(a[0], a[1]), Pos::new(b[0], b[1])).into())
                    }
                    ActionV1::Use(prop) => Action::Use(prop.parse().ok()?),
                };
                game.apply(seat, action).ok()?;
            }
            game.advance(duration(played));
            Some(Self { game, on_screen })
        })
    }
}
