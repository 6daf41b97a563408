//! `kryziukai play`: the visualiser.

use super::args::{BudgetArgs, GameArgs, MovesArg};
use crate::tui::{self, App, LiveGame, PlayerSlot, Replay, Scene};
use anyhow::Context;
use kryziukai_arena::players::{MessageLog, PLAYERS_HELP, PlayerConfig, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_engine::rules::Game;
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  kryziukai play                          Five in a row on 10×10, as x, against the engine
  kryziukai play 3 3 3 --x easy           Noughts and crosses, as o
  kryziukai play --o human                Two people
  kryziukai play --x medium --o engine    Watch
  kryziukai play --save games.jsonl       Keep your games
  kryziukai play --replay games.jsonl     Step through a record, with its mistakes marked";

/// Play or watch on a full-screen board (10 10 5 by default)
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n  human             A person at this terminal\n\n{EXAMPLES}"))]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays x, and so moves first [default: human]
    #[arg(long, value_name = "PLAYER")]
    x: Option<PlayerSlot>,
    /// Who plays o [default: engine against a human, else human]
    #[arg(long, value_name = "PLAYER")]
    o: Option<PlayerSlot>,
    #[command(flatten)]
    opening: MovesArg,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How late a program's move may come before it forfeits the game, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count::parse::<u32>)]
    margin_ms: u32,
    /// Seed of the players' random choices [default: random]
    #[arg(long, value_name = "S", value_parser = count::parse::<u64>)]
    seed: Option<u64>,
    /// Append each finished game to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Step through the games of a record file
    #[arg(long, alias = "record", value_name = "FILE")]
    #[arg(conflicts_with_all = ["game", "x", "o", "moves"])]
    replay: Option<PathBuf>,
}

pub fn run(args: PlayArgs) -> anyhow::Result<()> {
    let config = PlayerConfig {
        budget: args.budget.budget(),
        margin: Duration::from_millis(args.margin_ms.into()),
        seed: args.seed.unwrap_or_else(rand::random),
        log: MessageLog::default(),
    };
    let scene = args.scene(config.clone())?;
    let mut inputs = Vec::new();
    for player in [&args.x, &args.o] {
        if let Some(PlayerSlot::Program(spec)) = player {
            inputs.extend(spec.files());
        }
    }
    let recorder = args.save.map(|path| Recorder::open(&path, &inputs));
    tui::run(App::new(scene, config, recorder.transpose()?))
}

impl PlayArgs {
    fn scene(&self, config: PlayerConfig) -> anyhow::Result<Scene> {
        if let Some(path) = &self.replay {
            let replay = Replay::open(path, config.budget)
                .with_context(|| format!("cannot replay {path:?}"))?;
            return Ok(Scene::Replay(Box::new(replay)));
        }
        let x = self.x.clone().unwrap_or(PlayerSlot::Human);
        let o = self.o.clone().unwrap_or(match x {
            PlayerSlot::Human => PlayerSlot::Program(Spec::engine()),
            PlayerSlot::Program(_) => PlayerSlot::Human,
        });
        let board = self
            .opening
            .board(self.game.game_or(Game::new(10, 10, 5)?)?)?;
        Ok(Scene::Live(Box::new(LiveGame::new(board, [x, o], config)?)))
    }
}
