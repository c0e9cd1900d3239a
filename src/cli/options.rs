//! The options that say what to deal.

use super::{Failure, pack, tell};
use crate::app::Launch;
use crate::deal::{Deal, Difficulty, Request, Variety, deal};
use crate::game::modes::{Free, Imported};
use crate::game::{BoardSetup, Mode, NewGame, Source, names, shapes};
use crate::i18n::t;
use crate::import::{ParsedBoard, Warning};
use crate::pack::is_pack;
use crate::platform::skins::is_zip;
use crate::platform::system::fresh_seed;
use crate::platform::{Playable, read_first_board};
use crate::profile::FixedBoard;
use crate::rules::MarkProblem;
use crate::rules::{Extra, Layout, Mechanic, Shift, Size};
use crate::versus::maps::MOST_TILES;
use crate::versus::{Dealing, Map, SetupError};
use std::path::{Path, PathBuf};

const DEFAULT_SIZE: Size = Size::clamped(18, 8);
const DEFAULT_COPIES: usize = 4;

// clap shows the comments on these fields as their help.
#[derive(clap::Args, Default, PartialEq)]
pub struct Options {
    /// Columns x rows, up to 40x24 [default: 18x8]
    #[arg(long, value_name = "COLSxROWS", conflicts_with = "shape")]
    size: Option<Size>,
    /// One of the game's shapes, such as heart, or a file of board text with ? for slots
    #[arg(long, value_name = "NAME|FILE")]
    shape: Option<PathBuf>,
    /// How many kinds of tile, up to 64
    #[arg(long, value_name = "N", conflicts_with = "copies")]
    kinds: Option<usize>,
    /// How many tiles of each kind [default: 4, or as few as 64 kinds allow]
    #[arg(long, value_name = "N")]
    copies: Option<usize>,
    /// How tiles move after a pair: none, down, up, left, right, split-vertical, split-horizontal,
    /// join-vertical, join-horizontal, shear-rows, shear-columns, outward or inward [default: none]
    #[arg(long, value_name = "RULE")]
    shift: Option<Shift>,
    /// easy, normal or hard [default: normal]
    #[arg(long, value_name = "LEVEL", value_parser = parse_difficulty)]
    difficulty: Option<Difficulty>,
    /// Tiles can push their neighbours, and a line turns only once
    #[arg(long)]
    push: bool,
    /// The same options and seed give the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn parse_difficulty(text: &str) -> Result<Difficulty, String> {
    text.parse().map_err(|_| t!("error-difficulty").to_string())
}

/// The board that the arguments name, before it is dealt.
struct UndealtBoard {
    layout: Layout,
    origin: Origin,
    warnings: Vec<Warning>,
}

/// Where a board came from, which decides the mode that it is played in.
enum Origin {
    Rectangle,
    BuiltInShape {
        id: String,
    },
    File {
        /// The name that the board gives itself.
        name: Option<String>,
    },
}

impl UndealtBoard {
    fn rectangle(size: Size) -> Self {
        Self {
            layout: Layout::rectangle(size, Shift::None),
            origin: Origin::Rectangle,
            warnings: Vec::new(),
        }
    }

    /// Takes a board that was read from a file, and prints its warnings.
    fn from_file(parsed: ParsedBoard) -> Self {
        for warning in &parsed.warnings {
            tell(warning.clone());
        }
        Self {
            layout: parsed.layout,
            origin: Origin::File { name: parsed.name },
            warnings: parsed.warnings,
        }
    }

    /// Finds what `--shape` names: one of the game's shapes, or else a file.
    fn from_shape(shape: &Path) -> Result<Self, Failure> {
        let id = shape.to_string_lossy().to_lowercase();
        if let Some(layout) = shapes::built_in(&id) {
            return Ok(Self {
                layout,
                origin: Origin::BuiltInShape { id },
                warnings: Vec::new(),
            });
        }
        if shape == "-" || shape.exists() {
            let mut board = Self::from_file(read_first_board(shape)?);
            board.layout = board.layout.into_shape();
            return Ok(board);
        }
        let ids: Vec<String> = shapes::all_built_in()
            .into_iter()
            .map(|known| known.id)
            .collect();
        let shape = shape.display().to_string();
        Err(t!("error-shape", shape = shape, shapes = ids.join(", ")).into())
    }
}

impl Options {
    /// What `deal` asks of the dealer.
    pub fn request(&self) -> Result<Request, Failure> {
        let board = self.undealt_board()?;
        Ok(self.request_on(board.layout))
    }

    /// The board that `host` has been given, if any option names one.
    pub fn for_room(&self) -> Result<Option<FixedBoard>, Failure> {
        if *self == Self::default() {
            return Ok(None);
        }
        self.room_board().map(Some)
    }

    /// The board of a room. It is tried here, so that a refusal reaches the terminal.
    pub fn room_board(&self) -> Result<FixedBoard, Failure> {
        let request = self.request()?;
        if request.layout.tile_count() > MOST_TILES {
            let map = names::size(request.layout.board.size());
            return Err(SetupError::MapTooLarge {
                map,
                limit: MOST_TILES,
            }
            .into());
        }
        deal(&request)?;
        Ok(FixedBoard {
            map: Map {
                id: String::new(),
                title: None,
                layout: request.layout,
            },
            dealing: Dealing {
                variety: Some(request.variety),
                difficulty: request.difficulty,
            },
        })
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// What `play` opens. The board is dealt here, so that a refusal reaches the terminal.
    pub fn launch(&self, file: Option<&Path>) -> Result<Launch, Failure> {
        let Some(file) = file else {
            if *self == Self::default() {
                return Ok(Launch::FreePlay);
            }
            return self.launch_on(self.undealt_board()?);
        };
        if file.is_dir() || is_zip(file) || is_pack(file) {
            return pack::launch(file);
        }
        match Playable::in_file(file)? {
            Playable::Board(parsed) => self.launch_on(UndealtBoard::from_file(*parsed)),
            Playable::Puzzle(puzzle) if *self == Self::default() => Ok(Launch::Puzzle(puzzle)),
            // An option may change the rules, so the board is then played as any other.
            Playable::Puzzle(puzzle) => self.launch_on(UndealtBoard {
                layout: puzzle.board.into(),
                origin: Origin::File { name: None },
                warnings: Vec::new(),
            }),
            Playable::Challenge(ghost) => Ok(Launch::Challenge(ghost?)),
        }
    }

    fn launch_on(&self, board: UndealtBoard) -> Result<Launch, Failure> {
        let request = self.request_on(board.layout);
        let dealt = fill_slots(&request)?;
        let mode = match board.origin {
            Origin::File { name } => Imported { name }.into(),
            Origin::BuiltInShape { id } => self.free_mode(&request, Some(id))?,
            Origin::Rectangle => self.free_mode(&request, None)?,
        };
        let new_game = NewGame::new(mode, Source::Ready(dealt));
        Ok(Launch::Game(new_game.into(), board.warnings))
    }

    fn free_mode(&self, request: &Request, shape_id: Option<String>) -> Result<Mode, Failure> {
        let setup = BoardSetup::new(
            &request.layout,
            shape_id,
            request.variety,
            request.difficulty,
        )?;
        let is_seeded = self.seed.is_some();
        Ok(Free { setup, is_seeded }.into())
    }

    fn undealt_board(&self) -> Result<UndealtBoard, Failure> {
        match &self.shape {
            Some(shape) => UndealtBoard::from_shape(shape),
            None => Ok(UndealtBoard::rectangle(self.size.unwrap_or(DEFAULT_SIZE))),
        }
    }

    fn request_on(&self, layout: Layout) -> Request {
        let variety = self.variety(layout.tile_count());
        let shift = self.shift.unwrap_or(layout.board.shift());
        let pushing = self.push.then(|| Extra::new(Mechanic::Push, false));
        Request {
            layout: layout.with_shift(shift).with_extra(pushing),
            variety,
            difficulty: self.difficulty.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(fresh_seed),
        }
    }

    fn variety(&self, tile_count: usize) -> Variety {
        if let Some(kinds) = self.kinds {
            Variety::Kinds(kinds)
        } else if let Some(copies) = self.copies {
            Variety::Copies(copies)
        } else {
            Variety::at_least_copies(DEFAULT_COPIES, tile_count)
        }
    }
}

/// Deals into the slots of a layout. A layout with no slots is played as it is, winnable or not.
fn fill_slots(request: &Request) -> Result<Deal, Failure> {
    if !request.layout.slots.is_empty() {
        return Ok(deal(request)?);
    }
    let board = &request.layout.board;
    if let Some((pos, problem)) = MarkProblem::find(board) {
        return Err(problem.at(pos).into());
    }
    Ok(Deal {
        board: board.clone(),
        solution: Vec::new(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_file_is_played_under_its_name() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "name: Arch\n????\n?..?").unwrap();
        let options = Options {
            shape: Some(file.path().into()),
            ..Default::default()
        };
        let Ok(Launch::Game(game, _)) = options.launch(None) else {
            panic!("no board")
        };
        let name = Some("Arch".into());
        assert_eq!(game.mode, Imported { name }.into());
    }
}
