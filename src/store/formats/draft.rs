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
        let file = DraftV1 {
            name: self.name.clone(),
            board: board::encode_with(&self.layout.board, &self.layout.slots),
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
                source: saved.source,
            })
        })
    }
}
