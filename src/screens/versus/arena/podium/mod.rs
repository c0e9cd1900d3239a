//! The card that ends a round or a match: the podium, what it has earned, and what comes next.

mod steps;

use super::{Message, Versus, alarm, online};
use crate::game::rating::Rank;
use crate::i18n::{Phrase, signed, t};
use crate::screens::versus::new_match::{self, Wish};
use crate::screens::versus::{ranks, seat_card, seats};
use crate::screens::{Action, Choice, Element, Route, Ui, choices};
use crate::versus::rivals::{self, Occasion, TOP_OF_LADDER};
use crate::versus::{Match, Origin, Room, Scoreboard, SeatId, Team, arrange};
use crate::widgets::Mood;
use crate::widgets::art::theme::{IVORY, surface};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

/// In a lower window, a podium of six leaves no room for a rival's words.
const HEIGHT_FOR_ALL: f32 = 680.0;

/// A round that has ended, with the score of its match.
struct Ending<'a> {
    game: &'a Match,
    scoreboard: Scoreboard<'a>,
}

impl Ending<'_> {
    /// The winner of the match once that is finished, and until then of the round.
    fn winner(&self) -> Option<SeatId> {
        if self.game.is_finished() {
            self.scoreboard.winner()
        } else {
            self.game.winner()
        }
    }

    fn has_won(&self, seat: SeatId) -> bool {
        self.winner()
            .is_some_and(|winner| self.game.setup().are_teammates(winner, seat))
    }

    fn mood_of(&self, seat: SeatId) -> Mood {
        if self.has_won(seat) {
            Mood::Glad
        } else {
            Mood::Upset
        }
    }
}

pub fn view<'a>(ui: &Ui<'a>, versus: &Versus, room: &Room) -> Element<'a> {
    let game = room.game();
    let ending = Ending {
        game,
        scoreboard: Scoreboard::of(game),
    };
    let own_seat = versus.first().seat;
    ui.modal("ending", 500, false, || {
        let title = ui
            .text(title(&ending, own_seat), 28)
            .line_height(1.15)
            .on_one_line();
        let heading = column![title, subtitle(ui, &ending)]
            .spacing(2)
            .align_x(Center);
        let has_room = ui.size.height >= HEIGHT_FOR_ALL || game.setup().seats.len() <= 3;
        let last_word = if has_room {
            last_word(ui, &ending, own_seat)
        } else {
            None
        };
        let buttons = match ui.profile().session() {
            Some(session) => online::podium_buttons(ui, session),
            None => buttons(ui, &ending, own_seat),
        };
        column![
            heading,
            steps::view(ui, &ending),
            last_word,
            earnings(ui, versus, game),
            buttons
        ]
        .spacing(8)
        .align_x(Center)
        .into()
    })
}

fn buttons<'a>(ui: &Ui<'a>, ending: &Ending<'_>, own_seat: SeatId) -> Element<'a> {
    let mut choices = ways_to_play_on(ending, own_seat);
    choices.push(Choice::new(
        "swords",
        t!("mode-versus"),
        Action::Go(Route::Ladder),
    ));
    choices.push(Choice::new(
        "review",
        t!("review"),
        Action::Push(Route::MatchReplay),
    ));
    choices::in_two_rows(ui, choices)
}

fn title(ending: &Ending<'_>, own_seat: SeatId) -> Phrase {
    let game = ending.game;
    let setup = game.setup();
    let Some(winner) = ending.winner() else {
        return t!("end-time-up");
    };
    if setup.is_coop() {
        return t!("versus-cleared-together");
    }
    if setup.has_teams() {
        return t!(
            "versus-lost",
            name = seats::team_name(setup.seat(winner).team)
        );
    }
    let is_alone = !setup.is_shared();
    if is_alone && winner == own_seat {
        t!("versus-won")
    } else if is_alone && !setup.is_series() && game.seat(own_seat).is_out {
        t!("versus-out")
    } else {
        t!("versus-lost", name = seats::name(game, winner))
    }
}

/// The round and its map, between the points of two teams in a series.
fn subtitle<'a>(ui: &Ui<'a>, ending: &Ending<'_>) -> Element<'a> {
    let setup = ending.game.setup();
    let words = if setup.is_series() && ending.game.is_finished() {
        t!("versus-after-rounds", rounds = setup.maps.len())
    } else {
        alarm::round_and_map(ending.game)
    };
    let words = ui.note(words).on_one_line();
    if !setup.has_teams() || !setup.is_series() {
        return words.into();
    }
    let score = |team: Team| {
        let points = t!("points", count = ending.scoreboard.team_points(team));
        let spoken = Phrase::List(vec![seats::team_name(team), points.clone()]);
        let chip = container(ui.text(points, 15).color(IVORY).on_one_line())
            .padding([1, 10])
            .style(surface(seats::team_color(team), 11.0, None));
        ui.read_as(format!("team-{}", team.0), spoken, chip)
    };
    row![
        score(Team::BLUE),
        container(words).center_x(Fill),
        score(Team::RED)
    ]
    .spacing(6)
    .align_y(Center)
    .into()
}

/// What the best placed computer among the opponents has to say.
fn last_word<'a>(ui: &Ui<'a>, ending: &Ending<'_>, own_seat: SeatId) -> Option<Element<'a>> {
    let setup = ending.game.setup();
    let standings = ending.scoreboard.standings();
    let is_rival =
        |seat: &SeatId| !setup.seat(*seat).is_person() && !setup.are_teammates(own_seat, *seat);
    let speaker = standings.into_iter().find(is_rival)?;
    let occasion = if ending.has_won(speaker) {
        Occasion::Win
    } else {
        Occasion::Loss
    };
    let words = rivals::of_rank(setup.seat(speaker).rank()?).says(occasion);
    let portrait = seats::portrait(ui, ending.game, speaker, ending.mood_of(speaker), 30.0);
    Some(
        row![portrait, seat_card::speech_bubble(ui, words, 14)]
            .spacing(6)
            .align_y(Center)
            .into(),
    )
}

/// The change of the rating, and the first new reward.
fn earnings<'a>(ui: &Ui<'a>, versus: &Versus, game: &Match) -> Option<Element<'a>> {
    if !game.is_finished() {
        return None;
    }
    let mut lines = Vec::new();
    if game.setup().is_rated() {
        let points = ui.records().rating().whole_points();
        let rank = Rank::of(points);
        let change = i32::from(points) - i32::from(versus.points_before);
        let mut name = rank.name();
        if rank > Rank::of(versus.points_before) {
            name = t!("rating-new-rank", rank = name);
        }
        let words = Phrase::List(vec![name, format!("{points} ({})", signed(change)).into()]);
        let line = row![ranks::badge(ui, rank, 24), ui.text(words, 16).on_one_line()];
        lines.push(line.spacing(6).align_y(Center).into());
    }
    if let Some(reward) = ui.profile().new_rewards(game.id()).first() {
        lines.push(
            ui.text(reward.clone(), 15)
                .color(ui.palette.good)
                .on_one_line()
                .into(),
        );
    }
    (!lines.is_empty()).then(|| column(lines).align_x(Center).into())
}

/// What most likely comes next, and then the same match again.
fn ways_to_play_on(ending: &Ending<'_>, own_seat: SeatId) -> Vec<Choice> {
    let game = ending.game;
    if !game.is_finished() {
        return vec![Choice::new(
            "next",
            t!("versus-next-round"),
            Message::NextRound,
        )];
    }
    let rank = game.setup().strongest_rival().unwrap_or(0);
    let origin = game.setup().origin;
    let same_again = new_match::Message::Start(match origin {
        Origin::Ladder => Wish::Ladder(rank),
        Origin::QuickMatch => Wish::Quick,
        Origin::SetupScreen | Origin::Lobby => Wish::AsSetUp,
    });
    let mut choices = Vec::new();
    if origin == Origin::Ladder && ending.has_won(own_seat) && rank < TOP_OF_LADDER {
        let climb = new_match::Message::Start(Wish::Ladder(rank + 1));
        choices.push(Choice::new("next", t!("versus-next"), climb));
    } else if arrange::evened_out(game).is_some() {
        choices.push(Choice::new(
            "people",
            t!("versus-even-out"),
            Message::EvenOut,
        ));
    }
    choices.push(Choice::new("restart", t!("daily-again"), same_again));
    choices
}
