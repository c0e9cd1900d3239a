//! What play earns: achievements, daily medals, styles and postcards.
//!
//! All of it follows from the [`Records`], so no reward is saved, and a new one needs no migration.
//! `profile/progress.rs` compares [`earned`] before and after a result, and the card at the end of
//! the game names the difference. `screens/album` shows the rewards, and `screens/postcard.rs` a
//! chapter's postcard.
//!
//! # Adding a reward
//!
//! Each message below goes into every language in `resources/locales`.
//!
//! ## An achievement
//!
//! 1. Add a line to [`achievements::ALL`], and raise the array's length. The line gives an id, an
//!    icon from `resources/icons`, the goal, and a function that measures the records against it:
//!
//!    ```text
//!    achievement("devoted", "calendar", 365, daily_boards_cleared),
//!    ```
//! 2. Add the messages `achievement-devoted` and `achievement-devoted-task`.
//!
//! ## A style
//!
//! 1. Add a variant to [`styles::Mat`], [`styles::TileBody`] or [`styles::Line`]. Its name in lower
//!    case is its value in `settings.toml`.
//! 2. List it in [`styles::ALL`], and raise the array's length. The album lays that list out in rows
//!    of eight, one for each sort.
//! 3. Say what opens it in [`styles::Style::requirement`].
//! 4. Draw it: a mat or a tile body in `widgets/art`, and a line in `widgets/board`. The compiler
//!    asks for that.
//! 5. Add the message `style-mat-NAME`, `style-body-NAME` or `style-line-NAME`.

pub mod achievements;
pub mod medals;
pub mod styles;

use super::{Records, levels};
use crate::i18n::{Phrase, t};

/// Whether the player has a chapter's postcard, which its last level earns.
pub fn has_postcard(records: &Records, chapter: u8) -> bool {
    let last_level = chapter.saturating_mul(levels::CHAPTER_LENGTH);
    records.has_cleared(last_level)
}

/// The styles and achievements that the records have earned, each as it is announced.
pub fn earned(records: &Records) -> Vec<Phrase> {
    let mut announcements = Vec::new();
    for style in styles::ALL {
        if style.is_open(records) {
            announcements.push(t!("reward-style", name = style.name()));
        }
    }
    for achievement in &achievements::ALL {
        if achievement.is_earned(records) {
            announcements.push(t!("reward-achievement", name = achievement.name()));
        }
    }
    announcements
}

/// A reward that is still to be earned.
#[derive(Debug, Clone, PartialEq)]
pub struct NextReward {
    pub icon: &'static str,
    /// What it is or takes, and how far off it is.
    pub words: Phrase,
    /// How much of the way there lies behind the player, from 0 to 1.
    pub share: f32,
    pub is_style: bool,
}

/// The reward that the player has come nearest to, or `None` once all are earned.
pub fn next(records: &Records) -> Option<NextReward> {
    let mut nearest = styles::next_by_stars(records);
    for achievement in &achievements::ALL {
        let reached = achievement.progress(records);
        let share = reached as f32 / achievement.goal as f32;
        let is_nearer = nearest.as_ref().is_none_or(|other| share > other.share);
        if reached < achievement.goal && is_nearer {
            let count = format!("{reached} / {}", achievement.goal);
            nearest = Some(NextReward {
                icon: achievement.icon,
                words: Phrase::List(vec![achievement.task(), count.into()]),
                share,
                is_style: false,
            });
        }
    }
    nearest
}
