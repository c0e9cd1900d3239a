//! A map of the editor Tiled, as TMX or JSON. Its first tile layer becomes a board.

use super::cells::{Crop, Point};
use super::{Format, MAX_BYTES, ParsedBoard, TextError};
use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, Shift};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;
use ruzstd::decoding::StreamingDecoder;
use serde::Deserialize;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

const DAMAGED: TextError = TextError::Damaged(Format::Tiled);
/// The top four bits of an id say how the tile is flipped.
const ID_BITS: u32 = 0x0fff_ffff;

/// A rectangle of tile ids, row by row: a whole layer, or a chunk of an infinite one.
struct Patch {
    top_left: Point,
    width: i32,
    height: i32,
    ids: Vec<u32>,
}

/// The tiles of a layer, gathered patch by patch.
#[derive(Default)]
struct TileLayer {
    ids: BTreeMap<Point, u32>,
    /// The first and the last cell of each patch.
    corners: Vec<Point>,
    cells_read: usize,
}

pub fn is_tmx(root: Node<'_, '_>) -> bool {
    let has_tile_size = root.has_attribute("tilewidth") || root.has_attribute("orientation");
    root.has_tag_name("map") && (has_tile_size || first_tmx_data(root).is_some())
}

pub fn read_tmx(root: Node<'_, '_>) -> Result<ParsedBoard, TextError> {
    let data = first_tmx_data(root).ok_or(TextError::EmptyLayout)?;
    let is_infinite = data.children().any(|node| node.has_tag_name("chunk"));
    let mut layer = TileLayer::default();
    if is_infinite {
        for chunk in data.children().filter(|node| node.has_tag_name("chunk")) {
            layer.add(tmx_patch(chunk, data).ok_or(DAMAGED)?)?;
        }
    } else {
        layer.add(tmx_patch(data, data).ok_or(DAMAGED)?)?;
    }
    layer.into_board(is_infinite)
}

fn first_tmx_data<'a, 'text>(root: Node<'a, 'text>) -> Option<Node<'a, 'text>> {
    let layer = root.descendants().find(|node| node.has_tag_name("layer"))?;
    layer.children().find(|node| node.has_tag_name("data"))
}

/// Reads the ids in `holder`, which is the layer's `data` or one of its chunks.
fn tmx_patch(holder: Node<'_, '_>, data: Node<'_, '_>) -> Option<Patch> {
    let text = holder.text().unwrap_or_default();
    let ids = match data.attribute("encoding") {
        Some("csv") => {
            let words = text
                .split(',')
                .map(str::trim)
                .filter(|word| !word.is_empty());
            words.map(|word| word.parse().ok()).collect::<Option<_>>()?
        }
        Some("base64") => unpack(text, data.attribute("compression"))?,
        Some(_) => return None,
        None => {
            let tiles = holder.children().filter(|node| node.has_tag_name("tile"));
            let gids = tiles.map(|tile| tile.attribute("gid").unwrap_or("0"));
            gids.map(|gid| gid.parse().ok()).collect::<Option<_>>()?
        }
    };
    // A size is the chunk's, or else the layer's, or else the map's.
    let length = |name: &str| {
        holder
            .ancestors()
            .find_map(|node| node.attribute(name))?
            .parse()
            .ok()
    };
    let place = |name: &str| holder.attribute(name).unwrap_or("0").parse().ok();
    Some(Patch {
        top_left: Point {
            x: place("x")?,
            y: place("y")?,
        },
        width: length("width")?,
        height: length("height")?,
        ids,
    })
}

pub fn is_json_map(json: &Value) -> bool {
    let has_tile_size = json.get("tilewidth").is_some() && json["layers"].is_array();
    has_tile_size || first_json_layer(json).is_some()
}

pub fn read_json(json: &Value) -> Result<ParsedBoard, TextError> {
    let source = first_json_layer(json).ok_or(TextError::EmptyLayout)?;
    let compression = source["compression"].as_str();
    let mut layer = TileLayer::default();
    let chunks = source["chunks"].as_array();
    let holders = chunks.map_or(std::slice::from_ref(source), Vec::as_slice);
    for holder in holders {
        layer.add(json_patch(holder, compression).ok_or(DAMAGED)?)?;
    }
    layer.into_board(chunks.is_some())
}

/// The first tile layer of a map or of a group of layers.
fn first_json_layer(parent: &Value) -> Option<&Value> {
    let layers = parent["layers"].as_array()?;
    layers.iter().find_map(|layer| {
        if layer["type"] == "tilelayer" {
            Some(layer)
        } else {
            first_json_layer(layer)
        }
    })
}

fn json_patch(holder: &Value, compression: Option<&str>) -> Option<Patch> {
    let ids = match &holder["data"] {
        Value::String(text) => unpack(text, compression)?,
        list => Vec::deserialize(list).ok()?,
    };
    let number = |name: &str| i32::deserialize(&holder[name]).ok();
    Some(Patch {
        top_left: Point {
            x: number("x").unwrap_or(0),
            y: number("y").unwrap_or(0),
        },
        width: number("width")?,
        height: number("height")?,
        ids,
    })
}

/// Reads ids that are written in base64, as four bytes each.
fn unpack(base64: &str, compression: Option<&str>) -> Option<Vec<u32>> {
    let letters: String = base64.split_whitespace().collect();
    let packed = data_encoding::BASE64.decode(letters.as_bytes()).ok()?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        None | Some("") => Box::new(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(GzDecoder::new(packed)),
        Some("zstd") => Box::new(StreamingDecoder::new(packed).ok()?),
        Some(_) => return None,
    };
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64).read_to_end(&mut bytes).ok()?;
    let (words, _) = bytes.as_chunks();
    Some(words.iter().copied().map(u32::from_le_bytes).collect())
}

impl TileLayer {
    fn add(&mut self, patch: Patch) -> Result<(), TextError> {
        let area = i64::from(patch.width) * i64::from(patch.height);
        if patch.width <= 0 || area != patch.ids.len() as i64 {
            return Err(DAMAGED);
        }
        self.cells_read += patch.ids.len();
        if self.cells_read > MAX_BYTES / size_of::<u32>() {
            return Err(TextError::TooLarge);
        }
        let point_of = |index: i32| Point {
            x: patch.top_left.x.saturating_add(index % patch.width),
            y: patch.top_left.y.saturating_add(index / patch.width),
        };
        self.corners
            .extend([point_of(0), point_of(area as i32 - 1)]);
        let mut tiles = Vec::new();
        for (index, &id) in (0..).zip(&patch.ids) {
            if id & ID_BITS != 0 {
                tiles.push((point_of(index), id & ID_BITS));
            }
        }
        // Tiles that fit on no board are refused here, before millions of them have been sorted.
        if !tiles.is_empty() {
            Crop::around(tiles.iter().map(|&(point, _)| point))?;
        }
        self.ids.extend(tiles);
        Ok(())
    }

    /// The board keeps the map's size, unless that is infinite or too large.
    fn into_board(self, is_infinite: bool) -> Result<ParsedBoard, TextError> {
        let around_tiles = Crop::around(self.ids.keys().copied())?;
        let crop = match Crop::around(self.corners.iter().copied()) {
            Ok(whole_map) if !is_infinite => whole_map,
            _ => around_tiles,
        };
        let kinds = self.kinds_by_id()?;
        let mut board = Board::empty(crop.size, Shift::None);
        for (&point, id) in &self.ids {
            board.set(crop.pos_of(point), Cell::Tile(kinds[id]));
        }
        Ok(ParsedBoard::foreign(None, Layout::from(board)))
    }

    /// Gives each id a kind, in their order, and checks that its tiles pair off.
    fn kinds_by_id(&self) -> Result<BTreeMap<u32, Kind>, TextError> {
        let distinct: BTreeSet<u32> = self.ids.values().copied().collect();
        if distinct.len() > MAX_KINDS {
            return Err(TextError::TooManyTileIds);
        }
        let mut kinds = BTreeMap::new();
        for (index, id) in distinct.into_iter().enumerate() {
            let count = self.ids.values().filter(|&&other| other == id).count();
            if count % 2 == 1 {
                return Err(TextError::OddTileId { id, count });
            }
            kinds.insert(id, Kind::nth(index));
        }
        Ok(kinds)
    }
}
