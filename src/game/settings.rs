//! What the player has chosen.

use super::BoardSetup;
use super::modes::arcade;
use super::rewards::styles::{Line, Mat, TileBody};
use super::shapes::Shape;
use crate::deal::{DealError, Difficulty, Variety};
use crate::rules::{Extra, Layout, Mechanic, Shift, Size};

pub const PRESETS: [Size; 10] = [
    Size::clamped(6, 5),
    Size::clamped(8, 5),
    Size::clamped(10, 6),
    Size::clamped(12, 7),
    Size::clamped(14, 8),
    Size::clamped(16, 9),
    Size::clamped(18, 8),
    Size::clamped(18, 10),
    Size::clamped(24, 12),
    Size::clamped(30, 16),
];
pub const MOST_COPIES: u8 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub size: Size,
    /// Free play deals on this shape, when there is one, and not on `size`.
    pub shape: Option<String>,
    pub copies: u8,
    pub shift: Shift,
    pub difficulty: Difficulty,
    pub countdown: bool,
    /// What Free play adds to its boards, and whether it adds much of it.
    pub special: Option<Mechanic>,
    pub is_heavy: bool,
    pub arcade_size: Size,
    pub skin: String,
    /// In a Mahjong set, any flower matches any flower, and any season any season.
    pub flowers_match: bool,
    pub theme: ThemeChoice,
    /// From 0 to 100, as is `music`.
    pub volume: u8,
    pub music: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub no_time_limits: bool,
    pub large_text: bool,
    /// Without it, boards lie on a plain table.
    pub scenery: bool,
    pub mat: Mat,
    pub tile_body: TileBody,
    pub line: Line,
    pub shows_open_pairs: bool,
    pub coach: bool,
    /// In Versus.
    pub rivals: u8,
    pub has_props: bool,
    /// What a challenge is signed with.
    pub player_name: String,
    /// A language tag. With none, the system's language is used.
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::clamped(12, 7),
            shape: None,
            copies: 4,
            shift: Shift::None,
            difficulty: Difficulty::Normal,
            countdown: false,
            special: None,
            is_heavy: false,
            arcade_size: arcade::BOARDS[0].0,
            skin: "garden".into(),
            flowers_match: false,
            theme: ThemeChoice::System,
            volume: 70,
            music: 40,
            muted: false,
            reduced_motion: false,
            no_time_limits: false,
            large_text: false,
            scenery: true,
            mat: Mat::default(),
            tile_body: TileBody::default(),
            line: Line::default(),
            shows_open_pairs: true,
            coach: false,
            rivals: 1,
            has_props: true,
            player_name: String::new(),
            language: None,
        }
    }
}

impl Settings {
    pub fn clamped(self) -> Self {
        let is_arcade_size = arcade::BOARDS
            .iter()
            .any(|board| board.0 == self.arcade_size);
        Self {
            copies: self.copies.clamp(2, MOST_COPIES) / 2 * 2,
            volume: self.volume.min(100),
            music: self.music.min(100),
            rivals: self.rivals.clamp(1, 3),
            player_name: crate::i18n::short_name(&self.player_name),
            arcade_size: if is_arcade_size {
                self.arcade_size
            } else {
                arcade::BOARDS[0].0
            },
            ..self
        }
    }

    /// The chosen shape, unless its file has gone.
    pub fn shape_among<'a>(&self, shapes: &'a [Shape]) -> Option<&'a Shape> {
        shapes
            .iter()
            .find(|shape| Some(&shape.id) == self.shape.as_ref())
    }

    /// Clocks are worth nothing without a countdown.
    pub fn counts_down(&self) -> bool {
        self.countdown || self.special == Some(Mechanic::Clock)
    }

    pub fn extra(&self) -> Option<Extra> {
        self.special
            .map(|mechanic| Extra::new(mechanic, self.is_heavy))
    }

    pub fn layout(&self, shapes: &[Shape]) -> Layout {
        let layout = match self.shape_among(shapes) {
            Some(shape) => shape.layout.clone().with_shift(self.shift),
            None => Layout::rectangle(self.size, self.shift),
        };
        layout.with_extra(self.extra())
    }

    /// The setup that free play would deal.
    pub fn setup(&self, shapes: &[Shape]) -> Result<BoardSetup, DealError> {
        let layout = self.layout(shapes);
        let shape = self.shape_among(shapes).map(|shape| shape.id.clone());
        let variety = Variety::at_least_copies(self.copies.into(), layout.tile_count());
        let setup = BoardSetup::new(&layout, shape, variety, self.difficulty)?;
        Ok(BoardSetup {
            countdown: self.counts_down(),
            ..setup
        })
    }
}
