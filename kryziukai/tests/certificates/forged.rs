//! Whatever the bytes, the checker ends, does not panic, and accepts nothing false.

use crate::{board, certificate, written};
use kryziukai::check::Certificate;
use kryziukai_rules::Board;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// A few random moves on a small board.
fn openings() -> impl Strategy<Value = Board> {
    let games = prop::sample::select(&["3 3 3", "4 3 3", "4 4 3", "5 4 4", "5 5 4"][..]);
    (games, vec(any::<Index>(), 0..5)).prop_map(|(game, picks)| {
        let mut board = board(game, "");
        for pick in picks {
            let free: Vec<_> = board.free().iter().collect();
            board.play(*pick.get(&free)).unwrap();
        }
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_proof_moved_to_a_position_of_another_value_fails(board in openings(), pick: Index) {
        let proof = certificate(&board);
        prop_assert_eq!(proof.verify(), Ok(()));
        let mut moved = board.clone();
        moved.undo();
        let free: Vec<_> = moved.free().iter().collect();
        moved.play(*pick.get(&free)).unwrap();
        let is_true = certificate(&moved).value == proof.value;
        let forged = Certificate { board: moved, ..proof };
        prop_assert!(is_true || forged.verify().is_err());
    }

    #[test]
    fn changed_bytes_prove_nothing_false(
        board in openings(),
        changes in vec((any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = written(&board, 1 << 20, 1);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Some(valid) = Certificate::read(&bytes[..]).ok().filter(|c| c.verify().is_ok()) {
            prop_assert_eq!(valid.value, certificate(&valid.board).value);
        }
    }

    #[test]
    fn arbitrary_steps_do_not_draw_a_won_game(
        steps in vec(prop_oneof![0..40u8, prop::sample::select(&b"MCPYB"[..]), any::<u8>()], 0..200),
        roots in [0..200u64, 0..200u64],
    ) {
        let claim = format!("\ndraw {} {}\n", roots[0], roots[1]);
        let file = [b"kryziukai certificate 1\ngame 4 3 3\nmoves\n", &steps[..], claim.as_bytes()];
        prop_assert!(Certificate::read(&file.concat()[..]).unwrap().verify().is_err());
    }

    #[test]
    fn arbitrary_bytes_are_no_certificate(bytes in vec(any::<u8>(), 0..2000)) {
        prop_assert!(Certificate::read(&bytes[..]).is_err());
    }
}
