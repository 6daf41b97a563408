//! `kryziukai play`: the visualiser.
//!
//! The loop draws the state and turns each key or click into an action on it. Players think on
//! threads of their own, so nothing in the loop ever waits for them.

mod action;
mod app;
mod replay;
mod setup;
mod table;
mod terminal;
mod thinker;
mod view;

use crate::args::{BudgetArgs, GameArgs, MovesArg};
use crate::players::{Log, Orphans, PLAYERS_HELP, Spec, Terms};
use crate::signals::Signals;
use action::Action;
use anyhow::Context;
use app::{App, Scene};
use kryziukai_engine::rules::Game;
use replay::Replay;
use setup::Seat;
use std::path::PathBuf;
use std::time::Duration;
use table::Table;
use terminal::Screen;

/// The longest time between two frames.
const TICK: Duration = Duration::from_millis(50);

const EXAMPLES: &str = "\
Examples:
  kryziukai play                          Five in a row on 10×10, as x, against the engine
  kryziukai play 3 3 3 --x easy           Noughts and crosses, as o
  kryziukai play --o human                Two people
  kryziukai play --x medium --o engine    Watch
  kryziukai play --replay games.jsonl     Step through what `match --record` wrote";

/// Play or watch on a full-screen board (10 10 5 by default)
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n  human             A person at this terminal\n\n{EXAMPLES}"))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays x, and so moves first [default: human]
    #[arg(long, value_name = "PLAYER")]
    x: Option<Seat>,
    /// Who plays o [default: engine against a human, else human]
    #[arg(long, value_name = "PLAYER")]
    o: Option<Seat>,
    #[command(flatten)]
    opening: MovesArg,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How late a program's move may come before it forfeits the game, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    margin_ms: u32,
    /// Seed of the players' chances [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Step through the games of a record file
    #[arg(long, alias = "record", value_name = "FILE")]
    #[arg(conflicts_with_all = ["game", "x", "o", "moves"])]
    replay: Option<PathBuf>,
}

/// Runs until the person quits.
pub fn run(args: Args) -> anyhow::Result<()> {
    let signals = Signals::catch()?;
    let _orphans = Orphans::adopt();
    let mut app = App::new(args.scene()?);
    let mut screen = Screen::open()?;
    loop {
        signals.check()?;
        app.advance();
        let targets = screen.draw(|frame| view::draw(frame, &app))?;
        let event = screen.event(TICK)?;
        match event.and_then(|event| Action::of(&event, &targets)) {
            Some(Action::Quit) => return Ok(()),
            Some(action) => app.act(action),
            None => {}
        }
    }
}

impl Args {
    fn scene(self) -> anyhow::Result<Scene> {
        if let Some(path) = &self.replay {
            let replay = Replay::open(path).with_context(|| format!("cannot replay {path:?}"))?;
            return Ok(Scene::Replay(replay));
        }
        let x = self.x.unwrap_or(Seat::Human);
        let o = self.o.unwrap_or(match x {
            Seat::Human => Seat::Program(Spec::engine()),
            Seat::Program(_) => Seat::Human,
        });
        let terms = Terms {
            budget: self.budget.budget(),
            margin: Duration::from_millis(self.margin_ms.into()),
            seed: self.seed.unwrap_or_else(rand::random),
            log: Log::default(),
        };
        let board = self
            .opening
            .board(self.game.game_or(Game::new(10, 10, 5)?)?)?;
        Ok(Scene::Table(Box::new(Table::new(board, [x, o], terms)?)))
    }
}
