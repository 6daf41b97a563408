//! The form for a new game.

use super::action::Action;
use crate::players::Spec;
use kryziukai_engine::rules::{BadGame, Cell, Game};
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

/// A line of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    K,
    X,
    O,
}

impl Field {
    pub const ALL: [Field; 5] = [Field::Width, Field::Height, Field::K, Field::X, Field::O];
}

/// The form as it is filled in so far.
#[derive(Debug)]
pub struct Setup {
    width: usize,
    height: usize,
    k: usize,
    pub seats: [Seat; 2],
    pub focus: Field,
    /// Why the game could not be started.
    pub complaint: Option<String>,
}

impl Setup {
    pub fn new(game: Game, seats: [Seat; 2]) -> Setup {
        let (width, height, k) = (game.width(), game.height(), game.k());
        Setup {
            width,
            height,
            k,
            seats,
            focus: Field::Width,
            complaint: None,
        }
    }

    pub fn game(&self) -> Result<Game, BadGame> {
        Game::new(self.width, self.height, self.k)
    }

    /// A field's label and its value.
    pub fn entry(&self, field: Field) -> (&'static str, String) {
        match field {
            Field::Width => ("Width", self.width.to_string()),
            Field::Height => ("Height", self.height.to_string()),
            Field::K => ("In a row", self.k.to_string()),
            Field::X => ("Player x", self.seats[0].to_string()),
            Field::O => ("Player o", self.seats[1].to_string()),
        }
    }

    pub fn act(&mut self, action: Action, choices: &[Seat]) {
        match action {
            Action::Step(0, down) => self.focus = cycled(&Field::ALL, &self.focus, down),
            Action::Step(right, _) => self.turn(self.focus, right, choices),
            Action::Turn(field, by) => self.turn(field, by, choices),
            _ => {}
        }
    }

    fn turn(&mut self, field: Field, by: isize, choices: &[Seat]) {
        let turned =
            |number: usize, least| number.saturating_add_signed(by).clamp(least, Cell::SIDE);
        match field {
            Field::Width => self.width = turned(self.width, *Game::SIDES.start()),
            Field::Height => self.height = turned(self.height, *Game::SIDES.start()),
            Field::K => self.k = turned(self.k, 1),
            Field::X => self.seats[0] = cycled(choices, &self.seats[0], by),
            Field::O => self.seats[1] = cycled(choices, &self.seats[1], by),
        }
        if matches!(field, Field::Width | Field::Height) {
            self.k = self.k.min(self.width.max(self.height));
        }
        (self.focus, self.complaint) = (field, None);
    }
}

/// The item `by` places after `current`, going round.
fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, by: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize].clone()
}
