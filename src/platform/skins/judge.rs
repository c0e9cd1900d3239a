//! Decides which of the pictures that were found make good tiles.

use super::files::lowercase_stem;
use super::sheet::is_crowded;
use super::size::PixelSize;
use super::{Candidate, SkipReason};
use crate::rules::MAX_KINDS;

const BACKGROUND_WORDS: [&str; 8] = [
    "bg",
    "background",
    "backdrop",
    "wallpaper",
    "splash",
    "logo",
    "title",
    "back",
];
const BUTTON_WORDS: [&str; 4] = ["btn", "button", "cursor", "menu"];
/// The endings that mark another state or size of a picture. The `x` is that of `@2x`.
const VARIANT_WORDS: [&str; 13] = [
    "hover",
    "over",
    "sel",
    "selected",
    "active",
    "pressed",
    "down",
    "on",
    "hl",
    "highlight",
    "disabled",
    "x",
    "focus",
];
/// Chinese has no spaces between words, so these are looked for anywhere in a name.
const CHINESE_FOR_BACKGROUND: &str = "背景";
const CHINESE_FOR_BUTTON: &str = "按钮";

/// A size is the usual one only if at least this many pictures have it.
const FEWEST_OF_USUAL_SIZE: usize = 3;
/// A background is at least this many times the usual size, both ways.
const BACKGROUND_SCALE: f32 = 3.0;
/// A background is also wider than this many pixels.
const BACKGROUND_WIDTH: u32 = 300;
/// Among other pictures, a sheet has at least this many pixels along its longer side.
const SMALLEST_SHEET: u32 = 200;
/// A picture that is stretched more than this from the usual proportions is a button.
const BUTTON_STRETCH: f32 = 1.9;

/// Leaves out what another game's folder holds beside its tiles: backgrounds, buttons, and the
/// pressed or selected forms of other pictures.
pub fn leave_out_clutter(candidates: &mut [Candidate]) {
    let collection = Collection::of(candidates);
    for candidate in candidates {
        if candidate.is_kept() && !candidate.is_cell {
            candidate.reason = collection.clutter_reason(candidate);
        }
    }
}

/// Leaves out each picture that looks like an earlier one, and those that a board has no room for.
pub fn leave_out_repeats(candidates: &mut [Candidate]) {
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        if !candidate.is_kept() {
            continue;
        }
        if let Some(earlier) = kept.iter().find(|earlier| earlier.looks_like(candidate)) {
            candidate.reason = Some(SkipReason::Repeats(earlier.name.clone()));
        } else if kept.len() == MAX_KINDS {
            candidate.reason = Some(SkipReason::TooMany);
        } else {
            kept.push(candidate.clone());
        }
    }
}

/// The candidates as they were before any clutter was left out. Each is judged against them.
struct Collection {
    all: Vec<Candidate>,
    kept_names: Vec<Name>,
    /// The size that the tiles share, if they do.
    usual_size: Option<PixelSize>,
    /// Whether most of them are photos. Those come in all sizes, and may be called anything.
    is_album: bool,
}

struct Name {
    full: String,
    stem: String,
}

impl Collection {
    fn of(candidates: &[Candidate]) -> Self {
        let mut kept_names = Vec::new();
        let mut kept_sizes = Vec::new();
        for candidate in candidates.iter().filter(|candidate| candidate.is_kept()) {
            kept_names.push(Name {
                full: candidate.name.clone(),
                stem: lowercase_stem(&candidate.name),
            });
            kept_sizes.push(candidate.natural_size);
        }
        let photos = candidates
            .iter()
            .filter(|candidate| candidate.photo.is_some());
        Self {
            is_album: 2 * photos.count() > kept_names.len(),
            all: candidates.to_vec(),
            kept_names,
            usual_size: usual_size(&kept_sizes),
        }
    }

    /// Why a picture is clutter, or `None` if it may be a tile.
    fn clutter_reason(&self, candidate: &Candidate) -> Option<SkipReason> {
        if let Some(original) = self.original_of_variant(candidate) {
            return Some(SkipReason::VariantOf(original.to_owned()));
        }
        // A tile of the usual size may well show a button.
        if self.usual_size == Some(candidate.natural_size) {
            return None;
        }
        if seems_to_be_sheet(candidate) {
            return Some(SkipReason::UncutSheet);
        }
        if self.is_album {
            return None;
        }
        let name = &candidate.name;
        if has_word(name, &BUTTON_WORDS) || name.contains(CHINESE_FOR_BUTTON) {
            return Some(SkipReason::Button);
        }
        if has_word(name, &BACKGROUND_WORDS) || name.contains(CHINESE_FOR_BACKGROUND) {
            return Some(SkipReason::Background);
        }
        reason_by_size(candidate.natural_size, self.usual_size?)
    }

    /// The name of the picture that `candidate` is a variant of: `a.png` for `a_hover.png`.
    fn original_of_variant(&self, candidate: &Candidate) -> Option<&str> {
        let stem = lowercase_stem(&candidate.name);
        let original = self
            .kept_names
            .iter()
            .find(|name| is_variant_stem(&stem, &name.stem))?;
        // A variant that looks just like its original is left to be reported as a repeat.
        let is_repeat = self
            .all
            .iter()
            .any(|other| other.name == original.full && other.looks_like(candidate));
        if is_repeat {
            None
        } else {
            Some(&original.full)
        }
    }
}

fn seems_to_be_sheet(candidate: &Candidate) -> bool {
    if candidate.natural_size.longer_side() < SMALLEST_SHEET {
        return false;
    }
    match (&candidate.photo, &candidate.face) {
        (Some(photo), _) => is_crowded(photo.whole()),
        (None, Some(face)) => is_crowded(face.pixmap()),
        (None, None) => false,
    }
}

/// The most common size, if at least a third of the pictures have it.
fn usual_size(sizes: &[PixelSize]) -> Option<PixelSize> {
    let count_of = |size: PixelSize| sizes.iter().filter(|&&other| other == size).count();
    let most_common = sizes.iter().copied().max_by_key(|&size| count_of(size))?;
    let is_usual = count_of(most_common) >= FEWEST_OF_USUAL_SIZE.max(sizes.len() / 3);
    is_usual.then_some(most_common)
}

/// Whether `stem` is `original_stem` with an ending such as `_hover` or `@2x`.
fn is_variant_stem(stem: &str, original_stem: &str) -> bool {
    let Some(ending) = stem.strip_prefix(original_stem) else {
        return false;
    };
    let word = ending.trim_matches(is_not_a_letter);
    ending.starts_with(['_', '-', ' ', '.', '@']) && VARIANT_WORDS.contains(&word)
}

/// Whether a file's name has one of `words` as a whole word.
fn has_word(name: &str, words: &[&str]) -> bool {
    lowercase_stem(name)
        .split(is_not_a_letter)
        .any(|word| words.contains(&word))
}

fn is_not_a_letter(character: char) -> bool {
    !character.is_alphabetic()
}

/// Takes a picture that is far larger than usual for a background, and one of far other proportions
/// for a button.
fn reason_by_size(size: PixelSize, usual: PixelSize) -> Option<SkipReason> {
    let scale_x = size.width as f32 / usual.width as f32;
    let scale_y = size.height as f32 / usual.height as f32;
    let is_far_larger = scale_x >= BACKGROUND_SCALE && scale_y >= BACKGROUND_SCALE;
    if is_far_larger && size.width > BACKGROUND_WIDTH {
        return Some(SkipReason::Background);
    }
    let is_stretched = scale_x > BUTTON_STRETCH * scale_y || scale_y > BUTTON_STRETCH * scale_x;
    // An upright picture among wide ones is stretched too, but it is a portrait.
    let is_portrait = size.height > size.width && size.elongation() < 3;
    (is_stretched && !is_portrait).then_some(SkipReason::Button)
}
