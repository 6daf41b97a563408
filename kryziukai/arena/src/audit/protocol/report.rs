//! The faults that have been found in one program.

use super::fault::Fault;
use crate::audit::game::{AuditGame, list};
use crate::players::PlayerError;
use kryziukai_rules::Game;
use std::fmt;

/// What is known about a program's protocol.
#[derive(Debug, Default)]
pub struct ProtocolReport {
    /// At most one of each kind, in the order in which they were found.
    pub faults: Vec<Fault>,
    /// The first game that showed a fault.
    pub example: Option<AuditGame>,
    /// The boards on which the program was too slow to be checked.
    pub unchecked: Vec<Game>,
}

impl ProtocolReport {
    /// Adds a fault, unless one of its kind is known.
    pub fn add(&mut self, fault: Fault) {
        if !self.names().contains(&fault.name()) {
            self.faults.push(fault);
        }
    }

    /// Adds a fault, and the game that shows it.
    pub fn add_with_game(&mut self, fault: Fault, game: &AuditGame) {
        self.add(fault);
        self.example.get_or_insert_with(|| game.clone());
    }

    /// Adds the foul that ended this game, unless a known fault explains it.
    pub fn add_foul(&mut self, game: &AuditGame) {
        let fails_on_10x10 = |fault: &Fault| matches!(fault, Fault::FailsOn10x10(_));
        if !self.faults.iter().any(fails_on_10x10) && !self.may_spoil(game.board.game()) {
            self.add(Fault::other(game));
        }
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.faults.iter().map(Fault::name).collect()
    }

    pub fn prevents_play(&self) -> bool {
        self.faults.iter().any(Fault::prevents_play)
    }

    pub fn may_spoil(&self, game: Game) -> bool {
        self.faults.iter().any(|fault| fault.may_spoil(game))
    }

    /// Whether it is known that the program does not end properly after some game.
    pub fn has_bad_exit(&self) -> bool {
        let mut faults = self.faults.iter();
        faults.any(|fault| matches!(fault, Fault::DoesNotStop(_) | Fault::CrashesAtEnd { .. }))
    }

    /// Why the program never ran.
    pub fn start_error(&self) -> Option<&PlayerError> {
        self.faults.iter().find_map(|fault| match fault {
            Fault::NeverRan(error) => Some(error),
            _ => None,
        })
    }
}

impl fmt::Display for ProtocolReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.unchecked.is_empty() {
            let boards = list(&self.unchecked);
            writeln!(
                f,
                "It is slow, so its protocol was not fully checked on {boards}."
            )?;
        }
        for fault in &self.faults {
            let advice = fault.to_string().replace('\n', "\n  ");
            writeln!(f, "\nProtocol fault: {}\n  {advice}", fault.name())?;
        }
        // At a keyboard a missing flush cannot be seen, because a terminal gets each line at once.
        match (&self.example, &self.faults[..]) {
            (None, _) | (_, [] | [Fault::NoFlush]) => Ok(()),
            (Some(game), _) => game.write_input(f),
        }
    }
}
