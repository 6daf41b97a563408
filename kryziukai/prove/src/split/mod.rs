//! Cuts a proof into jobs that can run anywhere and in any order.
//!
//! A folder holds a tree of *parts*: files, each of which proves one claim. A part is either a job,
//! which one run of the solver proves, or is *cut*: it has one level from the planner, and a further
//! part for each of that level's cases.
//!
//! ```text
//! top.proof      the value, resting on part 1
//! 1.proof        a cut, resting on 1/1.proof, 1/2.proof and so on
//! 1/plan.json    how it was cut, and which cuts have failed
//! 1/1.proof      a job that is done
//! 1/2.note       why a job failed: it is unprovable, or needs a cut
//! jobs.txt       a command for each job that is left
//! ```
//!
//! The files are the whole state. [`split`] reads them, cuts or replaces the jobs that have
//! failed, and lists the jobs that are left. So it both begins a proof and carries it on.

mod constants;
mod cut;
mod cutter;
mod job;
mod lookahead;
mod part;
mod top;
mod update;

pub use cut::{Branches, save_if_changed};
pub use job::{Outcome, run_job};
pub use part::{JobFailure, Part, if_there};
pub use update::{IsDone, JobsStatus, Request, split};
