//! The constants that steer the planner. They change the size of a new proof, but no chapter that
//! is in the book already. `data/calibration.rs` has the fitted ones.

/// A reply is not expanded if the models' guess for it is this many times the least guess so far,
/// as the engine's factor has corrected that one.
pub const LOOKAHEAD_RANGE: f32 = 8.0;
/// What stands for the size of a claim that nothing has rated. It is taken to be larger than any other.
pub const UNKNOWN_SIZE: f32 = f32::INFINITY;

/// A plan's size shrinks by a factor of e for each step of this size in the defender's advantage.
pub const ADVANTAGE_STEP: f32 = 200.0;
/// An advantage counts up to this, where the factor is 1/20. The engine's scale ends at 1000.
pub const MOST_ADVANTAGE: i16 = 600;
/// The factor for a forced win of the defender. It is so small that such a plan nearly always comes first.
pub const WIN_FACTOR: f32 = 0.001;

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
/// It gets at most this many, however large. They take two to three seconds.
pub const MOST_ENGINE_NODES: u64 = 4_000_000;
/// The estimated size counts as no more than this, unless the models confirm it. That allows
/// searches of 100,000 nodes.
pub const UNCONFIRMED_SIZE: f32 = 400_000.0;
/// The most that the engine's table grows to. All searches for one claim share it.
pub const ENGINE_TABLE_BYTES: usize = 64 << 20;
