//! The part of `records.json` that is about matches, from its format 3.

use super::records_rating::{HistoryV3, RatingV3, read_history, write_history};
use crate::game::{HeadToHead, Opponent, VersusRecords};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
pub struct VersusV3 {
    rating: Option<RatingV3>,
    best: u16,
    history: HistoryV3,
    opponents: Vec<ScoreV3>,
    feats: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct ScoreV3 {
    against: OpponentV3,
    wins: u32,
    losses: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OpponentV3 {
    Person(String),
    Rival(u8),
}

impl VersusV3 {
    pub fn of(records: &VersusRecords) -> Self {
        let mut saved = Self {
            rating: records.rating.map(RatingV3::of),
            best: records.best_points,
            history: write_history(&records.history),
            ..Self::default()
        };
        for (opponent, score) in &records.opponents {
            let against = match opponent {
                Opponent::Person(name) => OpponentV3::Person(name.clone()),
                Opponent::Rival(rank) => OpponentV3::Rival(*rank),
            };
            saved.opponents.push(ScoreV3 {
                against,
                wins: score.wins,
                losses: score.losses,
            });
        }
        for (feat, &count) in &records.feats {
            saved.feats.insert(feat.to_string(), count);
        }
        saved
    }

    /// Returns `None` if a feat is unknown.
    pub fn read(self) -> Option<VersusRecords> {
        let mut records = VersusRecords {
            rating: self.rating.map(RatingV3::read),
            best_points: self.best,
            history: read_history(self.history),
            ..VersusRecords::default()
        };
        for ScoreV3 {
            against,
            wins,
            losses,
        } in self.opponents
        {
            let opponent = match against {
                OpponentV3::Person(name) => Opponent::Person(name),
                OpponentV3::Rival(rank) => Opponent::Rival(rank),
            };
            records
                .opponents
                .insert(opponent, HeadToHead { wins, losses });
        }
        for (feat, count) in self.feats {
            records.feats.insert(feat.parse().ok()?, count);
        }
        Some(records)
    }
}
