//! Which of the pictures that were found make good tiles.

use super::files::stem;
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

fn words(name: &str) -> Vec<String> {
    stem(name)
        .split(|c: char| !c.is_alphabetic())
        .map(String::from)
        .collect()
}

/// Leaves out what another game's folder holds beside its tiles.
pub fn leave_out_clutter(candidates: &mut [Candidate]) {
    let sizes: Vec<(u32, u32)> = candidates
        .iter()
        .filter(|it| it.is_kept())
        .map(|it| it.natural_size)
        .collect();
    let count_of = |size: &(u32, u32)| sizes.iter().filter(|other| *other == size).count();
    let usual = sizes
        .iter()
        .copied()
        .max_by_key(count_of)
        .filter(|size| count_of(size) >= 3.max(sizes.len() / 3));
    let stems: Vec<(String, String)> = candidates
        .iter()
        .filter(|it| it.is_kept())
        .map(|it| (stem(&it.name), it.name.clone()))
        .collect();
    let originals = candidates.to_vec();
    for candidate in candidates
        .iter_mut()
        .filter(|it| it.is_kept() && !it.is_cell)
    {
        let has = |known: &[&str]| {
            words(&candidate.name)
                .iter()
                .any(|word| known.contains(&word.as_str()))
        };
        let base = stems.iter().find(|(base, _)| {
            let ending = stem(&candidate.name)
                .strip_prefix(base.as_str())
                .map(String::from)
                .unwrap_or_default();
            ending.starts_with(['_', '-', ' ', '.', '@'])
                && VARIANT_WORDS.contains(&ending.trim_matches(|c: char| !c.is_alphabetic()))
        });
        let is_repeat = |(_, name): &&(String, String)| {
            originals
                .iter()
                .any(|it| it.name == *name && it.looks_like(candidate))
        };
        let base = base.filter(|base| !is_repeat(base));
        candidate.reason = match (
            base,
            usual.and_then(|usual| by_size(candidate.natural_size, usual)),
        ) {
            (Some((_, base)), _) => Some(SkipReason::VariantOf(base.clone())),
            // A tile of the usual size may well show a button.
            _ if usual == Some(candidate.natural_size) => None,
            _ if has(&BUTTON_WORDS) || candidate.name.contains("按钮") => {
                Some(SkipReason::Button)
            }
            _ if has(&BACKGROUND_WORDS) || candidate.name.contains("背景") => {
                Some(SkipReason::Background)
            }
            (None, reason) => reason,
        };
    }
}

fn by_size((width, height): (u32, u32), usual: (u32, u32)) -> Option<SkipReason> {
    let (across, down) = (
        width as f32 / usual.0 as f32,
        height as f32 / usual.1 as f32,
    );
    match (across, down) {
        (3.0.., 3.0..) if width > 300 => Some(SkipReason::Background),
        _ if across > 1.9 * down || down > 1.9 * across => Some(SkipReason::Button),
        _ => None,
    }
}

/// Leaves out each picture that looks like an earlier one, and those that a board has no room for.
pub fn leave_out_repeats(candidates: &mut [Candidate]) {
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates.iter_mut().filter(|it| it.is_kept()) {
        candidate.reason = match kept.iter().find(|earlier| earlier.looks_like(candidate)) {
            Some(earlier) => Some(SkipReason::Repeats(earlier.name.clone())),
            None => (kept.len() == MAX_KINDS).then_some(SkipReason::TooMany),
        };
        kept.extend(candidate.is_kept().then(|| candidate.clone()));
    }
}
