//! The options that say what to deal.

use super::{Failure, tell};
use crate::app::{Launch, Order, Source};
use crate::game::{Contest, Setup, shapes};
use crate::platform::{read_sheet, system::fresh_seed};
use crate::rules::{
    Layout, Shift, Size, SizeError,
    text::{Sheet, excerpt},
};
use crate::solver::{Deal, Difficulty, Request, Variety, deal};
use crate::words::{ENGLISH, Phrase, Words, phrase};
use std::path::{Path, PathBuf};

const DEFAULT_SIZE: Size = Size::clamped(18, 8);
const DEFAULT_COPIES: usize = 4;

#[derive(clap::Args, Default, PartialEq)]
pub struct Options {
    /// Columns x rows, up to 40x24 [default: 18x8]
    #[arg(long, value_name = "COLSxROWS", value_parser = size, conflicts_with = "shape")]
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
    #[arg(long, value_name = "RULE", value_parser = shift)]
    shift: Option<Shift>,
    /// easy, normal or hard [default: normal]
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// The same options and seed give the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn english(problem: impl Into<Phrase>) -> String {
    Words::new(ENGLISH).say(problem)
}

fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|error: SizeError| english(error))
}

fn shift(text: &str) -> Result<Shift, String> {
    text.parse().map_err(|()| english(Phrase::unknown_rule(&excerpt(text))))
}

fn difficulty(text: &str) -> Result<Difficulty, String> {
    text.parse().map_err(|()| english("error-difficulty"))
}

fn read_with_warnings(path: &Path) -> Result<Sheet, Failure> {
    let sheet = read_sheet(path)?;
    sheet.warnings.iter().for_each(|warning| tell(&Words::new(ENGLISH), warning.clone()));
    Ok(sheet)
}

impl Options {
    pub fn request(&self) -> Result<Request, Failure> {
        Ok(self.request_on(self.layout()?))
    }

    /// What `play` opens. It deals here, so that a refusal reaches the terminal.
    pub fn launch(&self, file: Option<&Path>) -> Result<Launch, Failure> {
        if file.is_none() && *self == Self::default() {
            return Ok(Launch::FreePlay);
        }
        let sheet = file.map(read_with_warnings).transpose()?;
        let request = self.request_on(
            sheet.as_ref().map_or_else(|| self.layout(), |sheet| Ok(sheet.layout.clone()))?,
        );
        let board = &request.layout.board;
        let dealt = if request.layout.slots.is_empty() {
            Deal { board: board.clone(), solution: Vec::new() }
        } else {
            deal(&request)?
        };
        let contest = if sheet.is_some() || self.shape.is_some() != self.built_in_shape().is_some()
        {
            Contest::Brought { name: sheet.and_then(|sheet| sheet.name) }
        } else {
            Contest::Free(Setup {
                size: board.size(),
                shape: self.built_in_shape().map(|(id, _)| id),
                kinds: request.variety.kinds(request.layout.tile_count())? as u8,
                shift: board.shift(),
                difficulty: request.difficulty,
                countdown: false,
            })
        };
        Ok(Launch::Board(Box::new(Order {
            contest,
            source: Source::Ready(dealt),
            repeatable: self.seed.is_some(),
        })))
    }

    fn built_in_shape(&self) -> Option<(String, Layout)> {
        let id = self.shape.as_ref()?.to_str()?.to_lowercase();
        shapes::built_in(&id).map(|layout| (id, layout))
    }

    fn layout(&self) -> Result<Layout, Failure> {
        match (&self.shape, self.built_in_shape()) {
            (_, Some((_, layout))) => Ok(layout),
            (None, _) => Ok(Layout::rectangle(self.size.unwrap_or(DEFAULT_SIZE), Shift::None)),
            (Some(path), _) if path == "-" || path.exists() => {
                Ok(read_with_warnings(path)?.layout.into_shape())
            }
            (Some(path), _) => {
                let names: Vec<String> =
                    shapes::all_built_in().into_iter().map(|shape| shape.id).collect();
                Err(phrase!(
                    "error-shape",
                    shape = path.display().to_string(),
                    shapes = names.join(", ")
                )
                .into())
            }
        }
    }

    fn request_on(&self, layout: Layout) -> Request {
        let usual = Variety::at_least_copies(DEFAULT_COPIES, layout.tile_count());
        let shift = self.shift.unwrap_or(layout.board.shift());
        Request {
            layout: layout.with_shift(shift),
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
