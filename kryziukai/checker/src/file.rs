//! The frame of a certificate: a few lines of text, the steps as bytes, and a last line of text.
//!
//! ```text
//! kryziukai certificate 3     kryziukai certificate 3     kryziukai certificate 3
//! game 5 5 4                  game 7 7 5                  game 7 7 5
//! moves 3,3 2,2               moves                       moves
//! part whole                  part top                    part o holds: block 4,4
//! …steps…                     …steps…                     …steps…
//! draw 5120 4977              draw 4 2                    part 8311
//! ```
//!
//! Version 1 is the first of these without its `part` line, and version 2 is the other two.

use crate::route::Route;
use anyhow::{Context, bail, ensure};
use kryziukai_rules::Board;
use kryziukai_rules::notation::{parse_game, parse_moves};
use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

/// What a certificate claims for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// Its opponent can.
    Loss,
}

/// A certificate that has been read, but not yet verified.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The position.
    pub board: Board,
    /// The claim.
    pub value: Value,
    /// Where in the steps the mover's proof begins, and where its opponent's does.
    pub roots: [u64; 2],
    /// The steps.
    pub steps: Vec<u8>,
}

impl Certificate {
    /// Reads a file.
    pub fn open(path: &Path) -> anyhow::Result<Certificate> {
        Certificate::read(BufReader::new(File::open(path)?))
    }

    /// Reads the bytes of a file.
    pub fn read(input: impl BufRead) -> anyhow::Result<Certificate> {
        match ProofFile::read(input)? {
            ProofFile::Whole(certificate) => Ok(certificate),
            _ => bail!("this is a proof in parts, which one file does not hold"),
        }
    }
}

/// A file of any version.
pub enum ProofFile {
    /// A proof in one file.
    Whole(Certificate),
    /// The top of a proof in parts.
    Top(Certificate),
    Part(Part),
}

pub struct Part {
    pub board: Board,
    pub route: Route,
    pub root: u64,
    pub steps: Vec<u8>,
}

impl ProofFile {
    pub fn read(mut input: impl BufRead) -> anyhow::Result<ProofFile> {
        let version = field(&mut input, "kryziukai certificate")?;
        if !["1", "2", "3"].contains(&version.as_str()) {
            bail!("format version {version:?} is unknown: this program reads versions 1 to 3");
        }
        let game = parse_game(&field(&mut input, "game")?)?;
        let board = parse_moves(game, &field(&mut input, "moves")?)?;
        let name = match version.as_str() {
            "1" => "whole".to_owned(),
            _ => field(&mut input, "part").context(format!("format version {version:?}"))?,
        };
        if name == "whole" && version != "2" {
            return certificate(board, input).map(ProofFile::Whole);
        } else if name == "top" {
            return certificate(board, input).map(ProofFile::Top);
        }
        let route = Route::parse(game, &name)?;
        let (steps, root) = steps_and_last_line(input, |words| match words {
            ["part", root] => root.parse().ok(),
            _ => None,
        })?;
        Ok(ProofFile::Part(Part {
            board,
            route,
            root,
            steps,
        }))
    }
}

fn certificate(board: Board, input: impl BufRead) -> anyhow::Result<Certificate> {
    let (steps, (value, roots)) = steps_and_last_line(input, |words| {
        let (value, roots) = match words {
            ["win", a, b] => (Value::Win, [a, b]),
            ["draw", a, b] => (Value::Draw, [a, b]),
            ["loss", a, b] => (Value::Loss, [a, b]),
            _ => return None,
        };
        Some((value, [roots[0].parse().ok()?, roots[1].parse().ok()?]))
    })?;
    Ok(Certificate {
        board,
        value,
        roots,
        steps,
    })
}

/// The rest of a line that must begin with `name`.
fn field(input: &mut impl BufRead, name: &str) -> anyhow::Result<String> {
    const LONGEST_LINE: u64 = 1024;
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let line = String::from_utf8_lossy(&line);
    let rest = line.strip_prefix(name).filter(|rest| rest.ends_with('\n'));
    let rest = rest.with_context(|| format!("not a certificate: no line \"{name} …\""))?;
    ensure!(
        !rest.ends_with("\r\n"),
        "its line ends were changed, but it is a binary file"
    );
    Ok(rest.trim().to_owned())
}

fn steps_and_last_line<T>(
    mut input: impl BufRead,
    parse: impl FnOnce(&[&str]) -> Option<T>,
) -> anyhow::Result<(Vec<u8>, T)> {
    /// One more than a last line has, so that junk is not split any further.
    const WORDS: usize = 4;
    let mut steps = Vec::new();
    match input.read_to_end(&mut steps) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => {
            bail!("out of memory: a certificate is checked whole, and this file does not fit")
        }
        read => read?,
    };
    let end = steps.trim_ascii_end().iter().rposition(|&b| b == b'\n');
    let claim = end.and_then(|end| {
        let words = std::str::from_utf8(&steps[end..]).ok()?.split_whitespace();
        Some((end, parse(&words.take(WORDS).collect::<Vec<_>>())?))
    });
    let (end, claim) = claim.context("the claim is missing: the file is cut short")?;
    steps.truncate(end);
    Ok((steps, claim))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["win", "draw", "loss"][*self as usize])
    }
}
