//! Progress in the Journey: which levels are open, and which is to be played next.

use super::Records;
use crate::game::levels;
use std::ops::RangeInclusive;

impl Records {
    /// The furthest level of the main road that is open. All before it are open too.
    ///
    /// The end of a side path leads on as the main road does, to the level where the two meet.
    pub fn open_level(&self) -> u8 {
        if self.has_cleared(levels::last_level()) {
            return levels::last_level();
        }
        let led_to = self.stars.keys().filter_map(|&level| levels::after(level));
        let on_main_road = led_to.filter(|&level| levels::step_on_side(level).is_none());
        on_main_road.max().unwrap_or(1)
    }

    /// The next level on the road that the player has taken. After the last, one that was left out.
    pub fn level_to_play(&self) -> u8 {
        if let Some(level) = self.next_on_side_path() {
            return level;
        }
        let open_level = self.open_level();
        if !self.has_cleared(open_level) {
            return open_level;
        }
        let mut numbers = levels::all().map(|(level, _)| level);
        numbers
            .find(|&level| !self.has_cleared(level))
            .unwrap_or(open_level)
    }

    /// The next level of a side path on which the player is further than on the road beside it.
    fn next_on_side_path(&self) -> Option<u8> {
        let open_level = self.open_level();
        let chapter = levels::chapter_of(open_level);
        let steps_on_road = open_level.checked_sub(levels::fork_of(chapter) + 1)?;
        let next = levels::beside(chapter)?.find(|&level| !self.has_cleared(level))?;
        let steps_on_path = levels::step_on_side(next)? - 1;
        (steps_on_path > steps_on_road).then_some(next)
    }

    /// Whether a level may be played.
    pub fn is_open(&self, level: u8) -> bool {
        match levels::step_on_side(level) {
            None => level <= self.open_level(),
            Some(1) => {
                let fork = levels::fork_of(levels::chapter_of(level));
                fork < self.open_level()
            }
            Some(_) => self.has_cleared(level - 1),
        }
    }

    pub fn has_cleared(&self, level: u8) -> bool {
        self.stars.contains_key(&level)
    }

    /// The stars won on all levels together.
    pub fn all_stars(&self) -> usize {
        self.stars_in(1..=u8::MAX)
    }

    /// The stars won on these levels together.
    pub fn stars_in(&self, levels: RangeInclusive<u8>) -> usize {
        let cleared = self.stars.range(levels);
        cleared.map(|(_, &stars)| usize::from(stars)).sum()
    }
}
