//! The mats, tile bodies and lines that the Journey's stars open.

use crate::game::{Records, Settings};
use crate::i18n::{Phrase, t};
use strum::{Display, EnumString};

/// The mat that a board lies on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Mat {
    #[default]
    Paper,
    Bamboo,
    Silk,
    Lacquer,
}

/// What the tiles are made of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TileBody {
    #[default]
    Ivory,
    Jade,
    Porcelain,
    Rosewood,
}

/// The look of the line that joins a pair.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Line {
    #[default]
    Flame,
    Blossom,
    River,
    Ink,
}

/// A style of any of the three sorts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Mat(Mat),
    Body(TileBody),
    Line(Line),
}

/// Every style, four of each sort.
pub const ALL: [Style; 12] = [
    Style::Mat(Mat::Paper),
    Style::Mat(Mat::Bamboo),
    Style::Mat(Mat::Silk),
    Style::Mat(Mat::Lacquer),
    Style::Body(TileBody::Ivory),
    Style::Body(TileBody::Jade),
    Style::Body(TileBody::Porcelain),
    Style::Body(TileBody::Rosewood),
    Style::Line(Line::Flame),
    Style::Line(Line::Blossom),
    Style::Line(Line::River),
    Style::Line(Line::Ink),
];

impl Style {
    /// How many stars open the style.
    ///
    /// Never raise one of these numbers: it would lock what a player has.
    pub fn stars(self) -> usize {
        match self {
            Self::Mat(Mat::Paper) | Self::Body(TileBody::Ivory) | Self::Line(Line::Flame) => 0,
            Self::Line(Line::Blossom) => 6,
            Self::Body(TileBody::Jade) => 15,
            Self::Mat(Mat::Bamboo) => 27,
            Self::Line(Line::River) => 42,
            Self::Body(TileBody::Porcelain) => 60,
            Self::Mat(Mat::Silk) => 80,
            Self::Line(Line::Ink) => 100,
            Self::Body(TileBody::Rosewood) => 125,
            Self::Mat(Mat::Lacquer) => 150,
        }
    }

    /// Whether the player has enough stars to use the style.
    pub fn is_open(self, records: &Records) -> bool {
        self.stars() <= records.all_stars()
    }

    pub fn name(self) -> Phrase {
        let id = match self {
            Self::Mat(mat) => format!("style-mat-{mat}"),
            Self::Body(body) => format!("style-body-{body}"),
            Self::Line(line) => format!("style-line-{line}"),
        };
        Phrase::keyed(id)
    }

    /// Whether the style is the one in use of its sort.
    pub fn is_chosen(self, settings: &Settings) -> bool {
        match self {
            Self::Mat(mat) => settings.mat == mat,
            Self::Body(body) => settings.tile_body == body,
            Self::Line(line) => settings.line == line,
        }
    }

    /// Makes the style the one in use of its sort.
    pub fn choose(self, settings: &mut Settings) {
        match self {
            Self::Mat(mat) => {
                settings.mat = mat;
                // A mat is part of the scenery, and would not show without it.
                settings.scenery = true;
            }
            Self::Body(body) => settings.tile_body = body,
            Self::Line(line) => settings.line = line,
        }
    }
}

/// Says how many more stars open the next style, or is `None` when all are open.
pub fn next(records: &Records) -> Option<Phrase> {
    let locked = ALL.into_iter().filter(|style| !style.is_open(records));
    let nearest = locked.min_by_key(|style| style.stars())?;
    let missing_stars = nearest.stars() - records.all_stars();
    Some(t!(
        "reward-next",
        name = nearest.name(),
        stars = missing_stars
    ))
}
