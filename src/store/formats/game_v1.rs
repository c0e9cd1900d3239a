//! An unfinished game and a replay in format 1, and the step from there to format 2.
//!
//! Format 1 has the steps that stand, each with the pause before it. The time spent on steps that
//! were undone and replaced is known only as a sum, and help only as counts.

use super::Millis;
use super::game::{CommandV2, GameV2, PairV1, PlayV2};
use super::mode::{ModeV2, SetupV1};
use jiff::civil::Date;
use serde::Deserialize;

/// An unfinished game.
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

/// The game's mode.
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
    /// An arcade run as it stands at the moment of saving.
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

/// A board and its steps. A replay is only this.
#[derive(Deserialize)]
pub struct RoundV1 {
    start: String,
    steps: Vec<StepV1>,
    /// The steps from here on were undone.
    done: usize,
    started: bool,
    played: Millis,
    /// The time played when the board last changed.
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
    /// The same game in format 2, or `None` if its numbers do not add up.
    pub fn migrate(self) -> Option<GameV2> {
        let mode = self.contest.migrate(&self.round)?;
        // When the time ran out is not known, and no longer matters.
        let first_command = if self.overtime {
            CommandV2::Overtime
        } else {
            CommandV2::Start
        };
        Some(GameV2 {
            id: self.id,
            mode,
            retry: self.retry,
            on_screen: self.on_screen,
            recency: self.recency,
            play: self.round.migrate(first_command)?,
        })
    }
}

impl ContestV1 {
    fn migrate(self, round: &RoundV1) -> Option<ModeV2> {
        let mode = match self {
            Self::Journey { level } => ModeV2::Journey { level },
            Self::Free(setup) => ModeV2::Free {
                setup,
                seeded: false,
            },
            Self::Brought { name } => ModeV2::Imported { name },
            // Format 2 has the run as it stood when the level began, so this round is taken back.
            Self::Arcade {
                size,
                level,
                score,
                lives,
                hints,
            } => ModeV2::Arcade {
                size,
                level,
                score: score.saturating_sub(round.arcade_points()),
                lives: count_before_use(lives, round.help.shuffles)?,
                hints: count_before_use(hints, round.help.hints)?,
                time: None,
            },
            Self::Daily { date, late } => ModeV2::Daily { date, late },
        };
        Some(mode)
    }
}

fn count_before_use(left: u8, used: u16) -> Option<u8> {
    let used = u8::try_from(used).ok()?;
    left.checked_add(used)
}

impl RoundV1 {
    /// The same round as a log. `first_command` is the one that starts the clock.
    pub fn migrate(self, first_command: CommandV2) -> Option<PlayV2> {
        let undone_steps = self.steps.len().checked_sub(self.done)?;
        // The time that no step accounts for goes first, so that each pause and the total stay
        // true.
        let mut at = self.last_change.saturating_sub(self.total_pause()?);

        let mut log = Vec::new();
        if self.started || !self.steps.is_empty() {
            log.push((at, first_command));
        }

        let HelpV1 {
            hints,
            shuffles,
            advised,
        } = self.help_without_steps()?;
        if hints > 0 || shuffles > 0 || advised {
            let help = CommandV2::EarlierHelp {
                hints,
                shuffles,
                advised,
            };
            log.push((at, help));
        }

        for step in self.steps {
            at += step.pause;
            let command = match step.action {
                ActionV1::Take(pair) => CommandV2::Take(pair),
                ActionV1::Shuffle(board) => CommandV2::Shuffle(board),
            };
            log.push((at, command));
        }
        for _ in 0..undone_steps {
            log.push((at, CommandV2::Undo));
        }
        Some(PlayV2 {
            start: self.start,
            log,
            played: self.played.max(at),
        })
    }

    /// The sum of the steps' pauses, or `None` if that overflows.
    fn total_pause(&self) -> Option<Millis> {
        let mut total: Millis = 0;
        for step in &self.steps {
            total = total.checked_add(step.pause)?;
        }
        Some(total)
    }

    /// The help that was used, less the shuffles that are among the steps and so count themselves.
    fn help_without_steps(&self) -> Option<HelpV1> {
        let shuffle_steps = self
            .steps
            .iter()
            .filter(|step| matches!(step.action, ActionV1::Shuffle(_)))
            .count();
        let shuffle_steps = u16::try_from(shuffle_steps).ok()?;
        Some(HelpV1 {
            shuffles: self.help.shuffles.saturating_sub(shuffle_steps),
            ..self.help
        })
    }

    /// What these steps added to an arcade score, by the rules of the release that wrote format 1.
    fn arcade_points(&self) -> u32 {
        const POINTS_PER_PAIR: u32 = 10;
        const LONGEST_COMBO: u32 = 8;
        /// A pair that is taken within this time of the last one adds to the combo.
        const COMBO_WINDOW: Millis = 3000;

        let mut points: u32 = 0;
        let mut combo = 0;
        let mut since_last_pair: Millis = 0;
        for step in &self.steps {
            since_last_pair = since_last_pair.saturating_add(step.pause);
            if matches!(step.action, ActionV1::Take(_)) {
                combo = if since_last_pair <= COMBO_WINDOW {
                    LONGEST_COMBO.min(combo + 1)
                } else {
                    1
                };
                points = points.saturating_add(POINTS_PER_PAIR * combo);
                since_last_pair = 0;
            }
        }
        points
    }
}
