//! The search with VCF against the plain one, which answers the same questions where K is 4.

use crate::context::{NodeCounter, SharedState};
use crate::limits::Limits;
use crate::{Log, Position, Role, Solver};
use kryziukai_rules::{Board, Game};
use rand::{SeedableRng, seq::IteratorRandom};
use std::sync::atomic::AtomicBool;

#[test]
fn it_agrees_with_the_plain_search() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (game, limits) = (Game::new(6, 5, 4).unwrap(), Limits::default());
    let mut victories = [0; 2];
    for role in [Role::Attacker, Role::Defender].repeat(100) {
        let cells = game.cells().iter();
        let mut board = Board::new(game);
        while board.moves().len() < 8 && board.outcome().is_none() {
            let free = cells.clone().filter(|&cell| board.free().contains(cell));
            let cell = free.choose(&mut rng).unwrap();
            board.play(cell).unwrap();
        }
        if board.outcome().is_some() {
            continue;
        }
        let position = Position::new(&board, role);
        let plain = Solver::new(game, 1 << 20, 1, Log::new(None));
        let (shared, done) = (SharedState::scratch(game), AtomicBool::new(false));
        let decision = super::prove_within(
            &position,
            u64::MAX,
            &mut NodeCounter::new(&shared, &limits, &done),
        )
        .unwrap();
        let expected = plain.decide_by_dfpn(&position, &limits).unwrap();
        assert_eq!(decision.winner, expected.winner, "{board}");
        victories[decision.winner as usize] += 1;
    }
    assert!(victories.iter().all(|&count| count > 20), "{victories:?}");
}
