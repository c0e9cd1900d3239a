//! Pictures that hold many tiles, and are cut into them.

use super::{KIND_COUNT, Sandbox, animal, case, kept, left_out, scan};
use image::{Rgb, RgbImage, Rgba, RgbaImage, imageops};
use lianliankan::platform::skins::{Found, Grid, SkipReason};

/// How a sheet of animals is laid out. Lengths are in pixels.
#[derive(Clone, Copy)]
struct SheetPlan {
    grid: Grid,
    cell_width: u32,
    cell_height: u32,
    gap: u32,
    margin: u32,
    background: Rgba<u8>,
    /// Whether each animal is drawn on a tile that fills its cell.
    has_bodies: bool,
}

impl SheetPlan {
    /// Bare square cells that touch, on a transparent background.
    fn plain(cols: u32, rows: u32, side: u32) -> Self {
        Self {
            grid: Grid { cols, rows },
            cell_width: side,
            cell_height: side,
            gap: 0,
            margin: 0,
            background: Rgba([0; 4]),
            has_bodies: false,
        }
    }

    fn of_tiles(cols: u32, rows: u32, width: u32, height: u32) -> Self {
        Self {
            cell_height: height,
            has_bodies: true,
            ..Self::plain(cols, rows, width)
        }
    }

    fn draw(self) -> RgbaImage {
        let Grid { cols, rows } = self.grid;
        let length = |count: u32, cell: u32| count * (cell + self.gap) - self.gap + 2 * self.margin;
        let width = length(cols, self.cell_width);
        let height = length(rows, self.cell_height);
        let mut sheet = RgbaImage::from_pixel(width, height, self.background);
        for index in 0..cols * rows {
            self.draw_cell(index, &mut sheet);
        }
        sheet
    }

    fn draw_cell(self, index: u32, sheet: &mut RgbaImage) {
        let left = self.margin + index % self.grid.cols * (self.cell_width + self.gap);
        let top = self.margin + index / self.grid.cols * (self.cell_height + self.gap);
        if self.has_bodies {
            imageops::overlay(sheet, &self.body(), left.into(), top.into());
        }
        let inset = if self.has_bodies { 4 } else { 0 };
        let face = animal(index as usize, self.cell_width - 2 * inset);
        let face_left = left + inset;
        let face_top = top + (self.cell_height - self.cell_width) / 2;
        imageops::overlay(sheet, &face, face_left.into(), face_top.into());
    }

    /// A blank tile, with a dark side at the left and at the bottom.
    fn body(self) -> RgbaImage {
        const BROWN: Rgba<u8> = Rgba([120, 90, 40, 255]);
        const IVORY: Rgba<u8> = Rgba([250, 245, 230, 255]);
        RgbaImage::from_fn(self.cell_width, self.cell_height, |x, y| {
            let is_side = x < 3 || y + 4 > self.cell_height;
            if is_side { BROWN } else { IVORY }
        })
    }
}

fn plans() -> [SheetPlan; 6] {
    const WHITE: Rgba<u8> = Rgba([255; 4]);
    const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
    [
        SheetPlan::plain(8, 4, 40),
        SheetPlan {
            background: WHITE,
            ..SheetPlan::plain(21, 1, 36)
        },
        SheetPlan {
            gap: 2,
            background: MAGENTA,
            ..SheetPlan::plain(1, 12, 32)
        },
        SheetPlan {
            gap: 6,
            margin: 40,
            ..SheetPlan::plain(6, 5, 48)
        },
        SheetPlan::of_tiles(9, 4, 44, 60),
        SheetPlan::of_tiles(30, 2, 40, 56),
    ]
}

/// What is found in a picture that is saved as `sheet.png`.
fn scan_picture(picture: &RgbaImage) -> Found {
    let sandbox = Sandbox::new();
    let path = sandbox.file("sheet.png");
    picture.save(&path).unwrap();
    scan(&path)
}

#[test]
fn the_grid_of_a_sheet_is_guessed() {
    for plan in plans() {
        let found = scan_picture(&plan.draw());
        let cell_count = plan.grid.cols * plan.grid.rows;
        assert_eq!(found.sheet.as_ref().unwrap().grid, plan.grid);
        assert_eq!(kept(&found).len(), cell_count as usize, "{:?}", plan.grid);
    }
}

#[test]
fn the_grid_of_a_sheet_can_be_corrected() {
    for plan in plans() {
        let mut found = scan_picture(&plan.draw());
        found.cut(Grid { cols: 1, rows: 3 });
        assert_eq!(
            kept(&found),
            ["sheet.png #1", "sheet.png #2", "sheet.png #3"]
        );
    }
}

#[test]
fn a_single_picture_is_not_taken_for_a_sheet() {
    for index in 0..KIND_COUNT {
        let found = scan_picture(&animal(index, 96));
        assert_eq!(kept(&found), ["sheet.png"], "animal {index}");
    }
}

#[test]
fn a_strip_in_a_folder_is_cut_into_its_tiles() {
    let found = scan(&case("sheet"));
    assert_eq!(kept(&found).len(), 20);
    assert_eq!(found.sheet.unwrap().grid, Grid { cols: 20, rows: 1 });
}

/// Saves a strip of eight animals as two opaque pictures: its colours, and a mask.
fn save_strip_and_mask(sandbox: &Sandbox) {
    let mut strip = RgbaImage::new(8 * 40, 40);
    for index in 0..8 {
        let left = 40 * index as i64 + 3;
        imageops::overlay(&mut strip, &animal(index, 34), left, 3);
    }
    let mut colours = RgbImage::new(strip.width(), strip.height());
    let mut mask = colours.clone();
    for (x, y, &Rgba([red, green, blue, alpha])) in strip.enumerate_pixels() {
        colours.put_pixel(x, y, Rgb([red, green, blue]));
        let shade = if alpha > 127 { 0 } else { 255 };
        mask.put_pixel(x, y, Rgb([shade; 3]));
    }
    colours.save(sandbox.file("tiles.bmp")).unwrap();
    mask.save(sandbox.file("tiles_mask.bmp")).unwrap();
}

#[test]
fn a_strip_takes_its_transparency_from_the_mask_beside_it() {
    let sandbox = Sandbox::new();
    save_strip_and_mask(&sandbox);
    for path in [&sandbox.file("tiles.bmp"), &sandbox.source] {
        let found = scan(path);
        assert_eq!(kept(&found).len(), 8);
        assert_eq!(left_out(&found), [("tiles_mask.bmp", SkipReason::Mask)]);
        let faces = found.faces();
        assert_eq!(faces.len(), 8);
        for face in faces {
            let corner = face.pixmap().pixel(0, 0).unwrap();
            assert_eq!(corner.alpha(), 0);
        }
    }
}
