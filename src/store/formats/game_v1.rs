//! An unfinished game and a replay in format 1, and the step from there to format 2.
//!
//! Format 1 has the steps that stand, each with the pause before it. The time spent on steps that
//! were undone and replaced is known only as a sum, and help only as counts.

use super::Millis;
use super::game::{CommandV2, GameV2, PairV1, PlayV2};
use super::mode::{ModeV2, SetupV1};
use jiff::civil::Date;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct GameV1 {
    id: u64,
    contest: ContestV1,
    round: RoundV1,
    retry: bool,
    overtime: bool,
    on_screen: bool,
    recency: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ContestV1 {
    Journey {
        level: u8,
    },
    Free(SetupV1),
    Brought {
        name: Option<String>,
    },
    /// As the run stands now.
    Arcade {
        size: String,
        level: u8,
        score: u32,
        lives: u8,
        hints: u8,
    },
    Daily {
        date: Date,
        late: bool,
    },
}

#[derive(Deserialize)]
pub struct RoundV1 {
    start: String,
    steps: Vec<StepV1>,
    /// The steps from here on were undone.
    done: usize,
    started: bool,
    played: Millis,
    last_change: Millis,
    help: HelpV1,
}

#[derive(Deserialize)]
struct StepV1 {
    #[serde(flatten)]
    action: ActionV1,
    pause: Millis,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionV1 {
    Take(PairV1),
    Shuffle(String),
}

#[derive(Deserialize)]
struct HelpV1 {
    hints: u16,
    shuffles: u16,
    advised: bool,
}

impl GameV1 {
    pub fn migrate(self) -> Option<GameV2> {
        let Self {
            id,
            contest,
            round,
            retry,
            overtime,
            on_screen,
            recency,
        } = self;
        let before = |left: u8, used: u16| u8::try_from(used).ok()?.checked_add(left);
        let mode = match contest {
            ContestV1::Journey { level } => ModeV2::Journey { level },
            ContestV1::Free(setup) => ModeV2::Free {
                setup,
                seeded: false,
            },
            ContestV1::Brought { name } => ModeV2::Imported { name },
            ContestV1::Arcade {
                size,
                level,
                score,
                lives,
                hints,
            } => ModeV2::Arcade {
                size,
                level,
                score: score.saturating_sub(round.arcade_points()),
                lives: before(lives, round.help.shuffles)?,
                hints: before(hints, round.help.hints)?,
                time: None,
            },
            ContestV1::Daily { date, late } => ModeV2::Daily { date, late },
        };
        // When the time ran out is not known, and no longer matters.
        let play = round.migrate(if overtime {
            CommandV2::Overtime
        } else {
            CommandV2::Start
        })?;
        Some(GameV2 {
            id,
            mode,
            retry,
            on_screen,
            recency,
            play,
        })
    }
}

impl RoundV1 {
    /// `first` is the command that starts the clock.
    pub fn migrate(self, first: CommandV2) -> Option<PlayV2> {
        let undone = self.steps.len().checked_sub(self.done)?;
        let pauses = self
            .steps
            .iter()
            .try_fold(0, |sum: Millis, step| sum.checked_add(step.pause))?;
        // The time that no step accounts for goes first, so that each pause and the total stay true.
        let mut at = self.last_change.saturating_sub(pauses);
        let mut log =
            Vec::from_iter((self.started || !self.steps.is_empty()).then_some((at, first)));
        let is_shuffle = |step: &&StepV1| matches!(step.action, ActionV1::Shuffle(_));
        let standing = u16::try_from(self.steps.iter().filter(is_shuffle).count()).ok()?;
        let HelpV1 {
            hints,
            shuffles,
            advised,
        } = self.help;
        let shuffles = shuffles.saturating_sub(standing);
        if hints > 0 || shuffles > 0 || advised {
            log.push((
                at,
                CommandV2::EarlierHelp {
                    hints,
                    shuffles,
                    advised,
                },
            ));
        }
        for StepV1 { action, pause } in self.steps {
            at += pause;
            log.push(match action {
                ActionV1::Take(pair) => (at, CommandV2::Take(pair)),
                ActionV1::Shuffle(board) => (at, CommandV2::Shuffle(board)),
            });
        }
        log.extend((0..undone).map(|_| (at, CommandV2::Undo)));
        Some(PlayV2 {
            start: self.start,
            log,
            played: self.played.max(at),
        })
    }

    /// What these steps added to the score: 10 a pair, times a combo of up to 8 pairs within 3 s.
    fn arcade_points(&self) -> u32 {
        let (mut points, mut combo, mut since_pair) = (0u32, 0, 0 as Millis);
        for step in &self.steps {
            since_pair = since_pair.saturating_add(step.pause);
            if matches!(step.action, ActionV1::Take(_)) {
                combo = if since_pair <= 3000 {
                    8.min(combo + 1)
                } else {
                    1
                };
                (points, since_pair) = (points.saturating_add(10 * combo), 0);
            }
        }
        points
    }
}
