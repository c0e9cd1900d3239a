//! `draft.json`, in format 2. Format 1 has no proof.

use super::game::{MoveV2, decode_moves, encode_moves};
use super::{Decoded, Format, board, json};
use crate::editor::Draft;
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct DraftV1 {
    name: String,
    board: String,
    #[serde(default)]
    proof: Vec<MoveV2>,
    source: Option<String>,
}

impl Format for Draft {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let file = DraftV1 {
            name: self.name.clone(),
            board: board::encode_with(&self.layout.board, &self.layout.slots),
            proof: encode_moves(&self.proof),
            source: self.source.clone(),
        };
        json::encode(VERSION, file)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let saved: DraftV1 = file.data()?;
            let layout = board::decode_any(&saved.board)?;
            Some(Self {
                name: saved.name,
                layout,
                proof: decode_moves(saved.proof),
                source: saved.source,
            })
        })
    }
}
