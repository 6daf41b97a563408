//! `kryziukai play`: the visualiser.

use super::args::{BudgetArgs, GameArgs, MovesArg};
use crate::tui::{self, App, LiveGame, PlayerSlot, Replay, Scene, UnfinishedGame};
use anyhow::Context;
use kryziukai_arena::players::{MessageLog, PLAYERS_HELP, PlayerConfig, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_coach::spelled;
use kryziukai_engine::judge::Budget;
use kryziukai_rules::Game;
use safe_output::escape;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_MARGIN_MS: u32 = 10_000;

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
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MARGIN_MS, value_parser = count::parse::<u32>)]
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
    let players = [&args.x, &args.o].into_iter().flatten();
    let programs = players.filter_map(PlayerSlot::program);
    let inputs = Vec::from_iter(programs.flat_map(Spec::files));
    let recorder = args.save.as_ref().map(|path| Recorder::open(path, &inputs));
    let app = App::new(scene, config, recorder.transpose()?);
    tui::run(app, |game| {
        let command = escape(args.command_to_resume(game));
        let note = format!("only finished games are saved. To go on:\n{command}");
        // The terminal may be gone.
        let _ = writeln!(io::stderr(), "kryziukai: {note}");
    })
}

/// An option with its value, as the system's shell needs them.
fn option(name: &str, value: &str) -> String {
    // After a space, such a value would be taken for another option.
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{name}{separator}{}", quoted(value))
}

fn quoted(word: &str) -> String {
    if !cfg!(windows) {
        shell_words::quote(word).into()
    } else if word.contains([' ', '"', '&', '|', '<', '>', '^']) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        word.into()
    }
}

impl PlayArgs {
    /// The command line that goes on with a game, between its players and under the same limits.
    fn command_to_resume(&self, unfinished: &UnfinishedGame) -> String {
        let program = std::env::args_os().next().unwrap_or_default();
        let program = quoted(&program.to_string_lossy());
        let game = unfinished.board.game();
        let size = format!("{} {} {}", game.width(), game.height(), game.k());
        let moves = spelled(unfinished.board.moves().iter().copied());
        let mut command = format!("{program} play {size} --moves \"{moves}\"");
        for (name, player) in ["x", "o"].into_iter().zip(&unfinished.players) {
            command += &option(name, player.name());
        }
        let budget = self.budget.budget();
        if let Some(time) = budget.time.filter(|_| budget != Budget::default()) {
            command += &option("time-ms", &time.as_millis().to_string());
        }
        if let Some(nodes) = budget.nodes {
            command += &option("nodes", &nodes.to_string());
        }
        if self.margin_ms != DEFAULT_MARGIN_MS {
            command += &option("margin-ms", &self.margin_ms.to_string());
        }
        if let Some(path) = &self.save {
            command += &option("save", &path.to_string_lossy());
        }
        command
    }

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
