//! Re-cuts a chapter from itself: what has passed stays, and each faulty leaf is worked on.
//!
//! Where the defender only blocks, a leaf is deepened by the solver's guesses alone, down to
//! positions that look well within the budget. The next inspection finds those that are not. So no
//! proof is ever larger than one leaf. Under the full rules, a leaf is solved and its proof is cut.

use super::journal::{Journal, Trial};
use super::manuscript::{Manuscript, PositionId, start};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Cell, Game};
use kryziukai_solver::book::Editor;
use kryziukai_solver::{Case, Link, Log, Position, Role, Solver, Step, estimate, outline};
use std::collections::HashMap;

/// A position becomes a leaf if its guess is this share of the budget or less.
const LEAF_SHARE: f32 = 0.2;
/// Before a position is deepened, so many replies that lead to it or its rivals are sampled,
const RIVALS: usize = 4;
/// unless they are guessed to cost this many times as much as the best.
const RIVAL_RANGE: f32 = 3.0;
/// A sample has a dive for so many nodes of the guess. Too few dives are worse than none.
const NODES_A_DIVE: f32 = 50_000.0;
const DIVES: std::ops::RangeInclusive<u32> = 8..=400;
/// The nodes for a leaf under the full rules, after which only blocking is tried.
pub const SOLVER_NODES: u64 = 2_000_000;
pub const TABLE_BYTES: usize = 1 << 30;

/// The chapter without the leaves that the journal finds fault with, or `None` if it cannot be mended.
pub fn revise(old: &Manuscript, budget: u64, journal: &Journal) -> Option<Manuscript> {
    // The second pass leaves out the steps of replies that the first has tried and given up.
    let once = |old: &Manuscript, journal| {
        let mut reviser = Reviser {
            old,
            budget,
            journal,
            new: Manuscript::blank(old.game, old.winner),
            settled: HashMap::new(),
            moves: HashMap::new(),
        };
        reviser.new.root = reviser.copy(old.root, &start(old.game))?;
        Some(reviser.new)
    };
    once(&once(old, journal)?, &Journal::default())
}

struct Reviser<'a> {
    old: &'a Manuscript,
    new: Manuscript,
    budget: u64,
    journal: &'a Journal,
    /// Each position's proof in the new chapter, or `None` if it was given up.
    settled: HashMap<PositionId, Option<Link>>,
    /// One Move step serves all positions that have the same reply and sequel.
    moves: HashMap<(Cell, Link), Link>,
}

impl Reviser<'_> {
    fn copy(&mut self, link: Link, position: &Position) -> Option<Link> {
        self.once(position, |this, trial| {
            match (Step::read(&this.old.steps, link), trial) {
                (Step::Omitted, Some(Trial::Refuted)) => None,
                (Step::Omitted, Some(Trial::TooHard)) => this.deepen(position),
                (mut step, _) => {
                    let sequels = step.sequels(position);
                    let copies: Vec<_> = (sequels.iter())
                        .map(|(next, after)| this.copy(*next, after))
                        .collect();
                    if copies.contains(&None) {
                        // The other cases are settled, and a new plan will take them as they are.
                        return position.awaits_cases().then(|| this.plan(position))?;
                    }
                    (step.links().into_iter().zip(copies.into_iter().flatten()))
                        .for_each(|(link, copy)| *link = copy);
                    Some(this.write(step))
                }
            }
        })
    }

    /// Works on a position unless it is settled. The work is told how the position fared as a leaf.
    fn once(
        &mut self,
        position: &Position,
        work: impl FnOnce(&mut Self, Option<Trial>) -> Option<Link>,
    ) -> Option<Link> {
        let id = PositionId::of(position);
        if let Some(&settled) = self.settled.get(&id) {
            return settled;
        }
        let link = work(self, self.journal.get(id));
        self.settled.insert(id, link);
        link
    }

    fn deepen(&mut self, position: &Position) -> Option<Link> {
        if position.awaits_cases() {
            return self.plan(position);
        }
        let (game, winner) = (self.old.game, self.old.winner);
        let blocked = position.clone().blocked();
        let can_plan = winner == Role::Defender && blocked.awaits_cases();
        if can_plan && is_large(game, &blocked) {
            let link = self.plan(&blocked)?;
            return Some(self.write(Step::Block(link)));
        }
        let editor = Editor::within(game, winner, self.budget);
        solve_and_cut(game, winner, position, editor, &mut self.new.steps)
    }

    /// A level of cases, each with a reply that leads to a leaf or to a further level.
    fn plan(&mut self, position: &Position) -> Option<Link> {
        let mut top = outline(self.old.game, position)?;
        let mut position = position.clone();
        position.pair_off(&top.pairs);
        // The hardest come first, so that the easier ones can transpose into them.
        (top.cases).sort_by(|a, b| b.replies[0].1.total_cmp(&a.replies[0].1));
        let answer =
            |case: &Case| Some((case.cell, self.answer(&position.after(case.cell), case)?));
        let cases: Vec<_> = top.cases.iter().map(answer).collect::<Option<_>>()?;
        let mut link = Link::EVIDENT;
        if !cases.is_empty() {
            link = self.write(Step::Cases(cases));
        }
        if !top.pairs.is_empty() {
            link = self.write(Step::Pairs(top.pairs, link));
        }
        Some(link)
    }

    fn answer(&mut self, attacked: &Position, case: &Case) -> Option<Link> {
        if let Some(&Some(settled)) = self.settled.get(&PositionId::of(attacked)) {
            return Some(settled);
        }
        let sequel = |&(cell, guess): &(Cell, f32)| (cell, attacked.after(cell), guess);
        let mut replies: Vec<_> = case.replies.iter().map(sequel).collect();
        for (cell, after, _) in &replies {
            if let Some(&Some(settled)) = self.settled.get(&PositionId::of(after)) {
                return Some(self.write(Step::Move(*cell, settled)));
            }
        }
        let (least, leaf_size) = (replies[0].2, self.budget as f32 * LEAF_SHARE);
        if least > leaf_size && replies.len() > 1 {
            let rivals = (replies.iter().take(RIVALS))
                .take_while(|reply| reply.2 < least * RIVAL_RANGE)
                .count();
            let dives = (least / NODES_A_DIVE) as u32;
            let dives = if dives < *DIVES.start() {
                0
            } else {
                dives.min(*DIVES.end())
            };
            for (_, after, guess) in &mut replies[..rivals] {
                *guess = estimate(self.old.game, after, dives, 0);
            }
            replies[..rivals].sort_by(|a, b| a.2.total_cmp(&b.2));
        }
        replies.into_iter().find_map(|(cell, after, guess)| {
            let link = self.once(&after, |this, trial| match trial {
                Some(Trial::Refuted) => None,
                Some(Trial::Checked(_)) => Some(Link::OMITTED),
                None if guess <= leaf_size => Some(Link::OMITTED),
                _ => this.plan(&after),
            })?;
            Some(self.write(Step::Move(cell, link)))
        })
    }

    fn write(&mut self, step: Step) -> Link {
        let mut write = || step.write(&mut self.new.steps, 0);
        match step {
            Step::Move(cell, next) => *self.moves.entry((cell, next)).or_insert_with(write),
            _ => write(),
        }
    }
}

/// Proves that `winner` gets its way, and appends the top of that proof to `steps`.
pub fn solve_and_cut(
    game: Game,
    winner: Role,
    position: &Position,
    mut editor: Editor,
    steps: &mut Vec<u8>,
) -> Option<Link> {
    let solver = Solver::new(game, TABLE_BYTES, 1, Log::new(None));
    let decision = solver.decide(position, &Limits::nodes(SOLVER_NODES));
    let root = decision.filter(|decision| decision.winner == winner)?.link;
    let log = solver.log();
    Some(editor.cut_onto(steps, log.bytes(), root, position.clone()))
}

/// The sampled size of a blocking proof, as a tree.
pub fn sampled_size(game: Game, blocked: &Position) -> f32 {
    estimate(game, blocked, 32, 0)
}

/// Whether blocking seems to hold, by a proof that is cheaper to plan than to solve and cut.
fn is_large(game: Game, blocked: &Position) -> bool {
    const LARGE: f32 = 100_000.0;
    game.k() >= 5 && (LARGE..f32::INFINITY).contains(&sampled_size(game, blocked))
}
