//! Training samples for the models: positions that the solver meets, with the sizes of their proofs.
//!
//! A *walk* goes down a game's proof at random. High in the proof, a position's size is taken to be
//! the sum of what the present model says of its children. So each round of training carries sizes
//! one level up, which is fitted value iteration. Once the estimate is small enough, the solver
//! searches the position from an empty table. The AND nodes of that search are samples too. The
//! size of each is the nodes spent on its first visit, plus the proof number that then remains.

use super::attack::Attack;
use super::context::{Context, Observer};
use super::full_rules::FullRules;
use super::maker_breaker::MakerBreaker;
use super::model::{COUNTS, Codes, Features, Model};
use super::node::{Deferred, Need, Node};
use super::or_node::OrNode;
use super::rows::RowIndex;
use super::search::prove;
use crate::context::{NodeCounter, SharedState};
use crate::key::Key;
use crate::limits::Limits;
use crate::position::{Position, Role};
use kryziukai_rules::{Board, Cell, Game};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

/// The solver takes over when the estimate's binary logarithm falls to a value from this range.
const SOLVED_LOG_SIZE: Range<f32> = 8.0..14.0;
/// The solver's node limit there.
const MOST_NODES: u64 = 8000;
/// A position of that search is always kept if its estimate has at least this binary logarithm.
/// Below that, the chance halves each time the logarithm falls by 2.
const KEPT_LOG_SIZE: f32 = 6.0;
/// The cap on a sample's logarithm. A walk that reaches it ends with probability ½.
const HOPELESS: f32 = 40.0;
/// The most doublings by which a sample may exceed the model's estimate, or one lost position would
/// outweigh all others. The first number is for blocking, and the second for the full rules.
const MOST_CORRECTION: [f32; 2] = [6.0, 3.0];
/// The factor on the sum of the children's sizes, since their proofs have positions in common. The
/// first number is for blocking, and the second for the full rules.
const UNSHARED: [f32; 2] = [1.0, 0.7];
/// The logarithm given to a reply that loses.
const LOST: f32 = 99.0;
/// How often a walk takes another reply than the best.
const EXPLORATION: f32 = 0.3;
/// How often it makes a sample for the reply model.
const REPLY_SAMPLE_RATE: f32 = 0.5;

/// A cell's codes for each side.
pub type CellCodes<const SIDES: usize> = [[u8; 4]; SIDES];

/// A position with the attacker to move.
pub struct SizeSample<const SIDES: usize> {
    /// Its counts.
    pub counts: [[f32; COUNTS]; SIDES],
    /// The codes of its cells.
    pub cells: Vec<CellCodes<SIDES>>,
    /// The binary logarithm of its proof's size.
    pub log_size: f32,
}

/// A position with the defender to move.
pub struct ReplySample<const SIDES: usize> {
    /// Whether it is far from a pairing.
    pub is_far: bool,
    /// The codes of each reply, and the logarithm of the proof's size after it.
    pub replies: Vec<(CellCodes<SIDES>, f32)>,
}

/// What some walks have found.
#[derive(Default)]
pub struct Samples<const SIDES: usize> {
    /// For the size model.
    pub sizes: Vec<SizeSample<SIDES>>,
    /// For the reply model.
    pub replies: Vec<ReplySample<SIDES>>,
}

impl Samples<1> {
    /// Adds the samples of one walk, from a board with the attacker to move.
    pub fn walk(&mut self, board: &Board, model: &Model<1>, seed: u64) {
        let start = Position::new(board, Role::Attacker);
        if let Some(row_index) = RowIndex::new(board.game(), &start.own) {
            self.walk_from(
                board.game(),
                MakerBreaker(Attack::new(&row_index)),
                model,
                seed,
            );
        }
    }
}

impl Samples<2> {
    /// The same by the full rules.
    pub fn walk(&mut self, board: &Board, model: &Model<2>, seed: u64) {
        let start = Position::new(board, Role::Attacker);
        let grids = [start.own, start.other].map(|lines| RowIndex::new(board.game(), &lines));
        if let [Some(attack), Some(defence)] = &grids {
            self.walk_from(board.game(), FullRules::new(attack, defence), model, seed);
        }
    }
}

impl<const SIDES: usize> Samples<SIDES> {
    fn walk_from<'a>(
        &mut self,
        game: Game,
        node: impl Node<'a, SIDES>,
        model: &Model<SIDES>,
        seed: u64,
    ) {
        let shared = SharedState::scratch(game);
        let rng = &mut SplitMix(seed);
        shared.uncounted(|counter| self.walk_down(node, rng, &mut Context::new(counter, model)));
    }

    fn walk_down<'a>(
        &mut self,
        mut node: impl Node<'a, SIDES>,
        rng: &mut SplitMix,
        context: &mut Context<SIDES>,
    ) -> Option<()> {
        let shared = context.counter.shared;
        let model = context.model;
        let Range { start: low, end } = SOLVED_LOG_SIZE;
        let goal = low + (end - low) * rng.uniform();
        while model.log_size(&node.features()) > goal {
            node = self.descend(node, rng, context)?;
        }
        self.solve(node.clone(), rng.uniform().to_bits().into(), shared, model);
        // Replies matter most in the small positions, of which proofs mostly consist.
        let below = self.descend(node, rng, context)?;
        self.descend(below, rng, context).map(drop)
    }

    /// Records the node's samples, and returns the node after one move and one reply. The move is
    /// drawn with a weight of its proof number to the power 0.7.
    fn descend<'a, N: Node<'a, SIDES>>(
        &mut self,
        mut node: N,
        rng: &mut SplitMix,
        context: &mut Context<SIDES>,
    ) -> Option<N> {
        let model = context.model;
        let mut sample = SizeSample::guessed(&node.features_if_open()?, model);
        let cases = expand(&mut node, context);
        if sample.log_size > SOLVED_LOG_SIZE.start {
            let total =
                |cases: &Vec<OrNode>| cases.iter().map(|case| 1.0 + case.proof_number()).sum();
            let by_cases = cases.as_ref().map_or(f32::INFINITY, total);
            sample.correct(by_cases * UNSHARED[SIDES - 1]);
            let is_hopeless = sample.log_size >= HOPELESS;
            self.sizes.push(sample);
            if is_hopeless && rng.uniform() < 0.5 {
                return None;
            }
        }
        let cases = cases?;
        let weight = |case: &OrNode| case.proof_number().powf(0.7);
        let mut left = rng.uniform() * cases.iter().map(weight).sum::<f32>();
        let case = cases.iter().find(|case| {
            left -= weight(case);
            left < 0.0
        })?;
        if rng.uniform() < REPLY_SAMPLE_RATE {
            self.compare_replies(&node.after_attack(case.cell), model);
        }
        let explored = (rng.uniform() < EXPLORATION).then(|| 1 + (3.0 * rng.uniform()) as usize);
        let place = explored.filter(|&place| case.replies[place].status.proof_number.is_finite());
        let reply = case.replies[place.unwrap_or(0)].cell;
        Some(node.after_attack(case.cell).after_reply(reply))
    }

    fn solve<'a>(
        &mut self,
        node: impl Node<'a, SIDES>,
        seed: u64,
        shared: &SharedState,
        model: &Model<SIDES>,
    ) {
        let mut recorder = Recorder {
            model,
            rng: SplitMix(seed),
            seen: HashSet::new(),
            entered: Vec::new(),
            samples: &mut self.sizes,
        };
        let limits = Limits::nodes(MOST_NODES);
        let done = AtomicBool::new(false);
        let mut counter = NodeCounter::new(shared, &limits, &done);
        let mut context = Context::new(&mut counter, model);
        context.observer = Some(&mut recorder);
        prove(node, Role::Attacker, &mut context);
    }

    fn compare_replies<'a, N: Node<'a, SIDES>>(&mut self, node: &N, model: &Model<SIDES>) {
        let codes = node.codes();
        let weigh = |reply: Cell| {
            let mut after = node.clone();
            let changed = after.reply(reply);
            let log_size = if after.threat().is_some() {
                LOST
            } else if let Some(_cover) = after.attack_mut().repair(changed, N::QUICK_REPAIR) {
                0.0
            } else {
                model.log_size(&after.features()).max(1.0)
            };
            (codes_of(&codes, reply), log_size)
        };
        let candidates = node.urgent_replies().unwrap_or(node.free());
        if candidates.has_several() {
            self.replies.push(ReplySample {
                is_far: node.attack().is_far_from_pairing(),
                replies: candidates.iter().map(weigh).collect(),
            });
        }
    }
}

/// The OR node of every move that needs an answer, or `None` if one has no reply.
fn expand<'a, const SIDES: usize>(
    node: &mut impl Node<'a, SIDES>,
    context: &mut Context<SIDES>,
) -> Option<Vec<OrNode>> {
    let moves = match node.needs(context.counter.shared.game, &mut Deferred::default()) {
        Need::Hopeless => return None,
        Need::Nothing | Need::Cover(_) => return Some(Vec::new()),
        Need::Cases(moves) => moves,
    };
    let weighed = |cell| OrNode::new(cell, &node.after_attack(cell), context).0;
    let is_held = |case: OrNode| case.proof_number().is_finite().then_some(case);
    moves.iter().map(weighed).map(is_held).collect()
}

/// Seeded random numbers (SplitMix64). The solver depends on no crate, so it cannot use `rand`.
struct SplitMix(u64);

impl SplitMix {
    /// A number from 0 up to 1.
    fn uniform(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }
}

fn codes_of<const SIDES: usize>(codes: &[Codes; SIDES], cell: Cell) -> CellCodes<SIDES> {
    codes.each_ref().map(|side| side[cell.index()])
}

impl<const SIDES: usize> SizeSample<SIDES> {
    /// A sample that holds the model's own estimate.
    fn guessed(features: &Features<SIDES>, model: &Model<SIDES>) -> Self {
        let cells = features.cells.iter();
        SizeSample {
            counts: features.counts,
            cells: cells.map(|cell| codes_of(&features.codes, cell)).collect(),
            log_size: model.log_size(features).max(0.0),
        }
    }

    fn correct(&mut self, size: f32) {
        let most = HOPELESS.min(self.log_size + MOST_CORRECTION[SIDES - 1]);
        self.log_size = (1.0 + size).log2().min(most);
    }
}

/// Makes samples of the positions of a search, on their first visit.
struct Recorder<'a, const SIDES: usize> {
    model: &'a Model<SIDES>,
    rng: SplitMix,
    seen: HashSet<Key>,
    entered: Vec<Option<SizeSample<SIDES>>>,
    samples: &'a mut Vec<SizeSample<SIDES>>,
}

impl<const SIDES: usize> Observer<SIDES> for Recorder<'_, SIDES> {
    fn enter(&mut self, key: Key, features: Option<Features<SIDES>>) {
        let odds = |sample: &SizeSample<SIDES>| ((sample.log_size - KEPT_LOG_SIZE) / 2.0).exp2();
        let is_new = self.seen.insert(key);
        let sample = features.map(|features| SizeSample::guessed(&features, self.model));
        (self.entered).push(sample.filter(|sample| is_new && self.rng.uniform() < odds(sample)));
    }

    fn leave(&mut self, size: f32) {
        if let Some(mut sample) = self.entered.pop().flatten() {
            sample.correct(size);
            self.samples.push(sample);
        }
    }
}
