//! The leaves that have been tried, so that a long run can stop and go on.
//!
//! The file holds twelve bytes for each: the position's hash, and the nodes that its checked proof
//! took. Its name has the solver's fingerprint, since another solver may need other numbers.

use super::manuscript::{PositionId, start};
use kryziukai_engine::rules::Game;
use kryziukai_solver::Role;
use kryziukai_solver::book::{BUDGET, Leaf};
use std::collections::HashMap;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::Path;

const ENTRY_BYTES: usize = 12;

/// What came of proving a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// Its proof took so many nodes, and passed the checker.
    Checked(u32),
    /// It is over the budget.
    TooHard,
    /// The solver finds that the claim is false there, or that blocking alone does not hold it.
    Refuted,
}

#[derive(Default)]
pub struct Journal {
    trials: HashMap<PositionId, Trial>,
    file: Option<File>,
}

impl Journal {
    /// Reads a file and goes on in it, dropping an entry that was cut short.
    pub fn open(path: &Path) -> io::Result<Journal> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let (entries, torn) = bytes.as_chunks::<ENTRY_BYTES>();
        io::Seek::seek_relative(&mut file, -(torn.len() as i64))?;
        let entry = |&[ref id @ .., a, b, c, d]: &[u8; ENTRY_BYTES]| {
            let trial = match i32::from_le_bytes([a, b, c, d]) {
                nodes @ 0.. => Trial::Checked(nodes as u32),
                -1 => Trial::TooHard,
                _ => Trial::Refuted,
            };
            (PositionId(u64::from_le_bytes(*id)), trial)
        };
        Ok(Journal {
            trials: entries.iter().map(entry).collect(),
            file: Some(file),
        })
    }

    pub fn get(&self, id: PositionId) -> Option<Trial> {
        self.trials.get(&id).copied()
    }

    pub fn note(&mut self, id: PositionId, trial: Trial) -> io::Result<()> {
        self.trials.insert(id, trial);
        let number = match trial {
            Trial::Checked(nodes) => nodes as i32,
            Trial::TooHard => -1,
            Trial::Refuted => -2,
        };
        let entry = [&id.0.to_le_bytes()[..], &number.to_le_bytes()].concat();
        (self.file.as_mut()).map_or(Ok(()), |file| file.write_all(&entry))
    }
}

/// A hash of the proofs of a few games, which nearly any change to the solver alters.
pub fn fingerprint() -> u32 {
    let mut hasher = DefaultHasher::new();
    let samples = [
        ([7, 7, 5], Role::Defender),
        ([10, 9, 6], Role::Defender),
        ([5, 5, 4], Role::Defender),
        ([6, 5, 4], Role::Attacker),
    ];
    for ([width, height, k], winner) in samples {
        let game = Game::new(width, height, k).expect("these are games");
        let proof = Leaf::new(game).prove_within(&start(game), winner, BUDGET);
        proof.ok().hash(&mut hasher);
    }
    hasher.finish() as u32
}
