//! Record files, as `match`, `audit` and `play` write them.

use crate::position::Position;
use kryziukai_coach::record::{self, Record};
use kryziukai_rules::BadInput;
use serde::Deserialize;
use serde_json::{Value, json};

/// What the page knows of a game that it wants to save.
#[derive(Deserialize)]
pub struct WriteRequest {
    #[serde(flatten)]
    position: Position,
    x: String,
    o: String,
    opening: usize,
    forfeit: Option<String>,
    notes: Vec<String>,
}

/// One checked line for each intact game of a file, the number of faults, and the first fault.
pub fn read(text: &str) -> Value {
    let (mut lines, mut first_fault, mut faults) = (Vec::new(), None, 0);
    for (number, game) in record::games(text) {
        match game {
            Ok((record, _)) => lines.push(record.to_line()),
            Err(cause) => {
                first_fault.get_or_insert_with(|| format!("line {number}: {cause}"));
                faults += 1;
            }
        }
    }
    json!({ "lines": lines, "first_fault": first_fault, "faults": faults })
}

/// The line for a finished game, or null while the game goes on.
pub fn write(request: WriteRequest) -> Result<Value, BadInput> {
    let board = request.position.board()?;
    let record = Record::ended(&board, [&request.x, &request.o], request.forfeit);
    let record = record.map(|record| Record {
        opening: request.opening,
        notes: request.notes,
        ..record
    });
    Ok(json!(record.as_ref().map(Record::to_line)))
}
