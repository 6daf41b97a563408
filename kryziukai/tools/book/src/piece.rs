//! A chapter, or the part of one that a job has built.
//!
//! As a file, a piece is a line of JSON and then its steps. So is a checkpoint. The line names the
//! claim and the solver, since the file is of no use for another claim, and another solver may need
//! more nodes on a leaf.

use crate::recipe::Recipe;
use crate::steps::LinkAsNumber;
use anyhow::Context;
use kryziukai_prove::split::{Part, if_there};
use kryziukai_prove::verify::ProofSize;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::{Chapter, Leaf, TimeTier};
use kryziukai_solver::{Link, Position, Role};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use std::fs;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

pub struct Piece {
    pub root: Link,
    pub steps: Vec<u8>,
    pub size: ProofSize,
}

/// The first line of a job's file.
#[derive(Serialize, Deserialize)]
struct Header<T> {
    route: String,
    solver: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
struct PieceHeader {
    #[serde(with = "LinkAsNumber")]
    root: Link,
    size: ProofSize,
}

/// A hash of the proofs of a few games, which nearly any change to the solver alters.
static SOLVER_FINGERPRINT: LazyLock<u32> = LazyLock::new(|| {
    let (mut hasher, budget) = (SipHasher13::new(), TimeTier::Slow.budget());
    for ([width, height, k], mover) in [
        ([7, 7, 5], Role::Attacker),
        ([7, 6, 5], Role::Defender),
        ([5, 5, 4], Role::Attacker),
    ] {
        let game = Game::new(width, height, k).expect("these are games");
        let position = Position::new(&Board::new(game), mover);
        let proof = Leaf::new(game).prove_within(&position, Role::Defender, budget);
        (proof.ok(), budget).hash(&mut hasher);
    }
    hasher.finish() as u32
});

impl Piece {
    /// The piece as a whole chapter.
    pub fn chapter(&self, recipe: Recipe) -> Chapter<'_> {
        Chapter {
            game: recipe.game,
            winner: recipe.winner,
            tier: recipe.tier,
            root: self.root,
            steps: &self.steps,
        }
    }

    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        let (root, size) = (self.root, self.size);
        save(part, "piece", &PieceHeader { root, size }, &self.steps)
    }

    /// The piece that this solver has left for this part, if there is one.
    pub fn load(part: &Part) -> anyhow::Result<Option<Piece>> {
        let piece = |(PieceHeader { root, size }, steps)| Piece { root, steps, size };
        Ok(load(part, "piece")?.map(piece))
    }
}

/// Writes the part's file with this extension.
pub fn save(
    part: &Part,
    extension: &str,
    content: &impl Serialize,
    steps: &[u8],
) -> anyhow::Result<()> {
    let header = serde_json::to_vec(&Header {
        route: part.route.to_string(),
        solver: *SOLVER_FINGERPRINT,
        content,
    })?;
    let file = part.file.with_extension(extension);
    safe_output::save(&file, &[&header[..], steps].join(&b'\n'))
}

/// What [`save`] has written, unless there is no such file, or it is for another claim or solver.
pub fn load<T: DeserializeOwned>(
    part: &Part,
    extension: &str,
) -> anyhow::Result<Option<(T, Vec<u8>)>> {
    let file = part.file.with_extension(extension);
    let Some(bytes) = if_there(&file, fs::read(&file))? else {
        return Ok(None);
    };
    let mut halves = bytes.splitn(2, |&byte| byte == b'\n');
    let header = serde_json::from_slice(halves.next().unwrap_or_default());
    let header: Header<T> = header.with_context(|| file.display().to_string())?;
    let is_it = header.route == part.route.to_string() && header.solver == *SOLVER_FINGERPRINT;
    let steps = halves.next().filter(|_| is_it);
    Ok(steps.map(|steps| (header.content, steps.to_vec())))
}
