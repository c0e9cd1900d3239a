//! A review's picture: the board between a heading and the timeline.

use super::{Message, Review, timeline};
use crate::i18n::t;
use crate::player::PlayerId;
use crate::rules::{Move, Pos};
use crate::screens::environment::Environment;
use crate::screens::{Action, Element, Layers, Parcel, Ui};
use crate::widgets::art::theme::{JADE, VERMILION};
use crate::widgets::board::{BoardView, Highlights, overlay};
use crate::widgets::{BAR_HEIGHT, Geometry, Tone};
use iced::widget::{column, opaque, row, space};
use iced::{Color, Rectangle};

/// Where the board is when all of it shows.
pub fn whole_board(review: &Review, env: &Environment) -> Geometry {
    let window = env.window.layout_size();
    let area = Rectangle {
        x: 0.0,
        y: BAR_HEIGHT,
        width: window.width,
        height: window.height - BAR_HEIGHT - timeline::height(window),
    };
    Geometry::fit_or_turn(area, env.window.pixels(), review.board().size())
}

pub fn view<'a>(ui: &Ui<'a>, review: &'a Review) -> Layers<'a> {
    let geometry = review.camera.view(whole_board(review, ui.env()));
    let next_moves = NextMoves::of(review);
    let board = BoardView {
        board: review.board(),
        geometry,
        faces: review.faces(ui.world),
        copies: review.history().copies(review.at),
        highlights: next_moves.highlights(),
        motion: &review.motion,
        player: PlayerId::FIRST,
        takes_presses: false,
    };
    let guides = next_moves.guides(review);
    let (lines, _labels) =
        overlay::layers(ui, geometry, &review.motion, ui.settings().line, guides);
    let table_foot = ui.size.height - timeline::height(ui.size);

    let mut layers = vec![ui.table(
        review.scene,
        &[geometry],
        table_foot,
        review.camera.is_zoomed(),
    )];
    layers.extend(board.layers(ui));
    layers.push(lines);
    let top_bar = opaque(top_bar(ui, review));
    let bottom_bar = opaque(timeline::view(ui, review));
    layers.push(column![top_bar, space::vertical(), bottom_bar].into());
    layers
}

/// The moves from the position on show that the board points out.
#[derive(Default)]
struct NextMoves {
    played: Option<Move>,
    /// The move that would have won, if the one that was played lost the game.
    better: Option<Move>,
}

impl NextMoves {
    /// Nothing is pointed out until the last pair has finished going.
    fn of(review: &Review) -> Self {
        if !review.motion.clears.is_empty() {
            return Self::default();
        }
        let next_step = review.history().steps().get(review.at);
        Self {
            played: next_step.and_then(|step| step.play),
            better: review.blunder_here().map(|blunder| blunder.better),
        }
    }

    fn highlights(&self) -> Highlights {
        let played = self.played.map(|play| play.pair);
        let mut highlights = Highlights {
            upcoming: played,
            ..Highlights::default()
        };
        if let Some(better) = self.better {
            // Selected tiles are red, which is kept for the move that lost.
            highlights.selected = played;
            highlights.hinted = Some(better.pair);
        }
        highlights
    }

    /// The lines of a losing move and of the better one, each with its colour.
    fn guides(&self, review: &Review) -> Vec<(Vec<Pos>, Color)> {
        let mut guides = Vec::new();
        if self.better.is_none() {
            return guides;
        }
        for (play, color) in [(self.played, VERMILION), (self.better, JADE)] {
            if let Some(play) = play
                && let Ok(path) = review.board().path(play)
            {
                guides.push((path.points().to_vec(), color));
            }
        }
        guides
    }
}

fn top_bar<'a>(ui: &Ui<'a>, review: &Review) -> Element<'a> {
    let shows_solution = review.solution.is_some();
    let title = if shows_solution {
        t!("review-solution-title")
    } else {
        t!("review")
    };
    let mut bar = row![ui.heading(title)];
    // A deal's solution has no game to go back to.
    if review.played.can_undo() {
        let label = if shows_solution {
            t!("review-my-game")
        } else {
            t!("review-solution")
        };
        bar = bar.push(ui.shrinking_button(
            "hint",
            label,
            Tone::Plain,
            Message::ToggleSolution.into(),
        ));
    }
    if !review.board().is_won() {
        let label = t!("review-play-from-here");
        bar =
            bar.push(ui.shrinking_button("bolt", label, Tone::Plain, Message::PlayFromHere.into()));
    }
    if review.can_go_back {
        let go_back = Action::LeaveWith(Parcel::GoBackToWinnable).into();
        bar = bar.push(ui.shrinking_button("rewind", t!("rewind-short"), Tone::Done, go_back));
    }
    ui.bar(bar).into()
}
