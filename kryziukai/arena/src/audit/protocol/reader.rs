//! Finds the moves in a program's output, even among prompts and boards.

use crate::players::{BadExit, Clock, Foul, PlayerError, Process, Stop};
use std::time::Duration;

/// Two numbers, and the time at which they came.
type TimedPair = ([i64; 2], Duration);

/// A program's output in one game.
#[derive(Debug)]
pub struct MoveReader {
    /// Whether the program's moves come at the end of other text, as in `Your turn: 2 3`.
    pub moves_follow_text: bool,
    /// The first line that was not a move, since the caller last took it.
    pub text: Option<String>,
}

impl MoveReader {
    /// The next two numbers. As for `scanf`, they may be on two lines.
    ///
    /// Numbers at the end of other text may be a move or a mere remark, such as `You played 2 3`.
    /// They count as a move only if no plain move follows in time, and from then on always.
    pub fn next_move(
        &mut self,
        process: &mut Process,
        clock: Clock,
        stop: &Stop,
    ) -> Result<TimedPair, PlayerError> {
        let (mut lone_number, mut after_text) = (None, None);
        let error = loop {
            let (line, time) = match process.receive(clock, stop) {
                Ok(received) => received,
                Err(error) => break error,
            };
            match (integers(&line).as_deref(), lone_number.take()) {
                (Some(&[second]), Some(first)) => return Ok(([first, second], time)),
                (Some(&[first]), None) => lone_number = Some(first),
                (Some(&[first, second]), stray) => {
                    self.note_text(stray);
                    return Ok(([first, second], time));
                }
                _ => {
                    self.note_text(Some(&line));
                    after_text = trailing_pair(&line).map(|pair| (pair, time)).or(after_text);
                    if let Some(found) = after_text.filter(|_| self.moves_follow_text) {
                        return Ok(found);
                    }
                }
            }
        };
        self.note_text(lone_number);
        match (after_text, &error) {
            (Some(found), PlayerError::Foul(Foul::Late(_) | Foul::Crash(_))) => {
                self.moves_follow_text = true;
                Ok(found)
            }
            _ => Err(error),
        }
    }

    /// Reads what follows the game's last move, and tells what is wrong with the program's exit.
    /// Another move means that it has not noticed the end.
    pub fn bad_exit(
        &mut self,
        process: &mut Process,
        clock: Clock,
        stop: &Stop,
    ) -> Result<Option<BadExit>, PlayerError> {
        loop {
            match process.receive(clock, stop) {
                Ok((line, _)) if integers(&line).is_some_and(|n| n.len() == 2) => {
                    return Ok(Some(BadExit::KeptRunning));
                }
                Ok((line, _)) => self.note_text(Some(line)),
                Err(PlayerError::Stopped) => return Err(PlayerError::Stopped),
                Err(_) => return Ok(process.exit().err()),
            }
        }
    }

    fn note_text(&mut self, text: Option<impl ToString>) {
        self.text = self.text.take().or(text.map(|text| text.to_string()));
    }
}

/// The numbers of a line that holds nothing else. A program without a move may print `-1 -1`.
fn integers(line: &str) -> Option<Vec<i64>> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

/// The two numbers at the end of a line such as `I play (2, 3).`
fn trailing_pair(line: &str) -> Option<[i64; 2]> {
    let line = line.trim_end_matches([')', ']', '.', '!']);
    let is_numeric = |c: char| c.is_ascii_digit() || c == ' ' || c == ',';
    integers(line.rsplit(|c| !is_numeric(c)).next()?)?
        .try_into()
        .ok()
}

#[cfg(test)]
#[test]
fn only_two_numbers_at_the_end_can_be_a_move() {
    for line in ["Size: Mark: 2 3", "Move 1:2 3", "I play (2, 3)."] {
        assert_eq!(trailing_pair(line), Some([2, 3]), "{line}");
    }
    for line in [
        "1 2 3",
        "Type W H K, as in 3 3 3",
        "1 | 2 | 3",
        "2 3 is good",
        "",
    ] {
        assert_eq!(trailing_pair(line), None, "{line}");
    }
}
