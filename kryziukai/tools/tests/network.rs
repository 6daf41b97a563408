//! The steps of `make weights` and `make openings`, in small.

use kryziukai_engine::search::openings;
use kryziukai_rules::{Board, Game};
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

struct TrainingFolder(TempDir);

impl TrainingFolder {
    fn new() -> TrainingFolder {
        TrainingFolder(TempDir::new().unwrap())
    }

    fn run(&self, args: &str) -> Output {
        let mut trainer = Command::new(env!("CARGO_BIN_EXE_kryziukai-tools"));
        trainer
            .arg("network")
            .args(args.split(' '))
            .current_dir(&self.0)
            .output()
            .unwrap()
    }

    /// The bytes that a step writes to the file `name`.
    fn make(&self, name: &str, args: &str) -> Vec<u8> {
        let output = self.run(&format!("{args} --out {name}"));
        assert!(output.status.success(), "{output:?}");
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// One loss of the file `weights` on some games.
    fn loss(&self, kind: &str, games: &str) -> f32 {
        let trial =
            format!("fit {games} --weights weights --seed 1 --passes 1 --rate 0 --out same");
        let report = String::from_utf8(self.run(&trial).stdout).unwrap();
        let (_, rest) = report.split_once(&format!("{kind} loss ")).unwrap();
        rest.split([',', '\n']).next().unwrap().parse().unwrap()
    }
}

#[test]
fn the_seed_decides_the_games_and_the_weights() {
    let folder = TrainingFolder::new();
    for (file, step) in [
        ("games", "play --games 20 --nodes 50"),
        ("weights", "fit games --passes 1 --rate 0.01"),
    ] {
        let [first, other, again] =
            [1, 2, 1].map(|seed| folder.make(file, &format!("{step} --seed {seed}")));
        assert!(first == again && first != other);
    }
}

#[test]
fn what_one_short_round_teaches_holds_in_other_games() {
    let folder = TrainingFolder::new();
    folder.make("seen", "play --seed 1 --games 800 --nodes 100");
    folder.make("weights", "fit seen --seed 1 --passes 0 --rate 0");
    let others = "play --weights weights --seed 2 --games 100 --nodes 100";
    folder.make("unseen", others);
    let losses = || ["value", "policy"].map(|kind| folder.loss(kind, "unseen"));
    let before = losses();
    folder.make("weights", "fit seen --seed 1 --passes 6 --rate 0.01");
    let after = losses();
    assert!(after[0] < 0.8 * before[0], "{before:?} {after:?}");
    assert!(after[1] < 0.6 * before[1], "{before:?} {after:?}");
}

#[test]
fn a_book_serves_both_sides() {
    let book = TrainingFolder::new().make("book", "openings 9 9 --entries 8 --nodes 5000");
    let mut board = Board::new(Game::new(9, 9, 5).unwrap());
    for _ in 0..2 {
        board
            .play(openings::look_up(&book, &board).unwrap().cell)
            .unwrap();
    }
}

#[test]
fn a_damaged_file_is_named_and_nothing_is_written() {
    let folder = TrainingFolder::new();
    let games = folder.make("games", "play --seed 1 --games 2 --nodes 10");
    fs::write(folder.0.path().join("cut"), &games[..games.len() - 1]).unwrap();
    for (args, cause) in [
        ("cut", "in cut"),
        ("absent", "cannot read absent"),
        ("games --weights cut", "wrong length"),
    ] {
        let output = folder.run(&format!(
            "fit {args} --seed 1 --passes 1 --rate 0.01 --out new"
        ));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
        assert!(!output.status.success() && !folder.0.path().join("new").exists());
    }
}
