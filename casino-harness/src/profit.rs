//! The table that `cargo bench` ends with: what each strategy earns, beside what it should earn.
//!
//! Criterion would call a higher profit a regression and choose the games by the clock, so this is
//! measured apart from it, on one fixed seed.

use crate::module::Linked;
use crate::{Contest, Distribution, Entry, Money, Score, Seed, Strategy};

const CONTEST: Contest = Contest {
    games: Contest::OLYMPIAD_GAMES,
    seed: Seed { key: 5, run: 0 },
};

const HEADINGS: &str =
    "strategy        wins  expected        profit      expected  score  expected  P(100)";

/// A row for each of `entries`. That of the `linked` module follows the first, the optimum's.
pub fn table(entries: &[Entry], linked: Option<Linked>) -> String {
    let built_in = |entry: &Entry| {
        let mut player = entry.player(CONTEST.seed);
        row(entry.name, &mut *player, Some(entry.chance))
    };
    let mut rows: Vec<_> = entries.iter().map(built_in).collect();
    if let Some(module) = linked {
        rows.insert(1, row(module.name, &mut *(module.player)(), None));
    }
    let Contest { games, seed } = CONTEST;
    format!(
        "Profit in {games} games, seed {}\n\n{HEADINGS}\n{}",
        seed.key,
        rows.join("\n")
    )
}

/// Plays the contest. Without the exact `chance` of a win, the expected values are dashes.
fn row(name: &str, player: &mut dyn Strategy, chance: Option<f64>) -> String {
    let tally = CONTEST.play(player);
    let [wins, profit, score, full_marks] = match chance {
        Some(chance) => expected_values(chance),
        None => ["-"; 4].map(String::from),
    };
    format!(
        "{name:<13}  {:>5}  {wins:>8}  {:>12}  {profit:>12}  {:>5}  {score:>8}  {full_marks:>6}",
        tally.wins,
        tally.profit(),
        tally.score(),
    )
}

/// The mean wins, profit and score, and the probability of 100 points.
fn expected_values(chance: f64) -> [String; 4] {
    let games = CONTEST.games as f64;
    let scores = Distribution::exact(CONTEST.games, chance);
    [
        format!("{:.1}", games * chance),
        format!("{:.2}", games * Money::expected(chance)),
        format!("{:.2}", scores.mean()),
        format!("{:.1}%", 100.0 * scores.share(Score::FULL)),
    ]
}
