//! `household.json`, and the `profile.json` of an exported profile. Both are in format 1.

use super::{Decoded, Format, json};
use crate::store::{Membership, ProfileId, Roster};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct HouseholdV1 {
    current: u64,
    profiles: Vec<ProfileV1>,
}

#[derive(Serialize, Deserialize)]
struct ProfileV1 {
    id: u64,
    deleted: Option<Date>,
}

impl Format for Roster {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let mut profiles = Vec::new();
        for member in &self.members {
            profiles.push(ProfileV1 {
                id: member.id.0,
                deleted: member.deleted_on,
            });
        }
        json::encode(
            VERSION,
            HouseholdV1 {
                current: self.current.0,
                profiles,
            },
        )
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let saved: HouseholdV1 = file.data()?;
            let mut roster = Self {
                current: ProfileId(saved.current),
                members: Vec::new(),
            };
            for profile in saved.profiles {
                let id = ProfileId(profile.id);
                if roster.member(id).is_none() {
                    roster.members.push(Membership {
                        id,
                        deleted_on: profile.deleted,
                    });
                }
            }
            roster.member(roster.current)?;
            Some(roster)
        })
    }
}

/// What marks a zip as an exported profile. It holds only its version.
pub struct ProfileMark;

impl Format for ProfileMark {
    fn encode(&self) -> io::Result<Vec<u8>> {
        json::encode(VERSION, ())
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |_| Some(Self))
    }
}
