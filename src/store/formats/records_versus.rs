//! The part of `records.json` that is about matches, from its format 3.

use crate::game::rating::Rating;
use crate::game::{HeadToHead, Opponent, RatingOn, VersusRecords};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Default, Serialize, Deserialize)]
pub struct VersusV3 {
    rating: Option<RatingV3>,
    best: u16,
    history: Vec<(Date, u16)>,
    opponents: Vec<ScoreV3>,
    feats: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct RatingV3 {
    points: f32,
    deviation: f32,
    volatility: f32,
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
            best: records.best_points,
            ..Self::default()
        };
        if let Some(rating) = records.rating {
            saved.rating = Some(RatingV3 {
                points: rating.points,
                deviation: rating.deviation,
                volatility: rating.volatility,
            });
        }
        for rating in &records.history {
            saved.history.push((rating.date, rating.points));
        }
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
            best_points: self.best,
            ..VersusRecords::default()
        };
        if let Some(saved) = self.rating {
            let rating = Rating {
                points: saved.points,
                deviation: saved.deviation,
                volatility: saved.volatility,
            };
            records.rating = Some(rating.clamped());
        }
        for (date, points) in self.history {
            records.history.push(RatingOn { date, points });
        }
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
