//! The three largest draws that one search proves in seconds, on one thread and on two.

use kryziukai::solve::{Resources, attempt};
use kryziukai_rules::{Board, Game};
use std::error::Error;

pub fn measure(resources: &Resources) -> Result<(), Box<dyn Error>> {
    let mut totals = [0.0; 2];
    println!("\nGame            One thread        Two threads");
    for (width, height) in [(10, 6), (9, 7), (8, 8)] {
        let game = Game::new(width, height, 5)?;
        print!("{game:<9}");
        for (threads, total) in (1..).zip(&mut totals) {
            let resources = Resources {
                threads,
                ..resources.clone()
            };
            let solved = attempt(&Board::new(game), &resources, None)?;
            let seconds = solved.time.as_secs_f64();
            *total += seconds;
            print!(" {:>10} {seconds:>6.3}s", solved.nodes);
        }
        println!();
    }
    println!("Two threads are {:.2}× as fast.", totals[0] / totals[1]);
    Ok(())
}
