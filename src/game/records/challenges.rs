//! The challenges that the player has received and sent, and the score against each friend.

use super::Records;
use super::versus::HeadToHead;
use jiff::civil::Date;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::time::Duration;

/// Of the challenges that both have played, only so many keep their codes. All keep their times.
const MOST_WITH_CODES: usize = 50;

/// One board between the player and one friend. At least one of the two has played it.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    /// The fingerprint of the board.
    pub board: u64,
    pub title: Option<String>,
    pub date: Date,
    /// The friend's name and game. A challenge that was sent has none until a reply is pasted.
    pub friend: Option<(String, Showing)>,
    pub own: Option<Showing>,
}

/// How one of the two did.
#[derive(Debug, Clone, PartialEq)]
pub struct Showing {
    pub time: Duration,
    pub is_retry: bool,
    /// The game as a code, unless the challenge is an old one.
    pub code: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ChallengeChange {
    /// A challenge, or one side of it, has become known.
    Noted(Challenge),
    /// The player has won the race for the board with this fingerprint.
    Raced { board: u64, own: Showing },
}

impl Challenge {
    pub fn friend_name(&self) -> Option<&str> {
        self.friend.as_ref().map(|(name, _)| name.as_str())
    }

    /// How the player's time compares with the friend's, once both have played.
    pub fn outcome(&self) -> Option<Ordering> {
        let (_, theirs) = self.friend.as_ref()?;
        Some(self.own.as_ref()?.time.cmp(&theirs.time))
    }

    /// Whether either has played the board more than once. It then counts in no tally.
    pub fn has_retry(&self) -> bool {
        let theirs = self.friend.as_ref().map(|(_, showing)| showing);
        self.own
            .iter()
            .chain(theirs)
            .any(|showing| showing.is_retry)
    }
}

impl Records {
    pub fn challenge(&self, board: u64, friend: Option<&str>) -> Option<&Challenge> {
        self.challenges
            .iter()
            .find(|known| known.board == board && known.friend_name() == friend)
    }

    /// The player's wins and losses against each friend, at first tries.
    pub fn tallies_by_friend(&self) -> BTreeMap<&str, HeadToHead> {
        let mut tallies = BTreeMap::<&str, HeadToHead>::new();
        for challenge in &self.challenges {
            let Some(name) = challenge.friend_name() else {
                continue;
            };
            let tally = tallies.entry(name).or_default();
            match challenge.outcome() {
                Some(Ordering::Less) if !challenge.has_retry() => tally.wins += 1,
                Some(Ordering::Greater) if !challenge.has_retry() => tally.losses += 1,
                _ => {}
            }
        }
        tallies
    }

    pub(super) fn count_challenge(&mut self, change: &ChallengeChange) {
        match change {
            ChallengeChange::Noted(challenge) => self.note_challenge(challenge.clone()),
            ChallengeChange::Raced { board, own } => self.note_own_showing(*board, own),
        }
        let decided = self
            .challenges
            .iter_mut()
            .filter(|known| known.outcome().is_some());
        for old in decided.skip(MOST_WITH_CODES) {
            let theirs = old.friend.as_mut().map(|(_, showing)| showing);
            for showing in old.own.iter_mut().chain(theirs) {
                showing.code = None;
            }
        }
    }

    /// Each side keeps the first game that it is known to have played on a board.
    pub(super) fn note_challenge(&mut self, mut new: Challenge) {
        let board = new.board;
        let mut on_board = self.challenges.iter().filter(|known| known.board == board);
        let has_board = on_board.clone().next().is_some();
        new.own = on_board.find_map(|known| known.own.clone()).or(new.own);
        if let Some(own) = &new.own {
            self.note_own_showing(board, own);
        }
        let is_known = match new.friend_name() {
            Some(name) => self.challenge(board, Some(name)).is_some(),
            None => has_board,
        };
        if !is_known {
            // A reply takes the place of the challenge that was waiting for one.
            self.challenges
                .retain(|known| known.board != board || known.friend.is_some());
            self.challenges.insert(0, new);
        }
    }

    fn note_own_showing(&mut self, board: u64, own: &Showing) {
        for known in &mut self.challenges {
            if known.board == board && known.own.is_none() {
                known.own = Some(own.clone());
            }
        }
    }
}
