//! The player's moves: presses, pairs, undo and redo.

use super::play::Pending;
use super::{Advice, App, Command, Dialog, Effect, Job, Phase};
use crate::game::Step;
use crate::platform::{sound::Cue, store::Save};
use crate::rules::{Pair, Pos, Refusal};

impl App {
    pub(super) fn command(&mut self, command: Command) {
        let is_on_top = self.is_play_on_top();
        let Some(play) = self.play.as_mut().filter(|_| is_on_top) else { return };
        let (phase, done) = (play.phase(), play.game.round.steps().len());
        let can_step = matches!(phase, Phase::Playing | Phase::Stuck) && play.allows_undo();
        match command {
            Command::Press(pos) if phase == Phase::Playing => {
                play.shows_cursor = false;
                if play.board().size().contains(pos) {
                    play.cursor = pos;
                }
                self.press(pos);
            }
            Command::ShowTwins(pos) if phase == Phase::Playing => {
                play.game.round.start_clock();
                play.twins = play.board().kind(pos).filter(|&kind| Some(kind) != play.twins);
            }
            Command::Hint if play.can_hint() => self.ask_hint(),
            Command::Shuffle if play.can_shuffle() => self.ask_shuffle(),
            Command::Shuffle if play.advice == Some(Advice::NoShuffle) => self.sound(Cue::Refusal),
            Command::Hint | Command::Shuffle
                if phase == Phase::Playing && play.game.run().is_none() =>
            {
                self.show_toast("toast-too-dear")
            }
            Command::Rewind if can_step && done > 0 => self.ask_rewind(),
            Command::Undo if can_step && done > 0 => self.go_to_step(done - 1),
            Command::Redo if can_step && play.game.round.can_redo() => self.go_to_step(done + 1),
            // On a stuck board, the card that offers a retry has asked already.
            Command::Restart
                if play.is_unfinished()
                    && play.game.has_progress()
                    && !(can_step && phase == Phase::Stuck) =>
            {
                self.dialog = Some(Dialog::Restart);
            }
            Command::Restart => self.restart(),
            Command::Pause => self.pause(),
            Command::Resume if phase == Phase::Paused => {
                play.is_paused = false;
                self.judge();
            }
            Command::Overtime => self.go_into_overtime(),
            Command::NewBoard => self.new_board(),
            Command::Next => self.next_board(),
            Command::SkipLesson => self.leave_lesson(),
            Command::Review if matches!(phase, Phase::Stuck | Phase::Ended) => self.review_play(),
            _ => {}
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some(play) =
            self.play.as_mut().filter(|play| play.ending.is_none() && !play.is_paused)
        {
            play.is_paused = true;
            play.motion = Default::default();
            self.save_play();
        }
    }

    /// Space or Enter.
    pub(super) fn pick(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.shows_cursor = true;
        let cursor = play.cursor;
        match (play.hint().filter(|hint| hint.contains(cursor)), &mut play.pending) {
            (_, Some(Pending::Hint { take })) => *take = true,
            (Some(hint), _) => self.try_pair(hint),
            (None, _) => self.press(cursor),
        }
    }

    fn press(&mut self, pos: Pos) {
        let Some(play) = &mut self.play else { return };
        play.motion.settle();
        play.twins = play.twins.filter(|&kind| play.board().kind(pos) == Some(kind));
        if play.board().kind(pos).is_none() {
            return;
        }
        let was_started = play.game.round.has_started();
        play.game.round.start_clock();
        match play.selected.replace(pos) {
            Some(first) if first == pos => play.deselect(),
            Some(first) => return self.try_pair(Pair(first, pos)),
            None => {}
        }
        self.sound(Cue::Select);
        if !was_started {
            self.save_play();
        }
    }

    pub(super) fn try_pair(&mut self, pair: Pair) {
        let (Some(play), now) = (&mut self.play, self.now.instant) else { return };
        play.motion.settle();
        match play.game.round.take(pair) {
            Ok(taken) => {
                let played = play.game.round.played();
                let points = play.game.run_mut().map(|run| run.score_pair(played));
                let combo = play.game.run().map_or(0, |run| run.combo(played) - 1);
                play.motion.add_clear(now, taken, points);
                let is_planned = play.plan.first().is_some_and(|planned| planned.same_cells(pair));
                play.plan.drain(..usize::from(is_planned));
                self.sound(Cue::Clear { combo });
                self.board_changed();
                self.coach();
            }
            Err(Refusal::NotTwoTiles) => {}
            Err(refusal) => {
                play.motion.refusal = Some((now, pair, refusal));
                self.sound(Cue::Refusal);
            }
        }
    }

    /// Undoes or redoes until `done` steps stand.
    pub(super) fn go_to_step(&mut self, done: usize) {
        let Some(play) = &mut self.play else { return };
        // Undone pairs go before the plan, so that a position once proved stays proved.
        let undone = play.game.round.steps().iter().skip(done).filter_map(Step::pair);
        let plan: Vec<Pair> = undone.chain(play.plan.iter().copied()).collect();
        play.game.round.go_to(done);
        if play.board().is_cleared_by(&plan) {
            play.plan = plan;
        }
        play.motion = Default::default();
        self.sound(Cue::Select);
        self.board_changed();
        self.coach();
    }

    /// Everything that follows from a new position, judged with the tiles at rest.
    pub(super) fn board_changed(&mut self) {
        let Some(play) = &mut self.play else { return };
        self.revision += 1;
        play.move_on(self.now.instant);
        play.open_pairs = play.board().open_pairs().len();
        self.judge();
        self.save_play();
    }

    fn coach(&mut self) {
        let Some(play) = &mut self.play else { return };
        if self.settings.coach && play.allows_undo() && play.ending.is_none() {
            let was_advised = std::mem::replace(&mut play.game.round.help.advised, true);
            if !play.board().is_cleared_by(&play.plan) {
                let job = Job::Check(Box::new(play.board().clone()));
                self.think(job);
            }
            if !was_advised {
                self.save_play();
            }
        }
    }

    pub(super) fn save_play(&mut self) {
        let Some(play) = &self.play else { return };
        if let Some(mode) = play.game.contest.mode() {
            let game = play.is_unfinished().then(|| Box::new(play.game.clone()));
            self.effects.push(Effect::Save(Save::Game(mode, game)));
        }
    }
}
