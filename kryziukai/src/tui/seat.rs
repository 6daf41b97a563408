//! Who sits at the board: a person or a program.

use kryziukai_arena::players::Spec;
use std::fmt;
use std::str::FromStr;

/// Who plays one of the marks.
#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    Human,
    Program(Spec),
}

impl Seat {
    /// A person, the built-in players, and any others among `seated`.
    pub fn choices(seated: &[Seat]) -> Vec<Seat> {
        let mut choices = vec![Seat::Human];
        for seat in Spec::built_in()
            .map(Seat::Program)
            .chain(seated.iter().cloned())
        {
            if !choices.contains(&seat) {
                choices.push(seat);
            }
        }
        choices
    }
}

impl FromStr for Seat {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Seat> {
        if name.trim().eq_ignore_ascii_case("human") {
            Ok(Seat::Human)
        } else {
            name.parse().map(Seat::Program)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Seat::Human => f.pad("human"),
            Seat::Program(spec) => spec.fmt(f),
        }
    }
}
