//! The file that a job leaves when it is done.

use super::job_file;
use super::subproof::Subproof;
use kryziukai_prove::split::Part;
use serde::{Deserialize, Serialize};

/// The extension of that file.
pub const RESULT: &str = "result";

#[derive(Serialize, Deserialize)]
pub struct JobResult {
    #[serde(flatten)]
    pub subproof: Subproof,
    /// The nodes that all runs of the job spent on leaves, including the tries that failed.
    pub spent: u64,
}

impl JobResult {
    pub fn save(&self, part: &Part) -> anyhow::Result<()> {
        job_file::save(part, RESULT, self, &self.subproof.steps)
    }

    /// The result that this solver has left for this part, if there is one.
    pub fn load(part: &Part) -> anyhow::Result<Option<JobResult>> {
        let Some((mut result, steps)) = job_file::load::<JobResult>(part, RESULT)? else {
            return Ok(None);
        };
        result.subproof.steps = steps;
        Ok(Some(result))
    }
}
