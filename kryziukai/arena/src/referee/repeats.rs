//! What the summary says about games that repeat, and what it advises.

use super::plan::Tournament;
use crate::players::Spec;

/// How many of the games differ. If most do not, it adds what else these players could do.
pub fn distinct_games(tournament: &Tournament, distinct: u64, games: u64) -> String {
    let mut text = format!("Distinct games: {distinct} of {games}");
    if 2 * distinct < games {
        text += ". Most are repeats, which are no new evidence.";
        let remedies = remedies(tournament);
        if !remedies.is_empty() {
            text += &format!("\nTo learn more, {}.", remedies.join(", or "));
        }
    }
    text
}

/// Only the remedies that the tournament's players and options allow.
fn remedies(tournament: &Tournament) -> Vec<&'static str> {
    let Tournament {
        players, boards, ..
    } = tournament;
    let has_openings = boards.iter().any(|(_, openings)| openings.has_stones());
    // With K = 1, the first mark of an opening would end the game.
    let can_have_openings =
        players.iter().all(Spec::takes_opening) && boards.iter().all(|(game, _)| game.k() > 1);
    let has_program = players.iter().any(|player| player.program().is_some());
    let remedies = [
        (has_openings, "use more varied openings"),
        (can_have_openings && !has_openings, "add --openings 2"),
        (tournament.sprt.is_none(), "add a board with --also"),
        (has_program, "look for a flaw with `kryziukai audit`"),
    ];
    let allowed = remedies.into_iter().filter(|&(is_allowed, _)| is_allowed);
    allowed.map(|(_, remedy)| remedy).collect()
}
