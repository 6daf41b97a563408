//! The optimum, written from the manual alone, with the standard library and in edition 2021.

use std::collections::BTreeMap;

use casino_harness::{Strategy, ILE_LICZB};

#[derive(Default)]
pub struct Zga {
    /// The best chance of winning a gap, for each number of free ranks.
    chances: Vec<f64>,
    /// The number that has each rank so far.
    placed: BTreeMap<usize, f64>,
}

impl Zga {
    /// The best number of the `n` free ranks to leave below position `t`, and its chance.
    fn best(&self, n: usize, t: f64) -> (usize, f64) {
        let chance = |k: usize| {
            let above = n - 1 - k;
            let ways: f64 = (1..=k).map(|i| (above + i) as f64 / i as f64).product();
            let fits = ways * t.powi(k as i32) * (1.0 - t).powi(above as i32);
            (k, fits * self.chances[k] * self.chances[above])
        };
        let best = (0..n).map(chance).max_by(|a, b| a.1.total_cmp(&b.1));
        best.unwrap()
    }
}

impl Strategy for Zga {
    fn inicjalizuj(&mut self) {
        const STEPS: usize = 50_000;
        self.chances.push(1.0);
        for n in 1..ILE_LICZB {
            let positions = (0..STEPS).map(|step| (step as f64 + 0.5) / STEPS as f64);
            let sum: f64 = positions.map(|t| self.best(n, t).1).sum();
            self.chances.push(sum / STEPS as f64);
        }
    }

    fn nowa_rozgrywka(&mut self) {
        self.placed = BTreeMap::from_iter([(0, 0.0), (ILE_LICZB + 1, 1.0)]);
    }

    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        let (&low_rank, &low) = self.placed.iter().rfind(|(_, &y)| y < x).unwrap();
        let (&high_rank, &high) = self.placed.iter().find(|(_, &y)| y >= x).unwrap();
        let free_ranks = high_rank - low_rank - 1;
        if free_ranks == 0 {
            return 1;
        }
        let (below, _) = self.best(free_ranks, (x - low) / (high - low));
        let rank = low_rank + 1 + below;
        self.placed.insert(rank, x);
        i32::try_from(rank).unwrap()
    }
}
