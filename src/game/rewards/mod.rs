//! What play earns. All of it follows from the records, so none of it is saved.

pub mod achievements;
pub mod medals;
pub mod styles;

use super::{Records, levels};
use crate::i18n::{Phrase, t};

pub fn has_postcard(records: &Records, chapter: u8) -> bool {
    records
        .stars
        .contains_key(&chapter.saturating_mul(levels::CHAPTER_LENGTH))
}

/// The styles and achievements that the records have earned, each as it is announced.
pub fn earned(records: &Records) -> Vec<Phrase> {
    let styles = styles::ALL
        .into_iter()
        .filter(|style| style.is_open(records));
    let achievements = achievements::ALL
        .iter()
        .filter(|it| it.progress(records) == it.goal);
    styles
        .map(|style| t!("reward-style", name = style.name()))
        .chain(achievements.map(|it| t!("reward-achievement", name = it.name())))
        .collect()
}
