//! What the player who hosts may change in the room.

use super::Host;
use crate::net::message::ToGuest;
use crate::net::{Failure, LinkId, MemberId, Notice, Secret, Sitter};
use crate::versus::arrange::MatchRules;
use crate::versus::{HeadStart, Team};

/// A chair is named by its index.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Order {
    Admit(LinkId),
    Decline(LinkId),
    Expel(MemberId),
    Lock(bool),
    AddRival,
    RemoveRival(usize),
    SetRival {
        chair: usize,
        rank: u8,
    },
    SetTeam {
        chair: usize,
        team: Team,
    },
    SetHeadStart {
        chair: usize,
        head_start: HeadStart,
    },
    /// Begins the next round, without waiting for everyone to be ready.
    BeginNow,
}

impl Order {
    fn changes_chairs(self) -> bool {
        matches!(
            self,
            Self::AddRival
                | Self::RemoveRival(_)
                | Self::SetRival { .. }
                | Self::SetTeam { .. }
                | Self::SetHeadStart { .. }
        )
    }
}

impl Host {
    pub fn order(&mut self, order: Order) {
        // The points of a series belong to its chairs and teams, so those stay as they are.
        if self.lobby.is_in_match && order.changes_chairs() {
            return;
        }
        match order {
            Order::Admit(link) => self.answer_knock(link, true),
            Order::Decline(link) => self.answer_knock(link, false),
            Order::Expel(member) => self.remove(member),
            Order::Lock(is_locked) => self.lobby.is_locked = is_locked,
            Order::BeginNow => self.begin_round(),
            Order::AddRival => {
                if let Some(&weakest) = self.lobby.free_ranks().first() {
                    self.lobby.add_chair(Sitter::Rival(weakest));
                }
            }
            Order::RemoveRival(chair) => {
                if self.has_rival_in(chair) {
                    self.lobby.chairs.remove(chair);
                }
            }
            Order::SetRival { chair, rank } => {
                if self.has_rival_in(chair) && self.lobby.free_ranks().contains(&rank) {
                    self.lobby.chairs[chair].sitter = Sitter::Rival(rank);
                }
            }
            Order::SetTeam { chair, team } => {
                if let Some(chair) = self.lobby.chairs.get_mut(chair) {
                    chair.team = team;
                }
            }
            Order::SetHeadStart { chair, head_start } => {
                if let Some(chair) = self.lobby.chairs.get_mut(chair) {
                    chair.head_start = head_start;
                }
            }
        }
    }

    /// Takes other rules, unless a match is under way.
    pub fn set_rules(&mut self, rules: MatchRules) {
        if !self.lobby.is_in_match && rules != self.rules {
            self.broadcast(&ToGuest::Rules(rules.clone()));
            self.rules = rules;
        }
    }

    /// Removes a guest, and changes the secret so that their invitation does not let them back in.
    fn remove(&mut self, member: MemberId) {
        if self.member_mut(member).is_none() {
            return;
        }
        self.expel(member, Failure::Removed);
        self.secret = Secret::random();
        if let Some(invitation) = &mut self.invitation {
            invitation.secret = self.secret;
        }
        self.output.notices.push(Notice::InvitationChanged);
    }

    fn has_rival_in(&self, chair: usize) -> bool {
        let chair = self.lobby.chairs.get(chair);
        chair.is_some_and(|chair| chair.person().is_none())
    }
}
