//! The leaf solver's fingerprint: a hash of the proofs that it finds for a fixed sample of leaves.
//!
//! The book stores no proof of a leaf. It relies on the solver to find the same one again, in the
//! same number of nodes. Nearly any change to the order of the search alters some proof of the
//! sample, and so the fingerprint. Work that was done with one solver is recorded with its
//! fingerprint, and does not count for another.

use super::digest::Digest;
use crate::plan::Claim;
use kryziukai_checker::Route;
use kryziukai_rules::Board;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::book::{LEAF_BUDGET, Leaf};
use kryziukai_solver::{Link, Step};
use siphasher::sip::SipHasher13;
use std::collections::HashMap;
use std::hash::Hasher;
use std::sync::LazyLock;

/// Leaves of the book, one a line: the game, and the route. They cover wins, draws by blocking, and
/// draws by the full rules in the largest games.
const SAMPLE: &str = include_str!("../../data/sample_leaves.txt");

/// The fingerprint of the solver in this program. The first call takes a few seconds.
pub fn solver_fingerprint() -> Digest {
    static FINGERPRINT: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = SipHasher13::new();
        for line in SAMPLE.lines() {
            hash_leaf(line, &mut hasher).expect("each line names a leaf");
        }
        hasher.finish()
    });
    Digest(*FINGERPRINT)
}

fn hash_leaf(line: &str, hasher: &mut SipHasher13) -> Option<()> {
    let (game, route) = line.split_once(' ')?;
    let game = parse_game(game).ok()?;
    let claim = Claim::at(&Board::new(game), &Route::parse(game, route).ok()?);
    let leaf = Leaf::new(game);
    if let Ok((steps, root)) = leaf.prove_within(&claim.position, claim.prover(), LEAF_BUDGET) {
        hasher.write(&hash_proof(&steps, root, &mut HashMap::new()).to_le_bytes());
    }
    hasher.write(&leaf.nodes().to_le_bytes());
    Some(())
}

/// The hash of a step in which each link is replaced by the hash of the step that it leads to. It
/// does not depend on where the steps lie in the log.
fn hash_proof(steps: &[u8], link: Link, known: &mut HashMap<Link, u32>) -> u32 {
    if let Some(&hash) = known.get(&link) {
        return hash;
    }
    let mut step = Step::read(steps, link).expect("the solver wrote the step");
    for next in step.links() {
        *next = Link(hash_proof(steps, *next, known).into());
    }
    let mut bytes = Vec::new();
    step.write(&mut bytes, 0);
    let hash = SipHasher13::new().hash(&bytes) as u32;
    known.insert(link, hash);
    hash
}
