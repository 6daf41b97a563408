//! The top of a blocking proof and its likely size, without the work of proving it.

use super::case::OpenCase;
use super::duel::Duel;
use super::grid::Grid;
use super::ground::Ground;
use super::guide::{BLOCKING, DUEL};
use super::node::{Need, Node};
use super::tools::Tools;
use crate::limits::Limits;
use crate::position::{Pair, Position, Role};
use crate::shared::{Meter, Shared};
use crate::solver::Solver;
use crate::specialist::is_duel;
use kryziukai_rules::{Board, Cell, Game};
use std::sync::atomic::AtomicBool;

/// Below this many nodes, a guess is as good as a sample.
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
    let cases = with_node(&Shared::scratch(game), position, |mut node, tools| {
        expand(&mut node, &mut pairs, tools)
    })?;
    let listed = |case: &OpenCase| {
        let replies = case.replies.map(|(cell, prospect)| (cell, prospect.cost));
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
        let cases = if is_duel(shared.game, &position) {
            duel_cases(shared, &position)
        } else {
            with_node(shared, &position, |mut node, tools| {
                expand(&mut node, &mut Vec::new(), tools)
            })
        };
        let cases = cases.unwrap_or_default();
        let answered = cases.iter().filter(|case| case.cost() == 0.0);
        (answered.count(), cases.len())
    }
}

fn duel_cases(shared: &Shared, position: &Position) -> Option<Vec<OpenCase>> {
    let [attack, defence] = [&position.own, &position.other].map(|l| Grid::new(shared.game, l));
    let (limits, done) = (Limits::default(), AtomicBool::new(false));
    let mut meter = Meter::new(shared, &limits, &done).uncounted();
    let mut duel = Duel::new(attack.as_deref()?, defence.as_deref()?);
    expand(
        &mut duel,
        &mut Vec::new(),
        &mut Tools::new(&mut meter, &DUEL),
    )
}

/// The nodes in the proof of a blocked position with the attacker to move, as a tree in which
/// nothing is shared. It is infinite if blocking seems to fail.
///
/// Each of the `dives` follows one line of play, and takes the guesses beside that line to be as
/// wrong as those on it (Knuth, "Estimating the Efficiency of Backtrack Programs", 1975).
pub fn estimate(game: Game, position: &Position, dives: u32, seed: u64) -> f32 {
    let size = with_node(&Shared::scratch(game), position, |node, tools| {
        let most = NODES_A_DIVE * (u64::from(dives) + 8);
        Some(sample(node, dives, most, &mut Dice(seed), tools))
    });
    size.unwrap_or(f32::INFINITY)
}

/// Seeded random numbers (SplitMix64).
pub(super) struct Dice(pub u64);

impl Dice {
    /// A number from 0 up to 1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }
}

/// Does some work on the node of a position, unless the attacker wins there at once.
fn with_node<T>(
    shared: &Shared,
    position: &Position,
    work: impl FnOnce(Node, &mut Tools<1>) -> Option<T>,
) -> Option<T> {
    let (limits, done) = (Limits::default(), AtomicBool::new(false));
    let grid = Grid::new(shared.game, position.attacker_lines())?;
    let mut meter = Meter::new(shared, &limits, &done).uncounted();
    work(Node::new(&grid), &mut Tools::new(&mut meter, &BLOCKING))
}

/// Sets pairs aside, and weighs every move that then needs an answer.
pub(super) fn expand<'a, const SIDES: usize>(
    ground: &mut impl Ground<'a, SIDES>,
    pairs: &mut Vec<Pair>,
    tools: &mut Tools<SIDES>,
) -> Option<Vec<OpenCase>> {
    let moves = match ground.needs(tools.meter.shared.game, pairs) {
        Need::Hopeless => return None,
        Need::Nothing => return Some(Vec::new()),
        Need::Cases(moves) => moves,
    };
    let weighed = |cell| OpenCase::weigh(cell, &ground.attacked(cell), tools).0;
    let is_held = |case: OpenCase| case.cost().is_finite().then_some(case);
    moves.iter().map(weighed).map(is_held).collect()
}

/// The dives are spread over the cases in proportion to their guessed costs.
fn sample(
    mut node: Node,
    dives: u32,
    most_nodes: u64,
    dice: &mut Dice,
    tools: &mut Tools<1>,
) -> f32 {
    let Some(cases) = expand(&mut node, &mut Vec::new(), tools) else {
        return f32::INFINITY;
    };
    let guessed: f32 = cases.iter().map(OpenCase::cost).sum();
    let own = cases.iter().filter(|case| case.cost() > 0.0).count() as f32 + 1.0;
    if guessed < SMALL || dives == 0 {
        return own + guessed;
    }
    let (mut mark, mut errors) = (dice.roll(), 0.0);
    for case in &cases {
        let next = mark + case.cost() / guessed * dives as f32;
        let share = next as u32 - mark as u32;
        mark = next;
        let mut least = f32::INFINITY;
        for &(reply, guess) in &case.replies[..MOST_REPLIES] {
            if share > 0 && guess.cost * SETBACK < least && tools.meter.nodes < most_nodes {
                least = least.min(sample(
                    node.attacked(case.cell).defended(reply),
                    share,
                    most_nodes,
                    dice,
                    tools,
                ));
            }
        }
        if share > 0 {
            errors += share as f32 * least / case.cost();
        }
        if errors.is_infinite() {
            break;
        }
    }
    own + guessed * errors / dives as f32
}
