//! The optimal strategy as the reference with which the casino compares a module's answers.

use casino_harness::{Casino, Choice, Entry, Game, Kit, Kits, Reference};

use crate::derivation::{threshold, BEST_CHANCES};
use crate::strategies::BuiltIn;
use crate::zga::{Board, ILE_LICZB, OPTIMAL};

/// The program `kasyno`: the harness with the four built-in strategies.
// This crate is also `libzga.a`. Whatever it calls in the harness is inline, or else a C program
// would have to link the whole driver.
#[inline]
pub fn casino() -> Casino {
    let entry = |strategy: BuiltIn| {
        Entry::new(strategy.name(), strategy.chance(), move |seed| {
            strategy.player(seed)
        })
    };
    let [optimal, others @ ..] = BuiltIn::ALL.map(entry);
    Casino::new(&Optimum, optimal, others, KITS)
}

const KITS: Kits = Kits {
    c: Kit {
        driver: include_str!("../zga_c/kasyno.c"),
        header: Some(include_str!("../zga_c/zga.h")),
    },
    cpp: Kit {
        driver: include_str!("../zga_cpp/kasyno.cpp"),
        header: Some(include_str!("../zga_cpp/zga.h")),
    },
    pascal: Kit {
        driver: include_str!("../zga_pas/kasyno.pas"),
        header: None,
    },
};

struct Optimum;

impl Reference for Optimum {
    fn choices<'a>(&self, game: &'a Game) -> Box<dyn Iterator<Item = Choice> + 'a> {
        // `None` once an answer has contradicted the earlier ones.
        let mut consistent_board = Some(Board::EMPTY);
        let turns = game.numbers.into_iter().zip(game.answers);
        Box::new(turns.map_while(move |(x, answer)| {
            let board = consistent_board.as_mut()?;
            let gap = board.gap(x)?;
            match usize::try_from(answer) {
                Ok(rank) if gap.free.contains(&rank) => board.place(x, &gap, rank),
                _ => consistent_board = None,
            }
            Some(Choice {
                free: gap.free.start as i32..gap.free.end as i32,
                position: gap.position,
                best: OPTIMAL.rank(&gap) as i32,
            })
        }))
    }

    fn threshold(&self, free_ranks: usize, below: usize) -> f64 {
        threshold(&BEST_CHANCES, free_ranks, below)
    }

    /// The numbers to come must fall into the gaps in the right counts, which has a multinomial
    /// chance, and then each gap must be won.
    fn chance(&self, numbers: &[f64], ranks: &[i32]) -> f64 {
        let mut by_rank = [None; ILE_LICZB + 2];
        by_rank[ILE_LICZB + 1] = Some(1.0);
        for (&number, &rank) in numbers.iter().zip(ranks) {
            by_rank[rank as usize] = Some(number);
        }

        let mut chance = factorial(ILE_LICZB - numbers.len());
        let (mut low, mut low_rank) = (0.0_f64, 0);
        for (rank, number) in by_rank.into_iter().enumerate() {
            if let Some(high) = number {
                let n = rank - low_rank - 1;
                chance *= (high - low).powi(n as i32) / factorial(n) * BEST_CHANCES[n];
                (low, low_rank) = (high, rank);
            }
        }
        chance
    }
}

fn factorial(n: usize) -> f64 {
    (1..=n).product::<usize>() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_follow_the_players_own_answers_until_the_game_is_lost() {
        let numbers = [0.5, 0.25, 0.1, 0.9, 0.8, 0.7, 0.6, 0.55, 0.95];
        let best = |answers| -> Vec<i32> {
            let game = Game { numbers, answers };
            Optimum.choices(&game).map(|choice| choice.best).collect()
        };
        assert_eq!(best([2, 1, 3, 4, 5, 6, 7, 8, 9]), [5, 1], "no rank for 0.1");
        assert_eq!(best([4, 7, 1, 1, 1, 1, 1, 1, 1]), [5, 2], "7 contradicts 4");
        assert_eq!(best([-1; 9]), [5]);
    }

    #[test]
    fn the_chance_of_a_position_is_the_derivations() {
        assert!((Optimum.chance(&[], &[]) - BEST_CHANCES[9]).abs() < 1e-15);
        let term = 70.0 * 0.4_f64.powi(4) * 0.6_f64.powi(4) * BEST_CHANCES[4].powi(2);
        assert!((Optimum.chance(&[0.4], &[5]) - term).abs() < 1e-15);

        let eight = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.95];
        assert!((Optimum.chance(&eight, &[1, 2, 3, 4, 5, 6, 7, 9]) - 0.25).abs() < 1e-15);
    }
}
