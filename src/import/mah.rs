//! Mah's `.mah`: JSON with several boards, each a list of layers of rows of cells.

use super::cells::Point;
use super::solitaire::Solitaire;
use super::{Format, ParsedBoard, TextError};
use serde::Deserialize;
use serde_json::Value;

const DAMAGED: TextError = TextError::Damaged(Format::Mah);

/// A layer's height, and its rows.
#[derive(Deserialize)]
struct Layer(i32, Vec<Row>);

/// A row's `y`, and its cells.
#[derive(Deserialize)]
struct Row(i32, Cells);

#[derive(Deserialize)]
#[serde(untagged)]
enum Cells {
    One(i32),
    Several(Vec<Run>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Run {
    One(i32),
    /// The first `x`, and how many tiles lie side by side from there.
    Many(i32, usize),
}

pub fn is_file(json: &Value) -> bool {
    json.get("mah").is_some() && json.get("boards").is_some()
}

pub fn read(json: &Value) -> Vec<Result<ParsedBoard, TextError>> {
    match json["boards"].as_array() {
        Some(boards) => boards.iter().map(read_board).collect(),
        None => vec![Err(DAMAGED)],
    }
}

fn read_board(board: &Value) -> Result<ParsedBoard, TextError> {
    let layers = Vec::<Layer>::deserialize(&board["map"]).map_err(|_| DAMAGED)?;
    let mut layout = Solitaire::new(Format::Mah);
    for Layer(layer, rows) in layers {
        for Row(y, cells) in rows {
            for x in cells.into_runs().into_iter().flat_map(Run::xs) {
                layout.add_tile(layer, Point { x, y })?;
            }
        }
    }
    layout.into_shape(board["name"].as_str())
}

impl Cells {
    fn into_runs(self) -> Vec<Run> {
        match self {
            Self::One(x) => vec![Run::One(x)],
            Self::Several(runs) => runs,
        }
    }
}

impl Run {
    /// The `x` of each of its tiles.
    fn xs(self) -> impl Iterator<Item = i32> {
        let (first, count) = match self {
            Self::One(x) => (x, 1),
            Self::Many(first, count) => (first, count),
        };
        (first..=i32::MAX).step_by(2).take(count)
    }
}
