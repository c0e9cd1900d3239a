//! Where the levels stand on the map, and the dotted line through them.

use crate::widgets::Picture;
use crate::widgets::art::theme::{INK, IVORY, hex};
use iced::{Color, Point, Size, Vector};

/// A trail is centred in what the window has below this margin.
pub const TOP_MARGIN: f32 = 20.0;
/// A stop that lies this much lower than the one before it begins a new row.
const ROW_DROP: f32 = 100.0;
/// How far the line swings out on its way down to a new row.
const BEND_BULGE: f32 = 80.0;

/// The places of the levels on one map.
pub struct Trail {
    /// The size of the box that the trail lies in.
    pub size: Size,
    /// The middle of each level's button, from the top left corner of that box.
    pub stops: &'static [Vector],
}

/// A main road that goes right along the top, and back along the bottom.
const WIDE: Trail = Trail {
    size: Size::new(720.0, 380.0),
    stops: &[
        Vector::new(70.0, 70.0),
        Vector::new(212.0, 96.0),
        Vector::new(354.0, 60.0),
        Vector::new(496.0, 92.0),
        Vector::new(640.0, 76.0),
        Vector::new(650.0, 262.0),
        Vector::new(506.0, 288.0),
        Vector::new(364.0, 254.0),
        Vector::new(222.0, 286.0),
        Vector::new(78.0, 264.0),
    ],
};

/// A main road that winds down in three rows.
const NARROW: Trail = Trail {
    size: Size::new(470.0, 460.0),
    stops: &[
        Vector::new(62.0, 56.0),
        Vector::new(172.0, 66.0),
        Vector::new(282.0, 50.0),
        Vector::new(392.0, 62.0),
        Vector::new(378.0, 208.0),
        Vector::new(240.0, 200.0),
        Vector::new(104.0, 212.0),
        Vector::new(92.0, 358.0),
        Vector::new(232.0, 352.0),
        Vector::new(372.0, 360.0),
    ],
};

const WIDE_SIDE: Trail = Trail {
    size: WIDE.size,
    stops: &[
        Vector::new(70.0, 200.0),
        Vector::new(215.0, 130.0),
        Vector::new(360.0, 190.0),
        Vector::new(505.0, 120.0),
        Vector::new(650.0, 180.0),
    ],
};

const NARROW_SIDE: Trail = Trail {
    size: NARROW.size,
    stops: &[
        Vector::new(90.0, 100.0),
        Vector::new(230.0, 80.0),
        Vector::new(370.0, 104.0),
        Vector::new(320.0, 290.0),
        Vector::new(150.0, 296.0),
    ],
};

impl Trail {
    pub fn of(is_narrow: bool, is_side_path: bool) -> &'static Self {
        if is_side_path {
            return if is_narrow { &NARROW_SIDE } else { &WIDE_SIDE };
        }
        if is_narrow { &NARROW } else { &WIDE }
    }

    /// Where the top left corner of the trail's box is, in a window of this size.
    pub fn corner_in(&self, window: Size) -> Point {
        let left = (window.width - self.size.width) / 2.0;
        let top = (window.height - self.size.height) / 2.0 + TOP_MARGIN / 2.0;
        Point::new(left, top)
    }

    /// The dotted line. Its pale dots have a dark rim, so that they show on any scene.
    pub fn picture(&self) -> Picture {
        let path = self.svg_path();
        let shapes = [dots(&path, INK, 11, 0.4), dots(&path, IVORY, 7, 1.0)];
        Picture::shapes(self.size.width, self.size.height, &shapes.concat())
    }

    fn svg_path(&self) -> String {
        let Some(start) = self.stops.first() else {
            return String::new();
        };
        let mut path = format!("M{} {}", start.x, start.y);
        for leg in self.stops.windows(2) {
            path += &self.svg_curve(leg[0], leg[1]);
        }
        path
    }

    /// The curve from one stop to the next, which is level at both of them.
    fn svg_curve(&self, from: Vector, to: Vector) -> String {
        let begins_new_row = to.y - from.y > ROW_DROP;
        let [first_pull, second_pull] = if begins_new_row {
            let is_on_right = from.x > self.size.width / 2.0;
            let bulge = if is_on_right { BEND_BULGE } else { -BEND_BULGE };
            [from.x + bulge, to.x + bulge]
        } else {
            [from.x.midpoint(to.x); 2]
        };
        format!(
            "C{first_pull} {} {second_pull} {} {} {}",
            from.y, to.y, to.x, to.y
        )
    }
}

/// Round dots along an SVG path.
fn dots(path: &str, color: Color, diameter: u32, opacity: f32) -> String {
    let color = hex(color);
    let stroke = format!(r#"stroke="{color}" stroke-width="{diameter}" opacity="{opacity}""#);
    let dotted = r#"stroke-linecap="round" stroke-dasharray=".1 17""#;
    format!(r#"<path d="{path}" fill="none" {stroke} {dotted}/>"#)
}
