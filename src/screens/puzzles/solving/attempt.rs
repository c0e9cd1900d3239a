//! One puzzle's board, from the first move to its end: the verdicts, and what is played out after them.

use super::super::courses::Progress;
use super::playback::Playback;
use super::view;
use crate::game::{Command, Event, Game};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::platform::sound::Cue;
use crate::player::PlayerId;
use crate::puzzles::{Doom, Judgement, WrongMove, judge};
use crate::rules::Move;
use crate::screens::controller::{BoardController, BoardInPlay, BoardRequest};
use crate::screens::{Context, World};
use crate::widgets::board::intent::Intent;
use std::time::{Duration, Instant};

/// The time between the pairs that the game plays out, so that they make no chain.
const BETWEEN_SHOWN_PAIRS: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// No way to go wrong is left, and the rest is clearing itself.
    Clearing,
    Solved,
    /// The best try after a wrong move is being played out.
    Failing,
    /// The tiles that are to blame are lit.
    Failed,
    /// The answer is being played out.
    Answering,
    /// The board is back at the decision, with a right pair marked.
    Answered,
    /// The board was lost before any move.
    Unwinnable,
}

pub struct Attempt {
    /// The player's game. A wrong move is taken back in it as soon as it is proved wrong.
    pub game: Game,
    /// The copy on which a doom or an answer is played out, while that is on show.
    demonstration: Option<Game>,
    pub controller: BoardController,
    pub stage: Stage,
    pub stage_began_at: Instant,
    /// The time spent solving, which is never shown.
    time: Duration,
    /// How many of the game's steps are proved right.
    pub right_steps: usize,
    judging: Option<Pending<Judgement>>,
    playback: Option<Playback>,
    pub doom: Option<Doom>,
    /// Moves that win from where the player went wrong.
    answer: Vec<Move>,
    /// The tiles' pictures differ from one puzzle to the next.
    faces: u8,
}

impl Attempt {
    pub fn new(game: Game, cx: &mut Context<'_>) -> Self {
        let now = cx.env.now.instant;
        let mut attempt = Self {
            controller: BoardController::new(PlayerId::FIRST, game.board(), cx.env),
            demonstration: None,
            stage: Stage::Solving,
            stage_began_at: now,
            time: game.played(),
            right_steps: 0,
            judging: None,
            playback: None,
            doom: None,
            answer: Vec::new(),
            faces: game.history().start().fingerprint() as u8,
            game,
        };
        attempt.controller.show_new_tiles(now);
        cx.profile.keep_game_on_screen(&attempt.game, cx.outbox);
        attempt.ask_for_verdict(cx);
        attempt
    }

    /// Whether no move has been proved wrong. Hearing of one counts as help.
    pub fn is_first_try(&self) -> bool {
        !self.game.help().any()
    }

    pub fn awaits_verdict(&self) -> bool {
        self.judging.is_some()
    }

    pub fn has_answer(&self) -> bool {
        !self.answer.is_empty()
    }

    /// The game on show.
    pub fn shown(&self) -> &Game {
        self.demonstration.as_ref().unwrap_or(&self.game)
    }

    pub fn in_play<'a>(&'a self, world: World<'a>) -> BoardInPlay<'a> {
        in_play(self.shown(), self.faces, self.marked_move(), world)
    }

    /// The controller, for changing, together with what [`Self::in_play`] gives.
    fn controller_and_board<'a>(
        &'a mut self,
        world: World<'a>,
    ) -> (&'a mut BoardController, BoardInPlay<'a>) {
        let marked = self.marked_move();
        let shown = self.demonstration.as_ref().unwrap_or(&self.game);
        (
            &mut self.controller,
            in_play(shown, self.faces, marked, world),
        )
    }

    fn marked_move(&self) -> Option<Move> {
        match self.stage {
            Stage::Answering => self.playback.as_ref()?.next_move(),
            Stage::Answered => self.answer.first().copied(),
            _ => None,
        }
    }

    /// Passes an intent to the board. Returns whether the screen reader is to say how things stand.
    pub fn handle_intent(&mut self, intent: Intent, cx: &mut Context<'_>) -> bool {
        if self.stage != Stage::Solving && !intent.kind.is_camera() {
            return false;
        }
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        let request = controller.handle(intent, &in_play, outbox);
        if let Some(BoardRequest::Take(play)) = request {
            self.apply(Command::Take(play), cx);
            self.ask_for_verdict(cx);
        }
        request == Some(BoardRequest::ReadGame)
    }

    pub fn spend_time(&mut self, time: Duration) {
        self.time += time;
    }

    /// Plays what is due, and takes a verdict if one has come.
    pub fn advance(&mut self, cx: &mut Context<'_>) -> Option<Progress> {
        self.controller.advance(cx.env.now.instant);
        self.play_on(cx);
        let judgement = cx.outbox.answer(&mut self.judging)?;
        self.follow_verdict(judgement, cx)
    }

    pub fn next_wake(&self) -> Option<Instant> {
        let next_move = self.playback.as_ref().map(Playback::due);
        let moments = [self.controller.motion().next_end(), next_move];
        moments.into_iter().flatten().min()
    }

    /// Goes back to the position in which the wrong move was made.
    pub fn try_again(&mut self, cx: &mut Context<'_>) {
        self.enter(Stage::Solving, cx);
        self.show_own_game(cx);
    }

    pub fn play_answer(&mut self, cx: &mut Context<'_>) {
        let Some(&first) = self.answer.first() else {
            return;
        };
        self.apply(Command::Hint(first), cx);
        self.enter(Stage::Answering, cx);
        self.show_own_game(cx);
        self.demonstration = Some(self.game.clone());
        self.playback = Some(Playback::of_answer(&self.answer, cx.env.now.instant));
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        controller.show_hint(first, &in_play, outbox);
    }

    fn show_own_game(&mut self, cx: &mut Context<'_>) {
        self.demonstration = None;
        self.controller.stop_motion();
        self.controller.show_new_tiles(cx.env.now.instant);
    }

    fn enter(&mut self, stage: Stage, cx: &Context<'_>) {
        self.stage = stage;
        self.stage_began_at = cx.env.now.instant;
        self.playback = None;
    }

    /// Gives the player's game a command, and saves and shows what follows.
    fn apply(&mut self, command: Command, cx: &mut Context<'_>) {
        let Ok(events) = self.game.apply(command, self.time) else {
            return;
        };
        let today = cx.env.now.date();
        cx.profile
            .follow_game(&self.game, &events, today, cx.outbox);
        self.show_pairs(events, cx);
    }

    fn show_pairs(&mut self, events: Vec<Event>, cx: &mut Context<'_>) {
        let is_players = self.stage == Stage::Solving;
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        for event in events {
            match event {
                Event::Took { taken, .. } if is_players => {
                    controller.show_take(taken, None, &in_play, outbox);
                }
                Event::Took { taken, .. } => controller.show_partners_take(taken, &in_play, outbox),
                _ => {}
            }
        }
    }

    /// Has every move judged that is not proved right yet. The player need not wait for that.
    fn ask_for_verdict(&mut self, cx: &mut Context<'_>) {
        let line = self.game.history().boards()[self.right_steps..].to_vec();
        self.judging = Some(cx.outbox.solve(move |limits| judge(&line, limits)));
    }

    fn follow_verdict(&mut self, judgement: Judgement, cx: &mut Context<'_>) -> Option<Progress> {
        let steps = self.game.history().steps().len();
        let is_first_try = self.is_first_try();
        let ended = |is_solved| Progress::Ended {
            is_solved,
            is_first_try,
        };
        match judgement {
            Judgement::Undecided => None,
            Judgement::Right | Judgement::Solved(_) if steps == 0 => None,
            Judgement::Right => {
                let moves = steps - self.right_steps;
                self.right_steps = steps;
                Some(Progress::Right { moves })
            }
            Judgement::Solved(rest) => {
                self.controller.drop_selection();
                self.enter(Stage::Clearing, cx);
                self.playback = Some(Playback::of_clearing(&rest, cx.env.now.instant));
                Some(ended(true))
            }
            Judgement::Wrong(wrong) => {
                self.fail(wrong, cx);
                Some(ended(false))
            }
            Judgement::Unwinnable => {
                self.enter(Stage::Unwinnable, cx);
                None
            }
        }
    }

    fn fail(&mut self, wrong: WrongMove, cx: &mut Context<'_>) {
        let mut demonstration = self.game.clone();
        let lost_after = self.right_steps + wrong.lost_index;
        if lost_after < demonstration.history().steps().len() {
            // The player had moved on before the verdict came.
            _ = demonstration.apply(Command::GoBack(lost_after), self.time);
            self.controller.stop_motion();
        }
        self.demonstration = Some(demonstration);
        self.right_steps += wrong.index;
        self.apply(Command::GoBack(self.right_steps), cx);

        self.controller.drop_selection();
        self.enter(Stage::Failing, cx);
        self.playback = Some(Playback::of_doom(&wrong.doom.line, cx.env.now.instant));
        self.doom = Some(wrong.doom);
        self.answer = wrong.answer;
        cx.outbox.sound(Cue::Refusal);
    }

    /// Plays the next move of the playback if it is due, and after the last goes on to the next stage.
    fn play_on(&mut self, cx: &mut Context<'_>) {
        let now = cx.env.now.instant;
        let Some(playback) = &mut self.playback else {
            return;
        };
        if now < playback.due() {
            return;
        }
        let Some(play) = playback.take_move(now) else {
            self.finish_playback(cx);
            return;
        };
        if self.stage == Stage::Clearing {
            self.apply(Command::Take(play), cx);
            return;
        }
        let Some(demonstration) = &mut self.demonstration else {
            return;
        };
        if let Ok(events) = demonstration.apply(
            Command::Take(play),
            demonstration.played() + BETWEEN_SHOWN_PAIRS,
        ) {
            self.show_pairs(events, cx);
        }
    }

    fn finish_playback(&mut self, cx: &mut Context<'_>) {
        match self.stage {
            Stage::Failing => {
                self.enter(Stage::Failed, cx);
                self.light_culprits(cx);
            }
            Stage::Answering => {
                self.enter(Stage::Answered, cx);
                self.show_own_game(cx);
            }
            _ => {
                self.enter(Stage::Solved, cx);
                cx.outbox.sound(Cue::Win);
            }
        }
    }

    fn light_culprits(&mut self, cx: &mut Context<'_>) {
        let Some(doom) = self.doom.clone() else {
            return;
        };
        let why = Phrase::List(vec![t!("puzzle-wrong"), doom.cause.explained()]);
        let (world, outbox) = cx.split();
        let (controller, in_play) = self.controller_and_board(world);
        controller.show_culprits(doom.culprits, why, &in_play, outbox);
    }
}

fn in_play<'a>(game: &'a Game, faces: u8, hint: Option<Move>, world: World<'a>) -> BoardInPlay<'a> {
    BoardInPlay {
        env: world.env,
        game,
        whole: view::whole_board(game.board().size(), world.env),
        faces: world.faces_for(game.history().start(), faces),
        hint,
        is_blind: false,
    }
}
