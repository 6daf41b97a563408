//! Checks a file together with all the parts that it rests on.
//!
//! Part n of `top.proof` is `n.proof` beside it, and part m of `n.proof` is `n/m.proof`. The walk
//! is depth first, so it holds one file of each level, however many parts there are.

use crate::file::{Part, ProofFile};
use crate::route::Route;
use crate::{Claim, Flaw, Value};
use anyhow::{Context, bail};
use kryziukai_rules::Board;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::{Path, PathBuf};

/// The file at which a folder's proof begins.
pub const TOP: &str = "top.proof";
/// No game has this many moves. The limit ends a circle of links among folders.
const MOST_LEVELS: usize = 110;

/// The files could be read, and are no proof.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

/// What has been verified.
pub struct Verified {
    /// The position.
    pub board: Board,
    /// What is proved about it.
    pub statement: Statement,
    /// The number of files besides the first.
    pub parts: u64,
}

/// What a valid file proves.
pub enum Statement {
    /// The value of the position.
    Value(Value),
    /// Only the claim of one part.
    Part(Route),
}

/// Verifies a file, or the proof in a folder. `on_part` hears how many parts have been read.
pub fn verify_path(path: &Path, on_part: &dyn Fn(u64)) -> anyhow::Result<Verified> {
    let file = &match path.is_dir() {
        true => path.join(TOP),
        false => path.to_owned(),
    };
    let mut walk = Walk {
        on_part,
        found: 0,
        missing: 0,
        first_missing: None,
    };
    let (board, statement) = match read(file, File::open(file))? {
        ProofFile::Whole(whole) => {
            blame(file, whole.verify().map_err(Into::into))?;
            (whole.board, Statement::Value(whole.value))
        }
        ProofFile::Top(top) => {
            let folder = file.parent().unwrap_or(file);
            blame(
                file,
                top.verify_top(|n, claim| walk.open(folder, n, &claim, 1)),
            )?;
            (top.board, Statement::Value(top.value))
        }
        ProofFile::Part(_) if file.ends_with(TOP) => bail!(Invalid(format!(
            "{}: invalid proof: it is only a part, and no top of a proof",
            file.display()
        ))),
        ProofFile::Part(part) => {
            walk.verify(file, &part, &part.route.claim(&part.board), 1)?;
            (part.board, Statement::Part(part.route))
        }
    };
    if let Some(first) = walk.first_missing {
        let path = path.display();
        let first = first.display();
        let missing = walk.missing;
        bail!(Invalid(match missing {
            1 => format!("{path}: incomplete proof: the part {first} is missing"),
            _ => format!("{path}: incomplete proof: {missing} parts are missing, such as {first}"),
        }));
    }
    Ok(Verified {
        board,
        statement,
        parts: walk.found,
    })
}

struct Walk<'a> {
    on_part: &'a dyn Fn(u64),
    found: u64,
    missing: u64,
    first_missing: Option<PathBuf>,
}

impl Walk<'_> {
    /// Verifies part `number` in a folder. A missing one is counted, and the walk goes on.
    fn open(
        &mut self,
        folder: &Path,
        number: u64,
        claim: &Claim,
        level: usize,
    ) -> anyhow::Result<()> {
        let file = folder.join(format!("{number}.proof"));
        let opened = File::open(&file);
        if (opened.as_ref()).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            self.missing += 1;
            self.first_missing.get_or_insert(file);
            return Ok(());
        }
        self.found += 1;
        (self.on_part)(self.found);
        let why = match read(&file, opened)? {
            _ if level > MOST_LEVELS => "its parts go round in a circle",
            ProofFile::Part(part) if part.route.claim(&part.board) == *claim => {
                return self.verify(&file, &part, claim, level + 1);
            }
            _ => "it is not the part that belongs here",
        };
        bail!(Invalid(format!("{}: invalid proof: {why}", file.display())))
    }

    fn verify(
        &mut self,
        file: &Path,
        part: &Part,
        claim: &Claim,
        level: usize,
    ) -> anyhow::Result<()> {
        let folder = file.with_extension("");
        let open = |number, claim| self.open(&folder, number, &claim, level);
        blame(file, claim.verify_top(&part.steps, part.root, open))
    }
}

fn read(file: &Path, opened: std::io::Result<File>) -> anyhow::Result<ProofFile> {
    let read = || ProofFile::read(BufReader::new(opened?));
    read().with_context(|| file.display().to_string())
}

/// Names the file that has a flaw. An error from one of its parts has its name already.
fn blame(file: &Path, verdict: anyhow::Result<()>) -> anyhow::Result<()> {
    verdict.map_err(|error| match error.downcast::<Flaw>() {
        Ok(flaw) => Invalid(format!("{}: invalid proof: {flaw}", file.display())).into(),
        Err(other) => other,
    })
}
