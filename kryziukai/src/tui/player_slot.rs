//! The player of one mark: a person or a program.

use kryziukai_arena::players::Spec;
use std::str::FromStr;

/// Who plays one of the marks.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerSlot {
    Human,
    Program(Spec),
}

impl PlayerSlot {
    /// The name for a record.
    pub fn name(&self) -> &str {
        match self {
            PlayerSlot::Human => "human",
            PlayerSlot::Program(spec) => spec.name(),
        }
    }

    /// The program, unless it is a person.
    pub fn program(&self) -> Option<&Spec> {
        match self {
            PlayerSlot::Human => None,
            PlayerSlot::Program(spec) => Some(spec),
        }
    }

    /// A person, the built-in players, and any others among `named`.
    pub fn choices(named: &[PlayerSlot]) -> Vec<PlayerSlot> {
        let mut choices = vec![PlayerSlot::Human];
        for player in Spec::built_in()
            .map(PlayerSlot::Program)
            .chain(named.iter().cloned())
        {
            if !choices.contains(&player) {
                choices.push(player);
            }
        }
        choices
    }
}

impl FromStr for PlayerSlot {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<PlayerSlot> {
        if name.trim().eq_ignore_ascii_case("human") {
            Ok(PlayerSlot::Human)
        } else {
            name.parse().map(PlayerSlot::Program)
        }
    }
}
