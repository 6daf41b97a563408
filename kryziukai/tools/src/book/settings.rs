//! What is decided about a chapter before it is built.

use super::constants::{LARGE_BOARD_CELLS, QUICK_TIER_NODES, SETTINGS_TABLE_BYTES};
use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::{Chapter, TimeTier};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Position, Role, Solver};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub game: Game,
    /// The attacker if the chapter is to prove a win, and the defender for a draw.
    pub prover: Role,
    pub tier: TimeTier,
    /// A leaf has to take fewer nodes than this.
    pub budget: u64,
    /// Whether the game is too large for one run of the solver.
    pub is_large: bool,
}

impl Settings {
    /// The settings for a new chapter. A game that is not large is solved to find them.
    pub fn choose(game: Game) -> Settings {
        if is_large(game) {
            return Settings::new(game, Role::Defender, TimeTier::Slow);
        }
        let solver = Solver::new(game, SETTINGS_TABLE_BYTES, 1, Log::discarding());
        let start = Position::new(&Board::new(game), Role::Attacker);
        // No game with K above 4 is known to be a win. If one were, its draw would fail to build.
        let limits = match game.k() {
            ..=4 => Limits::default(),
            _ => Limits::nodes(QUICK_TIER_NODES),
        };
        if solver.prove(&start, Role::Attacker, &limits).is_ok() {
            Settings::new(game, Role::Attacker, TimeTier::Quick)
        } else if solver.nodes() < QUICK_TIER_NODES {
            Settings::new(game, Role::Defender, TimeTier::Quick)
        } else {
            Settings::new(game, Role::Defender, TimeTier::Medium)
        }
    }

    /// The settings with which a chapter was built.
    pub fn of(chapter: Chapter) -> Settings {
        Settings::new(chapter.game, chapter.winner, chapter.tier)
    }

    fn new(game: Game, prover: Role, tier: TimeTier) -> Settings {
        Settings {
            game,
            prover,
            tier,
            budget: tier.budget(game, prover),
            is_large: is_large(game),
        }
    }
}

pub fn is_large(game: Game) -> bool {
    game.k() == 5 && game.cells().len() >= LARGE_BOARD_CELLS
}

/// A game as one word: `10-9-5` in the name of a file, and `10,9,5` in a command.
pub fn spelled(game: Game, separator: char) -> String {
    format!(
        "{}{separator}{}{separator}{}",
        game.width(),
        game.height(),
        game.k()
    )
}
