//! The top of a blocking proof and its likely size, without the work of proving it.

use super::attack::Attack;
use super::context::Context;
use super::full_rules::FullRules;
use super::maker_breaker::MakerBreaker;
use super::model::{FULL_RULES, MAKER_BREAKER};
use super::node::{Need, Node};
use super::or_node::OrNode;
use super::root::uses_full_rules;
use super::rows::RowIndex;
use crate::context::SharedState;
use crate::position::{Pair, Position, Role};
use crate::solver::Solver;
use kryziukai_rules::{Board, Cell, Game};

/// Below this number of nodes, a guess is as good as a sample.
const SMALL: f32 = 200.0;
/// A sample turns to the next reply if the last has cost this many times its guess.
const SETBACK: f32 = 4.0;
/// The replies tried for one move, and the work allowed for one dive. In a lost position, all
/// replies at all levels would be tried.
const MOST_REPLIES: usize = 3;
const NODES_A_DIVE: u64 = 20_000;

/// One level of a blocking proof.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The pairs to set aside first.
    pub pairs: Vec<Pair>,
    /// The moves that then need an answer. With none, the rest is evident.
    pub cases: Vec<Case>,
}

/// A move of the attacker.
#[derive(Clone, Debug)]
pub struct Case {
    /// The move.
    pub cell: Cell,
    /// The likely replies, the cheapest first, with the nodes that the proof should take after each.
    pub replies: Vec<(Cell, f32)>,
}

/// The first level of the proof for a blocked position with the attacker to move, unless blocking
/// plainly fails.
pub fn outline(game: Game, position: &Position) -> Option<Outline> {
    let mut pairs = Vec::new();
    let cases = with_node(
        &SharedState::scratch(game),
        position,
        |mut node, context| expand(&mut node, &mut pairs, context),
    )?;
    let listed = |case: &OrNode| {
        let replies = case
            .replies
            .map(|reply| (reply.cell, reply.status.proof_number));
        Case {
            cell: case.cell,
            replies: replies.into_iter().filter(|r| r.1.is_finite()).collect(),
        }
    };
    let cases = cases.iter().map(listed).collect();
    Some(Outline { pairs, cases })
}

impl Solver {
    /// How many of the mover's tries the search for a defence has answered, and of how many.
    pub fn progress(&self, board: &Board) -> (usize, usize) {
        let (shared, position) = (&self.shared, Position::new(board, Role::Attacker));
        let cases = if uses_full_rules(shared.game, &position) {
            full_rules_cases(shared, &position)
        } else {
            with_node(shared, &position, |mut node, context| {
                expand(&mut node, &mut Vec::new(), context)
            })
        };
        let cases = cases.unwrap_or_default();
        let answered = cases.iter().filter(|case| case.proof_number() == 0.0);
        (answered.count(), cases.len())
    }
}

fn full_rules_cases(shared: &SharedState, position: &Position) -> Option<Vec<OrNode>> {
    let [attack, defence] = [&position.own, &position.other].map(|l| RowIndex::new(shared.game, l));
    let mut node = FullRules::new(attack.as_deref()?, defence.as_deref()?);
    shared.uncounted(|counter| {
        expand(
            &mut node,
            &mut Vec::new(),
            &mut Context::new(counter, &FULL_RULES),
        )
    })
}

/// The nodes in the proof of a blocked position with the attacker to move, as a tree in which
/// nothing is shared. It is infinite if blocking seems to fail.
///
/// Each of the `dives` follows one line of play, and takes the guesses beside that line to be as
/// wrong as those on it (Knuth, "Estimating the Efficiency of Backtrack Programs", 1975).
pub fn estimate(game: Game, position: &Position, dives: u32, seed: u64) -> f32 {
    let size = with_node(&SharedState::scratch(game), position, |node, context| {
        let most = NODES_A_DIVE * (u64::from(dives) + 8);
        Some(sample(node, dives, most, &mut SplitMix(seed), context))
    });
    size.unwrap_or(f32::INFINITY)
}

/// Seeded random numbers (SplitMix64).
pub(super) struct SplitMix(pub u64);

impl SplitMix {
    /// A number from 0 up to 1.
    pub fn uniform(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }
}

/// Does some work on the node of a position, unless the attacker wins there at once.
fn with_node<T>(
    shared: &SharedState,
    position: &Position,
    work: impl FnOnce(MakerBreaker, &mut Context<1>) -> Option<T>,
) -> Option<T> {
    let row_index = RowIndex::new(shared.game, position.attacker_lines())?;
    let node = MakerBreaker(Attack::new(&row_index));
    shared.uncounted(|counter| work(node, &mut Context::new(counter, &MAKER_BREAKER)))
}

/// Sets pairs aside, and weighs every move that then needs an answer.
pub(super) fn expand<'a, const SIDES: usize>(
    node: &mut impl Node<'a, SIDES>,
    pairs: &mut Vec<Pair>,
    context: &mut Context<SIDES>,
) -> Option<Vec<OrNode>> {
    let moves = match node.needs(context.counter.shared.game, pairs) {
        Need::Hopeless => return None,
        Need::Nothing => return Some(Vec::new()),
        Need::Cases(moves) => moves,
    };
    let weighed = |cell| OrNode::new(cell, &node.after_attack(cell), context).0;
    let is_held = |case: OrNode| case.proof_number().is_finite().then_some(case);
    moves.iter().map(weighed).map(is_held).collect()
}

/// The dives are spread over the cases in proportion to their guessed numbers.
fn sample(
    mut node: MakerBreaker,
    dives: u32,
    most_nodes: u64,
    rng: &mut SplitMix,
    context: &mut Context<1>,
) -> f32 {
    let Some(cases) = expand(&mut node, &mut Vec::new(), context) else {
        return f32::INFINITY;
    };
    let guessed: f32 = cases.iter().map(OrNode::proof_number).sum();
    let own = cases
        .iter()
        .filter(|case| case.proof_number() > 0.0)
        .count() as f32
        + 1.0;
    if guessed < SMALL || dives == 0 {
        return own + guessed;
    }
    let (mut mark, mut errors) = (rng.uniform(), 0.0);
    for case in &cases {
        let next = mark + case.proof_number() / guessed * dives as f32;
        let share = next as u32 - mark as u32;
        mark = next;
        let mut least = f32::INFINITY;
        for reply in &case.replies[..MOST_REPLIES] {
            if share > 0
                && reply.status.proof_number * SETBACK < least
                && context.counter.nodes < most_nodes
            {
                least = least.min(sample(
                    node.after_attack(case.cell).after_reply(reply.cell),
                    share,
                    most_nodes,
                    rng,
                    context,
                ));
            }
        }
        if share > 0 {
            errors += share as f32 * least / case.proof_number();
        }
        if errors.is_infinite() {
            break;
        }
    }
    own + guessed * errors / dives as f32
}
