//! The chapters' paintings, by day and by night, and the mat that a board lies on in them.
//!
//! A painting and its mat are one picture. It takes longer to draw than all the tiles, so it is left
//! out of the program's first frame. A zoomed board has no scenery, because the picture would be
//! drawn afresh at each step of a pan.

use crate::game::levels;
use crate::game::rewards::styles::Mat;
use crate::platform::skins::Bitmap;
use crate::platform::svg;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, Palette, hex, hue_of, mix};
use crate::widgets::ui::Ui;
use crate::widgets::{BAR_HEIGHT, Geometry, paint};
use iced::{Color, Element, Fill, Point, Rectangle, Size, Vector, color};

/// How far the mat reaches past the tiles, in cells.
const HEM: f32 = 0.36;
/// The scene that the sample of a mat lies in.
const SAMPLE_SCENE: u8 = 3;

/// What a board lies in.
pub struct Scenery {
    pub scene: u8,
    pub mat: Mat,
    /// The player's picture, which takes the place of the scene's painting.
    pub own_picture: Option<Bitmap>,
}

/// The name of a scene's file in `resources/art`.
fn painting_name(palette: &Palette, scene: u8) -> String {
    let chapter = scene.clamp(1, levels::last_chapter());
    let suffix = if palette.is_night { "-night" } else { "" };
    format!("chapter-{chapter}{suffix}")
}

/// A painting that fills its place. Scenes count from 1.
pub fn painting<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, scene: u8) -> Element<'a, M> {
    let name = painting_name(ui.palette, scene);
    ui.picture(Picture::Scene(name.into()), Fill, Fill)
}

/// A painting on a card, which is cropped to fill it.
pub fn card<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, scene: u8) -> Element<'a, M> {
    let name = painting_name(ui.palette, scene);
    ui.picture(Picture::Backdrop(name.into()), Fill, Fill)
}

/// The layer under a board: a painting from the top bar down to `bottom`, with a mat on it for
/// each board. Without scenery, the plain table shows.
pub fn table<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    scenery: Option<Scenery>,
    boards: &[Geometry],
    bottom: f32,
) -> Element<'a, M> {
    let painter = ui.painter;
    let bounds = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT,
        width: ui.size.width,
        height: bottom - BAR_HEIGHT,
    };
    let picture = match scenery {
        // At launch the tiles come first, since a painting takes longer to draw than all of them.
        Some(Scenery {
            scene,
            mat,
            own_picture,
        }) if painter.sprites.has_drawn_a_frame() => {
            let mut mats = String::new();
            for geometry in boards {
                let hem = geometry.cell.width * HEM;
                let in_window = geometry.without_ring().expand(hem);
                let laid = LaidMat {
                    mat,
                    bounds: in_window - Vector::new(0.0, bounds.y),
                    radius: hem * 0.9,
                };
                mats += &laid.shapes(ui.palette, scene);
            }
            match own_picture {
                Some(own) => {
                    let mats = svg::document(bounds.width, bounds.height, &mats);
                    Some(Picture::OwnScene(own, Some(mats.into())))
                }
                None => Some(painting_with(&mats, ui.palette, scene, bounds.size())),
            }
        }
        _ => None,
    };
    paint(Fill, Fill, move |renderer, _, _| {
        if let Some(picture) = &picture {
            painter.draw(renderer, picture.clone(), bounds);
        }
    })
}

/// An empty mat on a painting, for choosing between mats.
pub fn sample<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, mat: Mat) -> Element<'a, M> {
    let painter = ui.painter;
    let palette = ui.palette;
    paint(Fill, Fill, move |renderer, bounds, _| {
        let laid = LaidMat {
            mat,
            bounds: Rectangle::with_size(bounds.size()).shrink(9.0),
            radius: 8.0,
        };
        let shapes = laid.shapes(palette, SAMPLE_SCENE);
        let picture = painting_with(&shapes, palette, SAMPLE_SCENE, bounds.size());
        painter.draw(renderer, picture, bounds);
    })
}

/// A mat, and where it lies in a painting.
struct LaidMat {
    mat: Mat,
    /// Its bounds, measured from the painting's top left corner.
    bounds: Rectangle,
    radius: f32,
}

impl LaidMat {
    /// The mat as SVG shapes, in the colours that it has in a scene.
    fn shapes(&self, palette: &Palette, scene: u8) -> String {
        let Rectangle {
            x,
            y,
            width,
            height,
        } = self.bounds;
        let radius = self.radius;
        let colors = MatColors::of(self.mat, palette, hue_of(scene));
        let fill = hex(colors.fill);
        let opacity = colors.opacity;
        let rim = hex(colors.rim);
        let ornament = ornament(self.mat, self.bounds);
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" fill-opacity="{opacity}" stroke="{rim}" stroke-width="2" stroke-opacity=".8"/><path d="{ornament}" fill="none" stroke="{rim}" stroke-opacity=".35"/>"#
        )
    }
}

/// One picture of a scene's painting, of this `size`, with SVG shapes on it.
fn painting_with(shapes: &str, palette: &Palette, scene: u8, size: Size) -> Picture {
    let document = svg::document(size.width, size.height, shapes);
    Picture::Table(painting_name(palette, scene).into(), document.into())
}

struct MatColors {
    fill: Color,
    /// Every mat lets some of the painting through, which comes into sight as the tiles go.
    opacity: f32,
    rim: Color,
}

impl MatColors {
    fn new(fill: Color, opacity: f32, rim: Color) -> Self {
        Self { fill, opacity, rim }
    }

    fn of(mat: Mat, palette: &Palette, scene_hue: Color) -> Self {
        let is_night = palette.is_night;
        match mat {
            Mat::Paper if is_night => {
                let fill = mix(Color::BLACK, scene_hue, 0.15);
                let rim = mix(scene_hue, palette.ink, 0.35);
                Self::new(fill, 0.5, rim)
            }
            Mat::Paper => Self::new(mix(palette.panel, scene_hue, 0.08), 0.62, palette.panel),
            Mat::Bamboo if is_night => Self::new(color!(0x37341a), 0.85, color!(0x8d7a36)),
            Mat::Bamboo => Self::new(color!(0xe6d596), 0.88, color!(0x8d7a36)),
            Mat::Silk if is_night => Self::new(color!(0x18234d), 0.82, color!(0x8aa3e0)),
            Mat::Silk => Self::new(color!(0xcfdcf2), 0.8, color!(0x4a68ad)),
            Mat::Lacquer => Self::new(color!(0x5c1512), 0.9, GOLD),
            Mat::Arena => Self::new(color!(0x14483a), 0.9, GOLD),
            Mat::Frost if is_night => Self::new(color!(0x173a4c), 0.8, color!(0xbfe9ff)),
            Mat::Frost => Self::new(color!(0xd9f1fb), 0.82, color!(0x3d93c4)),
            Mat::Goban if is_night => Self::new(color!(0x5a3d17), 0.92, color!(0xe3b566)),
            Mat::Goban => Self::new(color!(0xe3b566), 0.92, color!(0x4a2f10)),
            Mat::Starlight => Self::new(color!(0x141a45), 0.9, color!(0xfff2b0)),
        }
    }
}

/// The pattern on a mat, as the data of an SVG path.
fn ornament(mat: Mat, bounds: Rectangle) -> String {
    const MARGIN: f32 = 5.0;
    let right = bounds.x + bounds.width - MARGIN;
    let bottom = bounds.y + bounds.height - MARGIN;
    let mut path = String::new();
    match mat {
        Mat::Paper => {}
        // Upright slats.
        Mat::Bamboo => {
            let top = bounds.y + MARGIN;
            for x in steps(bounds.x + 14.0, right - 5.0, 14) {
                path += &format!("M{x} {top}V{bottom}");
            }
        }
        // A grid of small diamonds.
        Mat::Silk => {
            for x in steps(bounds.x + 14.0, right - 5.0, 28) {
                for y in steps(bounds.y + 9.0, bottom - 10.0, 28) {
                    path += &format!("M{x} {y}l5 5-5 5-5-5z");
                }
            }
        }
        // Snowflakes, with every other row set off.
        Mat::Frost => {
            for (row, y) in steps(bounds.y + 14.0, bottom - 8.0, 34).enumerate() {
                let indent = if row % 2 == 0 { 14.0 } else { 31.0 };
                for x in steps(bounds.x + indent, right - 8.0, 34) {
                    path += &format!("M{x} {y}m0-7v14m-6-10.5 12 7m0-7-12 7");
                }
            }
        }
        // The lines of a Go board.
        Mat::Goban => {
            for x in steps(bounds.x + 16.0, right - 5.0, 24) {
                path += &format!("M{x} {}V{bottom}", bounds.y + MARGIN);
            }
            for y in steps(bounds.y + 16.0, bottom - 5.0, 24) {
                path += &format!("M{} {y}H{right}", bounds.x + MARGIN);
            }
        }
        // Stars of four points, each a little out of its place in a grid.
        Mat::Starlight => {
            for x in steps(bounds.x + 12.0, right - 18.0, 37) {
                for y in steps(bounds.y + 8.0, bottom - 22.0, 31) {
                    let offset = (7 * x + 11 * y) % 14;
                    path += &format!(
                        "M{} {}l1 4 4 1-4 1-1 4-1-4-4-1 4-1z",
                        x + offset,
                        y + (5 * offset) % 13
                    );
                }
            }
        }
        // A frame inside the rim.
        Mat::Lacquer => {
            let frame_left = bounds.x + 8.0;
            let frame_top = bounds.y + 8.0;
            let frame_right = right - 3.0;
            let frame_bottom = bottom - 3.0;
            path = format!("M{frame_left} {frame_top}H{frame_right}V{frame_bottom}H{frame_left}z");
        }
        // A halfway line and a centre circle, as on a court.
        Mat::Arena => {
            let Point { x, y } = bounds.center();
            let top = bounds.y + MARGIN;
            let radius = bounds.width.min(bounds.height) / 4.0;
            let diameter = 2.0 * radius;
            let arc = format!("a{radius} {radius} 0 0 0");
            path = format!(
                "M{x} {top}V{bottom}M{x} {y}m{radius} 0{arc} -{diameter} 0{arc} {diameter} 0"
            );
        }
    }
    path
}

/// Whole coordinates that are `gap` apart, from `start` up to `end`.
fn steps(start: f32, end: f32, gap: usize) -> impl Iterator<Item = i32> {
    (start as i32..end as i32).step_by(gap)
}
