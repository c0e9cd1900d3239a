//! One game as a state machine, the modes that it is played in, and what is remembered of it.

mod command;
mod ghost;
mod help;
mod history;
pub mod levels;
pub mod modes;
pub mod names;
mod new_game;
mod open_pairs;
mod outcome;
pub mod pace;
mod records;
pub mod rewards;
mod settings;
mod setup;
pub mod shapes;
mod state;

pub use command::{Command, Entry, Event, Finish, Refusal};
pub use ghost::{Ghost, Timeline};
pub use help::{HINT_PRICE, Help, Prices, SHUFFLE_PRICE};
pub use history::{History, Step};
pub use modes::{Category, Mode};
pub use new_game::{NewGame, Source};
pub use outcome::{Change, ModeResult, Outcome};
pub use records::{DailyResult, Ranking, Records, Score, Tally, Time};
pub use settings::{MOST_COPIES, PRESETS, Settings, ThemeChoice};
pub use setup::BoardSetup;
pub use state::{CHAIN_WINDOW, CLOCK_BONUS, Game};
