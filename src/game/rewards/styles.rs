//! The mats, tile bodies and lines that the Journey's stars open.

use crate::game::{Records, Settings};
use crate::i18n::{Phrase, t};
use strum::{Display, EnumString};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Mat {
    #[default]
    Paper,
    Bamboo,
    Silk,
    Lacquer,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TileBody {
    #[default]
    Ivory,
    Jade,
    Porcelain,
    Rosewood,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Line {
    #[default]
    Flame,
    Blossom,
    River,
    Ink,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Mat(Mat),
    Body(TileBody),
    Line(Line),
}

/// Four of each sort.
#[rustfmt::skip]
pub const ALL: [Style; 12] = [
    Style::Mat(Mat::Paper), Style::Mat(Mat::Bamboo), Style::Mat(Mat::Silk), Style::Mat(Mat::Lacquer),
    Style::Body(TileBody::Ivory), Style::Body(TileBody::Jade),
    Style::Body(TileBody::Porcelain), Style::Body(TileBody::Rosewood),
    Style::Line(Line::Flame), Style::Line(Line::Blossom), Style::Line(Line::River), Style::Line(Line::Ink),
];

impl Style {
    /// Never raise one of these: it would lock what a player has.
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

    pub fn is_open(self, records: &Records) -> bool {
        self.stars() <= records.all_stars()
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(match self {
            Self::Mat(mat) => format!("style-mat-{mat}"),
            Self::Body(body) => format!("style-body-{body}"),
            Self::Line(line) => format!("style-line-{line}"),
        })
    }

    pub fn is_chosen(self, settings: &Settings) -> bool {
        [
            Self::Mat(settings.mat),
            Self::Body(settings.tile_body),
            Self::Line(settings.line),
        ]
        .contains(&self)
    }

    pub fn choose(self, settings: &mut Settings) {
        match self {
            Self::Mat(mat) => (settings.mat, settings.scenery) = (mat, true),
            Self::Body(body) => settings.tile_body = body,
            Self::Line(line) => settings.line = line,
        }
    }
}

/// How far it is to the next one, until all are open.
pub fn next(records: &Records) -> Option<Phrase> {
    let next = ALL
        .into_iter()
        .filter(|style| !style.is_open(records))
        .min_by_key(|it| it.stars())?;
    Some(t!(
        "reward-next",
        name = next.name(),
        stars = next.stars() - records.all_stars()
    ))
}
