//! A layout of Mahjong solitaire, of which the lowest layer becomes a shape.
//!
//! Tiles there can lie half a tile apart, so positions count in half tiles.

use super::cells::{self, Point};
use super::{Format, ParsedBoard, TextError};

/// A real layout has a few hundred tiles. A file can describe billions in a line, so this stops it.
const MOST_TILES: usize = 5000;

/// The tiles of one layout, as its file lists them.
pub struct Solitaire {
    format: Format,
    tile_count: usize,
    lowest_layer: i32,
    /// The top left corner of each tile in that layer.
    corners: Vec<Point>,
}

impl Solitaire {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            tile_count: 0,
            lowest_layer: i32::MAX,
            corners: Vec::new(),
        }
    }

    pub fn add_tile(&mut self, layer: i32, corner: Point) -> Result<(), TextError> {
        self.tile_count += 1;
        if self.tile_count > MOST_TILES {
            return Err(TextError::Damaged(self.format));
        }
        if layer < self.lowest_layer {
            self.lowest_layer = layer;
            self.corners.clear();
        }
        if layer == self.lowest_layer {
            self.corners.push(corner);
        }
        Ok(())
    }

    /// Adds layers that are drawn as rows of characters, in which `1` marks a tile's corner.
    pub fn add_rows<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a [u8]>,
        rows_in_layer: i32,
    ) -> Result<(), TextError> {
        for (index, row) in (0..).zip(rows) {
            for (x, &character) in (0..).zip(row) {
                if character == b'1' {
                    let y = index % rows_in_layer;
                    self.add_tile(index / rows_in_layer, Point { x, y })?;
                }
            }
        }
        Ok(())
    }

    pub fn into_shape(self, name: Option<&str>) -> Result<ParsedBoard, TextError> {
        let left = self
            .corners
            .iter()
            .map(|corner| corner.x)
            .min()
            .unwrap_or(0);
        let top = self
            .corners
            .iter()
            .map(|corner| corner.y)
            .min()
            .unwrap_or(0);
        let cell_of = |corner: &Point| Point {
            x: (corner.x.abs_diff(left) / 2) as i32,
            y: (corner.y.abs_diff(top) / 2) as i32,
        };
        cells::shape(name, self.corners.iter().map(cell_of).collect())
    }
}
