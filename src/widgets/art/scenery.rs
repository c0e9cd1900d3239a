//! The chapters' paintings, by day and by night, and the mat that a board lies on in them.

use crate::game::levels;
use crate::game::rewards::styles::Mat;
use crate::platform::svg;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, Palette, hex, hue_of, mix};
use crate::widgets::ui::Ui;
use crate::widgets::{BAR_HEIGHT, Geometry, paint};
use iced::{Color, Element, Fill, Rectangle, Size, Vector, color};

/// How far the mat reaches past the tiles, in cells.
const HEM: f32 = 0.36;

fn name(palette: &Palette, scene: u8) -> String {
    format!(
        "chapter-{}{}",
        scene.clamp(1, levels::last_chapter()),
        if palette.is_night { "-night" } else { "" }
    )
}

/// A painting that fills its place. Scenes count from 1.
pub fn painting<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, scene: u8) -> Element<'a, M> {
    ui.picture(Picture::Scene(name(ui.palette, scene).into()), Fill, Fill)
}

/// The painting from the top bar down to `foot`, with a mat under the board. With `None` the plain
/// table shows.
pub fn table<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    look: Option<(u8, Mat)>,
    geometry: Geometry,
    foot: f32,
) -> Element<'a, M> {
    let painter = ui.painter;
    let bounds = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT,
        width: ui.size.width,
        height: foot - BAR_HEIGHT,
    };
    // At launch the tiles come first, since a painting takes longer to draw than all of them.
    let picture = look
        .filter(|_| painter.sprites.has_drawn_a_frame())
        .map(|(scene, mat)| {
            let hem = geometry.cell.width * HEM;
            let place = Rectangle::new(geometry.origin, geometry.extent()).expand(hem);
            with_mat(
                ui.palette,
                (scene, mat),
                place - Vector::new(0.0, bounds.y),
                hem * 0.9,
                bounds.size(),
            )
        });
    paint(Fill, Fill, move |renderer, _, _| {
        picture
            .iter()
            .for_each(|picture| painter.draw(renderer, picture.clone(), bounds));
    })
}

pub fn sample<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, mat: Mat) -> Element<'a, M> {
    let (painter, palette) = (ui.painter, ui.palette);
    paint(Fill, Fill, move |renderer, bounds, _| {
        let place = Rectangle::with_size(bounds.size()).shrink(9.0);
        painter.draw(
            renderer,
            with_mat(palette, (3, mat), place, 8.0, bounds.size()),
            bounds,
        );
    })
}

/// Every mat lets some of the painting through, which comes into sight as the tiles go.
fn with_mat(
    palette: &Palette,
    (scene, mat): (u8, Mat),
    place: Rectangle,
    radius: f32,
    size: Size,
) -> Picture {
    let hue = hue_of(scene);
    let (fill, opacity, rim) = match (mat, palette.is_night) {
        (Mat::Paper, false) => (mix(palette.panel, hue, 0.08), 0.62, palette.panel),
        (Mat::Paper, true) => (
            mix(Color::BLACK, hue, 0.15),
            0.5,
            mix(hue, palette.ink, 0.35),
        ),
        (Mat::Bamboo, false) => (color!(0xe6d596), 0.88, color!(0x8d7a36)),
        (Mat::Bamboo, true) => (color!(0x37341a), 0.85, color!(0x8d7a36)),
        (Mat::Silk, false) => (color!(0xcfdcf2), 0.8, color!(0x4a68ad)),
        (Mat::Silk, true) => (color!(0x18234d), 0.82, color!(0x8aa3e0)),
        (Mat::Lacquer, _) => (color!(0x5c1512), 0.9, GOLD),
    };
    let Rectangle {
        x,
        y,
        width,
        height,
    } = place;
    let (right, bottom) = (x + width - 5.0, y + height - 5.0);
    let steps = |from: f32, to: f32, gap: usize| (from as i32..to as i32).step_by(gap);
    let ornament: String = match mat {
        Mat::Paper => String::new(),
        Mat::Bamboo => steps(x + 14.0, right - 5.0, 14)
            .map(|at| format!("M{at} {}V{bottom}", y + 5.0))
            .collect(),
        Mat::Silk => steps(x + 14.0, right - 5.0, 28)
            .flat_map(|x| {
                steps(y + 9.0, bottom - 10.0, 28).map(move |y| format!("M{x} {y}l5 5-5 5-5-5z"))
            })
            .collect(),
        Mat::Lacquer => format!(
            "M{} {}H{}V{}H{0}z",
            x + 8.0,
            y + 8.0,
            right - 3.0,
            bottom - 3.0
        ),
    };
    let [fill, rim] = [fill, rim].map(hex);
    let shapes = format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" fill-opacity="{opacity}" stroke="{rim}" stroke-width="2" stroke-opacity=".8"/><path d="{ornament}" fill="none" stroke="{rim}" stroke-opacity=".35"/>"#
    );
    Picture::Table(
        name(palette, scene).into(),
        svg::document(size.width, size.height, &shapes).into(),
    )
}
