//! Noughts and crosses on a W×H board, where K marks in a row win ("Kryžiukai-nuliukai II").

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::io::{self, Read, Write};
use std::process;
use std::time::{Duration, Instant};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

fn main() {
    let mut search = Search::new();
    play(|position| search.choose(position));
}

/// Plays one game. `choose` returns our move.
pub fn play(mut choose: impl FnMut(&Position) -> Cell) {
    let width = read_number("the width", 3, MAX_SIDE);
    let height = read_number("the height", 3, MAX_SIDE);
    let k = read_number("K", 1, usize::MAX);
    let mut our_turn = match read_word().as_str() {
        "x" | "X" => false,
        "o" | "O" => true,
        word => fail(&format!("the opponent's mark must be x or o, not {word:?}")),
    };
    let mut position = Position::new(width, height, k);
    while !position.is_lost() && position.free != 0 {
        let cell = if our_turn {
            let cell = choose(&position);
            write_move(cell);
            cell
        } else {
            read_move(width, height, position.free)
        };
        position = position.after(cell);
        our_turn = !our_turn;
    }
}

fn read_move(width: usize, height: usize, free: Cells) -> Cell {
    let column = read_number("the column", 1, width);
    let row = read_number("the row", 1, height);
    let cell = (row - 1) * MAX_SIDE + (column - 1);
    if free & only(cell) == 0 {
        fail(&format!("the cell {column} {row} is already taken"));
    }
    cell
}

fn write_move(cell: Cell) {
    let (column, row) = (cell % MAX_SIDE + 1, cell / MAX_SIDE + 1);
    let mut output = io::stdout();
    if let Err(error) = writeln!(output, "{column} {row}").and_then(|()| output.flush()) {
        fail(&format!("cannot write the move: {error}"));
    }
}

fn read_number(name: &str, min: usize, max: usize) -> usize {
    let word = read_word();
    match word.parse() {
        Ok(number) if number < min => fail(&format!("{name} must be at least {min}, not {word}")),
        Ok(number) if number > max => fail(&format!("{name} must be at most {max}, not {word}")),
        Ok(number) => number,
        Err(_) => fail(&format!("{name} must be a whole number, not {word:?}")),
    }
}

fn read_word() -> String {
    let mut word = Vec::new();
    for byte in io::stdin().lock().bytes() {
        match byte {
            Err(error) => fail(&format!("cannot read the input: {error}")),
            Ok(byte) if !byte.is_ascii_whitespace() => word.push(byte),
            Ok(_) if !word.is_empty() => break,
            Ok(_) => {}
        }
        if word == "\u{feff}".as_bytes() {
            word.clear();
        }
    }
    if word.is_empty() {
        process::exit(0);
    }
    String::from_utf8_lossy(&word).into_owned()
}

fn fail(message: &str) -> ! {
    eprintln!("kryziukai: {message}");
    process::exit(2)
}

const MAX_SIDE: usize = 10;
/// A cell's number.
pub type Cell = usize;
/// A set of cells.
pub type Cells = u128;

fn only(cell: Cell) -> Cells {
    1 << cell
}

fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let cell = cells.trailing_zeros() as Cell;
        cells &= !only(cell);
        Some(cell)
    })
}

/// A position, seen by the player to move.
pub struct Position {
    free: Cells,
    mine: Vec<Cells>,
    theirs: Vec<Cells>,
}

impl Position {
    fn new(width: usize, height: usize, k: usize) -> Position {
        let mut free = 0;
        let mut lines = Vec::new();
        for row in 0..height {
            for column in 0..width {
                free |= only(row * MAX_SIDE + column);
                let (right, left, down) = (k <= width - column, k <= column + 1, k <= height - row);
                for (fits, step) in [
                    (right, 1),
                    (down, MAX_SIDE),
                    (down && right, MAX_SIDE + 1),
                    (down && left, MAX_SIDE - 1),
                ] {
                    if fits {
                        lines.push(
                            (0..k)
                                .map(|i| only(row * MAX_SIDE + column + i * step))
                                .sum(),
                        );
                    }
                }
            }
        }
        Position {
            free,
            mine: lines.clone(),
            theirs: lines,
        }
    }

    fn after(&self, cell: Cell) -> Position {
        let mut unblocked = self.theirs.clone();
        unblocked.retain(|line| line & only(cell) == 0);
        Position {
            free: self.free & !only(cell),
            mine: unblocked,
            theirs: self.mine.iter().map(|line| line & !only(cell)).collect(),
        }
    }

    fn is_lost(&self) -> bool {
        self.theirs.contains(&0)
    }

    fn sorted(&self, cells: Cells) -> Vec<Cell> {
        let mut weights = [0; MAX_SIDE * MAX_SIDE];
        for &line in self.mine.iter().chain(&self.theirs) {
            let weight = weight(line);
            for cell in each(line & cells) {
                weights[cell] += weight;
            }
        }
        let mut moves: Vec<Cell> = each(cells).filter(|&cell| weights[cell] > 0).collect();
        moves.sort_by_key(|&cell| -weights[cell]);
        moves
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.mine, &self.theirs).hash(&mut hasher);
        hasher.finish()
    }
}

const COMPLETE: i32 = 1024;

fn weight(line: Cells) -> i32 {
    COMPLETE >> line.count_ones()
}

struct Threats {
    potential: i32,
    wins: Cells,
    forcing: Cells,
    forks: Cells,
    defences: Cells,
}

impl Threats {
    fn new(lines: &[Cells]) -> Threats {
        let mut threats = Threats {
            potential: 0,
            wins: 0,
            forcing: 0,
            forks: 0,
            defences: !0,
        };
        let mut pairs: Vec<Cells> = Vec::new();
        for &line in lines {
            threats.potential += weight(line);
            match line.count_ones() {
                1 => threats.wins |= line,
                2 => {
                    for &other in &pairs {
                        if (line & other).count_ones() == 1 {
                            threats.forks |= line & other;
                            threats.defences &= line | other;
                        }
                    }
                    threats.forcing |= line;
                    pairs.push(line);
                }
                _ => {}
            }
        }
        threats
    }
}

fn candidates(free: Cells, mine: &Threats, theirs: &Threats) -> Cells {
    for urgent in [mine.wins, theirs.wins, mine.forks] {
        if let Some(cell) = each(urgent).next() {
            return only(cell);
        }
    }
    free & (theirs.defences | mine.forcing)
}

const WIN: i32 = 1_000_000;
const PROVED: i16 = i16::MAX;
const TABLE_SIZE: usize = 500_000;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    score: i32,
    depth: i16,
    bound: i8,
    cell: u8,
}

struct Search {
    deadline: Instant,
    table: Vec<Entry>,
    guesses: u64,
}

impl Search {
    fn new() -> Search {
        Search {
            deadline: Instant::now(),
            table: vec![Entry::default(); TABLE_SIZE],
            guesses: 0,
        }
    }

    fn choose(&mut self, position: &Position) -> Cell {
        self.deadline = Instant::now() + Duration::from_millis(TIME_MS * 9 / 10);
        let (mine, theirs) = (Threats::new(&position.mine), Threats::new(&position.theirs));
        let mut moves = position.sorted(candidates(position.free, &mine, &theirs));
        if moves.is_empty() {
            moves = each(theirs.forks)
                .chain(each(position.free))
                .take(1)
                .collect();
        }
        let mut depth = 1;
        while moves.len() > 1 {
            let guesses = self.guesses;
            match self.best_of(position, &moves, depth, -WIN, WIN) {
                None => break,
                Some((score, cell)) => {
                    if score > -WIN {
                        moves.sort_by_key(|&other| other != cell);
                    }
                    if score.abs() == WIN || self.guesses == guesses {
                        break;
                    }
                }
            }
            depth += 1;
        }
        moves[0]
    }

    fn best_of(
        &mut self,
        position: &Position,
        moves: &[Cell],
        depth: i16,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Cell)> {
        let mut best = (-WIN, moves[0]);
        let depth = if moves.len() == 1 { depth } else { depth - 1 };
        for (rank, &cell) in moves.iter().enumerate() {
            let next = position.after(cell);
            let reduction = ((rank + 1) as f64).log2() as i16;
            let mut score = WIN;
            if rank > 0 {
                score = -self.score(&next, depth - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.score(&next, depth, -beta, -alpha)?;
            }
            if score > best.0 {
                best = (score, cell);
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    fn score(
        &mut self,
        position: &Position,
        depth: i16,
        mut alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        let (mine, theirs) = (Threats::new(&position.mine), Threats::new(&position.theirs));
        if mine.wins != 0 || (mine.forks != 0 && theirs.wins == 0) {
            return Some(WIN);
        }
        let cells = candidates(position.free, &mine, &theirs);
        let low = if theirs.potential < COMPLETE { 0 } else { -WIN };
        let high = if mine.potential < COMPLETE / 2 {
            0
        } else {
            WIN
        };
        if low == high || low >= beta {
            return Some(low);
        }
        if high <= alpha {
            return Some(high);
        }
        alpha = alpha.max(low);
        beta = beta.min(high);
        if cells == 0 || theirs.wins.count_ones() > 1 {
            return Some(-WIN);
        }
        if depth <= 0 && theirs.wins == 0 {
            self.guesses += 1;
            return Some((mine.potential * 5 / 4 - theirs.potential).clamp(low, high));
        }
        if Instant::now() > self.deadline {
            return None;
        }
        let key = position.key();
        let slot = key as usize % TABLE_SIZE;
        let entry = self.table[slot];
        if entry.key == key
            && entry.depth >= depth
            && (entry.bound >= 0 && entry.score >= beta || entry.bound <= 0 && entry.score <= alpha)
        {
            if entry.depth != PROVED {
                self.guesses += 1;
            }
            return Some(entry.score);
        }
        let mut moves = position.sorted(cells);
        if entry.key == key {
            moves.sort_by_key(|&cell| cell != entry.cell as Cell);
        }
        let guesses = self.guesses;
        let (score, cell) = self.best_of(position, &moves, depth, alpha, beta)?;
        let score = score.clamp(low, high);
        let proved = score.abs() == WIN || self.guesses == guesses;
        let bound = if score >= beta {
            1
        } else if score <= alpha {
            -1
        } else {
            0
        };
        self.table[slot] = Entry {
            key,
            score,
            depth: if proved { PROVED } else { depth },
            bound,
            cell: cell as u8,
        };
        Some(score)
    }
}
