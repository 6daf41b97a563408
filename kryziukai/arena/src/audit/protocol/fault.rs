//! The ways to break the protocol, and what to do about each.

use crate::audit::game::AuditGame;
use crate::audit::report::list;
use crate::players::Foul;
use kryziukai_engine::rules::{Game, Outcome};
use std::fmt;

/// The cause of a protocol fault. It is displayed as advice for a beginner.
#[derive(Clone, Debug)]
pub enum Fault {
    NoFlush,
    /// With a line that it printed, already escaped.
    ExtraOutput(String),
    SwappedCoordinates,
    CountsFromZero,
    WrongMark,
    /// With the ending that it missed.
    DoesNotStop(&'static str),
    /// With what happened.
    Other(String),
}

impl Fault {
    /// The fault of a program that kept running after this game.
    pub fn does_not_stop(game: &AuditGame) -> Fault {
        Fault::DoesNotStop(match game.board.outcome() {
            Some(Outcome::Won(mark)) if mark == game.side => "it had won",
            Some(Outcome::Won(_)) => "its opponent had won",
            _ => "the board was full",
        })
    }

    /// The foul that ended this game, for which no cause is known.
    pub fn other(game: &AuditGame) -> Fault {
        let foul = game.foul.as_ref().expect("a foul ended the game");
        let mut text = format!("As {} on {} it {foul}.", game.side, game.board.game());
        match (foul, &game.last_error) {
            // A crash quotes the line itself.
            (Foul::Crash(_), _) | (_, None) => {}
            (_, Some(line)) => text += &format!("\nIts last error line was \"{line}\"."),
        }
        if let Foul::Late(_) = foul {
            text += "\nIf it is only slow, raise --time-ms. If it hangs, check that it reads the \
                     mark and not\nthe line end before it, and that it never reads ahead, as \
                     scanf(\"%d %d\\n\") does.";
        }
        Fault::Other(text)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Fault::NoFlush => "no_flush",
            Fault::ExtraOutput(_) => "extra_output",
            Fault::SwappedCoordinates => "swapped_coordinates",
            Fault::CountsFromZero => "counts_from_zero",
            Fault::WrongMark => "wrong_mark",
            Fault::DoesNotStop(_) => "does_not_stop",
            Fault::Other(_) => "other",
        }
    }
}

const NO_FLUSH: &str = "\
Your move stays in a buffer, so the judge never sees it.
Print each move on a line of its own, and then flush the output:
  Pascal  Flush(Output);
  C       fflush(stdout);
  C++     std::cout << std::flush;
  Python  print(column, row, flush=True)
  Java    System.out.flush();  (with a PrintWriter, call its flush())";

const EXTRA_OUTPUT: &str = "\
The judge takes everything on standard output for a move, so print only moves there.
Remove prompts, boards and greetings, or print them to standard error.";

const SWAPPED_COORDINATES: &str = "\
Your program has rows and columns the wrong way round.
A move is the column first and then the row, both when you read it and when you print it.
The first line has the width first and then the height.";

const COUNTS_FROM_ZERO: &str = "\
Your program counts cells from 0, but the judge counts from 1: the top left cell is 1 1.
Subtract 1 from both numbers that you read, and add 1 to both numbers that you print.";

const WRONG_MARK: &str = "\
Your program takes the mark that it reads for its own, but it is the opponent's mark.
If you read o, you are x and must move first. If you read x, wait for the opponent's move.";

const DOES_NOT_STOP: &str = "\
After every move, yours and the opponent's, check for K in a row and for a full board.
Then end the program at once, without reading or printing anything more.";

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NoFlush => f.write_str(NO_FLUSH),
            Fault::ExtraOutput(line) => write!(f, "Your program printed {line}.\n{EXTRA_OUTPUT}"),
            Fault::SwappedCoordinates => f.write_str(SWAPPED_COORDINATES),
            Fault::CountsFromZero => f.write_str(COUNTS_FROM_ZERO),
            Fault::WrongMark => f.write_str(WRONG_MARK),
            Fault::DoesNotStop(ending) => {
                write!(f, "Your program went on after {ending}.\n{DOES_NOT_STOP}")
            }
            Fault::Other(text) => f.write_str(text),
        }
    }
}

/// What is known about a program's protocol.
#[derive(Debug, Default)]
pub struct ProtocolReport {
    /// At most one of each kind, in the order in which they were found.
    pub faults: Vec<Fault>,
    /// The first game that showed a fault.
    pub example: Option<AuditGame>,
    /// The boards on which the program was too slow to be checked.
    pub unchecked: Vec<Game>,
}

impl ProtocolReport {
    /// Adds a fault, unless one of its kind is known.
    pub fn add(&mut self, fault: Fault) {
        if !self.names().contains(&fault.name()) {
            self.faults.push(fault);
        }
    }

    /// Adds a fault, and the game that shows it.
    pub fn add_with_game(&mut self, fault: Fault, game: &AuditGame) {
        self.add(fault);
        self.example.get_or_insert_with(|| game.clone());
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.faults.iter().map(Fault::name).collect()
    }

    /// Whether the program's games say something about its strategy.
    pub fn allows_play(&self) -> bool {
        self.faults
            .iter()
            .all(|fault| matches!(fault, Fault::DoesNotStop(_)))
    }
}

impl fmt::Display for ProtocolReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.unchecked.is_empty() {
            let boards = list(&self.unchecked);
            writeln!(
                f,
                "It is slow, so its protocol was not fully checked on {boards}."
            )?;
        }
        for fault in &self.faults {
            let advice = fault.to_string().replace('\n', "\n  ");
            writeln!(f, "\nProtocol fault: {}\n  {advice}", fault.name())?;
        }
        // At a keyboard a missing flush cannot be seen, because a terminal gets each line at once.
        match (&self.example, &self.faults[..]) {
            (None, _) | (_, [] | [Fault::NoFlush]) => Ok(()),
            (Some(game), _) => game.write_input(f),
        }
    }
}
