//! The boards that rounds are played on.
//!
//! # Adding a map
//!
//! Put its board text into `resources/maps`, and add the message `map-NAME`. A race has no undo, so
//! the map should forgive careless play; `tests/game/maps.rs` checks that.

use crate::game::names;
use crate::game::shapes::{self, Shape};
use crate::i18n::{Phrase, board_name, shortened};
use crate::rules::{Layout, Mechanic, Shift, Size};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/maps");
static BUILT_IN: LazyLock<Vec<Map>> = LazyLock::new(read_built_in);

/// The most tiles that a map may have. Six larger boards could not be told apart at a glance.
pub const MOST_TILES: usize = 288;
const LONGEST_TITLE: usize = 20;

/// A shape to deal a round on. A match keeps its own copy, so it outlives a change to the file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "SentMap", try_from = "SentMap")]
pub struct Map {
    /// The name of the game's file, or the id of one of My boards. A plain rectangle has none.
    pub id: String,
    /// What one of My boards calls itself.
    pub title: Option<String>,
    pub layout: Layout,
}

/// A map as it travels to another computer.
#[derive(Serialize, Deserialize)]
struct SentMap {
    id: String,
    title: Option<String>,
    board_text: String,
}

impl From<Map> for SentMap {
    fn from(map: Map) -> Self {
        Self {
            // The id of one of My boards is the name of a file, which is nobody else's business.
            id: if map.is_own() { String::new() } else { map.id },
            title: map.title,
            board_text: map.layout.to_string(),
        }
    }
}

impl TryFrom<SentMap> for Map {
    type Error = &'static str;

    fn try_from(sent: SentMap) -> Result<Self, Self::Error> {
        let layout: Layout = sent.board_text.parse().map_err(|_| "no board text")?;
        Ok(Self {
            id: sent.id,
            title: sent.title.as_deref().map(board_name),
            layout: layout.into_shape(),
        })
    }
}

impl Map {
    pub fn rectangle(size: Size) -> Self {
        Self {
            id: String::new(),
            title: None,
            layout: Layout::rectangle(size, Shift::None),
        }
    }

    /// The map of a shape. A puzzle gives its outline.
    pub fn of(shape: &Shape) -> Self {
        Self {
            id: shape.id.clone(),
            title: shape.title.clone(),
            layout: shape.layout.clone().into_shape(),
        }
    }

    pub fn is_own(&self) -> bool {
        self.title.is_some()
    }

    pub fn size(&self) -> Size {
        self.layout.board.size()
    }

    pub fn pairs(&self) -> usize {
        self.layout.tile_count() / 2
    }

    pub fn name(&self) -> Phrase {
        if let Some(title) = &self.title {
            return shortened(title, LONGEST_TITLE).into();
        }
        if built_in().iter().any(|map| map.id == self.id) {
            return Phrase::keyed(format!("map-{}", self.id));
        }
        names::size(self.size())
    }

    /// A sentence on what is special about the map, if anything is.
    pub fn explained(&self) -> Option<Phrase> {
        let board = &self.layout.board;
        if let Some(mechanic) = Mechanic::on(board).next() {
            return Some(names::mechanic_explained(mechanic));
        }
        (board.shift() != Shift::None).then(|| names::shift_explained(board.shift()))
    }
}

fn read_built_in() -> Vec<Map> {
    shapes::all_in(&FILES).iter().map(Map::of).collect()
}

/// The maps that come with the game, the smallest first.
pub fn built_in() -> &'static [Map] {
    &BUILT_IN
}

/// The built-in map with this id, or else that one of the player's own boards.
pub fn find(id: &str, shapes: &[Shape]) -> Option<Map> {
    if let Some(map) = built_in().iter().find(|map| map.id == id) {
        return Some(map.clone());
    }
    let own = shapes
        .iter()
        .find(|shape| shape.title.is_some() && shape.id == id)?;
    Some(Map::of(own))
}
