//! Playing by a proof.
//!
//! A proof skips mirrored and dominated moves, and ignores spare stones. So a strategy plays in an
//! imagined position, which follows the proof exactly and is never better than the real one, and
//! keeps a map from real cells to imagined ones. When the opponent takes a dominated cell, the
//! strategy imagines that it took the better one, and the two cells exchange names.

use crate::constants::LEAF_BUDGET;
use crate::cycle::Cycle;
use crate::leaf::Leaf;
use crate::limits::Limits;
use crate::position::{Pair, Position, Role};
use crate::potential;
use crate::step::{Link, PASS, Step};
use crate::threats::Threats;
use kryziukai_rules::{Cell, CellSet, Game, Symmetry};
use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

/// A place in a proof, from which its prover can play to the end of the game.
#[derive(Clone)]
pub struct Strategy {
    game: Game,
    role: Role,
    proof: Arc<Cow<'static, [u8]>>,
    link: Link,
    imagined: Position,
    /// For each imagined cell, the real one.
    real: [Cell; Cell::SLOTS],
    /// The pairs and cycles set aside, as real cells. If two share a cell, the earlier one counts.
    aside: Vec<Aside>,
    /// The work on a leaf of the book that the limits cut short.
    unfinished: Option<Arc<Leaf>>,
    /// Its leaves take a few milliseconds at most, and are proved even if the time is up.
    pub(crate) is_quick: bool,
}

#[derive(Clone)]
enum Aside {
    Pair(Pair),
    Cycle(Cycle),
}

/// What a strategy asks of its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Any move will do.
    Any,
    /// This cell is to be taken. If it is not free, any move will do.
    Take(Cell),
}

impl Advice {
    /// The moves among the `free` cells that follow the advice.
    pub fn among(self, free: CellSet) -> CellSet {
        match self {
            Advice::Take(cell) if free.contains(cell) => CellSet::of(cell),
            _ => free,
        }
    }
}

impl Strategy {
    /// The strategy of the side that `proof` shows, from `link` on, to succeed in `role`.
    pub fn new(
        game: Game,
        position: Position,
        role: Role,
        proof: Cow<'static, [u8]>,
        link: Link,
    ) -> Strategy {
        Strategy {
            game,
            role,
            proof: Arc::new(proof),
            link,
            imagined: position,
            real: std::array::from_fn(Cell::from_index),
            aside: Vec::new(),
            unfinished: None,
            is_quick: false,
        }
    }

    /// The same strategy for the board with its rows and columns exchanged.
    pub(crate) fn transposed(self) -> Strategy {
        let flip = |cell: Cell| Cell::new(cell.row(), cell.column()).unwrap_or(cell);
        let real = self.real.map(flip);
        Strategy { real, ..self }
    }

    /// The same strategy, which keeps to the limits even at a leaf that would be quick to prove.
    pub fn keeping_to_limits(mut self) -> Strategy {
        self.is_quick = false;
        self
    }

    /// Whether the strategy wins, or only avoids a loss.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The memory that it takes, with its share of the proof.
    pub fn bytes(&self) -> usize {
        let unfinished = self.unfinished.as_ref().map_or(0, |leaf| leaf.bytes());
        size_of::<Strategy>() + unfinished + self.proof.len() / Arc::strong_count(&self.proof)
    }

    /// Goes on by the opponent's move, unless none was made, and by the reply that it advises.
    ///
    /// This fails only if the limits do not let it prove again a leaf of the book. The
    /// work is kept, and goes on when it is asked again about the same move.
    pub fn advise(&mut self, played: Option<Cell>, limits: &Limits) -> Option<Advice> {
        if self.imagined.role != self.role {
            let Some(played) = played else {
                return Some(Advice::Any);
            };
            let step = self.next_move(limits)?;
            if let Some(answer) = self.answer_aside(played) {
                return Some(Advice::Take(answer));
            }
            let cell = Cell::from_index(self.real.iter().position(|&real| real == played)?);
            if self.role == Role::Defender && !self.imagined.cells().contains(cell) {
                return Some(Advice::Any);
            }
            self.imagine(cell, &step)?;
        }
        let cell = match self.next_move(limits)? {
            Step::Move(cell, next) => {
                self.link = next;
                cell
            }
            _ => evident_move(&self.imagined),
        };
        let matters = self.imagined.cells().contains(cell);
        self.imagined = self.imagined.after(cell);
        Some(if matters {
            Advice::Take(self.real[cell.index()])
        } else {
            Advice::Any
        })
    }

    /// The most moves that an attacker still needs, if its proof has no leaf of the book.
    pub fn moves_to_win(&self) -> Option<u8> {
        longest(&self.proof, self.link, &mut HashMap::new())
    }

    /// The answer to a move in a pair or a cycle that has been set aside.
    fn answer_aside(&mut self, played: Cell) -> Option<Cell> {
        for (place, aside) in self.aside.iter().enumerate() {
            match aside {
                &Aside::Pair([a, b] | [b, a]) if a == played => return Some(b),
                Aside::Cycle(cycle) => {
                    if let Some((answer, pairs)) = cycle.answer(played) {
                        (self.aside).splice(place..=place, pairs.into_iter().map(Aside::Pair));
                        return Some(answer);
                    }
                }
                Aside::Pair(_) => {}
            }
        }
        None
    }

    /// Carries out the steps that are no move, and returns the first that is.
    fn next_move(&mut self, limits: &Limits) -> Option<Step> {
        loop {
            self.link = match Step::read(&self.proof, self.link)? {
                Step::Leaf | Step::Dropped => self.prove_again(limits)?,
                Step::Block(next) => {
                    self.imagined = self.imagined.clone().blocked();
                    next
                }
                Step::Pairs(pairs, next) => {
                    let lines = self.imagined.attacker_lines();
                    let serves =
                        |pair: &&Pair| lines.iter().any(|l| l.covers(CellSet::from_iter(**pair)));
                    let real = |pair: &Pair| pair.map(|cell| self.real[cell.index()]);
                    (self.aside).extend(pairs.iter().filter(serves).map(real).map(Aside::Pair));
                    self.imagined.pair_off(&pairs);
                    next
                }
                Step::Cycle(mut cycle, next) => {
                    self.imagined.set_aside(cycle.sets());
                    for cell in cycle.pairs.iter_mut().flatten().chain([&mut cycle.start]) {
                        *cell = self.real[cell.index()];
                    }
                    self.aside.push(Aside::Cycle(cycle));
                    next
                }
                Step::HardCases(hard) => {
                    return Some(Step::Cases(self.imagined.with_leaves(self.game, &hard)));
                }
                step => return Some(step),
            };
        }
    }

    /// Works on the leaf that the strategy has come to. A limit on nodes does not cut it short.
    fn prove_again(&mut self, limits: &Limits) -> Option<Link> {
        let mut limits = Limits {
            nodes: None,
            ..limits.clone()
        };
        if self.is_quick {
            limits = Limits::default();
        } else if limits.reached(0) {
            return None;
        }
        let begun = self.unfinished.take().and_then(Arc::into_inner);
        let leaf = begun.unwrap_or_else(|| Leaf::new(self.game));
        limits.nodes = Some(leaf.nodes() + LEAF_BUDGET);
        let Ok((proof, link)) = leaf.prove(&self.imagined, self.role, &limits) else {
            self.unfinished = Some(Arc::new(leaf));
            return None;
        };
        self.proof = Arc::new(proof.into());
        Some(link)
    }

    /// Makes the opponent's move in the imagined position, or the case of `step` that stands for it.
    fn imagine(&mut self, cell: Cell, step: &Step) -> Option<()> {
        let after = self.imagined.after(cell);
        let is_decided = || {
            Threats::of(&after.own)
                .decisive(Threats::of(&after.other))
                .is_some()
        };
        let cases = match step {
            Step::Cases(cases) if !is_decided() => cases,
            _ => {
                self.imagined = after;
                self.link = Link::EVIDENT;
                return Some(());
            }
        };
        let betters = self.imagined.dominators(CellSet::of(cell))[cell.index()];
        let symmetries = Symmetry::all(self.game).filter(|&s| self.imagined.is_fixed_by(s));
        let (symmetry, &(case, next)) = symmetries
            .flat_map(|symmetry| cases.iter().map(move |case| (symmetry, case)))
            .find(|(symmetry, case)| betters.contains(symmetry.cell(case.0)))?;
        self.real.swap(cell.index(), symmetry.cell(case).index());
        let real = self.real;
        for cell in self.game.cells().iter() {
            self.real[cell.index()] = real[symmetry.cell(cell).index()];
        }
        self.imagined = self.imagined.after(case);
        self.link = next;
        Some(())
    }
}

/// The move behind [`Step::Evident`].
fn evident_move(position: &Position) -> Cell {
    let decisive = Threats::of(&position.own).decisive(Threats::of(&position.other));
    decisive
        .or_else(|| potential::heaviest(&position.other))
        .unwrap_or(PASS)
}

fn longest(proof: &[u8], link: Link, known: &mut HashMap<Link, u8>) -> Option<u8> {
    /// A fork, and the move that completes a line.
    const EVIDENT_MOVES: u8 = 2;
    if let Some(&moves) = known.get(&link) {
        return Some(moves);
    }
    let moves = match Step::read(proof, link)? {
        Step::Evident => EVIDENT_MOVES,
        Step::Move(_, next) => 1 + longest(proof, next, known)?,
        Step::Cases(cases) => cases.iter().try_fold(EVIDENT_MOVES, |most, case| {
            Some(most.max(longest(proof, case.1, known)?))
        })?,
        _ => return None,
    };
    known.insert(link, moves);
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second cycle stops its lines without the cell 0, which is the start of the first.
    #[test]
    fn a_cell_that_two_cycles_share_belongs_to_the_first() {
        let cell = Cell::from_index;
        let lines = [&[0, 1][..], &[1, 2, 3], &[0, 3, 4], &[5, 6], &[6, 7, 8]];
        let lines = lines.map(|line| line.iter().copied().map(cell).collect());
        let position = Position::among(lines.into_iter(), [CellSet::EMPTY; 2], Role::Attacker);
        let mut steps = vec![0; Link::RESERVED];
        let mut link = Link::EVIDENT;
        for (start, pairs) in [(5, [[6, 7], [8, 0]]), (0, [[1, 2], [3, 4]])] {
            let start = cell(start);
            let pairs = pairs.map(|pair| pair.map(cell)).to_vec();
            link = Step::Cycle(Cycle { start, pairs }, link).write(&mut steps, 0);
        }
        let game = Game::new(10, 3, 3).unwrap();
        let mut strategy = Strategy::new(game, position, Role::Defender, steps.into(), link);
        for (played, answer) in [(5, 6), (0, 1), (4, 3)] {
            let advice = strategy.advise(Some(cell(played)), &Limits::default());
            assert_eq!(advice, Some(Advice::Take(cell(answer))));
        }
    }
}
