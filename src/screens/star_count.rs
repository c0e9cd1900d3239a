//! How many of the Journey's stars the player has won, as several screens show it.

use crate::game::levels::STARS_A_LEVEL;
use crate::game::{Records, levels};
use crate::i18n::{Phrase, t};
use crate::pack::Pack;
use std::ops::RangeInclusive;

/// The stars won on some levels, and the most that those levels give.
#[derive(Debug, Clone, Copy)]
pub struct StarCount {
    pub won: usize,
    pub most: usize,
}

impl StarCount {
    /// The count for one level, on which `stars` were won.
    pub fn of_level(stars: u8) -> Self {
        Self::new(usize::from(stars), 1)
    }

    /// The count for a chapter's main road or side path.
    pub fn of_levels(levels: RangeInclusive<u8>, records: &Records) -> Self {
        let level_count = levels.len();
        Self::new(records.stars_in(levels), level_count)
    }

    /// The count for both roads of a chapter.
    pub fn of_chapter(chapter: u8, records: &Records) -> Self {
        let mut count = Self::of_levels(levels::of_chapter(chapter), records);
        if let Some(side_path) = levels::beside(chapter) {
            let on_side = Self::of_levels(side_path, records);
            count.won += on_side.won;
            count.most += on_side.most;
        }
        count
    }

    /// The count for the whole Journey, with its side paths.
    pub fn of_journey(records: &Records) -> Self {
        Self::new(records.all_stars(), levels::all().count())
    }

    pub fn of_pack(pack: &Pack, records: &Records) -> Self {
        Self::new(records.stars_in_pack(pack), pack.levels.len())
    }

    fn new(won: usize, level_count: usize) -> Self {
        let most = usize::from(STARS_A_LEVEL) * level_count;
        Self { won, most }
    }

    pub fn in_words(self) -> Phrase {
        t!("home-journey", stars = self.won, most = self.most)
    }
}
