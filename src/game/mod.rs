//! One round in play, the modes it is played in, and what is remembered of it.

pub mod arcade;
mod contest;
pub mod daily;
pub mod journey;
pub mod lesson;
mod outcome;
pub mod pace;
mod records;
mod round;
mod session;
mod settings;
pub mod shapes;
mod stored;

pub use contest::{Contest, Mode, Setup};
pub use outcome::{Change, Feat, Outcome};
pub use records::{DailyResult, Ranking, Records, Score, Tally, Time};
pub use round::{Action, HINT_PRICE, Help, Round, SHUFFLE_PRICE, Step};
pub use session::Game;
pub use settings::{MOST_COPIES, PRESETS, Settings, ThemeChoice};
