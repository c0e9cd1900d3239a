//! Boards of slots to deal on: those of the game, and the player's own.

use crate::import::{ParsedBoard, Warning};
use crate::rules::{Layout, Move};
use include_dir::{Dir, File, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/shapes");

/// How the ids of the player's shapes begin.
pub const OWN: &str = "own/";
/// How the ids of the player's puzzles begin.
pub const PUZZLE: &str = "puzzle/";

/// A layout that can be chosen by its name.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    /// The id that is saved: such as `heart` for one of the game's shapes, and
    /// `own/FILE` or `puzzle/FILE` for one of the player's.
    pub id: String,
    /// What a player's file calls itself. The game's own shapes are named in each language.
    pub title: Option<String>,
    pub layout: Layout,
    /// Moves that win a puzzle, if its file has them.
    pub proof: Vec<Move>,
    /// What was guessed in reading it.
    pub warnings: Vec<Warning>,
}

impl Shape {
    /// Whether this is one of the player's fixed boards, which is played as it is written.
    pub fn is_puzzle(&self) -> bool {
        self.id.starts_with(PUZZLE)
    }
}

fn read_shape(file: &File<'_>) -> Option<Shape> {
    let id = file.path().file_stem()?.to_str()?;
    let parsed = ParsedBoard::first_of(file.contents()).ok()?;
    Some(Shape {
        id: id.to_owned(),
        title: None,
        layout: parsed.layout,
        proof: Vec::new(),
        warnings: parsed.warnings,
    })
}

/// The game's own shapes, the smallest first.
pub fn all_built_in() -> Vec<Shape> {
    all_in(&FILES)
}

/// The shapes in a folder that is compiled into the program, the smallest first.
pub fn all_in(folder: &Dir<'_>) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = folder.files().filter_map(read_shape).collect();
    shapes.sort_by_cached_key(|shape| (shape.layout.slots.len(), shape.id.clone()));
    shapes
}

/// The layout of the game's own shape with this id.
pub fn built_in(id: &str) -> Option<Layout> {
    read_from(&FILES, id)
}

/// The layout with this id in a folder that is compiled into the program.
pub fn read_from(folder: &Dir<'_>, id: &str) -> Option<Layout> {
    let file = folder.get_file(format!("{id}.txt"))?;
    let shape = read_shape(file)?;
    Some(shape.layout)
}
