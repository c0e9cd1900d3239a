//! `draft.json`, in format 1.

use super::{Decoded, Format, board, json};
use crate::editor::Draft;
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct DraftV1 {
    name: String,
    board: String,
    source: Option<String>,
}

impl Format for Draft {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let board = board::encode_with(&self.layout.board, &self.layout.slots);
        json::encode(
            VERSION,
            DraftV1 {
                name: self.name.clone(),
                board,
                source: self.source.clone(),
            },
        )
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let DraftV1 {
                name,
                board,
                source,
            } = file.data()?;
            Some(Self {
                name,
                layout: board::decode_any(&board)?,
                source,
            })
        })
    }
}
