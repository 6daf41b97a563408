//! A certificate while it is being written. It takes its name only when it is whole.

use anyhow::Context;
use kryziukai_rules::Board;
use kryziukai_solver::{Link, Log, PASS, Step, Value};
use safe_output::WholeFile;
use std::io::{self, Write};
use std::path::Path;

pub struct Draft<'a> {
    path: &'a Path,
    whole: WholeFile,
}

impl Draft<'_> {
    /// Writes the header, and gives the log for the steps.
    pub fn begin<'a>(path: &'a Path, header: &str) -> anyhow::Result<(Draft<'a>, Log)> {
        let begin = || {
            let whole = WholeFile::create(path)?;
            whole.file().write_all(header.as_bytes())?;
            let log = Log::new(Some(Box::new(whole.file().try_clone()?)));
            io::Result::Ok((Draft { path, whole }, log))
        };
        begin().with_context(|| cannot_write(path))
    }

    /// Whether it goes to a device, a pipe or a descriptor, and so not into a folder.
    pub fn is_stream(&self) -> bool {
        self.whole.is_direct()
    }

    /// Writes the rest of the steps, and then the ending.
    pub fn conclude(self, log: &mut Log, ending: &str) -> anyhow::Result<()> {
        let Draft { path, whole } = self;
        let conclude = || {
            log.finish()?;
            whole.file().write_all(ending.as_bytes())?;
            whole.commit()
        };
        conclude().with_context(|| cannot_write(path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The lines before the steps of a whole proof, or of the named part of one.
pub fn header(board: &Board, part: Option<&str>) -> String {
    let game = board.game();
    let moves = board.moves().iter();
    let width = game.width();
    let height = game.height();
    let k = game.k();
    let moves: String = moves.map(|cell| format!(" {cell}")).collect();
    let part = part.unwrap_or("whole");
    format!("kryziukai certificate 3\ngame {width} {height} {k}\nmoves{moves}\npart {part}\n")
}

/// What follows the steps that prove a value.
pub fn ending(value: Value, [mover, opponent]: [Link; 2]) -> String {
    format!("\n{} {} {}\n", value_name(Some(value)), mover.0, opponent.0)
}

/// What follows the steps of a part.
pub fn ending_of_part(root: Link) -> String {
    format!("\npart {}\n", root.0)
}

/// A value as the output and the certificates spell it.
pub fn value_name(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

/// Appends the step that leaves a claim to a part. `steps` begin at offset 0.
pub fn write_part_step(steps: &mut Vec<u8>, number: u64) -> Link {
    let link = Link(steps.len() as u64);
    steps.push(b'R');
    Link(number).write(steps);
    link
}

/// The steps and the two roots of a top that leaves all of a value's proof to its parts.
pub fn top_steps(board: &Board, value: Value) -> (Vec<u8>, [Link; 2]) {
    let mut steps = vec![0; Link::RESERVED];
    let first = write_part_step(&mut steps, 1);
    let roots = match value {
        Value::Win => [first, Link::EVIDENT],
        Value::Loss => [Link::EVIDENT, first],
        // Strategy stealing: x passes, and then has o's claim.
        Value::Draw if board.moves().is_empty() => {
            [Step::Move(PASS, first).write(&mut steps, 0), first]
        }
        Value::Draw => [write_part_step(&mut steps, 2), first],
    };
    (steps, roots)
}
