//! The computer's moves, and the hints.

use crate::position::Position;
use anyhow::Context;
use kryziukai_coach::players::{BuiltInPlayer, Style};
use kryziukai_engine::judge::Budget;
use kryziukai_engine::player::Engine;
use kryziukai_solver::book;
use serde::Deserialize;
use serde_json::{Value, json};

/// The limit for a move in a game that the book covers. It is counted in nodes, because a time limit
/// could cut the proof short on a slow device.
const BOOK_GAME_NODES: u64 = 1_000_000;

#[derive(Deserialize)]
pub struct MoveRequest {
    #[serde(flatten)]
    position: Position,
    player: String,
    seed: u64,
    /// A limit in place of the usual one, which makes the move reproducible.
    nodes: Option<u64>,
}

/// The built-in players. Only the engine remembers anything: the proofs that it is following.
#[derive(Debug, Default)]
pub struct Opponents {
    engine: Option<Engine>,
}

impl Opponents {
    pub fn choose(&mut self, request: &MoveRequest) -> anyhow::Result<Value> {
        let board = request.position.board()?;
        let usual = book::has(board.game()).then_some(BOOK_GAME_NODES);
        let limits = Budget::new(None, request.nodes.or(usual)).start();
        let answer = match Style::named(&request.player).context("there is no such player")? {
            Style::Engine(options) => {
                let engine = self.engine.get_or_insert_with(|| Engine::new(options));
                let report = engine.choose(&board, &limits);
                report
                    .map(|report| json!({ "cell": report.cell.to_string(), "nodes": report.nodes }))
            }
            style => {
                let choice = BuiltInPlayer::new(style, request.seed).choose(&board, &limits);
                choice.map(|choice| json!({ "cell": choice.cell.to_string() }))
            }
        };
        answer.context("the game is over")
    }
}
