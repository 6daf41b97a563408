//! Noughts and crosses on a W×H board, where K marks in a row win ("Kryžiukai-nuliukai II").
//!
//! The program reads `W H K` and the opponent's mark. Then the players take turns, x first,
//! and each move is written as `column row`. The file has five parts: the protocol, the board,
//! line counting, threats, and the search. The tutorial's steps use the items marked `pub`.

use std::hash::{Hash, Hasher};
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

fn main() {
    let game = Game::read();
    let mut search = Search::new(game.width * game.height);
    game.play(|position| {
        // On the empty board a search sees too little. The centre leaves room on every side.
        if *position == game.start() {
            return cell_at((game.width - 1) / 2, (game.height - 1) / 2);
        }
        search.choose(position)
    });
}

// Part 1: the protocol. It uses `Cell`, `Cells` and `Position`, which part 2 explains.

/// What the judge (the program that runs the game) tells us before the first move.
pub struct Game {
    width: usize,
    height: usize,
    k: usize,
    we_start: bool,
}

impl Game {
    /// Reads `W H K` and the opponent's mark.
    pub fn read() -> Game {
        Game {
            width: read_number("the width", 3, MAX_SIDE),
            height: read_number("the height", 3, MAX_SIDE),
            k: read_number("K", 1, usize::MAX),
            we_start: match read_word().as_str() {
                "x" | "X" => false,
                "o" | "O" => true,
                word => fail(&format!("the opponent's mark must be x or o, not {word:?}")),
            },
        }
    }

    /// Plays until someone wins or the board is full. `choose` gives each of our moves.
    pub fn play(&self, mut choose: impl FnMut(&Position) -> Cell) {
        let mut position = self.start();
        let mut our_turn = self.we_start;
        while !position.is_lost() && position.free != 0 {
            if our_turn {
                let cell = choose(&position);
                write_move(cell);
                position = position.after(cell);
            } else {
                position = position.after(self.read_move(position.free));
            }
            our_turn = !our_turn;
        }
    }

    fn read_move(&self, free: Cells) -> Cell {
        let column = read_number("the column", 1, self.width);
        let row = read_number("the row", 1, self.height);
        let cell = cell_at(column - 1, row - 1);
        if free & only(cell) == 0 {
            fail(&format!("the cell {column} {row} is already taken"));
        }
        cell
    }

    /// The empty board. Both players have every line: K cells in a row, column or diagonal.
    fn start(&self) -> Position {
        let mut free = 0;
        let mut lines = Vec::new();
        for row in 0..self.height {
            for column in 0..self.width {
                let cell = cell_at(column, row);
                free |= only(cell);
                // In which directions does a line fit, if it begins in this cell?
                let right = self.k <= self.width - column;
                let left = self.k <= column + 1;
                let down = self.k <= self.height - row;
                // The cell's number grows by `step` from one cell of the line to the next.
                for (fits, step) in [(right, 1), (down, 10), (down & right, 11), (down & left, 9)] {
                    if fits {
                        // The cells are different bits, so their sum is the set of them all.
                        lines.push((0..self.k).map(|i| only(cell + i * step)).sum());
                    }
                }
            }
        }
        let (mine, theirs) = (lines.clone(), lines);
        Position { free, mine, theirs }
    }
}

fn write_move(cell: Cell) {
    let (column, row) = (cell % MAX_SIDE + 1, cell / MAX_SIDE + 1);
    // The flush sends the move at once. A broken pipe means that the judge has left.
    match writeln!(io::stdout(), "{column} {row}").and_then(|()| io::stdout().flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => fail(&format!("cannot write the move: {error}")),
    }
}

/// Reads a number from `min` to `max`. An error message calls it `name`.
fn read_number(name: &str, min: usize, max: usize) -> usize {
    let word = read_word();
    match word.parse() {
        Ok(number) if number < min => fail(&format!("{name} must be at least {min}, not {word}")),
        Ok(number) if number > max => fail(&format!("{name} must be at most {max}, not {word}")),
        Ok(number) => number,
        Err(error) => fail(&format!("cannot read {name} from {word:?}: {error}")),
    }
}

/// Reads up to the next space or line end. When the input has ended, so does the program.
fn read_word() -> String {
    let mut word = Vec::new();
    for byte in io::stdin().lock().bytes() {
        match byte {
            Ok(_) if word.len() > 100 => fail("the input has a word of more than 100 bytes"),
            Ok(byte) if !byte.is_ascii_whitespace() => word.push(byte),
            Ok(_) if word.is_empty() => continue, // A space before the word.
            Ok(_) => break,                       // A space after the word.
            Err(error) => fail(&format!("cannot read the input: {error}")),
        }
        // Some editors begin a file with this invisible character, the byte-order mark.
        if word == "\u{feff}".as_bytes() {
            word.clear();
        }
    }
    if word.is_empty() {
        std::process::exit(0);
    }
    String::from_utf8_lossy(&word).into_owned()
}

/// Ends the program with an error. Standard output is for moves, so this uses standard error.
fn fail(message: &str) -> ! {
    eprintln!("kryziukai: {message}");
    std::process::exit(2)
}

// Part 2: the board.

/// The largest width and height. No line that fits on a board is longer than this.
const MAX_SIDE: usize = 10;

/// A cell's number. Its two digits are the row and the column, both counted from 0.
pub type Cell = usize;

/// A set of cells: bit 23 is 1 if cell 23 is in the set. So 0 is the empty set,
/// `a | b` is the union, `a & b` is the intersection, and `a & !b` is `a` without `b`.
pub type Cells = u128;

fn cell_at(column: usize, row: usize) -> Cell {
    row * MAX_SIDE + column
}

/// The set that holds only this cell.
fn only(cell: Cell) -> Cells {
    1 << cell
}

/// The smallest cell number in a set that is not empty. In binary, 1000 ends in 3 zeros: cell 3.
pub fn first(cells: Cells) -> Cell {
    cells.trailing_zeros() as Cell
}

/// The cells of a set one by one, for a `for` loop. Each step takes the first one out.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    (0..cells.count_ones()).map(move |_| {
        let cell = first(cells);
        cells &= !only(cell);
        cell
    })
}

/// A position, as the player to move ("I") sees it. It does not store the marks. It stores
/// the lines that each player can still complete, each as the set of cells that it still needs.
#[derive(PartialEq)]
pub struct Position {
    /// The cells without a mark.
    pub free: Cells,
    /// My lines: those without a mark of the opponent.
    pub mine: Vec<Cells>,
    /// The opponent's lines: those without a mark of mine.
    pub theirs: Vec<Cells>,
}

impl Position {
    /// The position after I take `cell`. My lines no longer need that cell, and the opponent's
    /// lines through it are blocked. Then the opponent is to move, so the two lists change places.
    pub fn after(&self, cell: Cell) -> Position {
        let taken = only(cell);
        let free = self.free & !taken;
        let theirs = self.mine.iter().map(|line| line & !taken).collect();
        let mut mine = self.theirs.clone();
        mine.retain(|line| line & taken == 0);
        Position { free, mine, theirs }
    }

    /// Has the opponent won? Then one of their lines needs no more cells.
    pub fn is_lost(&self) -> bool {
        self.theirs.contains(&0)
    }
}

// Part 3: line counting.

/// The score of a proved win for the player to move. A loss is `-WIN`, and a draw is 0.
/// Every estimate is far smaller than this.
pub const WIN: i32 = 1_000_000_000;

/// What a line is worth: 1 if it needs ten cells, and four times more for each cell fewer.
fn weight(line: Cells) -> i32 {
    1 << (2 * (MAX_SIDE as u32 - line.count_ones())) // 1 << (2 * n) is 4 to the power n.
}

/// A guess at the score: my lines against the opponent's. Mine count more, as I move next.
pub fn estimate(position: &Position) -> i32 {
    let total = |lines: &[Cells]| lines.iter().map(|&line| weight(line)).sum::<i32>();
    total(&position.mine) * 3 / 2 - total(&position.theirs)
}

/// Sorts `cells` by the weight of all lines through them, the heaviest first: such a move
/// builds or blocks the most. A cell that is on no line helps nobody, and is left out.
pub fn sorted_moves(position: &Position, cells: Cells) -> Vec<Cell> {
    let mut weights = [0; MAX_SIDE * MAX_SIDE];
    for &line in position.mine.iter().chain(&position.theirs) {
        for cell in each(line & cells) {
            weights[cell] += weight(line);
        }
    }
    let mut moves: Vec<Cell> = each(cells).filter(|&cell| weights[cell] > 0).collect();
    moves.sort_by_key(|&cell| -weights[cell]); // The minus puts the heaviest first.
    moves
}

/// Moves `cell` to the front of the list. The others keep their order.
pub fn put_first(moves: &mut [Cell], cell: Cell) {
    moves.sort_by_key(|&other| other != cell); // Only `cell` gives false, and false < true.
}

// Part 4: threats.

/// What one player's lines offer. A threat is a line that needs one cell, so it must be blocked
/// at once. A fork is a move that makes two threats with different cells: only one can be blocked.
#[derive(Default)]
pub struct Threats {
    /// The cells that complete a line.
    pub wins: Cells,
    /// The cells that make a threat: those of the lines that need two.
    forcing: Cells,
    /// The cells of the lines that need three. A move there prepares a threat.
    preparing: Cells,
    /// The cells that make a fork.
    pub forks: Cells,
    /// The cells where a move of the other player takes away every fork.
    defences: Cells,
    /// The sum over the lines of 1/2 for one needed cell, 1/4 for two, 1/8 for three, and so on.
    potential: f32,
}

impl Threats {
    /// Sorts the lines by the number of cells that they need.
    pub fn new(lines: &[Cells]) -> Threats {
        let mut threats = Threats::default();
        let mut pairs = Vec::new(); // The lines that need two cells.
        for &line in lines {
            let needed = line.count_ones();
            threats.potential += 1.0 / ((1 << needed) as f32);
            match needed {
                1 => threats.wins |= line,
                2 => pairs.push(line),
                3 => threats.preparing |= line,
                _ => {}
            }
        }
        // If lines need {a, b} and {a, c}, then a is a fork. Only a move at a, b or c stops it.
        threats.defences = Cells::MAX; // Every cell, until a fork is found.
        for (index, &pair) in pairs.iter().enumerate() {
            threats.forcing |= pair;
            for &other in &pairs[..index] {
                if pair & other != 0 && pair != other {
                    threats.forks |= pair & other;
                    threats.defences &= pair | other;
                }
            }
        }
        threats
    }
}

/// The moves that are worth a search. I win if I can, else block a threat, else make a fork.
/// Otherwise I must take away all the opponent's forks, or delay them with a threat.
pub fn candidates(free: Cells, mine: &Threats, theirs: &Threats) -> Cells {
    for urgent in [mine.wins, theirs.wins, mine.forks] {
        if urgent != 0 {
            return only(first(urgent));
        }
    }
    (free & theirs.defences) | mine.forcing
}

/// The lowest and the highest score that the position can have, known without a search.
/// The draws come from the Erdős–Selfridge theorem. If I block the cell that carries the most of
/// the opponent's potential, their next move cannot add more than I took away. A complete line
/// counts 1, so a potential below 1 never becomes a win. For example, three lines that each need
/// two cells have 3/4. My own potential must be below 1/2, as my next move may double it.
fn score_range(mine: &Threats, theirs: &Threats) -> (i32, i32) {
    if mine.wins != 0 || (mine.forks != 0 && theirs.wins == 0) {
        return (WIN, WIN);
    }
    let low = if theirs.potential < 1.0 { 0 } else { -WIN };
    let high = if mine.potential < 0.5 { 0 } else { WIN };
    (low, high)
}

// Part 5: the search.

/// The most entries that the table has. At 24 bytes each, they take under 10 MB.
const MAX_ENTRIES: usize = 400_000;

/// The depth that we store for a proved result: no deeper search would change it.
const PROVED: f32 = f32::INFINITY;

/// What a search to `depth` found out about the position with this `key`:
/// its score is from `low` to `high`, and the best move was `cell`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    depth: f32,
    low: i32,
    high: i32,
    cell: u8,
}

/// A number made from the position's lines. Different lines almost never give the same number.
pub fn key_of(position: &Position) -> u64 {
    let mut hasher = std::collections::hash_map::DefaultHasher::new();
    (&position.mine, &position.theirs).hash(&mut hasher);
    hasher.finish()
}

struct Search {
    /// The transposition table: it keeps results, as different move orders reach the same position.
    table: Vec<Entry>,
    /// When the search for this move must stop.
    deadline: Instant,
    /// How many estimates have been used. If a search uses none, its result is proved.
    estimates: u64,
}

impl Search {
    /// A board with few cells gets a smaller table, which is quicker to set up.
    fn new(cell_count: usize) -> Search {
        Search {
            table: vec![Entry::default(); cell_count.pow(4).min(MAX_ENTRIES)],
            deadline: Instant::now(),
            estimates: 0,
        }
    }

    /// Iterative deepening: searches to depth 1, 2, 3, … until it has a proof or the time is up.
    fn choose(&mut self, position: &Position) -> Cell {
        // A tenth of the time and 5 ms are kept back, for starting up and for sending the move.
        let thinking_ms = (TIME_MS - TIME_MS / 10).saturating_sub(5);
        self.deadline = Instant::now() + Duration::from_millis(thinking_ms);
        let (mine, theirs) = (Threats::new(&position.mine), Threats::new(&position.theirs));
        let mut moves = sorted_moves(position, candidates(position.free, &mine, &theirs));
        match moves.len() {
            // Every move loses. We block one fork, and hope that the opponent misses the rest.
            0 if theirs.forks != 0 => return first(theirs.forks),
            // Every line is blocked, but the board must still be filled.
            0 => return first(position.free),
            1 => return moves[0],
            _ => {}
        }
        let mut depth = 1.0;
        let mut estimates_before = self.estimates;
        while let Some((score, cell)) = self.best_move(position, &moves, depth, -WIN, WIN) {
            // If all moves lose, we keep the previous choice: the opponent may not see this far.
            if score != -WIN {
                put_first(&mut moves, cell);
            }
            if score.abs() == WIN || self.estimates == estimates_before {
                break; // The result is proved.
            }
            estimates_before = self.estimates;
            depth += 1.0;
        }
        moves[0]
    }

    /// The score of the position for the player to move, or `None` if the time is up.
    /// This is alpha-beta search: only scores between `alpha` and `beta` can change our move.
    /// A result of `alpha` or less means "at most this", and `beta` or more means "at least this".
    fn score(&mut self, position: &Position, depth: f32, alpha: i32, beta: i32) -> Option<i32> {
        let estimates_before = self.estimates;
        let (mine, theirs) = (Threats::new(&position.mine), Threats::new(&position.theirs));
        let (mut low, high) = score_range(&mine, &theirs);
        let mut cells = candidates(position.free, &mine, &theirs);
        // Quiescence search. At the depth limit, if I am in no danger, I may accept the estimate.
        // Or I may do better with a threat that prepares another, so only those moves are tried.
        if depth <= 0.0 && low < high && theirs.wins == 0 && theirs.forks == 0 {
            self.estimates += 1;
            low = estimate(position).clamp(low, high);
            cells = mine.forcing & mine.preparing;
        }
        // This covers the end of the game: before a winning move or on a full board, low == high.
        if low == high || low >= beta || cells == 0 {
            return Some(low);
        }
        if high <= alpha {
            return Some(high);
        }
        let (alpha, beta) = (alpha.max(low), beta.min(high));

        // Many positions share a slot of the table, and the key tells which one is there now.
        let key = key_of(position);
        let slot = key as usize % self.table.len();
        let old = self.table[slot];
        if old.key == key && old.depth >= depth && (old.low >= beta || old.high <= alpha) {
            if old.depth != PROVED {
                self.estimates += 1; // The entry came from an estimate, so our result does too.
            }
            let score = if old.low >= beta { old.low } else { old.high };
            return Some(score.clamp(low, high));
        }
        let mut moves = sorted_moves(position, cells);
        if old.key == key {
            put_first(&mut moves, old.cell as Cell);
        }

        let (score, cell) = self.best_move(position, &moves, depth, alpha, beta)?;
        let score = score.clamp(low, high);
        let proved = score.abs() == WIN || self.estimates == estimates_before;
        // Above `alpha`, the true score is at least `score`. Below `beta`, it is at most `score`.
        self.table[slot] = Entry {
            key,
            depth: if proved { PROVED } else { depth.max(0.0) },
            low: if score > alpha { score } else { -WIN },
            high: if score < beta { score } else { WIN },
            cell: cell as u8,
        };
        Some(score)
    }

    /// Tries `moves` in order, and gives the best score with its move. The rest is as in `score`.
    fn best_move(
        &mut self,
        position: &Position,
        moves: &[Cell],
        depth: f32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Cell)> {
        if Instant::now() >= self.deadline {
            return None;
        }
        let mut best = (-WIN, moves[0]);
        for (index, &cell) in moves.iter().enumerate() {
            let next = position.after(cell);
            // A threat and its only answer use no depth, so a chain of threats is seen to its end.
            // In `next` the opponent is to move, so my lines are `theirs`.
            let threat = next.theirs.iter().any(|line| line.count_ones() == 1);
            let forced = threat || moves.len() == 1;
            let depth = if forced { depth } else { depth - 1.0 };
            // Late move reduction. A later move is rarely the best, so we first only ask whether
            // it beats `alpha`, with less depth: 1 less for the 4th move, and 2 for the 16th.
            let mut score = WIN; // Above `alpha`, so the first move always gets the full search.
            if index > 0 {
                let reduction = ((index + 1) as f32).log2() / 2.0;
                score = -self.score(&next, depth - reduction, -alpha - 1, -alpha)?;
            }
            // The full search: all the depth, and the real limits.
            if score > alpha {
                score = -self.score(&next, depth, -beta, -alpha)?;
            }
            if score > best.0 {
                best = (score, cell);
            }
            alpha = alpha.max(score);
            // The opponent has a better choice earlier, and will not let me reach this position.
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}
