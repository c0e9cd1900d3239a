//! The motion, sound and speech that follow from what has happened on a board.
//!
//! Each method is given the board as it is after the change.

use super::{BoardController, BoardInPlay};
use crate::game::History;
use crate::i18n::{Phrase, t};
use crate::outbox::Outbox;
use crate::platform::skins::FaceChoice;
use crate::platform::sound::Cue;
use crate::rules::{Board, Kind, Mark, Mechanic, Move, Obstacle, Pair, PairError, Pos, Taken};
use crate::widgets::board::motion::{Flourish, Motion, RefusedPair, Spotlight};
use std::time::{Duration, Instant};

/// The pitch of a clear stops rising at a chain of this length.
const HIGHEST_PITCH: u16 = 8;
/// A fuse with no more moves left than this ticks aloud.
const SHORT_FUSE: u8 = 3;
/// A longer list could not be followed by ear. Each cell still says that it is lit.
const MOST_CULPRITS_NAMED: usize = 16;

impl BoardController {
    /// Shows that a pair has been taken, with its points if the mode has a score.
    pub fn show_take(
        &mut self,
        taken: Taken,
        points: Option<u32>,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        if in_play.env.has_screen_reader() {
            outbox.say(self.spoken_take(&taken, in_play));
        }
        self.drop_selection();
        self.play_take(taken, points, in_play, outbox);
    }

    /// Shows what the pair that has just been shown has added to the countdown.
    pub fn show_time_gained(&mut self, time: Duration, outbox: &mut Outbox) {
        if let Some(clear) = self.motion.clears.last_mut()
            && !time.is_zero()
        {
            clear.time_gained = time;
            outbox.say(t!("clock-gained", seconds = time.as_secs() as usize));
        }
    }

    /// Shows that a partner has taken a pair from the same board. A picked tile stays picked.
    pub fn show_partners_take(
        &mut self,
        taken: Taken,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        self.follow_take(&taken);
        self.play_take(taken, None, in_play, outbox);
    }

    /// Keeps the picked tile picked through a partner's move, wherever that has moved it.
    pub fn follow_take(&mut self, taken: &Taken) {
        let picked = self.selection.picked.and_then(|pos| taken.follow(pos));
        if picked != self.selection.picked {
            self.last_press = None;
        }
        self.selection.picked = picked;
        self.selection.ways.clear();
    }

    /// Shows a refusal that another controller of the same board has met, since only one is drawn.
    pub fn take_over_refusal(&mut self, other: &mut Self) {
        if let Some(refusal) = other.motion.refusal.take() {
            self.motion.refusal = Some(refusal);
        }
    }

    /// Starts the sounds and the motion of a pair.
    fn play_take(
        &mut self,
        taken: Taken,
        points: Option<u32>,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        let chain = in_play.game.chain();
        for cue in special_cues(&taken, in_play.board()) {
            outbox.sound(cue);
        }
        outbox.sound(Cue::Clear {
            combo: chain.clamp(1, HIGHEST_PITCH) as u8 - 1,
        });

        let history = in_play.game.history();
        // A free shuffle may have followed the move.
        let step = history
            .steps()
            .iter()
            .rposition(|step| step.play.is_some())
            .unwrap_or(0);
        let faces = faces_taken(history, step, &taken, &in_play.faces);
        let flourish = Flourish {
            chain,
            is_last_pair: in_play.board().is_won(),
        };
        self.motion
            .add_clear(in_play.env.now.instant, taken, faces, points, flourish);
    }

    /// Fades the tiles in, as after a deal or a shuffle.
    pub fn show_new_tiles(&mut self, now: Instant) {
        self.drop_selection();
        self.motion.settle();
        self.motion.spotlight = None;
        self.motion.shuffled = Some(now);
    }

    /// Shows another position at once, as after an undo.
    pub fn show_jump(&mut self, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        self.drop_selection();
        self.stop_motion();
        outbox.say(t!("say-stepped", count = in_play.board().pairs_left()));
    }

    /// Leads the player to a hint. A picked tile stays picked if it is one of the pair.
    pub fn show_hint(&mut self, hint: Move, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        outbox.say(self.spoken_hint(hint, in_play));
        let Pair(first, second) = hint.pair;
        self.selection.ways.clear();
        self.selection
            .picked
            .take_if(|picked| !hint.pair.contains(*picked));
        self.point_at(hint.pair, in_play);
        if self.selection.picked == Some(first) {
            self.selection.cursor = second;
        }
    }

    /// Shakes a pair that cannot be taken, and says why.
    pub fn show_refusal(
        &mut self,
        pair: Pair,
        error: PairError,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        // A press on an empty cell, or on a board that is over, is no mistake.
        if matches!(error, PairError::NotTwoTiles | PairError::Over) {
            return;
        }
        self.motion.refusal = Some(RefusedPair {
            at: in_play.env.now.instant,
            pair,
            error,
        });
        outbox.say(error);
        outbox.sound(Cue::Refusal);
    }

    /// Lights the tiles that are to blame for a loss, and names them after saying `why`.
    pub fn show_culprits(
        &mut self,
        cells: Vec<Pos>,
        why: Phrase,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        let mut words = vec![why];
        if cells.len() <= MOST_CULPRITS_NAMED {
            let named = cells.iter().map(|&pos| self.spoken_cell(pos, in_play));
            words.push(t!("say-lit-tiles", cells = Phrase::List(named.collect())));
        }
        outbox.say(Phrase::List(words));
        self.motion.spotlight = Some(Spotlight {
            at: in_play.env.now.instant,
            cells,
        });
    }

    pub fn throw_confetti(&mut self, now: Instant) {
        self.motion.confetti = Some(now);
    }

    pub fn stop_motion(&mut self) {
        self.motion = Motion::default();
    }

    /// Lets go of everything in silence, because the tiles are no longer what they were.
    pub fn drop_selection(&mut self) {
        self.selection.clear();
        self.last_press = None;
    }
}

/// The pictures on the two tiles that went in a step of a game.
pub fn faces_taken(history: &History, step: usize, taken: &Taken, faces: &FaceChoice) -> [Kind; 2] {
    let Pair(first, second) = taken.path.ends();
    let size = history.start().size();
    let copies = history.copies(step);
    [first, second].map(|pos| faces.face_of(taken.kind, copies[size.index(pos)]))
}

/// One sound for each sort of thing that a move has done besides taking its pair.
fn special_cues(taken: &Taken, board: &Board) -> Vec<Cue> {
    let mut cues = Vec::new();
    let mut add = |cue: Cue| {
        if !cues.contains(&cue) {
            cues.push(cue);
        }
    };
    for mark in taken.marks.into_iter().flatten() {
        match mark {
            // A veil was heard when its tile was picked.
            Mark::Veil => {}
            Mark::Key => add(Cue::Key),
            _ => add(Cue::Special(Mechanic::of_mark(mark))),
        }
    }
    for &(_, obstacle) in &taken.cleared {
        let mechanic = match obstacle {
            Obstacle::Ice => Mechanic::Ice,
            Obstacle::Lock => Mechanic::Lock,
            Obstacle::Crate => Mechanic::Crate,
        };
        add(Cue::Special(mechanic));
    }
    if taken.is_push {
        add(Cue::Special(Mechanic::Push));
    }
    let is_a_fuse_short = board
        .marks()
        .any(|(_, mark)| matches!(mark, Mark::Fuse(1..=SHORT_FUSE)));
    if is_a_fuse_short {
        add(Cue::LastSeconds);
    }
    cues
}
