//! The constants that steer the planner. They change the size of a new proof, but no chapter that
//! is in the book already. `data/calibration.rs` has the fitted ones.

/// A reply is not expanded if the models' guess for it is this many times the least guess so far,
/// as the engine's factor has corrected that one.
pub const LOOKAHEAD_RANGE: f32 = 8.0;
/// What stands for the size of a claim that nothing has rated. It is taken to be larger than any other.
pub const UNKNOWN_SIZE: f32 = f32::INFINITY;

/// The solver's nodes for one probe in a large proof. They take about 40 ms, and settle a position
/// that a short series of threats decides.
pub const PROBE_NODES: u64 = 2_000;
/// The most that the table of the probes grows to.
pub const PROBE_TABLE_BYTES: usize = 256 << 20;

/// One search of the engine gets the estimated size of the proof divided by this. The engine's nodes
/// are about 30 times as quick as the solver's, so ten searches add about a twelfth to the proof's time.
pub const ENGINE_NODES_DIVISOR: f32 = 4.0;
/// It gets at least this many nodes, however small the proof.
pub const LEAST_ENGINE_NODES: u64 = 6_000;
/// It gets at most this many, however large.
pub const MOST_ENGINE_NODES: u64 = 100_000;
/// The engine's table, which all searches for one claim share.
pub const ENGINE_TABLE_BYTES: usize = 4 << 20;
