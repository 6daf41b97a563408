//! The form of a job's result, and of its checkpoint: a line of JSON, and then steps as bytes.
//!
//! The line names the claim and the solver, since the file is of no use for another claim, and
//! another solver may need more nodes on a leaf.

use anyhow::Context;
use kryziukai_prove::split::{Part, if_there};
use kryziukai_prove::verify::{Digest, solver_fingerprint};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;

#[derive(Serialize, Deserialize)]
struct FirstLine<T> {
    route: String,
    solver: Digest,
    #[serde(flatten)]
    content: T,
}

/// Writes the part's file with this extension.
pub fn save(
    part: &Part,
    extension: &str,
    content: &impl Serialize,
    steps: &[u8],
) -> anyhow::Result<()> {
    let line = serde_json::to_vec(&FirstLine {
        route: part.route.to_string(),
        solver: solver_fingerprint(),
        content,
    })?;
    let file = part.file.with_extension(extension);
    safe_output::save(&file, &[&line[..], steps].join(&b'\n'))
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
    let line = serde_json::from_slice(halves.next().unwrap_or_default());
    let line: FirstLine<T> = line.with_context(|| format!("{} is damaged", file.display()))?;
    let is_current = line.route == part.route.to_string() && line.solver == solver_fingerprint();
    let steps = halves.next().filter(|_| is_current);
    Ok(steps.map(|steps| (line.content, steps.to_vec())))
}
