//! The records, and how a game's events lead to them.

use super::Profile;
use crate::game::rewards::NextReward;
use crate::game::{Category, Change, Command, Event, Game, Records, rewards};
use crate::i18n::Phrase;
use crate::outbox::Outbox;
use crate::rules::Board;
use crate::store::Save;
use jiff::civil::Date;
use std::cell::OnceCell;

/// The records, with the changes that may not have reached the disk yet.
pub struct Progress {
    records: Records,
    /// How many changes this copy has sent to the writer.
    changes_sent: usize,
    last_result: Option<LastResult>,
    /// It is kept once worked out, since that may look through years of records.
    next_reward: OnceCell<Option<NextReward>>,
}

/// What the game that ended last has brought the player.
struct LastResult {
    game_id: u64,
    rewards: Vec<Phrase>,
    /// Whether its level had stars already, if only from a retry that entered no table.
    was_cleared_before: bool,
}

impl Progress {
    pub fn new(records: Records) -> Self {
        Self {
            records,
            changes_sent: 0,
            last_result: None,
            next_reward: OnceCell::new(),
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Enters the results of the game with this id, and notes what they have earned.
    ///
    /// The replay goes with the first of them.
    pub fn enter_result(
        &mut self,
        game_id: u64,
        changes: impl IntoIterator<Item = Change>,
        mut replay: Option<Box<Game>>,
        outbox: &mut Outbox,
    ) {
        let level = replay.as_ref().and_then(|game| game.rules().level());
        let was_cleared_before = level.is_some_and(|level| self.records.stars.contains_key(&level));
        let earned_before = rewards::earned(&self.records);
        for change in changes {
            self.record(change, replay.take(), outbox);
        }
        let mut rewards = rewards::earned(&self.records);
        rewards.retain(|reward| !earned_before.contains(reward));
        self.last_result = Some(LastResult {
            game_id,
            rewards,
            was_cleared_before,
        });
    }

    pub fn record(&mut self, change: Change, replay: Option<Box<Game>>, outbox: &mut Outbox) {
        self.records.apply(&change);
        self.next_reward.take();
        self.changes_sent += 1;
        outbox.save(Save::Change(change, replay));
    }

    fn result_of(&self, game_id: u64) -> Option<&LastResult> {
        self.last_result
            .as_ref()
            .filter(|result| result.game_id == game_id)
    }
}

impl Profile {
    /// What the game or match with this id has newly earned, if it is the one that ended last.
    pub fn new_rewards(&self, game_id: u64) -> &[Phrase] {
        match self.progress.result_of(game_id) {
            Some(result) => &result.rewards,
            None => &[],
        }
    }

    /// The reward that the player has come nearest to.
    pub fn next_reward(&self) -> Option<&NextReward> {
        let next = &self.progress.next_reward;
        next.get_or_init(|| rewards::next(self.records())).as_ref()
    }

    /// Whether the level of the game with this id had been cleared before that game.
    pub fn was_cleared_before(&self, game_id: u64) -> bool {
        self.progress
            .result_of(game_id)
            .is_some_and(|result| result.was_cleared_before)
    }

    /// Takes the records as they are on disk, unless they lack a change that is still on its way.
    pub fn adopt_records(&mut self, records: Records, changes_written: usize) {
        if changes_written == self.progress.changes_sent {
            self.progress.records = records;
            self.progress.next_reward.take();
        }
    }

    /// Records and saves whatever follows from the events of the game on screen.
    pub fn follow_game(&mut self, game: &Game, events: &[Event], today: Date, outbox: &mut Outbox) {
        self.note_start(game, events, outbox);
        let can_go_on = game.is_unfinished() && game.rules().category().is_some();
        match events {
            [] => {}
            [.., Event::Ended(_)] if !can_go_on => self.finish_game(game, today, outbox),
            [.., Event::Ended(_)] => {
                self.progress
                    .enter_result(game.id, deeds_of(game), None, outbox);
                self.keep_game_on_screen(game, outbox);
            }
            [Event::Ticked] => self.unfinished.keep_clock(game, outbox),
            _ => self.keep_game_on_screen(game, outbox),
        }
    }

    /// Enters a game in the records as it stands, and forgets it.
    pub fn finish_game(&mut self, game: &Game, today: Date, outbox: &mut Outbox) {
        if let Some(change) = game.rules().result(game, today) {
            let is_won = matches!(&change, Change::Ended(outcome) if outcome.won);
            let replay = is_won.then(|| Box::new(game.clone()));
            let mut changes = vec![change];
            changes.extend(deeds_of(game));
            self.progress.enter_result(game.id, changes, replay, outbox);
        }
        self.note_challenge_raced(game, outbox);
        self.unfinished.forget(game, outbox);
    }

    /// Drops a category's unfinished game. It counts as lost if a pair was taken.
    pub fn give_up_game(&mut self, category: Category, today: Date, outbox: &mut Outbox) {
        let Some(game) = self.unfinished_game(category).cloned() else {
            return;
        };
        if game.has_progress() {
            self.finish_game(&game, today, outbox);
        } else {
            self.unfinished.forget(&game, outbox);
        }
    }

    /// The ranked games, played without help so far, in which `board` has come up.
    pub fn games_rehearsed_by(&self, board: &Board) -> impl Iterator<Item = &Game> {
        self.unfinished.games().filter(|game| {
            let is_contest = game.finish().is_none() && game.is_ranked() && !game.help().any();
            is_contest && game.has_been_at(board)
        })
    }

    /// Marks as helped each of the games that playing `board` would rehearse.
    pub fn count_as_help(&mut self, board: &Board, outbox: &mut Outbox) {
        let rehearsed: Vec<Game> = self.games_rehearsed_by(board).cloned().collect();
        for mut game in rehearsed {
            if let Ok(events) = game.apply(Command::Advice, game.played()) {
                self.note_start(&game, &events, outbox);
            }
            self.put_game_away(&game, outbox);
        }
    }

    /// Notes that a board is no longer new to the player. It may be a day's board, or a seed's.
    pub fn note_seen(&mut self, board: &Board, outbox: &mut Outbox) {
        self.progress
            .record(Change::Saw(board.fingerprint()), None, outbox);
    }

    /// Notes a board as seen once its clock has started. Only looking at one costs nothing.
    fn note_start(&mut self, game: &Game, events: &[Event], outbox: &mut Outbox) {
        if events.contains(&Event::Started) && game.rules().is_repeatable() {
            self.note_seen(game.history().start(), outbox);
        }
    }
}

/// The change that counts what was done on the board of `game`, in a mode that counts for anything.
fn deeds_of(game: &Game) -> Option<Change> {
    game.rules().category()?;
    Some(Change::deeds(game.id, game))
}
