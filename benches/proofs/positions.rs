//! Random positions of the largest boards. The solver was not tuned on them.

use kryziukai::solve::{Resources, attempt};
use kryziukai_rules::notation::{parse_game, parse_moves};
use std::error::Error;

pub fn measure(resources: &Resources) -> Result<(), Box<dyn Error>> {
    println!("\nPosition on      Nodes   Solve");
    for line in include_str!("positions.txt").lines() {
        let (sizes, moves) = line.split_once(" | ").ok_or("a position has no moves")?;
        let game = parse_game(sizes)?;
        let solved = attempt(&parse_moves(game, moves)?, resources, None)?;
        let seconds = solved.time.as_secs_f64();
        println!("{game:<11} {:>10} {seconds:>6.3}s", solved.nodes);
    }
    Ok(())
}
