//! What to audit, and within which limits.

use crate::players::{MessageLog, PlayerConfig, Spec};
use indicatif::ProgressBar;
use kryziukai_engine::judge::Budget;
use kryziukai_rules::Game;
use std::time::Duration;

/// The default time for placing a program on one board.
const LEVEL_TIME: Duration = Duration::from_secs(600);
/// The default time for searching one program on one board.
const SEARCH_TIME: Duration = Duration::from_secs(120);
/// The same in a class, on a board where every game can be played.
const CLASS_SEARCH_TIME: Duration = Duration::from_secs(60);
/// The same in a class, on a larger board. There the levels tell the programs apart.
const CLASS_SEARCH_TIME_ON_LARGE_BOARD: Duration = Duration::from_secs(15);
/// On a board with more cells, there are too many games to play them all.
const SMALL_BOARD: usize = 12;

/// What to audit, and within which limits.
#[derive(Debug)]
pub struct AuditPlan {
    /// One or more programs, or built-in players.
    pub players: Vec<Spec>,
    /// Whether the players are ranked. A folder is a class even if it holds only one program.
    pub is_class: bool,
    /// One or more boards.
    pub games: Vec<Game>,
    /// What each of a player's moves may cost.
    pub move_budget: Budget,
    /// How late a move may come before it is a foul.
    pub margin: Duration,
    /// The user's limit on placing one player on one board, and again on searching it there.
    pub budget: Option<Duration>,
    /// The number of games that are played at once.
    pub concurrency: usize,
    /// Whether the result is printed as JSON.
    pub json: bool,
}

impl AuditPlan {
    pub(super) fn player_config(&self) -> PlayerConfig {
        PlayerConfig {
            // With a fixed seed, a random player would seem to repeat its moves.
            seed: rand::random(),
            log: MessageLog::default(),
            budget: self.move_budget,
            margin: self.margin,
        }
    }

    /// After this time the protocol check starts no new trial.
    pub(super) fn protocol_time(&self) -> Duration {
        const LEAST: Duration = Duration::from_secs(10);
        LEAST.max(self.budget.unwrap_or(SEARCH_TIME) / 2)
    }

    pub(super) fn level_time(&self) -> Duration {
        self.budget.unwrap_or(LEVEL_TIME)
    }

    pub(super) fn search_time(&self, game: Game) -> Duration {
        self.budget.unwrap_or(match self.is_class {
            false => SEARCH_TIME,
            true if is_small(game) => CLASS_SEARCH_TIME,
            true => CLASS_SEARCH_TIME_ON_LARGE_BOARD,
        })
    }

    /// The number of players that are audited at once.
    pub(super) fn players_at_once(&self) -> usize {
        self.concurrency.min(self.players.len())
    }

    /// The number of games that each of them plays at once.
    pub(super) fn games_at_once(&self) -> usize {
        self.concurrency / self.players_at_once()
    }

    /// A line that tells what is being done with one player. A class has one bar for all instead.
    pub(super) fn status_line(&self) -> ProgressBar {
        if self.is_class {
            ProgressBar::hidden()
        } else {
            ProgressBar::new_spinner()
        }
    }
}

/// Whether the board has few enough cells to play every game.
pub fn is_small(game: Game) -> bool {
    game.cells().len() <= SMALL_BOARD
}
