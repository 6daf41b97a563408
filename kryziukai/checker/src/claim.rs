//! What a step has to establish: that one side, the prover, reaches its goal from here.

use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Symmetry};

/// The cells that each of a side's live lines still lacks. None of these sets contains another,
/// and they are in ascending order as numbers.
type LiveLines = Vec<CellSet>;

/// The result that the prover is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A line of its own.
    Win,
    /// A win or a draw.
    AvoidLoss,
}

/// The statement that the prover reaches its goal from a position, which is given by its live lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The game.
    pub game: Game,
    /// What the prover is to reach.
    pub goal: Goal,
    /// Whether the prover is to move.
    pub my_turn: bool,
    /// The prover's lines.
    pub mine: LiveLines,
    /// The opponent's lines.
    pub theirs: LiveLines,
}

impl Claim {
    /// The claim about the position on a board.
    pub fn new(board: &Board, prover: Mark, goal: Goal) -> Claim {
        let mut lines: LiveLines = board.game().lines().collect();
        lines.sort_unstable();
        let of = |mark: Mark| update(&lines, board.stones(mark), board.stones(!mark));
        Claim {
            game: board.game(),
            goal,
            my_turn: board.to_move() == prover,
            mine: of(prover),
            theirs: of(!prover),
        }
    }

    /// The claim after a move. A cell on no line changes nothing but the turn.
    pub fn after(&self, cell: Cell) -> Claim {
        let (me, them) = match self.my_turn {
            true => (CellSet::of(cell), CellSet::EMPTY),
            false => (CellSet::EMPTY, CellSet::of(cell)),
        };
        Claim {
            game: self.game,
            goal: self.goal,
            my_turn: !self.my_turn,
            mine: update(&self.mine, me, them),
            theirs: update(&self.theirs, them, me),
        }
    }

    /// Sets pairs or a cycle aside, by which the prover gets a stone in each of these `sets`. That
    /// stops the opponent's lines that hold a whole set, and concedes it every cell of them.
    pub fn set_aside(&mut self, sets: &[CellSet]) {
        let conceded = union(sets);
        (self.theirs).retain(|line| !sets.iter().any(|&set| line.covers(set)));
        self.theirs = update(&self.theirs, conceded, CellSet::EMPTY);
        self.mine = update(&self.mine, CellSet::EMPTY, conceded);
    }

    /// All of the claim in few bytes, which are equal just when two claims in one game are the same.
    pub fn packed(&self) -> Box<[u8]> {
        const END_OF_LINE: u8 = 254;
        const END_OF_SIDE: u8 = 255;
        let mut bytes = Vec::with_capacity(512);
        bytes.extend([self.goal as u8, self.my_turn.into()]);
        for lines in [&self.mine, &self.theirs] {
            for line in lines {
                line.each(|cell| bytes.push(cell.index() as u8));
                bytes.push(END_OF_LINE);
            }
            bytes.push(END_OF_SIDE);
        }
        bytes.as_slice().into()
    }

    /// The cells on a live line. All of them are free.
    pub fn cells(&self) -> CellSet {
        union(&self.mine) | union(&self.theirs)
    }

    /// Whether the opponent has completed a line.
    pub fn is_lost(&self) -> bool {
        self.theirs.contains(&CellSet::EMPTY)
    }

    /// Whether the prover has completed a line.
    pub fn is_won(&self) -> bool {
        self.mine.contains(&CellSet::EMPTY)
    }

    /// Whether the prover is to move, and completes a line or makes two threats at once.
    pub fn wins_at_once(&self) -> bool {
        let threatens = |lines: &LiveLines| lines.iter().any(|line| line.len() == 1);
        let twos = || self.mine.iter().filter(|line| line.len() == 2);
        let forks = || twos().any(|a| twos().any(|b| a != b && a.meets(*b)));
        self.my_turn
            && !self.is_lost()
            && (threatens(&self.mine) || !threatens(&self.theirs) && forks())
    }

    /// The claim with only the lines that lack one or two cells. After a move of the opponent, no
    /// other line bears on [`Claim::wins_at_once`].
    pub fn short_lines(&self) -> Claim {
        let short = |lines: &LiveLines| lines.iter().copied().filter(|l| l.len() <= 2).collect();
        Claim {
            mine: short(&self.mine),
            theirs: short(&self.theirs),
            ..*self
        }
    }

    /// Whether the opponent's lines, at 2⁻ⁿ for one that lacks n cells, weigh less than ½.
    pub fn potential_is_low(&self) -> bool {
        // No line has more than ten cells, so the sum is exact.
        const ONE: u32 = 1 << Cell::SIDE;
        let weights = self.theirs.iter().map(|line| ONE >> line.len());
        weights.sum::<u32>() < ONE / 2
    }

    /// The cells that lie on every line, of either side, through this cell.
    pub fn dominators(&self, cell: Cell) -> CellSet {
        let through = self
            .mine
            .iter()
            .chain(&self.theirs)
            .filter(|line| line.contains(cell));
        through.fold(CellSet(!0), |common, &line| common & line)
    }

    /// Whether the symmetry maps each side's set of lines onto itself.
    pub fn is_fixed_by(&self, symmetry: Symmetry) -> bool {
        let fixed = |lines: &LiveLines| {
            lines
                .iter()
                .all(|&l| lines.binary_search(&symmetry.cells(l)).is_ok())
        };
        fixed(&self.mine) && fixed(&self.theirs)
    }
}

/// A side's lines once it has gained some cells and its opponent others.
fn update(lines: &[CellSet], gained: CellSet, lost: CellSet) -> LiveLines {
    /// A cell lies on at most this many lines of five, so a move seldom makes the list grow.
    const USUAL_CAPACITY: usize = 4 * 5;
    let mut live = lines.to_vec();
    let mut shortened = Vec::with_capacity(USUAL_CAPACITY);
    live.retain(|&line| {
        let is_touched = line.meets(gained | lost);
        if is_touched && !line.meets(lost) {
            shortened.push(line - gained);
        }
        !is_touched
    });
    // Only a line that has just become shorter can lie within another.
    // As numbers, subsets come before their supersets.
    shortened.sort_unstable();
    for (index, &line) in shortened.iter().enumerate() {
        if !shortened[..index].iter().any(|&part| line.covers(part)) {
            let place = live.partition_point(|&other| other < line);
            live.extract_if(place.., |longer| longer.covers(line))
                .for_each(drop);
            live.insert(place, line);
        }
    }
    live
}

fn union(sets: &[CellSet]) -> CellSet {
    sets.iter().fold(CellSet::EMPTY, |all, &set| all | set)
}
