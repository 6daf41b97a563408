//! The ways to break the protocol, and what to do about each.

use crate::audit::game::AuditGame;
use crate::players::{BadExit, Foul, PlayerError};
use kryziukai_rules::{Game, Outcome};
use std::fmt;

/// How much of a line of extra output is quoted.
const MAX_QUOTED_CHARACTERS: usize = 60;

/// The cause of a protocol fault. It is displayed as advice for a beginner.
#[derive(Clone, Debug)]
pub enum Fault {
    NoFlush,
    ExtraOutput(ExtraText),
    SwappedCoordinates,
    CountsFromZero,
    WrongMark,
    /// With the ending that it missed.
    DoesNotStop(&'static str),
    CrashesAtEnd {
        ending: &'static str,
        /// Its signal or status, and its last error line.
        cause: String,
    },
    /// With what happened on another board.
    Only3x3(String),
    /// With what happened there.
    FailsOn10x10(String),
    /// With what happened.
    Other(String),
    /// It does not compile, or cannot be started.
    NeverRan(PlayerError),
}

/// A line of output that is not a move.
#[derive(Clone, Debug)]
pub struct ExtraText {
    line: String,
    /// Whether it came only after the last move, when a referee no longer reads.
    pub is_after_game: bool,
}

impl ExtraText {
    pub fn during_game(line: String) -> ExtraText {
        let is_after_game = false;
        ExtraText {
            line,
            is_after_game,
        }
    }

    pub fn after_game(line: String) -> ExtraText {
        let is_after_game = true;
        ExtraText {
            line,
            is_after_game,
        }
    }
}

impl Fault {
    /// The fault of a program that ended like this after this game.
    pub fn bad_exit(game: &AuditGame, exit: &BadExit) -> Fault {
        let ending = match game.board.outcome() {
            Some(Outcome::Won(mark)) if mark == game.side => "it had won",
            Some(Outcome::Won(_)) => "its opponent had won",
            _ => "the board was full",
        };
        match exit.clone() {
            BadExit::KeptRunning => Fault::DoesNotStop(ending),
            BadExit::Crashed(cause) => Fault::CrashesAtEnd { ending, cause },
        }
    }

    pub fn only_3x3(game: &AuditGame) -> Fault {
        Fault::Only3x3(describe_foul(game))
    }

    pub fn fails_on_10x10(game: &AuditGame) -> Fault {
        Fault::FailsOn10x10(describe_foul(game))
    }

    /// The foul that ended this game, for which no cause is known.
    pub fn other(game: &AuditGame) -> Fault {
        match game.foul {
            Some(Foul::Late(_)) => Fault::Other(format!("{}\n{SILENCE}", describe_foul(game))),
            _ => Fault::Other(describe_foul(game)),
        }
    }

    /// Whether the program cannot even begin a game with a referee.
    pub fn prevents_play(&self) -> bool {
        matches!(self, Fault::NoFlush | Fault::WrongMark | Fault::NeverRan(_))
    }

    /// Whether it may cost the program its games on this board, however well it plays. Only play
    /// can tell: for example, swapping the coordinates both ways is harmless on a square board.
    pub fn may_spoil(&self, game: Game) -> bool {
        match self {
            Fault::NoFlush | Fault::WrongMark | Fault::NeverRan(_) => true,
            Fault::SwappedCoordinates | Fault::CountsFromZero => true,
            Fault::ExtraOutput(text) => !text.is_after_game,
            Fault::Only3x3(_) => [game.width(), game.height(), game.k()] != [3, 3, 3],
            Fault::DoesNotStop(_) | Fault::CrashesAtEnd { .. } => false,
            Fault::FailsOn10x10(_) | Fault::Other(_) => false,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Fault::NoFlush => "no_flush",
            Fault::ExtraOutput(_) => "extra_output",
            Fault::SwappedCoordinates => "swapped_coordinates",
            Fault::CountsFromZero => "counts_from_zero",
            Fault::WrongMark => "wrong_mark",
            Fault::DoesNotStop(_) => "does_not_stop",
            Fault::CrashesAtEnd { .. } => "crashes_at_end",
            Fault::Only3x3(_) => "only_3x3",
            Fault::FailsOn10x10(_) => "fails_on_10x10",
            Fault::Other(_) => "other",
            Fault::NeverRan(PlayerError::DoesNotCompile(_)) => "does_not_compile",
            Fault::NeverRan(_) => "does_not_start",
        }
    }
}

/// The foul that ended this game, with the program's last error line.
fn describe_foul(game: &AuditGame) -> String {
    let foul = game.foul.as_ref().expect("a foul ended the game");
    let text = format!("As {} on {} it {foul}.", game.side, game.board.game());
    match (foul, &game.last_error) {
        // A crash quotes the line itself.
        (Foul::Crash(_), _) | (_, None) => text,
        (_, Some(line)) => format!("{text}\nIts last error line was \"{line}\"."),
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
Then end the program at once, without reading or printing anything more.
Remove a last ReadLn, ReadKey, getchar() or input() that keeps its window open.";

const CRASHES_AT_END: &str = "\
After every move, yours and the opponent's, check for K in a row and for a full board.
Then end the program with status 0, as `return 0` from `main` does, and choose no further move.";

const ONLY_3X3: &str = "\
Your program plays three in a row on 3×3, but not the other games.
Use the width, the height and K that you read from the first line, wherever you now have a 3.";

const FAILS_ON_10X10: &str = "\
Your program plays smaller boards, so check the sizes of its arrays. A column or a row can be 10.
An array of 10 cells that begins at 0 ends at 9: subtract 1 from what you read, or make it larger.";

const SILENCE: &str = "\
If it is only slow, raise --time-ms, or start-ms for its first move. If it hangs, check that it
reads the mark and not the line end before it, and that it never reads ahead, as
scanf(\"%d %d\\n\") does.";

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NoFlush => f.write_str(NO_FLUSH),
            Fault::ExtraOutput(text) => {
                let start: String = text.line.chars().take(MAX_QUOTED_CHARACTERS).collect();
                write!(f, "Your program printed {start:?}.\n{EXTRA_OUTPUT}")
            }
            Fault::SwappedCoordinates => f.write_str(SWAPPED_COORDINATES),
            Fault::CountsFromZero => f.write_str(COUNTS_FROM_ZERO),
            Fault::WrongMark => f.write_str(WRONG_MARK),
            Fault::DoesNotStop(ending) => {
                write!(f, "Your program went on after {ending}.\n{DOES_NOT_STOP}")
            }
            Fault::CrashesAtEnd { ending, cause } => {
                write!(
                    f,
                    "Your program crashed after {ending} ({cause}).\n{CRASHES_AT_END}"
                )
            }
            Fault::Only3x3(foul) => write!(f, "{foul}\n{ONLY_3X3}"),
            Fault::FailsOn10x10(foul) => write!(f, "{foul}\n{FAILS_ON_10X10}"),
            Fault::Other(text) => f.write_str(text),
            Fault::NeverRan(error) => write!(f, "It {error}."),
        }
    }
}
