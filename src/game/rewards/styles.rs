//! The mats, tile bodies and lines that stars, the ranks of Versus and achievements open.

use super::{NextReward, achievements};
use crate::game::rating::Rank;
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
    Arena,
    Frost,
    Goban,
    Starlight,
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
    Amethyst,
    Cinnabar,
    Coral,
    Obsidian,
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
    Dragon,
    Lightning,
    Aurora,
    Gold,
}

/// A style of any of the three sorts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Mat(Mat),
    Body(TileBody),
    Line(Line),
}

/// Every style, eight of each sort.
pub const ALL: [Style; 24] = [
    Style::Mat(Mat::Paper),
    Style::Mat(Mat::Bamboo),
    Style::Mat(Mat::Silk),
    Style::Mat(Mat::Lacquer),
    Style::Mat(Mat::Arena),
    Style::Mat(Mat::Frost),
    Style::Mat(Mat::Goban),
    Style::Mat(Mat::Starlight),
    Style::Body(TileBody::Ivory),
    Style::Body(TileBody::Jade),
    Style::Body(TileBody::Porcelain),
    Style::Body(TileBody::Rosewood),
    Style::Body(TileBody::Amethyst),
    Style::Body(TileBody::Cinnabar),
    Style::Body(TileBody::Coral),
    Style::Body(TileBody::Obsidian),
    Style::Line(Line::Flame),
    Style::Line(Line::Blossom),
    Style::Line(Line::River),
    Style::Line(Line::Ink),
    Style::Line(Line::Dragon),
    Style::Line(Line::Lightning),
    Style::Line(Line::Aurora),
    Style::Line(Line::Gold),
];

/// What opens a style.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Requirement {
    /// So many of the Journey's stars.
    Stars(usize),
    /// Having once reached this rank in Versus.
    Rank(Rank),
    /// The achievement with this id.
    Achievement(&'static str),
}

impl Style {
    /// Never raise a requirement: it would lock what a player has.
    pub fn requirement(self) -> Requirement {
        use Requirement::{Achievement, Stars};
        match self {
            Self::Mat(Mat::Paper) | Self::Body(TileBody::Ivory) | Self::Line(Line::Flame) => {
                Stars(0)
            }
            Self::Line(Line::Blossom) => Stars(6),
            Self::Body(TileBody::Jade) => Stars(15),
            Self::Mat(Mat::Bamboo) => Stars(27),
            Self::Line(Line::River) => Stars(42),
            Self::Body(TileBody::Porcelain) => Stars(60),
            Self::Mat(Mat::Silk) => Stars(80),
            Self::Line(Line::Ink) => Stars(100),
            Self::Body(TileBody::Rosewood) => Stars(125),
            Self::Mat(Mat::Lacquer) => Stars(150),
            Self::Mat(Mat::Arena) => Requirement::Rank(Rank::Bronze),
            Self::Body(TileBody::Amethyst) => Requirement::Rank(Rank::Silver),
            Self::Line(Line::Dragon) => Requirement::Rank(Rank::Jade),
            Self::Mat(Mat::Frost) => Achievement("icebreaker"),
            Self::Mat(Mat::Goban) => Achievement("thinker"),
            Self::Mat(Mat::Starlight) => Achievement("pathfinder"),
            Self::Body(TileBody::Cinnabar) => Achievement("collector"),
            Self::Body(TileBody::Coral) => Achievement("regular"),
            Self::Body(TileBody::Obsidian) => Achievement("roof-of-the-world"),
            Self::Line(Line::Lightning) => Achievement("unbroken"),
            Self::Line(Line::Aurora) => Achievement("full-run"),
            Self::Line(Line::Gold) => Achievement("free-spirit"),
        }
    }

    /// Whether the player has earned the style.
    pub fn is_open(self, records: &Records) -> bool {
        match self.requirement() {
            Requirement::Stars(stars) => stars <= records.all_stars(),
            Requirement::Rank(rank) => rank <= Rank::of(records.versus.best_points),
            Requirement::Achievement(id) => {
                achievements::named(id).is_some_and(|needed| needed.is_earned(records))
            }
        }
    }

    /// How many more stars would open the style, or `None` if it waits for none.
    fn missing_stars(self, records: &Records) -> Option<usize> {
        let Requirement::Stars(stars) = self.requirement() else {
            return None;
        };
        let missing = stars.saturating_sub(records.all_stars());
        (missing > 0).then_some(missing)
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

/// The style that stars open next, or `None` when they can open no more.
pub fn next_by_stars(records: &Records) -> Option<NextReward> {
    let locked = ALL
        .into_iter()
        .filter_map(|style| Some((style, style.missing_stars(records)?)));
    let (nearest, missing) = locked.min_by_key(|&(_, missing)| missing)?;
    let stars = records.all_stars();
    Some(NextReward {
        icon: "star",
        words: t!("reward-next", name = nearest.name(), stars = missing),
        share: stars as f32 / (stars + missing) as f32,
        is_style: true,
    })
}
