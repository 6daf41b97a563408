//! The work on one game: solve, check, cut, walk. Each stage leaves a file, and is not done twice.

use super::row::{Method, Outcome, Row};
use crate::check::{self, Certificate};
use crate::solve::{self, Resources};
use anyhow::{Context, bail};
use indicatif::HumanCount;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::proof::book::{self, Chapter, Editor};
use kryziukai_engine::proof::{Link, Role, Step};
use kryziukai_engine::rules::{Board, Game};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The solver's table. Its size is fixed because the proofs found depend on it once it is full.
const TABLE_BYTES: usize = 4 << 30;

pub struct Workshop {
    folder: PathBuf,
}

impl Workshop {
    /// Opens a folder named after the solver's behaviour, so that a changed solver starts afresh.
    pub fn open(work: &Path) -> anyhow::Result<Workshop> {
        let mut name = format!("solver-{}", book::BUDGET);
        for (w, h, k) in [(7, 7, 5), (5, 5, 4), (6, 5, 4)] {
            let board = Board::new(Game::new(w, h, k)?);
            name += &format!("-{}", solve::attempt(&board, &resources(None), None)?.nodes);
        }
        let folder = work.join(name);
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Workshop { folder })
    }

    /// The game's row, with a value only if its certificate has passed the checker.
    pub fn prove(&self, game: Game, nodes: u64) -> anyhow::Result<Row> {
        let path = self.path(game, "json");
        let earlier = fs::read(&path)
            .ok()
            .and_then(|json| serde_json::from_slice(&json).ok());
        if let Some(row) =
            earlier.filter(|row: &Row| row.value != Outcome::Unknown || row.nodes >= nodes)
        {
            return Ok(row);
        }
        let proof = self.path(game, "proof");
        let attempt = solve::attempt(&Board::new(game), &resources(Some(nodes)), Some(&proof))?;
        let (value, method) = match attempt.solution {
            Some(_) => {
                let (certificate, victor, root) = self.certificate(game)?;
                certificate
                    .verify()
                    .with_context(|| format!("{game}: invalid proof"))?;
                let value = if victor == Role::Attacker {
                    Outcome::Win
                } else {
                    Outcome::Draw
                };
                (value, method(&certificate.steps, root, victor))
            }
            None => (Outcome::Unknown, Method::None),
        };
        let row = Row {
            w: game.width(),
            h: game.height(),
            k: game.k(),
            value,
            method,
            guaranteed: false,
            guaranteed_in_submission: false,
            nodes: attempt.nodes,
            first_moves_blocked: attempt.refuted.0,
            first_moves: attempt.refuted.1,
            book_bytes: 0,
        };
        save(&path, &serde_json::to_vec(&row)?)?;
        let (value, nodes) = (solve::name(attempt.value()), HumanCount(attempt.nodes));
        let checked = if attempt.solution.is_some() {
            ", checked"
        } else {
            ""
        };
        writeln!(
            io::stdout(),
            "{game:<10} {value}: {nodes} nodes in {:.1?}{checked}",
            attempt.time
        )?;
        Ok(row)
    }

    /// The chapter of a game that has been proved, once a walk has confirmed it.
    pub fn chapter(&self, game: Game) -> anyhow::Result<Vec<u8>> {
        let path = self.path(game, "chapter");
        if let Ok(bytes) = fs::read(&path) {
            return Ok(bytes);
        }
        let (certificate, victor, root) = self.certificate(game)?;
        let mut editor = Editor::new(game, victor);
        let (root, steps) = editor.cut(&certificate.steps, root);
        let steps = &steps;
        let bytes = Chapter {
            game,
            victor,
            root,
            steps,
        }
        .to_bytes();
        let written = book::read(&bytes)
            .next()
            .context("a chapter cannot be read back")?;
        let survey = editor.walk(written).with_context(|| game.to_string())?;
        save(&path, &bytes)?;
        let (size, leaves, slowest) = (bytes.len(), survey.leaves, survey.slowest);
        writeln!(
            io::stdout(),
            "{game:<10} book: {size} bytes, leaves: {leaves}, slowest: {slowest:.0?}"
        )?;
        Ok(bytes)
    }

    /// The game's certificate, who gets its way when x attacks, and where that proof begins.
    fn certificate(&self, game: Game) -> anyhow::Result<(Certificate, Role, Link)> {
        let path = self.path(game, "proof");
        let certificate = Certificate::open(&path).with_context(|| path.display().to_string())?;
        let [for_x, for_o] = certificate.roots.map(Link);
        match (certificate.board == Board::new(game), certificate.value) {
            (true, check::Value::Win) => Ok((certificate, Role::Attacker, for_x)),
            (true, check::Value::Draw) => Ok((certificate, Role::Defender, for_o)),
            _ => bail!("{} is no certificate of {game}", path.display()),
        }
    }

    fn path(&self, game: Game, extension: &str) -> PathBuf {
        let name = format!(
            "{}-{}-{}.{extension}",
            game.width(),
            game.height(),
            game.k()
        );
        self.folder.join(name)
    }
}

fn resources(nodes: Option<u64>) -> Resources {
    Resources {
        limits: nodes.map(Limits::nodes).unwrap_or_default(),
        table_bytes: TABLE_BYTES,
        threads: 1,
    }
}

fn method(steps: &[u8], root: Link, victor: Role) -> Method {
    let (Step::Block(mut link), Role::Defender) = (Step::read(steps, root), victor) else {
        return Method::FullSearch;
    };
    let mut method = Method::Potential;
    loop {
        match Step::read(steps, link) {
            Step::Evident => return method,
            Step::Pairs(_, next) => (link, method) = (next, Method::Pairing),
            _ => return Method::BlockingSearch,
        }
    }
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let unfinished = path.with_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
