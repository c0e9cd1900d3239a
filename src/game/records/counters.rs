//! The records that only ever count up, and how those of two computers are added exactly once.
//!
//! Each count is the sum of what every [`Records::origin`] has added to it. So a file that is
//! imported twice, or that has been there and back, adds only what is new.

use super::Records;
use super::versus::Opponent;
use std::collections::BTreeMap;

/// Some counts, by names that are saved and so never change.
pub type Counts = BTreeMap<String, u32>;

impl Records {
    /// Adds to every count what `other` knows to have happened and these records do not.
    pub(super) fn merge_counts(&mut self, other: &Self) {
        self.make_room_for_counts_of(other);
        let mut known = self.counts_by_origin();
        let mut gains = Counts::new();
        for (origin, counts) in other.counts_by_origin() {
            let known_counts = known.entry(origin).or_default();
            for (name, count) in counts {
                let known_count = known_counts.entry(name.clone()).or_default();
                let gain = gains.entry(name).or_default();
                *gain = gain.saturating_add(count.saturating_sub(*known_count));
                *known_count = count.max(*known_count);
            }
        }
        known.remove(&self.origin.unwrap_or_default());
        self.merged_counts = known;
        self.visit_counts(|name, count| {
            *count = count.saturating_add(gains.get(&name).copied().unwrap_or(0));
        });
    }

    /// What each origin has added. The share of this one is what the others leave.
    fn counts_by_origin(&self) -> BTreeMap<u64, Counts> {
        let mut own = Counts::new();
        self.clone().visit_counts(|name, total| {
            let shares = self
                .merged_counts
                .values()
                .filter_map(|counts| counts.get(&name));
            let own_share = shares.fold(*total, |left, &share| left.saturating_sub(share));
            if own_share > 0 {
                own.insert(name, own_share);
            }
        });
        let mut by_origin = self.merged_counts.clone();
        by_origin.insert(self.origin.unwrap_or_default(), own);
        by_origin
    }

    fn make_room_for_counts_of(&mut self, other: &Self) {
        add_keys(&mut self.tallies, &other.tallies);
        add_keys(&mut self.pace, &other.pace);
        add_keys(&mut self.versus.opponents, &other.versus.opponents);
        add_keys(&mut self.versus.feats, &other.versus.feats);
        add_keys(&mut self.puzzles.themes, &other.puzzles.themes);
    }

    fn visit_counts(&mut self, mut visit: impl FnMut(String, &mut u32)) {
        for (category, tally) in &mut self.tallies {
            visit(format!("games/{category}"), &mut tally.games);
            visit(format!("wins/{category}"), &mut tally.wins);
        }
        for (date, (pairs, millis)) in &mut self.pace {
            visit(format!("pairs/{date}"), pairs);
            visit(format!("millis/{date}"), millis);
        }
        for (opponent, score) in &mut self.versus.opponents {
            let name = match opponent {
                Opponent::Person(name) => format!("person/{name}"),
                Opponent::Rival(rank) => format!("rival/{rank}"),
            };
            visit(format!("won/{name}"), &mut score.wins);
            visit(format!("lost/{name}"), &mut score.losses);
        }
        for (feat, count) in &mut self.versus.feats {
            visit(format!("feat/{feat}"), count);
        }
        for (theme, score) in &mut self.puzzles.themes {
            visit(format!("solved/{theme}"), &mut score.solved);
            visit(format!("tried/{theme}"), &mut score.tried);
        }
        visit("ice".into(), &mut self.deeds.ice_thawed);
        visit("locks".into(), &mut self.deeds.locks_opened);
        visit("fuses".into(), &mut self.deeds.fuses_taken);
        visit("pushes".into(), &mut self.deeds.pushes);
    }
}

fn add_keys<Key: Ord + Clone, Value: Default>(
    map: &mut BTreeMap<Key, Value>,
    other: &BTreeMap<Key, Value>,
) {
    for key in other.keys() {
        map.entry(key.clone()).or_default();
    }
}
