//! Where levels stand on the map of a chapter or of a pack, and the dotted roads between them.

use crate::game::levels;
use crate::widgets::art::theme::{GOLD, INK, IVORY, hex};
use crate::widgets::{BAR_HEIGHT, Picture, is_narrow};
use iced::{Color, Point, Rectangle, Size};

pub const STOPS_ON_ROAD: usize = 10;

/// The road from one stop to the next.
pub struct Stretch {
    pub from: Point,
    pub to: Point,
    pub is_walked: bool,
}

/// A place on the map, as shares of its width and its height.
type Spot = (f32, f32);

/// Where the levels stand in one sort of window.
struct Plan {
    main_road: [Spot; STOPS_ON_ROAD],
    side_path: &'static [Spot],
    /// The place of the side path's name.
    signpost: Spot,
    /// How many stops stand side by side.
    columns: f32,
}

/// The roads part at the left, run along the top and the bottom, and meet at the right.
#[rustfmt::skip]
const WIDE_FORK: Plan = Plan {
    main_road: [
        (0.0, 0.0), (0.0, 0.54), (0.135, 0.48),
        (0.226, 0.04), (0.363, 0.1), (0.5, 0.02), (0.637, 0.1), (0.774, 0.04),
        (0.865, 0.5), (1.0, 0.44),
    ],
    side_path: &[(0.226, 0.96), (0.363, 1.0), (0.5, 0.94), (0.637, 1.0), (0.774, 0.96)],
    signpost: (0.5, 0.66),
    columns: 8.4,
};

/// The roads part at the right, run back in two rows, and meet at the foot.
#[rustfmt::skip]
const NARROW_FORK: Plan = Plan {
    main_road: [
        (0.1, 0.0), (0.42, 0.0), (0.74, 0.0),
        (1.0, 0.333), (0.75, 0.333), (0.5, 0.333), (0.25, 0.333), (0.0, 0.333),
        (0.2, 1.0), (0.48, 1.0),
    ],
    side_path: &[(1.0, 0.667), (0.75, 0.667), (0.5, 0.667), (0.25, 0.667), (0.0, 0.667)],
    signpost: (0.88, 0.94),
    columns: 5.0,
};

#[rustfmt::skip]
const WIDE_ROAD: Plan = Plan {
    main_road: [
        (0.05, 0.1), (0.275, 0.18), (0.5, 0.08), (0.725, 0.17), (0.95, 0.12),
        (0.95, 0.82), (0.725, 0.9), (0.5, 0.8), (0.275, 0.9), (0.05, 0.83),
    ],
    side_path: &[],
    signpost: (0.5, 0.5),
    columns: 6.0,
};

#[rustfmt::skip]
const NARROW_ROAD: Plan = Plan {
    main_road: [
        (0.0, 0.03), (0.333, 0.05), (0.667, 0.02), (1.0, 0.04),
        (0.92, 0.5), (0.5, 0.48), (0.08, 0.5),
        (0.08, 0.96), (0.5, 0.94), (0.92, 0.96),
    ],
    side_path: &[],
    signpost: (0.5, 0.5),
    columns: 4.0,
};

/// The map is no larger than this, and lies in the middle of what the top bar leaves.
const LARGEST: Size = Size::new(1120.0, 640.0);
/// A stop that has this much room shows all that there is to say of it.
const ROOMY: Size = Size::new(116.0, 620.0);

/// A road turns back between stops that are no more widths of a stop apart than this, and in two rows.
const NEXT_COLUMN: f32 = 1.1;
/// A stop that lies this much lower than another is in another row.
const ROW_DROP: f32 = 100.0;
/// A stop is at the edge if it is further from the middle than this share of the map's width.
const EDGE: f32 = 0.44;
/// How far a road swings out as it turns back, in widths of a stop.
const BULGE: f32 = 0.62;

/// The levels of one chapter, in one window.
pub struct Trail {
    plan: &'static Plan,
    chapter: u8,
    /// The box that the middles of the buttons lie in.
    area: Rectangle,
    /// The width that a stop has, with its caption.
    pub stop_width: f32,
    /// Whether buttons are large and captions whole.
    pub is_roomy: bool,
}

impl Trail {
    pub fn of(chapter: u8, window: Size) -> Self {
        Self {
            chapter,
            ..Self::laid_out(levels::beside(chapter).is_some(), window)
        }
    }

    /// One road of ten stops, which belongs to no chapter.
    pub fn plain(window: Size) -> Self {
        Self::laid_out(false, window)
    }

    fn laid_out(has_fork: bool, window: Size) -> Self {
        let plan = match (is_narrow(window), has_fork) {
            (false, true) => &WIDE_FORK,
            (true, true) => &NARROW_FORK,
            (false, false) => &WIDE_ROAD,
            (true, false) => &NARROW_ROAD,
        };
        let below_bar = window.height - BAR_HEIGHT;
        let width = (window.width - 16.0).min(LARGEST.width);
        let height = below_bar.min(LARGEST.height);
        let stop_width = width / plan.columns;
        let is_roomy = stop_width >= ROOMY.width && height >= ROOMY.height && !is_narrow(window);
        // The captions hang below the buttons.
        let (above, below) = if is_roomy {
            (60.0, 140.0)
        } else {
            (38.0, 86.0)
        };
        let area = Rectangle {
            x: (window.width - width + stop_width) / 2.0,
            y: BAR_HEIGHT + (below_bar - height) / 2.0 + above,
            width: width - stop_width,
            height: height - above - below,
        };
        Self {
            plan,
            chapter: 0,
            area,
            stop_width,
            is_roomy,
        }
    }

    /// The levels in the order in which the keyboard goes through them, each with its button's middle.
    pub fn stops(&self) -> Vec<(u8, Point)> {
        let main_road = levels::of_chapter(self.chapter).zip(self.plan.main_road);
        let side_levels = levels::beside(self.chapter).into_iter().flatten();
        let side_path = side_levels.zip(self.plan.side_path.iter().copied());
        main_road
            .chain(side_path)
            .map(|(level, spot)| (level, self.point(spot)))
            .collect()
    }

    /// The middle of each stop of the main road.
    pub fn main_road(&self) -> [Point; STOPS_ON_ROAD] {
        self.plan.main_road.map(|spot| self.point(spot))
    }

    /// The middle of one of a few stops that wind once across the map.
    pub fn across(&self, step: usize, count: usize) -> Point {
        let down = if step.is_multiple_of(2) { 0.62 } else { 0.3 };
        self.point(((step as f32 + 0.3) / (count as f32 - 0.4), down))
    }

    pub fn place_of(&self, level: u8) -> Option<Point> {
        let (_, middle) = self
            .stops()
            .into_iter()
            .find(|&(other, _)| other == level)?;
        Some(middle)
    }

    pub fn signpost(&self) -> Point {
        self.point(self.plan.signpost)
    }

    fn point(&self, (across, down): Spot) -> Point {
        Point::new(
            self.area.x + across * self.area.width,
            self.area.y + down * self.area.height,
        )
    }

    /// The roads, as large as the window. They are golden from each level that `is_cleared`.
    pub fn picture(&self, window: Size, is_cleared: impl Fn(u8) -> bool) -> Picture {
        let mut stretches = Vec::new();
        for (level, from) in self.stops() {
            for to in levels::all_after(level)
                .into_iter()
                .filter_map(|next| self.place_of(next))
            {
                stretches.push(Stretch {
                    from,
                    to,
                    is_walked: is_cleared(level),
                });
            }
        }
        self.picture_of(window, &stretches)
    }

    pub fn picture_of(&self, window: Size, stretches: &[Stretch]) -> Picture {
        let mut ahead = String::new();
        let mut walked = String::new();
        for stretch in stretches {
            let path = if stretch.is_walked {
                &mut walked
            } else {
                &mut ahead
            };
            *path += &self.svg_curve(stretch.from, stretch.to);
        }
        let shapes = [road(&ahead, IVORY), road(&walked, GOLD)];
        Picture::shapes(window.width, window.height, &shapes.concat())
    }

    /// The curve from one stop to the next. It is level at both, and so runs under no caption.
    fn svg_curve(&self, from: Point, to: Point) -> String {
        let is_turning_back =
            (to.x - from.x).abs() < self.stop_width * NEXT_COLUMN && to.y - from.y > ROW_DROP;
        let is_at_edge =
            |point: Point| (point.x - self.area.center_x()).abs() > EDGE * self.area.width;
        let [first_pull, second_pull] = if is_turning_back && (is_at_edge(from) || is_at_edge(to)) {
            let outward = (from.x - self.area.center_x()).signum();
            let outermost = (outward * from.x).max(outward * to.x);
            [outward * (outermost + BULGE * self.stop_width); 2]
        } else {
            [from.x.midpoint(to.x); 2]
        };
        format!(
            "M{} {}C{first_pull} {} {second_pull} {} {} {}",
            from.x, from.y, from.y, to.y, to.x, to.y
        )
    }
}

/// Round dots along an SVG path. They have a dark rim, so that they show on any scene.
fn road(path: &str, color: Color) -> String {
    let dots = |color: Color, diameter: u32, opacity: f32| {
        let color = hex(color);
        let stroke = format!(r#"stroke="{color}" stroke-width="{diameter}" opacity="{opacity}""#);
        let dotted = r#"stroke-linecap="round" stroke-dasharray=".1 14""#;
        format!(r#"<path d="{path}" fill="none" {stroke} {dotted}/>"#)
    };
    dots(INK, 11, 0.5) + &dots(color, 7, 1.0)
}
