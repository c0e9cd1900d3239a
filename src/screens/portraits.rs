//! The portraits of people: of a profile here, and of someone at another computer.

use crate::game::Portrait;
use crate::net::{FACE_COUNT, face_of};
use crate::profile::Profile;
use crate::widgets::{Mood, Picture};

const REMOTE_FACES: [Portrait; FACE_COUNT as usize] = [
    Portrait::Scholar,
    Portrait::Archer,
    Portrait::Fisher,
    Portrait::Dancer,
    Portrait::Cook,
    Portrait::Grandmother,
];

pub fn picture(portrait: Portrait, mood: Mood) -> Picture {
    Picture::Portrait(portrait.into(), mood)
}

pub fn of_profile(profile: &Profile, mood: Mood) -> Picture {
    picture(profile.settings().portrait, mood)
}

/// The face with this number in a room.
pub fn of_remote(face: u8, mood: Mood) -> Picture {
    picture(REMOTE_FACES[usize::from(face % FACE_COUNT)], mood)
}

/// The face that someone of this name usually has in a room.
pub fn of_friend(name: &str, mood: Mood) -> Picture {
    of_remote(face_of(name), mood)
}
