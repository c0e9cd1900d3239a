//! A box with round corners and a border, and how much of each pixel it covers.

use super::color::{FULL_SHARE, share_of};
use iced::advanced::renderer::Quad;
use iced::{Color, Rectangle};

/// A quad in physical pixels. Its border lies inside it.
#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub bounds: Rectangle,
    /// The radius of each corner, clockwise from the top left.
    pub radii: [f32; 4],
    pub fill: Color,
    pub border_width: f32,
    pub border_color: Color,
}

/// The shares of a pixel that a box's fill and its border cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Coverage {
    pub fill: u32,
    pub border: u32,
}

impl Coverage {
    pub const NONE: Self = Self { fill: 0, border: 0 };
    pub const SOLID_FILL: Self = Self {
        fill: FULL_SHARE,
        border: 0,
    };
}

impl RoundedBox {
    pub fn new(quad: &Quad, fill: Color, scale: f32) -> Self {
        let bounds = quad.bounds * scale;
        let half_of_shorter_side = bounds.width.min(bounds.height) / 2.0;
        let fitted = |length: f32| (length * scale).min(half_of_shorter_side);
        Self {
            bounds,
            radii: <[f32; 4]>::from(quad.border.radius).map(fitted),
            fill,
            border_width: fitted(quad.border.width),
            border_color: quad.border.color,
        }
    }

    /// How many pixels at each end of a row can differ from its middle, for a corner or the border.
    pub fn end_width(&self) -> i32 {
        /// For the smoothed edge, and for rounding.
        const MARGIN: i32 = 2;
        let widest = self.radii.into_iter().fold(self.border_width, f32::max);
        widest as i32 + MARGIN
    }

    #[inline]
    pub fn coverage(&self, x: i32, y: i32) -> Coverage {
        let covered = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        let distance = self.distance_outside(x, y);
        let by_box = covered(distance);
        let inside_border = covered(distance + self.border_width);
        Coverage {
            fill: share_of(by_box * self.fill.a),
            border: share_of((by_box - inside_border) * self.border_color.a),
        }
    }

    /// How far the middle of a pixel is from the box's edge. It is negative inside the box.
    #[inline]
    fn distance_outside(&self, x: i32, y: i32) -> f32 {
        let right_of_centre = x as f32 + 0.5 - self.bounds.center_x();
        let below_centre = y as f32 + 0.5 - self.bounds.center_y();
        let [top_left, top_right, bottom_right, bottom_left] = self.radii;
        let radius = match (right_of_centre > 0.0, below_centre > 0.0) {
            (false, false) => top_left,
            (true, false) => top_right,
            (true, true) => bottom_right,
            (false, true) => bottom_left,
        };
        // These are measured outwards from the centre of the nearest corner's circle.
        let across = right_of_centre.abs() - self.bounds.width / 2.0 + radius;
        let down = below_centre.abs() - self.bounds.height / 2.0 + radius;
        if across > 0.0 && down > 0.0 {
            (across * across + down * down).sqrt() - radius
        } else {
            across.max(down) - radius
        }
    }
}
