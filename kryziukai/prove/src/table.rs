//! What is known of each game. `data/results.json` holds a row for each, as `make proofs` left it.

use crate::verify::{Digest, Tally, root_claim};
use anyhow::ensure;
use kryziukai_checker::RouteStep;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::{Chapter, Leaf};
use kryziukai_solver::{Role, Step};
use serde::{Deserialize, Serialize};

/// The value of the empty board for x, which never loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameValue {
    /// x can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// The game is open.
    Unknown,
}

/// The strongest means that a proof uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The Erdős–Selfridge potential.
    Potential,
    /// One pairing, which cycles may complete.
    Pairing,
    /// A search in which o only blocks.
    BlockingSearch,
    /// A search by the full rules.
    FullSearch,
    /// There is no proof.
    None,
}

/// One game's line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRow {
    /// The width.
    pub w: usize,
    /// The height, which is at most the width.
    pub h: usize,
    /// The length of a winning line.
    pub k: usize,
    /// The value.
    pub value: GameValue,
    /// How it is proved.
    pub method: Method,
    /// The book has the game, so the engine gets its value.
    pub guaranteed: bool,
    /// The least limit on a move at which that guarantee holds.
    pub least_time_ms: Option<u64>,
    /// The game is proved here, and we know of no published proof that it follows from.
    pub new: bool,
    /// The solver's nodes for all leaves of the chapter.
    pub nodes: u64,
    /// The length of the chapter.
    pub book_bytes: usize,
    /// The number of the chapter's leaves.
    pub leaves: u64,
    /// The digest of their claims: see [`Tally`].
    pub digest: Digest,
}

impl GameRow {
    /// The row of a game that has no chapter.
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
            book_bytes: 0,
            leaves: 0,
            digest: Digest::default(),
        }
    }

    /// The row of a chapter that has been checked, whose leaves take this many nodes.
    pub fn proved(chapter: Chapter, tally: Tally, nodes: u64) -> GameRow {
        let game = chapter.game;
        GameRow {
            value: match chapter.winner {
                Role::Attacker => GameValue::Win,
                Role::Defender => GameValue::Draw,
            },
            method: method(chapter),
            guaranteed: true,
            least_time_ms: Some(chapter.tier.time().as_millis() as u64),
            // `docs/proofs.md` has the sources for all other games.
            new: game.k() == 5 && game.width() >= 9 && game.height() >= 6,
            nodes,
            leaves: tally.leaves,
            digest: tally.digest,
            book_bytes: chapter.to_bytes().len(),
            ..GameRow::open(game)
        }
    }

    /// The leaves that the checker accepted.
    pub fn tally(&self) -> Tally {
        Tally {
            leaves: self.leaves,
            digest: self.digest,
        }
    }

    /// Whether this is the row of that game.
    pub fn is_of(&self, game: Game) -> bool {
        (self.w, self.h, self.k) == (game.width(), game.height(), game.k())
    }

    /// Compares each field with the row that verification has `found`.
    pub fn ensure_same(&self, found: &GameRow) -> anyhow::Result<()> {
        let listed = serde_json::to_value(self)?;
        let found = serde_json::to_value(found)?;
        for (key, listed) in listed.as_object().into_iter().flatten() {
            let GameRow { w, h, k, .. } = self;
            let found = &found[key];
            ensure!(
                listed == found,
                "({w},{h},{k}): the table says {key} {listed}, but the book says {found}"
            );
        }
        Ok(())
    }
}

/// Follows a proof, into its first leaf if need be, as far as its first cases.
fn method(chapter: Chapter) -> Method {
    if chapter.winner == Role::Attacker {
        return Method::FullSearch;
    }
    let mut claim = root_claim(&Board::new(chapter.game), chapter.winner);
    let mut steps = chapter.steps.to_vec();
    let mut link = chapter.root;
    // What the proof has used so far. Until o gives up its own lines, that is the full rules.
    let mut method = Method::FullSearch;
    loop {
        match Step::read(&steps, link) {
            None => return Method::None,
            Some(Step::Leaf) => {
                let leaf = Leaf::new(chapter.game);
                match leaf.prove_within(&claim.position, chapter.winner, chapter.budget()) {
                    Ok(proof) => (steps, link) = proof,
                    Err(_) => return Method::None,
                }
            }
            Some(Step::Block(next)) => {
                method = Method::Potential;
                claim = claim.after(RouteStep::Block);
                link = next;
            }
            Some(_) if method == Method::FullSearch => return method,
            Some(Step::Evident) => return method,
            Some(Step::Pairs(pairs, next)) => {
                method = Method::Pairing;
                claim = claim.after(RouteStep::Pairs(pairs));
                link = next;
            }
            Some(Step::Cycle(..)) => return Method::Pairing,
            Some(_) => return Method::BlockingSearch,
        }
    }
}

impl GameValue {
    /// The value as `table` prints it.
    pub fn name(self) -> &'static str {
        ["win", "draw", "unknown"][self as usize]
    }
}

impl Method {
    /// The method as `table` prints it.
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
    serde_json::from_str(include_str!("../data/results.json"))
        .expect("`make proofs` wrote the results")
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
    let wins = with(GameValue::Win);
    let draws = with(GameValue::Draw);
    let guaranteed = rows.iter().filter(|row| row.guaranteed).count();
    format!(
        "{} of {} games proved ({wins} wins for x, {draws} draws); play is guaranteed in {guaranteed}.",
        wins + draws,
        rows.len(),
    )
}

/// The game as the table lists it: no higher than it is wide.
pub fn widened(game: Game) -> Game {
    let width = game.width();
    let height = game.height();
    Game::new(width.max(height), width.min(height), game.k()).unwrap_or(game)
}
