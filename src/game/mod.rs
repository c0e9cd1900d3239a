//! One game as a state machine, the modes that it is played in, and what is remembered of it.
//!
//! Start with [`Game`]. A game is a [`Mode`], a first board and a log of timed [`Command`]s.
//! [`Game::apply`] is the only way that it changes, and answers with [`Event`]s or a [`Refusal`].
//! A game knows no clock, disk or solver: the caller says how long it has been played.
//!
//! ```
//! use lianliankan::game::modes::Imported;
//! use lianliankan::game::{Command, Event, Finish, Game, Mode, Refusal};
//! use lianliankan::import::read_board;
//! use std::time::Duration;
//!
//! let id = 1;
//! let mode = Mode::from(Imported::default());
//! let board = read_board("1 . . 1\n. 2 2 .").unwrap();
//! let mut game = Game::new(id, mode, board);
//!
//! // The first command starts the clock.
//! let first = game.board().moves()[0];
//! let events = game.apply(Command::Take(first), Duration::ZERO).unwrap();
//! assert!(events.contains(&Event::Started));
//!
//! // Five seconds later, the other pair clears the board.
//! let later = Duration::from_secs(5);
//! let second = game.board().moves()[0];
//! let events = game.apply(Command::Take(second), later).unwrap();
//! assert!(events.contains(&Event::Ended(Finish::Won)));
//! assert_eq!(game.time(), later);
//!
//! // A game that has ended refuses to change.
//! assert_eq!(game.apply(Command::Undo, later), Err(Refusal::Over));
//! ```
//!
//! # Where to look next
//!
//! | For | See |
//! |---|---|
//! | What each command does | `state/apply.rs` |
//! | Undo and redo | [`History`] |
//! | Hints and shuffles, and what they cost | [`Help`], [`Prices`] |
//! | How the Journey, Arcade and the other modes differ | [`modes`] |
//! | How a game begins | [`NewGame`], [`Settings`], [`BoardSetup`] |
//! | The boards that come with the program | [`levels`], [`shapes`] |
//! | The map, the boards and the charms of an Expedition | [`expedition`] |
//! | What is kept of an ended game | [`Outcome`], [`Change`], [`Records`] |
//! | The choices for a match, and the rating that matches earn | [`line_up`], [`rating`] |
//! | What the records earn | [`rewards`] |
//! | Watching or racing an earlier game | [`Timeline`], [`Ghost`] |

pub mod analysis;
mod command;
mod deeds;
pub mod expedition;
mod ghost;
mod help;
mod history;
pub mod levels;
pub mod line_up;
pub mod modes;
pub mod names;
mod new_game;
mod open_pairs;
mod outcome;
pub mod pace;
pub mod rating;
mod records;
pub mod relay;
pub mod rewards;
mod seal;
mod settings;
mod setup;
pub mod shapes;
mod state;
mod taken_pair;

pub use command::{Command, Entry, Event, Finish, Refusal};
pub use deeds::Deeds;
pub use ghost::{Ghost, Timeline};
pub use help::{HINT_PRICE, Help, Prices, SHUFFLE_PRICE};
pub use history::{History, Step};
pub use modes::{Category, Mode};
pub use new_game::{NewGame, Source};
pub use outcome::{Change, ModeResult, Outcome};
pub use records::challenges::{Challenge, ChallengeChange, Showing};
pub use records::expeditions::{ExpeditionRecords, RunResult, WeekResult};
pub use records::puzzles::{
    DailyPuzzle, MissedPuzzle, PuzzleChange, PuzzleRecords, RatedTry, StreakRun, ThemeScore,
};
pub use records::versus::{Feat, HeadToHead, MatchResult, Meeting, Opponent, VersusRecords};
pub use records::{Counts, DailyResult, Ranking, RatingOn, Records, Score, Tally, Time};
pub use seal::Seal;
pub use settings::{MOST_COPIES, PRESETS, Portrait, Settings, ThemeChoice};
pub use setup::BoardSetup;
pub use state::{CHAIN_WINDOW, CLOCK_BONUS, Game};
pub use taken_pair::{EasedBoard, TakenPair};
