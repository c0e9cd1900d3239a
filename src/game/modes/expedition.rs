//! One board of an Expedition. The run itself is in [`crate::game::expedition`].

use super::{Card, Category, Clock, DeadEnd, Figures, ModeRules, Offer, Presentation};
use crate::game::expedition::{BOARDS, Charm, Run, charm};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{
    CHAIN_WINDOW, Change, EasedBoard, Finish, Game, Help, ModeResult, NewGame, Outcome, Prices,
    Records, TakenPair,
};
use crate::i18n::{Phrase, t};
use crate::rules::Board;
use jiff::civil::Date;
use std::time::Duration;

const CHAIN_WINDOW_WITH_INCENSE: Duration = Duration::from_secs(6);

/// The present board of this run.
#[derive(Debug, Clone, PartialEq)]
pub struct Expedition(pub Run);

impl Expedition {
    pub fn run(&self) -> &Run {
        let Self(run) = self;
        run
    }

    /// The figures of the whole run: its boards, its time and its rank.
    fn totals(&self, game: &Game) -> Figures {
        let result = self.run().result(game);
        let boards = format!("{} / {BOARDS}", result.boards_cleared);
        [
            (boards.into(), t!("end-boards")),
            (
                (self.run().time_played + game.time()).into(),
                t!("hud-time"),
            ),
            (result.rank.into(), t!("expedition-rank")),
        ]
    }

    fn last_card(&self, game: &Game, records: &Records) -> Card {
        let run = self.run();
        let mut card = Card {
            title: Some(t!("end-expedition")),
            totals: Some(self.totals(game)),
            ..Card::default()
        };
        card.offers.push(Offer::Menu {
            label: t!("mode-expedition"),
            category: Category::Expedition,
        });
        let next_rank = run.rank.number() + 1;
        if let Some(text) = run.week.and_then(|monday| share(monday, records)) {
            let label = t!("daily-copy");
            card.offers.push(Offer::Copy { label, text });
        } else if game.board().is_won() && next_rank == records.expeditions.open_rank() {
            card.notes
                .push(t!("expedition-rank-open", rank = next_rank));
        }
        card
    }
}

/// A week's best run as a few lines to paste into a chat, or `None` if none has ended.
pub fn share(monday: Date, records: &Records) -> Option<Phrase> {
    let week = records.expeditions.weeks.get(&monday)?;
    let mut strip = String::new();
    for stage in 0..BOARDS {
        strip.push(if stage < week.boards_cleared {
            '🟩'
        } else {
            '⬜'
        });
    }
    Some(t!(
        "expedition-share",
        date = monday.to_string(),
        strip = strip,
        time = week.time,
        tries = u32::from(week.tries),
        charms = Phrase::List(week.charms.iter().map(|charm| charm.name()).collect()),
    ))
}

impl ModeRules for Expedition {
    fn category(&self) -> Option<Category> {
        Some(Category::Expedition)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        Outcome::of(
            game,
            today,
            Some(ModeResult::Expedition(self.run().result(game))),
        )
    }

    fn clock(&self, pairs: usize) -> Clock {
        Clock::Down {
            limit: self.run().limit(pairs),
            refill: Duration::ZERO,
            allows_overtime: false,
        }
    }

    fn prices(&self) -> Prices {
        Prices::Stock {
            hints: self.run().hints,
            lives: self.run().lives,
        }
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn dead_end(&self) -> DeadEnd {
        DeadEnd::ShuffleOrLose
    }

    fn chain_window(&self) -> Duration {
        if self.run().has(Charm::Incense) {
            CHAIN_WINDOW_WITH_INCENSE
        } else {
            CHAIN_WINDOW
        }
    }

    fn eased_board(&self, pair: TakenPair, board: &Board) -> Option<EasedBoard> {
        Some(charm::eased_board(self.charms(), pair, board))
    }

    fn time_gained_by_pair(&self, pair: TakenPair) -> Duration {
        charm::time_for_pair(self.charms(), pair)
    }

    fn time_gained_by_help(&self, help: Help) -> Duration {
        charm::time_for_help(self.charms(), help)
    }

    fn has_more_boards(&self) -> bool {
        !self.run().place().is_boss()
    }

    fn has_earlier_boards(&self) -> bool {
        !self.run().way.is_empty()
    }
}

impl Presentation for Expedition {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        let run = self.run();
        let board = names::built_in_shape(run.stop().board_id());
        let level = if run.week.is_some() {
            t!("expedition-weekly")
        } else {
            t!("expedition-rank-is", rank = run.rank.number())
        };
        Name {
            title: t!(
                "expedition-board",
                board = run.place().stage + 1,
                last = BOARDS
            ),
            detail: Phrase::List(vec![board, level]),
        }
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        if game.finish() != Some(Finish::StageCleared) {
            return self.last_card(game, records);
        }
        Card {
            totals: Some(self.totals(game)),
            ..Card::offering(Some(Offer::Camp))
        }
    }

    /// The weekly run begins again. Any other is followed by one with the next seed.
    fn new_run(&self) -> Option<NewGame> {
        let run = self.run();
        match run.week {
            Some(monday) => Run::weekly(monday).new_game(),
            None => Run::new(run.seed.wrapping_add(1), run.rank).new_game(),
        }
    }

    fn charms(&self) -> &[Charm] {
        &self.run().charms
    }

    /// Each stage has the painting of a chapter, so a run crosses the whole land.
    fn scene(&self, _: &Game) -> u8 {
        self.run().place().stage + 1
    }

    fn place_in_series(&self) -> u8 {
        self.run().place().stage
    }
}
