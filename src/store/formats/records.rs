//! `records.json`, in format 2. Format 1 is the same without special boards, side paths, puzzles and Versus.

use super::mode::SetupV1;
use super::{Decoded, Format, Millis, duration, json, millis};
use crate::game::{DailyResult, Ranking, Records, Score, Tally, Time};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::io;

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct RecordsV1 {
    taught: bool,
    #[serde(default)]
    ladder: u8,
    tables: Vec<(RankingV1, Vec<TimeV1>)>,
    stars: BTreeMap<u8, u8>,
    daily: BTreeMap<Date, DailyV1>,
    /// By size.
    scores: BTreeMap<String, Vec<ScoreV1>>,
    /// By category.
    tallies: BTreeMap<String, TallyV1>,
    /// The pairs and the time of each day's wins.
    pace: BTreeMap<Date, (u32, Millis)>,
    counted: VecDeque<u64>,
    seen: VecDeque<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RankingV1 {
    Level(u8),
    Free(SetupV1),
    Puzzle(String),
}

#[derive(Serialize, Deserialize)]
struct TimeV1 {
    id: u64,
    time: Millis,
    date: Date,
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct DailyV1 {
    time: Millis,
    helped: bool,
    late: bool,
}

#[derive(Serialize, Deserialize)]
struct ScoreV1 {
    id: u64,
    points: u32,
    level: u8,
    won: bool,
    date: Date,
}

#[derive(Serialize, Deserialize)]
struct TallyV1 {
    games: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
}

impl RecordsV1 {
    fn of(records: &Records) -> Self {
        let ranking = |ranking: &Ranking| match ranking {
            &Ranking::Level(level) => RankingV1::Level(level),
            Ranking::Puzzle(id) => RankingV1::Puzzle(id.clone()),
            Ranking::Free(setup) => RankingV1::Free(SetupV1::of(setup)),
        };
        let time = |&Time {
                        id,
                        time,
                        date,
                        helped,
                    }: &Time| TimeV1 {
            id,
            time: millis(time),
            date,
            helped,
        };
        let day = |DailyResult { time, helped, late }| DailyV1 {
            time: millis(time),
            helped,
            late,
        };
        let score = |&Score {
                         id,
                         points,
                         level,
                         won,
                         date,
                     }: &Score| ScoreV1 {
            id,
            points,
            level,
            won,
            date,
        };
        let tally = |Tally {
                         games,
                         wins,
                         streak,
                         best_streak,
                     }| TallyV1 {
            games,
            wins,
            streak,
            best_streak,
        };
        let tables = records
            .tables
            .iter()
            .map(|(of, rows)| (ranking(of), rows.iter().map(time).collect()));
        let scores = records
            .scores
            .iter()
            .map(|(size, rows)| (size.to_string(), rows.iter().map(score).collect()));
        Self {
            taught: records.taught,
            ladder: records.ladder,
            tables: tables.collect(),
            stars: records.stars.clone(),
            daily: records
                .daily
                .iter()
                .map(|(&date, &result)| (date, day(result)))
                .collect(),
            scores: scores.collect(),
            tallies: records
                .tallies
                .iter()
                .map(|(of, &row)| (of.to_string(), tally(row)))
                .collect(),
            pace: records.pace.clone(),
            counted: records.counted.clone(),
            seen: records.seen.clone(),
        }
    }

    fn read(self) -> Option<Records> {
        let ranking = |ranking: RankingV1| match ranking {
            RankingV1::Level(level) => Some(Ranking::Level(level)),
            RankingV1::Puzzle(id) => Some(Ranking::Puzzle(id)),
            RankingV1::Free(setup) => setup.read().map(Ranking::Free),
        };
        let time = |TimeV1 {
                        id,
                        time,
                        date,
                        helped,
                    }| Time {
            id,
            time: duration(time),
            date,
            helped,
        };
        let day = |DailyV1 { time, helped, late }| DailyResult {
            time: duration(time),
            helped,
            late,
        };
        let score = |ScoreV1 {
                         id,
                         points,
                         level,
                         won,
                         date,
                     }| Score {
            id,
            points,
            level,
            won,
            date,
        };
        let tally = |TallyV1 {
                         games,
                         wins,
                         streak,
                         best_streak,
                     }| Tally {
            games,
            wins,
            streak,
            best_streak,
        };
        let tables = self
            .tables
            .into_iter()
            .map(|(of, rows)| Some((ranking(of)?, rows.into_iter().map(time).collect())));
        let scores = self
            .scores
            .into_iter()
            .map(|(size, rows)| Some((size.parse().ok()?, rows.into_iter().map(score).collect())));
        let tallies = self
            .tallies
            .into_iter()
            .map(|(of, row)| Some((of.parse().ok()?, tally(row))));
        Some(Records {
            taught: self.taught,
            ladder: self.ladder,
            tables: tables.collect::<Option<_>>()?,
            stars: self.stars,
            daily: self
                .daily
                .into_iter()
                .map(|(date, result)| (date, day(result)))
                .collect(),
            scores: scores.collect::<Option<_>>()?,
            tallies: tallies.collect::<Option<_>>()?,
            pace: self.pace,
            counted: self.counted,
            seen: self.seen,
        })
    }
}

impl Format for Records {
    fn encode(&self) -> io::Result<Vec<u8>> {
        json::encode(VERSION, RecordsV1::of(self))
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| file.data::<RecordsV1>()?.read())
    }
}
