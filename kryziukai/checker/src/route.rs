//! The name of a part's claim: who proves what, and the steps that lead to it from the position.
//!
//! ```text
//! o holds: block 1,1+2,1 5,4 4,4 6,5
//! ```
//!
//! A route lets a part be proved, and checked, on its own. The whole proof does not rest on it.

use crate::claim::{Claim, Goal};
use anyhow::{Context, bail};
use kryziukai_rules::notation::{parse_cell, parse_mark};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark};
use std::fmt;

/// The name of a claim: a prover, its goal, and the steps that lead there from the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The side that proves.
    pub prover: Mark,
    /// What it is to reach.
    pub goal: Goal,
    /// The steps, in order.
    pub steps: Vec<RouteStep>,
}

/// One step of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteStep {
    /// A move of the side whose turn it is.
    Move(Cell),
    /// The prover sets these pairs aside.
    Pairs(Vec<[Cell; 2]>),
    /// The prover gives up its own lines.
    Block,
}

impl Route {
    /// Reads a route such as `o holds: 5,4 4,4`.
    pub fn parse(game: Game, text: &str) -> anyhow::Result<Route> {
        let (aim, words) = text.split_once(':').unwrap_or((text, ""));
        let (prover, goal) = match aim.split_whitespace().collect::<Vec<_>>()[..] {
            [prover, "wins"] => (prover, Goal::Win),
            [prover, "holds"] => (prover, Goal::AvoidLoss),
            _ => bail!("expected a part such as \"o holds: block 3,3\", not {text:?}"),
        };
        let cell = |text| parse_cell(game, text).context("in the name of the part");
        let mut steps = Vec::new();
        for word in words.split_whitespace() {
            match (word.split_once('+'), steps.last_mut()) {
                (Some((a, b)), Some(RouteStep::Pairs(pairs))) => pairs.push([cell(a)?, cell(b)?]),
                (Some((a, b)), _) => steps.push(RouteStep::Pairs(vec![[cell(a)?, cell(b)?]])),
                (None, _) if word == "block" => steps.push(RouteStep::Block),
                (None, _) => steps.push(RouteStep::Move(cell(word)?)),
            }
        }
        let prover = parse_mark(prover)?;
        Ok(Route {
            prover,
            goal,
            steps,
        })
    }

    /// The claim at the end of the route.
    pub fn claim(&self, board: &Board) -> Claim {
        let mut claim = Claim::new(board, self.prover, self.goal);
        for step in &self.steps {
            match step {
                RouteStep::Move(cell) => claim = claim.after(*cell),
                RouteStep::Pairs(pairs) => {
                    let sets = pairs.iter().map(|&pair| CellSet::from_iter(pair));
                    claim.set_aside(&sets.collect::<Vec<_>>());
                }
                RouteStep::Block => claim.block(),
            }
        }
        claim
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = match self.goal {
            Goal::Win => "wins",
            Goal::AvoidLoss => "holds",
        };
        let colon = if self.steps.is_empty() { "" } else { ":" };
        write!(f, "{} {verb}{colon}", self.prover)?;
        self.steps.iter().try_for_each(|step| match step {
            RouteStep::Move(cell) => write!(f, " {cell}"),
            RouteStep::Pairs(pairs) => pairs.iter().try_for_each(|[a, b]| write!(f, " {a}+{b}")),
            RouteStep::Block => f.write_str(" block"),
        })
    }
}
