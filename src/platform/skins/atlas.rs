//! An atlas: a picture packed with sprites, and a file beside it that says where each one is.
//!
//! That file is a property list of cocos, or JSON as TexturePacker writes it.

use super::SkipReason;
use super::decode::Decoded;
use super::files::has_ending;
use super::size::PixelSize;
use crate::import::{on_deep_stack, to_text};
use crate::platform::pixels;
use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};
use serde::Deserialize;
use serde_json::Value;

/// The description of a few hundred frames is far shorter.
const MOST_BYTES: usize = 2 << 20;
/// The margins that were trimmed off a frame are put back only up to this size.
const LARGEST_PADDED_FRAME: u32 = 1024;

/// What the file beside the picture says.
pub struct Atlas {
    /// The name of the picture's file, if that is given.
    pub picture_name: Option<String>,
    /// The frames, with Tile2 before Tile10.
    pub frames: Vec<Frame>,
}

/// One sprite of an atlas.
pub struct Frame {
    pub name: String,
    /// Its top left corner in the picture, and its size when it is upright.
    bounds: Bounds,
    /// Whether it is stored turned clockwise.
    is_rotated: bool,
    /// Its size before its transparent margins were trimmed off, and its place within that.
    untrimmed: Bounds,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Bounds {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

/// Whether a file is named as an atlas's description would be.
pub fn may_describe(name: impl AsRef<std::path::Path>) -> bool {
    has_ending(name, &["plist", "json"])
}

impl Atlas {
    /// Returns `None` for a file that has no frames, such as the list of a particle effect.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        if bytes.len() > MOST_BYTES {
            return None;
        }
        let text = to_text(bytes)?;
        let mut atlas = if text.trim_start().starts_with('<') {
            on_deep_stack(|| Self::of_cocos(&text))??
        } else {
            Self::of_texture_packer(&text)?
        };
        atlas
            .frames
            .sort_by(|one, other| natord::compare(&one.name, &other.name));
        (!atlas.frames.is_empty()).then_some(atlas)
    }

    fn of_cocos(text: &str) -> Option<Self> {
        let list: Value = plist::from_reader_xml(text.trim_start().as_bytes()).ok()?;
        let mut frames = Vec::new();
        for (name, entry) in list["frames"].as_object()? {
            frames.push(Frame::of_cocos(name, entry)?);
        }
        let picture_name = list["metadata"]["textureFileName"]
            .as_str()
            .map(String::from);
        Some(Self {
            picture_name,
            frames,
        })
    }

    fn of_texture_packer(text: &str) -> Option<Self> {
        let json: Value = serde_json::from_str(text).ok()?;
        let mut frames = Vec::new();
        if let Some(by_name) = json["frames"].as_object() {
            for (name, entry) in by_name {
                frames.push(Frame::of_texture_packer(name, entry)?);
            }
        } else {
            for entry in json["frames"].as_array()? {
                frames.push(Frame::of_texture_packer(
                    entry["filename"].as_str()?,
                    entry,
                )?);
            }
        }
        let picture_name = json["meta"]["image"].as_str().map(String::from);
        Some(Self {
            picture_name,
            frames,
        })
    }
}

impl Frame {
    /// Reads a frame of the formats 1 to 3. The last has other names for the same things.
    fn of_cocos(name: &str, entry: &Value) -> Option<Self> {
        let either = |old: &str, new: &str| entry.get(old).or(entry.get(new));
        let [x, y, w, h] = numbers_in(either("frame", "textureRect")?)?;
        let source_size = either("sourceSize", "spriteSourceSize").and_then(numbers_in);
        let [whole_width, whole_height] = source_size.unwrap_or([w, h]);
        // The offset runs from the middle of the whole to that of the frame, with y upwards.
        let offset = either("offset", "spriteOffset").and_then(numbers_in);
        let [right, up] = offset.unwrap_or_default();
        Some(Self {
            name: name.to_owned(),
            bounds: Bounds { x, y, w, h },
            is_rotated: either("rotated", "textureRotated") == Some(&Value::Bool(true)),
            untrimmed: Bounds {
                x: (whole_width - w) / 2.0 + right,
                y: (whole_height - h) / 2.0 - up,
                w: whole_width,
                h: whole_height,
            },
        })
    }

    fn of_texture_packer(name: &str, entry: &Value) -> Option<Self> {
        let bounds = Bounds::deserialize(&entry["frame"]).ok()?;
        let place = Bounds::deserialize(&entry["spriteSourceSize"]).unwrap_or_default();
        let whole = Bounds::deserialize(&entry["sourceSize"]).unwrap_or(bounds);
        Some(Self {
            name: name.to_owned(),
            bounds,
            is_rotated: entry["rotated"] == true,
            untrimmed: Bounds {
                x: place.x,
                y: place.y,
                ..whole
            },
        })
    }

    /// The sprite, upright and with its margins. `sheet` may have been shrunk in decoding.
    pub fn cut_from(&self, sheet: &Decoded) -> Result<Decoded, SkipReason> {
        let scale = sheet.pixmap.width() as f32 / sheet.natural_size.width as f32;
        let scaled = |length: f32| (length * scale).round();
        let mut stored = self.bounds;
        if self.is_rotated {
            std::mem::swap(&mut stored.w, &mut stored.h);
        }
        let Bounds { x, y, w, h } = stored;
        let area = IntRect::from_xywh(
            scaled(x) as i32,
            scaled(y) as i32,
            scaled(w) as u32,
            scaled(h) as u32,
        );
        let mut sprite = area
            .and_then(|area| sheet.pixmap.clone_rect(area))
            .ok_or(SkipReason::Broken)?;
        if self.is_rotated {
            sprite = pixels::turned_anticlockwise(sprite).ok_or(SkipReason::Broken)?;
        }

        let Bounds { x, y, w, h } = self.untrimmed;
        let natural_size = PixelSize {
            width: w as u32,
            height: h as u32,
        };
        if natural_size.longer_side() <= LARGEST_PADDED_FRAME
            && let Some(mut whole) = Pixmap::new(scaled(w) as u32, scaled(h) as u32)
        {
            let left = scaled(x.min(w).max(0.0)) as i32;
            let top = scaled(y.min(h).max(0.0)) as i32;
            whole.draw_pixmap(
                left,
                top,
                sprite.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
            sprite = whole;
        }
        Ok(Decoded {
            pixmap: sprite,
            natural_size,
        })
    }
}

/// The numbers in a text such as `{{2,0},{44,46}}`, if there are just so many.
fn numbers_in<const COUNT: usize>(value: &Value) -> Option<[f32; COUNT]> {
    let mut numbers = Vec::new();
    for word in value.as_str()?.split(',') {
        let number: f32 = word.trim_matches(['{', '}', ' ']).parse().ok()?;
        numbers.push(number);
    }
    numbers.try_into().ok()
}
