//! A second checker, which follows `docs/certificates.md` word for word and takes no shortcut.

use kryziukai::check::{Certificate, Flaw, Value};
use kryziukai_rules::{Cell, CellSet, Game, Symmetry};
use std::collections::{BTreeSet, HashMap};

type Lines = BTreeSet<CellSet>;
type Verdict<T = ()> = Result<T, Flaw>;

#[derive(Clone, PartialEq)]
struct Claim {
    to_win: bool,
    prover_moves: bool,
    prover: Lines,
    opponent: Lines,
}

pub fn verdict(certificate: &Certificate) -> Verdict {
    let (board, value) = (&certificate.board, certificate.value);
    let mut oracle = Oracle {
        game: board.game(),
        steps: &certificate.steps,
        served: HashMap::new(),
    };
    let all: Lines = board.game().lines().collect();
    let of = |mark| reduced(&all, board.stones(mark), board.stones(!mark));
    let mover = board.to_move();
    for (side, mark, beaten) in [(0, mover, Value::Loss), (1, !mover, Value::Win)] {
        let claim = Claim {
            to_win: value != Value::Draw,
            prover_moves: mark == mover,
            prover: of(mark),
            opponent: of(!mark),
        };
        if value != beaten {
            oracle.prove(&claim, certificate.roots[side])?;
        }
    }
    Ok(())
}

fn reduced(lines: &Lines, own: CellSet, other: CellSet) -> Lines {
    let alive = lines.iter().filter(|line| !line.meets(other));
    let rest: Lines = alive.map(|&line| line - own).collect();
    let is_least = |line: &CellSet| rest.iter().all(|part| part == line || !line.covers(*part));
    rest.iter().copied().filter(is_least).collect()
}

fn unless(is_flawed: bool, flaw: Flaw) -> Verdict {
    (!is_flawed).then_some(()).ok_or(flaw)
}

impl Claim {
    fn given(&self, to_prover: CellSet, to_opponent: CellSet) -> Claim {
        Claim {
            prover: reduced(&self.prover, to_prover, to_opponent),
            opponent: reduced(&self.opponent, to_opponent, to_prover),
            ..*self
        }
    }

    fn moved(&self, cell: Cell) -> Claim {
        let mut next = match self.prover_moves {
            true => self.given(CellSet::of(cell), CellSet::EMPTY),
            false => self.given(CellSet::EMPTY, CellSet::of(cell)),
        };
        next.prover_moves ^= true;
        next
    }

    fn lines(&self) -> impl Iterator<Item = CellSet> {
        self.prover.union(&self.opponent).copied()
    }

    fn is_quick_win(&self) -> bool {
        let shortest = |lines: &Lines| lines.iter().map(|line| line.len()).min().unwrap_or(99);
        let twos = self.prover.iter().filter(|line| line.len() == 2);
        let cells: Vec<Cell> = twos.flat_map(|line| line.iter()).collect();
        let has_fork = BTreeSet::from_iter(&cells).len() < cells.len();
        match shortest(&self.opponent) {
            0 => false,
            theirs => shortest(&self.prover) == 1 || theirs > 1 && has_fork,
        }
    }
}

struct Oracle<'a> {
    game: Game,
    steps: &'a [u8],
    served: HashMap<u64, Claim>,
}

impl Oracle<'_> {
    fn prove(&mut self, claim: &Claim, start: u64) -> Verdict {
        unless(claim.opponent.contains(&CellSet::EMPTY), Flaw::Lost)?;
        let weigh = |line: &CellSet| 0.5f64.powi(line.len() as i32);
        let is_light = !claim.to_win && claim.opponent.iter().map(weigh).sum::<f64>() < 0.5;
        if claim.prover.contains(&CellSet::EMPTY) || start == 0 && is_light {
            return Ok(());
        } else if start == 0 && claim.prover_moves {
            return unless(!claim.is_quick_win(), Flaw::Unfinished);
        } else if start == 0 {
            return self.cover(claim, &[]);
        }
        let (at, mut next) = (&mut { start }, claim.clone());
        match self.byte(at)? {
            b'M' if claim.prover_moves => next = claim.moved(self.cell(at)?),
            b'B' if !claim.to_win => next.prover.clear(),
            kind @ (b'P' | b'Y') if !claim.to_win => {
                // The start of a cycle, and then the cells of each pair.
                let mut parts = Vec::new();
                if kind == b'Y' {
                    parts.push(vec![self.cell(at)?]);
                }
                for _ in 0..self.byte(at)? {
                    let (a, b) = (self.cell(at)?, self.cell(at)?);
                    unless(parts.concat().contains(&a), Flaw::Overlap(a))?;
                    unless(parts.concat().contains(&b) || a == b, Flaw::Overlap(b))?;
                    parts.push(vec![a, b]);
                }
                unless(kind == b'Y' && parts.len() == 1, Flaw::Malformed)?;
                for (place, part) in parts.iter().enumerate() {
                    let corner = (kind == b'Y').then(|| parts[(place + 1) % parts.len()][0]);
                    let set = part.iter().copied().chain(corner).collect();
                    next.opponent.retain(|line| !line.covers(set));
                }
                next = next.given(CellSet::EMPTY, parts.concat().into_iter().collect());
            }
            b'C' if !claim.prover_moves => {
                if let Some(earlier) = self.served.get(&start) {
                    return unless(earlier != claim, Flaw::Misplaced);
                }
                let mut listed = Vec::new();
                for _ in 0..self.byte(at)? {
                    let cell = self.cell(at)?;
                    unless(claim.lines().all(|l| !l.contains(cell)), Flaw::Misplaced)?;
                    self.prove(&claim.moved(cell), self.link(at, start)?)?;
                    listed.push(cell);
                }
                self.served.insert(start, next);
                return self.cover(claim, &listed);
            }
            kind if b"MBPYC".contains(&kind) => return Err(Flaw::Misplaced),
            _ => return Err(Flaw::Malformed),
        }
        self.prove(&next, self.link(at, start)?)
    }

    fn cover(&self, claim: &Claim, listed: &[Cell]) -> Verdict {
        unless(claim.to_win && claim.prover.is_empty(), Flaw::Unfinished)?;
        let mut answered = Vec::new();
        for symmetry in Symmetry::all(self.game) {
            let image = |lines: &Lines| Lines::from_iter(lines.iter().map(|&l| symmetry.cells(l)));
            if image(&claim.prover) == claim.prover && image(&claim.opponent) == claim.opponent {
                answered.extend(listed.iter().map(|&cell| symmetry.cell(cell)));
            }
        }
        for cell in BTreeSet::from_iter(claim.lines().flat_map(CellSet::iter)) {
            let is_as_good =
                |&by: &Cell| claim.lines().all(|l| !l.contains(cell) || l.contains(by));
            if !answered.iter().any(is_as_good) && !claim.moved(cell).is_quick_win() {
                return Err(Flaw::Unanswered(cell));
            }
        }
        Ok(())
    }

    fn byte(&self, at: &mut u64) -> Verdict<u8> {
        let byte = *self.steps.get(*at as usize).ok_or(Flaw::Malformed)?;
        *at += 1;
        Ok(byte)
    }

    fn cell(&self, at: &mut u64) -> Verdict<Cell> {
        let byte = self.byte(at)?;
        unless(byte > 127, Flaw::Malformed).and(Ok(Cell::from_index(byte.into())))
    }

    fn link(&self, at: &mut u64, start: u64) -> Verdict<u64> {
        let mut digits = vec![self.byte(at)?];
        while digits[digits.len() - 1] > 127 {
            unless(digits.len() == 9, Flaw::Malformed)?;
            digits.push(self.byte(at)?);
        }
        let link =
            (digits.iter().rev()).fold(0, |link, &digit| link * 128 + u64::from(digit % 128));
        unless(link >= start, Flaw::Malformed).and(Ok(link))
    }
}
