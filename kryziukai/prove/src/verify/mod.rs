//! Verifies a chapter of the book.
//!
//! The walk gives the checker one level of the chapter at a time, and gets back what each case has
//! to prove. At a leaf, the solver proves the position just as the engine would in play, and the
//! checker verifies that proof too. So no more than one leaf's proof is ever held in memory.
//!
//! Each leaf belongs to one [`Share`], by its hash. Threads and jobs all walk the whole chapter,
//! which is quick, and each proves the leaves of its own share.

mod fingerprint;
mod leaf;
mod share;

pub use fingerprint::solver_fingerprint;
pub use leaf::{ProofSize, check_leaf};
pub use share::Share;

use crate::certificate::draft::top_steps;
use crate::plan::{Level, Question};
use crate::progress::with_progress;
use anyhow::{Context, bail};
use indicatif::HumanCount;
use kryziukai_checker::{Certificate, Flaw, Goal, Leg, Obligation};
use kryziukai_rules::{Board, Mark};
use kryziukai_solver::book::Chapter;
use kryziukai_solver::{Link, Role, Step, Value};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// A thread remembers the claims that took at least this many nodes, and at most this many claims.
/// Each takes about a kilobyte.
const MIN_REMEMBERED_NODES: u64 = 100;
const MAX_REMEMBERED: usize = 50_000;

/// The question that a chapter answers: x wins, or o holds.
pub fn first_question(board: &Board, winner: Role) -> Question {
    match winner {
        Role::Attacker => Question::new(board, Mark::X, Goal::Win),
        Role::Defender => Question::new(board, Mark::O, Goal::AvoidLoss),
    }
}

/// Checks that the chapter proves its game's value, and that the leaves of `share` fit its time tier.
pub fn verify(chapter: Chapter, share: Share, threads: usize) -> anyhow::Result<ProofSize> {
    let (game, spent) = (chapter.game, AtomicU64::new(0));
    let work = |share| {
        let known = HashMap::new();
        let spent = &spent;
        Walk {
            chapter,
            share,
            known,
            spent,
        }
        .whole()
    };
    let in_threads = || {
        thread::scope(|scope| {
            let shares = (1..threads).map(|thread| share.part(thread, threads));
            let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || work(share));
            let others = shares.map(spawn).collect::<Result<Vec<_>, _>>()?;
            let own = work(share.part(0, threads));
            let results = others.into_iter().map(|t| t.join().expect("no panic"));
            results.chain([own]).sum::<anyhow::Result<ProofSize>>()
        })
    };
    let status = || format!("{game}: {} nodes", HumanCount(spent.load(Relaxed)));
    with_progress(status, in_threads).with_context(|| game.to_string())
}

/// One thread's walk through a chapter.
struct Walk<'a> {
    chapter: Chapter<'a>,
    share: Share,
    /// The claims that have passed, by their steps and all of their lines.
    known: HashMap<(Link, Box<[u8]>), ProofSize>,
    spent: &'a AtomicU64,
}

impl Walk<'_> {
    /// Begins with the claim that the checker derives from the game's value.
    fn whole(&mut self) -> anyhow::Result<ProofSize> {
        let board = Board::new(self.chapter.game);
        let (value, claimed) = match self.chapter.winner {
            Role::Attacker => (Value::Win, kryziukai_checker::Value::Win),
            Role::Defender => (Value::Draw, kryziukai_checker::Value::Draw),
        };
        let question = first_question(&board, self.chapter.winner);
        let (steps, roots) = top_steps(&board, value);
        let top = Certificate {
            board,
            value: claimed,
            roots: roots.map(|root| root.0),
            steps,
        };
        let mut size = ProofSize::default();
        top.verify_top(|_, claim| {
            size = size + self.visit(self.chapter.root, &|| question.clone(), &claim)?;
            anyhow::Ok(())
        })?;
        Ok(size)
    }

    /// Checks that the steps from `link` on prove the claim. Most leaves belong to other shares, or
    /// are known, so the solver's form of the claim is made only if it is needed.
    fn visit(
        &mut self,
        link: Link,
        question: &dyn Fn() -> Question,
        claim: &Obligation,
    ) -> anyhow::Result<ProofSize> {
        let key = (link, claim.packed());
        let size = if let Some(&size) = self.known.get(&key) {
            return Ok(size);
        } else if link != Link::OMITTED {
            self.level(link, question(), claim)?
        } else if self.share.has(&key.1) {
            self.leaf(&question(), claim)?
        } else {
            ProofSize::default()
        };
        if self.known.len() == MAX_REMEMBERED {
            self.known.clear();
        }
        if size.nodes >= MIN_REMEMBERED_NODES {
            self.known.insert(key, size);
        }
        Ok(size)
    }

    fn leaf(&self, question: &Question, claim: &Obligation) -> anyhow::Result<ProofSize> {
        let (game, budget) = (self.chapter.game, self.chapter.tier.budget());
        let Ok(size) = check_leaf(game, question, claim, budget)? else {
            let route = &question.route;
            bail!("the leaf \"{route}\" was not proved within {budget} nodes");
        };
        self.spent.fetch_add(size.nodes, Relaxed);
        Ok(size)
    }

    fn level(
        &mut self,
        mut link: Link,
        mut question: Question,
        claim: &Obligation,
    ) -> anyhow::Result<ProofSize> {
        let first_leg = question.route.legs.len();
        let cases = loop {
            let (leg, next) = match Step::read(self.chapter.steps, link) {
                Step::Move(cell, next) => (Leg::Move(cell), next),
                Step::Pairs(pairs, next) => (Leg::Pairs(pairs), next),
                Step::Block(next) => (Leg::Block, next),
                Step::HardCases(hard) => {
                    break question.position.with_leaves(self.chapter.game, &hard);
                }
                _ => bail!(Flaw::Malformed),
            };
            (question, link) = (question.after(leg), next);
        };
        let legs = &question.route.legs[first_leg..];
        let parts = Level::new(legs, cases.iter().map(|case| case.0)).check(claim);
        let parts = parts.with_context(|| format!("invalid proof at \"{}\"", question.route))?;
        let visit = |(index, claim): (usize, Obligation)| {
            let (cell, link) = cases[index];
            self.visit(link, &|| question.after(Leg::Move(cell)), &claim)
        };
        parts.into_iter().map(visit).sum()
    }
}
