//! What each built-in strategy earns on one seed, beside what it should earn.
//!
//! Criterion would call a higher profit a regression and choose the games by the clock, so this is
//! printed apart from it.

use casino_harness::{Contest, Distribution, Money, Score, Seed};
use zga::BuiltIn;

/// Plays the contests and prints a row for each.
pub fn print() {
    let contest = Contest {
        games: Contest::OLYMPIAD_GAMES,
        seed: Seed::new(5),
    };
    let games = contest.games as f64;
    println!("Profit in {games} games, seed {}\n", contest.seed.key);
    println!("strategy        wins  expected        profit      expected  score  expected  P(100)");
    for strategy in BuiltIn::ALL {
        let tally = contest.play(&mut *strategy.player(contest.seed));
        let scores = Distribution::exact(contest.games, strategy.chance());
        println!(
            "{:<13}  {:>5}  {:>8.1}  {:>12}  {:>12.2}  {:>5}  {:>8.2}  {:>5.1}%",
            strategy.name(),
            tally.wins,
            games * strategy.chance(),
            tally.profit(),
            games * Money::expected(strategy.chance()),
            tally.score(),
            scores.mean(),
            100.0 * scores.share(Score::FULL),
        );
    }
}
