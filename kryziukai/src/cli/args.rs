//! Arguments that several subcommands share. Each is used with `#[command(flatten)]`.

use anyhow::Context;
use clap::builder::ValueParser;
use kryziukai_arena::MAX_THREADS;
use kryziukai_engine::judge::Budget;
use kryziukai_engine::player::Options;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{BadInput, Board, Game};
use std::time::Duration;

// `W H K`. It is also read when it comes quoted, or as `10,10,5`.
#[derive(Clone, Debug, clap::Args)]
pub struct GameArgs {
    /// Width and height (3 to 10), and how many in a row win
    #[arg(value_name = "W H K", allow_negative_numbers = true)]
    game: Vec<String>,
}

impl GameArgs {
    /// The game, which must have been given.
    pub fn game(&self) -> Result<Game, BadInput> {
        parse_game(&self.game.join(" "))
    }

    /// Whether anything was given for the game.
    pub fn is_given(&self) -> bool {
        !self.game.is_empty()
    }

    /// The game, or `default` if none was given.
    pub fn game_or(&self, default: Game) -> Result<Game, BadInput> {
        if self.game.is_empty() {
            Ok(default)
        } else {
            self.game()
        }
    }
}

// `W H K` and any number of `--also`.
#[derive(Clone, Debug, clap::Args)]
pub struct BoardsArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Play this game as well; may be given several times
    #[arg(long, value_name = "W,H,K", value_parser = parse_game)]
    also: Vec<Game>,
}

impl BoardsArgs {
    /// The games in the order given, each once.
    pub fn games(&self) -> Result<Vec<Game>, BadInput> {
        let mut games = vec![self.game.game()?];
        for game in &self.also {
            if !games.contains(game) {
                games.push(*game);
            }
        }
        Ok(games)
    }
}

// `--moves`.
#[derive(Clone, Debug, clap::Args)]
pub struct MovesArg {
    /// Stones already on the board, x first, as in "3,3 2,2"
    #[arg(long, default_value = "", hide_default_value = true)]
    pub moves: String,
}

impl MovesArg {
    /// The board after the moves.
    pub fn board(&self, game: Game) -> anyhow::Result<Board> {
        parse_moves(game, &self.moves).context("--moves")
    }
}

// `--time-ms` and `--nodes`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct BudgetArgs {
    #[arg(long, value_name = "N", value_parser = count::within(1..=u32::MAX))]
    #[arg(help = format!(
        "Hard limit on each move, in milliseconds [default: {}]",
        Budget::DEFAULT_TIME.as_millis()
    ))]
    time_ms: Option<u32>,
    /// Most positions searched for each move; without --time-ms, play is reproducible
    #[arg(long, value_name = "N", value_parser = count::within(1..=u64::MAX))]
    nodes: Option<u64>,
}

impl BudgetArgs {
    /// What each move may cost.
    pub fn budget(self) -> Budget {
        let time = self.time_ms.map(u64::from).map(Duration::from_millis);
        Budget::new(time, self.nodes)
    }
}

// `--threads`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ThreadsArg {
    /// Threads that search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    pub threads: usize,
}

impl ThreadsArg {
    /// The engine's options with this many threads.
    pub fn options(self) -> Options {
        Options {
            threads: self.threads,
            ..Options::default()
        }
    }
}

/// Reads a number from 1 to [`MAX_THREADS`].
pub fn thread_count() -> ValueParser {
    count::within(1..=MAX_THREADS as usize).into()
}
