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
    pub legs: Vec<Leg>,
}

/// One step of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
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
        let mut legs = Vec::new();
        for word in words.split_whitespace() {
            match (word.split_once('+'), legs.last_mut()) {
                (Some((a, b)), Some(Leg::Pairs(pairs))) => pairs.push([cell(a)?, cell(b)?]),
                (Some((a, b)), _) => legs.push(Leg::Pairs(vec![[cell(a)?, cell(b)?]])),
                (None, _) if word == "block" => legs.push(Leg::Block),
                (None, _) => legs.push(Leg::Move(cell(word)?)),
            }
        }
        let prover = parse_mark(prover)?;
        Ok(Route { prover, goal, legs })
    }

    /// The claim at the end of the route.
    pub fn claim(&self, board: &Board) -> Claim {
        let mut claim = Claim::new(board, self.prover, self.goal);
        for leg in &self.legs {
            match leg {
                Leg::Move(cell) => claim = claim.after(*cell),
                Leg::Pairs(pairs) => {
                    let sets = pairs.iter().map(|&pair| CellSet::from_iter(pair));
                    claim.set_aside(&sets.collect::<Vec<_>>());
                }
                Leg::Block => claim.mine.clear(),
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
        let colon = if self.legs.is_empty() { "" } else { ":" };
        write!(f, "{} {verb}{colon}", self.prover)?;
        self.legs.iter().try_for_each(|leg| match leg {
            Leg::Move(cell) => write!(f, " {cell}"),
            Leg::Pairs(pairs) => pairs.iter().try_for_each(|[a, b]| write!(f, " {a}+{b}")),
            Leg::Block => f.write_str(" block"),
        })
    }
}
