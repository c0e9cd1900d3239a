//! What a match means for a player's records.

use super::rivals::TOP_OF_LADDER;
use super::{Match, MatchSetup, Origin, Scoreboard, SeatId, SeatSetup};
use crate::game::line_up::SEAT_COUNTS;
use crate::game::{Category, Feat, MatchResult, Meeting, ModeResult, Opponent, Outcome};
use jiff::civil::Date;

/// How a match stands for the player in a seat. One that is unfinished is lost to every opponent.
pub fn outcome_for(game: &Match, seat: SeatId, date: Date) -> Outcome {
    let setup = game.setup();
    let result = MatchResult {
        meetings: meetings(game, seat),
        is_rated: setup.is_rated(),
        ladder_steps: ladder_steps(setup),
        feats: feats(setup),
    };
    Outcome {
        id: game.id(),
        category: Category::Versus,
        won: Scoreboard::of(game).has_won(seat),
        date,
        // The chart of the player's pace takes these, so they are of one round and of this seat alone.
        time: game.seat(seat).last_pair_at,
        pairs: game.seat(seat).pairs_taken.into(),
        helped: false,
        ranking: None,
        mode_result: Some(ModeResult::Match(result)),
    }
}

fn meetings(game: &Match, seat: SeatId) -> Vec<Meeting> {
    let setup = game.setup();
    let scoreboard = Scoreboard::of(game);
    let mut meetings = Vec::new();
    let standings = scoreboard.standings();
    let own_place = standings.iter().take_while(|&&other| other != seat).count();
    for (place, &other) in standings.iter().enumerate() {
        if setup.are_teammates(seat, other) {
            continue;
        }
        let name = &setup.seat(other).name;
        // In a room, a rival with a name plays out the series for that person.
        let is_stand_in = setup.origin == Origin::Lobby && !name.is_empty();
        let opponent = match setup.seat(other).rank() {
            Some(rank) if !is_stand_in => Opponent::Rival(rank),
            _ => Opponent::Person(name.clone()),
        };
        let is_win = if setup.has_teams() {
            scoreboard.has_won(seat)
        } else {
            game.is_finished() && own_place < place
        };
        meetings.push(Meeting { opponent, is_win });
    }
    meetings
}

/// How far up the ladder a win leads: past its strongest rival that is on the ladder.
fn ladder_steps(setup: &MatchSetup) -> u8 {
    if !setup.is_rated() {
        return 0;
    }
    let ranks = setup.seats.iter().filter_map(SeatSetup::rank);
    let strongest = ranks.filter(|&rank| rank <= TOP_OF_LADDER).max();
    strongest.map_or(0, |rank| rank + 1)
}

fn feats(setup: &MatchSetup) -> Vec<Feat> {
    let mut feats = Vec::new();
    if setup.is_coop() {
        feats.push(Feat::CoopWin);
    } else if setup.has_teams() {
        feats.push(Feat::TeamWin);
    } else if setup.seats.len() == *SEAT_COUNTS.end() {
        feats.push(Feat::FullTableWin);
    }
    if setup.is_series() {
        feats.push(Feat::SeriesWin);
    }
    if setup.is_rated() && setup.strongest_rival() > Some(TOP_OF_LADDER) {
        feats.push(Feat::LegendBeaten);
    }
    feats
}
