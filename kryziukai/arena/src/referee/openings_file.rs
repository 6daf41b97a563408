//! A file of openings: one a line, as `--moves` takes it. A `#` starts a comment.

use anyhow::{Context, ensure};
use kryziukai_coach::ruling;
use kryziukai_engine::judge::Lines;
use kryziukai_rules::notation::parse_moves;
use kryziukai_rules::{Board, Game};
use std::io::BufRead;

const MAX_LINES: u64 = 100_000;

/// For each of the games, all the openings on its board.
pub fn read_openings(reader: impl BufRead, games: &[Game]) -> anyhow::Result<Vec<Vec<Board>>> {
    let mut lines = Lines::new(reader);
    let mut lists = vec![Vec::new(); games.len()];
    while let Some(line) = lines.next() {
        let line = line?;
        let number = lines.number();
        ensure!(number <= MAX_LINES, "it has more than {MAX_LINES} lines");
        let moves = line.split('#').next().unwrap_or_default().trim();
        for (&game, list) in games.iter().zip(&mut lists).filter(|_| !moves.is_empty()) {
            list.push(opening(game, moves).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(
        lists.iter().all(|list| !list.is_empty()),
        "it holds no openings"
    );
    Ok(lists)
}

fn opening(game: Game, moves: &str) -> anyhow::Result<Board> {
    let board = parse_moves(game, moves)?;
    let is_open = ruling::outcome(&board, false).is_none();
    ensure!(is_open, "the game {game} is already over");
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{self, BufReader, Read};

    fn read(source: impl Read) -> Result<Vec<usize>, String> {
        let games = [Game::new(3, 3, 3).unwrap()];
        let lists = read_openings(BufReader::new(source), &games).map_err(|e| format!("{e:#}"))?;
        Ok(lists[0].iter().map(|board| board.moves().len()).collect())
    }

    #[test]
    fn openings_are_read_however_they_were_saved() {
        let text = "\u{feff}# Corners\r\n1,1 2,2 # solid\r\n\r\n 3 3\r1,1,\t2,1, 3,1\n\x1a";
        assert_eq!(read(text.as_bytes()), Ok(vec![2, 1, 3]));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        for (refusal, cause) in [
            (read(&b"1,1\n1,1 1,1"[..]), "line 2: cell 1,1 is taken"),
            (read(&b"1,1 1,2 2,1 2,2 3,1"[..]), "already over"),
            (read(&b"\xff\xfe1\0,\x001\0"[..]), "not UTF-8"),
            (read(&b"# nothing\n"[..]), "no openings"),
            (read(io::repeat(0)), "line 1: the line is longer"),
            (read(io::repeat(b'\n')), "blank lines in a row"),
            (read("#\n".repeat(100_001).as_bytes()), "100000 lines"),
        ] {
            assert!(refusal.as_ref().unwrap_err().contains(cause), "{refusal:?}");
        }
    }
}
