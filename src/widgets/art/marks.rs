//! The art of marks and crates, and how each leaves the board.

use crate::platform::svg;
use crate::rules::{Mark, Obstacle, Pos};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::tile::{Corner, TileState};
use crate::widgets::board::motion::{BURST, progress};
use iced::{Rectangle, Renderer, Vector};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use std::time::Instant;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/marks");

/// The size of the box that every piece is drawn in.
const ART_WIDTH: f32 = 100.0;
const ART_HEIGHT: f32 = 116.0;

/// From this count down, a fuse is ringed in red.
const SHORT_FUSE: u8 = 3;

/// The digits as SVG paths, each in a box of 10 by 16, because pictures have no fonts.
const DIGITS: [&str; 10] = [
    "M5 0C0 0 0 5 0 8S0 16 5 16 10 11 10 8 10 0 5 0",
    "M2 3 6 0V16",
    "M0 4C1-2 10-1 9 5 9 9 2 12 0 16H10",
    "M1 1C8-2 13 6 4 7 13 8 10 19 0 15",
    "M8 16V0L0 11H11",
    "M9 0H2L1 7C13 3 13 20 0 15",
    "M8 0C2 1 0 6 0 11A5 5 0 1 0 0 10.9",
    "M0 0H10L4 16",
    "M5 7A3.5 3.5 0 1 1 5.01 7 4.5 4.5 0 1 1 5 7",
    "M2 16C8 15 10 10 10 5A5 5 0 1 0 10 5.1",
];

/// Something that lies on a cell without being its tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    Mark(Mark),
    /// A veil that is drawn aside, so that the face shows.
    LiftedVeil,
    Crate,
}

/// A piece that is flying off the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Burst {
    /// When it began to leave.
    pub at: Instant,
    pub pos: Pos,
    pub piece: Piece,
}

impl From<Obstacle> for Piece {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Ice => Self::Mark(Mark::Ice),
            Obstacle::Lock => Self::Mark(Mark::Lock),
            Obstacle::Crate => Self::Crate,
        }
    }
}

/// How a piece has moved on its way off the board.
struct Flight {
    /// How far it has gone, in cells.
    offset: Vector,
    /// The factor by which it has grown.
    swell: f32,
}

impl Piece {
    /// The piece that shows a mark on a tile. A veil is lifted from a tile that stands out in any way.
    pub fn on_tile(mark: Mark, state: TileState) -> Self {
        let stands_out = !matches!(state, TileState::Plain | TileState::Hovered);
        if mark == Mark::Veil && stands_out {
            Self::LiftedVeil
        } else {
            Self::Mark(mark)
        }
    }

    /// The corner that a face draws back into, if this piece is a badge that needs room.
    pub fn corner_for_face(self) -> Option<Corner> {
        match self {
            Self::Mark(Mark::Fuse(_) | Mark::Clock) => Some(Corner { x: 0.0, y: 1.0 }),
            Self::Mark(Mark::Lock | Mark::Key) => Some(Corner { x: 0.0, y: 0.0 }),
            Self::Mark(Mark::Goal) => Some(Corner { x: 0.8, y: 0.9 }),
            _ => None,
        }
    }

    /// Draws the piece over all of `pixmap`. Returns `None` if its art cannot be read.
    pub fn draw_on(self, pixmap: &mut Pixmap) -> Option<()> {
        let name = match self {
            Self::Mark(mark) => mark.name(),
            Self::LiftedVeil => "veil-lifted",
            Self::Crate => "crate",
        };
        let file = ART.get_file(format!("{name}.svg"))?;
        draw_stretched(file.contents_utf8()?, pixmap)?;
        if let Self::Mark(Mark::Fuse(count)) = self {
            draw_stretched(&fuse_count(count), pixmap)?;
        }
        Some(())
    }

    /// How the piece has moved when `share` of its time to leave has passed.
    fn flight(self, share: f32) -> Flight {
        let wobble = (share * 18.0).sin() * (1.0 - share);
        match self {
            Self::Mark(Mark::Ice) => Flight {
                offset: Vector::new(0.0, 0.25 * share * share),
                swell: 1.0 + 0.35 * share.sqrt(),
            },
            Self::Mark(Mark::Lock) => Flight {
                offset: Vector::new(0.06 * wobble, 0.9 * share * share),
                swell: 1.0,
            },
            Self::Mark(Mark::Key) => Flight {
                offset: Vector::new(-0.2 * share, -0.9 * share.sqrt()),
                swell: 1.0 + 0.3 * share,
            },
            Self::Mark(Mark::Fuse(_)) => Flight {
                offset: Vector::new(0.0, -0.2 * share),
                swell: 1.0 - 0.8 * share,
            },
            Self::Mark(Mark::Goal) => Flight {
                offset: Vector::new(0.0, -0.3 * share),
                swell: 1.0 + share.sqrt(),
            },
            Self::Mark(Mark::Clock) => Flight {
                offset: Vector::new(0.1 * wobble, -1.2 * share),
                swell: 1.2,
            },
            Self::Mark(Mark::Veil) | Self::LiftedVeil => Flight {
                offset: Vector::new(0.0, -0.7 * share.sqrt()),
                swell: 1.0 - 0.9 * share.sqrt(),
            },
            Self::Crate => Flight {
                offset: Vector::new(0.12 * wobble, 0.3 * share * share),
                swell: 1.0 - 0.5 * share * share,
            },
        }
    }
}

/// Draws a piece's SVG document, stretched over all of `pixmap`.
fn draw_stretched(document: &str, pixmap: &mut Pixmap) -> Option<()> {
    let tree = svg::parse(document, None)?;
    let scale_x = pixmap.width() as f32 / ART_WIDTH;
    let scale_y = pixmap.height() as f32 / ART_HEIGHT;
    let stretch = Transform::from_scale(scale_x, scale_y);
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    Some(())
}

/// The SVG document with the number on a fuse's badge.
fn fuse_count(count: u8) -> String {
    const DIGIT_SPACING: i32 = 14;
    let has_one_digit = count < 10;
    let scale = if has_one_digit { 1.8 } else { 1.45 };
    let mut x = if has_one_digit { -5 } else { -12 };

    let mut digits = String::new();
    for digit in count.to_string().bytes() {
        let path = DIGITS[usize::from(digit - b'0')];
        digits += &format!(r#"<path transform="translate({x} -8)" d="{path}"/>"#);
        x += DIGIT_SPACING;
    }
    let alarm = if count <= SHORT_FUSE {
        r##"<circle r="24" fill="#d8261a" stroke="#fff" stroke-width="3"/>"##
    } else {
        ""
    };
    let shapes = format!(
        r##"<g transform="translate(73 29)">{alarm}<g transform="scale({scale})" fill="none" stroke="#fff" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round">{digits}</g></g>"##
    );
    svg::document(ART_WIDTH, ART_HEIGHT, &shapes)
}

impl Burst {
    /// Draws the piece as it is at `now`. It left from the bounds `cell`, and fades as it goes.
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        painter: Painter<'_>,
        cell: Rectangle,
        now: Instant,
    ) {
        let share = progress(self.at, now, BURST);
        let Flight { offset, swell } = self.piece.flight(share);
        let bounds = cell + Vector::new(offset.x * cell.width, offset.y * cell.height);
        let opacity = 1.0 - share * share;
        painter.draw_with(renderer, Picture::Piece(self.piece), bounds, opacity, swell);
    }
}
