//! The art of marks and crates, and how each leaves the board.

use crate::platform::svg;
use crate::rules::{Mark, Obstacle, Pos};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::motion::{BURST, progress};
use iced::{Rectangle, Renderer, Vector};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use std::time::Instant;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/marks");

/// From this count down, a fuse is ringed in red.
const SHORT_FUSE: u8 = 3;

/// Each as a stroke in a box of 10 by 16. Pictures have no fonts.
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
    LiftedVeil,
    Crate,
}

/// A piece on its way out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Burst {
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

impl Piece {
    /// A veil is lifted from a tile that stands out in any way.
    pub fn on_tile(mark: Mark, look: TileState) -> Self {
        let is_lifted =
            mark == Mark::Veil && !matches!(look, TileState::Plain | TileState::Hovered);
        if is_lifted {
            Self::LiftedVeil
        } else {
            Self::Mark(mark)
        }
    }

    /// The corner that a face draws back into, to leave room for a badge: 0 or 1 across, and down.
    pub fn clear_corner(self) -> Option<(f32, f32)> {
        match self {
            Self::Mark(Mark::Fuse(_) | Mark::Clock) => Some((0.0, 1.0)),
            Self::Mark(Mark::Lock | Mark::Key) => Some((0.0, 0.0)),
            Self::Mark(Mark::Goal) => Some((0.8, 0.9)),
            _ => None,
        }
    }

    /// Draws it over all of `pixmap`.
    pub fn draw_on(self, pixmap: &mut Pixmap) -> Option<()> {
        let name = match self {
            Self::Mark(mark) => mark.name(),
            Self::LiftedVeil => "veil-lifted",
            Self::Crate => "crate",
        };
        let count = if let Self::Mark(Mark::Fuse(count)) = self {
            Some(fuse_count(count))
        } else {
            None
        };
        let stretch = Transform::from_scale(
            pixmap.width() as f32 / 100.0,
            pixmap.height() as f32 / 116.0,
        );
        for source in [ART.get_file(format!("{name}.svg"))?.contents_utf8()?]
            .into_iter()
            .chain(count.as_deref())
        {
            resvg::render(&svg::parse(source, None)?, stretch, &mut pixmap.as_mut());
        }
        Some(())
    }

    /// Where it goes, in cells, and how much it grows on the way.
    fn flight(self, share: f32) -> (Vector, f32) {
        let wobble = (share * 18.0).sin() * (1.0 - share);
        match self {
            Self::Mark(Mark::Ice) => (
                Vector::new(0.0, 0.25 * share * share),
                1.0 + 0.35 * share.sqrt(),
            ),
            Self::Mark(Mark::Lock) => (Vector::new(0.06 * wobble, 0.9 * share * share), 1.0),
            Self::Mark(Mark::Key) => (
                Vector::new(-0.2 * share, -0.9 * share.sqrt()),
                1.0 + 0.3 * share,
            ),
            Self::Mark(Mark::Fuse(_)) => (Vector::new(0.0, -0.2 * share), 1.0 - 0.8 * share),
            Self::Mark(Mark::Goal) => (Vector::new(0.0, -0.3 * share), 1.0 + share.sqrt()),
            Self::Mark(Mark::Clock) => (Vector::new(0.1 * wobble, -1.2 * share), 1.2),
            Self::Mark(Mark::Veil) | Self::LiftedVeil => (
                Vector::new(0.0, -0.7 * share.sqrt()),
                1.0 - 0.9 * share.sqrt(),
            ),
            Self::Crate => (
                Vector::new(0.12 * wobble, 0.3 * share * share),
                1.0 - 0.5 * share * share,
            ),
        }
    }
}

fn fuse_count(count: u8) -> String {
    let text = count.to_string();
    let (scale, left) = if count < 10 { (1.8, -5) } else { (1.45, -12) };
    let digit = |(byte, nth): (u8, i32)| {
        format!(
            r#"<path transform="translate({} -8)" d="{}"/>"#,
            left + 14 * nth,
            DIGITS[usize::from(byte - b'0')]
        )
    };
    let digits: String = text.bytes().zip(0..).map(digit).collect();
    let alarm = if count <= SHORT_FUSE {
        r##"<circle r="24" fill="#d8261a" stroke="#fff" stroke-width="3"/>"##
    } else {
        ""
    };
    let shapes = format!(
        r##"<g transform="translate(73 29)">{alarm}<g transform="scale({scale})" fill="none" stroke="#fff" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round">{digits}</g></g>"##
    );
    svg::document(100.0, 116.0, &shapes)
}

impl Burst {
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        painter: Painter<'_>,
        cell: Rectangle,
        now: Instant,
    ) {
        let share = progress(self.at, now, BURST);
        let (way, swell) = self.piece.flight(share);
        let bounds = cell + Vector::new(way.x * cell.width, way.y * cell.height);
        painter.draw_with(
            renderer,
            Picture::Piece(self.piece),
            bounds,
            1.0 - share * share,
            swell,
        );
    }
}
