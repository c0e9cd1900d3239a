//! Boards of slots to deal on: those of the game, and the player's own.

use crate::rules::Layout;
use crate::rules::text::{ParsedBoard, Warning};
use include_dir::{Dir, File, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/shapes");

/// How the ids of the player's shapes and puzzles begin.
pub const OWN: &str = "own/";
pub const PUZZLE: &str = "puzzle/";

#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    /// As it is saved: `heart` for one of the game's, `own/FILE` or `puzzle/FILE` for one of the player's.
    pub id: String,
    /// What a player's file calls itself. The game's own shapes are named in each language.
    pub title: Option<String>,
    pub layout: Layout,
    /// What was guessed in reading it.
    pub warnings: Vec<Warning>,
}

impl Shape {
    pub fn is_puzzle(&self) -> bool {
        self.id.starts_with(PUZZLE)
    }
}

fn read(file: &File<'_>) -> Option<Shape> {
    let id = file.path().file_stem()?.to_str()?.to_owned();
    let ParsedBoard {
        layout, warnings, ..
    } = ParsedBoard::first_of(file.contents()).ok()?;
    Some(Shape {
        id,
        title: None,
        layout,
        warnings,
    })
}

/// The game's own shapes, the smallest first.
pub fn all_built_in() -> Vec<Shape> {
    let mut shapes: Vec<Shape> = FILES.files().filter_map(read).collect();
    shapes.sort_by_cached_key(|shape| (shape.layout.slots.len(), shape.id.clone()));
    shapes
}

pub fn built_in(id: &str) -> Option<Layout> {
    read(FILES.get_file(format!("{id}.txt"))?).map(|shape| shape.layout)
}
