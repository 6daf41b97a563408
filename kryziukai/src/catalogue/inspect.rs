//! Expands a chapter into certificates, and has the checker judge them.
//!
//! The chapter becomes the top of a proof in parts. Each of its leaves is then proved just as the
//! engine would prove it in play, and that proof is checked as one part.

use super::journal::{Journal, Trial};
use super::manuscript::{PositionId, start};
use crate::certificate::write::write_part_step;
use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use kryziukai_checker::{Certificate, Obligation, Value};
use kryziukai_engine::rules::Board;
use kryziukai_solver::book::{Chapter, Leaf, Pace, Unproved};
use kryziukai_solver::{Link, PASS, Position, Role, Step};
use std::collections::HashMap;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// What an inspection may use.
#[derive(Clone, Copy, Debug)]
pub struct Means {
    /// A leaf has to take fewer nodes than this.
    pub budget: u64,
    pub threads: usize,
    /// No leaf is begun once so many nodes are spent.
    pub nodes: u64,
}

/// What is known of a chapter's leaves. The top has passed the checker.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inspection {
    pub leaves: u64,
    /// The leaves that are over the budget or refuted, and those that were not begun.
    pub faulty: u64,
    pub untried: u64,
    /// The nodes of all checked leaves, and of the largest.
    pub nodes: u64,
    pub largest: u64,
    /// The nodes of this run, and its longest time for proving a leaf.
    pub spent: u64,
    pub slowest: Duration,
}

impl Inspection {
    /// Whether the whole proof has passed, and can be played.
    pub fn is_clean(&self) -> bool {
        self.faulty + self.untried == 0
    }

    /// The quickest pace that is enough for all leaves.
    pub fn pace(&self) -> Pace {
        let is_enough = |pace: &Pace| self.largest < pace.budget;
        Pace::ALL
            .into_iter()
            .rfind(is_enough)
            .unwrap_or(Pace::ALL[0])
    }

    fn count(&mut self, trial: Option<Trial>) {
        self.leaves += 1;
        match trial {
            Some(Trial::Checked(nodes)) => {
                self.nodes += u64::from(nodes);
                self.largest = self.largest.max(nodes.into());
            }
            Some(_) => self.faulty += 1,
            None => self.untried += 1,
        }
    }
}

/// Checks the chapter, and every leaf that the journal does not have. An invalid proof is an error.
pub fn inspect(
    chapter: Chapter,
    means: Means,
    journal: &mut Journal,
) -> anyhow::Result<Inspection> {
    let (top, leaves) = top_of(chapter);
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} leaves, {eta} left");
    let bar = ProgressBar::new(leaves.len() as u64).with_style(style?);
    bar.set_message(chapter.game.to_string());
    let inspector = Inspector {
        chapter,
        means,
        books: Mutex::new((journal, Inspection::default())),
    };
    let (sender, receiver) = mpsc::sync_channel::<(u64, Obligation)>(means.threads);
    let receiver = Mutex::new(receiver);
    let next = || receiver.lock().expect("no thread panics").recv().ok();
    let work = || {
        let outcome = std::iter::from_fn(next).try_for_each(|(number, obligation)| {
            bar.inc(1);
            inspector.try_leaf(&leaves[number as usize], &obligation)
        });
        // After an error the rest is drained, or the walk would wait for ever.
        std::iter::from_fn(next).for_each(drop);
        outcome
    };
    let outcome = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
        let workers: Vec<_> = (0..means.threads).map_while(|n| spawn(n).ok()).collect();
        anyhow::ensure!(!workers.is_empty(), "the system refuses a thread");
        let walked = top.verify_top(move |number, obligation| {
            (sender.send((number, obligation))).map_err(|_| anyhow::anyhow!("a thread has ended"))
        });
        let mut results = workers
            .into_iter()
            .map(|worker| worker.join().expect("no thread panics"));
        walked.and(results.try_for_each(|result| result))
    });
    bar.finish_and_clear();
    outcome.with_context(|| format!("{}: invalid proof", chapter.game))?;
    Ok(inspector.books.into_inner().expect("no thread panics").1)
}

struct Inspector<'a> {
    chapter: Chapter<'a>,
    means: Means,
    books: Mutex<(&'a mut Journal, Inspection)>,
}

impl Inspector<'_> {
    fn try_leaf(&self, position: &Position, obligation: &Obligation) -> anyhow::Result<()> {
        let (id, books) = (PositionId::of(position), || {
            self.books.lock().expect("no thread panics")
        });
        {
            let (journal, inspection) = &mut *books();
            if journal.get(id).is_some() || inspection.spent >= self.means.nodes {
                inspection.count(journal.get(id));
                return Ok(());
            }
        }
        let (begun, leaf) = (Instant::now(), Leaf::new(self.chapter.game));
        let proof = leaf.prove_within(position, self.chapter.winner, self.means.budget);
        let time = begun.elapsed();
        let trial = match proof {
            Ok((steps, root)) => {
                obligation.verify(&steps, root.0)?;
                Trial::Checked(leaf.nodes() as u32)
            }
            Err(Unproved::Unfinished) => Trial::TooHard,
            Err(Unproved::Refuted) => Trial::Refuted,
        };
        let (journal, inspection) = &mut *books();
        inspection.count(Some(trial));
        inspection.spent += leaf.nodes();
        inspection.slowest = inspection.slowest.max(time);
        Ok(journal.note(id, trial)?)
    }
}

/// The chapter as a certificate for the game's value, and the position of each of its parts.
fn top_of(chapter: Chapter) -> (Certificate, Vec<Position>) {
    let mut top = Top {
        chapter,
        steps: vec![0; Link::RESERVED],
        copies: HashMap::new(),
        leaves: Vec::new(),
    };
    let root = top.copy(chapter.root, start(chapter.game));
    let (value, roots) = match chapter.winner {
        Role::Attacker => (Value::Win, [root, Link::EVIDENT]),
        // x passes, and then defends as o would have.
        Role::Defender => (
            Value::Draw,
            [Step::Move(PASS, root).write(&mut top.steps, 0), root],
        ),
    };
    let certificate = Certificate {
        board: Board::new(chapter.game),
        value,
        roots: roots.map(|root| root.0),
        steps: top.steps,
    };
    (certificate, top.leaves)
}

struct Top<'a> {
    chapter: Chapter<'a>,
    steps: Vec<u8>,
    copies: HashMap<(Link, PositionId), Link>,
    leaves: Vec<Position>,
}

impl Top<'_> {
    fn copy(&mut self, link: Link, position: Position) -> Link {
        let key = (link, PositionId::of(&position));
        if let Some(&copy) = self.copies.get(&key) {
            return copy;
        }
        let mut step = Step::read(self.chapter.steps, link);
        let copy = if step == Step::Omitted {
            self.leaves.push(position);
            write_part_step(&mut self.steps, self.leaves.len() as u64 - 1)
        } else {
            let sequels = step.sequels(&position);
            for (link, (next, sequel)) in step.links().into_iter().zip(sequels) {
                *link = self.copy(next, sequel);
            }
            step.write(&mut self.steps, 0)
        };
        self.copies.insert(key, copy);
        copy
    }
}
