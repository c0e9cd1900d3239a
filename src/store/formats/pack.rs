//! A pack as it is kept once proved, in format 1. A saved game of one of its levels has both parts too.

use super::game::{MoveV2, decode_moves, encode_moves};
use super::{Decoded, Format, board, json};
use crate::deal::{Request, Variety};
use crate::game::levels;
use crate::pack::{Pack, PackLevel};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct PackV1 {
    id: u64,
    name: String,
    author: String,
    scene: u8,
    skin: Option<String>,
    own: bool,
    levels: Vec<LevelV1>,
}

#[derive(Serialize, Deserialize)]
pub struct LevelV1 {
    id: u64,
    name: String,
    board: String,
    kinds: usize,
    difficulty: String,
    proof: Vec<MoveV2>,
    par: u32,
    limit: Option<u32>,
}

impl PackV1 {
    pub fn of(pack: &Pack) -> Self {
        Self {
            id: pack.id,
            name: pack.name.clone(),
            author: pack.author.clone(),
            scene: pack.scene,
            skin: pack.skin.clone(),
            own: pack.is_own,
            levels: pack.levels.iter().map(LevelV1::of).collect(),
        }
    }

    pub fn read(self) -> Option<Pack> {
        let levels: Option<Vec<PackLevel>> = self.levels.into_iter().map(LevelV1::read).collect();
        Some(Pack {
            id: self.id,
            name: self.name,
            author: self.author,
            scene: self.scene.clamp(1, levels::last_chapter()),
            skin: self.skin,
            is_own: self.own,
            levels: levels?,
        })
    }
}

impl LevelV1 {
    pub fn of(level: &PackLevel) -> Self {
        let Request {
            layout,
            variety,
            difficulty,
            ..
        } = &level.request;
        Self {
            id: level.id,
            name: level.name.clone(),
            board: board::encode_with(&layout.board, &layout.slots),
            kinds: variety.kinds(layout.tile_count()).unwrap_or(1),
            difficulty: difficulty.to_string(),
            proof: encode_moves(&level.proof),
            par: level.par,
            limit: level.limit,
        }
    }

    /// Returns `None` unless a board whose tiles are written out is won by its proof.
    pub fn read(self) -> Option<PackLevel> {
        let layout = board::decode_any(&self.board)?;
        let proof = decode_moves(self.proof);
        if layout.slots.is_empty() && (proof.is_empty() || !layout.board.is_won_by(&proof)) {
            return None;
        }
        let request = Request {
            layout,
            variety: Variety::Kinds(self.kinds),
            difficulty: self.difficulty.parse().ok()?,
            seed: 0,
        };
        Some(PackLevel {
            id: self.id,
            name: self.name,
            request,
            proof,
            par: self.par,
            limit: self.limit,
        })
    }
}

impl Format for Pack {
    fn encode(&self) -> io::Result<Vec<u8>> {
        json::encode(VERSION, PackV1::of(self))
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| file.data::<PackV1>()?.read())
    }
}
