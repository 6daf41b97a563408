//! Random positions of the largest boards, kept only because release 1cb40c1 takes 1.5 to 6 s on each.
//! The solver was not tuned on them.
//!
//! With `BASELINE` set to the path of another `kryziukai` program, that is timed on them too.

use kryziukai::solve::{Resources, attempt};
use kryziukai_engine::judge::{parse_game, parse_moves};
use std::error::Error;
use std::process::Command;
use std::time::Instant;

pub fn measure(resources: &Resources) -> Result<(), Box<dyn Error>> {
    let baseline = std::env::var_os("BASELINE");
    let (mut ours, mut theirs, mut ratios) = (0.0, 0.0, Vec::new());
    println!("\nPosition on      Nodes   Solve");
    for line in include_str!("positions.txt").lines() {
        let (sizes, moves) = line.split_once(" | ").ok_or("a position has no moves")?;
        let game = parse_game(&sizes.replace(' ', ","))?;
        let solved = attempt(&parse_moves(game, moves)?, resources, None)?;
        let seconds = solved.time.as_secs_f64();
        ours += seconds;
        print!("{game:<11} {:>10} {seconds:>6.3}s", solved.nodes);
        if let Some(program) = &baseline {
            let mut solve = Command::new(program);
            solve.arg("solve").args(sizes.split(' '));
            let start = Instant::now();
            if !solve.args(["--moves", moves]).output()?.status.success() {
                return Err(format!("the baseline failed on {line}").into());
            }
            let slower = start.elapsed().as_secs_f64();
            theirs += slower;
            ratios.push(slower / seconds);
            print!("  baseline {slower:.3}s");
        }
        println!();
    }
    ratios.sort_by(f64::total_cmp);
    if let Some(median) = ratios.get(ratios.len() / 2) {
        let total = theirs / ours;
        println!("The baseline takes {total:.1}× as long in all, and {median:.1}× at the median.");
    }
    Ok(())
}
