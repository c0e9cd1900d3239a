//! `records.json`, in format 6.
//!
//! Format 5 is the same without packs, `challenges`, `origin` and `merged`.
//! Format 4 also lacks `seals`, `deeds`, `expeditions` and revised levels. Format 3 also
//! lacks `puzzles`, and format 2 `versus`. Format 1 lacks special
//! boards, side paths, own puzzles and the ladder too.
//! Each type here has `of`, which makes it from what the game uses, and `read`, which
//! turns it back.

use super::expedition::ExpeditionsV5;
use super::mode::SetupV1;
use super::records_challenges::ChallengeV6;
use super::records_puzzles::PuzzlesV4;
use super::records_versus::VersusV3;
use super::{Decoded, Format, Millis, duration, json, millis};
use crate::game::{Counts, DailyResult, Deeds, Ranking, Records, Score, Tally, Time, levels};
use crate::pack::LevelKey;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;

const VERSION: u64 = 6;

#[derive(Serialize, Deserialize)]
struct RecordsV1 {
    taught: bool,
    #[serde(default)]
    ladder: u8,
    #[serde(default)]
    versus: VersusV3,
    #[serde(default)]
    puzzles: PuzzlesV4,
    #[serde(default)]
    expeditions: ExpeditionsV5,
    #[serde(default)]
    seals: BTreeSet<u8>,
    #[serde(default)]
    deeds: DeedsV5,
    /// The ids of a pack and of its level, and the stars won there.
    #[serde(default)]
    pack_stars: Vec<(u64, u64, u8)>,
    #[serde(default)]
    challenges: Vec<ChallengeV6>,
    #[serde(default)]
    origin: Option<u64>,
    #[serde(default)]
    merged: BTreeMap<u64, Counts>,
    tables: Vec<(RankingV1, Vec<TimeV1>)>,
    stars: BTreeMap<u8, u8>,
    daily: BTreeMap<Date, DailyV1>,
    /// The best arcade runs, by the size of their boards.
    scores: BTreeMap<String, Vec<ScoreV1>>,
    /// The counts of games and wins, by category.
    tallies: BTreeMap<String, TallyV1>,
    /// The pairs and the time of each day's wins.
    pace: BTreeMap<Date, (u32, Millis)>,
    counted: VecDeque<u64>,
    seen: VecDeque<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RankingV1 {
    /// A level on the board that it first had.
    Level(u8),
    /// A level on its second board.
    RevisedLevel(u8),
    Free(SetupV1),
    Puzzle(String),
    /// The ids of a pack and of its level.
    Pack(u64, u64),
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

#[derive(Default, Serialize, Deserialize)]
struct DeedsV5 {
    chain: u16,
    ice: u32,
    locks: u32,
    fuses: u32,
    pushes: u32,
}

impl DeedsV5 {
    fn of(deeds: Deeds) -> Self {
        Self {
            chain: deeds.longest_chain,
            ice: deeds.ice_thawed,
            locks: deeds.locks_opened,
            fuses: deeds.fuses_taken,
            pushes: deeds.pushes,
        }
    }

    fn read(self) -> Deeds {
        Deeds {
            longest_chain: self.chain,
            ice_thawed: self.ice,
            locks_opened: self.locks,
            fuses_taken: self.fuses,
            pushes: self.pushes,
        }
    }
}

impl RecordsV1 {
    fn of(records: &Records) -> Self {
        let mut tables = Vec::new();
        for (ranking, times) in &records.tables {
            let times = times.iter().map(TimeV1::of).collect();
            tables.push((RankingV1::of(ranking), times));
        }
        let mut daily = BTreeMap::new();
        for (date, result) in &records.daily {
            daily.insert(*date, DailyV1::of(result));
        }
        let mut scores = BTreeMap::new();
        for (size, runs) in &records.scores {
            let runs = runs.iter().map(ScoreV1::of).collect();
            scores.insert(size.to_string(), runs);
        }
        let mut tallies = BTreeMap::new();
        for (category, tally) in &records.tallies {
            tallies.insert(category.to_string(), TallyV1::of(tally));
        }
        let mut pack_stars = Vec::new();
        for (key, &stars) in &records.pack_stars {
            pack_stars.push((key.pack, key.level, stars));
        }
        Self {
            pack_stars,
            challenges: records.challenges.iter().map(ChallengeV6::of).collect(),
            origin: records.origin,
            merged: records.merged_counts.clone(),
            taught: records.taught,
            ladder: records.ladder,
            versus: VersusV3::of(&records.versus),
            puzzles: PuzzlesV4::of(&records.puzzles),
            expeditions: ExpeditionsV5::of(&records.expeditions),
            seals: records.seals.clone(),
            deeds: DeedsV5::of(records.deeds),
            tables,
            stars: records.stars.clone(),
            daily,
            scores,
            tallies,
            pace: records.pace.clone(),
            counted: records.counted.clone(),
            seen: records.seen.clone(),
        }
    }

    /// Returns `None` if a setup, a size or a category cannot be read.
    fn read(self) -> Option<Records> {
        let mut tables = Vec::new();
        for (ranking, times) in self.tables {
            let times = times.into_iter().map(TimeV1::read).collect();
            tables.push((ranking.read()?, times));
        }
        // The tables of levels that have been revised since are out of their order.
        tables.sort_by(|(one, _), (other, _)| one.cmp(other));
        let mut daily = BTreeMap::new();
        for (date, result) in self.daily {
            daily.insert(date, result.read());
        }
        let mut scores = BTreeMap::new();
        for (size, runs) in self.scores {
            let runs = runs.into_iter().map(ScoreV1::read).collect();
            scores.insert(size.parse().ok()?, runs);
        }
        let mut tallies = BTreeMap::new();
        for (category, tally) in self.tallies {
            tallies.insert(category.parse().ok()?, tally.read());
        }
        let mut pack_stars = BTreeMap::new();
        for (pack, level, stars) in self.pack_stars {
            pack_stars.insert(LevelKey { pack, level }, stars);
        }
        Some(Records {
            pack_stars,
            challenges: self.challenges.into_iter().map(ChallengeV6::read).collect(),
            origin: self.origin,
            merged_counts: self.merged,
            taught: self.taught,
            ladder: self.ladder,
            versus: self.versus.read()?,
            puzzles: self.puzzles.read()?,
            expeditions: self.expeditions.read()?,
            seals: self.seals,
            deeds: self.deeds.read(),
            tables,
            stars: self.stars,
            daily,
            scores,
            tallies,
            pace: self.pace,
            counted: self.counted,
            seen: self.seen,
        })
    }
}

impl RankingV1 {
    fn of(ranking: &Ranking) -> Self {
        match ranking {
            Ranking::Level(level) if levels::is_revised(*level) => Self::RevisedLevel(*level),
            Ranking::Level(level) | Ranking::EarlierLevel(level) => Self::Level(*level),
            Ranking::Free(setup) => Self::Free(SetupV1::of(setup)),
            Ranking::Puzzle(id) => Self::Puzzle(id.clone()),
            Ranking::InPack(key) => Self::Pack(key.pack, key.level),
        }
    }

    fn read(self) -> Option<Ranking> {
        match self {
            Self::Level(level) if levels::is_revised(level) => Some(Ranking::EarlierLevel(level)),
            Self::Level(level) | Self::RevisedLevel(level) => Some(Ranking::Level(level)),
            Self::Free(setup) => setup.read().map(Ranking::Free),
            Self::Puzzle(id) => Some(Ranking::Puzzle(id)),
            Self::Pack(pack, level) => Some(Ranking::InPack(LevelKey { pack, level })),
        }
    }
}

impl TimeV1 {
    fn of(row: &Time) -> Self {
        Self {
            id: row.id,
            time: millis(row.time),
            date: row.date,
            helped: row.helped,
        }
    }

    fn read(self) -> Time {
        Time {
            id: self.id,
            time: duration(self.time),
            date: self.date,
            helped: self.helped,
        }
    }
}

impl DailyV1 {
    fn of(result: &DailyResult) -> Self {
        Self {
            time: millis(result.time),
            helped: result.helped,
            late: result.late,
        }
    }

    fn read(self) -> DailyResult {
        DailyResult {
            time: duration(self.time),
            helped: self.helped,
            late: self.late,
        }
    }
}

impl ScoreV1 {
    fn of(score: &Score) -> Self {
        Self {
            id: score.id,
            points: score.points,
            level: score.level,
            won: score.won,
            date: score.date,
        }
    }

    fn read(self) -> Score {
        Score {
            id: self.id,
            points: self.points,
            level: self.level,
            won: self.won,
            date: self.date,
        }
    }
}

impl TallyV1 {
    fn of(tally: &Tally) -> Self {
        Self {
            games: tally.games,
            wins: tally.wins,
            streak: tally.streak,
            best_streak: tally.best_streak,
        }
    }

    fn read(self) -> Tally {
        Tally {
            games: self.games,
            wins: self.wins,
            streak: self.streak,
            best_streak: self.best_streak,
        }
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
