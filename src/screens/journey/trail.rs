//! Where the levels stand on the map, and the dotted line through them.

use crate::widgets::Picture;
use crate::widgets::art::theme::{INK, IVORY, hex};
use iced::Color;

/// In a box of this size.
pub struct Trail {
    pub size: iced::Size,
    pub stops: &'static [(f32, f32)],
}

/// Right along the top, and back along the bottom.
#[rustfmt::skip]
const WIDE: Trail = Trail {
    size: iced::Size::new(720.0, 380.0),
    stops: &[
        (70.0, 70.0), (212.0, 96.0), (354.0, 60.0), (496.0, 92.0), (640.0, 76.0),
        (650.0, 262.0), (506.0, 288.0), (364.0, 254.0), (222.0, 286.0), (78.0, 264.0),
    ],
};
#[rustfmt::skip]
const NARROW: Trail = Trail {
    size: iced::Size::new(470.0, 460.0),
    stops: &[
        (62.0, 56.0), (172.0, 66.0), (282.0, 50.0), (392.0, 62.0), (378.0, 208.0),
        (240.0, 200.0), (104.0, 212.0), (92.0, 358.0), (232.0, 352.0), (372.0, 360.0),
    ],
};

#[rustfmt::skip]
const WIDE_SIDE: Trail = Trail {
    size: WIDE.size,
    stops: &[(70.0, 200.0), (215.0, 130.0), (360.0, 190.0), (505.0, 120.0), (650.0, 180.0)],
};

#[rustfmt::skip]
const NARROW_SIDE: Trail = Trail {
    size: NARROW.size,
    stops: &[(90.0, 100.0), (230.0, 80.0), (370.0, 104.0), (320.0, 290.0), (150.0, 296.0)],
};

pub fn of(is_narrow: bool, is_on_side: bool) -> &'static Trail {
    [[&WIDE, &WIDE_SIDE], [&NARROW, &NARROW_SIDE]][usize::from(is_narrow)][usize::from(is_on_side)]
}

pub fn picture(map: &Trail) -> Picture {
    let mut line = format!("M{} {}", map.stops[0].0, map.stops[0].1);
    for leg in map.stops.windows(2) {
        let ((x0, y0), (x1, y1)) = (leg[0], leg[1]);
        let (pull0, pull1) = if y1 - y0 > 100.0 {
            let bulge = if x0 > map.size.width / 2.0 {
                80.0
            } else {
                -80.0
            };
            (x0 + bulge, x1 + bulge)
        } else {
            (x0.midpoint(x1), x0.midpoint(x1))
        };
        line += &format!("C{pull0} {y0} {pull1} {y1} {x1} {y1}");
    }
    let dots = |color: Color, width: u32, opacity: f32| {
        format!(
            r#"<path d="{line}" fill="none" stroke="{}" stroke-width="{width}" opacity="{opacity}" stroke-linecap="round" stroke-dasharray=".1 17"/>"#,
            hex(color)
        )
    };
    Picture::shapes(
        map.size.width,
        map.size.height,
        &(dots(INK, 11, 0.4) + &dots(IVORY, 7, 1.0)),
    )
}
