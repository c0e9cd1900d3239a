//! The options that say what to deal.

use super::{Failure, tell};
use crate::app::Launch;
use crate::deal::{Deal, Difficulty, Request, Variety, deal};
use crate::game::modes::{Free, Imported, Race};
use crate::game::{BoardSetup, Mode, NewGame, Source, shapes};
use crate::i18n::t;
use crate::platform::system::fresh_seed;
use crate::platform::{Playable, read_first_board};
use crate::rules::text::{MarkProblem, ParsedBoard, Warning};
use crate::rules::{Extra, Layout, Mechanic, Shift, Size};
use std::path::{Path, PathBuf};

const DEFAULT_SIZE: Size = Size::clamped(18, 8);
const DEFAULT_COPIES: usize = 4;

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
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// Tiles can push their neighbours, and a line turns only once
    #[arg(long)]
    push: bool,
    /// The same options and seed give the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn difficulty(text: &str) -> Result<Difficulty, String> {
    text.parse().map_err(|_| t!("error-difficulty").to_string())
}

/// The board that the arguments name, before it is dealt.
struct Blank {
    layout: Layout,
    origin: Origin,
    warnings: Vec<Warning>,
}

enum Origin {
    Rectangle,
    /// With its id.
    BuiltInShape(String),
    /// With the name that it gives itself.
    File(Option<String>),
}

impl From<ParsedBoard> for Blank {
    fn from(
        ParsedBoard {
            name,
            layout,
            warnings,
            ..
        }: ParsedBoard,
    ) -> Self {
        warnings.iter().cloned().for_each(tell);
        Self {
            layout,
            origin: Origin::File(name),
            warnings,
        }
    }
}

impl Blank {
    fn from_shape(shape: &Path) -> Result<Self, Failure> {
        let id = shape.to_string_lossy().to_lowercase();
        if let Some(layout) = shapes::built_in(&id) {
            Ok(Self {
                layout,
                origin: Origin::BuiltInShape(id),
                warnings: Vec::new(),
            })
        } else if shape == "-" || shape.exists() {
            let blank = Self::from(read_first_board(shape)?);
            Ok(Self {
                layout: blank.layout.into_shape(),
                ..blank
            })
        } else {
            let ids: Vec<String> = shapes::all_built_in().into_iter().map(|it| it.id).collect();
            let shape = shape.display().to_string();
            Err(t!("error-shape", shape = shape, shapes = ids.join(", ")).into())
        }
    }
}

impl Options {
    pub fn request(&self) -> Result<Request, Failure> {
        Ok(self.request_on(self.blank()?.layout))
    }

    /// What `play` opens. It deals here, so that a refusal reaches the terminal.
    pub fn launch(&self, file: Option<&Path>) -> Result<Launch, Failure> {
        if file.is_none() && *self == Self::default() {
            return Ok(Launch::FreePlay);
        }
        let Blank {
            layout,
            origin,
            warnings,
        } = match file.map(Playable::in_file).transpose()? {
            Some(Playable::Challenge(ghost)) => {
                return Ok(Launch::Game(Race::new_game(*ghost?).into(), Vec::new()));
            }
            Some(Playable::Board(parsed)) => Blank::from(*parsed),
            None => self.blank()?,
        };
        let request = self.request_on(layout);
        let dealt = if request.layout.slots.is_empty() {
            if let Some((pos, problem)) = MarkProblem::find(&request.layout.board) {
                return Err(problem.at(pos).into());
            }
            Deal {
                board: request.layout.board.clone(),
                solution: Vec::new(),
            }
        } else {
            deal(&request)?
        };
        let free = |shape: Option<String>| {
            let setup =
                BoardSetup::new(&request.layout, shape, request.variety, request.difficulty);
            setup.map(|setup| {
                Mode::from(Free {
                    setup,
                    is_seeded: self.seed.is_some(),
                })
            })
        };
        let mode = match origin {
            Origin::File(name) => Imported { name }.into(),
            Origin::BuiltInShape(id) => free(Some(id))?,
            Origin::Rectangle => free(None)?,
        };
        Ok(Launch::Game(
            NewGame::new(mode, Source::Ready(dealt)).into(),
            warnings,
        ))
    }

    fn blank(&self) -> Result<Blank, Failure> {
        let rectangle = || Blank {
            layout: Layout::rectangle(self.size.unwrap_or(DEFAULT_SIZE), Shift::None),
            origin: Origin::Rectangle,
            warnings: Vec::new(),
        };
        self.shape
            .as_deref()
            .map_or_else(|| Ok(rectangle()), Blank::from_shape)
    }

    fn request_on(&self, layout: Layout) -> Request {
        let usual = Variety::at_least_copies(DEFAULT_COPIES, layout.tile_count());
        let shift = self.shift.unwrap_or(layout.board.shift());
        Request {
            layout: layout
                .with_shift(shift)
                .with_extra(self.push.then(|| Extra::new(Mechanic::Push, false))),
            variety: self
                .kinds
                .map(Variety::Kinds)
                .or(self.copies.map(Variety::Copies))
                .unwrap_or(usual),
            difficulty: self.difficulty.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(fresh_seed),
        }
    }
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
        assert_eq!(
            game.mode,
            Imported {
                name: Some("Arch".into())
            }
            .into()
        );
    }
}
