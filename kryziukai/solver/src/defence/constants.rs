//! The constants that steer the search for a defence. None of them can make an answer wrong, but a
//! change to any of them changes the proofs of the book's leaves.

// Which kind of node (`root`).

/// The only K for which the full rules have a trained model. With longer lines, blocking nearly
/// always holds. With shorter ones, the complete search is quick.
pub const FULL_RULES_K: usize = 5;
/// On an empty board with no more lines than this, blocking alone is quicker than the full rules.
pub const FEW_LINES: usize = 80;

// Thresholds (`search`).

/// A reply's threshold is the second best's proof number times this factor, plus the margin.
pub const THRESHOLD_FACTOR: f32 = 1.2;
/// The margin keeps two replies with tiny proof numbers from taking turns at every node.
pub const THRESHOLD_MARGIN: f32 = 8.0;
/// A threshold is at least this many times the present proof number, so that each call does some
/// work. This minimum applies even if it exceeds the parent's threshold.
pub const LEAST_GROWTH: f32 = 1.3;

// How many replies are evaluated (`or_node`).

/// The most replies that an OR node keeps.
pub const MOST_REPLIES: usize = 10;
/// The replies evaluated while the best proof number is 1.
pub const LEAST_REPLIES: f32 = 2.5;
/// The further replies for each doubling of the best proof number.
pub const REPLIES_PER_DOUBLING: f32 = 0.7;

// The models' input and output (`live_lines`, `attack`, `model`).

/// What a line adds to the weight of each of its cells, by the number of cells that it lacks.
pub const LINE_WEIGHTS: [u8; 11] = [0, 1, 20, 10, 5, 2, 1, 1, 1, 1, 1];
/// With a larger deficit than this, the reply model uses its scores for a position far from a pairing.
pub const NEAR_PAIRING_DEFICIT: usize = 4;
/// The cap on the binary logarithm of an estimate. It keeps sums of proof numbers finite.
pub const MOST_LOG_SIZE: f32 = 80.0;

// The pairing (`matching`, `grouping`, `regroup`, `cover`).

/// With more cells lacking than this, the search gives up on a node of either kind.
pub const MOST_LACKING: usize = 64;
/// The most steps in an augmenting path. Longer ones are too rare to look for.
pub const LONGEST_PATH: usize = 12;
/// The largest deficit for which cycles are looked for. More would hardly ever be found.
pub const MOST_CYCLES: usize = 4;
/// A grouping's penalty for each cell that a group needs, if none is unused or already the row's own.
pub const UNAVAILABLE: u32 = 4;
/// Its penalty if every cell that the group could take is contested by another row.
pub const CONTESTED: u32 = 32;

/// How many successive regroupings may gain nothing before the local search for a pairing ends.
#[derive(Clone, Copy)]
pub struct IterationLimit {
    /// For a deficit that cycles might make up for.
    pub near: u32,
    /// For a larger one.
    pub far: u32,
}

/// For the first node of a search, from which all others descend.
pub const FIRST_REPAIR: IterationLimit = IterationLimit { near: 40, far: 40 };
/// After a reply, when blocking. It is low, since most replies are only evaluated and never played.
pub const BLOCKING_QUICK_REPAIR: IterationLimit = IterationLimit { near: 5, far: 1 };
/// Before an AND node is expanded, when blocking. It is higher, since a cover saves the expansion,
/// and all children inherit a better partial one.
pub const BLOCKING_THOROUGH_REPAIR: IterationLimit = IterationLimit { near: 30, far: 1 };
/// After a reply, by the full rules.
pub const FULL_RULES_QUICK_REPAIR: IterationLimit = IterationLimit { near: 3, far: 1 };
/// Before an AND node is expanded, by the full rules.
pub const FULL_RULES_THOROUGH_REPAIR: IterationLimit = IterationLimit { near: 6, far: 1 };
