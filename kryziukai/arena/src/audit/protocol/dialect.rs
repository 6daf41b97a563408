//! The protocol as a beginner may have misunderstood it.

use super::fault::Fault;
use kryziukai_rules::Cell;

/// How the referee adapts to a program. The default is the judge's protocol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// The program's output is a terminal, which needs no flush.
    pub on_terminal: bool,
    /// The program is told its own mark instead of the opponent's.
    pub own_mark: bool,
    /// How it reads moves.
    pub input: Notation,
    /// How it prints moves. A beginner often gets only one of the two directions wrong.
    pub output: Notation,
}

/// How a cell is written as two numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub row_first: bool,
    pub from_zero: bool,
}

impl Dialect {
    pub fn has_standard_notation(self) -> bool {
        [self.input, self.output] == [Notation::default(); 2]
    }

    /// This dialect with each of the 15 wrong notations, those with the fewest mistakes first.
    pub fn with_wrong_notations(self) -> impl Iterator<Item = Dialect> {
        let notation = |bits: u8| Notation {
            row_first: bits & 1 != 0,
            from_zero: bits & 2 != 0,
        };
        let mut mistakes = Vec::from_iter(1..16_u8);
        mistakes.sort_by_key(|bits| bits.count_ones());
        mistakes.into_iter().map(move |bits| Dialect {
            input: notation(bits >> 2),
            output: notation(bits),
            ..self
        })
    }

    /// The faults of a program that needs this dialect.
    pub fn faults(self) -> impl Iterator<Item = Fault> {
        let Dialect { input, output, .. } = self;
        let faults = [
            self.on_terminal.then_some(Fault::NoFlush),
            self.own_mark.then_some(Fault::WrongMark),
            (input.row_first || output.row_first).then_some(Fault::SwappedCoordinates),
            (input.from_zero || output.from_zero).then_some(Fault::CountsFromZero),
        ];
        faults.into_iter().flatten()
    }
}

impl Notation {
    pub fn write(self, cell: Cell) -> String {
        let numbers = [cell.column(), cell.row()];
        let [first, second] = self.ordered(numbers.map(|n| n + usize::from(!self.from_zero)));
        format!("{first} {second}")
    }

    /// The column and the row, from 1, that two printed numbers mean.
    pub fn read(self, numbers: [i64; 2]) -> [i64; 2] {
        self.ordered(numbers.map(|n| n.saturating_add(self.from_zero.into())))
    }

    fn ordered<T>(self, [a, b]: [T; 2]) -> [T; 2] {
        if self.row_first { [b, a] } else { [a, b] }
    }
}
