//! The rules of the game: the board, its moves, the shift rules and board text.
//!
//! Nothing here does I/O or reads a clock.
//!
//! # Where to start
//!
//! A [`Board`] is a position. [`Board::moves`] lists what can be played on it, and [`Board::take`]
//! plays a move or says why it cannot be played.
//!
//! ```
//! use lianliankan::rules::{Board, Pair, PairError, Pos};
//!
//! // Numbers are kinds of tile, and `#` is a stone.
//! let mut board: Board = "1 2 2 1\n3 3 # #".parse()?;
//! assert_eq!(board.pairs_left(), 3);
//!
//! // Rows and columns count from 1. Only two tiles of one kind can be taken.
//! let different = Pair(Pos::new(1, 1), Pos::new(1, 2));
//! assert_eq!(board.take(different), Err(PairError::DifferentKinds));
//!
//! // A line may leave the board. This one runs along row 0, above the top row.
//! let ones = Pair(Pos::new(1, 1), Pos::new(1, 4));
//! let taken = board.take(ones)?;
//! assert_eq!(taken.path.to_string(), "1,1 0,1 0,4 1,4");
//!
//! while let Some(play) = board.moves().pop() {
//!     board.take(play)?;
//! }
//! assert!(board.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where things are
//!
//! | To learn about | Read |
//! |---|---|
//! | Cells, pairs, directions and sizes | `grid.rs` |
//! | What a position holds | `board.rs` |
//! | Which moves are legal | `moves.rs`, and `push.rs` for pushes |
//! | What a move does | `take.rs` |
//! | How the line between two tiles is found | `walls.rs` and `path.rs` |
//! | How tiles move after a pair | `shift.rs` and `slide.rs` |
//! | Ice, locks, fuses and other special tiles | `mark.rs` and `mechanic.rs` |
//! | A board that is still to be dealt | `layout.rs` |
//! | Clean board text | [`text`]. What players bring is read by `import` |

mod board;
mod grid;
mod layout;
mod mark;
mod mark_problem;
mod mechanic;
mod moves;
mod path;
mod push;
mod shift;
mod slide;
mod take;
pub mod text;
mod walls;

pub use board::{Board, Cell, Kind};
pub use grid::{Direction, Pair, Pos, Size, SizeError};
pub use layout::Layout;
pub use mark::{LONGEST_FUSE, Mark, MarkError};
pub use mark_problem::MarkProblem;
pub use mechanic::{Extra, Mechanic};
pub use moves::PairError;
pub use path::Path;
pub use push::{Along, Move};
pub use shift::{Shift, UnknownShift};
pub use slide::{Slide, Sliding};
pub use take::{Obstacle, Taken};
pub use walls::{Cross, Walls};

/// The most columns that a board can have.
pub const MAX_COLS: u8 = 40;
/// The most rows that a board can have.
pub const MAX_ROWS: u8 = 24;
/// The most kinds of tile that a board can have.
pub const MAX_KINDS: usize = 64;
