//! A VCF by the full rules, where a forced reply may itself be a four that has to be blocked.

use super::constants::{LONGEST, MOST_LINES, MOST_TRIES, MOST_TWOS};
use super::line_list::LineList;
use crate::log::Log;
use crate::position::Position;
use crate::step::{self, Link, PASS, Step};
use crate::threats::is_short;
use kryziukai_rules::{Cell, CellSet};

/// A win by moves that each force the reply, and then by a fork or a whole line.
#[derive(Clone, Copy)]
pub struct Vcf {
    /// Each four with its reply, the last first.
    fours: [[Cell; 2]; LONGEST],
    length: usize,
    /// The move that follows the fours.
    finish: Cell,
    /// The cells of the lines that it uses.
    cells: CellSet,
}

impl Vcf {
    fn at_once(finish: CellSet, cells: CellSet) -> Vcf {
        Vcf {
            fours: [[PASS; 2]; LONGEST],
            length: 0,
            finish: Cell::from_index(finish.lowest()),
            cells,
        }
    }

    pub fn first_move(&self) -> Cell {
        let first = self.fours[..self.length].last();
        first.map_or(self.finish, |&[four, _]| four)
    }

    /// The relevance zone: the cells on which a stone of the loser, who has these `lines`, could
    /// spoil the win. They are the cells that the win uses, and those that would make a four together
    /// with the forced replies.
    pub fn zone(&self, lines: &[CellSet]) -> CellSet {
        let replies = self.fours[..self.length].iter().map(|&[_, reply]| reply);
        let replies: CellSet = replies.collect();
        let threats = lines.iter().filter(|&&line| is_short(line - replies));
        threats.fold(self.cells, |zone, &line| zone | line)
    }

    /// Writes the proof for one position. The checker lets no Cases step serve two positions.
    pub fn write(&self, log: &mut Log) -> Link {
        let fours = self.fours[..self.length].iter();
        fours.fold(Link::EVIDENT, |rest, &[four, reply]| {
            let forced = log.append(|to| step::write_cases(to, &[(reply, rest)]));
            log.push(&Step::Move(four, forced))
        })
    }
}

/// Looks for one side's wins in one position.
pub struct VcfSearch {
    /// The winner's lines that lack at most four cells.
    lines: LineList<MOST_LINES>,
    tries_left: u32,
}

impl VcfSearch {
    /// A search for the side that has these lines.
    #[inline]
    pub fn new(lines: impl Iterator<Item = CellSet>) -> VcfSearch {
        let is_near = |line: &CellSet| is_short(line.without_first().without_first());
        let lines = lines.filter(is_near).collect();
        VcfSearch {
            lines,
            tries_left: 0,
        }
    }

    /// A win of that side, if it is to move. Its opponent has the `other` lines, and has since
    /// taken the cells `blocked`. None of those lines may be one cell short.
    pub fn find(&mut self, other: &[CellSet], blocked: CellSet) -> Option<Vcf> {
        self.tries_left = MOST_TRIES;
        self.search(other, [CellSet::EMPTY, blocked], CellSet::EMPTY, LONGEST)
    }

    /// The `moves` that are not seen to lose to continuous fours. The others go to `refuted`.
    pub fn defences(
        position: &Position,
        mut moves: CellSet,
        fours: CellSet,
        refuted: &mut Vec<(Vcf, CellSet)>,
    ) -> CellSet {
        let mut vcf_search = VcfSearch::new(position.other.iter().copied());
        // First a pass, and then each move that stops the wins found so far.
        let mut tried = CellSet::EMPTY;
        let mut untried = moves - fours;
        loop {
            match vcf_search.find(&position.own, tried) {
                Some(win) => {
                    let lost = if tried.is_empty() {
                        moves - win.zone(&position.own)
                    } else {
                        tried
                    };
                    refuted.push((win, lost));
                    moves -= lost;
                }
                None if tried.is_empty() => return moves,
                None => {}
            }
            untried = (untried & moves) - tried;
            let Some(cell) = untried.first() else {
                return moves;
            };
            tried = CellSet::of(cell);
        }
    }

    /// A win after both sides have taken some cells. The opponent threatens to win on `urgent`.
    fn search(
        &mut self,
        other: &[CellSet],
        [taken, blocked]: [CellSet; 2],
        urgent: CellSet,
        depth: usize,
    ) -> Option<Vcf> {
        let mut twos = [CellSet::EMPTY; MOST_TWOS];
        let mut count = 0;
        let mut fours = CellSet::EMPTY;
        let mut threes = CellSet::EMPTY;
        for &line in self.lines.iter().filter(|line| !line.meets(blocked)) {
            let line = line - taken;
            if !is_short(line.without_first()) {
                continue;
            } else if !is_short(line) {
                threes |= line;
            } else if !line.has_several() {
                return Some(Vcf::at_once(line, line));
            } else if count < MOST_TWOS && !twos[..count].contains(&line) {
                if urgent.is_empty() && fours.meets(line) {
                    let prong = *twos.iter().find(|two| two.meets(line))?;
                    return Some(Vcf::at_once(line & prong, line | prong));
                }
                twos[count] = line;
                count += 1;
                fours |= line;
            }
        }
        if urgent.has_several() || depth == 0 {
            return None;
        }
        // A four that is not forced is of use only if it prepares another.
        let useful = if urgent.is_empty() { threes } else { urgent };
        for &two in &twos[..count] {
            for four in (two & useful).iter() {
                self.tries_left = self.tries_left.checked_sub(1)?;
                let reply = two - CellSet::of(four);
                let taken = taken | CellSet::of(four);
                let blocked = blocked | reply;
                let threats = (other.iter())
                    .filter(|line| line.meets(reply) && !line.meets(taken))
                    .map(|&line| line - blocked)
                    .filter(|rest| !rest.has_several());
                let urgent = threats.fold(CellSet::EMPTY, |all, rest| all | rest);
                if let Some(mut win) = self.search(other, [taken, blocked], urgent, depth - 1) {
                    win.fours[win.length] = [four, Cell::from_index(reply.lowest())];
                    win.length += 1;
                    win.cells |= two;
                    return Some(win);
                }
            }
        }
        None
    }
}
