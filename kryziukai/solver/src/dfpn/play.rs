//! [`Position::after`] without allocation, and with few comparisons of lines.

use crate::position::Position;
use kryziukai_rules::{Cell, CellSet};

/// For each cell, the row, the column and the two diagonals through it.
static ROWS: [[CellSet; 4]; Cell::SLOTS] = {
    let mut rows = [[CellSet::EMPTY; 4]; Cell::SLOTS];
    let mut pair = 0;
    while pair < Cell::SLOTS * Cell::SLOTS {
        let from = pair / Cell::SLOTS;
        let to = pair % Cell::SLOTS;
        let across = (to % Cell::STRIDE) as i8 - (from % Cell::STRIDE) as i8;
        let down = (to / Cell::STRIDE) as i8 - (from / Cell::STRIDE) as i8;
        rows[from][0].0 |= ((down == 0) as u128) << to;
        rows[from][1].0 |= ((across == 0) as u128) << to;
        rows[from][2].0 |= ((across == down) as u128) << to;
        rows[from][3].0 |= ((across == -down) as u128) << to;
        pair += 1;
    }
    rows
};

/// Makes `next` the position after a move, in the memory that it has.
pub fn play(position: &Position, cell: Cell, next: &mut Position) {
    let stone = CellSet::of(cell);
    next.role = !position.role;
    next.own.clone_from(&position.other);
    next.own.retain(|line| !line.meets(stone));

    let lines = &mut next.other;
    lines.clear();
    let touched = position.own.iter().filter(|line| line.meets(stone));
    lines.extend(touched.map(|&line| line - stone));
    let shortened = lines.len();
    let singles = lines.iter().filter(|line| !line.has_several());
    let wins = singles.fold(CellSet::EMPTY, |all, &line| all | line);
    // Only a line on the same row can contain two cells of a shortened one.
    let rows = &ROWS[cell.index()];
    for &line in position.own.iter().filter(|line| !line.meets(stone | wins)) {
        let is_near = rows.iter().any(|row| row.covers(line));
        if !(is_near && lines[..shortened].iter().any(|&part| line.covers(part))) {
            lines.push(line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Role;
    use kryziukai_rules::{Board, Game};
    use rand::{SeedableRng, seq::IteratorRandom};

    #[test]
    fn it_gives_the_lines_that_the_plain_way_gives() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for k in [3, 4, 5, 6].repeat(10) {
            let board = Board::new(Game::new(10, 10, k).unwrap());
            let mut position = Position::new(&board, Role::Attacker);
            let mut next = position.clone();
            while let Some(cell) = position.cells().iter().choose(&mut rng) {
                if position.own.contains(&CellSet::of(cell)) {
                    break;
                }
                play(&position, cell, &mut next);
                position = position.after(cell);
                assert_eq!(next.sorted(), position.sorted());
            }
        }
    }
}
