//! What is known of one game. `results.json` holds a row for each, as `make proofs` left it.

use kryziukai_engine::rules::Game;
use kryziukai_solver::Role;
use serde::{Deserialize, Serialize};

/// The value of the empty board for x, which never loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameValue {
    Win,
    Draw,
    Unknown,
}

/// The strongest means that the proof uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Potential,
    Pairing,
    BlockingSearch,
    FullSearch,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRow {
    pub w: usize,
    pub h: usize,
    pub k: usize,
    pub value: GameValue,
    pub method: Method,
    /// The book has the game, so the engine gets its value.
    pub guaranteed: bool,
    /// The least limit on a move at which the full program's guarantee holds.
    pub least_time_ms: Option<u64>,
    /// The game is proved here, and we know of no published proof that it follows from.
    pub new: bool,
    /// The solver's nodes: for all leaves of the chapter, or until it gave up.
    pub nodes: u64,
    /// How many of x's essentially different first moves pure blocking was shown to hold.
    pub first_moves_blocked: usize,
    pub first_moves: usize,
    pub book_bytes: usize,
}

impl GameRow {
    /// The row of a game that nothing is known of.
    pub fn open(game: Game) -> GameRow {
        GameRow {
            w: game.width(),
            h: game.height(),
            k: game.k(),
            value: GameValue::Unknown,
            method: Method::None,
            guaranteed: false,
            least_time_ms: None,
            new: false,
            nodes: 0,
            first_moves_blocked: 0,
            first_moves: 0,
            book_bytes: 0,
        }
    }

    pub fn is_of(&self, game: Game) -> bool {
        (self.w, self.h, self.k) == (game.width(), game.height(), game.k())
    }
}

/// Whether the game's value has been published, or follows from one that has. `docs/proofs.md` has
/// the sources.
pub fn is_published(game: Game) -> bool {
    game.k() != 5 || game.width() < 9 || game.height() < 6
}

impl GameValue {
    pub fn name(self) -> &'static str {
        ["win", "draw", "unknown"][self as usize]
    }
}

impl From<Role> for GameValue {
    /// The value, given who gets its way when x attacks.
    fn from(winner: Role) -> GameValue {
        match winner {
            Role::Attacker => GameValue::Win,
            Role::Defender => GameValue::Draw,
        }
    }
}

impl Method {
    pub fn describe(self) -> &'static str {
        match self {
            Method::Potential => "potential",
            Method::Pairing => "pairing",
            Method::BlockingSearch => "search, o only blocking",
            Method::FullSearch => "search by the full rules",
            Method::None => "not proved",
        }
    }
}

/// The 204 games with W ≥ H and 3 ≤ K ≤ W, each after all that fit into it.
pub fn games() -> impl Iterator<Item = Game> {
    let boards = Game::SIDES.flat_map(|w| (*Game::SIDES.start()..=w).map(move |h| (w, h)));
    boards.flat_map(|(w, h)| (3..=w).filter_map(move |k| Game::new(w, h, k).ok()))
}

/// The rows that were built into this program.
pub fn built_in() -> Vec<GameRow> {
    serde_json::from_str(include_str!("results.json")).expect("`make proofs` wrote the results")
}

/// A JSON array with one row a line.
pub fn to_json(rows: &[GameRow]) -> serde_json::Result<String> {
    let lines: Vec<_> = rows
        .iter()
        .map(serde_json::to_string)
        .collect::<Result<_, _>>()?;
    Ok(format!("[\n{}\n]\n", lines.join(",\n")))
}

/// The counts, in one sentence.
pub fn summary(rows: &[GameRow]) -> String {
    let with = |value| rows.iter().filter(|row| row.value == value).count();
    let (wins, draws) = (with(GameValue::Win), with(GameValue::Draw));
    let guaranteed = rows.iter().filter(|row| row.guaranteed).count();
    format!(
        "{} of {} games proved ({wins} wins for x, {draws} draws); play is guaranteed in {guaranteed}.",
        wins + draws,
        rows.len(),
    )
}

/// The game as the table lists it: no higher than it is wide.
pub fn widened(game: Game) -> Game {
    let (width, height) = (game.width(), game.height());
    Game::new(width.max(height), width.min(height), game.k()).unwrap_or(game)
}
