//! Deciding which board comes next, and ordering it from the dealer.

use super::{App, Dialog, Effect, Finish, Job, Play, Ticket};
use crate::game::{Change, Contest, Mode, arcade::Run, daily, journey, lesson};
use crate::rules::{Board, Layout, text::Sheet, text::excerpt};
use crate::solver::{Deal, Difficulty, Request, Variety};
use crate::words::phrase;
use jiff::civil::Date;
use rand::RngExt;

/// What the window opens on.
#[derive(Debug, Clone)]
pub enum Launch {
    /// The game that was on screen last time, or else Home.
    Resume,
    FreePlay,
    Board(Box<Order>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Continue(Mode),
    /// The furthest open level, after the lesson for a newcomer.
    Journey,
    Level(u8),
    Lesson,
    Free,
    Arcade,
    Daily(Date),
}

/// A game about to begin.
#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    pub contest: Contest,
    pub source: Source,
    /// The same board can be had again at will, so only the first try at it is ranked.
    pub repeatable: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    Dealer(Request),
    /// The solution is empty for a board that was written and not dealt.
    Ready(Deal),
}

impl Order {
    fn dealt(contest: Contest, request: Request) -> Self {
        Self {
            repeatable: matches!(contest, Contest::Daily { .. }),
            contest,
            source: Source::Dealer(request),
        }
    }

    pub(super) fn arcade(run: Run, seed: u64) -> Self {
        let request = run.request(seed);
        Self::dealt(Contest::Arcade(run), request)
    }

    fn written(contest: Contest, board: Board) -> Self {
        Self {
            contest,
            source: Source::Ready(Deal { board, solution: Vec::new() }),
            repeatable: false,
        }
    }
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Resume => {
                if let Some(mode) = self
                    .latest_game()
                    .filter(|game| game.on_screen)
                    .and_then(|game| game.contest.mode())
                {
                    self.resume(mode, true);
                }
            }
            Launch::FreePlay
                if self.settings.shape.is_some()
                    && self.settings.shape_among(&self.shapes).is_none() =>
            {
                self.deals_once_shapes_are_read = true
            }
            Launch::FreePlay => self.start(Start::Free),
            Launch::Board(order) => self.order(*order),
        }
    }

    pub(super) fn start(&mut self, start: Start) {
        let seed = self.dice.random();
        let shelved = |mode: Mode| self.shelf.get(&mode).map(|game| &game.contest);
        match start {
            Start::Continue(mode) => self.resume(mode, false),
            Start::Journey => self.start(Start::Level(self.records.open_level())),
            Start::Level(1) if !self.records.taught && self.records.stars.is_empty() => {
                self.teach(1)
            }
            Start::Level(level) if shelved(Mode::Journey) == Some(&Contest::Journey { level }) => {
                self.resume(Mode::Journey, false)
            }
            Start::Level(level) => self.deal_level(level),
            Start::Lesson => self.teach(1),
            Start::Free => match self.settings.setup(&self.shapes) {
                Ok(setup) => {
                    let request = setup.request(self.settings.layout(&self.shapes), seed);
                    self.order(Order::dealt(Contest::Free(setup), request));
                }
                Err(error) => self.tell("notice-cannot-deal", [error.into()]),
            },
            Start::Arcade => self.order(Order::arcade(Run::new(self.settings.arcade_size), seed)),
            Start::Daily(date) if self.is_daily_begun(date) => self.resume(Mode::Daily, false),
            Start::Daily(date) if date <= self.now.date => {
                self.order(Order::dealt(
                    Contest::Daily { date, late: date < self.now.date },
                    daily::request(date),
                ));
            }
            Start::Daily(_) => {}
        }
    }

    fn deal_level(&mut self, level: u8) {
        let open = journey::level(level).filter(|_| level <= self.records.open_level());
        if let Some(request) = open.and_then(|open| open.request(self.dice.random())) {
            self.order(Order::dealt(Contest::Journey { level }, request));
        }
    }

    fn teach(&mut self, step: u8) {
        match lesson::board(step) {
            Some(board) => self.order(Order::written(Contest::Lesson { step }, board)),
            None => self.leave_lesson(),
        }
    }

    pub(super) fn leave_lesson(&mut self) {
        if !self.records.taught {
            self.record(Change::Taught, None);
        }
        if self.records.stars.is_empty() {
            self.start(Start::Level(1))
        } else {
            self.open(self.journey_map())
        }
    }

    /// Plays a board that was pasted or dropped. Slots in it are dealt.
    pub(super) fn bring(&mut self, sheet: Sheet) {
        let Sheet { name, layout, warnings, .. } = sheet;
        let contest = Contest::Brought { name };
        let order = if layout.slots.is_empty() {
            Order::written(contest, layout.board)
        } else {
            let variety =
                Variety::at_least_copies(self.settings.copies.into(), layout.tile_count());
            Order::dealt(
                contest,
                Request {
                    layout,
                    variety,
                    difficulty: self.settings.difficulty,
                    seed: self.dice.random(),
                },
            )
        };
        self.order(order);
        if !warnings.is_empty() {
            let keys: Vec<String> = warnings.into_iter().map(|warning| warning.key).collect();
            self.show_warning(phrase!("toast-unknown-keys", keys = excerpt(&keys.join(", "))));
        }
    }

    /// Begins a game, after asking if it would replace one in which a pair has been taken.
    fn order(&mut self, order: Order) {
        match order.contest.mode().and_then(|mode| self.unfinished(mode)) {
            Some(game) if game.has_progress() => {
                self.dialog = Some(Dialog::Replace(Box::new(order)))
            }
            _ => self.fill_order(order),
        }
    }

    pub(super) fn fill_order(&mut self, order: Order) {
        self.order_number += 1;
        match order.source.clone() {
            Source::Dealer(request) => {
                let job = Job::Deal(Box::new(order), Box::new(request));
                self.effects.push(Effect::Think(Ticket::Order(self.order_number), job));
            }
            Source::Ready(deal) => self.begin(order.contest, deal, order.repeatable),
        }
    }

    pub(super) fn new_board(&mut self) {
        let (Some(Play { game, .. }), seed) = (&self.play, self.dice.random()) else { return };
        let (contest, layout) = (game.contest.clone(), Layout::outline_of(game.round.start()));
        let request = match &contest {
            Contest::Journey { level } => return self.deal_level(*level),
            Contest::Arcade(run) => return self.order(Order::arcade(Run::new(run.size), seed)),
            Contest::Free(setup) => setup.request(layout, seed),
            Contest::Brought { .. } => {
                let variety = Variety::Kinds(
                    game.round.start().census().iter().filter(|&&count| count > 0).count(),
                );
                Request { layout, variety, difficulty: Difficulty::Normal, seed }
            }
            Contest::Daily { .. } | Contest::Lesson { .. } => return,
        };
        self.order(Order::dealt(contest, request));
    }

    pub(super) fn next_board(&mut self) {
        let Some(Play { game, ending: Some(ending), .. }) = &self.play else { return };
        match (&game.contest, ending.finish) {
            (&Contest::Lesson { step }, _) => self.teach(step + 1),
            (&Contest::Journey { level }, Finish::Won) => self.deal_level(level.saturating_add(1)),
            (Contest::Arcade(run), Finish::StageCleared) => {
                if let Some(mut next) = run.next_level() {
                    next.score =
                        next.score.saturating_add(ending.bonus.map_or(0, |bonus| bonus.total()));
                    let seed = self.dice.random();
                    self.fill_order(Order::arcade(next, seed));
                }
            }
            _ => {}
        }
    }
}
