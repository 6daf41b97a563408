//! Tests of the book's builder, and of `make proofs`.

mod building;
mod choosing;
mod keeping;

use super::builder::build;
use super::settings::Settings;
use super::subproof::Subproof;
use kryziukai_prove::verify::root_claim;
use kryziukai_rules::Board;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::Role;
use kryziukai_solver::book::TimeTier;
use std::path::{Path, PathBuf};

fn settings(game: &str, winner: Role, budget: u64) -> Settings {
    Settings {
        game: parse_game(game).unwrap(),
        prover: winner,
        tier: TimeTier::Quick,
        budget,
        is_large: false,
    }
}

fn build_whole(settings: Settings) -> Option<Subproof> {
    let claim = root_claim(&Board::new(settings.game), settings.prover);
    build(settings, &claim, None).unwrap().subproof
}

fn this_checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
