//! Proves a position once, even if several jobs reach it by different orders of moves.
//!
//! A step names no position, so the result of one such job serves for the others as it is. That
//! saves 6% of the guessed size of (10,10,5).

use super::job_result::JobResult;
use super::settings::Settings;
use super::transpositions::{Key, Kind};
use kryziukai_prove::plan::Claim;
use kryziukai_prove::split::Part;
use kryziukai_rules::Board;
use std::collections::HashMap;

/// The jobs of a folder, by their positions.
pub struct TransposedJobs<'a> {
    settings: Settings,
    board: &'a Board,
    jobs: HashMap<Key, Vec<&'a Part>>,
}

impl<'a> TransposedJobs<'a> {
    pub fn among(
        settings: Settings,
        board: &'a Board,
        parts: impl Iterator<Item = &'a Part>,
    ) -> TransposedJobs<'a> {
        let mut jobs: HashMap<Key, Vec<&Part>> = HashMap::new();
        for part in parts {
            let key = Key::of(&Claim::at(board, &part.route), Kind::Claim);
            jobs.entry(key).or_default().push(part);
        }
        TransposedJobs {
            settings,
            board,
            jobs,
        }
    }

    /// Gives one of the jobs the result of another with its position, if any is done. The checker
    /// first confirms that the steps lead to the same leaves from this job's claim.
    pub fn share_with(&self, part: &Part) -> anyhow::Result<()> {
        let claim = Claim::at(self.board, &part.route);
        let same_position = &self.jobs[&Key::of(&claim, Kind::Claim)];
        for other in same_position.iter().filter(|other| other.file != part.file) {
            if let Some(JobResult { subproof, .. }) = JobResult::load(other)?
                && subproof.ensure_whole(self.settings, &claim).is_ok()
            {
                return JobResult { subproof, spent: 0 }.save(part);
            }
        }
        Ok(())
    }
}
