//! The rules of inference, one for each kind of step.

use crate::bytes::{EVIDENT, StepBytes};
use crate::claim::{Claim, Goal};
use crate::flaw::{Flaw, require};
use crate::short_lines::ShortLines;
use crate::shortcut::Shortcut;
use crate::{Certificate, Value};
use kryziukai_rules::{CellSet, Symmetry};
use std::cell::LazyCell;
use std::collections::BTreeMap;

impl Certificate {
    /// Checks that the steps prove the claim.
    pub fn verify(&self) -> Result<(), Flaw> {
        self.verify_top(no_parts)
    }

    /// Checks the top of a proof in parts, and hands each part that it rests on to `open`, once.
    /// The value is proved only when the claims of all those parts are proved too.
    pub fn verify_top<E: From<Flaw>>(
        &self,
        mut open: impl FnMut(u64, Claim) -> Result<(), E>,
    ) -> Result<(), E> {
        let goals = match self.value {
            Value::Win => [Some(Goal::Win), None],
            Value::Draw => [Some(Goal::AvoidLoss); 2],
            Value::Loss => [None, Some(Goal::Win)],
        };
        let mut verifier = Verifier::new(&self.steps, &mut open);
        let provers = [self.board.to_move(), !self.board.to_move()];
        for ((prover, goal), root) in provers.into_iter().zip(goals).zip(self.roots) {
            if let Some(goal) = goal {
                verifier.verify(root, Claim::new(&self.board, prover, goal))?;
            }
        }
        Ok(())
    }
}

impl Claim {
    /// Checks that the steps, from the link `root` on, prove the claim with no further parts.
    pub fn verify(&self, steps: &[u8], root: u64) -> Result<(), Flaw> {
        self.verify_top(steps, root, no_parts)
    }

    /// The same for a part that may have parts of its own: see [`Certificate::verify_top`].
    pub fn verify_top<E: From<Flaw>>(
        &self,
        steps: &[u8],
        root: u64,
        mut open: impl FnMut(u64, Claim) -> Result<(), E>,
    ) -> Result<(), E> {
        Verifier::new(steps, &mut open).verify(root, self.clone())
    }

    /// Checks that the opponent is to move, and that only these moves need an answer. The claim
    /// then follows from [`Claim::after`] each of them.
    pub fn verify_cases(&self, listed: CellSet) -> Result<(), Flaw> {
        require(!self.is_lost(), Flaw::Lost)?;
        require(
            !self.my_turn && self.cells().covers(listed),
            Flaw::Misplaced,
        )?;
        unlisted(self, listed)
    }
}

/// In a whole certificate, `R` is no step.
fn no_parts(_: u64, _: Claim) -> Result<(), Flaw> {
    Err(Flaw::Malformed)
}

type Open<'a, E> = &'a mut dyn FnMut(u64, Claim) -> Result<(), E>;

struct Verifier<'a, E> {
    steps: &'a [u8],
    open: Open<'a, E>,
    /// The whole claim for which each list of cases has been verified.
    branched: BTreeMap<u64, Box<Claim>>,
    /// The whole claim for which each part has been opened.
    opened: BTreeMap<u64, Claim>,
}

impl<'a, E: From<Flaw>> Verifier<'a, E> {
    fn new(steps: &'a [u8], open: Open<'a, E>) -> Self {
        Verifier {
            steps,
            open,
            branched: BTreeMap::new(),
            opened: BTreeMap::new(),
        }
    }

    fn verify(&mut self, mut link: u64, mut claim: Claim) -> Result<(), E> {
        loop {
            require(!claim.is_lost(), Flaw::Lost)?;
            if claim.is_won() {
                return Ok(());
            } else if link == EVIDENT {
                return Ok(evident(&claim)?);
            }
            let mut step = StepBytes::at(self.steps, link)?;
            match (step.byte()?, claim.my_turn, claim.goal) {
                (b'M', true, _) => claim = claim.after(step.cell()?),
                (b'C', false, _) => return self.cases(step, claim),
                (b'P', _, Goal::AvoidLoss) => claim.set_aside(&step.pairs()?),
                (b'Y', _, Goal::AvoidLoss) => claim.set_aside(&step.cycle()?),
                (b'B', _, Goal::AvoidLoss) => claim.block(),
                (b'R', ..) => return self.part(step.number()?, claim),
                (b'M' | b'C' | b'P' | b'Y' | b'B', ..) => return Err(Flaw::Misplaced.into()),
                _ => return Err(Flaw::Malformed.into()),
            }
            link = step.link()?;
        }
    }

    fn cases(&mut self, mut step: StepBytes, claim: Claim) -> Result<(), E> {
        if let Some(verified) = self.branched.get(&step.offset) {
            return Ok(require(**verified == claim, Flaw::Misplaced)?);
        }
        let count = step.byte()?;
        let mut shortcut = Shortcut::new(self.steps, &claim);
        let on_lines = claim.cells();
        let mut listed = CellSet::EMPTY;
        for _ in 0..count {
            let cell = step.cell()?;
            require(on_lines.contains(cell), Flaw::Misplaced)?;
            let link = step.link()?;
            if !shortcut.as_mut().is_some_and(|s| s.accepts(cell, link)) {
                self.verify(link, claim.after(cell))?;
            }
            listed |= CellSet::of(cell);
        }
        unlisted(&claim, listed)?;
        self.branched.insert(step.offset, Box::new(claim));
        Ok(())
    }

    fn part(&mut self, number: u64, claim: Claim) -> Result<(), E> {
        if let Some(opened) = self.opened.get(&number) {
            return Ok(require(*opened == claim, Flaw::Misplaced)?);
        }
        self.opened.insert(number, claim.clone());
        (self.open)(number, claim)
    }
}

fn evident(claim: &Claim) -> Result<(), Flaw> {
    if claim.goal == Goal::AvoidLoss && claim.potential_is_low() {
        Ok(())
    } else if claim.my_turn {
        let short = ShortLines::new(claim.mine(), claim.theirs());
        require(short.win_at_once_after(CellSet::EMPTY), Flaw::Unfinished)
    } else {
        unlisted(claim, CellSet::EMPTY)
    }
}

/// Every other move must mirror a listed one, be dominated by such a one, or lose at once.
/// A move on no line is no better than any move on a line.
fn unlisted(claim: &Claim, listed: CellSet) -> Result<(), Flaw> {
    let can_be_reached = claim.goal == Goal::AvoidLoss || claim.mine().next().is_some();
    require(can_be_reached, Flaw::Unfinished)?;
    let short = ShortLines::new(claim.mine(), claim.theirs());
    let loses_at_once = |cell| short.win_at_once_after(CellSet::of(cell));
    let mut open = claim.cells() - listed;
    // The moves on no short line all leave those lines as they are, so one test serves them all.
    let quiet = open - short.cells();
    if quiet.first().is_some_and(loses_at_once) {
        open -= quiet;
    }
    let answered = LazyCell::new(|| {
        let but_identity = Symmetry::all(claim.game).skip(1);
        let symmetries = but_identity.filter(|&s| claim.is_fixed_by(s));
        symmetries.fold(listed, |all, symmetry| all | symmetry.cells(listed))
    });
    for cell in open.iter() {
        // A cell is among its own dominators.
        let is_covered = loses_at_once(cell) || claim.dominators(cell).meets(*answered);
        require(is_covered, Flaw::Unanswered(cell))?;
    }
    Ok(())
}
