//! The lines of the help that say what the keys do. Each screen lists its own.

use crate::game::{Game, HINT_PRICE, SHUFFLE_PRICE};
use crate::i18n::{Phrase, t};
use std::time::Duration;

/// The name of Ctrl, or of Cmd on macOS.
fn command_key() -> Phrase {
    if cfg!(target_os = "macos") {
        Phrase::Text("Cmd".into())
    } else {
        t!("key-control")
    }
}

/// A key, or a group of keys, and what it does.
#[derive(Debug, Clone, PartialEq)]
pub struct KeyHelp {
    pub keys: Phrase,
    pub meaning: Phrase,
}

impl KeyHelp {
    /// For keys whose names are the same in every language.
    pub fn new(keys: &str, meaning: Phrase) -> Self {
        Self {
            keys: keys.to_owned().into(),
            meaning,
        }
    }

    /// For a key that is pressed with Ctrl, or with Cmd on macOS.
    pub fn command(key: &str, meaning: Phrase) -> Self {
        let keys = t!(
            "key-with-command",
            command = command_key(),
            key = key.to_owned()
        );
        Self { keys, meaning }
    }

    /// As [`Self::command`], with Shift too.
    pub fn command_and_shift(key: &str, meaning: Phrase) -> Self {
        let keys = t!(
            "key-with-command-and-shift",
            command = command_key(),
            key = key.to_owned()
        );
        Self { keys, meaning }
    }

    pub fn zoom() -> Self {
        Self::command("(+ / − / 0)", t!("help-zoom"))
    }

    /// The keys of any board in play, which the board controller handles.
    pub fn on_board() -> Vec<Self> {
        vec![
            Self {
                keys: t!("key-arrows"),
                meaning: t!("help-move"),
            },
            Self {
                keys: t!("key-pick"),
                meaning: t!("help-pick"),
            },
            Self::new("Tab", t!("help-tab")),
            Self::zoom(),
            Self::new("T", t!("help-twins")),
        ]
    }

    /// The keys that work on every screen.
    pub fn everywhere() -> Vec<Self> {
        vec![
            Self {
                keys: t!("key-escape"),
                meaning: t!("help-back"),
            },
            Self::new("M", t!("help-mute")),
            Self::new("F11", t!("help-full-screen")),
        ]
    }

    /// The keys that a game for one allows. With no game, those of a plain board.
    pub fn in_game(game: Option<&Game>) -> Vec<Self> {
        let allows_undo = game.is_none_or(|game| game.rules().allows_undo());
        let is_run = game.is_some_and(|game| game.presentation().new_run().is_some());
        let prices = PriceTags::of(game);
        let mut keys = Self::on_board();
        keys.push(Self::new("H", t!("hint-priced", price = prices.hint)));
        keys.push(Self::new("X", t!("shuffle-priced", price = prices.shuffle)));
        if allows_undo {
            keys.push(Self::new("B", t!("help-rewind")));
        }
        let restart = if is_run {
            t!("new-run")
        } else {
            t!("help-restart")
        };
        keys.push(Self::new("R", restart));
        if allows_undo {
            keys.push(Self::command("Z", t!("help-undo")));
            keys.push(Self::command_and_shift("Z", t!("help-redo")));
        }
        keys.push(Self::command("C", t!("help-copy")));
        keys.push(Self::command("V", t!("help-paste")));
        keys.push(Self::new("P", t!("help-pause")));
        keys.extend(Self::everywhere());
        keys.push(Self::command_and_shift("C", t!("challenge")));
        keys
    }
}

/// What a hint and a shuffle cost, in words.
pub struct PriceTags {
    pub hint: Phrase,
    pub shuffle: Phrase,
}

impl PriceTags {
    /// The prices in `game`, or with none those of a plain board.
    pub fn of(game: Option<&Game>) -> Self {
        if let Some(hints) = game.and_then(Game::hints_left) {
            return Self {
                hint: t!("price-hints", count = hints),
                shuffle: t!("price-life"),
            };
        }
        let counts_down = game.and_then(Game::limit).is_some();
        let in_seconds = |price: Duration| {
            let seconds = price.as_secs() as usize;
            if counts_down {
                t!("price-seconds-lost", seconds = seconds)
            } else {
                t!("price-seconds", seconds = seconds)
            }
        };
        Self {
            hint: in_seconds(HINT_PRICE),
            shuffle: in_seconds(SHUFFLE_PRICE),
        }
    }
}
